import csv
import re
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import camrig
from camrig import motions

SAMPLES = Path(__file__).parent / "samples"
CLEAN = "time,target_x,target_y,target_z\n0,1.5,0,-2\n0.25,1234.5,0.125,-3\n"
EXPECTED = camrig.Run([0, 0.25], [(1.5, 0, -2), (1234.5, 0.125, -3)])


def load(tmp_path, text):
    path = tmp_path / "run.csv"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return camrig.load_run(path)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";").replace(".", ","),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace("-", "\N{MINUS SIGN}"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("time,target_x,target_y", " Time (s),Target X,targetY"),
        CLEAN.replace("\n", "\n\n,,,\n"),
        CLEAN.replace("\n", ",\n"),
        'Boss fight, time, "take 2\n\n' + CLEAN,
        'note,target_z,time,target_y,target_x\n"a, b",-2,0,0,1.5\n,-3,2.5e-1,.125,+1234.5',
    ],
)
def test_a_spreadsheets_file_reads_like_a_clean_one(tmp_path, text):
    assert load(tmp_path, text) == EXPECTED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + "\n0.1,0,0,0", "row 5, column time: time goes backwards"),
        (CLEAN + "1,0,,0", "row 4, column target_y: the cell is empty"),
        (CLEAN + "1,0,0", "row 4, column target_z: the cell is empty"),
        (CLEAN + "1,0,NaN,0", "row 4, column target_y: nan is not a finite"),
        (CLEAN + "1,1e999,0,0", "row 4, column target_x: inf is not a finite"),
        (CLEAN + "1,0,#REF!,0", "row 4, column target_y: '#REF!' is not a plain number"),
        (CLEAN + "1,0,5,0,0", "row 4 has 5 cells"),
        (CLEAN + '1,"1,500",0,0', "row 4, column target_x: '1,500' may have"),
        (CLEAN + '1,"0,0,0\n2,0,0,0', "row 5: unexpected end"),
        ("time;target_x;target_y\n0;1,500;0", "row 2, column target_x: '1,500' may have"),
        ("dt\n0.1\n-0.1", "row 3, column dt: -0.1 is negative"),
        ("dt\n0.1\nnan", "row 3, column dt: nan"),
        ("time,cut\n0,2", "row 2, column cut: 2.0 must be 0 or 1"),
        (CLEAN.replace("time", "time (ms)"), "must be in seconds, not 'ms'"),
        (CLEAN.replace("target_y", "Target X"), "target_x: it appears twice"),
        (CLEAN.replace("target_y", "height"), "target_y is missing"),
        ("time,target9999999_x\n0,0", "target_x is missing"),
        (CLEAN.replace("time", "t"), "no header has a time or dt"),
        ("# camrig run 2\n" + CLEAN, "format 2 needs a newer camrig"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        ("time\n", "no rows"),
        ("", "empty"),
        pytest.param("time\n" + "1" * 2**22, "past the limit", id="long line"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, message):
    with pytest.raises(ValueError, match=f"run.csv: .*{re.escape(message)}"):
        load(tmp_path, text)


def test_only_a_flag_may_be_true_or_false(tmp_path):
    run = load(tmp_path, "time,grounded,cut\n0,TRUE,false\n1,False,1")
    assert (run.inputs["grounded"].tolist(), run.cuts.tolist()) == ([1, 0], [False, True])
    with pytest.raises(ValueError, match="column heading: 'TRUE' is not a plain number"):
        load(tmp_path, "time,heading\n0,TRUE")


def test_a_value_outside_fixed_point_is_refused_there_with_its_row(tmp_path):
    run = load(tmp_path, "A title\n" + CLEAN + "\n1,0,0,40000")
    assert len(camrig.Follow().simulate(run)) == 3
    with pytest.raises(ValueError, match="run.csv: row 6, column target_z: 40000.0 .* Q16.16"):
        camrig.Follow(scalar="fixed").simulate(run)


def test_a_run_and_a_trace_save_every_bit(tmp_path, scalar):
    parting = motions.parting(3, unevenness=0.5)
    run = camrig.Run(parting.times, parting.targets, look_dx=1 / 3, look_dy=0, target2_radius=0.1)
    run.save(tmp_path / "run.csv")
    assert camrig.load_run(tmp_path / "run.csv") == run

    rig = camrig.Follow(scalar=scalar)
    trace = rig.simulate(run, viewport=(640, 480))
    trace.save(tmp_path / "trace.csv")
    rows = list(csv.DictReader((tmp_path / "trace.csv").read_text().splitlines()[1:]))
    saved = np.array([row["position_x"] for row in rows], trace.position.dtype)
    assert_array_equal(saved, trace.position[:, 0])
    again = rig.simulate(camrig.load_run(tmp_path / "trace.csv"))
    assert again.hash == trace.hash
    assert_array_equal(again.pixels, trace.pixels)


def test_the_widest_run_is_read_back(tmp_path):
    run = camrig.Run([0, 1], np.random.default_rng(1).normal(size=(2, 10_000, 3)))
    run.save(tmp_path / "run.csv")
    assert camrig.load_run(tmp_path / "run.csv") == run


@pytest.mark.parametrize("name", ["run-format-1.csv", "trace-format-1.csv"])
def test_files_of_format_1_still_open(name):
    run = camrig.load_run(SAMPLES / name)
    assert (run.times.tolist(), run.dt.tolist()) == ([0.5, 0.75], [0.5, 0.25])
    assert run.targets.tolist() == [[[1, 0, 2], [4, 0, 5]], [[1.5, 0, 2], [4, 1, 5]]]
    assert (run.inputs["look_dx"].tolist(), run.ignored) == ([0, -3.5], ())


def test_a_run_does_not_change_with_the_array_that_made_it():
    targets = np.zeros((2, 3))
    run = camrig.Run([0, 1], targets)
    targets[0] = 9
    assert not run.targets.any()


def test_motions_are_where_arithmetic_puts_them():
    def at(run, seconds):
        return run.targets[round(seconds * 60), 0]

    assert_allclose([at(motions.step(3), 1), at(motions.step(3), 1.02)], [(0, 0, 0), (3, 0, 0)])
    assert_allclose(at(motions.run_and_stop(5), 6), (10, 0, 0))
    assert_allclose(at(motions.jumps(height=2, period=2, speed=1), 1.5), (1.5, 2, 0))
    assert_allclose(at(motions.circle(2, np.pi), 1), (0, 0, -2), atol=1e-12)
    assert_allclose(at(motions.zigzag(width=4, period=2, speed=3), 0.5), (2, 0, -1.5))
    assert_allclose(np.linalg.norm(motions.parting(2, 4).targets[-1], axis=1), (12, 6))
    unreal = camrig.Space(up_axis="z", handedness="left", units_per_meter=100)
    assert_allclose(at(motions.jumps(2, 2, 1, space=unreal), 1.5), (0, 150, 200))
    assert_allclose(at(motions.jumps(2, 2, 1, pixels_per_meter=10), 1.5), (15, -20))


def test_uneven_frames_repeat_for_a_seed_and_keep_the_length():
    run = motions.circle(unevenness=0.5, seed=3)
    assert run == motions.circle(unevenness=0.5, seed=3) != motions.circle(unevenness=0.5)
    assert run.duration == 6
    assert 0.5 / 60 <= run.dt[1:].min() < 0.7 / 60 and 1.3 / 60 < run.dt.max() <= 1.5 / 60
    with pytest.raises(ValueError, match="limit"):
        motions.circle(seconds=1e9)
    with pytest.raises(ValueError, match="circle has no keyword raduis. Did you mean radius"):
        motions.circle(raduis=1)
