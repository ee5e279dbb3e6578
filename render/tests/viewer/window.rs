//! The real window on a private X server, under real key and mouse events.
//!
//! Each step waits for its effect to show in `--trace`, so a slow machine only takes longer.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::{NO_VULKAN, Traced, viewer};

/// Only turns a hang into a failure.
const WATCHDOG: Duration = Duration::from_secs(300);

/// A process that ends with the test, even one that fails.
struct Owned(Child);

impl Drop for Owned {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    _server: Owned,
}

impl Desktop {
    fn start() -> Self {
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1024x768x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped())
            // It complains of each display number that is taken.
            .stderr(Stdio::null())
            .spawn()
            .map(Owned)
            .expect("this test needs Xvfb: apt install xvfb");
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        Self {
            display: format!(":{}", number.expect("Xvfb did not start").unwrap()),
            _server: server,
        }
    }

    fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .expect("this test needs xdotool: apt install xdotool");
        assert!(output.status.success(), "xdotool {arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }
}

struct Running {
    process: Owned,
    frames: Receiver<Traced>,
}

impl Running {
    fn start(command: &mut Command, desktop: &Desktop) -> Self {
        let command = command.env("DISPLAY", &desktop.display).stdout(Stdio::piped());
        let mut process = Owned(command.spawn().unwrap());
        let lines = BufReader::new(process.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, frames) = channel();
        std::thread::spawn(move || {
            lines.filter_map(|line| Traced::parse(&line)).try_for_each(|frame| sender.send(frame))
        });
        Self { process, frames }
    }

    fn until(&self, what: &str, mut test: impl FnMut(&Traced) -> bool) -> Traced {
        let deadline = std::time::Instant::now() + WATCHDOG;
        let frames = std::iter::from_fn(|| {
            self.frames
                .recv_timeout(deadline.checked_duration_since(std::time::Instant::now())?)
                .ok()
        });
        let mut last = None;
        let found = frames.inspect(|frame| last = Some(*frame)).find(&mut test);
        found.unwrap_or_else(|| panic!("waited in vain until {what}; the last frame was {last:?}"))
    }

    /// Lets the viewer handle every event sent so far: it reads them between frames.
    fn catch_up(&self) -> Traced {
        self.frames.try_iter().for_each(drop);
        let [.., latest] = [(); 4].map(|()| self.until("a frame", |_| true));
        latest
    }

    fn until_at_rest(&self) -> Traced {
        let (mut last, mut repeats) = (self.catch_up(), 0);
        self.until("the camera rests", |frame| {
            repeats = if *frame == last { repeats + 1 } else { 0 };
            last = *frame;
            repeats == 6
        })
    }

    fn finish(mut self) -> usize {
        let remaining =
            std::iter::from_fn(|| self.frames.recv_timeout(WATCHDOG).ok()).take(9999).count();
        assert!(remaining < 9999, "the viewer did not stop");
        assert!(self.process.0.wait().unwrap().success());
        remaining
    }
}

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
