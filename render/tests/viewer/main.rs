//! Runs the viewer as a user does. These tests steer Mesa and X11, so they are for Linux.

#![cfg(target_os = "linux")]

mod command_line;
mod demos;
mod desktop;
mod directing;
mod files;
mod map;
mod navigation;
mod panel;
mod pixel_art;
mod recording;
mod split_screen;
mod window;

use std::collections::HashMap;
use std::path::Path;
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

/// Runs in `folder`, checks the exit code, and gives both streams.
#[track_caller]
fn run(command: &mut Command, folder: &Path, code: i32) -> String {
    let output = command.current_dir(folder).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{text}");
    text
}

fn load_png(path: &Path) -> ([u32; 2], Vec<u8>) {
    let bytes = std::io::Cursor::new(std::fs::read(path).unwrap());
    let mut reader = png::Decoder::new(bytes).read_info().unwrap();
    let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut rgba).unwrap();
    ([info.width, info.height], rgba)
}

/// Where a picture has this sRGB colour, in reading order.
fn pixels_of(rgb: u32, path: &Path) -> Vec<glam::IVec2> {
    let ([width, _], rgba) = load_png(path);
    let matches = |pixel: &[u8]| (0..3).all(|at| pixel[at].abs_diff(rgb.to_be_bytes()[at + 1]) < 2);
    let found = (0..).zip(rgba.chunks(4)).filter(|(_, pixel)| matches(pixel));
    found.map(|(index, _)| glam::ivec2(index % width as i32, index / width as i32)).collect()
}

/// The name of every demo, as the viewer itself lists them.
fn demos() -> Vec<String> {
    let help = run(&mut viewer("--help"), Path::new("."), 0);
    let names = help.lines().filter_map(|line| line.trim().strip_prefix("- ")?.split_once(':'));
    let names: Vec<_> = names.map(|(name, _)| name.to_owned()).collect();
    assert!(names.len() >= 5, "{help}");
    names
}

/// Plays a script in `folder`, saves `a.png`, and gives each frame's camera.
fn play(arguments: &str, folder: &Path) -> Vec<Traced> {
    let said = run(viewer(arguments).args(["--trace", "--screenshot", "a.png"]), folder, 0);
    said.lines().filter_map(Traced::parse).collect()
}

/// The rows of a recorded run, each by column name.
fn load_run(path: &Path) -> Vec<HashMap<String, f32>> {
    let text = std::fs::read_to_string(path).unwrap();
    let mut lines =
        text.strip_prefix("# camrig run 1\n").unwrap().lines().map(|line| line.split(','));
    let names = lines.next().unwrap().map(str::to_owned);
    lines
        .map(|cells| names.clone().zip(cells.map(|cell| cell.parse().unwrap())).collect())
        .collect()
}

/// A line of `--trace`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Traced {
    size: [f32; 2],
    eye: glam::Vec3,
    angles: [f32; 2],
    /// The first two, with 0 for what the demo has not.
    targets: [glam::Vec3; 2],
}

impl Traced {
    /// The view of a camera with this pose, no roll and this vertical field of view.
    fn view(&self, fov_degrees: f32) -> camrig::View {
        let [yaw, pitch] = self.angles.map(f32::to_radians);
        let ahead = glam::vec3(-yaw.sin() * pitch.cos(), pitch.sin(), -yaw.cos() * pitch.cos());
        let [eye, target] = [self.eye, self.eye + ahead].map(|it| it.to_array().into());
        let lens = camrig::Lens { fov_degrees, ..Default::default() };
        camrig::Camera::look_at(eye, target, &lens)
            .unwrap()
            .view(self.size[0], self.size[1])
            .unwrap()
    }

    /// Where that view shows a point, in shares of its size.
    fn shows(&self, point: glam::Vec3, fov_degrees: f32) -> glam::Vec2 {
        let pixel = self.view(fov_degrees).project(point.to_array().into()).unwrap().unwrap();
        glam::Vec2::from(pixel.to_array()) / glam::Vec2::from(self.size)
    }

    fn parse(line: &str) -> Option<Self> {
        let pairs = line.split(' ').map(|pair| pair.split_once('='));
        let values: HashMap<_, _> = pairs.collect::<Option<_>>()?;
        let value = |name: &str| values.get(name).map_or(0.0, |text| text.parse().unwrap());
        let point = |group| ["x", "y", "z"].map(|axis| value(&format!("{group}{axis}"))).into();
        values.contains_key("frame").then(|| Self {
            size: ["width", "height"].map(value),
            eye: point(""),
            angles: ["yaw", "pitch"].map(value),
            targets: ["target_", "target2_"].map(point),
        })
    }
}
