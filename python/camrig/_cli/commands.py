"""The five commands. Each returns its exit status."""

import sys
from argparse import Namespace
from pathlib import Path

import numpy as np

import camrig
from camrig import _goals
from camrig._cli import loading
from camrig._display import measure_rows, text_table
from camrig._files import replacing

_EXAMPLE_PLOT = "camrig-example.png"


def _example(options: Namespace) -> tuple[camrig.Run, camrig.Obstacles]:
    """A lap of a yard whose walls and pillars push the camera in."""
    times = camrig.motions.step(seconds=8, fps=options.fps, unevenness=options.unevenness).times
    turn = times.clip(0, 6.2)
    feet = 5 * np.stack([np.cos(turn), 0 * turn, -np.sin(turn)], axis=1)
    run = camrig.Run(times, feet, name="example", heading=np.degrees(turn))
    walls = [camrig.Box((0, 2, -7), (5, 2, 0.3)), camrig.Box((-7, 2, 2), (0.3, 2, 3))]
    pillars = [camrig.Capsule((x, 0, z), (x, 4, z), 0.5) for x, z in [(0, 0), (3, 5.9)]]
    return run, camrig.Obstacles([*walls, *pillars])


def _print_measures(traces: dict[str, camrig.Trace]) -> None:
    measures = {label: trace.measure() for label, trace in traces.items()}
    print(text_table(measure_rows(measures, next(iter(measures.values())))))


def simulate(options: Namespace) -> int:
    """Play a run through a preset and print its measures. With no arguments, plot an example."""
    is_example = not (options.preset or options.run or options.level)
    if is_example and not (options.gif or options.output):
        options.plot = options.plot or _EXAMPLE_PLOT
    outputs = [options.output, options.plot, options.gif]
    loading.check_outputs(outputs, [options.preset, options.run, options.level])
    rig = loading.rig(options.preset or "follow", options)
    scene = loading.scene(rig, options)
    if is_example:
        run, scene["obstacles"] = _example(options)
    else:
        run = loading.run(options.run, rig, options)
    trace = rig.simulate(run, **scene)
    _print_measures({Path(run.name).name: trace})
    print(f"{len(trace)} frames, hash {trace.hash:08x}")
    if options.plot:
        camrig.plot.save(camrig.plot.overview(trace), options.plot)
    if options.gif:
        camrig.plot.animate(trace, options.gif)
    if options.output:
        trace.save(options.output)
    for path in filter(None, outputs):
        print(f"Saved {path}")
    return 0


def compare(options: Namespace) -> int:
    """Play one run through several presets, and print their measures side by side."""
    loading.check_outputs([options.plot], [*options.preset, options.run, options.level])
    rigs = {preset: loading.rig(preset, options) for preset in options.preset}
    first = rigs[options.preset[0]]
    run, scene = loading.run(options.run, first, options), loading.scene(first, options)
    traces = {preset: rig.simulate(run, **scene) for preset, rig in rigs.items()}
    if len({trace.measure().unit("overshoot") for trace in traces.values()}) > 1:
        raise ValueError("the presets have different units of length, so one run cannot serve")
    _print_measures(traces)
    if options.plot:
        camrig.plot.save(camrig.plot.compare(traces), options.plot)
        print(f"Saved {options.plot}")
    return 0


def check(options: Namespace) -> int:
    """Exit with 1 if a preset breaks a limit on any run."""
    limits = _limits(options)
    rig = loading.rig(options.preset, options)
    scene = loading.scene(rig, options)
    runs = {source: loading.run(source, rig, options) for source in options.run}
    each_run = {source: rig.simulate(run, **scene).measure() for source, run in runs.items()}
    _goals.require_measurable(_goals.worst(list(each_run.values()), limits), limits)
    status = 0
    for source, measures in each_run.items():
        failures = _goals.broken(measures, limits, measures)
        figures = ", ".join(measures.describe(name) for name in limits)
        print("\n".join(f"FAIL {source}: {it}" for it in failures) or f"ok   {source}: {figures}")
        status |= bool(failures)
    return status


def _limits(options: Namespace) -> dict[str, float]:
    for name, most in options.limit:
        _goals.check_limits({name: most})
    return {name: min(it for key, it in options.limit if key == name) for name, _ in options.limit}


def tune(options: Namespace) -> int:
    """Search for the settings that best meet some goals. Exit with 1 if none do."""
    loading.check_outputs([options.output], [*options.run, options.level])
    if not (options.minimize or options.limit):
        raise ValueError("tuning needs a goal: give --minimize, --limit or both")
    rig = loading.rig(options.preset, options)
    tuning = camrig.tune(
        rig,
        [loading.run(source, rig, options) for source in options.run],
        dict(options.vary),
        minimize=options.minimize,
        limits=_limits(options),
        seed=options.seed,
        generations=options.generations,
        progress=sys.stderr.isatty(),
        **loading.scene(rig, options),
    )
    print(tuning)
    if options.output and tuning.met:
        tuning.save(options.output)
    if options.output:
        print(f"{'Saved' if tuning.met else 'Did not save'} {options.output}")
    return 0 if tuning.met else 1


def export(options: Namespace) -> int:
    """Write a preset as C or Rust source."""
    loading.check_outputs([options.output], [options.preset])
    language = options.language or ("rust" if (options.output or "").endswith(".rs") else "c")
    settings = loading.settings(options.preset, options)
    source = camrig.export(settings, language, scalar=options.scalar, name=options.name)
    if options.output:
        with replacing(options.output) as draft:
            draft.write_text(source, encoding="utf-8")
    else:
        print(source, end="")
    return 0
