//! Reading materials, and decoding their PNG and JPEG images.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use gltf::material::AlphaMode;
use gltf::texture::{MagFilter, WrappingMode};
use image::{ImageReader, ImageResult, Limits};

use crate::error::{Reading, require};
use crate::file::File;
use crate::{MAX_FILE_BYTES, MAX_TEXELS, MAX_TEXTURE_SIDE, Material, Texture};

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
        let filter = texture.as_ref().and_then(|texture| texture.sampler().mag_filter());
        let features = [
            (material.normal_texture().is_some(), "normal maps"),
            (material.occlusion_texture().is_some(), "occlusion maps"),
            (material.emissive_factor() != [0.0; 3], "emission"),
            (pbr.metallic_roughness_texture().is_some(), "metal and roughness maps"),
            (pbr.metallic_factor() > 0.0 && !material.unlit(), "metalness"),
            (material.alpha_mode() == AlphaMode::Mask, "alpha cut-offs (blended instead)"),
            (filter == Some(MagFilter::Nearest), "unfiltered textures (smoothed instead)"),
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

/// The images with these numbers. Their headers are read first, so that too many fail at once.
pub fn decode_all(file: &File, images: &BTreeSet<usize>) -> Reading<BTreeMap<usize, Texture>> {
    let mut texels = 0;
    for &image in images {
        let (width, height) = read(file, image, ImageReader::into_dimensions)?;
        texels += u64::from(width) * u64::from(height);
        require!(texels <= MAX_TEXELS, "its textures have over {MAX_TEXELS} texels in all");
    }
    let decode = |&image: &usize| {
        let rgba = read(file, image, ImageReader::decode)?.into_rgba8();
        let texels = rgba.as_raw().as_chunks().0.to_vec();
        Ok((image, Texture { width: rgba.width(), height: rgba.height(), texels }))
    };
    images.iter().map(decode).collect()
}

fn read<'a, T>(
    file: &'a File,
    image: usize,
    finish: impl FnOnce(ImageReader<Cursor<Cow<'a, [u8]>>>) -> ImageResult<T>,
) -> Reading<T> {
    let bytes = encoded(file, image).map_err(|reason| format!("images[{image}]: {reason}"))?;
    let mut limits = Limits::no_limits();
    limits.max_image_width = Some(MAX_TEXTURE_SIDE);
    limits.max_image_height = Some(MAX_TEXTURE_SIDE);
    let mut reader = ImageReader::new(Cursor::new(bytes));
    reader.limits(limits);
    reader.with_guessed_format().map_err(Into::into).and_then(finish).map_err(|cause| {
        let wanted = format!("a whole PNG or JPEG of up to {MAX_TEXTURE_SIDE} a side");
        format!("images[{image}]: it is not {wanted}: {cause}")
    })
}

fn encoded(file: &File, image: usize) -> Reading<Cow<'_, [u8]>> {
    // The gltf crate's own `source` panics on an image that lacks a field.
    let image = &file.document.as_json().images[image];
    let view = image.buffer_view.and_then(|view| file.document.views().nth(view.value()));
    match (view, &image.uri) {
        (Some(view), _) => file.view(&view).map(Cow::Borrowed),
        (None, Some(uri)) => file.fetch(uri, MAX_FILE_BYTES).map(Cow::Owned),
        (None, None) => Err("it has neither a uri nor a bufferView".into()),
    }
}
