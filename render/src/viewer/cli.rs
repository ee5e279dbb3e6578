//! The command line.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::demos::{DEMOS, DemoEntry};

/// The longest side of a window or a picture, in pixels.
const MAX_SIDE: u32 = 8192;
/// Over four hours of a scripted run.
const MAX_FRAMES: i64 = 1_000_000;

/// Plays camrig's cameras in a window, or saves a picture of a scripted run.
#[derive(Debug, clap::Parser)]
#[command(name = "camrig-viewer", version)]
pub struct Options {
    /// The demo to play [default: the one for the preset's rig, or follow]
    #[arg(value_parser = demo_parser())]
    pub demo: Option<&'static DemoEntry>,
    /// Start with the settings in a TOML preset
    #[arg(long, value_name = "FILE")]
    pub preset: Option<PathBuf>,
    /// Save the settings as a preset at the end
    #[arg(long, value_name = "FILE", value_parser = |text: &str| output_path(text, "toml"))]
    pub save_preset: Option<PathBuf>,
    /// Play in your own level, from a glTF or GLB file
    #[arg(long, value_name = "FILE")]
    pub scene: Option<PathBuf>,
    /// Save what the rig is given on each frame as a CSV run
    #[arg(long, value_name = "FILE", value_parser = |text: &str| output_path(text, "csv"))]
    pub record: Option<PathBuf>,
    /// Start in fixed point
    #[arg(long)]
    pub fixed: bool,
    /// Stop after N frames. A scripted run has 60 a second
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_FRAMES))]
    pub frames: Option<u32>,
    /// The size of the window or the picture, up to 8192 a side
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    pub size: [u32; 2],
    /// Play a scripted run with no window, and save its last frame as a PNG file
    #[arg(long, value_name = "FILE", value_parser = |text: &str| output_path(text, "png"))]
    pub screenshot: Option<PathBuf>,
    /// Draw the overlays in the picture too
    #[arg(long)]
    pub overlays: bool,
    /// Draw the panel and the controls in the picture too
    #[arg(long)]
    pub panel: bool,
    /// Print the size, the camera's pose and the rig's input on every frame
    #[arg(long)]
    pub trace: bool,
}

fn demo_parser() -> impl TypedValueParser<Value = &'static DemoEntry> {
    let names = DEMOS.iter().map(|demo| PossibleValue::new(demo.name).help(demo.summary));
    PossibleValuesParser::new(names)
        .try_map(|name| DEMOS.iter().find(|demo| demo.name == name).ok_or("no such demo"))
}

fn parse_size(text: &str) -> Result<[u32; 2], String> {
    let (width, height) =
        text.split_once(['x', 'X']).ok_or("expected WIDTHxHEIGHT, such as 1280x720")?;
    let side = |name, text: &str| {
        let pixels = text.parse().ok().filter(|pixels| (1..=MAX_SIDE).contains(pixels));
        pixels.ok_or(format!("the {name} must be a whole number from 1 to {MAX_SIDE}"))
    };
    Ok([side("width", width)?, side("height", height)?])
}

/// Refuses now what would otherwise fail after the whole run.
fn output_path(text: &str, kind: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(kind)) {
        return Err(format!(
            "it is a {} file, so its name must end in .{kind}",
            kind.to_uppercase()
        ));
    }
    if path.exists() && !path.is_file() {
        return Err("it is a folder or a device, not a file".into());
    }
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() && !folder.is_dir() => {
            Err(format!("there is no folder {}", folder.display()))
        }
        _ => Ok(path),
    }
}
