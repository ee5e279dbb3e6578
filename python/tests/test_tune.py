from math import log

import pytest
from pytest import approx

import camrig
from camrig import motions

RUN = motions.run_and_stop()


def tune(vary, rig=None, runs=RUN, **goals):
    return camrig.tune(rig or camrig.Follow(), runs, vary, progress=False, generations=15, **goals)


def test_the_least_jerk_takes_all_the_lag_that_is_allowed(tmp_path, scalar):
    rig = camrig.Follow(scalar=scalar)
    tuning = tune(
        ["half_life"], rig, minimize="peak_jerk", limits={"lag": 0.3, "time_off_screen": 0}
    )
    assert tuning.met and rig == camrig.Follow(scalar=scalar)
    assert tuning.settings.half_life == approx(0.3 * log(2), rel=0.01)
    assert tuning.after["peak_jerk"] < 0.6 * tuning.before["peak_jerk"]
    tuning.save(tmp_path / "tuned.toml")
    saved = camrig.Follow(camrig.load_preset(tmp_path / "tuned.toml"), scalar=scalar)
    assert saved.simulate(RUN).measure().peak_jerk == tuning.after["peak_jerk"]


def test_the_same_seed_gives_the_same_answer_and_shows_progress(capsys):
    def changes(seed):
        vary = {"half_life": (0, 1), "offset.y": (1, 2)}
        goal = {"minimize": "jitter", "generations": 2}
        return camrig.tune(camrig.Follow(), RUN, vary, seed=seed, **goal).changes

    assert changes(1) == changes(1) != changes(2)
    assert "Tuning" in capsys.readouterr().err


def test_with_limits_alone_the_change_is_the_smallest():
    assert tune(["half_life"], limits={"lag": 0.1}).settings.half_life == approx(0.0693, rel=0.02)
    assert tune(["half_life"], limits={"lag": 0.3}).settings == camrig.FollowSettings()


def test_a_setting_that_no_goal_depends_on_stays_as_it_was():
    tuning = tune(["half_life", "fov_degrees"], minimize="peak_jerk", limits={"lag": 0.3})
    assert tuning.changes["fov_degrees"] == (60, 60) and tuning.settings.half_life > 0.2


def test_goals_that_cannot_be_met_are_reported_with_the_nearest_settings():
    tuning = tune({"half_life": (0.2, 1)}, minimize="peak_jerk", limits={"lag": 0.1})
    assert not tuning.met and tuning.settings.half_life == approx(0.2, rel=0.02)
    assert "cannot be met" in repr(tuning) and "over its limit of 0.1" in tuning._repr_html_()


def test_every_run_must_meet_the_limits():
    runs = [motions.run_and_stop(1), motions.run_and_stop(8), motions.circle(speed=1)]
    tuning = tune(["half_life"], runs=runs, minimize="lag", limits={"peak_acceleration": 20})
    peaks = [tuning.rig.simulate(run).measure().peak_acceleration for run in runs]
    assert 19.5 < peaks[1] == max(peaks) <= 20


@pytest.mark.parametrize(
    ("message", "vary", "goals"),
    [
        ("Did you mean half_life", ["halflife"], {"minimize": "lag"}),
        ("Did you mean peak_jerk", ["half_life"], {"minimize": "jerk"}),
        ("such as offset.y", ["offset"], {"minimize": "lag"}),
        ("not a number", ["projection"], {"minimize": "lag"}),
        ("from 0 to 100", {"half_life": (-1, 1)}, {"minimize": "lag"}),
        ("needs obstacles", ["half_life"], {"limits": {"time_in_wall": 0}}),
        ("a goal", ["half_life"], {}),
        ("no settings in these ranges", {"min_pitch": (50, 60)}, {"minimize": "lag"}),
    ],
)
def test_a_mistake_is_named(message, vary, goals):
    with pytest.raises(ValueError, match=message):
        tune(vary, **goals)
