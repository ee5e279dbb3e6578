"""From a run to the arrays that a rig's loop reads."""

import copy
from collections.abc import Mapping
from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from camrig import _columns
from camrig._native import Obstacles
from camrig._run import Floats, Run, floats
from camrig._trace import Trace

DEFAULT_VIEWPORT = (1920, 1080)
_RANGES = {"f32": (1e12, "1e12"), "fixed": (32768 - 2**-17, "32768, the range of Q16.16")}


def simulate(
    rig: Any,
    run: Run | ArrayLike,
    targets: ArrayLike | None,
    viewport: ArrayLike | None,
    obstacles: Any,
    inputs: Mapping[str, ArrayLike] | None,
) -> Trace:
    columns = as_columns(rig, inputs or {})
    if isinstance(run, str | PathLike):
        raise ValueError(f"run must be a Run or times: read a file with load_run({str(run)!r})")
    if not isinstance(run, Run):
        run = Run(run, targets, name="run", **columns)
    elif targets is not None:
        raise ValueError("targets cannot be given with a Run, which has its own")
    elif columns:
        given, run = run, Run.__new__(Run)
        points = given.targets if given.targets.size else None
        columns = {"dt": given.dt, **given.inputs, **columns}
        run._fill(given.times, points, columns, given.name, given._lines)
    if not (obstacles is None or isinstance(obstacles, Obstacles) or callable(obstacles)):
        obstacles = Obstacles(obstacles)
    return play(copy.copy(rig), run, _viewport(run, viewport), obstacles, at_rest=False)


def play(rig: Any, run: Run, viewport: Floats, obstacles: Any, at_rest: bool) -> Trace:
    def refusal(frame: int, problem: str) -> ValueError:
        limit, shown = _RANGES[rig.scalar]
        for name, values in run.columns.items():
            if name != "time" and not -limit <= values[frame] < limit:
                return run._refusal(frame, f"{values[frame]} is not within {shown}", name)
        return run._refusal(frame, problem)

    started = copy.copy(rig)
    start = [run.inputs.get(name) for name in ("start_yaw", "start_pitch")]
    if hasattr(rig, "set_angles") and any(angle is not None for angle in start):
        started.set_angles(*(0 if angle is None else angle[0] for angle in start))
    arrays = {name: _packed(values) for name, values in _arrays(rig, run, viewport).items()}
    film = started._play(len(run), arrays, obstacles, at_rest, refusal)
    return Trace(rig, run, viewport, obstacles, film)


def _packed(values: Floats) -> Floats:
    """As [frame, row, number]."""
    return np.ascontiguousarray(values)[(slice(None), *[None] * (3 - values.ndim))]


def as_columns(rig: Any, inputs: Mapping[str, ArrayLike]) -> dict[str, ArrayLike]:
    """Splits a keyword for a whole call, such as `look`, into its columns."""
    groups = _columns.input_columns(rig)
    own = [*groups, *(name for names in groups.values() for name in names), "dt", "cut"]
    own += ["start_yaw", "start_pitch"] * hasattr(rig, "set_angles")
    columns: dict[str, ArrayLike] = {}
    for keyword, value in inputs.items():
        if keyword not in own and not _columns.split_target(keyword):
            hint = _columns.suggestion(keyword, dict.fromkeys(own))
            raise ValueError(f"{type(rig).__name__} has no input {keyword}. {hint}")
        names = groups.get(keyword, [keyword])
        if len(names) == 1:
            columns[names[0]] = value
            continue
        rows = floats(value, keyword, copy=False)
        if rows.shape[-1:] != (len(names),):
            raise ValueError(f"{keyword} must be rows of {', '.join(names)}, not {rows.shape}")
        columns.update(zip(names, np.moveaxis(rows, -1, 0), strict=True))
    return columns


def _viewport(run: Run, given: ArrayLike | None) -> Floats:
    """One row, or one a frame."""
    if given is None:
        recorded = _together(run, ["viewport_width", "viewport_height"])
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


def _together(run: Run, names: list[str]) -> list[Floats]:
    """All of these columns, or none."""
    given = [name for name in names if name in run.inputs]
    if given and given != names:
        missing = next(name for name in names if name not in given)
        raise ValueError(f"{run.name}: there is {given[0]}, and the column {missing} is missing")
    return [run.inputs[name] for name in given]


def _arrays(rig: Any, run: Run, viewport: Floats) -> dict[str, Floats]:
    rig_name, size = type(rig).__name__, run.targets.shape[2]
    if run.targets.size and size != rig._dimensions:
        raise ValueError(f"{run.name} is {size}D, and {rig_name} needs a {rig._dimensions}D run")
    arrays = {"dt": run.dt, "viewport": viewport, **run.inputs}
    for keyword, names in _columns.input_columns(rig).items():
        is_point = names[0] == f"{keyword}_x" and all(keyword != verb for verb, _ in rig._calls)
        if (columns := _together(run, names)) and is_point:
            arrays[keyword] = np.stack(columns, axis=1)
    if _columns.splits_the_screen(rig) and run.targets.shape[1] < 2:
        raise ValueError(f"{rig_name} needs two targets, and {run.name} has {run.targets.shape[1]}")
    subjects = _columns.subjects(rig)
    for verb, arguments in rig._calls:
        for name, kind, _ in arguments:
            if name in subjects and (run.targets.size or kind == "optional_point"):
                arrays[name] = _subject(run, kind, subjects.index(name))
            elif kind == "whole" and name in arrays:
                run._require(name, arrays[name] % 1 == 0, "must be a whole number")
            elif kind == "flag" and name in arrays:
                run._require(name, (arrays[name] == 0) | (arrays[name] == 1), "must be 0 or 1")
            if verb == "update" and name not in arrays and kind != "obstacles":
                needed = "targets" if name in subjects else name
                raise ValueError(f"{rig_name} needs {needed}, and {run.name} has none")
    return {name: arrays[name] for name in arrays if _is_read(rig, name)}


def _is_read(rig: Any, name: str) -> bool:
    return name == "cut" or any(name == key for _, keys in rig._calls for key, _, _ in keys)


def _subject(run: Run, kind: str, index: int) -> Floats:
    if kind == "point":
        return run.targets[:, index]
    if kind == "optional_point":
        is_given = index < run.targets.shape[1]
        return run.present_targets[:, index] if is_given else np.full((1, 3), np.nan)
    if kind == "spheres" and any(name.endswith("_radius") for name in run.inputs):
        return np.concatenate([run.present_targets, run._per_target("radius", 0)], axis=2)
    return run.present_targets
