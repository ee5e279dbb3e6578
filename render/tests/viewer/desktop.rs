//! A private X server, and a viewer running on it.
//!
//! Each step waits for its effect to show in `--trace`, so a slow machine only takes longer.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::Traced;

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

pub struct Desktop {
    display: String,
    _server: Owned,
}

impl Desktop {
    pub fn start() -> Self {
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

    pub fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .expect("this test needs xdotool: apt install xdotool");
        assert!(output.status.success(), "xdotool {arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }
}

pub struct Running {
    process: Owned,
    frames: Receiver<Traced>,
}

impl Running {
    pub fn start(command: &mut Command, desktop: &Desktop) -> Self {
        let command = command.env("DISPLAY", &desktop.display).stdout(Stdio::piped());
        let mut process = Owned(command.spawn().unwrap());
        let lines = BufReader::new(process.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, frames) = channel();
        std::thread::spawn(move || {
            lines.filter_map(|line| Traced::parse(&line)).try_for_each(|frame| sender.send(frame))
        });
        Self { process, frames }
    }

    pub fn until(&self, what: &str, mut test: impl FnMut(&Traced) -> bool) -> Traced {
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
    pub fn catch_up(&self) -> Traced {
        self.frames.try_iter().for_each(drop);
        let [.., latest] = [(); 4].map(|()| self.until("a frame", |_| true));
        latest
    }

    pub fn until_at_rest(&self) -> Traced {
        let (mut last, mut repeats) = (self.catch_up(), 0);
        self.until("the camera rests", |frame| {
            repeats = if *frame == last { repeats + 1 } else { 0 };
            last = *frame;
            repeats == 6
        })
    }

    pub fn finish(mut self) -> usize {
        let remaining =
            std::iter::from_fn(|| self.frames.recv_timeout(WATCHDOG).ok()).take(9999).count();
        assert!(remaining < 9999, "the viewer did not stop");
        assert!(self.process.0.wait().unwrap().success());
        remaining
    }
}
