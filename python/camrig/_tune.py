"""Searching for the settings that best meet some goals."""

import copy
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import inf, isfinite, isnan
from os import PathLike
from typing import Any, NamedTuple

from numpy.typing import ArrayLike

from camrig import _goals
from camrig._columns import AXES, suggestion
from camrig._display import html_table, measure_rows, text_table
from camrig._files import AnyPath
from camrig._measures import Measures, check_name
from camrig._native import save_preset
from camrig._run import Run
from camrig._trace import Trace

#: Candidates in a generation, for each setting that varies.
_POPULATION = 10
#: Few enough digits to read in a preset. Candidates are rounded before they are measured.
_DIGITS = 4
# Scores: under 1 meets every limit, under 2 breaks some, and this has no figures.
_UNUSABLE = 3.0
#: Scores that are this close are as good as each other.
_TOLERANCE = 1e-4


class _Knob(NamedTuple):
    """One number that may vary."""

    label: str
    setting: str
    axis: int | None
    low: float
    high: float

    def read(self, settings: Any) -> Any:
        value = getattr(settings, self.setting)
        return value if self.axis is None else value[self.axis]


@dataclass(frozen=True, repr=False)
class Tuning:
    """What `tune` found. Each figure is the worst over the runs."""

    #: The tuned settings, and a rig that has them.
    settings: Any
    rig: Any
    #: The old and new value of each setting that could vary.
    changes: dict[str, tuple[float | None, float]]
    before: dict[str, float]
    after: dict[str, float]
    #: A sentence for each limit that even the best settings break.
    unmet: list[str]
    _units: Measures

    @property
    def met(self) -> bool:
        """Whether every limit holds."""
        return not self.unmet

    def save(self, path: AnyPath) -> None:
        """Writes the settings as a preset."""
        save_preset(self.settings, path)

    def _rows(self) -> list[list[str]]:
        heading, *figures = measure_rows({"before": self.before, "after": self.after}, self._units)
        changes = [
            [name, "unset" if old is None else f"{old:.4g}", f"{new:.4g}"]
            for name, (old, new) in self.changes.items()
        ]
        return [heading, *changes, *figures]

    def _verdict(self) -> str:
        if self.met:
            return "Every goal is met."
        return f"The goals cannot be met in these ranges. At best, {'; '.join(self.unmet)}."

    def __repr__(self) -> str:
        return f"{text_table(self._rows())}\n{self._verdict()}"

    def _repr_html_(self) -> str:
        return html_table(self._rows(), self._verdict())


def _knob(settings: Any, label: str, span: tuple[float, float] | None) -> _Knob:
    ranges = {name: (unit, least, most) for name, unit, least, most in settings._ranges}
    setting, _, part = label.partition(".")
    if setting not in ranges:
        raise ValueError(f"there is no setting {setting!r} to vary. {suggestion(setting, ranges)}")
    value, axis = getattr(settings, setting), None
    if isinstance(value, tuple) and len(value) <= len(AXES):
        if part not in list(AXES[: len(value)]):
            raise ValueError(f"{setting} has {len(value)} parts: vary one, such as {setting}.y")
        axis = AXES.index(part)
        value = value[axis]
    elif part or not isinstance(value, float | None):
        raise ValueError(f"{label} is not a number, so it cannot vary")
    unit, least, most = ranges[setting]
    least, most = -inf if least is None else least, inf if most is None else most
    if span is None:
        if unit != "s" and not value:
            raise ValueError(f"{label} is {value}, which suggests no range: give it one")
        ends = (0, max(1, 2 * (value or 0))) if unit == "s" else (value / 2, value * 2)
        span = max(min(ends), least), min(max(ends), most)
    if len(span) != 2 or not (all(map(isfinite, span)) and least <= span[0] < span[1] <= most):
        raise ValueError(
            f"the range of {label} must be a low and a high from {least:g} to {most:g}, not {span}"
        )
    return _Knob(label, setting, axis, *span)


def _with_values(settings: Any, knobs: list[_Knob], values: Iterable[float]) -> Any:
    changes: dict[str, Any] = {}
    for knob, exact in zip(knobs, values, strict=True):
        if exact == knob.read(settings):
            continue
        value = min(max(float(f"{exact:.{_DIGITS}g}"), knob.low), knob.high)
        if knob.axis is None:
            changes[knob.setting] = value
        else:
            changes.setdefault(knob.setting, list(getattr(settings, knob.setting)))[knob.axis] = (
                value
            )
    return settings.replace(**changes)


def _squashed(value: float, scale: float) -> float:
    """From 0..inf to 0..1, in the same order."""
    return 1 - 1 / (1 + value / (scale if 0 < scale < inf else 1))


