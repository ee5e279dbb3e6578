"""`simulate` on the stages, and timed calls. Each is held against the same frames by hand."""

import copy
import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from pytest import approx

import camrig
from camrig import motions

SIZE = (320, 180)
RUN = motions.zigzag(seconds=3, unevenness=0.6)
FLAT = motions.jumps(seconds=3, speed=8, unevenness=0.6, pixels_per_meter=32)
LEVEL = [(-100, -150, 500, 200), (390, -400, 600, 450)]
WALLS = camrig.Obstacles([camrig.Box((3, 2, 0), (0.5, 2, 2))])
BLAST = camrig.Impulse(kick=(0.3, 0.2, 0), fov_kick=4)


def frames(run):
    return zip(range(len(run)), run.targets[:, 0], run.dt, strict=True)


def first_at(run, seconds):
    return int((run.times < seconds).sum())


def test_a_3d_chain_equals_stepping_by_hand_and_leaves_each_stage(scalar):
    kinds = (camrig.Follow, camrig.Aim, camrig.Director, camrig.LensMotion, camrig.Shake)
    parts = [kind(scalar=scalar) for kind in (*kinds, camrig.Confiner, camrig.Temporal)]
    follow, aim, director, lens, shake, confiner, temporal = parts
    before = copy.deepcopy(parts)
    still = camrig.Camera.look_at((0, 9, 5), (0, 0, -4), scalar=scalar)

    cameras = [follow.simulate(RUN, viewport=SIZE), aim.simulate(RUN, viewport=SIZE, eye=(6, 3, 2))]
    trace = director.simulate(
        [*cameras, still],
        activate={0.5: 1},
        set_priority={0.8: [(2, 5), (0, 1)], 2.5: (0, 9)},
        set_settings={2: {"blend_seconds": 0}},
    )
    trace = lens.simulate(trace, set_zoom={1: 2})
    trace = shake.simulate(trace, add_trauma={0.2: 0.7, 2.4: 1}, add_impulse={1.5: BLAST})
    confined = confiner.simulate(trace, obstacles=WALLS)
    assert confined != trace and parts == before
    trace = temporal.simulate(confined)

    calls = {
        0.2: lambda: shake.add_trauma(0.7),
        0.5: lambda: director.activate(1),
        0.8: lambda: (director.set_priority(2, 5), director.set_priority(0, 1)),
        1: lambda: lens.set_zoom(2),
        1.5: lambda: shake.add_impulse(BLAST),
        2: lambda: director.set_settings(blend_seconds=0),
        2.4: lambda: shake.add_trauma(1),
        2.5: lambda: director.set_priority(0, 9),
    }
    calls = {first_at(RUN, seconds): call for seconds, call in calls.items()}
    for frame, hero, dt in frames(RUN):
        calls.get(frame, lambda: None)()
        shots = [follow.update(hero, dt), aim.update((6, 3, 2), hero, SIZE, dt), still]
        camera = director.update(shots, dt)
        if director.events.cut:
            confiner.cut()
            temporal.cut()
        camera = confiner.update(shake.update(lens.update(camera, SIZE, dt), dt), dt, WALLS)
        seen = temporal.update(camera.view(*SIZE))
        assert trace[frame] == camera
        weight = np.nan if director.blend_weight is None else director.blend_weight
        expected = {"live": director.live, "blend_weight": weight, "trauma": shake.trauma}
        for name, value in {**expected, "zoom": lens.zoom, **seen._asdict()}.items():
            assert_array_equal(trace.readings[name][frame], value)
    assert np.flatnonzero(trace.cuts).tolist() == [0, first_at(RUN, 2.5)]
    again = pickle.loads(pickle.dumps(trace))
    assert again == trace and again.at_rest == trace.at_rest


@pytest.mark.parametrize("rig_has_bounds", [False, True])
def test_a_2d_chain_equals_stepping_by_hand(rig_has_bounds, scalar):
    follow, rooms = camrig.Follow2d(scalar=scalar), camrig.Rooms(scalar=scalar)
    shake, snap = (
        camrig.Shake(trauma_offset=(6, 6, 0), scalar=scalar),
        camrig.PixelSnap(scalar=scalar),
    )
    trace = follow.simulate(FLAT, viewport=SIZE)
    if rig_has_bounds:
        trace = follow.simulate(FLAT, viewport=SIZE, bounds=rooms.simulate(trace, level=LEVEL))
    trace = snap.simulate(rooms.simulate(shake.simulate(trace, add_trauma={1: 1}), level=LEVEL))

    for frame, player, dt in frames(FLAT):
        bounds = rooms.update(LEVEL, player, dt)
        follow.set_bounds(bounds if rig_has_bounds else None)
        follow.set_grounded(bool(FLAT.inputs["grounded"][frame]))
        if frame == first_at(FLAT, 1):
            shake.add_trauma(1)
        camera = shake.update_2d(follow.update(player, SIZE, dt), dt)
        camera = (bounds.confine if rig_has_bounds else bounds.guide)(camera, SIZE)
        assert trace[frame] == snap.update(camera, SIZE, player, bounds)
        assert trace.readings["scroll_column"][frame] == snap.scroll.column
    assert trace.readings["room"][[0, -1]].tolist() == [0, 1]


