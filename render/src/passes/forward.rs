//! The one pass that draws a view: opaque meshes, sky, grid, transparent meshes, lines.

use std::ops::Range;

use wgpu::{Face, RenderPipeline, StoreOp, TextureUsages};

use super::context::ScreenTexture;
use super::geometry::{LINE_BUFFERS, MESH_BUFFERS};
use super::pipeline::{DEPTH_FORMAT, Recipe, cleared_depth, shader, writing_depth};
use super::{Context, Geometry};
use crate::ViewportKind;
use crate::batch::{Batch, Surface, ViewBatches};
use crate::gpu::texture_descriptor;

/// Shaders map tones before they write, so that bright edges still resolve smoothly.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8UnormSrgb;

fn sample_count(kind: ViewportKind) -> u32 {
    match kind {
        ViewportKind::Main => 4,
        ViewportKind::Inset => 1,
    }
}

/// A view has textures of its own, since a resolve covers a whole texture, not a rectangle of one.
#[derive(Debug)]
pub struct ForwardTargets {
    multisampled: Option<wgpu::TextureView>,
    depth: wgpu::TextureView,
    color: ScreenTexture,
}

impl ForwardTargets {
    pub fn new(context: &Context, size: [u32; 2], kind: ViewportKind) -> Self {
        let sample_count = sample_count(kind);
        let attachment = |label, format| {
            let plain = texture_descriptor(label, size, format, TextureUsages::RENDER_ATTACHMENT);
            let descriptor = wgpu::TextureDescriptor { sample_count, ..plain };
            context.device.create_texture(&descriptor).create_view(&Default::default())
        };
        Self {
            multisampled: (sample_count > 1).then(|| attachment("samples", FORMAT)),
            depth: attachment("depth", DEPTH_FORMAT),
            color: context.screen_texture("color", size, FORMAT),
        }
    }

    pub fn result(&self) -> &wgpu::BindGroup {
        &self.color.binding
    }

    fn begin<'a>(&self, encoder: &'a mut wgpu::CommandEncoder) -> wgpu::RenderPass<'a> {
        let (view, resolve_target, store) = match &self.multisampled {
            Some(samples) => (samples, Some(&self.color.attachment), StoreOp::Discard),
            None => (&self.color.attachment, None, StoreOp::Store),
        };
        let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store };
        let color =
            wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target, ops };
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("forward"),
            color_attachments: &[Some(color)],
            depth_stencil_attachment: Some(cleared_depth(&self.depth, StoreOp::Discard)),
            ..Default::default()
        })
    }
}

pub struct ForwardInputs<'a> {
    pub view: &'a wgpu::BindGroup,
    pub shadow_maps: &'a wgpu::BindGroup,
    pub occlusion: &'a wgpu::BindGroup,
    pub geometry: Geometry<'a>,
    pub batches: &'a ViewBatches,
    pub has_grid: bool,
    pub line_buffer: &'a wgpu::Buffer,
    pub lines: Range<u32>,
}

#[derive(Debug)]
pub struct ForwardPass {
    opaque: RenderPipeline,
    mirrored: RenderPipeline,
    transparent: RenderPipeline,
    sky: RenderPipeline,
    grid: RenderPipeline,
    lines: RenderPipeline,
}

impl ForwardPass {
    pub fn new(context: &Context, kind: ViewportKind) -> Self {
        let Context { device, layouts, .. } = context;
        let samples = sample_count(kind);
        let blend = Some(wgpu::BlendState::ALPHA_BLENDING);
        let blended = |entry| Some((entry, wgpu::ColorTargetState { blend, ..FORMAT.into() }));
        let testing =
            wgpu::DepthStencilState { depth_write_enabled: Some(false), ..writing_depth() };

        let module = shader!(device, "instance.wgsl", "sky.wgsl", "shadow.wgsl", "surface.wgsl");
        let groups = [&layouts.view, &layouts.shadow_maps, &layouts.screen, &layouts.albedo];
        let mesh = Recipe {
            vertex: "place_surface",
            buffers: MESH_BUFFERS,
            fragment: Some(("shade_surface", FORMAT.into())),
            depth: Some(writing_depth()),
            samples,
            ..Recipe::new(&module, &groups)
        };

        let module = shader!(device, "sky.wgsl", "backdrop.wgsl", "line.wgsl");
        let groups = [&layouts.view];
        let overlay =
            Recipe { depth: Some(testing.clone()), samples, ..Recipe::new(&module, &groups) };
        // The sky lies at the cleared depth, so it fills only what the meshes left.
        let depth_compare = Some(wgpu::CompareFunction::LessEqual);
        let behind_all = Some(wgpu::DepthStencilState { depth_compare, ..testing.clone() });
        let sky = Some(("shade_sky", FORMAT.into()));

        let [opaque, mirrored, transparent, sky, grid, lines] = [
            Recipe { cull: Some(Face::Back), ..mesh.clone() },
            Recipe { cull: Some(Face::Front), ..mesh.clone() },
            Recipe { fragment: blended("shade_surface"), depth: Some(testing), ..mesh },
            Recipe { fragment: sky, depth: behind_all, ..overlay.clone() },
            Recipe { fragment: blended("shade_grid"), ..overlay.clone() },
            Recipe {
                vertex: "place_line",
                buffers: LINE_BUFFERS,
                fragment: blended("shade_line"),
                ..overlay
            },
        ]
        .map(|recipe| recipe.build(device));
        Self { opaque, mirrored, transparent, sky, grid, lines }
    }

    pub fn encode(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        inputs: &ForwardInputs<'_>,
        targets: &ForwardTargets,
    ) {
        let mut pass = targets.begin(encoder);
        pass.set_bind_group(0, inputs.view, &[]);
        pass.set_bind_group(1, inputs.shadow_maps, &[]);
        pass.set_bind_group(2, inputs.occlusion, &[]);
        self.draw_meshes(&mut pass, inputs.geometry, &inputs.batches.opaque);
        pass.set_pipeline(&self.sky);
        pass.draw(0..3, 0..1);
        if inputs.has_grid {
            pass.set_pipeline(&self.grid);
            pass.draw(0..3, 0..1);
        }
        self.draw_meshes(&mut pass, inputs.geometry, &inputs.batches.transparent);
        if !inputs.lines.is_empty() {
            pass.set_pipeline(&self.lines);
            pass.set_vertex_buffer(0, inputs.line_buffer.slice(..));
            pass.draw(0..6, inputs.lines.clone());
        }
    }

    fn draw_meshes(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        geometry: Geometry<'_>,
        batches: &[Batch],
    ) {
        for batch in batches {
            pass.set_pipeline(match batch.group.surface {
                Surface::Opaque => &self.opaque,
                Surface::Mirrored => &self.mirrored,
                Surface::Transparent => &self.transparent,
            });
            pass.set_bind_group(3, &geometry.assets.textures[batch.group.texture.0 as usize], &[]);
            geometry.draw(pass, batch);
        }
    }
}
