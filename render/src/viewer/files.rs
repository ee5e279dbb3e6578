//! The user's own files, read before a window opens so that a bad one fails at once.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use camrig::preset::Preset;
use camrig_level::Level;

use crate::cli::Options;
use crate::demos::{DEMOS, DemoEntry};

pub struct Files {
    /// The demo to start with.
    pub demo: &'static DemoEntry,
    pub preset: Option<Preset>,
    /// Which of the demo's parts the preset is for.
    pub part: usize,
    pub level: Option<Level>,
}

impl Files {
    pub fn read(options: &Options) -> Result<Self> {
        let preset = options.preset.as_ref().map(Preset::load).transpose()?;
        let (demo, part) = match preset.as_ref().and_then(Preset::rig).zip(options.preset.as_ref())
        {
            Some((rig, path)) => {
                place_of(rig, options.demo).with_context(|| path.display().to_string())?
            }
            None => (options.demo.unwrap_or(&DEMOS[0]), 0),
        };
        ensure!(
            demo.records || options.record.is_none(),
            "{} takes no --record, since a run cannot hold all that moves its camera; these do: {}",
            demo.name,
            names_of(|demo| demo.records)
        );
        Ok(Self { demo, preset, part, level: read_level(options, demo)? })
    }
}

/// The `chosen` demo, or else the one in which `rig` matters most, and its place among the parts.
fn place_of(rig: &str, chosen: Option<&'static DemoEntry>) -> Result<(&'static DemoEntry, usize)> {
    let demos = chosen.map_or(DEMOS, std::slice::from_ref);
    let place =
        |demo: &'static DemoEntry| Some((demo, demo.parts.iter().position(|part| *part == rig)?));
    demos.iter().filter_map(place).min_by_key(|(_, part)| *part).with_context(|| {
        let known: BTreeSet<_> = demos.iter().flat_map(|demo| demo.parts).copied().collect();
        let name = chosen.map_or("the viewer", |demo| demo.name);
        format!(
            "rig is \"{rig}\", and {name} plays only these: {}",
            Vec::from_iter(known).join(", ")
        )
    })
}

fn names_of(is_able: fn(&&DemoEntry) -> bool) -> String {
    Vec::from_iter(DEMOS.iter().filter(is_able).map(|demo| demo.name)).join(", ")
}

fn read_level(options: &Options, demo: &DemoEntry) -> Result<Option<Level>> {
    let Some(path) = &options.scene else { return Ok(None) };
    let able = names_of(|demo| demo.takes_scene);
    ensure!(demo.takes_scene, "{} takes no --scene; these do: {able}", demo.name);
    let level = Level::load_textured(path)?;
    for feature in &level.unsupported {
        eprintln!("warning: {}: not supported: {feature}", path.display());
    }
    Ok(Some(level))
}
