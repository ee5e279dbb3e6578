"""How a trace felt, in numbers."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from math import isnan, nan

import numpy as np
from numpy.typing import NDArray

from camrig import _native, _signals
from camrig._columns import suggestion
from camrig._run import NUMBER, Floats
from camrig._signals import largest, lengths
from camrig._trace import Trace

#: Each measure's unit, where L is the unit of length, and what a run needs to show it.
MEASURES = {
    "lag": ("s", "a rig, and a target that moves"),
    "overshoot": ("L", "a target that stops for a second"),
    "settling_time": ("s", "a target that stops for a second"),
    "peak_speed": ("L/s", "more frames"),
    "peak_acceleration": ("L/s^2", "more frames"),
    "peak_jerk": ("L/s^3", "more frames"),
    "jitter": ("px", "a target on screen"),
    "time_off_screen": ("s", "a target to keep on screen"),
    "time_in_wall": ("s", "obstacles and a 3D rig"),
}


def check_name(name: str) -> str:
    if name not in MEASURES:
        hint = f"Did you mean peak_{name}?" if f"peak_{name}" in MEASURES else ""
        raise ValueError(f"there is no measure {name!r}. {hint or suggestion(name, MEASURES)}")
    return name


def length_unit(trace: Trace) -> str:
    scale = trace._first.space.units_per_meter if trace.is_3d else None
    return {1: "m", 100: "cm", 1000: "mm", None: "units"}.get(scale, "units")


def shown(value: float) -> str:
    return "n/a" if isnan(value) else f"{value:.0f}" if 1000 <= value < 1e7 else f"{value:.3g}"


class Measures(Mapping[str, float]):
    """A trace's figures, by attribute or by name. NaN means that the run cannot show one."""

    def __init__(self, trace: Trace, rate: float) -> None:
        if not (isinstance(rate, NUMBER) and 0 < rate <= 10_000):
            raise ValueError(f"rate must be above 0 and at most 10000 a second, not {rate!r}")
        self.trace, self.rate = trace, rate

    @cached_property
    def _resting_aim(self) -> Floats:
        return _aim(self.trace.at_rest)

    @cached_property
    def error(self) -> Floats:
        """On each frame, where the camera aims less where it would aim at rest."""
        return _aim(self.trace) - self._resting_aim

    @cached_property
    def _moves(self) -> Floats:
        """Each followed target's movement on each frame. With none, the resting eye stands in."""
        points = self.trace.run.present_targets[:, : self.trace._take.followed]
        if not points.size:
            points = self.trace.at_rest.position[:, None].astype(np.float64)
        moves = np.diff(points, axis=0, prepend=points[:1])
        moves[np.isnan(moves)] = 0
        moves[self.trace.cuts] = 0
        return moves

    @cached_property
    def _travel(self) -> Floats:
        """With no rig there is no error to set against it, so none is counted."""
        return np.asarray(lengths(self._moves).mean(axis=1) * self.trace._has_rig)

    @cached_property
    def _stops(self) -> list[slice]:
        return list(_signals.stops(self.trace.times, self._travel))

    @cached_property
    def _samples(self) -> _signals.Samples:
        eyes = [player.position for player in self.trace.players]
        return _signals.Samples(self.trace.times, eyes, self.trace.cuts, self.rate)

    def derivative(self, order: int) -> tuple[Floats, Floats]:
        """The times and sizes of the eye's speed (1), acceleration (2) or jerk (3)."""
        if order not in (1, 2, 3):
            raise ValueError(f"order must be 1, 2 or 3, not {order!r}")
        return self._samples.derivative(order)

    @cached_property
    def lag(self) -> float:
        """How many seconds of the target's travel the camera trails by, on average."""
        return _signals.lag(self.trace.run.dt, self.error, self._travel)

    @cached_property
    def overshoot(self) -> float:
        """The farthest that the camera passes its resting place after the target stops."""
        each = [
            _signals.overshoot(self.error[stop], self._moves[stop.start].mean(axis=0))
            for stop in self._stops
        ]
        return largest(np.array(each))

    @cached_property
    def settling_time(self) -> float:
        """The longest that the camera takes to settle after the target stops."""
        # Rounding alone moves a camera by a few steps of its scalar.
        noise = max(1e-4, 1e-6 * np.abs(self._resting_aim).max())
        times, error = self.trace.times, self.error
        each = [_signals.settling_time(times[stop], error[stop], noise) for stop in self._stops]
        return largest(np.array(each))

    @cached_property
    def peak_speed(self) -> float:
        """The eye's highest speed."""
        return largest(self.derivative(1)[1])

    @cached_property
    def peak_acceleration(self) -> float:
        """The eye's highest acceleration."""
        return largest(self.derivative(2)[1])

    @cached_property
    def peak_jerk(self) -> float:
        """The eye's highest change of acceleration."""
        return largest(self.derivative(3)[1])

    @cached_property
    def jitter(self) -> float:
        """How many pixels a target on screen strays from a steady track, frame to frame."""
        trace = self.trace
        counts = trace._is_wanted & trace._is_seen & ~trace.cuts[:, None]
        return _signals.jitter(trace.times, np.where(counts[..., None], trace.pixels, nan))

    @cached_property
    def time_off_screen(self) -> float:
        """The seconds during which any target is off screen."""
        return self._seconds(self.trace.off_screen) if self.trace._is_wanted.any() else nan

    @cached_property
    def time_in_wall(self) -> float:
        """The seconds during which an obstacle is nearer to the eye than the near plane."""
        has_walls = self.trace.is_3d and self.trace.obstacles is not None
        return self._seconds(self.trace.in_wall) if has_walls else nan

    def _seconds(self, frames: NDArray[np.bool_]) -> float:
        return float(self.trace.run.dt[frames].sum())

    def unit(self, name: str) -> str:
        """The unit of a measure, such as `m/s`."""
        return MEASURES[check_name(name)][0].replace("L", length_unit(self.trace))

    def describe(self, name: str) -> str:
        """A measure with its name and unit, such as `lag 0.167 s`."""
        unit = self.unit(name)
        return f"{name} {shown(self[name])}" + ("" if isnan(self[name]) else f" {unit}")

    def __getitem__(self, name: str) -> float:
        if name not in MEASURES:
            raise KeyError(name)
        return float(getattr(self, name))

    def __iter__(self) -> Iterator[str]:
        return iter(MEASURES)

    def __len__(self) -> int:
        return len(MEASURES)

    def __repr__(self) -> str:
        return "\n".join(f"{name:18}{shown(self[name]):>9} {self.unit(name)}" for name in self)

    def _repr_html_(self) -> str:
        from camrig._display import html_table

        return html_table([(name, shown(self[name]), self.unit(name)) for name in self])


def _aim(trace: Trace) -> Floats:
    """The point straight ahead, as far away as the focus. A split screen has the mean of two."""
    first, *others = map(_native._film_aims, trace._films)
    return np.mean([first, *others], axis=0) if others else first
