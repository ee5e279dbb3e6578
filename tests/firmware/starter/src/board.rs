//! The hardware. Under QEMU the pad is a script and the screen is a file: replace this for yours.

use camrig::prelude::*;
use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
use embedded_graphics::image::GetPixel;
use embedded_graphics::pixelcolor::Gray2;
use embedded_graphics::pixelcolor::raw::{LittleEndian, RawU2};
use embedded_graphics::prelude::*;
use semihosting::{eprintln, fs::File, io::Write, process};

pub const WIDTH: i32 = 192;
pub const HEIGHT: i32 = 128;
const FRAMES: u32 = 24;

const COLUMNS: usize = WIDTH as usize;
const ROWS: usize = HEIGHT as usize;
type Screen =
    Framebuffer<Gray2, RawU2, LittleEndian, COLUMNS, ROWS, { buffer_size::<Gray2>(COLUMNS, ROWS) }>;

/// Each from -1 to 1.
pub struct Pad {
    pub walk: Fixed,
    pub turn: Fixed,
}

pub struct Board {
    pub screen: Screen,
    frame: u32,
}

impl Board {
    pub const fn new() -> Self {
        Self { screen: Screen::new(), frame: 0 }
    }

    /// The pad for the next frame, until the game is over.
    pub fn next_input(&mut self) -> Option<Pad> {
        self.frame += 1;
        let turn = if self.frame > 18 { const { Fixed::from_f64(-0.5) } } else { Fixed::ZERO };
        (self.frame <= FRAMES).then_some(Pad { walk: Fixed::ONE, turn })
    }

    pub fn present(&self) {
        self.save().expect("the host's folder takes frame.pgm");
    }

    fn save(&self) -> semihosting::io::Result<()> {
        let mut file = File::create(c"frame.pgm")?;
        write!(file, "P5\n{WIDTH} {HEIGHT}\n3\n")?;
        (0..HEIGHT).try_for_each(|y| {
            let shade = |x| self.screen.pixel(Point::new(x as i32, y)).map_or(0, |it| it.luma());
            file.write_all(&core::array::from_fn::<u8, COLUMNS, _>(shade))
        })
    }
}

pub fn finish(outcome: camrig::Result) -> ! {
    if let Err(error) = outcome {
        eprintln!("camrig: {error}");
    }
    process::exit(outcome.is_err().into())
}
