"""Paths from above, with frusta and obstacles."""

from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from numpy.typing import NDArray

from camrig import _native
from camrig._columns import AXES
from camrig._measures import length_unit
from camrig._run import Floats, Run
from camrig._signals import lengths
from camrig._stages import trace_cameras
from camrig._trace import Trace
from camrig.plot._style import (
    ALARM,
    LOW_WALL,
    TARGET,
    WALL,
    Traces,
    axes,
    figure_of,
    labelled,
    leading,
    legend,
)
from camrig.plot._thinning import thinned, tracks

_MAX_FRUSTA = 1000
#: Obstacles are found by asking the sweep query at this many points a side.
_GRID = 400


class Ground:
    """Which world axes run across and up a map, and which way."""

    def __init__(self, trace: Trace) -> None:
        first = trace._first
        if trace.is_3d:
            upright = _native.Camera((0, 0, 0), (0, 0, 0, 1), space=first.space)
            directions = np.array([upright.right, upright.forward])
        else:
            directions = np.array([(1, 0), (0, 1 if first.y_up else -1)])
        self.axes = [int(axis) for axis in np.abs(directions).argmax(axis=1)]
        self.is_flipped = bool(directions[1].sum() < 0)

    def flat(self, points: Any) -> Floats:
        return np.asarray(points, np.float64)[..., self.axes]


def _has_wedges(trace: Trace) -> bool:
    return trace.is_3d and trace._first.lens.projection == "perspective"


def moments(trace: Trace, count: int) -> NDArray[np.intp]:
    """The frames at so many even times."""
    return trace.times.searchsorted(np.linspace(trace.times[0], trace.times[-1], count))


def outlines(whole: Trace, frames: NDArray[np.intp], ground: Ground) -> Floats:
    """What these frames show, as polygons on the map: a wedge in 3D, and the screen in 2D."""
    if not len(frames):
        return np.empty((0, 4, 2))
    viewport = np.broadcast_to(whole.viewport, (len(whole), 2))[frames]
    trace = trace_cameras(Run(whole.times[frames]), [whole[it] for it in frames], viewport=viewport)
    if not trace.is_3d:
        return ground.flat(trace.unproject([(0, 0), (1, 0), (1, 1), (0, 1)]))
    sides, meter = [(0, 0.5), (1, 0.5)], trace._first.space.units_per_meter
    to_focus = lengths(trace.focus.astype(np.float64) - trace.position)
    reach = max(0.35 * float(np.median(to_focus)), meter) if _has_wedges(trace) else to_focus
    near, far = trace.unproject(sides, 0), trace.unproject(sides[::-1], reach)
    return ground.flat(np.concatenate([near, far], axis=1))


def _draw_obstacles(ax: Axes, trace: Trace, ground: Ground) -> list[tuple[Artist, str]]:
    """Two level slices through the world: at the eye's usual height, and at the knee."""
    across, along = (np.linspace(*limits, _GRID) for limits in (ax.get_xlim(), ax.get_ylim()))
    up, entries = 3 - sum(ground.axes), []
    spheres = np.empty((_GRID, _GRID, 4))
    spheres[..., ground.axes] = np.stack(np.meshgrid(across, along), axis=-1)
    # Large enough that no thin wall slips between two points.
    radius = 0.6 * max(abs(across[1] - across[0]), abs(along[1] - along[0]))
    eye = float(np.median(trace.position[:, up]))
    feet = float(np.median(trace.run.targets[..., up])) if trace.run.targets.size else eye
    knee = min(feet + 0.3 * trace._first.space.units_per_meter + radius, eye)
    drawn = np.zeros((_GRID, _GRID), bool)
    for height, color, label, order in [
        (eye, WALL, "wall", 0.6),
        (knee, LOW_WALL, "low wall", 0.5),
    ]:
        spheres[..., up], spheres[..., 3] = height, radius
        solid = _native._overlaps(trace.obstacles, spheres.reshape(-1, 1, 4)).reshape(_GRID, _GRID)
        if (solid & ~drawn).any():
            ax.contourf(across, along, solid, levels=[0.5, 1.5], colors=[color], zorder=order)
            entries.append((Patch(color=color), label))
        drawn |= solid
    return list(entries)


def draw_map(ax: Axes, trace: Trace, extent: list[Floats]) -> list[tuple[Artist, str]]:
    """The axes around these points, the targets' paths and the obstacles."""
    ground, entries = Ground(trace), []
    if trace.run.targets.size:
        track = tracks(ground.flat(thinned(trace.run.present_targets)))
        extent, starts = [*extent, track], ground.flat(trace.run.targets[0])
        (line,) = ax.plot(*track.T, color=TARGET, linewidth=1, dashes=(3, 2), zorder=3)
        ax.plot(*starts.T, "o", color=TARGET, markersize=4, zorder=3)
        entries = [(line, "target")]
    points = np.concatenate([part.reshape(-1, 2) for part in extent])
    low, high = np.nanmin(points, axis=0), np.nanmax(points, axis=0)
    middle, half = (low + high) / 2, np.maximum(high - low, 0.6 * max(*(high - low), 1)) * 0.58
    ax.set_xlim(middle[0] - half[0], middle[0] + half[0])
    down = -1 if ground.is_flipped else 1
    ax.set_ylim(middle[1] - down * half[1], middle[1] + down * half[1])
    ax.set_aspect("equal")
    ax.set_xlabel(f"{AXES[ground.axes[0]]} ({length_unit(trace)})")
    ax.set_ylabel(f"{AXES[ground.axes[1]]} ({length_unit(trace)})")
    has_walls = trace.is_3d and trace.obstacles is not None
    return [*entries, *(_draw_obstacles(ax, trace, ground) if has_walls else [])]


def paths(traces: Traces, *, frusta: int = 9, ax: Axes | None = None) -> Figure:
    """The eye's and the targets' paths from above, with `frusta` views spread evenly in time."""
    if frusta not in range(_MAX_FRUSTA + 1):
        raise ValueError(f"frusta must be a whole number from 0 to {_MAX_FRUSTA}, not {frusta!r}")
    each = labelled(traces)
    ax, ground = axes(ax, (6.5, 6)), Ground(each[0][1])
    entries: list[tuple[Artist, str]] = []
    extent, alarm = [], []
    for label, trace, color in each:
        eye = ground.flat(thinned(trace.position))
        views = outlines(trace, np.unique(moments(trace, frusta)), ground)
        fill = (color, 0.13 if _has_wedges(trace) else 0.02)
        ax.add_collection(
            PolyCollection(
                list(views), facecolors=[fill], edgecolors=[(color, 0.5)], linewidths=0.6
            )
        )
        entries.append((ax.plot(*eye.T, color=color, linewidth=1.6, zorder=4)[0], label))
        ax.plot(*eye[0], "o", color=color, markersize=4, zorder=4)
        if trace.in_wall.any():
            inside = ground.flat(thinned(trace.position[trace.in_wall]))
            (dots,) = ax.plot(*inside.T, ".", color=ALARM, markersize=4, zorder=5)
            alarm = [(dots, "in a wall")]
        extent += [eye, views]
    legend(ax, [*entries, *draw_map(ax, leading(traces), extent), *alarm])
    return figure_of(ax)
