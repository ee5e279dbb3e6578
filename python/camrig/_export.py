"""Settings as C or Rust source, for a program with no parser."""

import re
from collections.abc import Iterator
from typing import Any, Literal

import numpy as np

from camrig import _native
from camrig._columns import snake_case

_LIST_CAPACITY = 16
_NOTICE = "Written by `camrig export`. Change the preset and export it again."


def _decimal(value: float) -> str:
    """The shortest decimal that names the `f32`, with a point or an exponent."""
    return repr(float(str(np.float32(value))))


def _nested(kind: str) -> Any:
    return getattr(getattr(_native, kind, None), "_layout", None)


def _c_assignments(layout: Any, values: dict[str, Any], path: str, fixed: bool) -> Iterator[str]:
    def assign(place: str, number: float) -> str:
        if fixed:
            return f"{place} = {round(number * 65536)}; /* {number:g} */"
        return f"{place} = {_decimal(number)}f;"

    for name, c_name, kind in layout:
        place, value = f"{path}.{c_name}", values.get(name)
        if nested := _nested(kind):
            yield from _c_assignments(nested, values, place, fixed)
        elif kind == "Optional":
            yield f"{place}.is_set = {str(value is not None).lower()};"
            yield assign(f"{place}.value", value or 0)
        elif isinstance(value, tuple) and kind == "List":
            yield f"{place}.count = {len(value)};"
            yield from (assign(f"{place}.values[{index}]", it) for index, it in enumerate(value))
        elif isinstance(value, tuple):
            yield from (
                assign(f"{place}.{axis}", it) for axis, it in zip("xyzw", value, strict=False)
            )
        elif isinstance(value, str):
            yield f"{place} = CAMRIG_{snake_case(kind).upper()}_{value.upper()};"
        elif isinstance(value, float):
            yield assign(place, value)
        else:
            yield f"{place} = {str(value).lower()};"


def _c(settings: Any, values: dict[str, Any], name: str, fixed: bool) -> str:
    kind = f"Camrig{'Fixed' * fixed}{type(settings).__name__}"
    lines = _c_assignments(settings._layout, values, "settings", fixed)
    body = "".join(f"    {line}\n" for line in lines)
    return (
        f'/* {_NOTICE} */\n#pragma once\n\n#include "camrig.h"\n\n'
        f"static inline {kind} {name}(void) {{\n"
        f"    {kind} settings = {snake_case(kind)}_default();\n{body}    return settings;\n}}\n"
    )


def _rust_value(kind: str, name: str, values: dict[str, Any], fixed: bool, indent: str) -> str:
    def number(it: float) -> str:
        return f"camrig::Fixed::from_bits({round(it * 65536)})" if fixed else _decimal(it)

    value = values.get(name)
    if nested := _nested(kind):
        inner = indent + "    "
        fields = "".join(
            f"{inner}{field}: {_rust_value(field_kind, field, values, fixed, inner)},\n"
            for field, _, field_kind in nested
        )
        return f"camrig::{kind} {{\n{fields}{indent}}}"
    if kind == "Optional":
        return "camrig::Optional::" + ("NONE" if value is None else f"some({number(value)})")
    if isinstance(value, tuple) and kind == "List":
        padded = ", ".join(map(number, value + (0.0,) * (_LIST_CAPACITY - len(value))))
        return f"camrig::List {{ count: {len(value)}, values: [{padded}] }}"
    if isinstance(value, tuple):
        parts = ", ".join(f"{axis}: {number(it)}" for axis, it in zip("xyzw", value, strict=False))
        return f"camrig::{kind} {{ {parts} }}"
    if isinstance(value, str):
        return f"camrig::{kind}::{''.join(map(str.capitalize, value.split('_')))}"
    return number(value) if isinstance(value, float) else str(value).lower()


def _rust(settings: Any, values: dict[str, Any], name: str, fixed: bool) -> str:
    kind = type(settings).__name__
    value = _rust_value(kind, "", values, fixed, "")
    scalar = "camrig::Fixed" if fixed else "f32"
    return f"// {_NOTICE}\n\npub const {name.upper()}: camrig::{kind}<{scalar}> = {value};\n"


def export(
    settings: Any,
    language: str = "c",
    *,
    scalar: Literal["f32", "fixed"] = "f32",
    name: str = "camera",
) -> str:
    """Source that gives a rig's settings to the bit.

    In C it is the function `NAME_settings()`, and in Rust the constant `NAME_SETTINGS`.
    """
    writers = {"c": _c, "rust": _rust}
    if language not in writers:
        raise ValueError(f'language must be "c" or "rust", not {language!r}')
    if not hasattr(settings, "_layout"):
        raise ValueError(f"settings must be such as follow.settings, not {type(settings).__name__}")
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", name):
        raise ValueError(f"name must be a letter, then letters, digits or underscores: {name!r}")
    values = settings._values(scalar)
    return writers[language](settings, values, f"{name}_settings", scalar == "fixed")
