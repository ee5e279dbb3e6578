"""Quantities over time."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import pyplot
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from camrig._columns import AXES, suggestion
from camrig._measures import length_unit
from camrig._run import Floats, Run
from camrig._signals import lengths
from camrig._trace import Trace
from camrig.plot._style import Traces, axes, figure_of, labelled, legend
from camrig.plot._thinning import envelope

_DERIVATIVES = {"speed": (1, "/s"), "acceleration": (2, "/s²"), "jerk": (3, "/s³")}


def _curve(trace: Trace, quantity: str, readings: set[str]) -> tuple[Floats, Any, str]:
    """The times, the values and their unit."""
    unit, times = length_unit(trace), trace.times
    if quantity in _DERIVATIVES:
        order, per_time = _DERIVATIVES[quantity]
        return *trace.measure().derivative(order), unit + per_time
    if quantity == "trailing":
        return times, lengths(trace.measure().error), unit
    own: dict[str, tuple[Any, str]]
    if trace.is_3d:
        own = {"distance": (lengths(trace.focus.astype(np.float64) - trace.position), unit)}
        own["fov"] = (trace.fov_degrees, "deg")
    else:
        own = {"zoom": (trace.units_per_pixel, "units/px")}
    own.update({axis: (values, unit) for axis, values in zip(AXES, trace.position.T, strict=False)})
    for name in sorted(readings):
        own.setdefault(name, (trace.readings.get(name, np.broadcast_to(np.nan, len(trace))), ""))
    if quantity not in own:
        hint = suggestion(quantity, ["trailing", *_DERIVATIVES, *own])
        raise ValueError(f"there is no curve {quantity!r}. {hint}")
    return times, *own[quantity]


def curves(
    traces: Traces,
    quantities: str | Sequence[str] | None = None,
    *,
    ax: Axes | Sequence[Axes] | None = None,
) -> Figure:
    """Quantities over time, one to each of `ax`.

    They are `trailing` (how far the aim is from its resting place), `speed`, `acceleration`,
    `jerk`, the eye's `x`, `y` and `z`, `distance` to the focus, `fov`, in 2D `zoom`, and any
    of a trace's `readings` that is one number, such as `blend_weight`.
    """
    each = labelled(traces)
    given = None if ax is None else list(np.ravel(np.asarray(ax, object)))
    usual = ["trailing", "speed", "jerk", "distance" if each[0][1].is_3d else "zoom"]
    names = (
        [quantities] if isinstance(quantities, str) else quantities or usual[: len(given or usual)]
    )
    if given is not None and len(given) != len(names):
        raise ValueError(f"ax must be {len(names)} axes, one for each quantity, not {len(given)}")
    # A reading that only some traces have is a gap in the others.
    readings = {name for _, trace, _ in each for name, it in trace.readings.items() if it.ndim == 1}
    data = [[_curve(trace, name, readings) for _, trace, _ in each] for name in names]
    if given is None:
        size = (7, 1 + 1.5 * len(names))
        _, grid = pyplot.subplots(
            len(names), sharex=True, squeeze=False, figsize=size, layout="constrained"
        )
        given = list(grid[:, 0])
    for panel, name, lines in zip(given, names, data, strict=True):
        axes(panel, (0, 0)).set_ylabel(f"{name} ({lines[0][2]})" if lines[0][2] else name)
        entries: list[tuple[Artist, str]] = []
        for (label, _, color), (times, values, _) in zip(each, lines, strict=True):
            entries.append(
                (panel.plot(*envelope(times, values), color=color, linewidth=1.3)[0], label)
            )
        if name not in AXES and not any((values < 0).any() for _, values, _ in lines):
            # From zero, so that rounding in a steady value is not blown up.
            panel.set_ylim(0, 1.08 * panel.get_ylim()[1])
        if panel is given[0] and (len(each) > 1 or not isinstance(traces, Trace)):
            legend(panel, entries)
    given[-1].set_xlabel("time (s)")
    return figure_of(given[0])


def scalars(rig: Any, run: Run, *, ax: Axes | None = None, **scene: Any) -> Figure:
    """How far fixed point strays from f32, in the world and on screen.

    Both start anew from the rig's settings. `scene` is further keywords for `simulate`.
    """
    if getattr(rig, "_is_stage", True):
        raise ValueError(f"scalars plays a rig such as Follow(), not a {type(rig).__name__}")
    twins = (type(rig)(rig.settings, scalar=scalar) for scalar in ("f32", "fixed"))
    single, fixed = (twin.simulate(run, **scene) for twin in twins)
    gaps = {"eye": (lengths(fixed.position - single.position), length_unit(single))}
    if single.run.targets.size:
        on_screen = np.fmax.reduce(lengths(fixed.pixels - single.pixels), axis=1)
        gaps["target on screen"] = (np.where(single.off_screen, np.nan, on_screen), "px")
    ax = axes(ax, (7, 3.2))
    ax.set_xlabel("time (s)")
    entries: list[tuple[Artist, str]] = []
    for (name, (gap, unit)), color in zip(gaps.items(), ("#0072b2", "#e69f00"), strict=False):
        panel: Any = ax.twinx() if entries else ax
        entries.append(
            (panel.plot(*envelope(single.times, gap), color=color, linewidth=1)[0], name)
        )
        panel.set_ylabel(f"fixed point from f32 ({unit})", color=color)
        panel.set_ylim(bottom=0)
    legend(ax, entries)
    return figure_of(ax)
