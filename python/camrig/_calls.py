"""Calls to a rig's or a stage's methods at given times."""

import copy
from collections.abc import Iterator, Mapping
from numbers import Real
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from camrig._run import Run

#: A frame this little before a call's time is at that time, but for rounding.
_ROUNDING_SECONDS = 1e-9


class Call(NamedTuple):
    """One call of a method."""

    seconds: float
    verb: str
    arguments: tuple[Any, ...]
    keywords: Mapping[str, Any]


#: The calls before each frame that has any.
Calls: TypeAlias = dict[int, list[Call]]


def verbs(rig: Any) -> dict[str, int]:
    """The methods that may be called between frames, and how many arguments each takes."""
    return dict(rig._verbs)


def schedule(rig: Any, run: Run, given: Mapping[str, Any]) -> Calls:
    """Puts each call before the first frame at or after its time. Ties keep the order given."""
    calls = [
        _call(seconds, verb, value, verbs(rig)[verb])
        for verb, values in given.items()
        for seconds, value in _timed(verb, values)
    ]
    calls.sort(key=lambda call: call.seconds)
    frames = run.times.searchsorted([call.seconds - _ROUNDING_SECONDS for call in calls])
    schedule: Calls = {}
    for frame, call in zip(frames.tolist(), calls, strict=True):
        if frame == len(run):
            when = f"{call.verb} at {call.seconds:g} s"
            raise ValueError(f"{when} is after {run.name} ends, at {run.times[-1]:g} s")
        schedule.setdefault(frame, []).append(call)
    return schedule


def _timed(verb: str, values: Any) -> Iterator[tuple[float, Any]]:
    if not isinstance(values, Mapping):
        raise ValueError(
            f"{verb} must map seconds to its arguments, such as {verb}={{1.5: ...}}, "
            f"and not be a {type(values).__name__}"
        )
    # A copy, since the measures play the run again later.
    for seconds, value in copy.deepcopy(dict(values)).items():
        if not (isinstance(seconds, Real) and np.isfinite(float(seconds))):
            raise ValueError(f"the keys of {verb} must be seconds, not {seconds!r}")
        for each in value if isinstance(value, list) else [value]:
            yield float(seconds), each


def _call(seconds: float, verb: str, value: Any, argument_count: int) -> Call:
    if isinstance(value, Mapping):
        return Call(seconds, verb, (), value)
    is_spread = argument_count != 1 and isinstance(value, tuple)
    return Call(seconds, verb, value if is_spread else (value,), {})
