"""The array calls and the workbench, in the lines of frame.py.

Times are nanoseconds for each frame, point, sphere or triangle, or else for the whole call.
"""

import json
import math
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter_ns, sleep
from typing import Any, TypeAlias

import matplotlib
import numpy as np
from frame import VIEWPORT, Input, make_inputs
from pyglm import glm

import camrig

ROUNDS = 15
FRAMES = 100_000
POINTS = 1_000_000
#: A slow row stops after this long, once it has its least rounds.
PATIENCE_NS = 500_000_000
LEAST_ROUNDS = 3

#: By name: how many items a call handles, and our call with any peer's.
Rows: TypeAlias = dict[str, tuple[int, list[Callable[[], object]]]]


def nanoseconds(work: Callable[[], object], count: int) -> float:
    start = perf_counter_ns()
    work()
    return (perf_counter_ns() - start) / count


def settled_nanoseconds(work: Callable[[], object], count: int) -> float:
    """For sides that use threads: BLAS's go on spinning, which would slow whatever runs next."""
    sleep(0.15)
    work()
    return min(nanoseconds(work, count) for _ in range(3))


def peer_simulate(inputs: list[Input]) -> tuple[Any, ...]:
    """frame.py's loop on PyGLM, keeping what a trace keeps. Like a trace, it makes no matrices."""
    vec3, quat, mix, exp = glm.vec3, glm.quat, glm.mix, math.exp
    height, shoulder, arm = vec3(0, 1.6, 0), vec3(0.5, 0, 0), vec3(0, 0, 4.8)
    per_pixel, lowest, highest = math.radians(0.5), math.radians(-90), math.radians(45)
    smoothed, yaw, pitch = vec3(inputs[0][2]), 0.0, 0.0
    positions, rotations, focuses = [], [], []
    for dx, dy, target, dt in inputs:
        yaw -= dx * per_pixel
        pitch -= dy * per_pixel
        pitch = lowest if pitch < lowest else highest if pitch > highest else pitch
        smoothed = mix(vec3(target), smoothed, exp(-6 * dt))
        rotation = quat(vec3(pitch, yaw, 0.0))
        focus = smoothed + height + rotation * shoulder
        positions.append(focus + rotation * arm)
        rotations.append(rotation)
        focuses.append(focus)
    return tuple(np.asarray(glm.array(values)) for values in (positions, rotations, focuses))


def peer_project(view: camrig.View) -> Callable[[Any], Any]:
    """One product with the viewport folded in, along the long axis, and then work in place."""
    width, height = VIEWPORT
    to_pixels = [(width / 2, 0, 0, width / 2), (0, -height / 2, 0, height / 2), (0, 0, 0, 1)]
    matrix = (np.array(to_pixels) @ view.view_projection).astype(np.float32)
    turn, shift = matrix[:, :3].copy(), matrix[:, 3:].copy()

    def project(points: Any) -> Any:
        clip = turn @ points.T
        clip += shift
        np.copyto(clip[2], np.nan, where=clip[2] <= 0)
        clip[:2] /= clip[2]
        return clip[:2].T

    return project


def array_rows() -> Rows:
    inputs = (make_inputs() * math.ceil(FRAMES / 1024))[:FRAMES]
    dx, dy, targets, dt = map(np.array, zip(*inputs, strict=True))
    times, look = np.cumsum(dt), np.stack([dx, dy], axis=1)
    rig, run = camrig.Follow(), camrig.Run(times, targets, dt=dt, look_dx=dx, look_dy=dy)
    # The peer's smoothing takes the target as still within a frame, which is 6 cm nearer.
    np.testing.assert_allclose(rig.simulate(run).position, peer_simulate(inputs)[0], atol=0.1)

    view = camrig.Camera.look_at((0, 5, 60), (0, 0, 0)).view(*VIEWPORT)
    points = np.random.default_rng(1).uniform(-50, 50, (POINTS, 3)).astype(np.float32)
    project, doubles = peer_project(view), points.astype(np.float64)
    np.testing.assert_allclose(view.project(points), project(points), rtol=1e-4, atol=0.01)
    spheres, frustum = np.c_[points, np.ones(POINTS, np.float32)], view.frustum
    pixels = np.ascontiguousarray(points.T[:2])

    return {
        "simulate": (FRAMES, [lambda: rig.simulate(run), lambda: peer_simulate(inputs)]),
        "simulate-arrays": (FRAMES, [lambda: rig.simulate(times, targets, look=look)]),
        "project": (POINTS, [lambda: view.project(points), lambda: project(points)]),
        "project-float64": (POINTS, [lambda: view.project(doubles)]),
        "sees-spheres": (POINTS, [lambda: frustum.sees_spheres(spheres)]),
        "sees-point": (POINTS, [lambda: frustum.sees_point(points)]),
        "ray": (POINTS, [lambda: view.ray(*pixels)]),
    }


