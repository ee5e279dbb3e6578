//! Plays camrig's cameras in a window, or saves a picture of a scripted run.

mod cli;
mod demos;
mod input;
mod mouse;
mod presenter;
mod screenshot;
mod stage;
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
    if let Some(path) = &options.screenshot {
        return screenshot::save(options, path);
    }
    match EventLoop::new() {
        Ok(event_loop) => window::play(options, event_loop),
        Err(cause) => {
            if ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some()) {
                eprintln!("warning: {cause}");
            }
            eprintln!("No display can be opened, so this is a scripted run.");
            screenshot::save(options, &PathBuf::from(format!("camrig-{}.png", options.demo.name)))
        }
    }
}

/// Prints a line. Unlike `println!`, it does not panic once a reader such as `head` has gone.
fn say(line: impl std::fmt::Display) {
    _ = writeln!(std::io::stdout(), "{line}");
}
