//! A device and off-screen textures, for programs that have none of their own.

use std::sync::{Arc, OnceLock, mpsc};

use wgpu::{TextureFormat, TextureUsages};

use crate::error::require;
use crate::{Error, Picture, Result};

/// An open graphics device.
#[derive(Clone, Debug)]
pub struct Gpu {
    /// The driver and hardware in use.
    pub adapter: wgpu::Adapter,
    /// The device. One that this opens has the adapter's full limits.
    pub device: wgpu::Device,
    /// The device's queue.
    pub queue: wgpu::Queue,
    /// Why the device was lost, once it is.
    loss: Arc<OnceLock<String>>,
}

impl Gpu {
    /// Opens the best adapter without a window. `WGPU_BACKEND` narrows the choice.
    pub fn headless() -> Result<Self> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        Self::open(&wgpu::Instance::new(descriptor), None)
    }

    /// Opens the best adapter that can present to `surface`.
    pub fn open(instance: &wgpu::Instance, surface: Option<&wgpu::Surface<'_>>) -> Result<Self> {
        let options = wgpu::RequestAdapterOptions {
            // With no preference wgpu takes the first, which may be a software driver beside a GPU.
            power_preference: wgpu::PowerPreference::HighPerformance,
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&options))
            .map_err(|cause| Error::NoAdapter(cause.to_string()))?;
        let descriptor =
            wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) =
            pollster::block_on(adapter.request_device(&descriptor)).map_err(failure)?;
        Ok(Self::new(adapter, device, queue))
    }

    /// For a device that is already open. It takes over that device's callback for a loss.
    pub fn new(adapter: wgpu::Adapter, device: wgpu::Device, queue: wgpu::Queue) -> Self {
        let loss = Arc::new(OnceLock::new());
        let report = loss.clone();
        device.set_device_lost_callback(move |reason, text| {
            _ = report.set(format!("{reason:?} {text}"))
        });
        Self { adapter, device, queue, loss }
    }

    /// Runs GPU work, and gives an error where wgpu would panic, as on running out of memory, or
    /// would go on and draw nothing, as on losing the device.
    pub fn guarded<T, E: From<Error>>(
        &self,
        work: impl FnOnce() -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        use wgpu::ErrorFilter::{Internal, OutOfMemory, Validation};
        let scopes = [Validation, Internal, OutOfMemory].map(|it| self.device.push_error_scope(it));
        let outcome = work();
        // Innermost first, as wgpu requires. A lack of memory explains the errors after it.
        let errors: Vec<_> =
            scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop())).collect();
        let loss = self.loss.get().map(|why| format!("its device was lost ({})", why.trim()));
        match loss.or(errors.first().map(ToString::to_string)) {
            Some(cause) => Err(Error::Gpu(cause).into()),
            None => outcome,
        }
    }

    /// An sRGB texture to draw into and then [`read`](Self::read).
    pub fn target(&self, width: u32, height: u32) -> Result<wgpu::Texture> {
        check_texture_size(&self.device, "target", width, height)?;
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let format = TextureFormat::Rgba8UnormSrgb;
        Ok(self.device.create_texture(&texture_descriptor(
            "target",
            [width, height],
            format,
            usage,
        )))
    }

    /// Waits for the GPU and copies back an 8-bit RGBA texture that has `COPY_SRC`.
    pub fn read(&self, texture: &wgpu::Texture) -> Result<Picture> {
        require!(
            texture.format().remove_srgb_suffix() == TextureFormat::Rgba8Unorm
                && texture.usage().contains(TextureUsages::COPY_SRC),
            "texture must be Rgba8Unorm or Rgba8UnormSrgb, with the usage COPY_SRC"
        );
        let (width, height) = (texture.width(), texture.height());
        let stride = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let size = u64::from(stride) * u64::from(height);
        require!(size <= self.device.limits().max_buffer_size, "texture is too large to read back");
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("readback"),
            size,
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        );
        self.queue.submit([encoder.finish()]);

        let (sender, mapped) = mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |outcome| _ = sender.send(outcome));
        self.device.poll(wgpu::PollType::wait_indefinitely()).map_err(failure)?;
        mapped.recv().map_err(failure)?.map_err(failure)?;
        let bytes = buffer.get_mapped_range(..).map_err(failure)?;
        let rows: Vec<_> =
            bytes.chunks(stride as usize).map(|row| &row[..width as usize * 4]).collect();
        Picture::new(width, height, rows.concat())
    }
}

fn failure(cause: impl ToString) -> Error {
    Error::Gpu(cause.to_string())
}

pub(crate) fn check_texture_size(
    device: &wgpu::Device,
    name: &str,
    width: u32,
    height: u32,
) -> Result {
    let limit = device.limits().max_texture_dimension_2d;
    require!(
        width.min(height) >= 1 && width.max(height) <= limit,
        "{name} is {width}x{height}, but each side must be from 1 to {limit} pixels on this GPU"
    );
    Ok(())
}

/// A 2D texture with one layer, level and sample.
pub(crate) fn texture_descriptor(
    label: &'static str,
    [width, height]: [u32; 2],
    format: TextureFormat,
    usage: TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: Some(label),
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    }
}
