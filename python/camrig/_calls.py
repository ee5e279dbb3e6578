"""Calls to a rig's or a stage's methods at given times."""

import copy
from collections.abc import Iterator, Mapping
from math import isfinite
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from camrig._run import NUMBER, Run, floats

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
    """The calls of each frame, in order of time and then as given."""
    calls: Calls = {}
    for verb, values in given.items():
        argument_count = verbs(rig)[verb]
        timed = _timed if isinstance(values, Mapping) else _on_each_frame
        for frame, seconds, value in timed(verb, values, run):
            # A method with no arguments is called where its flag is set.
            if argument_count or value not in (False, 0):
                calls.setdefault(frame, []).append(_call(seconds, verb, value, argument_count))
    return {frame: sorted(each, key=attrgetter("seconds")) for frame, each in calls.items()}


def _timed(verb: str, values: Any, run: Run) -> Iterator[tuple[int, float, Any]]:
    """Each call comes before the first frame at or after its time."""
    # A copy, since the measures play the run again later.
    for key, value in copy.deepcopy(dict(values)).items():
        if not (isinstance(key, NUMBER) and isfinite(seconds := float(key))):
            raise ValueError(f"the keys of {verb} must be seconds, not {key!r}")
        frame = int(run.times.searchsorted(seconds - _ROUNDING_SECONDS))
        if frame == len(run):
            when = f"{verb} at {seconds:g} s"
            raise ValueError(f"{when} is after {run.name} ends, at {run.times[-1]:g} s")
        for each in value if isinstance(value, list) else [value]:
            yield frame, seconds, each


def _on_each_frame(verb: str, values: Any, run: Run) -> Iterator[tuple[int, float, Any]]:
    if floats(values, verb, copy=False).shape[:1] != (len(run),):
        raise ValueError(
            f"{verb} must map seconds to its arguments, such as {{1.5: ...}}, "
            f"or have a row of them for each of {len(run)} frames"
        )
    # Not as floats, so that a camera's number stays whole.
    rows = (tuple(row) if isinstance(row, list) else row for row in np.asarray(values).tolist())
    return zip(range(len(run)), run.times.tolist(), rows, strict=True)


def _call(seconds: float, verb: str, value: Any, argument_count: int) -> Call:
    if isinstance(value, Mapping):
        return Call(seconds, verb, (), value)
    if argument_count == 0 and value in (None, True):
        return Call(seconds, verb, (), {})
    is_spread = argument_count != 1 and isinstance(value, tuple)
    return Call(seconds, verb, value if is_spread else (value,), {})
