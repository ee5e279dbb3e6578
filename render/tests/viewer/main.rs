//! Runs the viewer as a user does. These tests steer Mesa and X11, so they are for Linux.

#![cfg(target_os = "linux")]

mod command_line;
mod window;

use std::process::Command;

/// The environment that hides every Vulkan driver.
const NO_VULKAN: [(&str, &str); 2] =
    [("VK_DRIVER_FILES", "/nonexistent"), ("VK_ICD_FILENAMES", "/nonexistent")];

/// The viewer, cut off from the user's own display.
fn viewer(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_camrig-viewer"));
    command.args(arguments.split_whitespace());
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "WGPU_BACKEND"] {
        command.env_remove(name);
    }
    command
}

/// A line of `--trace`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Traced {
    size: [f32; 2],
    eye: glam::Vec3,
    angles: [f32; 2],
}

impl Traced {
    fn parse(line: &str) -> Option<Self> {
        let value = |pair: &str| pair.split_once('=')?.1.parse().ok();
        let values: Vec<f32> = line.split(' ').map(value).collect::<Option<_>>()?;
        let [_frame, width, height, x, y, z, yaw, pitch] = values.try_into().ok()?;
        Some(Self { size: [width, height], eye: glam::vec3(x, y, z), angles: [yaw, pitch] })
    }
}
