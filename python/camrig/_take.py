"""Playing one rig or stage through its loop in Rust."""

import copy
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from math import prod
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from camrig import _columns
from camrig._calls import Calls
from camrig._run import Floats, Run
from camrig._trace import Film, Flags, Trace

_RANGES = {"f32": (1e12, "1e12"), "fixed": (32768 - 2**-17, "32768, the range of Q16.16")}


class _Loop(NamedTuple):
    """What `play.rs` reads."""

    scalar: str
    dimensions: int
    count: int  # type: ignore[assignment]
    #: The numbers in one frame's readings.
    reading_width: int
    #: Each argument by name, as [frame, row, number].
    arrays: dict[str, Floats]
    films: list[Film]
    obstacles: Any
    at_rest: bool
    is_guided: bool
    #: The frames before which it calls `on_pause(rig, frame)`, and goes on from what that left.
    pauses: list[int]
    on_pause: Callable[[Any, int], None]
    #: Makes the error for a frame from the core's message.
    refusal: Callable[[int, str], ValueError]


@dataclass(frozen=True)
class Take:
    """All that a rig or a stage is given for a run, so that it can be played again."""

    #: None for cameras that the caller made.
    rig: Any
    dimensions: int
    run: Run
    viewport: Floats
    obstacles: Any
    #: How many of the run's targets the camera follows.
    followed: int
    #: The frames on which the camera is known to jump, before it is played.
    cuts: Flags
    #: Each argument by name, with a row for each frame or one for all.
    arrays: Mapping[str, NDArray[Any]] = field(default_factory=dict)
    calls: Calls = field(default_factory=dict)
    sources: tuple[Trace, ...] = ()
    #: The readings that the trace has from earlier stages.
    readings: Mapping[str, NDArray[Any]] = field(default_factory=dict)
    #: Whether a rig has been carried from room to room, so that `Rooms` must not do so again.
    is_guided: bool = False
    #: Whether a rig is cut before every update.
    at_rest: bool = False
    #: The one camera to keep, of a split screen's.
    player: int | None = None

    def resting(self) -> Self:
        """The same without the rigs' smoothing. A stage does what it did, to their cameras."""
        sources = tuple(source.at_rest for source in self.sources)
        return replace(self, sources=sources, at_rest=not sources)

    def play(self) -> Trace:
        arrays = dict(self.arrays)
        if self.calls and "cut" in arrays:
            # `_make_calls` cuts on these frames, so that the cut does not undo the calls.
            arrays["cut"] = arrays["cut"].copy()
            arrays["cut"][list(self.calls)] = 0
        loop = _Loop(
            self.rig.scalar,
            self.dimensions,
            len(self.run),
            sum(prod(dtype.shape) for dtype in self._reading_types().values()),
            {name: _packed(values) for name, values in arrays.items()},
            [source._film for source in self.sources],
            self.obstacles,
            self.at_rest,
            self.is_guided,
            sorted(self.calls),
            self._make_calls,
            self._refusal,
        )
        films, numbers = self._started()._play(loop)
        kept = films if self.player is None else (films[self.player],)
        return Trace(self, kept, {**self.readings, **self._split_readings(numbers)})

    def _started(self) -> Any:
        rig = copy.copy(self.rig)
        start = [self.run.inputs.get(name) for name in ("start_yaw", "start_pitch")]
        if hasattr(rig, "set_angles") and any(angle is not None for angle in start):
            rig.set_angles(*(0 if angle is None else angle[0] for angle in start))
        return rig

    def _make_calls(self, rig: Any, frame: int) -> None:
        if "cut" in self.arrays and self.arrays["cut"][frame]:
            rig.cut()
        for seconds, verb, arguments, keywords in self.calls[frame]:
            try:
                getattr(rig, verb)(*arguments, **keywords)
            except (ValueError, TypeError) as error:
                raise ValueError(f"{verb} at {seconds:g} s: {error}") from None

    def _refusal(self, frame: int, problem: str) -> ValueError:
        limit, shown = _RANGES[self.rig.scalar]
        for name, values in self.run.columns.items():
            if name != "time" and not -limit <= values[frame] < limit:
                return self.run._refusal(frame, f"{values[frame]} is not within {shown}", name)
        return self.run._refusal(frame, problem)

    def _reading_types(self) -> dict[str, np.dtype[Any]]:
        readings = _columns.script(self.rig, self.dimensions).readings
        return {name: np.dtype(description) for name, description in readings}

    def _split_readings(self, numbers: Floats) -> dict[str, NDArray[Any]]:
        rows, readings = numbers.reshape(len(self.run), -1), {}
        for name, dtype in self._reading_types().items():
            own, rows = np.split(rows, [prod(dtype.shape)], axis=1)
            readings[name] = own.astype(dtype.base).reshape(-1, *dtype.shape)
        return readings


def _packed(values: NDArray[Any]) -> Floats:
    """As [frame, row, number]."""
    return np.ascontiguousarray(values, np.float64)[(slice(None), *[None] * (3 - values.ndim))]
