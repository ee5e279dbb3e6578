import copy
import pickle
import subprocess
import sys
import threading

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import camrig

FRAMES = 90
RANDOM = np.random.default_rng(1)
TIMES = np.cumsum(RANDOM.uniform(0.005, 0.04, FRAMES))
DT = np.diff(TIMES, prepend=TIMES[0])
GROUP = np.cumsum(RANDOM.uniform(-0.2, 0.2, (FRAMES, 3, 3)), axis=0) + [
    (0, 0, 0),
    (3, 0, -4),
    (-2, 1, 0),
]
PATH, FLAT = GROUP[:, 0], GROUP[..., :2] * 400
PAIRS = RANDOM.uniform(-1, 1, (3, FRAMES, 2))
WALLS = camrig.Obstacles([camrig.Plane((0, 0, -1), -3)])
SIZE = (800, 600)


def rail(scalar):
    rig = camrig.Rail(scalar=scalar)
    rig.set_points([(-9, 2, 6), (0, 3, 7), (9, 2, 6)], False)
    return rig


def turned(rig, frame):
    rig.look(*PAIRS[0, frame] * 9)
    rig.stick(*PAIRS[1, frame], DT[frame])
    return rig


def orbit_frame(rig, frame):
    rig.set_target(PATH[frame])
    rig.orbit(*PAIRS[0, frame])
    rig.pan(*PAIRS[1, frame])
    rig.zoom(1 + PAIRS[2, frame, 0] / 9)
    return rig.update(DT[frame])


def tactics_frame(rig, frame):
    rig.glide_to(PATH[frame])
    rig.orbit(*PAIRS[0, frame])
    rig.zoom(int(PAIRS[2, frame, 0] * 2))
    return rig.update(DT[frame])


def follow2d_frame(rig, frame):
    rig.set_grounded(frame % 30 < 9)
    rig.set_peek(PAIRS[0, frame, 0])
    return rig.update(FLAT[frame, 0], SIZE, DT[frame])


def map_frame(rig, frame):
    rig.set_center(FLAT[frame, 0])
    rig.drag(*PAIRS[0, frame])
    return rig.update(SIZE, DT[frame])


TURNS = {"look": PAIRS[0] * 9, "stick": PAIRS[1]}
# Each rig's keywords for `simulate`, and the same frame by hand.
CASES = {
    "Follow": (
        {"targets": PATH, "obstacles": WALLS, **TURNS},
        lambda rig, at: turned(rig, at).update(PATH[at], DT[at], WALLS),
    ),
    "FirstPerson": (
        {"targets": PATH, **TURNS},
        lambda rig, at: turned(rig, at).update(PATH[at], DT[at]),
    ),
    "LockOn": (
        {"targets": GROUP, "obstacles": WALLS, "target2_present": np.arange(FRAMES) < 50},
        lambda rig, at: rig.update(
            PATH[at], GROUP[at, 1] if at < 50 else None, SIZE, DT[at], WALLS
        ),
    ),
    "Aim": (
        {"targets": PATH, "eye": (0, 2, 9)},
        lambda rig, at: rig.update((0, 2, 9), PATH[at], SIZE, DT[at]),
    ),
    "Group": (
        {"targets": GROUP, "target3_radius": 2},
        lambda rig, at: rig.update(np.c_[GROUP[at], (0, 0, 2)], SIZE, DT[at]),
    ),
    "Rail": ({"targets": PATH}, lambda rig, at: rig.update(PATH[at], DT[at])),
    "Orbit": (
        {"targets": PATH, "orbit": PAIRS[0], "pan": PAIRS[1], "zoom": 1 + PAIRS[2, :, 0] / 9},
        orbit_frame,
    ),
    "Tactics": (
        {"targets": PATH, "orbit": PAIRS[0], "zoom": np.trunc(PAIRS[2, :, 0] * 2)},
        tactics_frame,
    ),
    "MultiTarget": (
        {"targets": FLAT, "target2_present": np.arange(FRAMES) < 50},
        lambda rig, at: rig.update(FLAT[at, :: 1 if at < 50 else 2], SIZE, DT[at]),
    ),
    "Follow2d": (
        {"targets": FLAT[:, 0], "grounded": np.arange(FRAMES) % 30 < 9, "peek": PAIRS[0, :, 0]},
        follow2d_frame,
    ),
    "Map": ({"targets": FLAT[:, 0], "drag": PAIRS[0]}, map_frame),
    "CameraRect": ({"targets": FLAT[:, 0]}, lambda rig, at: rig.update(FLAT[at, 0], SIZE, DT[at])),
}


