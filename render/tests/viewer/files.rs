//! Presets, recorded runs and the user's own level.

use std::path::Path;

use camrig::FollowSettings;
use camrig::preset::Preset;
use glam::Vec3;
use serde_json::json;

use crate::{demos, load_png, load_run, play, run, viewer};

fn write(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) {
    std::fs::write(folder.join(name), bytes).unwrap();
}

/// An unlit blue floor at y = 2, with a green wall at z = 3 and a camera that looks at that.
fn write_level(folder: &Path) {
    let corners: [f32; 12] = [-20., -20., 0., 20., -20., 0., -20., 20., 0., 20., 20., 0.];
    write(folder, "square.bin", bytemuck::cast_slice(&corners));
    // Clear, which an opaque material must ignore.
    let green = camrig_render::Picture::from_fn(2, 2, |_, _| [0, 255, 0, 0]);
    green.save_png(&folder.join("green.png")).unwrap();
    let mesh = |material| json!({"primitives": [{"attributes": {"POSITION": 0}, "mode": 5, "material": material}]});
    let unlit = |pbr| json!({"doubleSided": true, "pbrMetallicRoughness": pbr, "extensions": {"KHR_materials_unlit": {}}});
    let half = 0.5_f64.sqrt();
    let level = json!({
        "asset": {"version": "2.0"},
        "animations": [{}],
        "scenes": [{"nodes": [0, 1, 2]}],
        "nodes": [
            {"mesh": 0, "translation": [0, 2, 0], "rotation": [-half, 0, 0, half]},
            {"mesh": 1, "translation": [0, 0, 3]},
            {"camera": 0, "translation": [1, 9, 0], "rotation": [0, 1, 0, 0]},
        ],
        "cameras": [{"type": "perspective", "perspective": {"yfov": 1, "znear": 0.1}}],
        "meshes": [mesh(0), mesh(1)],
        "materials": [
            unlit(json!({"baseColorFactor": [0, 0, 1, 1]})),
            unlit(json!({"baseColorTexture": {"index": 0}})),
        ],
        "textures": [{"source": 0}],
        "images": [{"uri": "green.png"}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3",
                       "min": [-20, -20, 0], "max": [20, 20, 0]}],
        "bufferViews": [{"buffer": 0, "byteLength": 48}],
        "buffers": [{"uri": "square.bin", "byteLength": 48}],
    });
    write(folder, "level.gltf", level.to_string());
}

#[test]
fn a_preset_sets_the_camera_in_any_space_and_is_saved_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let level = "min_pitch = 0\nmax_pitch = 0\nmouse_sensitivity = 0\n";
    let metres = "arm_length = 1\noffset = [0.25, 1.2, 0]";
    let unreal = "up_axis = 'z'\nhandedness = 'left'\nunits_per_meter = 100\n\
                  arm_length = 100\noffset = [25, 120, 0]";
    for text in [metres, unreal] {
        write(folder, "in.toml", format!("{level}{text}"));
        let frames = play(
            "--preset in.toml --save-preset out.toml --size 8x8 --frames 1 --record r.csv",
            folder,
        );
        let row = &load_run(&folder.join("r.csv"))[0];
        let feet = Vec3::from(["target_x", "target_y", "target_z"].map(|name| row[name]));
        assert!(frames[0].eye.distance(feet + Vec3::new(0.25, 1.2, 1.0)) < 1e-3, "{frames:?}");
        let [given, saved]: [FollowSettings; 2] = ["in.toml", "out.toml"]
            .map(|name| Preset::load(folder.join(name)).unwrap().settings().unwrap());
        assert_eq!(given, saved);
    }
}

#[test]
fn each_demos_own_preset_chooses_that_demo_and_plays_the_same() {
    let folder = tempfile::tempdir().unwrap();
    for demo in demos() {
        let [own, loaded] = [&format!("{demo} --save-preset"), "--preset"]
            .map(|start| play(&format!("{start} p.toml --size 8x8 --frames 30"), folder.path()));
        assert_eq!((own.len(), own), (30, loaded), "{demo}");
    }
}

#[test]
fn the_character_stands_on_a_level_and_the_camera_stays_out_of_it() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write_level(folder);
    write(folder, "p.toml", "probe_radius = 0.25\nmargin = 0\nmouse_sensitivity = 0");
    let frames =
        play("--scene level.gltf --preset p.toml --record r.csv --size 64x36 --frames 460", folder);
    assert_eq!(frames[0].eye.z, 3.0 - 0.25);
    // The script walks 21 m along -Z, so it steps off the floor's edge and falls.
    let rows = load_run(&folder.join("r.csv"));
    assert!(rows[..350].iter().all(|row| (row["target_y"] - 2.0).abs() < 1e-3));
    assert!(rows[459]["target_y"] < 0.0);
}

#[test]
fn a_levels_own_camera_sees_its_textured_wall_and_what_is_left_out_is_named() {
    let folder = tempfile::tempdir().unwrap();
    write_level(folder.path());
    let arguments =
        "editor --scene level.gltf --size 32x18 --frames 121 --trace --screenshot a.png";
    let said = run(&mut viewer(arguments), folder.path(), 0);
    assert!(said.contains("x=1.000 y=9.000 z=0.000"), "{said}");
    assert!(said.contains("level.gltf: not supported: animations"), "{said}");
    let (_, rgba) = load_png(&folder.path().join("a.png"));
    assert!(rgba.chunks(4).all(|pixel| pixel[0] < 5 && pixel[1] > 200 && pixel[2] < 5));
}

#[test]
fn a_bad_file_is_named_with_its_fault_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write_level(folder);
    write(folder, "cut.gltf", &std::fs::read(folder.join("level.gltf")).unwrap()[..200]);
    write(folder, "typo.toml", "arm_lenght = 3");
    write(folder, "orbit.toml", "rig = 'orbit'");
    write(folder, "crane.toml", "rig = 'crane'");
    write(folder, "far.toml", "far = 1e6");
    let files = std::fs::read_dir(folder).unwrap().count();
    for (arguments, words) in [
        (
            "--preset typo.toml",
            "typo.toml: follow has no setting \"arm_lenght\"; the nearest is arm_length",
        ),
        ("--preset absent.toml", "absent.toml: No such file"),
        ("tactics --preset orbit.toml", "orbit.toml: rig is \"orbit\""),
        ("--preset crane.toml", "crane.toml: rig is \"crane\""),
        ("--preset far.toml --fixed", "far must be finite and within 32768"),
        ("--scene cut.gltf", "cut.gltf: the file is truncated"),
        ("--scene green.png", "green.png: it is neither GLB nor glTF"),
        ("editor", "editor takes no --record"),
        ("fit --scene level.gltf", "fit takes no --scene"),
    ] {
        let said = run(viewer(arguments).args(["--record", "r.csv"]), folder, 1);
        assert!(said.contains(words), "{arguments}: {said}");
    }
    assert_eq!(std::fs::read_dir(folder).unwrap().count(), files);
}
