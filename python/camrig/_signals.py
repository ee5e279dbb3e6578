"""The arithmetic behind each measure, on plain arrays. NaN means that a run cannot show it."""

from collections.abc import Iterator, Sequence
from math import inf, nan
from typing import Any

import numpy as np
from numpy.typing import NDArray

from camrig._run import MAX_FRAMES, Floats

#: A target is still below this share of its usual speed.
STILL = 0.01
#: The seconds that it must stay so to make a stop.
SHORTEST_STOP = 1.0
#: The camera has settled within this share of its largest error during the stop.
SETTLED = 0.05
#: Between two frames, a path bends at most this many times as much as at the gentler of them.
_SHARPEST_BEND = 2
#: The seconds within which a sample is on a frame.
_SAME_TIME = 1e-9
#: Few enough to stay in the processor's cache.
_SAMPLES_AT_ONCE = 4096


def lengths(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(np.einsum("...i,...i", vectors, vectors)))


def resampled(times: Floats, positions: NDArray[Any], grid: Floats) -> Floats:
    """The positions at other times, on the cubic through the four nearest frames.

    A straight line between frames would add jerk of its own to smooth motion.
    """
    is_last_of_its_time = np.diff(times, append=inf) > 0
    if not is_last_of_its_time.all():
        times, positions = times[is_last_of_its_time], positions[is_last_of_its_time]
    nearest = (times.searchsorted(grid + _SAME_TIME) - 1).clip(0)
    if (np.abs(grid - times[nearest]) <= _SAME_TIME).all():
        return np.asarray(positions[nearest], np.float64)
    if len(times) < 3:
        return np.stack([np.interp(grid, times, axis) for axis in positions.T], axis=1)
    start = (times.searchsorted(grid, side="right") - 1).clip(0, len(times) - 2)
    frames = [(start + shift).clip(0, len(times) - 1) for shift in (-1, 0, 1, 2)]
    t, p = [times[it] for it in frames], [positions[it].T.astype(np.float64, "C") for it in frames]
    with np.errstate(invalid="ignore", divide="ignore"):
        slopes = [(p[i + 1] - p[i]) / (t[i + 1] - t[i]) for i in range(3)]
        before, after = ((slopes[i + 1] - slopes[i]) / (t[i + 2] - t[i]) for i in range(2))
        before, after = (
            np.where(start == 0, after, before),
            np.where(np.isnan(after), before, after),
        )
        bend = before + (after - before) * ((grid - t[0]) / (t[3] - t[0]))
        # A jump or a corner on one side says nothing of the bend here.
        most = _SHARPEST_BEND * np.minimum(lengths(before.T), lengths(after.T))
        bend *= np.fmin(1, most / lengths(bend.T))
    return np.asarray(p[1] + (grid - t[1]) * (slopes[1] + (grid - t[2]) * bend)).T


class Samples:
    """Some eyes' positions at a fixed rate."""

    def __init__(
        self, times: Floats, eyes: Sequence[NDArray[Any]], cuts: NDArray[np.bool_], rate: float
    ) -> None:
        seconds = times[-1] - times[0]
        if seconds * rate > MAX_FRAMES:
            raise ValueError(
                f"{seconds:g} seconds at {rate:g} a second is past the limit of "
                f"{MAX_FRAMES:,} samples. Are the times in seconds?"
            )
        self.rate, self.grid = rate, times[0] + np.arange(int(seconds * rate + 1e-6) + 1) / rate
        self.eyes = [self._sample(times, eye) for eye in eyes]
        #: How many cuts have passed. It is fractional during a cut's frame.
        self.shots = np.interp(self.grid, times, np.cumsum(cuts)) if cuts.any() else None

    def _sample(self, times: Floats, eye: NDArray[Any]) -> Floats:
        samples = np.empty((len(self.grid), eye.shape[1]), order="F")
        for start in range(0, len(self.grid), _SAMPLES_AT_ONCE):
            part = self.grid[start : start + _SAMPLES_AT_ONCE]
            first, last = times.searchsorted(part[[0, -1]])
            near = slice(max(first - 3, 0), last + 3)
            samples[start : start + len(part)] = resampled(times[near], eye[near], part)
        return samples

    def derivative(self, order: int) -> tuple[Floats, Floats]:
        """The times and sizes of a derivative, for the eye with the most. NaN spans a cut."""
        each = [lengths(np.diff(eye, order, axis=0)) for eye in self.eyes]
        sizes = np.maximum.reduce(each) * self.rate**order
        if (shots := self.shots) is not None:
            sizes[(shots[order:] != shots[:-order]) | (shots[order:] % 1 != 0)] = nan
        return self.grid[: len(sizes)] + order / self.rate / 2, sizes


def largest(values: Floats) -> float:
    return float(np.fmax.reduce(values, initial=nan))


def lag(dt: Floats, error: Floats, travel: Floats) -> float:
    """The error summed over time, divided by the distance travelled."""
    distance = travel.sum()
    return float((lengths(error) * dt).sum() / distance) if distance > 0 else nan


def stops(times: Floats, travel: Floats) -> Iterator[slice]:
    """The frames of each stop, from the last on which the target moved."""
    speed = travel / np.maximum(np.diff(times, prepend=times[0]), 1e-6)
    if not speed.any():
        return
    moving = np.flatnonzero(speed > STILL * np.median(speed[speed > 0]))
    ends = np.append(moving[1:], len(times))
    is_long = times[ends - 1] - times[moving] >= SHORTEST_STOP
    yield from map(slice, moving[is_long], ends[is_long])


def overshoot(error: Floats, direction: Floats) -> float:
    """How far the error of one stop goes in the direction that the target last moved."""
    size = lengths(direction)
    return max(float((error @ direction).max() / size), 0.0) if size > 0 else 0.0


def settling_time(times: Floats, error: Floats, noise: float) -> float:
    """When the error of one stop is last outside its band, or infinity if it ends outside."""
    sizes = lengths(error)
    band = max(SETTLED * sizes.max(), noise)
    outside = np.flatnonzero(sizes > band)
    if not outside.size:
        return 0.0
    last = outside[-1]
    if last == len(sizes) - 1:
        return inf
    return float(np.interp(band, sizes[[last + 1, last]], times[[last + 1, last]]) - times[0])


def jitter(times: Floats, pixels: Floats) -> float:
    """The root mean square distance of each pixel from the line between its two neighbours."""
    with np.errstate(invalid="ignore"):
        share = (times[1:-1] - times[:-2]) / (times[2:] - times[:-2])
    expected = pixels[:-2] + (pixels[2:] - pixels[:-2]) * share[:, None, None]
    distances = lengths(pixels[1:-1] - expected)
    known = distances[~np.isnan(distances)]
    return float(np.sqrt(np.mean(known**2))) if known.size else nan
