"""What the plots share: colours, labels and saving."""

from collections.abc import Mapping
from math import inf
from pathlib import Path
from typing import Any, TypeAlias, cast

from matplotlib import pyplot
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from camrig._files import AnyPath, replacing
from camrig._run import require_within
from camrig._trace import Trace

Traces: TypeAlias = Trace | Mapping[str, Trace]

TARGET, WALL, LOW_WALL, ALARM = "#333333", "#8d939b", "#d9dce0", "#d62728"
# Told apart with any colour vision.
_COLORS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#7f5a00")
_MAX_TRACES = 32
#: Such as 8000 by 8000, which takes 256 MB to draw.
_MAX_PIXELS = 64_000_000
#: Text with these options is never read as maths or TeX.
LITERAL: dict[str, Any] = {"parse_math": False, "usetex": False}


def labelled(traces: Traces, by_player: bool = True) -> list[tuple[str, Trace, str]]:
    """Each trace with its label and colour. A split screen gives one for each player."""
    given = {"camera": traces} if isinstance(traces, Trace) else traces
    if not (
        isinstance(given, Mapping) and given and all(isinstance(it, Trace) for it in given.values())
    ):
        raise ValueError("traces must be a Trace, or a mapping from labels to traces")
    require_within(len(given), _MAX_TRACES, "a plot", "traces")
    if len({trace.is_3d for trace in given.values()}) > 1:
        raise ValueError("2D and 3D traces cannot share a plot")
    if by_player:
        given = {
            f"{label} {number}" if len(trace.players) > 1 else label: player
            for label, trace in given.items()
            for number, player in enumerate(trace.players, 1)
        }
    pairs = enumerate(given.items())
    return [(str(label), trace, _COLORS[index % len(_COLORS)]) for index, (label, trace) in pairs]


def leading(traces: Traces) -> Trace:
    """The one whose targets, obstacles and zones are drawn."""
    return labelled(traces, by_player=False)[0][1]


def axes(ax: Axes | None, size: tuple[float, float]) -> Axes:
    ax = ax or pyplot.subplots(figsize=size, layout="constrained")[1]
    ax.grid(color="#000000", alpha=0.07)
    return ax


def figure_of(ax: Axes) -> Figure:
    return cast(Figure, ax.get_figure(root=True))


def legend(ax: Axes, entries: list[tuple[Artist, str]]) -> None:
    """A legend above the plot, where it hides nothing."""
    box = ax.legend(
        *zip(*entries, strict=True),
        loc="lower left",
        bbox_to_anchor=(0, 1),
        ncols=4,
        frameon=False,
        fontsize="small",
        borderaxespad=0.1,
        columnspacing=1.2,
        handlelength=1.4,
    )
    for text in box.get_texts():
        text.set(**LITERAL)


def save(figure: Figure, path: AnyPath, dpi: float = 110) -> None:
    """Writes a figure as `.png`, `.svg`, `.pdf` or `.jpg`, whole or not at all, and closes it."""
    try:
        if Path(path).suffix.lower() not in (".png", ".svg", ".pdf", ".jpg", ".jpeg"):
            raise ValueError(f"{path}: a picture's name must end in .png, .svg, .pdf or .jpg")
        if not 1 <= dpi < inf:
            raise ValueError(f"dpi must be finite and at least 1, not {dpi}")
        require_within(figure.get_size_inches().prod() * dpi**2, _MAX_PIXELS, str(path), "pixels")
        with replacing(path) as draft:
            figure.savefig(draft, dpi=dpi)
    finally:
        pyplot.close(figure)
