"""From a command's options to rigs, runs and traces."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

import camrig
from camrig import _columns
from camrig._files import check_writable
from camrig._simulate import as_columns

#: The scale of a ready-made motion for a 2D rig.
_PIXELS_PER_METER = 64


def note(text: str) -> None:
    print(f"camrig: note: {text}", file=sys.stderr)


def _require_file(path: str, other: str, names: Any) -> None:
    if not Path(path).exists():
        hint = "" if Path(path).suffix else f", nor a {other}. {_columns.suggestion(path, names)}"
        raise ValueError(f"{path}: there is no such file{hint}")


def settings(preset: str, options: Namespace) -> Any:
    kinds = {
        _columns.snake_case(name): getattr(camrig, f"{name}Settings")
        for name, it in vars(camrig).items()
        if hasattr(it, "set_settings")
    }
    if kind := kinds.get(preset.replace("-", "_")):
        return kind(**dict(options.set))
    _require_file(preset, "rig", kinds)
    return camrig.load_preset(preset).replace(**dict(options.set))


def rig(preset: str, options: Namespace) -> Any:
    given = settings(preset, options)
    kind = getattr(camrig, type(given).__name__.removesuffix("Settings"), None)
    if kind not in _columns.rig_classes().values():
        raise ValueError(
            f"{preset}: {type(given).__name__} is not a rig's: simulate a stage in Python"
        )
    made = kind(given, scalar=options.scalar)  # type: ignore[misc]
    if hasattr(made, "set_points"):
        if options.rail is None:
            raise ValueError(f"{preset}: a rail needs its points, such as --rail [0,2,9],[9,2,9]")
        made.set_points(options.rail, False)
    return made


def run(source: str | None, for_rig: Any, options: Namespace) -> camrig.Run:
    """A file's run, or a motion in the rig's own space."""
    has_players = _columns.followed(for_rig, 2) == 2
    source = source or ("parting" if has_players else "run_and_stop")
    if motion := camrig.motions.ALL.get(source.replace("-", "_")):
        return motion(
            fps=options.fps,
            unevenness=options.unevenness,
            space=getattr(for_rig.settings, "space", None),
            pixels_per_meter=_PIXELS_PER_METER
            if _columns.script(for_rig).dimensions == 2
            else None,
        )
    _require_file(source, "motion", camrig.motions.ALL)
    loaded = camrig.load_run(source)
    if loaded.ignored:
        note(f"{source}: ignored the columns {list(loaded.ignored)}")
    return loaded


def scene(for_rig: Any, options: Namespace) -> dict[str, Any]:
    """The keywords for `simulate`."""
    inputs = as_columns(for_rig, dict(options.input))
    level = camrig.Level(options.level) if options.level else None
    return {"viewport": options.viewport, "obstacles": level, **inputs}


def check_outputs(outputs: list[str | None], inputs: list[str | None]) -> None:
    """Refuses, before any work, a file that cannot be written or that would replace an input."""
    taken = [Path(path).resolve() for path in inputs if path and Path(path).exists()]
    for output in filter(None, outputs):
        check_writable(output)
        if Path(output).resolve() in taken:
            raise ValueError(f"{output} is also another file of this command: choose a new name")
        taken.append(Path(output).resolve())
