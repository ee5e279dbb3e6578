"""Prints one line a round for each row: its name, our nanoseconds, and the peer's if it has one."""

import math
import random
from collections.abc import Callable
from time import perf_counter_ns
from typing import Any

import numpy as np
from pyglm import glm

import camrig

ROUNDS = 31
VIEWPORT = (1920, 1080)
ENEMY = (3.0, 1.0, 4.0)

Point = tuple[float, float, float]
Input = tuple[float, float, Point, float]
Frame = Callable[[float, float, Point, float], tuple[Any, Any]]


def make_inputs() -> list[Input]:
    jitter = random.Random(1).uniform
    angles = [frame * math.tau / 1024 for frame in range(1024)]
    targets = [(20 * math.sin(a), jitter(-0.02, 0.02), 20 * math.cos(a)) for a in angles]
    return [(jitter(-17, 23), jitter(-8, 8), target, jitter(0.0127, 0.0207)) for target in targets]


def peer() -> Frame:
    """The follow frame by hand on PyGLM, with the lens cached and every name bound once."""
    vec3, quat, mix, exp = glm.vec3, glm.quat, glm.mix, math.exp
    translate, to_matrix, affine_inverse = glm.translate, glm.mat4_cast, glm.affineInverse
    projection = glm.perspectiveRH_ZO(math.radians(60), 16 / 9, 0.1, 1000)
    inverse_projection = glm.inverse(projection)
    height, arm, smoothed = vec3(0, 1.6, 0), vec3(0.5, 0, 4.8), vec3(0)
    per_pixel, lowest, highest = math.radians(0.5), math.radians(-90), math.radians(45)
    yaw = pitch = 0.0

    def frame(dx: float, dy: float, target: Point, dt: float) -> tuple[Any, Any]:
        nonlocal yaw, pitch, smoothed
        yaw -= dx * per_pixel
        pitch -= dy * per_pixel
        pitch = lowest if pitch < lowest else highest if pitch > highest else pitch
        smoothed = mix(vec3(target), smoothed, exp(-6 * dt))
        rotation = quat(vec3(pitch, yaw, 0.0))
        world = translate(smoothed + height + rotation * arm) * to_matrix(rotation)
        return projection * affine_inverse(world), world * inverse_projection

    return frame


def follow_view() -> Frame:
    rig = camrig.Follow()
    view = camrig.Camera.flat().view(*VIEWPORT)

    def frame(dx: float, dy: float, target: Point, dt: float) -> tuple[Any, Any]:
        rig.look(dx, dy)
        return rig.update_view(view, target, dt)

    return frame


def follow() -> Frame:
    rig = camrig.Follow()
    view = camrig.Camera.flat().view(*VIEWPORT)

    def frame(dx: float, dy: float, target: Point, dt: float) -> tuple[Any, Any]:
        rig.look(dx, dy)
        view.set_camera(rig.update(target, dt))
        return view.view_projection, view.inverse_view_projection

    return frame


def with_view(step: Callable[[float, float, Point, float], camrig.Camera | None]) -> Frame:
    view = camrig.Camera.flat().view(*VIEWPORT)

    def frame(dx: float, dy: float, target: Point, dt: float) -> tuple[Any, Any]:
        if camera := step(dx, dy, target, dt):
            view.set_camera(camera)
        return view.view_projection, view.inverse_view_projection

    return frame


def with_canvas(step: Callable[[Point, float], camrig.Camera2d]) -> Frame:
    def frame(dx: float, dy: float, target: Point, dt: float) -> tuple[Any, Any]:
        canvas = step(target, dt).canvas(1920, 1080)
        return canvas.transform, canvas.inverse_transform

    return frame


def directed() -> Frame:
    """Two live rigs, a blend, shake, and collision with the ground and seven pillars."""
    follow, orbit = camrig.Follow(), camrig.Orbit()
    director, shake, confiner = camrig.Director(), camrig.Shake(), camrig.Confiner()
    turns = [math.radians(50 * index) for index in range(1, 8)]
    pillars = [
        camrig.Box(
            (23 * math.sin(turn), 2, 23 * math.cos(turn)),
            (2, 3, 1),
            (0, math.sin(turn / 2), 0, math.cos(turn / 2)),
        )
        for turn in turns
    ]
    level = camrig.Obstacles([camrig.Plane((0, 1, 0)), *pillars])

    def step(dx: float, dy: float, target: Point, dt: float) -> camrig.Camera:
        if director.is_settled():
            director.activate(int(director.live == 0))
            shake.add_trauma(1)
        follow.look(dx, dy)
        orbit.set_target((target[0], target[1] + 1.6, target[2]))
        blended = director.update([follow.update(target, dt), orbit.update(dt)], dt)
        return confiner.update(shake.update(blended, dt), dt, level)

    return with_view(step)


