//! Copies finished views into their rectangles of the caller's texture.

use wgpu::TextureFormat;

use super::Context;
use super::pipeline::{Recipe, begin_color_pass, shader};
use crate::error::require;
use crate::scene::Rectangle;
use crate::{Error, Result};

#[derive(Debug)]
pub struct Compositor {
    format: TextureFormat,
    pipeline: wgpu::RenderPipeline,
}

impl Compositor {
    /// The compositor for `target`, which is made anew in `cache` only when the format changes.
    pub fn for_target<'a>(
        cache: &'a mut Option<Self>,
        context: &Context,
        target: &wgpu::Texture,
    ) -> Result<&'a Self> {
        require!(
            target.usage().contains(wgpu::TextureUsages::RENDER_ATTACHMENT)
                && target.dimension() == wgpu::TextureDimension::D2
                && target.sample_count() == 1,
            "target must be a 2D texture with one sample and the usage RENDER_ATTACHMENT"
        );
        let format = target.format();
        let fragment = match format {
            TextureFormat::Rgba8UnormSrgb
            | TextureFormat::Bgra8UnormSrgb
            | TextureFormat::Rgba16Float => "copy_linear",
            TextureFormat::Rgba8Unorm | TextureFormat::Bgra8Unorm | TextureFormat::Rgb10a2Unorm => {
                "copy_as_srgb"
            }
            _ => {
                return Err(Error::Invalid(format!(
                    "target is {format:?}, but must be 8-bit RGBA or BGRA, \
                     Rgb10a2Unorm or Rgba16Float"
                )));
            }
        };
        cache.take_if(|cached| cached.format != format);
        Ok(cache.get_or_insert_with(|| {
            let module = shader!(context.device, "composite.wgsl");
            let layouts = [&context.layouts.view, &context.layouts.screen];
            let fragment = Some((fragment, format.into()));
            let recipe = Recipe { fragment, ..Recipe::new(&module, &layouts) };
            Self { format, pipeline: recipe.build(&context.device) }
        }))
    }

    /// Each view comes as its rectangle, its uniforms and its picture.
    pub fn encode<'a>(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
        views: impl Iterator<Item = (Rectangle, &'a wgpu::BindGroup, &'a wgpu::BindGroup)>,
    ) {
        let first_image = target.create_view(&wgpu::TextureViewDescriptor {
            dimension: Some(wgpu::TextureViewDimension::D2),
            mip_level_count: Some(1),
            array_layer_count: Some(1),
            ..Default::default()
        });
        let mut pass = begin_color_pass(encoder, "composite", &first_image, wgpu::LoadOp::Load);
        pass.set_pipeline(&self.pipeline);
        for (Rectangle { origin: [x, y], size: [width, height] }, uniforms, picture) in views {
            pass.set_viewport(x as f32, y as f32, width as f32, height as f32, 0.0, 1.0);
            pass.set_scissor_rect(x, y, width, height);
            pass.set_bind_group(0, uniforms, &[]);
            pass.set_bind_group(1, picture, &[]);
            pass.draw(0..3, 0..1);
        }
    }
}
