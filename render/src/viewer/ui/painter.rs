//! Puts egui's shapes on a texture, over what is there.

use camrig_render::Gpu;
use egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor};

#[derive(Default)]
pub struct Painter {
    /// Made on the first frame, when the target's format is known.
    renderer: Option<Renderer>,
}

impl Painter {
    pub fn paint(
        &mut self,
        context: &egui::Context,
        output: &mut egui::FullOutput,
        Gpu { device, queue, .. }: &Gpu,
        target: &wgpu::Texture,
    ) {
        let renderer = (self.renderer).get_or_insert_with(|| {
            Renderer::new(device, target.format(), RendererOptions::default())
        });
        for (id, changes) in output.textures_delta.set.drain() {
            changes.iter().for_each(|change| renderer.update_texture(device, queue, id, change));
        }
        let pixels_per_point = output.pixels_per_point;
        let meshes = context.tessellate(std::mem::take(&mut output.shapes), pixels_per_point);
        let size_in_pixels = [target.width(), target.height()];
        let screen = ScreenDescriptor { size_in_pixels, pixels_per_point };

        let mut encoder = device.create_command_encoder(&Default::default());
        let uploads = renderer.update_buffers(device, queue, &mut encoder, &meshes, &screen);
        let attachment = wgpu::RenderPassColorAttachment {
            view: &target.create_view(&Default::default()),
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
        };
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("interface"),
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        renderer.render(&mut pass.forget_lifetime(), &meshes, &screen);
        queue.submit(uploads.into_iter().chain([encoder.finish()]));
        output.textures_delta.free.drain().for_each(|id| renderer.free_texture(&id));
    }
}
