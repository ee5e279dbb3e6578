"""Runs and traces as CSV. The standard library splits the cells, and this gives them meaning."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any, NamedTuple, TextIO, TypeAlias

import numpy as np
from numpy.typing import NDArray

from camrig import _native
from camrig._columns import is_flag, recognise
from camrig._files import AnyPath, replacing
from camrig._run import MAX_FRAMES, MAX_NUMBERS, Floats

FORMAT = 1
_DELIMITERS = ",;\t|"
_MAX_TITLE_LINES = 100
_MAX_LINE = 1 << 22
_CELLS_AT_ONCE = 1 << 16
_VERSION = re.compile(r"camrig (?:run|trace) (\d{1,9})", re.IGNORECASE)
#: What a header has, in any spacing.
_CLOCK = re.compile(r"[\s_.\-]*".join("time") + r"|d[\s_.\-]*t", re.IGNORECASE)
_UNIT = re.compile(r"(.{1,60}?)\s*[(\[]([^()\[\]]*)[)\]]")

#: The line of each frame.
_Lines: TypeAlias = NDArray[np.int64]


class _Heading(NamedTuple):
    """A column that is read."""

    place: int
    name: str
    is_flag: bool


class _Header(NamedTuple):
    line: int
    delimiter: str
    cells: list[str]
    #: The column that each cell names, if any.
    names: list[str | None]


def _split_unit(cell: str) -> tuple[str, str]:
    heading = cell.strip().lstrip("#").strip()
    match = _UNIT.fullmatch(heading)
    return (match[1], match[2].strip().casefold()) if match else (heading, "")


def _find_header(lines: list[str]) -> _Header:
    """The line and the delimiter that name the most columns."""
    headers = []
    for number, line in enumerate(lines, 1):
        if not _CLOCK.search(line):
            continue
        for delimiter in [it for it in _DELIMITERS if it in line] or _DELIMITERS[:1]:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            names = [recognise(_split_unit(cell)[0]) for cell in cells]
            if "time" in names or "dt" in names:
                headers.append(_Header(number, delimiter, cells, names))
    if not headers:
        raise ValueError(
            "no header has a time or dt column. A run starts with a line such as "
            "time,target_x,target_y,target_z"
            if lines
            else "the file is empty"
        )
    header = max(headers, key=lambda it: sum(map(bool, it.names)))
    for match in filter(None, map(_VERSION.search, lines[: header.line - 1])):
        if int(match[1]) > FORMAT:
            raise ValueError(f"format {match[1]} needs a newer camrig: this one reads {FORMAT}")
    return header


def _check_header(header: _Header) -> None:
    seen = set()
    for cell, name in zip(header.cells, header.names, strict=True):
        unit, where = _split_unit(cell)[1], f"row {header.line}, column {name}"
        if name and name in seen:
            raise ValueError(f"{where}: it appears twice")
        if name in ("time", "dt") and unit not in ("", "s", "sec", "secs", "second", "seconds"):
            raise ValueError(f"{where}: it must be in seconds, not {unit!r}")
        if name and unit.startswith("rad"):
            raise ValueError(f"{where}: it must be in degrees, not {unit!r}")
        seen.add(name)


def _lines(file: TextIO) -> Iterator[str]:
    while line := file.readline(_MAX_LINE):
        if len(line) == _MAX_LINE:
            raise ValueError(f"a line is past the limit of {_MAX_LINE:,} characters")
        yield line


def _top(lines: Iterator[str]) -> list[str]:
    """The lines among which the header is."""
    top, size = [], 0
    for line in lines:
        top.append(line)
        size += len(line)
        if len(top) == _MAX_TITLE_LINES or size > _MAX_LINE:
            break
    return top


def _read_rows(header: _Header, lines: Iterable[str]) -> tuple[dict[str, Floats], _Lines]:
    headings = [_Heading(at, name, is_flag(name)) for at, name in enumerate(header.names) if name]
    most_rows = min(MAX_FRAMES, MAX_NUMBERS // len(headings))
    reader = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    try:
        columns, line_numbers = _native._read_table(
            reader, headings, len(header.cells), header.line, most_rows
        )
    except csv.Error as error:
        raise ValueError(f"row {header.line + reader.line_num}: {error}") from None
    if len(line_numbers) > most_rows:
        raise ValueError(
            f"it is past the limit of {MAX_FRAMES:,} frames or {MAX_NUMBERS:,} numbers"
        )
    if not len(line_numbers):
        raise ValueError("there are no rows under the header")
    return {it.name: values for it, values in zip(headings, columns, strict=True)}, line_numbers


def read(path: AnyPath) -> tuple[dict[str, Floats], _Lines, tuple[str, ...]]:
    """A file's known columns, the line of each frame, and the headings that were ignored."""
    try:
        with open(path, encoding="utf-8-sig", newline="") as file:
            lines = _lines(file)
            top = _top(lines)
            header = _find_header(top)
            _check_header(header)
            columns, line_numbers = _read_rows(header, chain(top[header.line :], lines))
    except UnicodeDecodeError:
        raise ValueError(f'{path}: it is not UTF-8 text. Save it as "CSV UTF-8"') from None
    except (ValueError, csv.Error) as error:
        raise ValueError(f"{path}: {error}") from None
    pairs = zip(header.cells, header.names, strict=True)
    ignored = tuple(cell.strip() for cell, name in pairs if cell.strip() and not name)
    is_trace = top[0].startswith("# camrig trace")
    return columns, line_numbers, () if is_trace else ignored


def write(path: AnyPath, kind: str, columns: Mapping[str, NDArray[Any]]) -> None:
    """Each number has the fewest digits that read back to the same bits."""
    count, step = len(columns["time"]), 1 + _CELLS_AT_ONCE // len(columns)
    with replacing(path) as draft, open(draft, "wb") as file:
        file.write(f"# camrig {kind} {FORMAT}\n{','.join(columns)}\n".encode())
        for start in range(0, count, step):
            # Copies, since Rust checks each borrow of an array against all others of its memory.
            parts = [values[start : start + step].copy() for values in columns.values()]
            file.write(_native._format_table(parts, len(parts[0])))
