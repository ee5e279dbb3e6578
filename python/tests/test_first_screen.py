"""The names and results that every program starts from."""

import numpy as np
from numpy.testing import assert_allclose

import camrig


def test_a_follow_camera_stops_at_a_wall_and_gives_a_full_view(scalar):
    follow = camrig.Follow(arm_length=4.8, offset=(0.5, 1.6, 0), scalar=scalar)
    follow.look(12, -3)
    walls = camrig.Obstacles([camrig.Plane(normal=(0, 0, -1), distance=-3)])
    camera = follow.update((0, 0, 0), 1 / 60, obstacles=walls)

    yaw, pitch = np.radians([-6, 1.5])
    pivot = np.array([0.5 * np.cos(yaw), 1.6, -0.5 * np.sin(yaw)])
    back = np.array([np.sin(yaw) * np.cos(pitch), -np.sin(pitch), np.cos(yaw) * np.cos(pitch)])
    length = (3 - 0.2355 - pivot[2]) / back[2] - 0.5
    assert_allclose(camera.position, pivot + back * length, atol=1e-3)
    assert len(camera.rotation) == 4

    view = camera.view(1920, 1080)
    points = np.array([pivot, (1, 2, -3), (0, 0, 50)])
    pixels = view.project(points)
    clip = view.view_projection @ (1, 2, -3, 1)
    assert_allclose(pixels[0], (960, 540), atol=0.1)
    assert_allclose(pixels[1], (clip[:2] / clip[3] * (1, -1) + 1) * (960, 540), atol=0.1)
    assert np.isnan(pixels[2]).all()
    assert pixels.dtype == {"f32": np.float32, "fixed": np.float64}[scalar]

    origin, direction = view.ray(960, 540)
    assert origin == camera.position
    assert_allclose(direction, -back, atol=1e-4)
    uniform = view.uniform()
    assert (uniform.shape, uniform.dtype) == ((116,), np.float32)
    assert uniform[:16].tobytes() == view.view_projection.tobytes("F")


def test_an_orthographic_camera_looks_at_a_point(scalar):
    lens = camrig.Lens(projection="orthographic", ortho_size=5, near=0.1, far=100)
    camera = camrig.Camera.look_at((0, 0, 10), (0, 0, 0), up=(0, 1, 0), lens=lens, scalar=scalar)
    assert_allclose(camera.view(1600, 900).ray(1200, 225).origin, (4.4444, 2.5, 10), atol=1e-4)
    assert camrig.Lens().projection == "perspective"


def test_the_2d_and_tactics_one_liners(scalar):
    fit = camrig.fit_rect((0, 0, 854, 480), (0, 0, 1920, 1080), scalar=scalar)
    assert_allclose(
        (fit.scale, *fit.translation), (1920 / 854, 0, 540 - 240 * 1920 / 854), atol=1e-4
    )
    shot = camrig.MultiTarget(scalar=scalar).update([(0, 0), (900, 40)], (1280, 720), 1 / 60)
    assert (shot.center, shot.units_per_pixel) == ((450, 20), 1.5)
    assert camrig.nearest_readable_yaw(100, scalar=scalar) == 120


def test_a_view_takes_its_options_cascades_and_shading(scalar):
    camera = camrig.Camera.look_at((1, 2, 3), (0, 0, 0), scalar=scalar)
    view = camera.view(960, 1080, origin=(960, 0), reversed_depth=True)
    assert_allclose(view.project((0, 0, 0)), (1440, 540), atol=0.1)
    assert_allclose(view.distance_at_depth(1), 0.1, atol=1e-4)
    assert_allclose(camrig.eye_from_view_matrix(view.view_matrix), (1, 2, 3), atol=1e-5)
    cascades = view.cascades((0, -1, 0), count=2)
    uniform = view.uniform(cascades, ssao=True, tone_mapping="aces")
    assert uniform[[19, 101, 107, 111]].tolist() == [2, 100, 1, 1]
    assert uniform[52:68].tobytes() == cascades.matrices[1].tobytes("F")
    assert view.frustum.sees_spheres([(0, 0, 0, 1), (9, 9, 9, 1)]).tolist() == [True, False]
    assert view.frustum.sees_boxes(np.array([[5, 5, 5, 6, 6, 6]])).tolist() == [False]
