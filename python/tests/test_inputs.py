import copy

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import camrig

FORMS = [tuple, list] + [
    lambda values, dtype=dtype: np.array(values, dtype)
    for dtype in (np.float16, np.float32, np.float64, np.longdouble, np.int16, ">f4")
]


@pytest.mark.parametrize("form", FORMS)
def test_tuples_lists_and_arrays_give_the_same_result(form, scalar):
    def shoot(form):
        follow = camrig.Follow(offset=form((1, 2, 0)), arm_length=form((4,))[0], scalar=scalar)
        walls = camrig.Obstacles([camrig.Sphere(form((2, 4, 6)), 1)])
        camera = follow.update(form((1, 2, 3)), form((1,))[0], walls)
        points = form([(0, 0, -9), (3, 4, -5)])
        group = camrig.MultiTarget(scalar=scalar).update(
            form([(0, 0), (2000, 40)]), form((800, 600)), 0
        )
        return camera, camera.view(*form((800, 600))).project(points).tolist(), group

    assert shoot(form) == shoot(tuple)


def test_any_array_layout_projects_like_single_points(scalar):
    view = camrig.Camera.look_at((0, 0, 10), (0, 0, 0), scalar=scalar).view(800, 600)
    points = np.random.default_rng(1).uniform(-20, 20, (50, 6)).astype(np.float32)
    misaligned = np.frombuffer(b"." + points[:, :3].tobytes(), np.float32, offset=1).reshape(-1, 3)
    for array in (points[::-2, ::2], np.asfortranarray(points[:, :3]), misaligned):
        assert_array_equal(view.project(array), [view.project(point) for point in array])
    for nothing in ([], np.empty((0, 3)), np.array([])):
        assert view.project(nothing).shape == (0, 2)


def test_fixed_point_rounds_straight_from_float64():
    far = 30000 + 1 / 65536
    assert camrig.Camera((far, 0, 0), (0, 0, 0, 1), scalar="fixed").position[0] == far
    settings = camrig.FollowSettings(offset=(far, 0, 0))
    follow = camrig.Follow(camrig.Follow(settings, scalar="fixed").settings, scalar="fixed")
    assert follow.update((0, 0, 0), 0).position[0] == far


def test_what_does_not_fit_is_refused_in_fixed_point_only():
    walls = camrig.Obstacles([camrig.Sphere((1e5, 0, 0), 1)])
    assert not camrig.Follow().update((40000, 0, 0), 0, walls).started_inside
    with pytest.raises(ValueError, match="target .* 32768"):
        camrig.Follow(scalar="fixed").update((40000, 0, 0), 0)
    with pytest.raises(ValueError, match="center .* 32768"):
        camrig.Follow(scalar="fixed").update((0, 0, 0), 0, walls)


MISTAKES = [
    ("target", lambda rig: rig.update((0, np.nan, 0), 0.1)),
    ("target", lambda rig: rig.update((0, 0), 0.1)),
    ("target", lambda rig: rig.update("abc", 0.1)),
    ("target", lambda rig: rig.update({1, 2, 3}, 0.1)),
    ("target", lambda rig: rig.update((10**400, 0, 0), 0.1)),
    ("dt", lambda rig: rig.update((0, 0, 0), -0.1)),
    ("dt", lambda rig: rig.update((0, 0, 0), None)),
    ("obstacles", lambda rig: rig.update((0, 0, 0), 0.1, [3])),
    ("dy", lambda rig: rig.look(0, np.inf)),
    ("arm_length", lambda rig: rig.set_settings(arm_length=-1)),
    ("min_pitch", lambda rig: rig.set_settings(min_pitch=60)),
    ("Did you mean arm_length", lambda rig: rig.set_settings(arm_lenght=3)),
    ('projection .* "orthographic"', lambda rig: rig.set_settings(projection="ortho")),
    ("invert_mouse_y", lambda rig: rig.set_settings(invert_mouse_y="no")),
    ("lens", lambda rig: rig.set_settings(lens=camrig.Space())),
    ("height", lambda rig: copy.copy(rig).update((0, 0, 0), 0).view(1280, 0)),
    ("points", lambda rig: copy.copy(rig).update((0, 0, 0), 0).view(9, 9).project(np.ones((3, 2)))),
    (
        "points",
        lambda rig: copy.copy(rig).update((0, 0, 0), 0).view(9, 9).project([(0, 0, np.nan)]),
    ),
    ("radius", lambda rig: camrig.Sphere((0, 0, 0), -1)),
    ("fov_degrees", lambda rig: camrig.Lens(fov_degrees=0)),
    ("scalar", lambda rig: camrig.Follow(scalar="f64")),
]


@pytest.mark.parametrize(("named", "mistake"), MISTAKES)
def test_a_mistake_is_named_and_changes_nothing(named, mistake, scalar):
    rig = camrig.Follow(scalar=scalar)
    rig.update((1, 0, 0), 0)
    before = copy.copy(rig)
    with pytest.raises(ValueError, match=named):
        mistake(rig)
    assert rig == before


def test_two_scalars_do_not_mix():
    with pytest.raises(ValueError, match="tactics has another scalar"):
        camrig.YawRule().apply(camrig.Turn(), camrig.Tactics(scalar="fixed"))


def test_targets_come_in_every_form(scalar):
    def shoot(targets):
        return camrig.MultiTarget(scalar=scalar).update(targets, (1280, 720), 0)

    players = camrig.TargetSet(0, scalar=scalar)
    players.add(1, (0, 0))
    players.add(2, position=(3000, 0), radius=40)
    expected = shoot(np.array([(0, 0, 0), (3000, 0, 40)]))
    assert_allclose((*expected.center, expected.units_per_pixel), (1520, 0, 3))
    assert shoot(players) == shoot(players.targets) == shoot([(0, 0), (3000, 0, 40)]) == expected