def test_2d_cameras_are_directed_and_bounded(scalar):
    rigs = [camrig.Follow2d(scalar=scalar), camrig.CameraRect(size=(100, 100), scalar=scalar)]
    cameras = [rig.simulate(FLAT, viewport=SIZE) for rig in rigs]
    director, bounds = camrig.Director(scalar=scalar), camrig.Bounds(LEVEL[0], scalar=scalar)
    snap = camrig.PixelSnap(scalar=scalar)
    trace = bounds.simulate(director.simulate(cameras, activate={1: 1}))
    snapped = snap.simulate(trace, sprite=None)
    for frame, _, dt in frames(FLAT):
        if frame == first_at(FLAT, 1):
            director.activate(1)
        camera = bounds.confine(director.update_2d([it[frame] for it in cameras], dt), SIZE)
        assert (trace[frame], snapped[frame]) == (camera, snap.update(camera, SIZE, None, bounds))


def test_an_orthographic_trace_is_snapped(scalar):
    trace, snap = camrig.Tactics(scalar=scalar).simulate(RUN), camrig.PixelSnap(scalar=scalar)
    assert list(snap.simulate(trace)) == [snap.update_3d(it, (1920, 1080)) for it in trace]


@pytest.mark.parametrize("fps", [8, 64])
@pytest.mark.parametrize("is_3d", [False, True])
def test_an_interpolator_gives_the_frames_of_a_display(fps, is_3d, scalar):
    run = motions.circle(seconds=2, fps=16, pixels_per_meter=None if is_3d else 32)
    rig = (camrig.Follow if is_3d else camrig.CameraRect)(scalar=scalar)
    ticks, by_hand = rig.simulate(run, cut=np.arange(33) == 9), camrig.Interpolator(scalar=scalar)
    trace = by_hand.simulate(ticks, fps=fps)
    push, at = (by_hand.push, by_hand.at) if is_3d else (by_hand.push_2d, by_hand.at_2d)
    assert_array_equal(trace.times, np.arange(2 * fps + 1) / fps)
    pushed = 0
    for frame, camera in enumerate(trace):
        tick, rest = divmod(frame * 16, fps)
        while pushed <= tick:
            if pushed == 9:
                by_hand.cut()
            push(ticks[pushed])
            pushed += 1
        assert camera == at(rest / fps)
    assert np.flatnonzero(trace.cuts).tolist() == [5 if fps == 8 else 36]


def test_interpolated_targets_keep_pace_with_the_camera():
    ticks = camrig.Follow(half_life=0).simulate(motions.run_and_stop(fps=20))
    trace = camrig.Interpolator().simulate(ticks, fps=144)
    assert_allclose(trace.run.targets[288, 0], (6 * (1 - 1 / 20), 0, 0))
    assert trace.measure().jitter == approx(0, abs=1e-3)


def test_a_straight_blend_has_the_speed_of_its_curve_and_a_cut_has_none():
    run = camrig.Run(np.arange(181) / 60)
    here, there = (camrig.Camera((x, 0, 0), (0, 0, 0, 1)) for x in (0, 6))
    cameras = [camrig.trace_cameras(run, [here] * len(run)), there]

    def measure(**blend):
        return camrig.Director(**blend).simulate(cameras, activate={0.5: 1}).measure()

    steady = measure(blend_seconds=2, easing="linear", path="straight")
    assert steady.peak_speed == approx(6 / 2, rel=1e-3)
    assert measure(blend_seconds=0).peak_speed == 0


def test_cameras_of_your_own_have_peaks_and_no_lag():
    trace = camrig.Follow().simulate(motions.run_and_stop())
    own = camrig.trace_cameras(trace.run, iter(trace))
    assert own[-2:] == [trace[-2], trace[-1]]
    assert own == trace and own.measure().peak_jerk == trace.measure().peak_jerk
    assert np.isnan([own.measure()[name] for name in ("lag", "overshoot", "settling_time")]).all()


def test_stages_add_jerk_and_leave_the_rigs_lag():
    trace = camrig.Follow(half_life=0.2).simulate(motions.run_and_stop())
    shaken = camrig.Shake().simulate(trace, add_trauma={4: 1}).measure()
    assert shaken.lag == approx(0.2 / np.log(2), rel=0.005)
    assert shaken.peak_jerk > 2 * trace.measure().peak_jerk


