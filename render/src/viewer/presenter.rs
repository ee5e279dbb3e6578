//! A window's surface, kept valid through resizing and loss.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use camrig_render::Gpu;
use wgpu::{CurrentSurfaceTexture, SurfaceTexture, TextureFormat};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

pub struct Presenter {
    /// Absent after a loss, until the next frame makes another.
    surface: Option<wgpu::Surface<'static>>,
    /// The size that the surface is set up for, unless it must be set up again.
    configured: Option<[u32; 2]>,
    pub gpu: Gpu,
    instance: wgpu::Instance,
    pub window: Arc<Window>,
}

impl Presenter {
    pub fn new(window: Window, display: OwnedDisplayHandle) -> Result<Self> {
        let window = Arc::new(window);
        let descriptor =
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display));
        let instance = wgpu::Instance::new(descriptor);
        // With no driver at all, this is the first call to fail.
        let surface = (instance.create_surface(window.clone()))
            .map_err(|cause| camrig_render::Error::NoAdapter(cause.to_string()))?;
        let gpu = Gpu::open(&instance, Some(&surface))?;
        Ok(Self { surface: Some(surface), configured: None, gpu, instance, window })
    }

    /// The size in physical pixels, unless the window is minimised or has no area.
    pub fn drawable_size(&self) -> Option<[u32; 2]> {
        let limit = self.gpu.device.limits().max_texture_dimension_2d;
        let size: [u32; 2] = self.window.inner_size().into();
        let shown = !size.contains(&0) && self.window.is_minimized() != Some(true);
        shown.then(|| size.map(|side| side.min(limit)))
    }

    /// The texture to draw next. There is none while the surface is hidden, busy, stale or lost.
    ///
    /// It asks for another frame unless the surface is hidden, when nothing would pace the loop.
    pub fn acquire(&mut self, size: [u32; 2]) -> Result<Option<SurfaceTexture>> {
        let surface = match &mut self.surface {
            Some(surface) => surface,
            lost => lost.insert(self.instance.create_surface(self.window.clone())?),
        };
        if self.configured != Some(size) {
            configure(surface, &self.gpu, size)?;
            self.configured = Some(size);
        }
        let current = surface.get_current_texture();
        if !matches!(current, CurrentSurfaceTexture::Occluded) {
            self.window.request_redraw();
        }
        match current {
            CurrentSurfaceTexture::Success(texture) => return Ok(Some(texture)),
            CurrentSurfaceTexture::Suboptimal(texture) => {
                self.configured = None;
                return Ok(Some(texture));
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => {}
            CurrentSurfaceTexture::Outdated => self.configured = None,
            CurrentSurfaceTexture::Lost => (self.surface, self.configured) = (None, None),
            CurrentSurfaceTexture::Validation => bail!("the window's surface cannot be drawn to"),
        }
        Ok(None)
    }

    pub fn present(&self, texture: SurfaceTexture) {
        self.window.pre_present_notify();
        self.gpu.queue.present(texture);
    }
}

fn configure(surface: &wgpu::Surface<'_>, gpu: &Gpu, [width, height]: [u32; 2]) -> Result<()> {
    let defaults = (surface.get_default_config(&gpu.adapter, width, height))
        .context("the graphics adapter cannot draw to this window")?;
    let formats = surface.get_capabilities(&gpu.adapter).formats;
    let format = formats.into_iter().find(TextureFormat::is_srgb).unwrap_or(defaults.format);
    let present_mode = wgpu::PresentMode::AutoVsync;
    surface
        .configure(&gpu.device, &wgpu::SurfaceConfiguration { format, present_mode, ..defaults });
    Ok(())
}
