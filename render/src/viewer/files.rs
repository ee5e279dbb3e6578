//! The user's own files, read before a window opens so that a bad one fails at once.

use anyhow::{Result, anyhow, ensure};
use camrig::preset::Preset;
use camrig_level::Level;

use crate::cli::Options;
use crate::demos::{DEMOS, DemoEntry};

pub struct Files {
    /// The demo to start with.
    pub demo: &'static DemoEntry,
    pub preset: Option<Preset>,
    pub level: Option<Level>,
}

impl Files {
    pub fn read(options: &Options) -> Result<Self> {
        let preset = options.preset.as_ref().map(Preset::load).transpose()?;
        let demo = match (options.demo, preset.as_ref().and_then(Preset::rig), &options.preset) {
            (Some(demo), ..) => demo,
            (None, Some(rig), Some(path)) => {
                DEMOS.iter().find(|demo| demo.rig == rig).ok_or_else(|| {
                    let rigs: Vec<_> = DEMOS.iter().map(|demo| demo.rig).collect();
                    let (path, rigs) = (path.display(), rigs.join(", "));
                    anyhow!("{path}: rig is \"{rig}\", and the demos play only these: {rigs}")
                })?
            }
            _ => &DEMOS[0],
        };
        Ok(Self { demo, preset, level: read_level(options, demo)? })
    }
}

fn read_level(options: &Options, demo: &DemoEntry) -> Result<Option<Level>> {
    let Some(path) = &options.scene else { return Ok(None) };
    let able: Vec<_> = DEMOS.iter().filter(|demo| demo.takes_scene).map(|demo| demo.name).collect();
    ensure!(demo.takes_scene, "{} takes no --scene; these do: {}", demo.name, able.join(", "));
    let level = Level::load_textured(path)?;
    for feature in &level.unsupported {
        eprintln!("warning: {}: not supported: {feature}", path.display());
    }
    Ok(Some(level))
}
