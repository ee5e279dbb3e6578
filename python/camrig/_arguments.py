"""What rigs and stages both take: a viewport, obstacles, bounds and cuts."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from camrig import _columns
from camrig._calls import Calls
from camrig._native import Bounds, Obstacles
from camrig._run import Floats, Run, floats
from camrig._trace import Flags, Trace

DEFAULT_VIEWPORT = (1920, 1080)


def read_viewport(run: Run, given: ArrayLike | None) -> Floats:
    """One row, or one a frame."""
    if given is None:
        recorded = run._together(["viewport_width", "viewport_height"])
        given = np.stack(recorded, axis=1) if recorded else DEFAULT_VIEWPORT
    sizes = np.atleast_2d(floats(given, "viewport"))
    if sizes.shape not in ((1, 2), (len(run), 2)):
        raise ValueError(f"viewport must be (width, height), or one a frame, not {sizes.shape}")
    is_valid = ((sizes >= 1) & (sizes < 32768)).all(axis=1)
    if not is_valid.all():
        frame = int(is_valid.argmin())
        problem = f"viewport must be 1 to 32767 pixels a side, not {sizes[frame].tolist()}"
        raise ValueError(problem) if len(sizes) == 1 else run._refusal(frame, problem)
    return sizes


def read_obstacles(given: Any) -> Any:
    """Shapes are converted once, and not for each play."""
    is_ready = given is None or isinstance(given, Obstacles) or callable(given)
    return given if is_ready else Obstacles(given)


def read_bounds(run: Run, given: Any) -> Floats:
    """A row for each frame: the room, the previous room and the progress."""
    if isinstance(given, Bounds):
        return np.broadcast_to([*given.room, *given.previous, given.progress], (len(run), 9))
    if not (isinstance(given, Trace) and "bounds" in given.readings):
        raise ValueError("bounds must be a Bounds, or a trace that has been through Rooms")
    require_same_frames(run, given.run, "bounds")
    return given.readings["bounds"]


def require_same_frames(run: Run, other: Run, name: str) -> None:
    if run is not other and not (
        np.array_equal(run.times, other.times) and np.array_equal(run.dt, other.dt)
    ):
        raise ValueError(f"{name} must have the same frame times: {run!r} and {other!r} do not")


def with_timed_cuts(cuts: Flags, calls: Calls) -> Flags:
    frames = [frame for frame, each in calls.items() if any(it.verb == "cut" for it in each)]
    marked = cuts.copy()
    marked[frames] = True
    return marked


def unknown_input(rig: Any, keyword: str, known: Iterable[str]) -> ValueError:
    hint = _columns.suggestion(keyword, dict.fromkeys(known))
    return ValueError(f"{type(rig).__name__} has no input {keyword}. {hint}")
