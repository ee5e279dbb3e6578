"""What a camera is given, frame by frame."""

from collections.abc import Mapping
from operator import length_hint
from types import MappingProxyType
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from camrig import _columns
from camrig._columns import AXES, target_column
from camrig._files import AnyPath

Floats: TypeAlias = NDArray[np.float64]
NUMBER = (int, float, np.integer, np.floating)

#: Two days at 60 frames a second.
MAX_FRAMES = 10_000_000
#: In a run's file, or in one array. They take 800 MB.
MAX_NUMBERS = 100_000_000
MAX_TARGETS = 10_000


def require_within(count: float, limit: int, name: str, items: str) -> None:
    """Refuses, before any memory is spent on it, what is too large."""
    if count > limit:
        raise ValueError(f"{name} is past the limit of {limit:,} {items}")


def floats(value: ArrayLike, name: str, copy: bool = True) -> Floats:
    """The numbers as packed float64. A copy is read-only, so that it stays as it was checked."""
    require_within(length_hint(value), MAX_FRAMES, name, "frames")
    try:
        array = np.asarray(value)
    except ValueError as error:
        raise ValueError(f"{name} must have rows of one length") from error
    if array.dtype.kind not in "fiub":
        raise ValueError(f"{name} must be numbers, not {type(value).__name__} of {array.dtype}")
    require_within(array.size, MAX_NUMBERS, name, "numbers")
    if not copy:
        return np.require(array, np.float64, ["C", "A"])
    packed = array.astype(np.float64, order="C")
    packed.flags.writeable = False
    return packed


def frame_count(seconds: float, fps: float) -> int:
    """How many frames at this rate fit in a span of time, with one at its start."""
    if not (isinstance(fps, NUMBER) and 0 < fps < np.inf):
        raise ValueError(f"fps must be finite and above 0, not {fps!r}")
    require_within(seconds * fps + 1, MAX_FRAMES, f"{seconds:g} s at {fps:g} fps", "frames")
    return int(seconds * fps + 1e-6) + 1


def _sum_of_steps(dt: Floats) -> Floats:
    """The times. A bad step is left out, so that the error names `dt` and not `time`."""
    return np.cumsum(np.where(np.isfinite(dt) & (dt > 0), dt, 0))


