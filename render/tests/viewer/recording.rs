//! A recorded run, given to the core's rig, makes the cameras that the viewer showed.

use std::collections::HashMap;

use camrig::prelude::*;
use camrig::preset::Preset;

use crate::{Traced, load_run, play};

type Row = HashMap<String, f32>;

/// Each frame's row and camera.
fn record(arguments: &str) -> Vec<(Row, Traced)> {
    let folder = tempfile::tempdir().unwrap();
    let frames = play(&format!("{arguments} --record r.csv"), folder.path());
    let rows = load_run(&folder.path().join("r.csv"));
    assert_eq!(rows.len(), frames.len());
    rows.into_iter().zip(frames).collect()
}

fn pair(row: &Row, group: &str, parts: [&str; 2]) -> Vec2 {
    parts.map(|part| row[&format!("{group}_{part}")]).into()
}

fn viewport(row: &Row) -> Vec2 {
    pair(row, "viewport", ["width", "height"])
}

/// The farther of the two axes' gaps between the centres.
fn gap(camera: Camera2d, frame: &Traced) -> f32 {
    (frame.eye.truncate() - glam::Vec2::from(camera.center.to_array())).abs().max_element()
}

#[test]
fn a_recorded_walk_gives_the_same_cameras_again() {
    let folder = tempfile::tempdir().unwrap();
    // Too short an arm to meet a wall in this part of the script.
    std::fs::write(folder.path().join("p.toml"), "arm_length = 1\nmouse_sensitivity = 0.15")
        .unwrap();
    let frames = play("--preset p.toml --record r.csv --size 8x8 --frames 90", folder.path());
    let rows = load_run(&folder.path().join("r.csv"));
    assert_eq!((rows.len(), rows[89]["time"]), (90, 1.5));

    let settings = Preset::load(folder.path().join("p.toml")).unwrap().settings().unwrap();
    let mut follow: Follow = Follow::new(settings).unwrap();
    follow.set_angles(rows[0]["start_yaw"], rows[0]["start_pitch"]).unwrap();
    for (row, frame) in rows.iter().zip(frames) {
        follow.look(row["look_dx"], row["look_dy"]).unwrap();
        let target = ["target_x", "target_y", "target_z"].map(|name| row[name]).into();
        let eye = follow.update(target, row["dt"], &NoObstacles).unwrap().position;
        assert!(frame.eye.distance(eye.to_array().into()) < 1e-3);
    }
}

#[test]
fn boats_that_join_and_leave_give_the_same_cameras_again() {
    let mut rig: MultiTarget = MultiTarget::new(Default::default()).unwrap();
    let mut counts = Vec::new();
    for (row, frame) in record("multi-target --size 640x360 --frames 440") {
        let names = ["target", "target2", "target3", "target4", "target5", "target6"];
        let present = names.iter().filter(|name| row[&format!("{name}_present")] == 1.0);
        let boats = Vec::from_iter(present.map(|name| Target {
            radius: row[&format!("{name}_radius")],
            ..pair(&row, name, ["x", "y"]).into()
        }));
        assert!(gap(rig.update_with(&boats, viewport(&row), row["dt"]).unwrap(), &frame) < 1e-3);
        counts.push(boats.len());
    }
    counts.dedup();
    assert_eq!(counts, [3, 4, 3]);
}

#[test]
fn a_run_and_two_jumps_give_the_same_cameras_again_to_the_texel() {
    let mut rig: Follow2d = Follow2d::new(Follow2dSettings::platformer()).unwrap();
    let meadow = Bounds::new(Rect::new(0.0, 0.0, 72.0 * 16.0, 14.0 * 16.0)).unwrap();
    rig.set_bounds(Some(&meadow)).unwrap();
    // Up to the step that leaves the meadow.
    for (row, frame) in record("platformer --size 320x180 --frames 360") {
        rig.set_grounded(row["grounded"] == 1.0);
        rig.set_peek(row["peek"]).unwrap();
        let camera = rig.update(pair(&row, "target", ["x", "y"]), viewport(&row), row["dt"]);
        // The snap rounds the sprite by up to 1/2, and its offset by up to 5/8.
        assert!(gap(camera.unwrap(), &frame) <= 1.125, "{frame:?}");
    }
}
