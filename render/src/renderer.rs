//! Plans a frame on the CPU, then encodes its passes.

use std::ops::Range;

use crate::assets::Assets;
use crate::batch::{Batch, Batcher, PackedInstance, ViewBatches};
use crate::passes::{
    Compositor, Context, ForwardInputs, ForwardPass, ForwardTargets, Geometry, OcclusionPass,
    OcclusionTargets, PackedLine, SceneUniform, ShadowPass, Shadows, StreamBuffer, ViewUniforms,
};
use crate::scene::Rectangle;
use crate::{Frame, Mesh, MeshId, Picture, Result, TextureId, ViewportKind};

/// How much the last frame drew, summed over its viewports.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameStats {
    /// The instances left after culling.
    pub visible_instances: usize,
    /// The draw calls that they took in the forward pass.
    pub batches: usize,
    /// The shadow maps that were drawn.
    pub shadow_maps: usize,
    /// The instances drawn into those, counted once a map.
    pub shadow_casters: usize,
}

/// Draws frames with a device, and into textures, that the caller owns.
#[derive(Debug)]
pub struct Renderer {
    context: Context,
    assets: Assets,
    batcher: Batcher,
    instances: StreamBuffer,
    lines: StreamBuffer,
    shadows: ShadowPass,
    occlusion: OcclusionPass,
    main_forward: ForwardPass,
    inset_forward: ForwardPass,
    compositor: Option<Compositor>,
    slots: Vec<ViewSlot>,
    stats: FrameStats,
}

/// What the CPU worked out for one viewport.
struct ViewPlan {
    rectangle: Rectangle,
    kind: ViewportKind,
    camera: camrig::Uniform,
    scene: SceneUniform,
    batches: ViewBatches,
    /// For each shadow map that this view redraws.
    casters: Vec<Vec<Batch>>,
    has_grid: bool,
    lines: Range<u32>,
}

/// A viewport's GPU memory, kept for as long as its size and kind stay the same.
#[derive(Debug)]
struct ViewSlot {
    shape: ([u32; 2], ViewportKind),
    uniforms: ViewUniforms,
    forward: ForwardTargets,
    occlusion: Option<OcclusionTargets>,
}

