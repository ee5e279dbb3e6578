//! A picture's mipmaps, averaged in linear light.

use std::sync::LazyLock;

use crate::Picture;

type Texel = [u8; 4];

/// Linear light in 16 bits, for each sRGB byte.
static DECODED: LazyLock<[u32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| {
        let value = byte as f32 / 255.0;
        let light =
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };
        (light * 65535.0).round() as u32
    })
});

/// The sRGB byte for each of those 65536 values.
static ENCODED: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut bytes = Vec::new();
    for (byte, pair) in (0..=255).zip(DECODED.windows(2)) {
        bytes.resize(pair[0].midpoint(pair[1]) as usize + 1, byte);
    }
    bytes.resize(65536, 255);
    bytes
});

/// Every level, from the picture down to one texel, end to end.
///
/// Colour is multiplied by alpha, so that clear texels lend none to their neighbours.
pub fn chain(picture: &Picture) -> Vec<Texel> {
    let (decoded, encoded) = (&*DECODED, ENCODED.as_slice());
    let mut texels = Vec::with_capacity(picture.pixels().len() / 3 * 4 + 64);
    texels.extend_from_slice(picture.pixels());
    for [color @ .., alpha] in texels.iter_mut().filter(|texel| texel[3] < 255) {
        let dimmed = |byte: u8| decoded[usize::from(byte)] * u32::from(*alpha) / 255;
        *color = color.map(|byte| encoded[dimmed(byte) as usize]);
    }

    let (mut width, mut height) = (picture.width() as usize, picture.height() as usize);
    while width * height > 1 {
        let start = texels.len() - width * height;
        // A side of one texel is not halved.
        let (right, down) = (usize::from(width > 1), usize::from(height > 1) * width);
        for y in 0..(height / 2).max(1) {
            for x in 0..(width / 2).max(1) {
                let at = start + 2 * (y * width + x);
                let four =
                    [texels[at], texels[at + right], texels[at + down], texels[at + right + down]];
                texels.push(mean(four, decoded, encoded));
            }
        }
        (width, height) = ((width / 2).max(1), (height / 2).max(1));
    }
    texels
}

fn mean([a, b, c, d]: [Texel; 4], decoded: &[u32; 256], encoded: &[u8]) -> Texel {
    let channel = |at: usize| {
        let light = |texel: Texel| decoded[texel[at] as usize];
        encoded[(light(a) + light(b) + light(c) + light(d)) as usize / 4]
    };
    let alpha = (u16::from(a[3]) + u16::from(b[3]) + u16::from(c[3]) + u16::from(d[3]) + 2) / 4;
    [channel(0), channel(1), channel(2), alpha as u8]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_grey_survives_to_the_last_level_of_a_picture_of_any_shape() {
        for ([width, height], count) in [([4, 4], 21), ([5, 3], 18), ([1, 8], 15), ([1, 1], 1)] {
            for grey in 0..=255 {
                let texel = [grey, grey, grey, 255];
                assert_eq!(
                    chain(&Picture::from_fn(width, height, |_, _| texel)),
                    vec![texel; count]
                );
            }
        }
    }

    #[test]
    fn light_is_averaged_and_a_clear_texel_lends_no_colour() {
        // Half of white's light is 187.5 in sRGB.
        let pair =
            |other| chain(&Picture::from_fn(2, 1, |x, _| [[255, 0, 0, 255], other][x as usize]))[2];
        assert!(matches!(pair([0, 0, 0, 255]), [187 | 188, 0, 0, 255]));
        assert!(matches!(pair([0, 255, 0, 0]), [187 | 188, 0, 0, 128]));
    }
}
