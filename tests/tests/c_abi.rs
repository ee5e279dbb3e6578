//! Real C programs, built against the committed header and the release archive.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

const SCALARS: [(&str, &[&str]); 2] = [("f32", &[]), ("fixed", &["-DFIXED"])];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

#[track_caller]
fn run(command: &mut Command) -> String {
    let output =
        command.current_dir(root()).output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The folder with the libraries that users link.
static LIBRARIES: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = scratch("..");
    run(Command::new(env!("CARGO"))
        .args(["build", "--release", "-p", "camrig-ffi", "--target-dir"])
        .arg(&target));
    target.join("release")
});

fn compiler() -> Command {
    let mut command = Command::new(env::var_os("CC").unwrap_or("cc".into()));
    command.args(["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-Iinclude"]);
    command
}

/// Builds and runs a program, and gives what it printed.
fn play(source: impl AsRef<Path>, name: &str, flags: &[&str]) -> String {
    let archive = LIBRARIES.join("libcamrig_ffi.a");
    run(compiler()
        .args(flags)
        .arg(source.as_ref())
        .arg(archive)
        .args(["-lm", "-o"])
        .arg(scratch(name)));
    run(&mut Command::new(scratch(name)))
}

#[test]
fn the_example_pulls_in_at_the_wall_and_eases_back_out() {
    let printed = play("ffi/examples/follow.c", "follow", &[]);
    let depths: Vec<f64> =
        printed.lines().map(|line| line.rsplit(' ').next().unwrap().parse().unwrap()).collect();
    // The wall's face, less the probe's radius and the margin.
    let at_wall = 2.75 - 0.2355 - 0.5;
    camrig_tests::assert_near([depths[0], depths[4], depths[8]], [5.0, at_wall, 5.0], 0.01);
    assert!(depths[6] > at_wall + 0.1 && depths[6] < 4.9);
}

#[test]
fn the_replay_has_its_recorded_hashes() {
    let line = |(name, flags)| {
        format!("{name} {}", play("tests/c/replay.c", &format!("replay-{name}"), flags))
    };
    assert_eq!(SCALARS.map(line).concat(), include_str!("../replay-hashes.txt"));
}

#[test]
fn mistakes_that_only_c_allows_are_refused() {
    for (name, flags) in SCALARS {
        assert_eq!(
            play("tests/c/abi.c", &format!("abi-{name}"), &[flags, &["-fshort-enums"]].concat()),
            ""
        );
    }
}

#[test]
fn presets_load_and_settings_go_by_name() {
    for (name, flags) in SCALARS {
        assert_eq!(play("tests/c/by_name.c", &format!("by-name-{name}"), flags), "");
    }
}

#[test]
fn c_and_rust_agree_on_every_size_and_offset() {
    let (expressions, values): (Vec<_>, Vec<_>) = camrig_ffi::LAYOUTS.iter().copied().unzip();
    let prints: String =
        expressions.iter().map(|it| format!("printf(\"%zu\\n\", {it});\n")).collect();
    let source =
        format!("#include <stdio.h>\n#include \"camrig.h\"\nint main(void) {{\n{prints}}}\n");
    fs::write(scratch("layouts.c"), source).unwrap();
    for flag in ["-fno-short-enums", "-fshort-enums"] {
        let printed = play(scratch("layouts.c"), "layouts", &[flag]);
        assert_eq!(
            printed.lines().map(|line| line.parse().unwrap()).collect::<Vec<usize>>(),
            values
        );
    }
}

#[test]
fn the_header_declares_exactly_what_the_library_exports() {
    let names = |text: &str| -> BTreeSet<String> {
        let words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
        words
            .filter(|word| word.starts_with("camrig_") && *word != "camrig_")
            .map(str::to_owned)
            .collect()
    };
    let declared = names(&run(compiler().args(["-E", "-P", "include/camrig.h"])));
    let library = LIBRARIES.join(format!("libcamrig_ffi{}", env::consts::DLL_SUFFIX));
    assert_eq!(declared, names(&run(Command::new("nm").arg("-g").arg(library))));
    assert!(declared.contains("camrig_fixed_follow_update"));
}

#[test]
fn each_c_example_in_the_manual_runs() {
    let examples = camrig_tests::manual::examples("c");
    assert!(!examples.is_empty());
    for (index, example) in examples.iter().enumerate() {
        let source = scratch(&format!("manual-{index}.c"));
        fs::write(&source, example).unwrap();
        play(source, &format!("manual-{index}"), &[]);
    }
}
