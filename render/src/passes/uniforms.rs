//! A view's two uniform buffers: the core's, and one for what that leaves out.

use bytemuck::{Pod, Zeroable};

use super::Context;
use crate::{Environment, Viewport};

/// What the shadow maps hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shadows {
    pub cascades: camrig::Cascades,
    /// The eye that they were fitted to, which for an inset is not its own.
    pub eye: [f32; 3],
}

/// `Scene` in `view.wgsl`.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct SceneUniform {
    toward_sun: [f32; 3],
    ambient: f32,
    sun_color: [f32; 3],
    fog_density: f32,
    shadow_eye: [f32; 3],
    occlusion_radius: f32,
    shadow_texel_sizes: [f32; 4],
    grid_color: [f32; 4],
    size: [f32; 2],
    grid_spacing: f32,
    border: f32,
}

impl SceneUniform {
    pub fn new(
        environment: &Environment,
        shadows: &Shadows,
        viewport: &Viewport<'_>,
        size: [u32; 2],
    ) -> Self {
        let grid = viewport.grid.unwrap_or_default();
        Self {
            toward_sun: (-environment.sun_direction.normalize()).into(),
            ambient: environment.ambient,
            sun_color: environment.sun_color,
            fog_density: environment.fog_density,
            shadow_eye: shadows.eye,
            occlusion_radius: environment.occlusion_radius,
            shadow_texel_sizes: shadows.cascades.texel_sizes,
            grid_color: grid.color,
            size: size.map(|side| side as f32),
            grid_spacing: grid.spacing,
            border: viewport.border as f32,
        }
    }
}

#[derive(Debug)]
pub struct ViewUniforms {
    camera: wgpu::Buffer,
    scene: wgpu::Buffer,
    pub binding: wgpu::BindGroup,
}

impl ViewUniforms {
    pub fn new(context: &Context) -> Self {
        let buffer =
            |label, size| context.writable_buffer(label, size, wgpu::BufferUsages::UNIFORM);
        let camera = buffer("camera", size_of::<camrig::Uniform>() as u64);
        let scene = buffer("scene", size_of::<SceneUniform>() as u64);
        let resources = [camera.as_entire_binding(), scene.as_entire_binding()];
        let binding = context.bind(&context.layouts.view, resources);
        Self { camera, scene, binding }
    }

    pub fn write(&self, context: &Context, camera: &camrig::Uniform, scene: &SceneUniform) {
        context.queue.write_buffer(&self.camera, 0, bytemuck::bytes_of(camera));
        context.queue.write_buffer(&self.scene, 0, bytemuck::bytes_of(scene));
    }
}
