"""The names of a run's columns."""

import re
from typing import Any

from camrig import _native

AXES = "xyz"
_TARGET = re.compile(r"target([1-9][0-9]{0,6})?_?(x|y|z|radius|present)")
_ALWAYS = ("time", "dt", "cut", "start_yaw", "start_pitch", "viewport_width", "viewport_height")


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def rig_classes() -> dict[str, Any]:
    """Every rig that can simulate, by its name in a preset."""
    return {snake_case(name): it for name, it in vars(_native).items() if hasattr(it, "simulate")}


def subjects(rig: Any) -> list[str]:
    """The arguments that a run's targets fill, in order."""
    arguments = [argument for _, arguments in rig._calls for argument in arguments]
    points = [name for name, _, size in arguments if size > 1 and name != "viewport"]
    return ["target"] if "target" in points else points


def splits_the_screen(rig: Any) -> bool:
    """Whether each player has a camera. The trace is then the first one's."""
    return isinstance(rig, _native.SplitScreen)


def frames_a_group(rig: Any) -> bool:
    return any(kind in ("spheres", "points") for _, kind, _ in rig._calls[-1][1])


def input_columns(rig: Any) -> dict[str, list[str]]:
    """The columns behind each keyword of a rig's `simulate`, such as `look`."""
    inputs: dict[str, list[str]] = {}
    taken = ("dt", "viewport", "obstacles", *subjects(rig))
    for verb, arguments in rig._calls:
        for name, _, size in arguments:
            if name not in taken:
                columns = [name] if size == 1 else [f"{name}_{axis}" for axis in AXES[:size]]
                keyword = verb if name.startswith(f"{verb}_") else name
                inputs.setdefault(keyword, []).extend(columns)
    return inputs


def _named_columns() -> tuple[str, ...]:
    inputs = [input_columns(rig).values() for rig in rig_classes().values()]
    names = [name for groups in inputs for group in groups for name in group]
    return tuple(dict.fromkeys([*_ALWAYS, *names]))


#: Every column that is not a target's.
NAMED = _named_columns()
_BY_LETTERS = {name.replace("_", ""): name for name in NAMED}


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
