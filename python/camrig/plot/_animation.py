"""A trace as a GIF."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from matplotlib import pyplot
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import Polygon
from PIL import Image

from camrig._files import AnyPath, check_writable, replacing
from camrig._trace import Trace
from camrig.plot._above import Ground, draw_map, outlines
from camrig.plot._screen import draw_screen
from camrig.plot._style import TARGET, axes, figure_of, labelled, legend

#: A longer run is played faster.
_MAX_PICTURES = 600
_MAX_TRAIL_POINTS = 20_000


class _Camera:
    """One camera's view and trail on the map."""

    def __init__(self, ax: Axes, ground: Ground, label: str, trace: Trace, color: str) -> None:
        self.label, self.eye, self.views = (
            label,
            ground.flat(trace.position),
            outlines(trace, ground),
        )
        (self.trail,) = ax.plot([], [], color=color, linewidth=1.6)
        self.view = Polygon(self.views[0], facecolor=(color, 0.2), edgecolor=color)
        ax.add_patch(self.view)

    def show(self, frame: int) -> None:
        self.view.set_xy(self.views[frame])
        self.trail.set_data(*self.eye[: frame + 1 : 1 + len(self.eye) // _MAX_TRAIL_POINTS].T)


def animate(trace: Trace, path: AnyPath, *, fps: float = 20, ax: Axes | None = None) -> Figure:
    """Saves the map and the screen as a GIF, or the map alone on `ax`. Returns the last picture."""
    if Path(path).suffix.lower() != ".gif":
        raise ValueError(f"{path}: an animation's name must end in .gif")
    if not 1 <= fps <= 50:
        raise ValueError(f"fps must be from 1 to 50, which is all that a GIF can do, not {fps}")
    check_writable(path)
    if not isinstance(trace, Trace):
        raise ValueError(f"an animation shows one Trace, not a {type(trace).__name__}")
    ground, on_screen = Ground(trace), None
    if ax is None:
        _, (ax, beside) = pyplot.subplots(1, 2, figsize=(10, 3.6), dpi=85, layout="constrained")
        if zones := draw_screen(beside, trace):
            legend(beside, zones)
        (on_screen,) = beside.plot([], [], "o", color=TARGET)
    ax = axes(ax, (0, 0))
    figure, cameras = figure_of(ax), [_Camera(ax, ground, *each) for each in labelled(trace)]
    (on_map,) = ax.plot([], [], "o", color=TARGET, zorder=5)
    clock = ax.text(0.02, 0.02, "", transform=ax.transAxes)
    extent = [points for it in cameras for points in (it.eye, it.views)]
    legend(ax, [*((it.trail, it.label) for it in cameras), *draw_map(ax, trace, extent)])
    moving: list[Artist] = [part for it in cameras for part in (it.view, it.trail)]
    moving += [it for it in (on_map, on_screen, clock) if it]
    count = min(int(trace.run.duration * fps) + 1, _MAX_PICTURES)
    frames = np.searchsorted(trace.times, np.linspace(trace.times[0], trace.times[-1], count))
    targets = trace.run.present_targets

    def pictures(canvas: FigureCanvasAgg) -> Iterator[Image.Image]:
        canvas.draw()  # type: ignore[no-untyped-call]
        # The axes are drawn once, since that is most of the cost of a picture.
        still = canvas.copy_from_bbox(figure.bbox)  # type: ignore[no-untyped-call]
        for frame in frames:
            for camera in cameras:
                camera.show(frame)
            clock.set_text(f"{trace.times[frame]:.1f} s")
            if targets.size:
                on_map.set_data(*ground.flat(targets[frame]).T)
            if on_screen:
                on_screen.set_data(*trace.pixels[frame].T)
            canvas.restore_region(still)  # type: ignore[no-untyped-call]
            for artist in moving:
                figure.draw_artist(artist)
            pixels = np.asarray(canvas.buffer_rgba())  # type: ignore[no-untyped-call]
            yield Image.fromarray(pixels).convert("RGB")

    own_canvas = figure.canvas
    pyplot.setp(moving, animated=True)
    try:
        rest = pictures(FigureCanvasAgg(figure))
        first = next(rest).quantize(128)
        # One palette for all keeps the file small and the colours steady.
        later = (picture.quantize(palette=first, dither=Image.Dither.NONE) for picture in rest)
        with replacing(path) as draft:
            first.save(draft, save_all=True, append_images=later, duration=1000 / fps, loop=0)
    finally:
        pyplot.setp(moving, animated=False)
        figure.set_canvas(own_canvas)
    return figure
