"""Fewer points that draw the same picture. Agg's memory grows with the length of a line."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from camrig._run import Floats

#: The most points in a line.
_POINTS = 20_000
#: A group's tracks have this many lines' worth between them.
_LINES = 10


def thinned(points: NDArray[Any], most: int = _POINTS) -> NDArray[Any]:
    """Evenly spaced rows, with the first and the last."""
    return (
        points[np.linspace(0, len(points) - 1, most, dtype=int)] if len(points) > most else points
    )


def tracks(points: Floats) -> Floats:
    """From [frame, target, xy], one line with a gap between targets."""
    count = points.shape[1]
    kept = thinned(points, min(_POINTS, _POINTS * _LINES // count))
    gaps = np.full((1, count, 2), np.nan)
    return np.concatenate([kept, gaps]).swapaxes(0, 1).reshape(-1, 2)[:-1]


def envelope(times: Floats, values: NDArray[Any]) -> tuple[Floats, NDArray[Any]]:
    """The lowest and the highest value in each short span, so that no peak is lost."""
    if len(times) <= _POINTS:
        return times, values
    starts = np.linspace(0, len(times), _POINTS // _LINES, endpoint=False, dtype=int)
    extremes = np.stack([pick.reduceat(values, starts) for pick in (np.fmin, np.fmax)], axis=1)
    return times[starts].repeat(2), extremes.ravel()