def _least_changed(
    found: Iterable[float], start: list[float], score: Callable[[list[float]], float]
) -> list[float]:
    """Puts back each value that the goals do not need changed."""
    best = list(found)
    good_enough = score(best) + _TOLERANCE
    if score(start) <= good_enough:
        return start
    for index, old in enumerate(start):
        restored = [*best[:index], old, *best[index + 1 :]]
        if score(restored) <= good_enough:
            best = restored
    return best


def tune(
    rig: Any,
    runs: Run | Trace | Iterable[Run | Trace | Sequence[Any]],
    vary: Mapping[str, tuple[float, float] | None] | Iterable[str],
    *,
    minimize: str | None = None,
    limits: Mapping[str, float] | None = None,
    viewport: ArrayLike | None = None,
    obstacles: Any = None,
    seed: int = 0,
    generations: int = 30,
    progress: bool = True,
    **inputs: Any,
) -> Tuning:
    """The settings with the least of one measure that keep others within `limits` on every run.

    `vary` gives each setting's range, or only its name. A part of a vector is `"offset.y"`.
    A stage takes traces for runs, and a director a list of them for each.
    With nothing to minimize, it finds the smallest change that meets the limits.
    The rig is left as it was, and the same seed gives the same answer.
    """
    try:
        from scipy.optimize import Bounds, differential_evolution
        from tqdm.auto import tqdm
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(f'tuning needs {error.name}: install "camrig[plot]"') from None

    plays, bounds = (
        [runs] if isinstance(runs, Run | Trace | str | PathLike) else list(runs),
        dict(limits or {}),
    )
    names = [vary] if isinstance(vary, str) else vary
    spans = dict(names) if isinstance(names, Mapping) else dict.fromkeys(names)
    goals = [*bounds, *([check_name(minimize)] if minimize else [])]
    if not (plays and spans and goals and generations > 0):
        raise ValueError("tuning needs a run, a setting to vary, a goal and a generation")
    if seed < 0:
        raise ValueError(f"seed must not be negative, not {seed}")
    _goals.check_limits(bounds)
    if not hasattr(rig, "settings"):
        raise ValueError(f"rig must have settings to tune, and a {type(rig).__name__} has none")
    original = rig.settings
    knobs = [_knob(original, label, span) for label, span in spans.items()]

    def with_settings(settings: Any) -> Any:
        # Only a new rig applies a setting such as `start_distance`.
        if is_new:
            return type(rig)(settings, scalar=rig.scalar)
        candidate = copy.copy(rig)
        candidate.set_settings(settings)
        return candidate

    def measure(candidate: Any) -> list[Measures]:
        options = {"viewport": viewport, "obstacles": obstacles, **inputs}
        return [candidate.simulate(run, **options).measure() for run in plays]

    def score(values: Any) -> float:
        try:
            candidate = with_settings(_with_values(original, knobs, values))
        except ValueError:
            # Settings that contradict each other, such as a minimum above its maximum.
            return _UNUSABLE
        figures = _goals.worst(measure(candidate), goals)
        if any(map(isnan, figures.values())):
            return _UNUSABLE
        excess = [_squashed(max(figures[name] - most, 0), most) for name, most in bounds.items()]
        if any(figures[name] > most for name, most in bounds.items()):
            return 1.001 + sum(excess) / len(excess)
        if minimize:
            return _squashed(figures[minimize], before[minimize])
        moves = zip(values, start, knobs, strict=True)
        return _squashed(sum(abs(new - old) / (it.high - it.low) for new, old, it in moves), 1)

    is_new = rig == type(rig)(original, scalar=rig.scalar)
    first = measure(rig)
    before = _goals.worst(first)
    _goals.require_measurable(before, goals)
    start = [min(max(knob.read(original) or 0, knob.low), knob.high) for knob in knobs]
    with tqdm(total=generations, desc="Tuning", disable=not progress, leave=False) as bar:

        def advance(intermediate_result: Any) -> None:
            bar.update()

        found = differential_evolution(
            score,
            Bounds([knob.low for knob in knobs], [knob.high for knob in knobs]),
            maxiter=generations,
            popsize=_POPULATION,
            tol=_TOLERANCE,
            rng=seed,
            callback=advance,
            # Peaks and limits have no gradient to follow.
            polish=False,
        )
    if found.fun == _UNUSABLE:
        raise ValueError("no settings in these ranges are valid and can be measured")
    settings = _with_values(original, knobs, _least_changed(found.x, start, score))
    tuned = with_settings(settings)
    after = _goals.worst(measure(tuned))
    changes = {knob.label: (knob.read(original), knob.read(settings)) for knob in knobs}
    unmet = _goals.broken(after, bounds, first[0])
    return Tuning(settings, tuned, changes, before, after, unmet, first[0])