@pytest.mark.parametrize("name", CASES)
def test_a_trace_equals_stepping_by_hand_and_leaves_the_rig(name, scalar):
    keywords, step = CASES[name]
    rig = rail(scalar) if name == "Rail" else getattr(camrig, name)(scalar=scalar)
    before = copy.copy(rig)
    trace = rig.simulate(TIMES, viewport=SIZE, **keywords)
    assert rig == before
    cameras = [step(rig, frame) for frame in range(FRAMES)]
    assert list(trace) == cameras
    if trace.is_3d:
        assert_array_equal(trace.rotation, [camera.rotation for camera in cameras])
        assert_array_equal(trace.position, [camera.position for camera in cameras])
        assert_allclose(trace.ortho_size, [it.lens.ortho_size for it in cameras], rtol=1e-7)
        pixels = [it.view(*SIZE).project(at) for it, at in zip(cameras, PATH, strict=True)]
    else:
        assert_array_equal(trace.units_per_pixel, [it.units_per_pixel for it in cameras])
        pixels = [it.canvas(*SIZE).to_screen(at[0]) for it, at in zip(cameras, FLAT, strict=True)]
    assert_array_equal(trace.pixels[:, 0], pixels)
    assert pickle.loads(pickle.dumps(trace)) == trace


def test_a_split_screen_has_both_cameras_and_sees_each_player_through_their_own(scalar):
    rig, pair = camrig.SplitScreen(scalar=scalar), FLAT[:, :2]
    trace = rig.simulate(TIMES, pair, viewport=SIZE)
    for frame, cameras in enumerate(trace):
        assert cameras == rig.update(*pair[frame], SIZE, DT[frame])
        assert cameras == tuple(player[frame] for player in trace.players)
        assert trace.readings["divider_gap"][frame] == rig.divider.gap
        own = [it.canvas(*SIZE).to_screen(at) for it, at in zip(cameras, pair[frame], strict=True)]
        assert_array_equal(trace.pixels[frame], own)
    assert not trace.off_screen.any()
    assert_array_equal(trace.columns["center2_x"], trace.players[1].center[:, 0])
    assert trace.measure().peak_speed == max(it.measure().peak_speed for it in trace.players)
    assert trace.players[1].at_rest == trace.at_rest.players[1]
    with pytest.raises(ValueError, match="needs 2 targets, and run has 1"):
        rig.simulate(TIMES, FLAT[:, 0])


def test_start_angles_heading_and_cuts_are_played():
    cut = np.arange(FRAMES) == 40
    trace = camrig.Follow().simulate(
        TIMES, PATH, start_yaw=30, start_pitch=-9, heading=TIMES, cut=cut
    )
    rig = camrig.Follow()
    rig.set_angles(30, -9)
    for frame in range(FRAMES):
        if cut[frame]:
            rig.cut()
        rig.set_heading(TIMES[frame])
        assert trace[frame] == rig.update(PATH[frame], DT[frame])


def test_any_array_layout_gives_the_same_trace(scalar):
    rig, single = camrig.Follow(scalar=scalar), PATH.astype(np.float32)
    expected = rig.simulate(TIMES, single.astype(np.float64))
    for targets in (single, np.asfortranarray(single), single.repeat(2, 0)[::2], single.tolist()):
        assert rig.simulate(TIMES.repeat(2)[::2], targets) == expected


def test_a_million_frames_end_with_the_lag_that_arithmetic_gives():
    times = np.arange(1_000_000) / 64
    trace = camrig.Follow(half_life=0.25).simulate(times, np.outer(times % 64, (4, 0, 0)))
    assert trace.focus[-1, 0] - 0.5 == pytest.approx(
        4 * (times[-1] % 64 - 0.25 / np.log(2)), abs=1e-3
    )


def wall_query(sweep):
    gap = 3 - sweep.radius - sweep.origin[2]
    if gap < 0:
        return "inside"
    return gap / sweep.direction[2] if sweep.direction[2] > 0 else None


def test_a_function_or_a_level_stops_the_camera_where_a_plane_does(scalar, level_file):
    rig, level = camrig.Follow(probe_radius=0.25, scalar=scalar), camrig.Level(level_file)
    assert pickle.loads(pickle.dumps(level)) == level
    with pytest.raises(FileNotFoundError, match="none.glb"):
        camrig.Level(level_file.with_name("none.glb"))
    for obstacles in (wall_query, level, [camrig.Sphere((99, 0, 0), 1), level]):
        trace = rig.simulate(camrig.motions.run_and_stop(), obstacles=obstacles)
        assert_allclose(trace.position[:, 2], 3 - 0.25 - 0.5, atol=1e-3)
        assert copy.copy(rig).update((0, 0, 0), 0, obstacles) == trace[0]
    assert rig.update((0, 0, 2.9), 0, wall_query).started_inside


