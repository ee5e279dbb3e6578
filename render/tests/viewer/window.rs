//! The real window, under real key and mouse events.

use crate::desktop::{Desktop, Running};
use crate::{NO_VULKAN, viewer};

#[test]
fn keys_walk_the_mouse_looks_and_the_window_system_moves_nothing() {
    let desktop = Desktop::start();
    let running = Running::start(
        viewer("--size 160x90 --trace").env("WINIT_X11_SCALE_FACTOR", "1"),
        &desktop,
    );
    let start = running.until("a frame", |_| true);
    let window = desktop.xdotool("search --name ^camrig.follow");
    let await_title = |words| {
        running
            .until(words, |_| desktop.xdotool(&format!("getwindowname {window}")).contains(words))
    };

    desktop.xdotool(&format!("windowfocus --sync {window} mousemove --window {window} 40 40"));
    desktop.xdotool("mousemove_relative 20 5");
    assert_eq!(running.catch_up(), start, "a free mouse must not turn the camera");

    desktop.xdotool("keydown w");
    let walked = running.until("W walks", |frame| frame.eye.z < start.eye.z - 0.5);
    desktop.xdotool("keyup w");
    assert_eq!(walked.eye.x, start.eye.x);

    desktop.xdotool("click 1");
    await_title("Esc frees");
    desktop.xdotool("mousemove_relative 100 40");
    running.until("the mouse turns", |frame| frame.angles != start.angles);
    // 0.15 degrees a pixel, right and down.
    assert_eq!(running.until_at_rest().angles, [-15.0, start.angles[1] - 6.0]);

    // Hiding the window takes its focus with a key down, whose release it never hears.
    let before = running.catch_up();
    desktop.xdotool("keydown a");
    running.until("A walks", |frame| frame.eye.x < before.eye.x - 0.1);
    desktop.xdotool(&format!("windowunmap --sync {window} keyup a mousemove_relative 30 30"));
    desktop.xdotool(&format!("windowmap --sync {window} windowfocus --sync {window}"));
    await_title("click to look");
    let stopped = running.until_at_rest();
    desktop.xdotool("keydown d");
    running.until("D walks, with no A to cancel it", |frame| frame.eye.x > stopped.eye.x + 0.1);
    desktop.xdotool("keyup d");
    let rest = running.until_at_rest();
    assert_eq!(rest.angles, before.angles);

    for [width, height] in [[300.0, 100.0], [1.0, 1.0], [1.0, 200.0], [160.0, 90.0]] {
        desktop.xdotool(&format!("windowsize {window} {width} {height}"));
        let resized = running.until("the size changes", |frame| frame.size == [width, height]);
        assert!(resized.eye.distance(rest.eye) < 0.05 && resized.angles == rest.angles);
    }

    desktop.xdotool("key Escape");
    running.finish();
}

#[test]
fn a_high_dpi_opengl_window_has_more_pixels_and_stops_after_its_frames() {
    let desktop = Desktop::start();
    let mut command = viewer("--size 160x90 --frames 3 --trace");
    let running =
        Running::start(command.envs(NO_VULKAN).env("WINIT_X11_SCALE_FACTOR", "2"), &desktop);
    assert_eq!(running.until("a frame", |_| true).size, [320.0, 180.0]);
    assert_eq!(running.finish(), 2);
}
