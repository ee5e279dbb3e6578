"""The targets' track on the screen, with the rig's zones."""

from collections.abc import Iterator

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from camrig._run import Floats
from camrig._trace import Trace
from camrig.plot._style import ALARM, TARGET, Traces, axes, figure_of, labelled, legend
from camrig.plot._thinning import thinned, tracks

#: Settings that are a zone's share of the screen, about `screen_anchor`.
_ZONES = {"dead_zone": "#009e73", "hard_limit": ALARM}


def _zones(trace: Trace, size: Floats) -> Iterator[tuple[str, str, Floats, Floats]]:
    """Each zone's name, colour, centre and size in pixels, on the last frame."""
    settings = getattr(trace._chain[0].rig, "settings", None)
    if settings is None:
        return
    anchor = size * getattr(settings, "screen_anchor", 0.5)
    for name, color in _ZONES.items():
        if isinstance(share := getattr(settings, name, None), tuple):
            yield name.replace("_", " "), color, anchor, size * share
    if hasattr(settings, "dead_zone_left"):
        before = size * (settings.dead_zone_left, settings.dead_zone_top)
        after = size * (settings.dead_zone_right, settings.dead_zone_bottom)
        yield "dead zone", _ZONES["dead_zone"], anchor + (after - before) / 2, before + after
        yield "hard limit", ALARM, size / 2, size - 2 * size * settings.edge_margin
    if not trace.is_3d:
        scale = float(trace.units_per_pixel[-1])
        if isinstance(margin := getattr(settings, "margin", None), tuple):
            inner = (size - 2 * np.array(margin) / scale).clip(0)
            yield "margin", _ZONES["dead_zone"], size / 2, inner
        if hasattr(settings, "fit_mode"):
            rectangle = np.array(settings.size) / settings.zoom / scale
            yield "rectangle", _ZONES["dead_zone"], size / 2, rectangle


def draw_screen(ax: Axes, trace: Trace) -> list[tuple[Artist, str]]:
    """The screen's edge and the zones."""
    size, entries = trace.viewport[-1], []
    ax.add_patch(Rectangle((0, 0), size[0], size[1], fc="#f4f6f8", ec=TARGET, zorder=0))
    for name, color, center, extent in _zones(trace, size):
        left, top = center - extent / 2
        zone = Rectangle((left, top), extent[0], extent[1], fill=False, ec=color, linestyle="--")
        entries.append((ax.add_patch(zone), name))
    border = 0.06 * size.max()
    ax.set(xlim=(-border, size[0] + border), ylim=(size[1] + border, -border), aspect="equal")
    ax.set(xlabel="screen x (px)", ylabel="screen y (px)")
    return list(entries)


def screen(traces: Traces, *, ax: Axes | None = None) -> Figure:
    """Where the targets are on screen, from a dot at the start. Zones are the first trace's."""
    each = labelled(traces)
    ax = axes(ax, (7, 4.6))
    entries: list[tuple[Artist, str]] = []
    alarm = []
    for label, trace, color in each:
        if trace.run.targets.size:
            (line,) = ax.plot(*tracks(trace.pixels).T, color=color, linewidth=1.4)
            ax.plot(*trace.pixels[0].T, "o", color=color, markersize=4)
            entries.append((line, "target" if traces is trace else label))
        if trace.off_screen.any():
            edge = thinned(trace.pixels[trace._is_wanted & ~trace._is_seen]).clip(
                0, trace.viewport[-1]
            )
            (dots,) = ax.plot(*edge.T, ".", color=ALARM, markersize=4)
            alarm = [(dots, "off screen")]
    if entries := [*entries, *draw_screen(ax, each[0][1]), *alarm]:
        legend(ax, entries)
    return figure_of(ax)
