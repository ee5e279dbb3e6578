"""Measures over several runs, and limits on them."""

from collections.abc import Iterable, Mapping, Sequence
from math import isnan

import numpy as np

from camrig._measures import MEASURES, Measures, check_name, shown
from camrig._signals import largest


def check_limits(limits: Mapping[str, float]) -> None:
    for name, limit in limits.items():
        check_name(name)
        if not 0 <= limit < np.inf:
            raise ValueError(f"the limit on {name} must be finite and not negative, not {limit}")


def worst(each_run: Sequence[Measures], names: Iterable[str] = MEASURES) -> dict[str, float]:
    """The highest value of each measure, over the runs that can show it."""
    return {name: largest(np.array([measures[name] for measures in each_run])) for name in names}


def require_measurable(figures: Mapping[str, float], names: Iterable[str]) -> None:
    """A limit that nothing can break is a mistake, and must not pass."""
    for name in names:
        if isnan(figures[name]):
            raise ValueError(f"{name} cannot be measured here: it needs {MEASURES[name][1]}")


def broken(figures: Mapping[str, float], limits: Mapping[str, float], units: Measures) -> list[str]:
    """A sentence for each limit that is passed."""
    return [
        f"{name} is {_apart(figures[name], limit)} {units.unit(name)}, over its limit of {limit:g}"
        for name, limit in limits.items()
        if figures[name] > limit
    ]


def _apart(value: float, limit: float) -> str:
    return shown(value) if float(shown(value)) > limit else f"{value:.9g}"
