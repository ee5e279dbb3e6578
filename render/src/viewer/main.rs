//! Plays camrig's cameras in a window, or saves a picture of a scripted run.

mod app;
mod cast;
mod cli;
mod demos;
mod drag_speed;
mod files;
mod gamepad;
mod input;
mod mouse;
mod part;
mod pointer;
mod presenter;
mod recorder;
mod screenshot;
mod stage;
mod twin;
mod ui;
mod window;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use winit::event_loop::EventLoop;

fn main() -> ExitCode {
    // Mesa probes for Wayland even with no window, and prints a false error if this is unset.
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: no other thread exists yet.
        unsafe { std::env::set_var("XDG_RUNTIME_DIR", "/nonexistent") };
    }
    match run(&cli::Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &cli::Options) -> anyhow::Result<()> {
    let files = files::Files::read(options)?;
    if let Some(path) = &options.screenshot {
        return screenshot::save(options, files, path);
    }
    match EventLoop::new() {
        Ok(event_loop) => app::play(options, files, event_loop),
        Err(cause) => {
            if ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some()) {
                eprintln!("warning: {cause}");
            }
            eprintln!("No display can be opened, so this is a scripted run.");
            let path = PathBuf::from(format!("camrig-{}.png", files.demo.name));
            screenshot::save(options, files, &path)
        }
    }
}

/// Prints a line. Unlike `println!`, it does not panic once a reader such as `head` has gone.
fn say(line: impl std::fmt::Display) {
    _ = writeln!(std::io::stdout(), "{line}");
}
