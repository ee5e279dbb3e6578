//! The running demos and their renderer: all that a window and a scripted run have in common.

use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Context, Result};
use camrig::preset::Preset;
use camrig_render::{Frame, Gpu, Renderer, Viewport};
use glam::Vec2;

use crate::cli::Options;
use crate::demos::{Caption, Demo, DemoEntry, Imported, Setup};
use crate::files::Files;
use crate::input::Input;
use crate::recorder::Recorder;
use crate::twin::Tuning;

pub struct Stage {
    pub entry: &'static DemoEntry,
    pub demo: Box<dyn Demo>,
    /// Which of the demo's parts the panel shows and a preset is saved from.
    pub part: usize,
    /// The demos that the player has left, by name, as they were.
    paused: HashMap<&'static str, Box<dyn Demo>>,
    renderer: Renderer,
    level: Option<Rc<Imported>>,
    recorder: Option<Recorder>,
    /// Why the recording was lost. Play goes on, and the viewer fails at the end.
    recording_outcome: Result<()>,
    trace: bool,
    /// How many frames have been played.
    pub frames: u32,
    /// Whether to give up SSAO and some shadow detail for speed.
    pub draft: bool,
    /// Whether to show what the rig is thinking.
    pub overlays: bool,
}

impl Stage {
    pub fn new(options: &Options, files: Files, gpu: &Gpu) -> Result<Self> {
        let mut renderer = Renderer::new(&gpu.device, &gpu.queue);
        let level = files.level.map(|level| Imported::new(level, &mut renderer).map(Rc::new));
        let level = level.transpose().context("cannot draw the scene")?;
        let setup = Setup {
            renderer: &mut renderer,
            level: level.clone(),
            preset: files.preset.as_ref(),
            preset_part: files.demo.parts[files.part],
            is_recorded: options.record.is_some(),
        };
        let demo = start(files.demo, setup)?;
        let mut stage = Self {
            part: files.part,
            entry: files.demo,
            demo,
            paused: HashMap::new(),
            renderer,
            level,
            recorder: options.record.as_deref().map(Recorder::start).transpose()?,
            recording_outcome: Ok(()),
            trace: options.trace,
            frames: 0,
            draft: false,
            overlays: options.overlays,
        };
        stage.set_fixed(options.fixed)?;
        Ok(stage)
    }

    /// The chosen part.
    pub fn tuning(&mut self) -> &mut dyn Tuning {
        self.demo.parts().swap_remove(self.part)
    }

    /// Switches every part of the demo, or none.
    pub fn set_fixed(&mut self, is_fixed: bool) -> Result<()> {
        let mut switch =
            |is_fixed| self.demo.parts().into_iter().try_for_each(|part| part.set_fixed(is_fixed));
        switch(is_fixed).or_else(|refusal| switch(false).and(Err(refusal)))
    }

    /// Gives a preset to the part that it names, or else to the chosen one, and chooses that part.
    pub fn load(&mut self, preset: &Preset) -> Result<()> {
        let named = self.entry.parts.iter().position(|part| Some(*part) == preset.rig());
        self.part = named.unwrap_or(self.part);
        self.tuning().load(preset)
    }

    /// Plays another demo. A run holds one rig's input, so this ends a recording.
    pub fn switch(&mut self, entry: &'static DemoEntry) -> Result<()> {
        if entry.name == self.entry.name {
            return Ok(());
        }
        self.end_recording();
        let setup = Setup::plain(&mut self.renderer, self.level.clone());
        let next = self.paused.remove(entry.name).map_or_else(|| start(entry, setup), Ok)?;
        self.paused.insert(self.entry.name, std::mem::replace(&mut self.demo, next));
        (self.entry, self.part) = (entry, 0);
        Ok(())
    }

    pub fn is_recording(&self) -> bool {
        self.recorder.is_some()
    }

    /// Plays one frame of `dt` seconds, for a picture of this size in pixels.
    pub fn update(&mut self, input: &Input, dt: f32, size: [u32; 2]) -> Result<()> {
        self.frames = self.frames.saturating_add(1);
        let (camera, row) = self.demo.update(input, dt, pixels(size))?;
        if let Some(Err(error)) = self.recorder.as_mut().map(|it| it.record(dt, &row)) {
            (self.recorder, self.recording_outcome) = (None, Err(error));
        }
        if self.trace {
            let (camrig::Vec3 { x, y, z }, camrig::Angles { yaw, pitch }, [width, height]) =
                (camera.position, camera.angles(), size);
            crate::say(format_args!(
                "frame={} width={width} height={height} \
                 x={x:.3} y={y:.3} z={z:.3} yaw={yaw:.2} pitch={pitch:.2}{}",
                self.frames,
                row.traced()
            ));
        }
        Ok(())
    }

    /// Draws into the top left `size` pixels of `target`, and gives the words that go over them.
    pub fn draw(&mut self, target: &wgpu::Texture, size: [u32; 2]) -> Result<Caption> {
        let mut shot = self.demo.shot(pixels(size), self.overlays)?;
        if self.draft {
            shot.environment.shading.ssao = false;
            if let Some(shadows) = &mut shot.environment.shadows {
                shadows.count = shadows.count.min(2);
                shadows.map_size = shadows.map_size.min(1024);
            }
        }
        let viewports: Vec<_> = shot
            .panes
            .iter()
            .map(|pane| Viewport { lines: &pane.lines, ..pane.viewport })
            .collect();
        let (instances, environment) = (&shot.instances, shot.environment);
        self.renderer.draw(&Frame { instances, viewports: &viewports, environment }, target)?;
        Ok(shot.caption)
    }

    /// Writes the files that the command line asked for.
    pub fn finish(&mut self, options: &Options) -> Result<()> {
        self.end_recording();
        if let Some(path) = &options.save_preset {
            self.tuning().preset().save(path)?;
        }
        std::mem::replace(&mut self.recording_outcome, Ok(()))
    }

    fn end_recording(&mut self) {
        if let Some(recorder) = self.recorder.take() {
            self.recording_outcome = recorder.finish();
        }
    }
}

fn start(entry: &DemoEntry, setup: Setup<'_>) -> Result<Box<dyn Demo>> {
    let mut demo = (entry.start)(setup)?;
    debug_assert_eq!(Vec::from_iter(demo.parts().iter().map(|part| part.name())), entry.parts);
    Ok(demo)
}

fn pixels(size: [u32; 2]) -> Vec2 {
    size.map(|side| side as f32).into()
}
