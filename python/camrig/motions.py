"""Ready-made runs. Lengths are metres and speeds metres a second, whatever the space.

Each takes these by keyword:

- `seconds`: the length of the run.
- `fps`: frames a second, 60 by default.
- `unevenness`: the share, from 0 to 1, by which each frame's time varies at random.
- `seed`: of that randomness.
- `space`: the `Space` of a 3D run.
- `pixels_per_meter`: makes the run 2D, with Y down. Jumps are seen from the side, and the rest
  from above.
"""

from collections.abc import Callable
from inspect import signature
from typing import TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike

from camrig._columns import suggestion
from camrig._native import BadArgument, Camera, Space
from camrig._run import MAX_NUMBERS, Floats, Run, frame_count, require_within

__all__ = ["ALL", "Options", "circle", "jumps", "parting", "run_and_stop", "step", "zigzag"]


class Options(TypedDict, total=False):
    """The keywords that every motion takes."""

    seconds: float
    fps: float
    unevenness: float
    seed: int
    space: Space | None
    pixels_per_meter: float | None


def _require_positive(**numbers: float) -> None:
    for name, number in numbers.items():
        if not 0 < number < np.inf:
            raise ValueError(f"{name} must be finite and above 0, not {number}")


def _points(right: ArrayLike, up: ArrayLike, forward: ArrayLike) -> Floats:
    return np.stack(np.broadcast_arrays(right, up, forward), axis=-1)


def _sample(
    name: str,
    path: Callable[[Floats], Floats],
    seconds: float = 6,
    fps: float = 60,
    unevenness: float = 0,
    seed: int = 0,
    space: Space | None = None,
    pixels_per_meter: float | None = None,
    **unknown: object,
) -> Run:
    for keyword in unknown:
        own = [*signature(ALL[name]).parameters][:-1]
        hint = suggestion(keyword, [*own, *Options.__annotations__])
        raise BadArgument(f"{name} has no keyword {keyword}. {hint}")
    _require_positive(seconds=seconds, fps=fps)
    if not 0 <= unevenness <= 1:
        raise ValueError(f"unevenness must be from 0 to 1, not {unevenness}")
    require_within(frame_count(seconds, fps) * path(np.zeros(1)).size, MAX_NUMBERS, name, "numbers")
    frames = np.arange(round(seconds * fps) + 1, dtype=np.float64)
    if unevenness:
        frames[1:-1] += (
            np.random.default_rng(seed).uniform(-0.5, 0.5, frames[1:-1].size) * unevenness
        )
    times = frames / fps
    if pixels_per_meter is None:
        space = space or Space()
        upright = Camera((0, 0, 0), (0, 0, 0, 1), space=space)
        axes = np.array([upright.right, upright.up, upright.forward]) * space.units_per_meter
    else:
        _require_positive(pixels_per_meter=pixels_per_meter)
        axes = np.array([(1, 0), (0, -1), (0, -1)]) * pixels_per_meter
    return Run(times, path(times) @ axes + 0.0, name=name)


def step(distance: float = 2, **options: Unpack[Options]) -> Run:
    """Stands for a second, then is `distance` to the right on the next frame."""
    return _sample("step", lambda t: _points(distance * (t > 1), 0, 0), **options)


def run_and_stop(speed: float = 6, **options: Unpack[Options]) -> Run:
    """Stands for a second, runs to the right for two, and stops dead."""
    return _sample("run_and_stop", lambda t: _points(speed * (t.clip(1, 3) - 1), 0, 0), **options)


def jumps(
    height: float = 1.2, period: float = 1.2, speed: float = 4, **options: Unpack[Options]
) -> Run:
    """Runs to the right, and is in the air for the second half of each `period` seconds."""
    _require_positive(period=period)

    def flight(t: Floats) -> Floats:
        return (2 * (t / period % 1) - 1).clip(0, 1)

    def path(t: Floats) -> Floats:
        return _points(speed * t, 4 * height * flight(t) * (1 - flight(t)), 0)

    run = _sample("jumps", path, **options)
    return Run(run.times, run.targets, name=run.name, grounded=flight(run.times) == 0)


def circle(radius: float = 5, speed: float = 5, **options: Unpack[Options]) -> Run:
    """Runs round the origin, anticlockwise from above."""
    _require_positive(radius=radius)

    def path(t: Floats) -> Floats:
        return radius * _points(np.cos(t * speed / radius), 0, np.sin(t * speed / radius))

    return _sample("circle", path, **options)


def zigzag(
    width: float = 4, period: float = 2, speed: float = 3, **options: Unpack[Options]
) -> Run:
    """Runs forward at `speed`, and from side to side and back in each `period` seconds."""
    _require_positive(period=period)

    def path(t: Floats) -> Floats:
        return _points(width * (np.abs(2 * ((t / period + 0.75) % 1) - 1) - 0.5), 0, speed * t)

    return _sample("zigzag", path, **options)


def parting(players: int = 2, speed: float = 8, **options: Unpack[Options]) -> Run:
    """Players stand together for a second, run apart for three, and stop. The first is fastest."""
    if not 1 <= players <= 32:
        raise ValueError(f"players must be from 1 to 32, not {players}")
    turns = np.arange(players) / players
    speeds, angles = speed * (1 - turns), 2 * np.pi * turns + 0.4
    velocities = speeds[:, None] * _points(np.cos(angles), 0, np.sin(angles))
    return _sample("parting", lambda t: (t.clip(1, 4) - 1)[:, None, None] * velocities, **options)


#: Every motion by its name.
ALL: dict[str, Callable[..., Run]] = {
    motion.__name__: motion for motion in (step, run_and_stop, jumps, circle, zigzag, parting)
}
