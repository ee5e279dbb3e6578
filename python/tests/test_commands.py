import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import camrig
from camrig._cli import main


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("slow.toml").write_text('rig = "follow"\nhalf_life = 0.3\n')
    Path("bad.csv").write_text("time,target_x,target_y,target_z\n0,0,0,0\n1,,0,0\n")
    camrig.motions.run_and_stop().save("run.csv")


@pytest.fixture
def command(capsys):
    def run(line):
        try:
            status = main(shlex.split(line))
        except SystemExit as stop:
            status = stop.code
        return status, "".join(capsys.readouterr())

    return run


def test_simulate_saves_the_trace_that_python_gives(command, scalar, level_file):
    status, text = command(
        f"simulate slow.toml --run run.csv --set offset=0,2,0 --level {level_file.name} "
        f"--scalar {scalar} -o trace.csv"
    )
    rig = camrig.Follow(half_life=0.3, offset=(0, 2, 0), scalar=scalar)
    trace = rig.simulate(camrig.motions.run_and_stop(), obstacles=camrig.Level(level_file))
    trace.save("expected.csv")
    assert status == 0 and f"hash {trace.hash:08x}" in text
    assert Path("trace.csv").read_text() == Path("expected.csv").read_text()


@pytest.mark.parametrize("rig", camrig._columns.rig_classes())
def test_every_rig_plays_a_motion(command, rig):
    needs = {"aim": "--input eye=0,2,9", "rail": "--rail [0,2,9],[9,2,9]"}
    status, text = command(f"simulate {rig} {needs.get(rig, '')}")
    assert status == 0 and "361 frames" in text, text


def test_a_stage_is_exported_by_its_name(command):
    status, text = command("export shake --scalar fixed --set gain=2")
    assert status == 0 and "settings.gain = 131072;" in text


def test_compare_sets_presets_side_by_side(command):
    status, text = command("compare follow slow.toml --run run.csv")
    assert status == 0 and text.splitlines()[1].split() == ["lag", "(s)", "0.167", "0.433"]


def test_check_fails_only_past_a_limit(command):
    assert command("check slow.toml --run run.csv --limit lag=0.44") == (
        0,
        "ok   run.csv: lag 0.433 s\n",
    )
    status, text = command("check slow.toml --run run.csv --limit 'lag<0.4' --limit lag=9")
    assert (status, text) == (1, "FAIL run.csv: lag is 0.433 s, over its limit of 0.4\n")


def test_tune_saves_a_preset_only_if_the_goals_are_met(command):
    line = (
        "tune slow.toml --run run.csv --limit lag=0.2 --generations 3 -o new.toml --vary half_life"
    )
    status, text = command(line + "=0.25:1")
    assert status == 1 and "cannot be met" in text and not Path("new.toml").exists()
    assert command(line)[0] == command("check new.toml --run run.csv --limit lag=0.2")[0] == 0


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "COMMAND"),
        ("simulate folow", "Did you mean follow"),
        ("simulate none.toml", "none.toml: there is no such file"),
        ("simulate run.csv", "run.csv"),
        ("simulate follow --run bad.csv -o out.csv", "row 3, column target_x"),
        ("simulate follow --run .", "Is a directory"),
        ("simulate follow --run run.csv -o run.csv", "choose a new name"),
        ("simulate follow -o none/out.csv", "there is no folder none"),
        ("simulate follow --gif out.png", "must end in .gif"),
        ("simulate follow --set arm_length=long", "arm_length must be a number"),
        ("simulate follow --set arm_length=[", "expected NAME=VALUE"),
        ("simulate follow --set scalar=fixed", "no field scalar"),
        ("simulate follow --input targets=1", "no input targets"),
        ("simulate follow --input viewport=1", "no input viewport"),
        ("simulate follow --viewport 0x9", "viewport"),
        ("simulate follow --fps nan", "fps"),
        ("simulate follow --level run.csv", "run.csv"),
        ("simulate director", "simulate a stage in Python"),
        ("simulate rail", "--rail"),
        ("compare follow multi_target", "needs a 2D run"),
        ("check follow --run step --limit jerk=1", "peak_jerk"),
        ("check follow --run step --limit lag=nan", "must be finite"),
        ("check follow --run circle --limit overshoot=1", "a target that stops"),
        ("tune follow --run step --vary half_life", "needs a goal"),
        ("tune follow --run step --vary half_life --minimize lag --seed -1", "seed"),
        ("export follow --name 'x(){}' -o out.h", "name must be"),
        ("export follow --scalar fixed --set far=1e6 -o out.h", "far"),
    ],
)
def test_a_mistake_gets_a_message_and_writes_nothing(command, line, message):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    status, text = command(line)
    assert status == 2 and message in text
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_numpy_is_all_that_import_and_check_need():
    code = """
import sys
sys.modules.update(dict.fromkeys(["matplotlib", "scipy", "tqdm", "PIL"]))
from camrig._cli import main
print(main("check follow --run step --limit lag=1".split()), main(["simulate"]))
print(main("tune follow --run step --vary half_life --minimize lag".split()))
"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stdout.split()[-3:] == ["0", "2", "2"]
    assert result.stderr.count('install "camrig[plot]"') == 2


def test_the_manuals_commands_succeed(command):
    page = (Path(__file__).parents[2] / "docs/command.md").read_text()
    lines = [
        line.removeprefix("camrig") for line in page.splitlines() if line.startswith("camrig ")
    ]
    assert [command(line)[0] for line in lines] == [0] * 6
    assert all(Path(name).stat().st_size for name in ("camrig-example.png", "gentle.h"))
