"""Tables for a terminal and for Jupyter."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from camrig._measures import MEASURES, Measures, shown
from camrig._trace import Trace

Rows = Sequence[Sequence[str]]


def text_table(rows: Rows) -> str:
    """The first column is set left, and the rest right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        [row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in map(list, rows)
    ]
    return "\n".join("  ".join(line).rstrip() for line in lines)


def html_table(rows: Rows, caption: str = "") -> str:
    lines = ["".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows]
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    # The class keeps Jupyter from reading a name's dollar signs as maths.
    return (
        '<table class="tex2jax_ignore mathjax_ignore">'
        f'<caption style="caption-side: top">{escape(caption)}</caption>{body}</table>'
    )


def measure_rows(columns: Mapping[str, Mapping[str, float]], units: Measures) -> list[list[str]]:
    """A heading, and then each measure across these columns."""
    rows = [
        [f"{name} ({units.unit(name)})", *(shown(column[name]) for column in columns.values())]
        for name in MEASURES
    ]
    return [["", *columns], *rows]


def rig_html(rig: Any) -> str:
    settings = getattr(rig, "settings", None)
    if settings is None:
        return html_table([], repr(rig))
    defaults = type(settings)()
    rows = [["setting", "value", "unit", "default"]]
    for name, unit, _, _ in settings._ranges:
        value, default = getattr(settings, name), getattr(defaults, name)
        rows.append([name, repr(value), unit, "" if value == default else repr(default)])
    return html_table(rows, f"{type(rig).__name__} in {rig.scalar}")


def trace_html(trace: Trace) -> str:
    measures, run = trace.measure(), trace.run
    caption = f"{trace._label} on {run.name}: {len(run)} frames, {run.duration:.3g} s"
    return html_table(measure_rows({trace.scalar: measures}, measures), caption)
