//! The meshes and textures that a renderer keeps on the GPU.

use glam::Vec3A;
use wgpu::util::DeviceExt;
use wgpu::{BindingResource, BufferUsages};

use crate::error::require;
use crate::gpu::{check_texture_size, texture_descriptor};
use crate::passes::Context;
use crate::{Mesh, MeshId, Picture, Result, TextureId};

#[derive(Debug)]
pub struct GpuMesh {
    pub vertices: wgpu::Buffer,
    pub indices: wgpu::Buffer,
    pub index_count: u32,
    /// The middle of the box around it.
    pub center: Vec3A,
    pub half_extents: Vec3A,
}

#[derive(Debug)]
pub struct Assets {
    pub meshes: Vec<GpuMesh>,
    pub textures: Vec<wgpu::BindGroup>,
    sampler: wgpu::Sampler,
}

impl Assets {
    pub fn new(context: &Context) -> Self {
        // Mesa's software anisotropic filter can take seconds over a surface seen edge on.
        let is_software = context.device.adapter_info().device_type == wgpu::DeviceType::Cpu;
        let sampler = context.device.create_sampler(&wgpu::SamplerDescriptor {
            label: Some("albedo"),
            address_mode_u: wgpu::AddressMode::Repeat,
            address_mode_v: wgpu::AddressMode::Repeat,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            mipmap_filter: wgpu::MipmapFilterMode::Linear,
            anisotropy_clamp: if is_software { 1 } else { 8 },
            ..Default::default()
        });
        let meshes = Mesh::built_in().iter().map(|mesh| upload_mesh(context, mesh)).collect();
        let white = upload_texture(context, &sampler, &Picture::from_fn(1, 1, |_, _| [255; 4]));
        Self { meshes, textures: vec![white], sampler }
    }

    pub fn add_mesh(&mut self, context: &Context, mesh: &Mesh) -> Result<MeshId> {
        mesh.check()?;
        let bytes = size_of_val(&*mesh.vertices).max(size_of_val(&*mesh.indices)) as u64;
        let limit = context.device.limits().max_buffer_size;
        require!(bytes <= limit, "a mesh needs a buffer of {bytes} bytes; this GPU allows {limit}");
        self.meshes.push(upload_mesh(context, mesh));
        Ok(MeshId(self.meshes.len() as u32 - 1))
    }

    pub fn add_texture(&mut self, context: &Context, picture: &Picture) -> Result<TextureId> {
        check_texture_size(&context.device, "a texture", picture.width(), picture.height())?;
        self.textures.push(upload_texture(context, &self.sampler, picture));
        Ok(TextureId(self.textures.len() as u32 - 1))
    }
}

fn upload_mesh(context: &Context, mesh: &Mesh) -> GpuMesh {
    let positions = mesh.vertices.iter().map(|vertex| Vec3A::from(vertex.position));
    let low = positions.clone().fold(Vec3A::MAX, Vec3A::min);
    let high = positions.fold(Vec3A::MIN, Vec3A::max);
    GpuMesh {
        vertices: context.filled_buffer("vertices", &mesh.vertices, BufferUsages::VERTEX),
        indices: context.filled_buffer("indices", &mesh.indices, BufferUsages::INDEX),
        index_count: mesh.indices.len() as u32,
        center: (low + high) / 2.0,
        half_extents: (high - low) / 2.0,
    }
}

fn upload_texture(
    context: &Context,
    sampler: &wgpu::Sampler,
    picture: &Picture,
) -> wgpu::BindGroup {
    let size = [picture.width(), picture.height()];
    let texels = crate::mipmaps::chain(picture);
    let format = wgpu::TextureFormat::Rgba8UnormSrgb;
    let descriptor = wgpu::TextureDescriptor {
        mip_level_count: size[0].max(size[1]).ilog2() + 1,
        ..texture_descriptor("albedo", size, format, wgpu::TextureUsages::TEXTURE_BINDING)
    };
    let Context { device, queue, layouts } = context;
    let texture = device.create_texture_with_data(
        queue,
        &descriptor,
        Default::default(),
        texels.as_flattened(),
    );
    // wgpu keeps its own copy of every upload until the next submission.
    queue.submit([]);
    let view = texture.create_view(&Default::default());
    context.bind(
        &layouts.albedo,
        [BindingResource::TextureView(&view), BindingResource::Sampler(sampler)],
    )
}
