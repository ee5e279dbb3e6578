import copy
import inspect
import pickle

import pytest

import camrig

PUBLIC = {name: it for name, it in vars(camrig).items() if not name.startswith("_")}


def samples(scalar):
    follow = camrig.Follow(arm_length=3, probe_radius=0.25, scalar=scalar)
    follow.update((0, 0, 0), 0)
    camera = follow.update((5, 0, 0), 0.01)
    view = camera.view(800, 600)
    camera2d = camrig.Camera2d((1, 2), 3, rotation_degrees=10, scalar=scalar)
    shapes = [
        camrig.Plane((0, 1, 0)),
        camrig.Sphere([0, 0, 0], 1),
        camrig.Capsule((0, 0, 0), (0, 1, 0), 1),
        camrig.Box((0, 0, 0), (1, 1, 1)),
    ]
    plain = ["Orbit", "Tactics", "MultiTarget", "CameraRect", "Scene"]
    plain += ["PitchRule", "YawRule", "GlideRule", "Aim", "FirstPerson", "Group", "LockOn", "Rail"]
    plain += ["Follow2d", "Map", "SplitScreen", "Rooms"]
    plain += ["Director", "Shake", "Confiner", "LensMotion", "Interpolator", "Temporal"]
    run = camrig.motions.step()
    return [
        *(follow, follow.settings, camera, view, view.frustum, camera2d, camera2d.canvas(8, 6)),
        *(run, follow.simulate(run)),
        *(*shapes, camrig.Obstacles(shapes), camrig.SpringArm(0, 0, 0, scalar=scalar)),
        *(PUBLIC[name](scalar=scalar) for name in plain),
        *(PUBLIC[name](0.5, scalar=scalar) for name in ("Damper", "PointDamper", "TargetSet")),
        *(
            camrig.PixelSnap(texels_per_unit=16, scalar=scalar),
            camrig.Bounds((0, 0, 9, 9), scalar=scalar),
        ),
        *(it() for it in PUBLIC.values() if hasattr(it, "__getnewargs_ex__")),
    ]


def test_every_class_copies_pickles_and_shows_itself(scalar):
    instances = samples(scalar)
    classes = {it for it in PUBLIC.values() if inspect.isclass(it)}
    # A level needs a file and has its own tests, and the other two are reports.
    classes -= {camrig.Level, camrig.Measures, camrig.Tuning}
    assert {type(it) for it in instances} == {
        it for it in classes if not issubclass(it, tuple | Exception)
    }
    for it in [*instances, camrig.fit_rect((0, 0, 1, 1), (0, 0, 2, 2))]:
        assert copy.copy(it) == copy.deepcopy(it) == pickle.loads(pickle.dumps(it)) == it
        assert repr(it).startswith(type(it).__name__ + "(")


def test_a_copy_carries_on_alone_from_the_same_state(scalar):
    follow = samples(scalar)[0]
    twins = [copy.copy(follow), pickle.loads(pickle.dumps(follow))]
    expected = follow.update((5, 0, 0), 0.01)
    for twin in twins:
        assert twin != follow and not twin.is_settled()
        assert twin.update((5, 0, 0), 0.01) == expected


def test_a_pickle_from_another_version_is_refused():
    restore, (version, state) = camrig.Follow().__reduce__()
    with pytest.raises(ValueError, match="0.0.0"):
        restore("0.0.0", state)
    with pytest.raises(ValueError, match="damaged"):
        restore(version, state[:9])


def test_everything_public_has_a_docstring():
    for name, it in PUBLIC.items():
        members = vars(it).items() if type(it) is type and not issubclass(it, Exception) else []
        assert it.__doc__, name
        for member, value in members:
            assert member.startswith("_") or value.__doc__, f"{name}.{member}"
    assert "Unit: seconds. Default: 0.1155245. Range: 0 to 100." in camrig.Follow.__doc__


def test_settings_show_only_what_differs_and_read_back_as_typed(scalar):
    settings = camrig.Follow(arm_length=3.5, fov_degrees=70, scalar="f32").settings
    assert repr(settings) == "FollowSettings(arm_length=3.5, fov_degrees=70.0)"
    assert (settings.offset, settings.lens) == ((0.5, 1.6, 0), camrig.Lens(fov_degrees=70))
    assert settings.replace(lens=camrig.Lens(near=1)).fov_degrees == 60
    follow = camrig.Follow(settings, mouse_sensitivity=0.25, scalar=scalar)
    follow.set_settings(margin=0)
    kept = follow.settings
    assert (kept.arm_length, kept.mouse_sensitivity, kept.margin) == (3.5, (0.25, 0.25), 0)


def test_settings_do_not_change_with_the_list_that_made_them():
    offset = [1, 2, 3]
    settings = camrig.FollowSettings(offset=offset)
    offset[0] = 9
    assert camrig.Follow(settings).settings.offset == (1, 2, 3)


def test_lengths_left_to_their_defaults_are_in_the_spaces_unit():
    space = camrig.Space(up_axis="z", handedness="left", units_per_meter=100)
    follow = camrig.Follow(lens=camrig.Lens(fov_degrees=70), space=space, margin=20)
    camera = follow.update((0, 0, 0), 0)
    assert camera.position == pytest.approx((-480, 50, 160))
    assert (camera.lens.near, follow.settings.margin) == (10, 20)
    assert eval(repr(follow.settings), vars(camrig)) == follow.settings
    assert camrig.Camera.look_at((0, 0, 0), (1, 0, 0), space=space).lens.near == 10
    assert camera.view(8, 6).cascades((0, 0, -1)).splits[3] == 10000
