"""The names of a run's columns."""

import re
from typing import Any, NamedTuple

from camrig import _native

AXES = "xyz"
_TARGET = re.compile(r"target([1-9][0-9]{0,6})?_?(x|y|z|radius|present)")
_ALWAYS = ("time", "dt", "cut", "start_yaw", "start_pitch", "viewport_width", "viewport_height")


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


class Script(NamedTuple):
    """One frame of a rig's or a stage's loop, as the binding generator wrote it."""

    dimensions: int
    #: Each method, last `update`, with the name, kind and coordinates of each of its arguments.
    calls: list[tuple[str, list[tuple[str, str, int]]]]
    #: The name and numpy type of each.
    readings: list[tuple[str, str]]


def script(rig: Any, dimensions: int | None = None) -> Script:
    """A stage may have one for 2D cameras and one for 3D."""
    return Script(*next(it for it in rig._scripts if dimensions in (None, it[0])))


def rig_classes() -> dict[str, Any]:
    """Every rig that plays a run, by its name in a preset."""
    classes = vars(_native).items()
    return {snake_case(name): it for name, it in classes if not getattr(it, "_is_stage", True)}


def subjects(rig: Any) -> list[str]:
    """The arguments that a run's targets fill, in order."""
    arguments = [argument for _, arguments in script(rig).calls for argument in arguments]
    points = [name for name, _, size in arguments if size > 1 and name != "viewport"]
    return ["target"] if "target" in points else points


def _subject_kinds(rig: Any) -> list[str]:
    """Of those that `update` takes."""
    names = subjects(rig)
    return [kind for name, kind, _ in script(rig).calls[-1][1] if name in names]


def least_targets(rig: Any) -> int:
    return _subject_kinds(rig).count("point")


def followed(rig: Any, targets: int) -> int:
    """How many of a run's targets it follows."""
    is_group = {"spheres", "points"}.intersection(_subject_kinds(rig))
    return targets if is_group else min(targets, len(subjects(rig)))


def input_columns(rig: Any) -> dict[str, list[str]]:
    """The columns behind each keyword of a rig's `simulate`, such as `look`."""
    return _INPUT_COLUMNS[type(rig)]


def _find_input_columns(rig: Any) -> dict[str, list[str]]:
    inputs: dict[str, list[str]] = {}
    taken = ("dt", "viewport", "obstacles", "bounds", *subjects(rig))
    for verb, arguments in script(rig).calls:
        for name, _, size in arguments:
            if name not in taken:
                columns = [name] if size == 1 else [f"{name}_{axis}" for axis in AXES[:size]]
                keyword = verb if name.startswith(f"{verb}_") else name
                inputs.setdefault(keyword, []).extend(columns)
    return inputs


_INPUT_COLUMNS = {rig: _find_input_columns(rig) for rig in rig_classes().values()}


def _named_columns() -> tuple[str, ...]:
    inputs = [groups.values() for groups in _INPUT_COLUMNS.values()]
    names = [name for groups in inputs for group in groups for name in group]
    return tuple(dict.fromkeys([*_ALWAYS, *names]))


#: Every column that is not a target's.
NAMED = _named_columns()
#: Those that hold 0 or 1.
_FLAGS = {"cut"} | {
    name
    for rig in rig_classes().values()
    for _, arguments in script(rig).calls
    for name, kind, _ in arguments
    if kind == "flag"
}
_BY_LETTERS = {name.replace("_", ""): name for name in NAMED}


def is_flag(name: str) -> bool:
    return name in _FLAGS or name.endswith("_present")


def target_column(index: int, part: str) -> str:
    return f"target{index + 1 if index else ''}_{part}"


def split_target(name: str) -> tuple[int, str] | None:
    """The index and the part, such as `x`, of a target's column."""
    match = _TARGET.fullmatch(name)
    return (int(match[1] or 1) - 1, match[2]) if match else None


def recognise(heading: str) -> str | None:
    """The column that a heading names, in any case or spacing."""
    letters = re.sub(r"[\s_.\-]", "", heading.casefold())
    target = split_target(letters)
    return target_column(*target) if target else _BY_LETTERS.get(letters)


def suggestion(name: str, names: Any) -> str:
    from difflib import get_close_matches

    close = get_close_matches(name, list(names), 1)
    return f"Did you mean {close[0]}?" if close else f"Choose from {', '.join(names)}."
