//! Reading materials, and decoding their PNG and JPEG images.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::Cursor;

use gltf::material::AlphaMode;
use gltf::texture::WrappingMode;
use image::{ImageReader, Limits};

use crate::error::Reading;
use crate::file::File;
use crate::{MAX_TEXTURE_SIDE, Material, Texture};

impl Material {
    /// What glTF gives a primitive with no material.
    pub(crate) const DEFAULT: Self = Self {
        color: [1.0; 4],
        texture: None,
        roughness: 1.0,
        lit: true,
        transparent: false,
        double_sided: false,
    };

    pub(crate) fn read(material: &gltf::Material<'_>, unsupported: &mut BTreeSet<String>) -> Self {
        let pbr = material.pbr_metallic_roughness();
        let texture = pbr.base_color_texture().map(|info| info.texture());
        let repeats = texture.as_ref().is_none_or(|texture| {
            [texture.sampler().wrap_s(), texture.sampler().wrap_t()] == [WrappingMode::Repeat; 2]
        });
        let features = [
            (material.normal_texture().is_some(), "normal maps"),
            (material.occlusion_texture().is_some(), "occlusion maps"),
            (material.emissive_factor() != [0.0; 3], "emission"),
            (pbr.metallic_roughness_texture().is_some(), "metal and roughness maps"),
            (pbr.metallic_factor() > 0.0 && !material.unlit(), "metalness"),
            (material.alpha_mode() == AlphaMode::Mask, "alpha cut-offs (blended instead)"),
            (!repeats, "clamped or mirrored textures (repeated instead)"),
        ];
        unsupported
            .extend(features.iter().filter(|(used, _)| *used).map(|(_, name)| (*name).into()));
        Self {
            color: pbr.base_color_factor().map(|channel| channel.clamp(0.0, 1.0)),
            texture: texture.and_then(|texture| texture.source()).map(|image| image.index()),
            roughness: pbr.roughness_factor().clamp(0.0, 1.0),
            lit: !material.unlit(),
            transparent: material.alpha_mode() != AlphaMode::Opaque,
            double_sided: material.double_sided(),
        }
    }
}

pub fn decode(file: &File, image: usize) -> Reading<Texture> {
    // The gltf crate's own `source` panics on an image that lacks a field.
    let image = &file.document.as_json().images[image];
    let view = image.buffer_view.and_then(|view| file.document.views().nth(view.value()));
    let bytes = match (view, &image.uri) {
        (Some(view), _) => Cow::Borrowed(file.view(&view)?),
        (None, Some(uri)) => Cow::Owned(file.fetch(uri)?),
        (None, None) => return Err("it has neither a uri nor a bufferView".into()),
    };
    let mut limits = Limits::no_limits();
    limits.max_image_width = Some(MAX_TEXTURE_SIDE);
    limits.max_image_height = Some(MAX_TEXTURE_SIDE);
    let mut reader = ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()
        .map_err(|cause| cause.to_string())?;
    reader.limits(limits);
    let decoded = reader.decode().map_err(|cause| {
        format!("it is not a whole PNG or JPEG of up to {MAX_TEXTURE_SIDE} a side: {cause}")
    })?;
    let rgba = decoded.into_rgba8();
    let texels = rgba.as_raw().as_chunks().0.to_vec();
    Ok(Texture { width: rgba.width(), height: rgba.height(), texels })
}
