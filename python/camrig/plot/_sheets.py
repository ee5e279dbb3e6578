"""Several plots on one sheet."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from camrig._measures import MEASURES, shown
from camrig._trace import Trace
from camrig.plot._above import paths
from camrig.plot._curves import curves
from camrig.plot._screen import screen
from camrig.plot._style import LITERAL, TARGET, Traces, figure_of, labelled, leading


def _table(ax: Axes, traces: Traces) -> None:
    each = labelled(traces, by_player=False)
    ax.set(xlim=(0, len(each) + 1.6), ylim=(len(MEASURES) + 0.5, -0.7))
    ax.set_axis_off()
    style = {"fontsize": 9, "va": "center", **LITERAL}
    units = each[0][1].measure()
    for row, name in enumerate(MEASURES, 1):
        unit = units.unit(name).replace("^2", "²").replace("^3", "³")
        ax.text(0.05, row, f"{name.replace('_', ' ')} ({unit})", color=TARGET, **style)
        if row % 2:
            ax.axhspan(row - 0.5, row + 0.5, color="#f4f6f8", zorder=0)
    for column, (label, trace, color) in enumerate(each):
        short = label if len(label) <= 16 else f"…{label[-15:]}"
        ax.text(column + 2.55, 0, short, color=color, ha="right", weight="bold", **style)
        for row, value in enumerate(trace.measure().values(), 1):
            ax.text(column + 2.55, row, shown(value), color=TARGET, ha="right", **style)


def _sheet(traces: Traces, title: str | None, ax: Axes | None) -> Figure:
    first = leading(traces)
    if ax is None:
        figure = pyplot.figure(figsize=(11, 7.5), layout="constrained")
        name = f"{first._label} on {Path(first.run.name).name}"
        figure.suptitle(name if title is None else title, **LITERAL)
        grid = figure.add_gridspec(2, 2, height_ratios=(5, 3))
    else:
        figure, place = figure_of(ax), ax.get_subplotspec()
        if place is None:
            raise ValueError("ax must be a subplot, since the sheet takes its place in the grid")
        ax.remove()
        grid = place.subgridspec(2, 2, height_ratios=(5, 3))  # type: ignore[assignment]
    paths(traces, frusta=9 if isinstance(traces, Trace) else 5, ax=figure.add_subplot(grid[0, 0]))
    screen(traces, ax=figure.add_subplot(grid[1, 0]))
    stack = grid[0, 1].subgridspec(4, 1)
    panels = [figure.add_subplot(stack[row]) for row in range(4)]
    for panel in panels[:-1]:
        panel.sharex(panels[-1])
        panel.tick_params(labelbottom=False)
    curves(traces, ax=panels)
    for panel in panels:
        panel.set_ylabel(panel.get_ylabel().replace(" (", "\n("))
    figure.align_ylabels(panels)
    _table(figure.add_subplot(grid[1, 1]), traces)
    return figure


def overview(trace: Trace, *, title: str | None = None, ax: Axes | None = None) -> Figure:
    """One trace's paths, curves, track on screen and measures. They take the place of `ax`."""
    return _sheet(trace, title, ax)


def compare(
    traces: Mapping[str, Trace], *, title: str | None = None, ax: Axes | None = None
) -> Figure:
    """The same for several traces of one run, such as presets, side by side."""
    return _sheet(traces, title, ax)
