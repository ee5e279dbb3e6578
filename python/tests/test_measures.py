from math import inf, isnan, log, pi, sqrt

import numpy as np
import pytest
from pytest import approx

import camrig
from camrig import _signals, motions

TIMES = np.arange(241) / 60
RIGID = camrig.Follow(half_life=0)


def along_x(x):
    return np.outer(x, (1, 0, 0))


@pytest.mark.parametrize("unevenness", [0, 0.8])
def test_lag_and_settling_follow_from_the_half_life(unevenness, scalar):
    run = motions.run_and_stop(unevenness=unevenness, fps=120)
    measures = camrig.Follow(half_life=0.2, scalar=scalar).simulate(run).measure()
    assert measures.lag == approx(0.2 / log(2), rel=0.005)
    assert measures.settling_time == approx(0.2 * log(20, 2), abs=1 / 120)
    assert measures.overshoot == approx(0, abs=1e-3)


def test_lag_is_the_same_in_2d_and_while_the_player_turns():
    flat = motions.run_and_stop(pixels_per_meter=50)
    assert camrig.CameraRect(half_life=0.2).simulate(flat).measure().lag == approx(
        0.2885, rel=0.005
    )
    turning = camrig.Follow(half_life=0.2).simulate(motions.run_and_stop(), look=(9, 0))
    assert turning.measure().lag == approx(0.2885, rel=0.005)
    assert RIGID.simulate(motions.circle()).measure().lag == 0


def test_a_target_that_the_rig_does_not_follow_adds_no_travel():
    lag = camrig.Follow(half_life=0.2).simulate(motions.parting()).measure().lag
    assert lag == approx(0.2885, rel=0.005)


def test_overshoot_is_that_of_a_damped_spring():
    ratio, times = 0.3, np.arange(4000) / 1000
    damped = 9 * sqrt(1 - ratio**2)
    swing = np.cos(damped * times) + ratio * 9 / damped * np.sin(damped * times)
    error = along_x(-np.exp(-ratio * 9 * times) * swing)
    expected = np.exp(-ratio * pi / sqrt(1 - ratio**2))
    assert _signals.overshoot(error, np.array([2.0, 0, 0])) == approx(expected, rel=1e-4)


def test_a_camera_that_looks_ahead_overshoots_by_its_lead():
    rig = camrig.Follow(half_life=0, look_ahead_seconds=0.25)
    assert rig.simulate(motions.run_and_stop(4)).measure().overshoot == approx(1, rel=0.02)


def test_a_camera_that_is_still_moving_at_the_end_has_not_settled():
    assert camrig.Follow(half_life=2).simulate(motions.step()).measure().settling_time == inf


def test_peaks_are_the_derivatives_of_a_cubic():
    measures = RIGID.simulate(TIMES, along_x(TIMES**3)).measure(rate=10)
    assert measures.peak_speed == approx((4**3 - 3.9**3) * 10, rel=1e-5)
    assert measures.peak_acceleration == approx(6 * 3.9, rel=1e-4)
    assert measures.peak_jerk == approx(6, rel=0.01)


@pytest.mark.parametrize("rate", [10, 30])
@pytest.mark.parametrize(("fps", "unevenness"), [(30, 0), (50, 0), (60, 0), (60, 0.8), (144, 0)])
def test_peaks_on_a_circle_do_not_depend_on_the_frame_rate(fps, unevenness, rate):
    measures = RIGID.simulate(motions.circle(2, 4, fps=fps, unevenness=unevenness)).measure(rate)
    assert (measures.peak_speed, measures.peak_acceleration) == approx((4, 8), rel=0.01)
    assert measures.peak_jerk == approx(16, rel=0.03)


@pytest.mark.parametrize("gap", [0, 1e-7])
def test_a_jump_between_two_close_frames_is_not_magnified(gap):
    times = np.insert(TIMES * 1.01, 101, TIMES[100] * 1.01 + gap)
    jump = RIGID.simulate(times, along_x(np.arange(len(times)) > 100))
    assert jump.measure().peak_speed == approx(1 * 30, rel=0.01)


def test_a_long_run_is_sampled_without_seams():
    measures = RIGID.simulate(motions.circle(2, 4, fps=50, seconds=600)).measure()
    assert measures.peak_jerk == approx(16, rel=0.03)


def test_a_first_person_camera_need_not_see_its_own_feet():
    run = motions.run_and_stop()
    eyes, far_away = camrig.FirstPerson().simulate(run), camrig.Camera((0, 0, -9), (0, 0, 0, 1))
    assert isnan(eyes.measure().time_off_screen) and not eyes.off_screen.any()
    cut = camrig.Director(blend_seconds=0).simulate([eyes, far_away], activate={4: 1})
    shown = camrig.Interpolator().simulate(cut, fps=120)
    assert shown.measure().time_off_screen == approx(2, abs=0.01)


def test_a_cut_is_no_movement():
    cut = np.arange(len(TIMES)) == 101
    targets = along_x(TIMES + 500 * np.cumsum(cut))
    measures = camrig.Follow(half_life=0.1).simulate(TIMES, targets, cut=cut).measure()
    assert measures.peak_speed == approx(1, rel=0.01)
    assert measures.lag == approx(0.1 / log(2) * (1 - 2 * 0.1 / log(2) / 4), rel=0.02)


def still_camera(x):
    rig = camrig.CameraRect(size=(800, 600), half_life=100)
    return rig.simulate(TIMES, np.outer(x, (1, 0)), viewport=(800, 600)).measure()


def test_jitter_is_twice_a_shake_and_none_for_a_steady_drift():
    assert still_camera(3 * (-1) ** np.arange(len(TIMES))).jitter == approx(6, rel=1e-3)
    assert still_camera(20 * TIMES).jitter == approx(0, abs=1e-3)


def test_time_off_screen_counts_frames_outside_and_behind():
    assert still_camera(900 * ((TIMES > 1) & (TIMES <= 1.5))).time_off_screen == approx(0.5)
    behind = np.outer((TIMES > 1) & (TIMES <= 2), (0, 1.6, 20))
    assert camrig.Follow(half_life=100).simulate(TIMES, behind).measure().time_off_screen == approx(
        1
    )


def test_time_in_a_wall_is_the_time_to_cross_it_and_the_near_distance():
    slab, run = [camrig.Box((6, 0, 0), (1.4, 50, 50))], motions.run_and_stop(6)
    measures = camrig.Orbit(half_life=0, near=0.1).simulate(run, obstacles=slab).measure()
    assert measures.time_in_wall == approx(3 / 6, abs=1.01 / 60)


def test_what_a_run_cannot_show_is_nan():
    measures = RIGID.simulate([0], [(0, 0, 0)]).measure()
    assert [name for name, value in measures.items() if not isnan(value)] == ["time_off_screen"]


def test_times_far_too_long_to_sample_are_refused():
    with pytest.raises(ValueError, match="Are the times in seconds"):
        RIGID.simulate([0, 1e9], along_x([0, 1])).measure()["peak_jerk"]
