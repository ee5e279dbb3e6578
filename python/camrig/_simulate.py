"""A rig's `simulate`: from a run to the arrays that its loop reads."""

import copy
from collections.abc import Mapping
from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from camrig import _arguments, _calls, _columns
from camrig._run import Floats, Run, floats
from camrig._take import Take
from camrig._trace import Trace


def simulate(
    rig: Any,
    run: Run | ArrayLike,
    targets: ArrayLike | None,
    viewport: ArrayLike | None,
    obstacles: Any,
    inputs: Mapping[str, Any] | None,
) -> Trace:
    given, verbs = dict(inputs or {}), _calls.verbs(rig)
    bounds = given.pop("bounds", None) if "set_bounds" in verbs else None
    timed = {
        verb: given.pop(verb)
        for verb, value in list(given.items())
        if verb in verbs and (isinstance(value, Mapping) or verb not in _keywords(rig))
    }
    run = _as_run(run, targets, as_columns(rig, given))
    sizes, calls = _arguments.read_viewport(run, viewport), _calls.schedule(rig, run, timed)
    readings = {} if bounds is None else {"bounds": _arguments.read_bounds(run, bounds)}
    return Take(
        copy.copy(rig),
        _columns.script(rig).dimensions,
        run,
        sizes,
        _arguments.read_obstacles(obstacles),
        _columns.followed(rig, run.targets.shape[1]),
        _arguments.with_timed_cuts(run.cuts, calls),
        {**_arrays(rig, run, sizes), **readings},
        calls,
        readings=readings,
        is_guided=isinstance(bounds, Trace),
    ).play()


def _as_run(run: Any, targets: ArrayLike | None, columns: Mapping[str, ArrayLike]) -> Run:
    if isinstance(run, str | PathLike):
        raise ValueError(f"run must be a Run or times: read a file with load_run({str(run)!r})")
    if isinstance(run, Trace):
        raise ValueError("a rig takes a run, such as trace.run, and only a stage takes a trace")
    if not isinstance(run, Run):
        return Run(run, targets, name="run", **columns)
    if targets is not None:
        raise ValueError("targets cannot be given with a Run, which has its own")
    return run._with(run.targets, {**run.inputs, **columns}) if columns else run


def _keywords(rig: Any) -> list[str]:
    """Those that take a value for each frame."""
    groups = _columns.input_columns(rig)
    own = [*groups, *(name for names in groups.values() for name in names), "dt", "cut"]
    return own + ["start_yaw", "start_pitch"] * hasattr(rig, "set_angles")


def as_columns(rig: Any, inputs: Mapping[str, ArrayLike]) -> dict[str, ArrayLike]:
    """Splits a keyword for a whole call, such as `look`, into its columns."""
    columns: dict[str, ArrayLike] = {}
    for keyword, value in inputs.items():
        if keyword not in _keywords(rig) and not _columns.split_target(keyword):
            raise _arguments.unknown_input(rig, keyword, [*_keywords(rig), *_calls.verbs(rig)])
        names = _columns.input_columns(rig).get(keyword, [keyword])
        if len(names) == 1:
            columns[names[0]] = value
            continue
        rows = floats(value, keyword, copy=False)
        if rows.shape[-1:] != (len(names),):
            raise ValueError(f"{keyword} must be rows of {', '.join(names)}, not {rows.shape}")
        columns.update(zip(names, np.moveaxis(rows, -1, 0), strict=True))
    return columns


def _arrays(rig: Any, run: Run, viewport: Floats) -> dict[str, Floats]:
    rig_name, (_, count, size) = type(rig).__name__, run.targets.shape
    dimensions, calls, _ = _columns.script(rig)
    if run.targets.size and size != dimensions:
        raise ValueError(f"{run.name} is {size}D, and {rig_name} needs a {dimensions}D run")
    arrays = {"dt": run.dt, "viewport": viewport, **run.inputs}
    for keyword, names in _columns.input_columns(rig).items():
        is_point = names[0] == f"{keyword}_x" and all(keyword != verb for verb, _ in calls)
        if (columns := run._together(names)) and is_point:
            arrays[keyword] = np.stack(columns, axis=1)
    if 0 < count < (least := _columns.least_targets(rig)):
        raise ValueError(f"{rig_name} needs {least} targets, and {run.name} has {count}")
    subjects, read = _columns.subjects(rig), {"cut"}
    for verb, arguments in calls:
        for name, kind, _ in arguments:
            read.add(name)
            if name in subjects and (run.targets.size or kind == "optional_point"):
                arrays[name] = _subject(run, kind, subjects.index(name))
            elif kind == "whole" and name in arrays:
                run._require(name, arrays[name] % 1 == 0, "must be a whole number")
            elif kind == "flag" and name in arrays:
                run._require(name, (arrays[name] == 0) | (arrays[name] == 1), "must be 0 or 1")
            if verb == "update" and name not in arrays and kind != "obstacles":
                needed = "targets" if name in subjects else name
                raise ValueError(f"{rig_name} needs {needed}, and {run.name} has none")
    return {name: values for name, values in arrays.items() if name in read}


def _subject(run: Run, kind: str, index: int) -> Floats:
    if kind == "point":
        return run.targets[:, index]
    if kind == "optional_point":
        is_given = index < run.targets.shape[1]
        return run.present_targets[:, index] if is_given else np.full((1, 3), np.nan)
    if kind == "spheres" and any(name.endswith("_radius") for name in run.inputs):
        return np.concatenate([run.present_targets, run._per_target("radius", 0)], axis=2)
    return run.present_targets