impl Renderer {
    /// A renderer with the built-in meshes. The device needs no optional features.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let context = Context::new(device, queue);
        Self {
            assets: Assets::new(&context),
            batcher: Batcher::default(),
            instances: StreamBuffer::new(&context, "instances"),
            lines: StreamBuffer::new(&context, "lines"),
            shadows: ShadowPass::new(&context),
            occlusion: OcclusionPass::new(&context),
            main_forward: ForwardPass::new(&context, ViewportKind::Main),
            inset_forward: ForwardPass::new(&context, ViewportKind::Inset),
            compositor: None,
            slots: Vec::new(),
            stats: FrameStats::default(),
            context,
        }
    }

    /// Uploads a mesh, which lasts as long as the renderer.
    pub fn add_mesh(&mut self, mesh: &Mesh) -> Result<MeshId> {
        self.assets.add_mesh(&self.context, mesh)
    }

    /// Uploads an albedo texture with mipmaps. It repeats, and lasts as long as the renderer.
    ///
    /// A texel with no alpha keeps no colour, so give an opaque material an opaque picture.
    pub fn add_texture(&mut self, picture: &Picture) -> Result<TextureId> {
        self.assets.add_texture(&self.context, picture)
    }

    /// How much the last frame drew.
    pub fn stats(&self) -> FrameStats {
        self.stats
    }

    /// Draws a frame into `target` and submits it. An error leaves the target as it was.
    pub fn draw(&mut self, frame: &Frame<'_>, target: &wgpu::Texture) -> Result {
        let commands = self.encode(frame, target)?;
        self.context.queue.submit([commands]);
        Ok(())
    }

    /// The commands that draw a frame. Submit them before the next call reuses their buffers.
    pub fn encode(
        &mut self,
        frame: &Frame<'_>,
        target: &wgpu::Texture,
    ) -> Result<wgpu::CommandBuffer> {
        let plans = self.plan(frame, target)?;
        self.fit_slots(&plans, frame.environment.shading.ssao);
        let mut encoder = self.context.device.create_command_encoder(&Default::default());
        for (plan, slot) in plans.iter().zip(&self.slots) {
            self.encode_view(&mut encoder, plan, slot);
        }
        let views = (plans.iter().zip(&self.slots))
            .map(|(plan, slot)| (plan.rectangle, &slot.uniforms.binding, slot.forward.result()));
        Compositor::for_target(&mut self.compositor, &self.context, target)?.encode(
            &mut encoder,
            target,
            views,
        );
        self.stats = FrameStats::of(&plans);
        Ok(encoder.finish())
    }

    /// Checks, culls and batches the frame, and uploads its instances and lines.
    fn plan(&mut self, frame: &Frame<'_>, target: &wgpu::Texture) -> Result<Vec<ViewPlan>> {
        let Frame { instances, viewports, environment } = frame;
        environment.check()?;
        self.batcher.begin(instances, &self.assets)?;
        let (mut plans, mut lines, mut shadows) = (Vec::new(), Vec::new(), Shadows::default());
        for (index, viewport) in viewports.iter().enumerate() {
            let Some(rectangle) = viewport.place(index, target)? else { continue };
            let view = &viewport.view;
            let mut casters = Vec::new();
            if let (ViewportKind::Main, Some(settings)) = (viewport.kind, &environment.shadows) {
                let cascades =
                    view.cascades(environment.sun_direction.to_array().into(), settings)?;
                self.shadows.resize(&self.context, settings.map_size)?;
                for cascade in 0..cascades.count {
                    let frustum = view.cascade_frustum(&cascades, cascade)?;
                    casters.push(self.batcher.for_cascade(&frustum)?);
                }
                shadows = Shadows { cascades, eye: view.eye().to_array() };
            }
            let first_line = lines.len() as u32;
            lines.extend(viewport.lines.iter().map(PackedLine::new));
            plans.push(ViewPlan {
                rectangle,
                kind: viewport.kind,
                camera: view.uniform_with(Some(&shadows.cascades), &environment.shading)?,
                scene: SceneUniform::new(environment, &shadows, viewport, rectangle.size),
                batches: self.batcher.for_view(view)?,
                casters,
                has_grid: viewport.grid.is_some(),
                lines: first_line..lines.len() as u32,
            });
        }
        let packed =
            self.batcher.order.iter().map(|&at| PackedInstance::new(&instances[at as usize]));
        self.instances.upload(&self.context, packed)?;
        self.lines.upload(&self.context, lines.into_iter())?;
        Ok(plans)
    }

    fn fit_slots(&mut self, plans: &[ViewPlan], ssao: bool) {
        let context = &self.context;
        let mut old = std::mem::take(&mut self.slots).into_iter();
        for &ViewPlan { rectangle: Rectangle { size, .. }, kind, .. } in plans {
            let reused = old.next().filter(|slot| slot.shape == (size, kind));
            let mut slot = reused.unwrap_or_else(|| ViewSlot {
                shape: (size, kind),
                uniforms: ViewUniforms::new(context),
                forward: ForwardTargets::new(context, size, kind),
                occlusion: None,
            });
            if ssao != slot.occlusion.is_some() {
                slot.occlusion = ssao.then(|| OcclusionTargets::new(context, size));
            }
            self.slots.push(slot);
        }
    }

    fn encode_view(&self, encoder: &mut wgpu::CommandEncoder, plan: &ViewPlan, slot: &ViewSlot) {
        slot.uniforms.write(&self.context, &plan.camera, &plan.scene);
        let view = &slot.uniforms.binding;
        let geometry = Geometry { assets: &self.assets, instances: &self.instances.buffer };
        self.shadows.encode(encoder, view, geometry, &plan.casters);
        let occlusion = slot.occlusion.as_ref().map_or(self.occlusion.placeholder(), |targets| {
            self.occlusion.encode(encoder, view, geometry, &plan.batches.opaque, targets)
        });
        let inputs = ForwardInputs {
            view,
            shadow_maps: self.shadows.maps(),
            occlusion,
            geometry,
            batches: &plan.batches,
            has_grid: plan.has_grid,
            line_buffer: &self.lines.buffer,
            lines: plan.lines.clone(),
        };
        let forward = match plan.kind {
            ViewportKind::Main => &self.main_forward,
            ViewportKind::Inset => &self.inset_forward,
        };
        forward.encode(encoder, &inputs, &slot.forward);
    }
}

impl FrameStats {
    fn of(plans: &[ViewPlan]) -> Self {
        let seen = plans.iter().flat_map(|plan| [&plan.batches.opaque, &plan.batches.transparent]);
        let maps = plans.iter().flat_map(|plan| &plan.casters);
        let instances = |batch: &Batch| batch.instances.len();
        Self {
            visible_instances: seen.clone().flatten().map(instances).sum(),
            batches: seen.flatten().count(),
            shadow_maps: maps.clone().count(),
            shadow_casters: maps.flatten().map(instances).sum(),
        }
    }
}
