//! Pixels in main memory: a texture's source, or a frame read back.

use std::io::{self, Write};
use std::path::Path;

use crate::error::require;
use crate::{Error, Result};

/// An sRGB picture with straight alpha, 8 bits a channel, top row first.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: u32,
    height: u32,
    rgba: Vec<u8>,
}

impl Picture {
    /// A picture from four bytes a pixel.
    pub fn new(width: u32, height: u32, rgba: Vec<u8>) -> Result<Self> {
        let (needed, given) = (u128::from(width) * u128::from(height) * 4, rgba.len());
        require!(
            needed == given as u128,
            "rgba has {given} bytes, but a {width}x{height} picture needs {needed}"
        );
        Ok(Self { width, height, rgba })
    }

    /// A picture whose pixel at (x, y) is `paint(x, y)`.
    pub fn from_fn(width: u32, height: u32, paint: impl Fn(u32, u32) -> [u8; 4]) -> Self {
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            pixels.extend((0..width).map(|x| paint(x, y)));
        }
        Self { width, height, rgba: pixels.into_flattened() }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Every pixel, row by row.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.rgba.as_chunks().0
    }

    /// One pixel, counted from the top left.
    ///
    /// # Panics
    /// If it is outside the picture.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        assert!(x < self.width && y < self.height, "({x}, {y}) is outside {self:?}");
        self.pixels()[y as usize * self.width as usize + x as usize]
    }

    /// Writes a PNG file. It appears whole or not at all.
    pub fn save_png(&self, path: &Path) -> Result {
        self.write_and_rename(path).map_err(|cause| Error::Save { path: path.to_owned(), cause })
    }

    fn write_and_rename(&self, path: &Path) -> io::Result<()> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.rgba)?;
        writer.finish()?;

        // Opened as an ordinary file, since a temporary one would be readable by its owner alone.
        let mut draft = tempfile::Builder::new()
            .make_in(path.parent().unwrap_or(path), |draft| std::fs::File::create_new(draft))?;
        draft.write_all(&bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Picture({}x{})", self.width, self.height)
    }
}
