"""Exported source is compiled, and compared with what the core reads from the preset itself."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import camrig
from camrig._columns import rig_classes, snake_case

ROOT = Path(__file__).parents[2]
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))


def run(*command, cwd=None):
    result = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def compile_and_run(source, *flags):
    run("cargo", "build", "-q", "--locked", "-p", "camrig-ffi", cwd=ROOT)
    program, archive = source.with_suffix(""), TARGET / "debug/libcamrig_ffi.a"
    flags = [*flags, "-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{ROOT}/include"]
    run("cc", *flags, source, archive, "-lm", "-o", program)
    return run(program)


def unusual_settings():
    """Every rig's settings in a space where no length is a default, and every kind of value."""
    space = {"up_axis": "z", "handedness": "left", "units_per_meter": 2.1}
    each = [getattr(camrig, f"{rig.__name__}Settings") for rig in rig_classes().values()]
    return [
        *(kind(**space) if hasattr(kind, "space") else kind() for kind in each),
        camrig.FollowSettings(probe_radius=0.3, invert_mouse_y=True, offset=(-9000.0001, 1e-5, 0)),
        camrig.TacticsSettings(view_heights=(1, 2.5, 7), start_zoom_step=2),
        camrig.MultiTargetSettings(centering="weighted_mean"),
    ]


def test_exported_rust_equals_the_preset(tmp_path):
    constants, checks = [], []
    for index, settings in enumerate(unusual_settings()):
        camrig.save_preset(settings, tmp_path / f"{index}.toml")
        for scalar in ("f32", "fixed"):
            loaded = camrig.load_preset(tmp_path / f"{index}.toml")
            constants.append(camrig.export(loaded, "rust", scalar=scalar, name=f"{scalar}_{index}"))
            preset = f'camrig::preset::Preset::load("{index}.toml").unwrap().settings().unwrap()'
            checks.append(f"same({scalar.upper()}_{index}_SETTINGS, {preset});")
    same = "fn same<T: PartialEq + std::fmt::Debug>(a: T, b: T) { assert_eq!(a, b) }"
    main = f'fn main() {{ {"".join(checks)} print!("same"); }}'
    (tmp_path / "main.rs").write_text("\n".join([*constants, same, main]))
    run("cargo", "build", "-q", "--locked", "-p", "camrig", "--features", "presets", cwd=ROOT)
    library = ["--extern", f"camrig={TARGET}/debug/libcamrig.rlib", "-L", TARGET / "debug/deps"]
    options = ["--edition=2024", "-Dwarnings", "--out-dir", tmp_path]
    run("rustc", *options, *library, tmp_path / "main.rs", cwd=ROOT)
    assert run(tmp_path / "main", cwd=tmp_path) == "same"


def test_exported_c_starts_every_rig(tmp_path):
    includes, checks = [], []
    for index, settings in enumerate(unusual_settings()):
        for scalar, prefix in [("f32", "Camrig"), ("fixed", "CamrigFixed")]:
            name, rig = f"{scalar}_{index}", prefix + type(settings).__name__[: -len("Settings")]
            (tmp_path / f"{name}.h").write_text(camrig.export(settings, scalar=scalar, name=name))
            includes.append(f'#include "{name}.h"\n')
            checks.append(
                f"{{ {rig} rig; {rig}Settings settings = {name}_settings();"
                f"putchar({snake_case(rig)}_init(&rig, &settings) ? 'n' : 'y'); }}\n"
            )
    source = f"#include <stdio.h>\n{''.join(includes)}int main(void) {{ {''.join(checks)} }}\n"
    (tmp_path / "main.c").write_text(source)
    assert compile_and_run(tmp_path / "main.c") == "y" * len(checks)


def test_round_trip_from_the_viewer_through_tuning_to_c(tmp_path, level_file):
    def command(*arguments):
        return run(sys.executable, "-m", "camrig", *arguments, cwd=tmp_path)

    def viewer(*arguments):
        script = ["--frames", 240, "--size", "64x36", "--screenshot", "last.png"]
        return run(program, "follow", "--scene", level_file, *script, *arguments, cwd=tmp_path)

    if not (program := os.environ.get("CAMRIG_VIEWER")):
        run("cargo", "build", "-q", "--locked", "-p", "camrig-render", cwd=ROOT)
        program = TARGET / "debug/camrig-viewer"
    viewer("--record", "run.csv", "--save-preset", "start.toml")
    goals = ["--vary", "half_life", "--minimize", "peak_jerk", "--limit", "lag=0.3"]
    command("tune", "start.toml", "--run", "run.csv", *goals, "-o", "tuned.toml")
    play, tuned = camrig.load_run(tmp_path / "run.csv"), camrig.load_preset(tmp_path / "tuned.toml")
    start = camrig.load_preset(tmp_path / "start.toml")
    assert tuned != start

    # The viewer prints three decimals.
    lines = viewer("--preset", "tuned.toml", "--trace").splitlines()
    frames = [dict(part.split("=") for part in it.split()) for it in lines if "frame=" in it]
    in_level = camrig.Follow(tuned).simulate(play, obstacles=camrig.Level(level_file))
    shown = [[float(frame[axis]) for axis in "xyz"] for frame in frames]
    np.testing.assert_allclose(shown, in_level.position, atol=0.000501, rtol=0)

    names = ["dt", "target_x", "target_y", "target_z", "look_dx", "look_dy", "stick_x", "stick_y"]
    rows = np.stack([play.columns[name] for name in [*names, "start_yaw", "start_pitch"]], axis=1)
    (tmp_path / "run.inc").write_text("".join(f"{{{str(row)[1:-1]}}},\n" for row in rows.tolist()))
    source = tmp_path / "play.c"
    source.write_text((Path(__file__).parent / "play_run.c").read_text())
    for scalar, flags in [("f32", []), ("fixed", ["-DFIXED"])]:
        command("export", "tuned.toml", "--scalar", scalar, "--name", "tuned", "-o", "tuned.h")
        hashes = [camrig.Follow(it, scalar=scalar).simulate(play).hash for it in (tuned, start)]
        assert int(compile_and_run(source, *flags), 16) == hashes[0] != hashes[1]


def test_a_name_that_is_not_an_identifier_is_refused():
    with pytest.raises(ValueError, match="name must be"):
        camrig.export(camrig.FollowSettings(), name="a(void); int b")
