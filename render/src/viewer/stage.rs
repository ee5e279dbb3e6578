//! A running demo and its renderer: all that a window and a scripted run have in common.

use anyhow::Result;
use camrig_render::{Frame, Gpu, Renderer};
use glam::Vec2;

use crate::cli::Options;
use crate::demos::Demo;
use crate::input::Input;

pub struct Stage {
    demo: Box<dyn Demo>,
    renderer: Renderer,
    trace: bool,
    /// How many frames have been played.
    pub frames: u32,
    /// Whether to give up SSAO and some shadow detail for speed.
    pub draft: bool,
}

impl Stage {
    pub fn new(options: &Options, gpu: &Gpu) -> Result<Self> {
        let mut renderer = Renderer::new(&gpu.device, &gpu.queue);
        let demo = (options.demo.start)(&mut renderer)?;
        Ok(Self { demo, renderer, trace: options.trace, frames: 0, draft: false })
    }

    /// Plays one frame of `dt` seconds, for a picture of this size in pixels.
    pub fn update(&mut self, input: &Input, dt: f32, [width, height]: [u32; 2]) -> Result<()> {
        let camera = self.demo.update(input, dt, Vec2::new(width as f32, height as f32))?;
        self.frames = self.frames.saturating_add(1);
        if self.trace {
            let (camrig::Vec3 { x, y, z }, camrig::Angles { yaw, pitch }) =
                (camera.position, camera.angles());
            crate::say(format_args!(
                "frame={} width={width} height={height} \
                 x={x:.3} y={y:.3} z={z:.3} yaw={yaw:.2} pitch={pitch:.2}",
                self.frames
            ));
        }
        Ok(())
    }

    pub fn draw(&mut self, target: &wgpu::Texture) -> Result<()> {
        let mut shot = self.demo.shot(Vec2::new(target.width() as f32, target.height() as f32))?;
        if self.draft {
            shot.environment.shading.ssao = false;
            if let Some(shadows) = &mut shot.environment.shadows {
                shadows.count = shadows.count.min(2);
                shadows.map_size = shadows.map_size.min(1024);
            }
        }
        let frame = Frame {
            instances: &shot.instances,
            viewports: &shot.viewports,
            environment: shot.environment,
        };
        Ok(self.renderer.draw(&frame, target)?)
    }
}

/// Runs GPU work, and gives an error where wgpu would panic, as on running out of memory.
pub fn guarded<T>(device: &wgpu::Device, work: impl FnOnce() -> Result<T>) -> Result<T> {
    use wgpu::ErrorFilter::{Internal, OutOfMemory, Validation};
    let scopes = [Validation, Internal, OutOfMemory].map(|filter| device.push_error_scope(filter));
    let outcome = work();
    // Innermost first, as wgpu requires. A lack of memory also explains the errors that follow it.
    let errors: Vec<_> =
        scopes.into_iter().rev().map(|scope| pollster::block_on(scope.pop())).collect();
    match errors.into_iter().flatten().next() {
        Some(error) => Err(camrig_render::Error::Gpu(error.to_string()).into()),
        None => outcome,
    }
}
