//! Scripted runs, with no display.

use std::collections::HashSet;

use crate::{NO_VULKAN, Traced, demos, load_png, run, viewer};

#[test]
fn with_no_display_each_demo_saves_a_picture_and_with_no_vulkan_opengl_draws_the_same() {
    for demo in demos() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, arguments) = (folder.path(), format!("{demo} --size 322x180 --overlays"));
        let said = run(&mut viewer(&arguments), folder, 0);
        let path = folder.canonicalize().unwrap().join(format!("camrig-{demo}.png"));
        assert!(said.contains(path.to_str().unwrap()) && !said.contains("error"), "{said}");
        let (size, first) = load_png(&path);
        assert_eq!(size, [322, 180]);
        assert!(first.chunks(4).collect::<HashSet<_>>().len() > 2000, "{demo} is nearly blank");

        let said =
            run(viewer(&arguments).args(["--screenshot", "gl.png"]).envs(NO_VULKAN), folder, 0);
        assert!(said.contains("gl on"), "{said}");
        let (_, second) = load_png(&folder.join("gl.png"));
        let difference: f64 =
            first.iter().zip(&second).map(|(a, b)| f64::from(a.abs_diff(*b))).sum();
        assert!(difference / (first.len() as f64) < 2.0, "{demo}");
        assert_eq!(std::fs::read_dir(folder).unwrap().count(), 2);
    }
}

#[test]
fn the_scripted_camera_ducks_through_the_doorway() {
    let folder = tempfile::tempdir().unwrap();
    let said =
        run(&mut viewer("--frames 420 --size 16x9 --trace --screenshot a.png"), folder.path(), 0);
    let eyes: Vec<_> = said.lines().filter_map(Traced::parse).map(|frame| frame.eye).collect();
    assert_eq!(eyes.len(), 420);
    // The passage is 2.1 high and 2.2 wide, from z = -7.2 to -9.4.
    assert!(eyes[0].y > 2.1 && eyes[419].z < -9.4);
    let inside: Vec<_> = eyes.iter().filter(|eye| (-9.4..-7.2).contains(&eye.z)).collect();
    assert!(!inside.is_empty());
    assert!(inside.iter().all(|eye| eye.y < 2.1 && eye.x.abs() < 1.1), "{inside:?}");
}

#[test]
fn with_no_adapter_it_says_what_to_install() {
    let folder = tempfile::tempdir().unwrap();
    let said = run(viewer("").envs(NO_VULKAN).env("WGPU_BACKEND", "vulkan"), folder.path(), 1);
    assert!(said.contains("mesa-vulkan-drivers"), "{said}");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn bad_arguments_are_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, words) in [
        ("folow", "follow"),
        ("--size 1280", "WIDTHxHEIGHT"),
        ("--size 0x720", "width must be a whole number from 1 to 8192"),
        ("--size 1280x99999999999", "height must be a whole number from 1 to 8192"),
        ("--frames 0", "--frames"),
        ("--frames 1000001", "1000000"),
        ("--screenshot a.jpg", "must end in .png"),
        ("--record run.txt", "must end in .csv"),
        ("--save-preset missing/a.toml", "no folder missing"),
        ("--screenshot missing/a.png", "no folder missing"),
    ] {
        let said = run(&mut viewer(arguments), folder.path(), 2);
        assert!(said.contains(words), "{arguments}: {said}");
    }
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}
