//! A scripted run with no window.

use std::path::Path;

use anyhow::{Context, Result};
use camrig_render::Gpu;

use crate::cli::Options;
use crate::stage::{Stage, guarded};

const SECONDS_PER_FRAME: f32 = 1.0 / 60.0;

/// Plays the demo's script and saves the last frame, the only one that is drawn.
pub fn save(options: &Options, path: &Path) -> Result<()> {
    let (gpu, [width, height]) = (Gpu::headless()?, options.size);
    let picture = guarded(&gpu.device, || {
        let target = gpu.target(width, height)?;
        let mut stage = Stage::new(options, &gpu)?;
        for frame in 0..options.frames.unwrap_or(options.demo.poster_frame) {
            stage.update(&(options.demo.script)(frame), SECONDS_PER_FRAME, options.size)?;
        }
        stage.draw(&target)?;
        Ok(gpu.read(&target)?)
    })
    .with_context(|| format!("cannot draw a {width}x{height} picture"))?;
    picture.save_png(path)?;

    let adapter = gpu.adapter.get_info();
    crate::say(format_args!(
        "Saved {} ({width}x{height}, {} on {})",
        std::path::absolute(path)?.display(),
        adapter.backend,
        adapter.name
    ));
    Ok(())
}
