//! The device, and the bind group layouts that passes share.

use wgpu::util::DeviceExt;
use wgpu::{
    BindGroupLayout, BindingResource, BindingType, SamplerBindingType, TextureSampleType,
    TextureUsages, TextureViewDimension,
};

use crate::gpu::texture_descriptor;

#[derive(Debug)]
pub struct Layouts {
    /// The core's camera uniform, then the renderer's own.
    pub view: BindGroupLayout,
    pub cascade_index: BindGroupLayout,
    pub shadow_maps: BindGroupLayout,
    pub albedo: BindGroupLayout,
    /// An earlier pass's result, read pixel by pixel.
    pub screen: BindGroupLayout,
}

#[derive(Debug)]
pub struct Context {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub layouts: Layouts,
}

/// A texture that one pass draws and a later one reads.
#[derive(Debug)]
pub struct ScreenTexture {
    pub attachment: wgpu::TextureView,
    pub binding: wgpu::BindGroup,
}

impl Context {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let layout = |label, types: &[BindingType]| {
            let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry {
                binding,
                visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
                ty,
                count: None,
            };
            let entries: Vec<_> = (0..).zip(types).map(entry).collect();
            let descriptor =
                wgpu::BindGroupLayoutDescriptor { label: Some(label), entries: &entries };
            device.create_bind_group_layout(&descriptor)
        };
        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let texture = |sample_type, view_dimension| BindingType::Texture {
            sample_type,
            view_dimension,
            multisampled: false,
        };
        let floats =
            |filterable| texture(TextureSampleType::Float { filterable }, TextureViewDimension::D2);
        let depths = texture(TextureSampleType::Depth, TextureViewDimension::D2Array);
        let [comparing, filtering] =
            [SamplerBindingType::Comparison, SamplerBindingType::Filtering]
                .map(BindingType::Sampler);
        let layouts = Layouts {
            view: layout("view", &[uniform, uniform]),
            cascade_index: layout("cascade index", &[uniform]),
            shadow_maps: layout("shadow maps", &[depths, comparing]),
            albedo: layout("albedo", &[floats(true), filtering]),
            screen: layout("screen", &[floats(false)]),
        };
        Self { device: device.clone(), queue: queue.clone(), layouts }
    }

    /// A bind group of resources numbered from 0.
    pub fn bind<const N: usize>(
        &self,
        layout: &BindGroupLayout,
        resources: [BindingResource<'_>; N],
    ) -> wgpu::BindGroup {
        let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
        let entries: Vec<_> = (0..).zip(resources).map(entry).collect();
        let descriptor = wgpu::BindGroupDescriptor { label: None, layout, entries: &entries };
        self.device.create_bind_group(&descriptor)
    }

    pub fn filled_buffer<T: bytemuck::Pod>(
        &self,
        label: &str,
        items: &[T],
        usage: wgpu::BufferUsages,
    ) -> wgpu::Buffer {
        let (label, contents) = (Some(label), bytemuck::cast_slice(items));
        self.device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label, contents, usage })
    }

    pub fn writable_buffer(
        &self,
        label: &str,
        size: u64,
        usage: wgpu::BufferUsages,
    ) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size,
            usage: usage | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }

    pub fn screen_texture(
        &self,
        label: &'static str,
        size: [u32; 2],
        format: wgpu::TextureFormat,
    ) -> ScreenTexture {
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        let texture = self.device.create_texture(&texture_descriptor(label, size, format, usage));
        let attachment = texture.create_view(&Default::default());
        let binding = self.bind(&self.layouts.screen, [BindingResource::TextureView(&attachment)]);
        ScreenTexture { attachment, binding }
    }
}
