"""Runs and traces as CSV. The standard library splits the cells, and this gives them meaning."""

import csv
import re
from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple, TextIO

import numpy as np
from numpy.typing import NDArray

from camrig._columns import recognise
from camrig._files import AnyPath, replacing
from camrig._run import MAX_FRAMES, Floats

FORMAT = 1
_DELIMITERS = ",;\t|"
_MAX_TITLE_LINES = 100
_MAX_LINE = 1 << 20
_ROWS_AT_ONCE = 4096
_VERSION = re.compile(r"camrig (?:run|trace) (\d{1,9})", re.IGNORECASE)
_UNIT = re.compile(r"(.{1,60}?)\s*[(\[]([^()\[\]]*)[)\]]")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")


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
        for delimiter in _DELIMITERS:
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


class _Numbers:
    """Reads cells with a decimal point or a decimal comma, and refuses a file with both."""

    def __init__(self) -> None:
        self.has_point = self.has_decimal_comma = False
        self.first_comma = ""

    def read(self, cells: list[str], names: list[str], line: int) -> list[float]:
        self.has_point = self.has_point or "." in "".join(cells)
        try:
            return list(map(float, cells))
        except ValueError:
            pairs = zip(cells, names, strict=True)
            return [self._cell(cell.strip(), f"row {line}, column {name}") for cell, name in pairs]

    def _cell(self, cell: str, where: str) -> float:
        if not cell:
            raise ValueError(f"{where}: the cell is empty")
        if "," in cell:
            self.first_comma = self.first_comma or f"{where}: {cell!r}"
            self.has_decimal_comma |= not _THOUSANDS.fullmatch(cell)
        try:
            return float(cell.replace(",", "."))
        except ValueError:
            raise ValueError(f"{where}: {cell[:40]!r} is not a plain number") from None

    def check(self) -> None:
        if self.first_comma and (self.has_point or not self.has_decimal_comma):
            raise ValueError(
                f"{self.first_comma} may have a decimal comma or a thousands separator. "
                "Use one decimal mark throughout, and no thousands separators"
            )


def _lines(file: TextIO) -> Iterator[str]:
    while line := file.readline(_MAX_LINE):
        if len(line) == _MAX_LINE:
            raise ValueError(f"a line is past the limit of {_MAX_LINE:,} characters")
        yield line


def _read_rows(header: _Header, lines: Iterable[str]) -> tuple[dict[str, Floats], Sequence[int]]:
    places = [place for place, name in enumerate(header.names) if name]
    names, width = [name for name in header.names if name], len(header.cells)
    values, line_numbers, numbers = array("d"), array("q"), _Numbers()
    reader = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    try:
        for row in reader:
            line = header.line + reader.line_num
            if not "".join(row).strip():
                continue
            if "".join(row[width:]).strip():
                raise ValueError(
                    f"row {line} has {len(row)} cells, and the header {width}. "
                    "With decimal commas, separate the cells by semicolons"
                )
            row += [""] * (width - len(row))
            values.extend(numbers.read([row[place] for place in places], names, line))
            line_numbers.append(line)
            if len(line_numbers) > MAX_FRAMES:
                raise ValueError(f"it is past the limit of {MAX_FRAMES:,} frames")
    except csv.Error as error:
        raise ValueError(f"row {header.line + reader.line_num}: {error}") from None
    numbers.check()
    if not values:
        raise ValueError("there are no rows under the header")
    table = np.frombuffer(values).reshape(-1, len(names))
    return dict(zip(names, table.T, strict=True)), line_numbers


def read(path: AnyPath) -> tuple[dict[str, Floats], Sequence[int], tuple[str, ...]]:
    """A file's known columns, the line of each frame, and the headings that were ignored."""
    try:
        with open(path, encoding="utf-8-sig", newline="") as file:
            lines = _lines(file)
            top = list(islice(lines, _MAX_TITLE_LINES))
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
    with replacing(path) as draft, open(draft, "w", encoding="utf-8", newline="") as file:
        file.write(f"# camrig {kind} {FORMAT}\n")
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(columns)
        for start in range(0, len(columns["time"]), _ROWS_AT_ONCE):
            parts = [values[start : start + _ROWS_AT_ONCE] for values in columns.values()]
            writer.writerows(zip(*(part.astype(str).tolist() for part in parts), strict=True))
