"""The array calls, in the lines of frame.py: nanoseconds for each frame, point or sphere."""

import math
from collections.abc import Callable
from time import perf_counter_ns
from typing import Any

import numpy as np
from frame import VIEWPORT, Input, make_inputs
from pyglm import glm

import camrig

ROUNDS = 15
FRAMES = 100_000
POINTS = 1_000_000


def nanoseconds(work: Callable[[], object], count: int) -> float:
    start = perf_counter_ns()
    work()
    return (perf_counter_ns() - start) / count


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


def main() -> None:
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

    rows: dict[str, tuple[int, list[Callable[[], object]]]] = {
        "simulate": (FRAMES, [lambda: rig.simulate(run), lambda: peer_simulate(inputs)]),
        "simulate-arrays": (FRAMES, [lambda: rig.simulate(times, targets, look=look)]),
        "project": (POINTS, [lambda: view.project(points), lambda: project(points)]),
        "project-float64": (POINTS, [lambda: view.project(doubles)]),
        "sees-spheres": (POINTS, [lambda: frustum.sees_spheres(spheres)]),
        "sees-point": (POINTS, [lambda: frustum.sees_point(points)]),
        "ray": (POINTS, [lambda: view.ray(*pixels)]),
    }
    for name, (count, sides) in rows.items():
        for _ in range(ROUNDS):
            print(f"python-{name}", *(nanoseconds(side, count) for side in sides))


if __name__ == "__main__":
    main()
