//! Screen-space ambient occlusion: a depth pass, an estimate and a blur.

use super::context::ScreenTexture;
use super::geometry::MESH_BUFFERS;
use super::pipeline::{
    DEPTH_FORMAT, Recipe, begin_color_pass, begin_depth_pass, shader, writing_depth,
};
use super::{Context, Geometry};
use crate::batch::{Batch, Surface};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::R8Unorm;

#[derive(Debug)]
pub struct OcclusionTargets {
    depth: ScreenTexture,
    noisy: ScreenTexture,
    smooth: ScreenTexture,
}

impl OcclusionTargets {
    pub fn new(context: &Context, size: [u32; 2]) -> Self {
        Self {
            depth: context.screen_texture("occlusion depth", size, DEPTH_FORMAT),
            noisy: context.screen_texture("noisy occlusion", size, FORMAT),
            smooth: context.screen_texture("occlusion", size, FORMAT),
        }
    }
}

#[derive(Debug)]
pub struct OcclusionPass {
    depth: wgpu::RenderPipeline,
    mirrored_depth: wgpu::RenderPipeline,
    estimate: wgpu::RenderPipeline,
    blur: wgpu::RenderPipeline,
    unused: ScreenTexture,
}

impl OcclusionPass {
    pub fn new(context: &Context) -> Self {
        let Context { device, layouts, .. } = context;
        let module = shader!(device, "instance.wgsl", "depth.wgsl");
        let depth = |cull| {
            Recipe {
                vertex: "view_depth",
                buffers: MESH_BUFFERS,
                cull: Some(cull),
                depth: Some(writing_depth()),
                ..Recipe::new(&module, &[&layouts.view])
            }
            .build(device)
        };
        let module = shader!(device, "occlusion.wgsl");
        let screen = |fragment, layouts: &[_]| {
            Recipe { fragment: Some((fragment, FORMAT.into())), ..Recipe::new(&module, layouts) }
                .build(device)
        };
        Self {
            depth: depth(wgpu::Face::Back),
            mirrored_depth: depth(wgpu::Face::Front),
            estimate: screen("estimate", &[&layouts.view, &layouts.screen]),
            blur: screen("blur", &[&layouts.view, &layouts.screen, &layouts.screen]),
            unused: context.screen_texture("no occlusion", [1, 1], FORMAT),
        }
    }

    /// Something to bind while the flag is off and no shader reads it.
    pub fn placeholder(&self) -> &wgpu::BindGroup {
        &self.unused.binding
    }

    /// Returns the share of the sky's light that reaches each pixel.
    pub fn encode<'a>(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        view: &wgpu::BindGroup,
        geometry: Geometry<'_>,
        opaque: &[Batch],
        targets: &'a OcclusionTargets,
    ) -> &'a wgpu::BindGroup {
        let OcclusionTargets { depth, noisy, smooth } = targets;
        let mut pass = begin_depth_pass(encoder, "occlusion depth", &depth.attachment);
        pass.set_bind_group(0, view, &[]);
        for batch in opaque {
            let mirrored = batch.group.surface == Surface::Mirrored;
            pass.set_pipeline(if mirrored { &self.mirrored_depth } else { &self.depth });
            geometry.draw(&mut pass, batch);
        }
        drop(pass);

        let mut filter = |pipeline, inputs: &[&wgpu::BindGroup], output: &ScreenTexture| {
            let clear = wgpu::LoadOp::Clear(wgpu::Color::WHITE);
            let mut pass = begin_color_pass(encoder, "occlusion", &output.attachment, clear);
            pass.set_pipeline(pipeline);
            (0..).zip(inputs).for_each(|(group, &input)| pass.set_bind_group(group, input, &[]));
            pass.draw(0..3, 0..1);
        };
        filter(&self.estimate, &[view, &depth.binding], noisy);
        filter(&self.blur, &[view, &depth.binding, &noisy.binding], smooth);
        &smooth.binding
    }
}
