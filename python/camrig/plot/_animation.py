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
from numpy.typing import NDArray
from PIL import Image

from camrig._files import AnyPath, check_writable, replacing
from camrig._run import require_within
from camrig._trace import Trace
from camrig.plot._above import Ground, draw_map, moments, outlines
from camrig.plot._screen import draw_screen
from camrig.plot._style import TARGET, axes, figure_of, labelled, legend
from camrig.plot._thinning import thinned

#: A longer run is played faster.
_MAX_PICTURES = 600
#: In all the pictures. Pillow holds a byte for each until it has them all.
_MAX_PIXELS = 1_000_000_000


class _Camera:
    """One camera's view and trail on the map."""

    def __init__(self, ax: Axes, trace: Trace, color: str, frames: NDArray[np.intp]) -> None:
        ground, self.frames = Ground(trace), frames
        # Each picture's own frame is among them, so that the trail reaches the eye.
        self.trail_frames = np.union1d(thinned(np.arange(len(trace))), frames)
        self.eye = ground.flat(trace.position[self.trail_frames])
        self.views = outlines(trace, frames, ground)
        (self.trail,) = ax.plot([], [], color=color, linewidth=1.6)
        self.view = Polygon(self.views[0], facecolor=(color, 0.2), edgecolor=color)
        ax.add_patch(self.view)

    def show(self, picture: int) -> None:
        self.view.set_xy(self.views[picture])
        self.trail.set_data(*self.eye[self.trail_frames <= self.frames[picture]].T)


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
    figure, each = figure_of(ax), labelled(trace)
    # A GIF counts in hundredths of a second.
    milliseconds = 10 * round(100 / fps)
    count = min(int(trace.run.duration * 1000 / milliseconds) + 1, _MAX_PICTURES)
    require_within(figure.bbox.width * figure.bbox.height * count, _MAX_PIXELS, str(path), "pixels")
    frames = moments(trace, count)
    cameras = [_Camera(ax, player, color, frames) for _, player, color in each]
    (on_map,) = ax.plot([], [], "o", color=TARGET, zorder=5)
    clock = ax.text(0.02, 0.02, "", transform=ax.transAxes)
    extent = [points for it in cameras for points in (it.eye, it.views)]
    trails = [(camera.trail, label) for camera, (label, _, _) in zip(cameras, each, strict=True)]
    legend(ax, [*trails, *draw_map(ax, trace, extent)])
    moving: list[Artist] = [part for it in cameras for part in (it.view, it.trail)]
    moving += [it for it in (on_map, on_screen, clock) if it]
    targets = trace.run.present_targets

    def pictures(canvas: FigureCanvasAgg) -> Iterator[Image.Image]:
        canvas.draw()  # type: ignore[no-untyped-call]
        # The axes are drawn once, since that is most of the cost of a picture.
        still = canvas.copy_from_bbox(figure.bbox)  # type: ignore[no-untyped-call]
        for picture, frame in enumerate(frames):
            for camera in cameras:
                camera.show(picture)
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
            first.save(draft, save_all=True, append_images=later, duration=milliseconds, loop=0)
    finally:
        pyplot.setp(moving, animated=False)
        figure.set_canvas(own_canvas)
    return figure
