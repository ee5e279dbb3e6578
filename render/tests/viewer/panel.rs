//! The panel and the other demos in the real window.

use camrig::CameraRectSettings;
use camrig::preset::Preset;

use crate::desktop::{Desktop, Running};
use crate::{load_run, viewer};

// Where things are in a 640x360 window, whose panel starts at x = 290 and has two rows of demos.
// `fit --size 640x360 --panel --screenshot a.png` shows them.
const FIXED_POINT: &str = "375 92";
const SAVE: &str = "488 116";
const LOAD: &str = "539 116";
const RESET: &str = "594 116";
const FIRST_VALUE: &str = "455 150";

#[test]
fn the_panel_tunes_saves_and_loads_and_keys_switch_demos() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let mut command = viewer("fit --size 640x360 --trace --record run.csv");
    command.env("WINIT_X11_SCALE_FACTOR", "1").current_dir(&folder);
    let running = Running::start(&mut command, &desktop);
    assert_eq!(running.until("a frame", |_| true).size, [290.0, 360.0]);
    let window = desktop.xdotool("search --name ^camrig.fit");
    desktop.xdotool(&format!("windowfocus --sync {window}"));
    let send = |events: &str| {
        desktop.xdotool(events);
        running.catch_up()
    };
    let click = |place: &str| {
        send(&format!("mousemove --window {window} {place}"));
        send("click 1")
    };
    let await_title = |words| {
        running
            .until(words, |_| desktop.xdotool(&format!("getwindowname {window}")).contains(words))
    };

    // Typing goes to the field, and the digits switch no demo.
    let preset = folder.path().join("camera.toml");
    click(FIRST_VALUE);
    send("key 4 2 1 Return");
    click(SAVE);
    running.until("the preset is saved", |_| preset.exists());
    let saved: CameraRectSettings = Preset::load(&preset).unwrap().settings().unwrap();
    assert_eq!(saved.size.to_array(), [421.0, 480.0]);

    std::fs::write(&preset, "offset = [123, 0]").unwrap();
    click(LOAD);
    running.until("the preset moves the camera", |frame| frame.eye.x == 123.0);
    click(FIXED_POINT);
    assert_eq!(await_title("fixed point").eye.x, 123.0);
    click(RESET);
    running.until("the first settings are back", |frame| frame.eye.x == 0.0);

    send("key Tab");
    running.until("the panel goes", |frame| frame.size == [640.0, 360.0]);
    desktop.xdotool(&format!("windowsize {window} 160 90"));
    running.until("the window shrinks", |frame| frame.size == [160.0, 90.0]);
    send("key 4");
    await_title("camrig tactics");
    assert!(load_run(&folder.path().join("run.csv")).len() > 20);

    send(&format!(
        "mousemove --window {window} 50 40 mousedown 1 mousemove_relative 50 10 mouseup 1"
    ));
    // 0.3 degrees a pixel, from 45 and -32.
    running.until("a drag turns the view", |frame| frame.angles == [30.0, -35.0]);
    send("key 3");
    await_title("camrig fit (fixed point)");
    desktop.xdotool("key Escape");
    running.finish();
}
