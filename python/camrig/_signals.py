"""The arithmetic behind each measure, on plain arrays. NaN means that a run cannot show it."""

from collections.abc import Iterator
from math import inf, nan

import numpy as np
from numpy.typing import NDArray

from camrig._run import MAX_FRAMES, Floats

#: A target is still below this share of its usual speed.
STILL = 0.01
#: The seconds that it must stay so to make a stop.
SHORTEST_STOP = 1.0
#: The camera has settled within this share of its largest error during the stop.
SETTLED = 0.05


def lengths(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(np.einsum("...i,...i", vectors, vectors)))


def derivative(
    times: Floats, positions: Floats, cuts: NDArray[np.bool_], order: int, rate: float
) -> tuple[Floats, Floats]:
    """The times and sizes of a derivative, by differences at a fixed rate. NaN spans a cut."""
    if (times[-1] - times[0]) * rate > 2 * MAX_FRAMES:
        raise ValueError(
            f"{times[-1] - times[0]:g} seconds at {rate:g} a second is past the limit of "
            f"{2 * MAX_FRAMES:,} samples. Are the times in seconds?"
        )
    grid = times[0] + np.arange(int((times[-1] - times[0]) * rate + 1e-6) + 1) / rate
    samples = np.stack([np.interp(grid, times, axis) for axis in positions.T], axis=1)
    sizes = lengths(np.diff(samples, order, axis=0)) * rate**order
    if cuts.any():
        shots = np.interp(grid, times, np.cumsum(cuts))
        sizes[(shots[order:] != shots[:-order]) | (shots[order:] % 1 != 0)] = nan
    return grid[: len(sizes)] + order / rate / 2, sizes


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
