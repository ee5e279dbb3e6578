//! A scripted run with no window.

use std::path::Path;

use anyhow::Result;
use camrig_render::Gpu;

use crate::cli::Options;
use crate::files::Files;
use crate::stage::Stage;
use crate::ui::Interface;

const SECONDS_PER_FRAME: f32 = 1.0 / 60.0;

/// Plays the demo's script and saves the last frame, the only one that is drawn.
pub fn save(options: &Options, files: Files, path: &Path) -> Result<()> {
    let (gpu, [width, height], entry) = (Gpu::headless()?, options.size, files.demo);
    let (picture, mut stage) = gpu.guarded(|| {
        let target = gpu.target(width, height)?;
        let mut stage = Stage::new(options, files, &gpu)?;
        let mut interface = Interface::new(options, options.panel);
        let size = interface.scene_size(options.size, 1.0);
        for frame in 0..options.frames.unwrap_or(entry.poster_frame) {
            stage.update(&(entry.script)(frame), SECONDS_PER_FRAME, size)?;
        }
        let caption = stage.draw(&target, size)?;
        if options.panel || options.overlays {
            interface.draw_still(&mut stage, &caption, &gpu, &target);
        }
        anyhow::Ok((gpu.read(&target)?, stage))
    })?;
    picture.save_png(path)?;
    stage.finish(options)?;

    let adapter = gpu.adapter.get_info();
    crate::say(format_args!(
        "Saved {} ({width}x{height}, {} on {})",
        std::path::absolute(path)?.display(),
        adapter.backend,
        adapter.name
    ));
    Ok(())
}
