"""A stage's `simulate`: from traces to what its loop reads."""

import copy
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from camrig import _arguments, _calls, _columns, _native
from camrig._native import Camera, Camera2d
from camrig._run import Floats, Run, floats
from camrig._take import Take
from camrig._ticks import displayed
from camrig._trace import Trace

#: A jump of the camera is no reason for these to drop their history.
_CARRY_ON = (_native.Director, _native.LensMotion, _native.Shake)
#: The kinds of `update`'s arguments that a keyword can give.
_BY_KEYWORD = ("point", "optional_point", "rectangles", "bounds")


def trace_cameras(
    run: Run,
    cameras: Iterable[Camera] | Iterable[Camera2d],
    *,
    viewport: ArrayLike | None = None,
    obstacles: Any = None,
) -> Trace:
    """A trace of your own cameras, one for each frame of `run`, to measure or give to a stage."""
    if not isinstance(run, Run):
        raise ValueError(f"run must be a Run, not {type(run).__name__}")
    each: list[Any] = list(islice(cameras, len(run) + 1))
    if len(each) != len(run) or not isinstance(each[0], Camera | Camera2d):
        raise ValueError(f"cameras must be {len(run)} of Camera or Camera2d, one for each frame")
    dimensions, (_, count, size) = 3 if isinstance(each[0], Camera) else 2, run.targets.shape
    if count and size != dimensions:
        raise ValueError(f"{run.name} is {size}D, and the cameras are {dimensions}D")
    sizes, world = _arguments.read_viewport(run, viewport), _arguments.read_obstacles(obstacles)
    take = Take(None, dimensions, run, sizes, world, count, run.cuts)
    return Trace(take, (_native._film_of(each),), {})


def simulate(
    stage: Any,
    cameras: Any,
    viewport: ArrayLike | None,
    obstacles: Any,
    inputs: Mapping[str, Any] | None,
) -> Trace:
    sources, given = _sources(stage, cameras), dict(inputs or {})
    # A director's cameras may follow fewer targets than the scene has.
    main = max(sources, key=lambda source: source.run.targets.shape[1])
    run, dimensions = main.run, main._take.dimensions
    if obstacles is None:
        obstacles = next((it.obstacles for it in sources if it.obstacles is not None), None)
    sizes = sources[0].viewport if viewport is None else _arguments.read_viewport(run, viewport)
    cuts = main.cuts if len(sources) == 1 else run.cuts
    take = Take(
        copy.copy(stage),
        dimensions,
        run,
        sizes,
        _arguments.read_obstacles(obstacles),
        max(source._take.followed for source in sources if source.rig or source is main),
        cuts,
        {"dt": run.dt, "viewport": sizes},
        sources=sources,
        readings={
            name: values
            for name, values in main.readings.items()
            if all(it.readings.get(name) is values for it in sources)
        },
        is_guided=all(source._take.is_guided for source in sources),
    )
    if isinstance(stage, _native.Interpolator):
        return displayed(take, given).play()

    kinds = {name: kind for name, kind, _ in _columns.script(stage, dimensions).calls[-1][1]}
    arrays = {
        name: _argument(take, name, kind, given.pop(name, ...))
        for name, kind in kinds.items()
        if kind in _BY_KEYWORD and name != "viewport"
    }
    verbs = _calls.verbs(stage)
    for keyword in given:
        if keyword not in verbs:
            raise _arguments.unknown_input(stage, keyword, [*arrays, *verbs, "viewport"])
    if "cut" in verbs:
        arrays["cut"] = (run.cuts if isinstance(stage, _CARRY_ON) else cuts).astype(np.float64)
    calls = _calls.schedule(stage, run, given)
    cuts = _arguments.with_timed_cuts(cuts, calls)
    return replace(take, arrays={**take.arrays, **arrays}, calls=calls, cuts=cuts).play()


def _sources(stage: Any, cameras: Any) -> tuple[Trace, ...]:
    name = type(stage).__name__
    takes_many = any(kind == "cameras" for _, kind, _ in _columns.script(stage).calls[-1][1])
    listed = cameras if isinstance(cameras, Sequence) else []
    given = list(listed) if takes_many else [cameras]
    first = next((it for it in given if isinstance(it, Trace)), None)
    if first is None or not all(isinstance(it, Trace | Camera | Camera2d) for it in given):
        wanted = "a list of traces, and of cameras that stand still" if takes_many else "a trace"
        raise ValueError(f"{name} takes {wanted}, such as Follow().simulate(run) gives")
    run, viewport = first.run, first.viewport
    sources = tuple(
        it if isinstance(it, Trace) else trace_cameras(run, [it] * len(run), viewport=viewport)
        for it in given
    )
    for source in sources:
        _arguments.require_same_frames(run, source.run, "cameras")
        if len(source._films) > 1:
            raise ValueError(f"{name} takes one camera of a split screen: one of trace.players")
        if source.scalar != stage.scalar:
            raise ValueError(
                f"{name} is {stage.scalar} and a trace {source.scalar}: use one scalar"
            )
        if _coordinates(source) != _coordinates(first):
            raise ValueError("cameras must be all 2D or all 3D, with one space or y_up")
    if all(dimensions != first._take.dimensions for dimensions, _, _ in stage._scripts):
        raise ValueError(f"{name} cannot take a {first._take.dimensions}D trace")
    return sources


def _coordinates(trace: Trace) -> Any:
    return trace._first.space if trace.is_3d else trace._first.y_up


def _argument(take: Take, name: str, kind: str, given: Any) -> Floats:
    """An argument of `update` from its keyword, or from the trace if that is `...`."""
    run, absent = take.run, np.full((1, 9 if kind == "bounds" else 2), np.nan)
    if given is None and kind in ("bounds", "optional_point"):
        return absent
    if kind == "bounds":
        return (
            take.readings.get(name, absent) if given is ... else _arguments.read_bounds(run, given)
        )
    if given is ...:
        if kind == "optional_point":
            return run.present_targets[:, 0] if take.followed == 1 else absent
        if kind == "point" and run.targets.size:
            return run.targets[:, 0]
        raise ValueError(f"{type(take.rig).__name__} needs {name}=")
    rows = np.atleast_2d(floats(given, name))
    if not np.isfinite(rows).all():
        raise ValueError(f"{name} must be finite")
    if kind == "rectangles":
        if rows.shape[1:] != (4,):
            raise ValueError(f"{name} must be rows of x, y, width, height, not {rows.shape}")
        return rows[None]
    if rows.shape not in ((1, 2), (len(run), 2)):
        raise ValueError(f"{name} must be a point, or one a frame, not {rows.shape}")
    return rows