class Run:
    """The times, targets and inputs of some play. It serves any rig and any settings.

    `targets` has a row for each frame: one point, or several. `inputs` are further columns by
    their names in a run's file, such as `look_dx`, `dt` or `target2_radius`. Each is a number for
    every frame, or one for all.
    """

    def __init__(
        self,
        times: ArrayLike,
        targets: ArrayLike | None = None,
        *,
        name: str = "run",
        **inputs: ArrayLike,
    ) -> None:
        self._fill(times, targets, inputs, name, None)

    def _fill(
        self,
        times: ArrayLike,
        targets: ArrayLike | None,
        inputs: Mapping[str, ArrayLike],
        name: str,
        lines: NDArray[np.int64] | None,
    ) -> None:
        self.name, self._lines = name, lines
        #: The headings in its file that were not read.
        self.ignored: tuple[str, ...] = ()
        self.times = floats(times, "times")
        if self.times.ndim != 1 or not len(self.times):
            raise ValueError(f"times must list some seconds, not have shape {self.times.shape}")
        #: Indexed [frame, target, axis]. With no targets, the last two are empty.
        self.targets = self._read_targets(targets)
        self._inputs = {key: self._read_input(key, value) for key, value in inputs.items()}
        self.dt = self._inputs.pop("dt") if "dt" in inputs else self._time_steps()
        self._check()

    @classmethod
    def _from_columns(cls, columns: dict[str, Floats], name: str, lines: NDArray[np.int64]) -> Self:
        parts = [part for part in map(_columns.split_target, columns) if part]
        count = max((index + 1 for index, _ in parts), default=0)
        axes = AXES if any(part == "z" for _, part in parts) else AXES[:2]
        points = []
        for key in (target_column(index, axis) for index in range(count) for axis in axes):
            if key not in columns:
                raise ValueError(f"{name}: the column {key} is missing")
            points.append(columns.pop(key))
        targets = np.stack(points, axis=1).reshape(-1, count, len(axes)) if count else None
        times = columns.pop("time") if "time" in columns else _sum_of_steps(columns["dt"])
        run = cls.__new__(cls)
        run._fill(times, targets, columns, name, lines)
        return run

    def _with(self, targets: Floats, inputs: Mapping[str, ArrayLike]) -> Self:
        """The same frames with other targets and inputs."""
        run = type(self).__new__(type(self))
        points = targets if targets.size else None
        run._fill(self.times, points, {"dt": self.dt, **inputs}, self.name, self._lines)
        return run

    def _time_steps(self) -> Floats:
        steps = np.zeros_like(self.times)
        with np.errstate(invalid="ignore", over="ignore"):
            np.subtract(self.times[1:], self.times[:-1], out=steps[1:])
        steps.flags.writeable = False
        return steps

    def _read_targets(self, given: ArrayLike | None) -> Floats:
        if given is None:
            return np.empty((len(self), 0, 0))
        targets = floats(given, "targets")
        if targets.ndim not in (2, 3) or len(targets) != len(self) or not 1 < targets.shape[-1] < 4:
            raise ValueError(
                f"targets must have shape ({len(self)}, 2 or 3), or ({len(self)}, count, 2 or 3) "
                f"for a group, not {targets.shape}"
            )
        targets = targets if targets.ndim == 3 else targets[:, None]
        require_within(targets.shape[1], MAX_TARGETS, self.name, "targets")
        return targets

    def _read_input(self, name: str, given: ArrayLike) -> Floats:
        count, known = self.targets.shape[1], _columns.NAMED[1:]
        index, part = _columns.split_target(name) or (count, "x")
        if name not in known and (part in AXES or name != target_column(index, part)):
            raise ValueError(f"a run has no input {name}. {_columns.suggestion(name, known)}")
        if name not in known and index >= count:
            raise ValueError(f"{name} is given, and the run has {count} targets")
        values = floats(given, name)
        if values.shape not in ((), (len(self),)):
            raise ValueError(f"{name} must have shape ({len(self)},), not {values.shape}")
        return values if values.ndim else np.broadcast_to(values, len(self))

    def _check(self) -> None:
        if not all(np.isfinite(it).all() for it in (self.times, self.targets, self.dt)):
            for name, values in self.columns.items():
                self._require(name, np.isfinite(values), "is not a finite number")
        back = self.times[1:] < self.times[:-1]
        if back.any():
            frame = int(back.argmax()) + 1
            earlier, later = self.times[frame - 1 : frame + 1]
            raise self._refusal(frame, f"time goes backwards, from {earlier} to {later}", "time")
        self._require("dt", self.dt >= 0, "is negative, so time goes backwards")
        for name, values in self._inputs.items():
            self._require(name, np.isfinite(values), "is not a finite number")
            if name == "cut" or name.endswith("_present"):
                self._require(name, (values == 0) | (values == 1), "must be 0 or 1")
            elif name.endswith("_radius"):
                self._require(name, values >= 0, "is negative")

    def _require(self, name: str, holds: NDArray[np.bool_], problem: str) -> None:
        if not holds.all():
            frame = int(holds.argmin())
            raise self._refusal(frame, f"{self.columns[name][frame]} {problem}", name)

    def _together(self, names: list[str]) -> list[Floats]:
        """All of these columns, or none."""
        given = [name for name in names if name in self._inputs]
        if given and given != names:
            missing = next(name for name in names if name not in given)
            raise ValueError(
                f"{self.name}: there is {given[0]}, and the column {missing} is missing"
            )
        return [self._inputs[name] for name in given]

    def _refusal(self, frame: int, problem: str, column: str | None = None) -> ValueError:
        row = f"frame {frame}" if self._lines is None else f"row {self._lines[frame]}"
        return ValueError(f"{self.name}: {row}{f', column {column}' if column else ''}: {problem}")

    @property
    def inputs(self) -> Mapping[str, Floats]:
        """The columns other than the times and the targets' positions."""
        return MappingProxyType(self._inputs)

    @property
    def columns(self) -> dict[str, Floats]:
        """Every column by its name in a file, as `pandas.DataFrame` takes them."""
        _, count, size = self.targets.shape
        points = {
            target_column(index, AXES[axis]): self.targets[:, index, axis]
            for index in range(count)
            for axis in range(size)
        }
        return {"time": self.times, "dt": self.dt, **points, **self._inputs}

    @property
    def duration(self) -> float:
        """The seconds from the first frame to the last."""
        return float(self.times[-1] - self.times[0])

    @property
    def cuts(self) -> NDArray[np.bool_]:
        """Whether each frame begins with a cut."""
        return self._inputs["cut"] == 1 if "cut" in self._inputs else np.zeros(len(self), bool)

    @property
    def present_targets(self) -> Floats:
        """`targets`, with NaN wherever one is absent."""
        if not any(name.endswith("_present") for name in self._inputs):
            return self.targets
        return np.where(self._per_target("present", 1) == 1, self.targets, np.nan)

    def _per_target(self, part: str, default: float) -> Floats:
        values = np.full((*self.targets.shape[:2], 1), default, np.float64)
        for name, column in self._inputs.items():
            if (target := _columns.split_target(name)) and target[1] == part:
                values[:, target[0], 0] = column
        return values

    def save(self, path: AnyPath) -> None:
        """Writes the run as CSV, whole or not at all."""
        from camrig._csv import write

        write(path, "run", self.columns)

    def __len__(self) -> int:
        return len(self.times)

    def __eq__(self, other: Any) -> bool:
        if not isinstance(other, Run):
            return NotImplemented
        ours, theirs = self.columns, other.columns
        return ours.keys() == theirs.keys() and all(
            np.array_equal(ours[name], theirs[name]) for name in ours
        )

    def __repr__(self) -> str:
        size = f"{len(self)} frames, {self.duration:.3g} s, targets={self.targets.shape[1]}"
        return f"Run({self.name!r}, {size}, inputs={list(self._inputs)})"


def load_run(path: AnyPath) -> Run:
    """The run in a CSV file. A saved trace holds its run too."""
    from camrig._csv import read

    columns, lines, ignored = read(path)
    run = Run._from_columns(columns, str(path), lines)
    run.ignored = ignored
    return run