def run_rows(frames: int, folder: Path) -> Rows:
    """All that is done to a run, which stops for two seconds in every five."""
    times = np.arange(frames) / 60
    turn = 0.7 * (3 * (times // 5) + (times % 5).clip(0, 3))
    feet = 6 * np.stack([np.cos(turn), 0 * turn, np.sin(turn)], axis=1)
    run = camrig.Run(times, feet, look_dx=np.sin(times), look_dy=0)
    rig, walls = camrig.Follow(), camrig.Obstacles([camrig.Box((0, 2, 9), (4, 2, 0.3))])
    trace, doorway = rig.simulate(run), camrig.Aim().simulate(run, eye=(0, 3, 12))
    switches = {seconds: index % 2 for index, seconds in enumerate(times[::240])}
    recorded, saved = folder / f"run-{frames}.csv", folder / "trace.csv"
    run.save(recorded)

    def direct() -> camrig.Trace:
        blend = camrig.Director().simulate([trace, doorway], activate=switches)
        shaken = camrig.Shake().simulate(blend, add_trauma=switches)
        return camrig.Confiner().simulate(shaken, obstacles=walls)

    def draw() -> None:
        sheet = camrig.plot.overview(rig.simulate(run, obstacles=walls))
        camrig.plot.save(sheet, folder / "sheet.png")

    def tune() -> camrig.Tuning:
        return camrig.tune(
            rig,
            run,
            ["half_life"],
            minimize="peak_jerk",
            limits={"lag": 0.3},
            generations=3,
            progress=False,
        )

    work: dict[str, Callable[[], object]] = {
        "stages": direct,
        "load-run": lambda: camrig.load_run(recorded),
        "save-trace": lambda: trace.save(saved),
        "measure": lambda: dict(rig.simulate(run, obstacles=walls).measure()),
        "overview": draw,
        "tune": tune,
    }
    return {f"{name}-{frames}": (frames, [call]) for name, call in work.items()}


def level_rows(triangles: int, folder: Path) -> Rows:
    """Small triangles strewn over a field."""
    random = np.random.default_rng(1)
    centres = random.uniform(0, 1, (triangles, 1, 3)) * (500, 10, 500)
    corners = (centres + random.uniform(-1, 1, (triangles, 3, 3))).astype("<f4").reshape(-1, 3)
    path = folder / f"level-{triangles}.gltf"
    corners.tofile(path.with_suffix(".bin"))
    box = {"min": corners.min(axis=0).tolist(), "max": corners.max(axis=0).tolist()}
    points = {"bufferView": 0, "componentType": 5126, "count": len(corners), "type": "VEC3"}
    document = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{**points, **box}],
        "bufferViews": [{"buffer": 0, "byteLength": corners.nbytes}],
        "buffers": [{"uri": path.with_suffix(".bin").name, "byteLength": corners.nbytes}],
    }
    path.write_text(json.dumps(document))
    return {f"level-{triangles}": (triangles, [lambda: camrig.Level(path)])}


def preset_rows(folder: Path) -> Rows:
    settings, path = camrig.Follow(arm_length=3).settings, folder / "preset.toml"
    return {
        "save-preset": (1, [lambda: camrig.save_preset(settings, path)]),
        "load-preset": (1, [lambda: camrig.load_preset(path)]),
    }


def report(rows: Rows) -> None:
    for name, (count, sides) in rows.items():
        deadline = perf_counter_ns() + PATIENCE_NS
        for done in range(ROUNDS):
            has_peer = len(sides) > 1
            if not has_peer and done >= LEAST_ROUNDS and perf_counter_ns() > deadline:
                break
            time = settled_nanoseconds if name == "project" else nanoseconds
            print(f"python-{name}", *(time(side, count) for side in sides))


def main() -> None:
    matplotlib.use("agg")
    report(array_rows())
    with TemporaryDirectory() as name:
        folder = Path(name)
        report(preset_rows(folder))
        for size in (10_000, 100_000):
            report(run_rows(size, folder) | level_rows(size, folder))


if __name__ == "__main__":
    main()