def orbit() -> Frame:
    rig = camrig.Orbit(half_life=0.05)

    def step(dx: float, dy: float, target: Point, dt: float) -> camrig.Camera:
        rig.orbit(dx, dy)
        return rig.update(dt)

    return with_view(step)


def tactics() -> Frame:
    rig = camrig.Tactics()

    def step(dx: float, dy: float, target: Point, dt: float) -> camrig.Camera:
        if not rig.is_gliding():
            rig.glide_to(target)
        rig.orbit(dx, dy)
        return rig.update(dt)

    return with_view(step)


def scene() -> Frame:
    nodes = camrig.Scene()
    parent = nodes.add()
    nodes.set_camera(nodes.add(parent))

    def step(dx: float, dy: float, target: Point, dt: float) -> camrig.Camera | None:
        nodes.set_transform(parent, position=target)
        return nodes.active_camera

    return with_view(step)


def first_person() -> Frame:
    rig = camrig.FirstPerson()

    def step(dx: float, dy: float, target: Point, dt: float) -> camrig.Camera:
        rig.look(dx, dy)
        return rig.update(target, dt)

    return with_view(step)


def lock_on() -> Frame:
    rig = camrig.LockOn()
    return with_view(lambda dx, dy, target, dt: rig.update(target, ENEMY, VIEWPORT, dt))


def group() -> Frame:
    rig = camrig.Group()
    return with_view(lambda dx, dy, target, dt: rig.update((target, ENEMY), VIEWPORT, dt))


def aim() -> Frame:
    rig = camrig.Aim()
    return with_view(lambda dx, dy, target, dt: rig.update(ENEMY, target, VIEWPORT, dt))


def rail() -> Frame:
    rig = camrig.Rail()
    rig.set_points([(25, 3, 0, 5), (0, 4, 25, 5), (-25, 3, 0, 5), (0, 4, -25, 5)], closed=True)
    return with_view(lambda dx, dy, target, dt: rig.update(target, dt))


def camera_rect() -> Frame:
    rig = camrig.CameraRect(half_life=0.1)
    return with_canvas(lambda target, dt: rig.update(target[::2], VIEWPORT, dt))


def follow2d() -> Frame:
    rig = camrig.Follow2d()
    return with_canvas(lambda at, dt: rig.update((at[0] * 100, at[2] * 100), VIEWPORT, dt))


def split_screen() -> Frame:
    rig = camrig.SplitScreen()
    return with_canvas(lambda at, dt: rig.update((0, 0), (at[0] * 100, at[2]), VIEWPORT, dt)[1])


def browsed_map() -> Frame:
    rig = camrig.Map()

    def step(target: Point, dt: float) -> camrig.Camera2d:
        rig.drag(target[0], target[2])
        rig.zoom_at((400, 300), 1 + target[1], VIEWPORT)
        return rig.update(VIEWPORT, dt)

    return with_canvas(step)


def multi_target(count: int) -> Frame:
    """A few targets come as a list of tuples, and many as an array."""
    rig = camrig.MultiTarget()
    array = np.random.default_rng(2).uniform(0, 900, (count, 2)).astype(np.float32)
    points: Any = array if count > 10 else [tuple(row) for row in array.tolist()]

    def step(target: Point, dt: float) -> camrig.Camera2d:
        points[0] = (target[0] * 100, target[2] * 100)
        return rig.update(points, VIEWPORT, dt)

    return with_canvas(step)


def nanoseconds(frame: Frame, inputs: list[Input]) -> float:
    start = perf_counter_ns()
    for dx, dy, target, dt in inputs:
        frame(dx, dy, target, dt)
    return (perf_counter_ns() - start) / len(inputs)


def check_same_picture(inputs: list[Input]) -> None:
    results = []
    for frame in (follow_view(), peer()):
        nanoseconds(frame, inputs + [(0, 0, (1, 2, 3), 100)])
        results.append([np.array(matrix) for matrix in frame(0, 0, (1, 2, 3), 100)])
    np.testing.assert_allclose(results[0], results[1], atol=0.05)


def main() -> None:
    inputs = make_inputs()
    check_same_picture(inputs)
    rigs = [follow, orbit, tactics, camera_rect, scene, first_person, lock_on, group, aim, rail]
    rigs += [directed, follow2d, split_screen]
    for _ in range(ROUNDS):
        print(
            "python-frame", nanoseconds(follow_view(), inputs * 8), nanoseconds(peer(), inputs * 8)
        )
        for make in rigs:
            print("python-" + make.__name__.replace("_", "-"), nanoseconds(make(), inputs * 4))
        print("python-map", nanoseconds(browsed_map(), inputs * 4))
        for count in (2, 100, 10_000):
            frames = inputs[: 500_000 // count]
            print(f"python-multi-target-{count}", nanoseconds(multi_target(count), frames))


if __name__ == "__main__":
    main()
