"""The frames of a display, between the ticks of a trace."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from camrig import _arguments, _columns
from camrig._run import Run, frame_count
from camrig._take import Take


def displayed(take: Take, inputs: Mapping[str, Any]) -> Take:
    """An interpolator's take for a display of `fps`. Its targets are a tick late, as it is."""
    for keyword in inputs.keys() - {"fps"}:
        raise _arguments.unknown_input(take.rig, keyword, ["fps"])
    if "fps" not in inputs:
        raise ValueError("Interpolator needs fps=, the display's frames a second")
    ticks, fps = take.run, inputs["fps"]
    times = ticks.times[0] + np.arange(frame_count(ticks.duration, fps)) / fps
    tick = ticks.times.searchsorted(times, side="right") - 1
    tick_lengths = np.diff(ticks.times, append=np.inf)
    fraction = ((times - ticks.times[tick]) / tick_lengths[tick]).clip(0, 1)

    older = ticks.targets[np.where(take.cuts[tick], tick, (tick - 1).clip(0))]
    targets = older + (ticks.targets[tick] - older) * fraction[:, None, None]
    cuts = np.diff(np.cumsum(take.cuts)[tick], prepend=0) > 0
    columns = {key: it[tick] for key, it in ticks.inputs.items() if _columns.split_target(key)}
    if ticks.cuts.any():
        columns["cut"] = np.diff(np.cumsum(ticks.cuts)[tick], prepend=0).clip(0, 1)
    run = Run(times, targets if targets.size else None, name=ticks.name, **columns)
    viewport = take.viewport if len(take.viewport) == 1 else take.viewport[tick]
    # The loop reads `cut` by the tick.
    arrays = {"tick": tick, "fraction": fraction, "cut": take.cuts}
    return replace(
        take,
        run=run,
        viewport=viewport,
        cuts=cuts,
        arrays={"dt": run.dt, "viewport": viewport, **arrays},
        readings={name: values[tick] for name, values in take.readings.items()},
    )
