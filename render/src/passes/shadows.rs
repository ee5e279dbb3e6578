//! Draws the casters into one depth map for each cascade.

use wgpu::{BindingResource, TextureUsages};

use super::geometry::MESH_BUFFERS;
use super::pipeline::{DEPTH_FORMAT, Recipe, begin_depth_pass, shader, writing_depth};
use super::{Context, Geometry};
use crate::Result;
use crate::batch::Batch;
use crate::gpu::{check_texture_size, texture_descriptor};

/// As many as the camera uniform holds.
const CASCADES: usize = 4;

#[derive(Debug)]
pub struct ShadowPass {
    pipeline: wgpu::RenderPipeline,
    cascade_indices: [wgpu::BindGroup; CASCADES],
    maps: Maps,
}

#[derive(Debug)]
struct Maps {
    size: u32,
    layers: [wgpu::TextureView; CASCADES],
    binding: wgpu::BindGroup,
}

impl ShadowPass {
    pub fn new(context: &Context) -> Self {
        let Context { device, layouts, .. } = context;
        let module = shader!(device, "instance.wgsl", "depth.wgsl");
        // Covers the depth that a sloping surface gains across the filter's nearest texels.
        let bias = wgpu::DepthBiasState { constant: 16, slope_scale: 1.5, clamp: 0.0 };
        let pipeline = Recipe {
            vertex: "cascade_depth",
            buffers: MESH_BUFFERS,
            depth: Some(wgpu::DepthStencilState { bias, ..writing_depth() }),
            ..Recipe::new(&module, &[&layouts.view, &layouts.cascade_index])
        }
        .build(device);
        let cascade_indices = std::array::from_fn(|index| {
            let usage = wgpu::BufferUsages::UNIFORM;
            let buffer = context.filled_buffer("cascade index", &[index as u32; 4], usage);
            context.bind(&layouts.cascade_index, [buffer.as_entire_binding()])
        });
        Self { pipeline, cascade_indices, maps: Maps::new(context, 1) }
    }

    pub fn resize(&mut self, context: &Context, map_size: u32) -> Result {
        if map_size != self.maps.size {
            check_texture_size(&context.device, "map_size", map_size, map_size)?;
            self.maps = Maps::new(context, map_size);
        }
        Ok(())
    }

    pub fn maps(&self) -> &wgpu::BindGroup {
        &self.maps.binding
    }

    pub fn encode(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        view: &wgpu::BindGroup,
        geometry: Geometry<'_>,
        casters: &[Vec<Batch>],
    ) {
        for (cascade, batches) in casters.iter().enumerate() {
            let mut pass = begin_depth_pass(encoder, "shadows", &self.maps.layers[cascade]);
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, view, &[]);
            pass.set_bind_group(1, &self.cascade_indices[cascade], &[]);
            batches.iter().for_each(|batch| geometry.draw(&mut pass, batch));
        }
    }
}

impl Maps {
    fn new(context: &Context, size: u32) -> Self {
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        let mut descriptor = texture_descriptor("shadow maps", [size; 2], DEPTH_FORMAT, usage);
        descriptor.size.depth_or_array_layers = CASCADES as u32;
        let texture = context.device.create_texture(&descriptor);
        let layers = std::array::from_fn(|layer| {
            texture.create_view(&wgpu::TextureViewDescriptor {
                dimension: Some(wgpu::TextureViewDimension::D2),
                base_array_layer: layer as u32,
                array_layer_count: Some(1),
                ..Default::default()
            })
        });
        let sampler = context.device.create_sampler(&wgpu::SamplerDescriptor {
            label: Some("shadow maps"),
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            compare: Some(wgpu::CompareFunction::LessEqual),
            ..Default::default()
        });
        let all = texture.create_view(&Default::default());
        let resources = [BindingResource::TextureView(&all), BindingResource::Sampler(&sampler)];
        Self { size, layers, binding: context.bind(&context.layouts.shadow_maps, resources) }
    }
}