def test_a_querys_exception_reaches_the_caller_and_changes_nothing(scalar):
    def query(sweep):
        raise LookupError("no physics")

    rig = camrig.Follow(scalar=scalar)
    with pytest.raises(LookupError, match="no physics"):
        rig.simulate(TIMES, PATH, obstacles=query)
    with pytest.raises(LookupError, match="no physics"):
        rig.update((1, 0, 0), 0.1, query)
    with pytest.raises(LookupError, match="no physics"):
        camrig.Orbit().simulate(TIMES, obstacles=query).measure()["time_in_wall"]
    for answer in (-1, np.nan, False, "wall"):
        with pytest.raises(ValueError, match="answer of obstacles"):
            rig.update((1, 0, 0), 0.1, lambda sweep, answer=answer: answer)
    assert rig == camrig.Follow(scalar=scalar)


# Hours of work, so it ends only if another thread runs meanwhile and its Ctrl-C is seen.
ENDLESS = """
import signal, sys, threading, time, camrig
walls = camrig.Obstacles([camrig.Sphere((0, 9, 0), 1)] * 100_000)
run = camrig.motions.circle(seconds=30_000)
def interrupt():
    while sys._current_frames()[threading.main_thread().ident].f_code.co_name != "play":
        time.sleep(0.01)
    time.sleep(0.2)
    signal.raise_signal(signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=interrupt).start()
try:
    camrig.Follow().simulate(run, obstacles=walls)
except KeyboardInterrupt:
    print("interrupted")
"""


def test_other_threads_run_and_ctrl_c_interrupts():
    result = subprocess.run([sys.executable, "-c", ENDLESS], capture_output=True, timeout=300)
    assert result.stdout.strip() == b"interrupted", result.stderr


def test_a_rig_may_be_used_while_it_simulates():
    rig = camrig.Follow()

    def query(sweep):
        worker = threading.Thread(target=rig.look, args=(2, 0))
        worker.start()
        worker.join()

    trace = rig.simulate([0], [(0, 0, 0)], obstacles=query)
    assert rig.yaw < 0 and trace[0].angles.yaw == 0


@pytest.mark.parametrize(
    ("message", "rig", "keywords"),
    [
        ("Follow needs targets", camrig.Follow(), {}),
        ("Aim needs eye", camrig.Aim(), {"targets": PATH}),
        ("is 2D, and Follow needs a 3D", camrig.Follow(), {"targets": FLAT}),
        (r"targets must have shape \(90", camrig.Follow(), {"targets": PATH[1:]}),
        ("targets must be numbers", camrig.Follow(), {"targets": PATH.astype(str)}),
        ("Did you mean look", camrig.Follow(), {"targets": PATH, "lok": PAIRS[0]}),
        ("look must be rows of look_dx, look_dy", camrig.Follow(), {"look": PATH}),
        ("look_dy is missing", camrig.Follow(), {"targets": PATH, "look_dx": 1}),
        ("viewport must be 1 to", camrig.Follow(), {"targets": PATH, "viewport": (0, 9)}),
        ("frame 0: factor", camrig.Orbit(), {"zoom": 0}),
        ("zoom_steps: 0.5 must be a whole", camrig.Tactics(), {"zoom": 0.5}),
        (
            "frame 0, column target_x: .* Q16.16",
            camrig.Follow(scalar="fixed"),
            {"targets": PATH + 4e4},
        ),
    ],
)
def test_a_mistake_is_named(message, rig, keywords):
    with pytest.raises(ValueError, match=message):
        rig.simulate(TIMES, **keywords)


@pytest.mark.parametrize("projection", ["perspective", "orthographic"])
def test_arrays_of_points_and_pixels_give_the_bits_of_single_calls(projection, scalar):
    lens = camrig.Lens(projection=projection)
    view = camrig.Camera.look_at((1, 2, 9), (0, 0, 0), lens=lens, scalar=scalar).view(*SIZE)
    points = RANDOM.uniform(-12, 12, (777, 3))
    for array in (points, points.astype(np.float32)):
        assert_array_equal(view.project(array), [view.project(point) for point in array])
        seen = view.frustum.sees_point(array)
        assert seen.tolist() == [view.frustum.sees_point(point) for point in array]
        assert 0 < seen.sum() < len(array)
    x, y = np.array([0, 10.5, 799]), np.array([[7], [300]])
    rays = np.stack(view.ray(x, y), axis=2)
    assert_array_equal(rays, [[view.ray(across, down) for across in x] for down in y[:, 0]])


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_nan_deep_in_an_array_is_refused(dtype, scalar):
    view = camrig.Camera.flat(scalar=scalar).view(*SIZE)
    rows = np.ones((999, 4), dtype)
    rows[700, 1] = np.nan
    rig = camrig.MultiTarget(scalar=scalar)
    for call in (
        lambda: view.project(rows[:, :3].copy()),
        lambda: view.frustum.sees_spheres(rows),
        lambda: view.frustum.sees_point(rows[:, :3].copy()),
        lambda: rig.update(rows[:, :2].copy(), SIZE, 0),
    ):
        with pytest.raises(ValueError, match="finite"):
            call()
