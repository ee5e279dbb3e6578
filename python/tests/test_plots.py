import numpy as np
import pytest
from matplotlib import pyplot
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image

import camrig
from camrig import motions, plot

RUN = motions.zigzag(seconds=2)
TRACE = camrig.Follow().simulate(RUN, obstacles=[camrig.Box((3, 2, -2), (0.5, 2, 1))])
HOSTILE = r"_$\nope{$ <b>"


@pytest.fixture
def ax():
    yield pyplot.subplots()[1]
    pyplot.close("all")


def has_line(ax, points):
    return any(np.array_equal(line.get_xydata(), points) for line in ax.lines)


def test_the_map_shows_both_paths_and_the_wall_where_it_is(ax):
    assert plot.paths(TRACE, ax=ax) is ax.figure
    assert has_line(ax, TRACE.position[:, ::2]) and has_line(ax, RUN.targets[:, 0, ::2])
    assert (ax.get_xlabel(), ax.get_ylabel(), ax.yaxis_inverted()) == ("x (m)", "z (m)", True)
    frusta, wall = ax.collections
    assert len(frusta.get_paths()) == 9
    assert_allclose(wall.get_paths()[0].get_extents().extents, (2.5, -3, 3.5, -1), atol=0.05)


def test_the_map_of_a_z_up_world_has_forward_at_the_top(ax):
    space = camrig.Space(up_axis="z", handedness="left", units_per_meter=100)
    plot.paths(camrig.Follow(space=space).simulate(motions.zigzag(space=space)), ax=ax)
    assert (ax.get_xlabel(), ax.get_ylabel(), ax.yaxis_inverted()) == ("y (cm)", "x (cm)", False)


def test_curves_show_a_quantity_with_its_unit(ax):
    steady = camrig.Follow(half_life=0).simulate(motions.circle(speed=3))
    assert plot.curves(steady, "speed", ax=ax) is ax.figure
    assert_allclose(ax.lines[0].get_ydata(), 3, rtol=1e-3)
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("time (s)", "speed (m/s)")
    with pytest.raises(ValueError, match="Did you mean speed"):
        plot.curves(TRACE, "sped")


def test_the_screen_shows_the_track_and_the_rigs_zones(ax):
    rig = camrig.Aim(dead_zone=(0.2, 0.1), screen_anchor=(0.4, 0.5))
    trace = rig.simulate(RUN, eye=(0, 2, 9), viewport=(1000, 500))
    assert plot.screen(trace, ax=ax) is ax.figure
    assert has_line(ax, trace.pixels[:, 0])
    assert_allclose(ax.patches[1].get_bbox().bounds, (300, 225, 200, 50))


def test_scalars_shows_the_gap_between_the_two(ax):
    assert plot.scalars(camrig.Follow(), RUN, ax=ax) is ax.figure
    single, fixed = (camrig.Follow(scalar=it).simulate(RUN).position for it in ("f32", "fixed"))
    assert_allclose(ax.lines[0].get_ydata(), np.linalg.norm(fixed - single, axis=1))


def test_labels_stay_literal(ax, tmp_path):
    figure = plot.compare({HOSTILE: TRACE, "b": TRACE}, title=HOSTILE, ax=ax)
    assert figure.axes[0].get_legend().get_texts()[0].get_text() == HOSTILE
    # As maths, the label would not parse.
    plot.save(figure, tmp_path / "sheet.png")
    named = camrig.Follow().simulate(camrig.Run(RUN.times, RUN.targets, name=HOSTILE))
    plot.save(plot.overview(named), tmp_path / "named.svg")
    assert "<b>" not in named._repr_html_() and "&lt;b&gt;" in named._repr_html_()


def test_a_rig_shows_its_settings_in_jupyter():
    row = "<td>arm_length</td><td>3.0</td><td>units</td><td>4.8</td>"
    assert row in camrig.Follow(arm_length=3)._repr_html_()


@pytest.mark.parametrize(
    "trace",
    [
        camrig.Orbit().simulate(RUN.times, orbit=(1, 0)),
        camrig.Tactics().simulate([0]),
        camrig.MultiTarget().simulate(motions.parting(pixels_per_meter=64, seconds=1)),
        camrig.SplitScreen().simulate(motions.parting(pixels_per_meter=64, seconds=2)),
        camrig.Interpolator().simulate(camrig.trace_cameras(RUN, list(TRACE)), fps=90),
    ],
    ids=["no target", "one frame", "2D", "split screen", "own cameras"],
)
def test_unusual_traces_draw_too(trace, tmp_path):
    plot.save(plot.overview(trace), tmp_path / "sheet.png")
    pyplot.close(plot.animate(trace, tmp_path / "run.gif", fps=2))
    with Image.open(tmp_path / "sheet.png") as picture:
        assert np.asarray(picture.convert("L")).std() > 10


def test_an_animation_has_a_picture_for_each_moment(ax, tmp_path):
    assert plot.animate(TRACE, tmp_path / "run.gif", fps=5, ax=ax) is ax.figure
    assert_array_equal(ax.lines[0].get_xydata(), TRACE.position[:, ::2])
    with Image.open(tmp_path / "run.gif") as gif:
        assert (gif.n_frames, gif.info["duration"]) == (11, 200)


def test_an_animation_keeps_time_at_a_rate_that_a_gif_cannot_hold(ax, tmp_path):
    plot.animate(TRACE, tmp_path / "run.gif", fps=6, ax=ax)
    with Image.open(tmp_path / "run.gif") as gif:
        assert (gif.n_frames, gif.info["duration"]) == (1 + 2000 // 170, 170)


def test_a_long_curve_is_thinned_and_keeps_its_peak(ax):
    x = np.arange(100_000) == 54_321
    trace = camrig.Follow(half_life=0).simulate(np.arange(len(x)) / 60, np.outer(x, (7, 0, 0)))
    plot.curves(trace, "x", ax=ax)
    drawn = ax.lines[0].get_ydata()
    assert len(drawn) <= 20_000 and (drawn.min(), drawn.max()) == (0.5, 7.5)


def test_a_failed_save_leaves_the_old_file_and_no_other(ax, tmp_path):
    (tmp_path / "old.png").write_text("old")
    ax.set_title(r"$\nope$")
    with pytest.raises(ValueError, match="nope"):
        plot.save(ax.figure, tmp_path / "old.png")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
