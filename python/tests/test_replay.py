"""The script of tests/src/replay.rs, through Python."""

from pathlib import Path

import numpy as np

import camrig

HASHES = Path(__file__).parents[2] / "tests/replay-hashes.txt"
VIEWPORT = (1280, 720)


class Script:
    def __init__(self, scalar):
        self.scalar, self.seed, self.hash = scalar, 1, 2166136261

    def below(self, count):
        self.seed = (self.seed * 1664525 + 1013904223) % 2**32
        return (self.seed >> 16) % count

    def numbers(self, *reaches):
        return [(self.below(128 * reach + 1) - 64 * reach) / 64 for reach in reaches]

    def step(self):
        return self.below(128) / 4096

    def ground(self, reach):
        x, z = self.numbers(reach, reach)
        return (x, 0, z)

    def mix_words(self, array):
        for word in array.view(np.uint32).tolist():
            mixed = (self.hash ^ word) * 16777619 % 2**32
            self.hash = (mixed << 13 | mixed >> 19) % 2**32

    def mix(self, numbers):
        if self.scalar == "fixed":
            self.mix_words((np.array(numbers) * 65536).astype(np.int32))
        else:
            self.mix_words(np.array(numbers, np.float32))

    def mix_camera(self, camera):
        view = camera.view(*VIEWPORT)
        self.mix(camera.position + camera.rotation)
        self.mix_words(view.view_projection.ravel("F"))
        self.mix(view.ray(100, 600).direction)
        pixel = view.project((0, 0, 0))
        if not np.isnan(pixel[0]):
            self.mix(pixel)

    def mix_camera2d(self, camera):
        pixel = camera.canvas(*VIEWPORT).to_screen((0, 0))
        self.mix((*camera.center, camera.units_per_pixel, *pixel))