def test_a_rig_takes_timed_calls_after_its_cut(scalar):
    rig = camrig.FirstPerson(scalar=scalar)
    run = camrig.Run(np.arange(9) / 4, np.zeros((9, 3)), cut=np.arange(9) == 2)
    trace = rig.simulate(run, recoil={0.5: (1, 5)}, warp={0.6: (1, 0, 0)}, cut={1.5: True})
    for frame, feet, dt in frames(run):
        if frame in (2, 6):
            rig.cut()
        if frame == 2:
            rig.recoil(1, 5)
        if frame == 3:
            rig.warp((1, 0, 0))
        assert trace[frame] == rig.update(feet, dt)
    assert np.flatnonzero(trace.cuts).tolist() == [2, 6]


def test_a_row_for_each_frame_is_a_call_on_each(scalar):
    trace, lens = camrig.Follow(scalar=scalar).simulate(RUN), camrig.LensMotion(scalar=scalar)
    zooms, cuts = 1 + RUN.times / 2, np.arange(len(RUN)) == 50
    zoomed = lens.simulate(trace, set_zoom=zooms, cut=cuts)
    for frame, _, dt in frames(RUN):
        lens.set_zoom(zooms[frame])
        if frame == 50:
            lens.cut()
        assert zoomed[frame] == lens.update(trace[frame], (1920, 1080), dt)
    assert_array_equal(zoomed.cuts, cuts)


def test_a_stage_is_tuned_on_traces():
    rigs = [camrig.Follow(arm_length=length).simulate(RUN) for length in (3, 9)]
    goals = {"limits": {"peak_speed": 9}, "generations": 4, "progress": False}
    director = camrig.Director(blend_seconds=0.2)
    tuning = camrig.tune(director, [rigs], ["blend_seconds"], activate={1: 1}, **goals)
    assert tuning.before["peak_speed"] > 9 >= tuning.after["peak_speed"]


TRACE, TRACE_2D = camrig.Follow().simulate(RUN), camrig.Follow2d().simulate(FLAT)
SPLIT = camrig.SplitScreen().simulate(motions.parting(pixels_per_meter=32))
DIRECTOR, SHAKE = camrig.Director(), camrig.Shake()


@pytest.mark.parametrize(
    ("message", "stage", "cameras", "keywords"),
    [
        ("Shake takes a trace", SHAKE, RUN, {}),
        ("takes a list of traces", DIRECTOR, [], {}),
        ("takes a list of traces", DIRECTOR, TRACE, {}),
        ("must number at most 16", DIRECTOR, [TRACE] * 17, {}),
        ("same frame times", DIRECTOR, [TRACE, camrig.Follow().simulate(motions.step())], {}),
        ("all 2D or all 3D", DIRECTOR, [TRACE, TRACE_2D], {}),
        ("use one scalar", camrig.Shake(scalar="fixed"), TRACE, {}),
        ("cannot take a 2D trace", camrig.Confiner(), TRACE_2D, {}),
        ("one of trace.players", SHAKE, SPLIT, {}),
        ("Did you mean add_trauma", SHAKE, TRACE, {"trauma": {1: 1}}),
        ("must map seconds", SHAKE, TRACE, {"add_trauma": 0.5}),
        ("must be seconds, not nan", SHAKE, TRACE, {"add_trauma": {np.nan: 1}}),
        ("at 30 s is after zigzag ends", SHAKE, TRACE, {"add_trauma": {30: 1}}),
        ("activate at 1 s: camera", DIRECTOR, [TRACE], {"activate": {1: 99}}),
        ("set_priority at 1 s: .*priority", DIRECTOR, [TRACE], {"set_priority": {1: 0}}),
        ("Rooms needs level", camrig.Rooms(), TRACE_2D, {}),
        ("level must be rows", camrig.Rooms(), TRACE_2D, {"level": [(0, 0)]}),
        ("level must be finite", camrig.Rooms(), TRACE_2D, {"level": [(np.nan, 0, 1, 1)]}),
        ("been through Rooms", camrig.PixelSnap(), TRACE_2D, {"bounds": TRACE_2D}),
        ("frame 0: camera must be orthographic", camrig.PixelSnap(), TRACE, {}),
        ("needs fps", camrig.Interpolator(), TRACE, {}),
        ("past the limit", camrig.Interpolator(), TRACE, {"fps": 1e9}),
        ("y_up cannot change", camrig.Follow2d(), FLAT, {"set_settings": {1: {"y_up": True}}}),
        ("only a stage takes a trace", camrig.Follow(), TRACE, {}),
    ],
)
def test_a_mistake_is_named(message, stage, cameras, keywords):
    with pytest.raises(ValueError, match=message):
        stage.simulate(cameras, **keywords)