def basics(script, walls, scalar):
    follow = camrig.Follow(scalar=scalar)
    orbit = camrig.Orbit(half_life=0.125, scalar=scalar)
    tactics = camrig.Tactics(scalar=scalar)
    rules = [rule(scalar=scalar) for rule in (camrig.PitchRule, camrig.YawRule, camrig.GlideRule)]
    group = camrig.MultiTarget(scalar=scalar)
    players = camrig.TargetSet(1, scalar=scalar)
    players.add(0, (0, 0))
    rect = camrig.CameraRect(half_life=0.125, rotation_degrees=20, scalar=scalar)
    scene = camrig.Scene(scalar=scalar)
    parent = scene.add()
    child = scene.add(parent, position=(0, 2, 6))
    scene.set_camera(child)
    quick, view = camrig.Follow(scalar=scalar), camrig.Camera.flat(scalar=scalar).view(*VIEWPORT)

    for step in range(10_000):
        dt = script.step()
        if step % 50 == 0:
            target = script.ground(4)
            follow.turn_to(*script.numbers(200, 60))
            phase = ["no_unit", "menu", "picking", "acting"][script.below(4)]
            turn = camrig.Turn(number=step // 200, phase=phase, focus=script.ground(20))
            if players.contains(1):
                players.remove(1)
            else:
                players.add(1, script.numbers(500, 500))
        elif step % 50 > 25:
            follow.look(*script.numbers(20, 10))
            follow.stick(*script.numbers(1, 1), dt)
            tactics.orbit(*script.numbers(5, 5))
            tactics.pan(*script.numbers(1, 1))
            orbit.orbit(*script.numbers(30, 10))
            orbit.zoom(1 + script.numbers(1)[0] / 8)
            orbit.pan(*script.numbers(1, 1))
        script.mix_camera(follow.update(target, dt, obstacles=walls))
        quick.look(target[0], target[2])
        script.mix_words(quick.update_view(view, target, dt).view_projection.ravel("F"))
        script.mix_camera(orbit.update(dt))

        for rule in rules:
            rule.apply(turn, tactics)
        script.mix_camera(tactics.update(dt))

        runner = script.numbers(500, 500)
        players.move_to(0, np.multiply(runner, 4))
        players.advance(dt)
        script.mix_camera2d(group.update(players, VIEWPORT, dt))
        script.mix_camera2d(rect.update(runner, VIEWPORT, dt))

        scene.set_transform(parent, position=target, rotation=(0, *script.numbers(2), 0, 1))
        script.mix_camera(scene.camera(child))


def action(script, walls, scalar):
    chase = camrig.Follow(
        smoothing="spring", half_life_scale=(1, 2, 1), look_ahead_seconds=0.5, scalar=scalar
    )
    head = camrig.FirstPerson(bob=1 / 32, scalar=scalar)
    lock_on, group, aim = (rig(scalar=scalar) for rig in (camrig.LockOn, camrig.Group, camrig.Aim))
    stages = (
        camrig.Director,
        camrig.Shake,
        camrig.Confiner,
        camrig.LensMotion,
        camrig.Interpolator,
    )
    director, shake, confiner, lens_motion, ticks = (stage(scalar=scalar) for stage in stages)
    for step in range(2500):
        dt = script.step()
        if step % 50 == 0:
            player, enemy = script.ground(3), script.ground(9)
            director.activate(script.below(5))
            shake.add_trauma(0.5)
            shake.add_impulse(kick=script.ground(1))
            lens_motion.set_zoom(2 + script.numbers(1)[0])
            head.recoil(*script.numbers(5, 5))
        chase.chase_velocity(enemy, dt)
        cameras = [
            chase.update(player, dt, walls),
            head.update(player, dt),
            lock_on.update(player, enemy, VIEWPORT, dt, walls),
            group.update([(*player, 1), (*enemy, 1)], VIEWPORT, dt),
            aim.update((0, 6, 9), enemy, VIEWPORT, dt),
        ]
        for camera in cameras:
            script.mix_camera(camera)
        zoomed = lens_motion.update(director.update(cameras, dt), VIEWPORT, dt)
        ticks.push(confiner.update(shake.update(zoomed, dt), dt, walls))
        script.mix_camera(ticks.at(0.5))


def ride(script, scalar):
    rail, temporal = camrig.Rail(scalar=scalar), camrig.Temporal(scalar=scalar)
    rail.set_points([(*script.ground(20), *script.numbers(10)) for _ in range(5)], closed=True)
    for _ in range(2500):
        camera = rail.update(script.ground(20), script.step())
        script.mix_camera(camera)
        frame = temporal.update(camera.view(*VIEWPORT))
        script.mix(frame.jitter)
        script.mix_words(frame.previous_view_projection.ravel("F"))


def platformer(script, scalar):
    level, viewport = [(-600, -400, 600, 800), (0, -400, 600, 800)], (320, 180)
    follow = camrig.Follow2d(camrig.Follow2dSettings.platformer(), scalar=scalar)
    rooms, board, split = (
        it(scalar=scalar) for it in (camrig.Rooms, camrig.Map, camrig.SplitScreen)
    )
    snap = camrig.PixelSnap(scalar=scalar)
    for step in range(2500):
        dt = script.step()
        if step % 50 == 0:
            player = script.numbers(400, 400)
            follow.set_grounded(script.below(2) == 1)
            board.zoom_at(script.numbers(300, 300), 1 + script.numbers(1)[0] / 2, viewport)
            board.fling(script.numbers(400, 400))
        bounds = rooms.update(level, player, dt)
        follow.set_bounds(bounds)
        camera = bounds.confine(follow.update(player, viewport, dt), viewport)
        script.mix_camera2d(snap.update(camera, viewport, player, bounds))
        script.mix_camera2d(board.update(viewport, dt))
        script.mix_camera2d(split.update(player, (0, 0), viewport, dt)[1])
        script.mix(split.divider.normal)


def test_the_replay_has_its_recorded_hash(scalar):
    walls = camrig.Obstacles(
        [
            camrig.Plane((0, 1, 0), 0),
            camrig.Sphere((-5, 2, 0), 2),
            camrig.Capsule((4, 0, -4), (5, 6, -4), 1),
            camrig.Box((0, 2, 5), (4, 3, 1), (0, 1, 0, 4)),
        ]
    )
    script = Script(scalar)
    basics(script, walls, scalar)
    action(script, walls, scalar)
    ride(script, scalar)
    platformer(script, scalar)
    assert f"{scalar} {script.hash:08x}" in HASHES.read_text().splitlines()
