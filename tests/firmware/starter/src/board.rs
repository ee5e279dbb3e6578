//! The hardware. Under QEMU the pad is a script and the screen is a file: replace this for yours.

use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
use embedded_graphics::pixelcolor::Gray2;
use embedded_graphics::pixelcolor::raw::{LittleEndian, RawU2};
use semihosting::{eprintln, fs::File, io::Write, process};

pub const WIDTH: i32 = 192;
pub const HEIGHT: i32 = 128;

const COLUMNS: usize = WIDTH as usize;
const ROWS: usize = HEIGHT as usize;
pub type Screen =
    Framebuffer<Gray2, RawU2, LittleEndian, COLUMNS, ROWS, { buffer_size::<Gray2>(COLUMNS, ROWS) }>;

/// The buttons that are down.
pub struct Pad {
    pub left: bool,
    pub right: bool,
    pub jump: bool,
}

pub struct Board {
    pub screen: Screen,
    frame: u32,
    film: File,
}

impl Board {
    pub fn new() -> Self {
        let film = File::create(c"frames.pgm").expect("the host's folder takes frames.pgm");
        Self { screen: Screen::new(), frame: 0, film }
    }

    /// The pad for the next frame, until the game is over. On a board, wait for the frame here.
    pub fn next_input(&mut self) -> Option<Pad> {
        self.frame += 1;
        // Over the block, off the cliff, and a rest in the valley.
        let pad = Pad { left: false, right: self.frame <= 168, jump: self.frame == 58 };
        (self.frame <= 200).then_some(pad)
    }

    pub fn present(&mut self) {
        self.save().expect("the host's disk takes another frame");
    }

    fn save(&mut self) -> semihosting::io::Result<()> {
        write!(self.film, "P5\n{WIDTH} {HEIGHT}\n3\n")?;
        // A byte holds four pixels, the leftmost in its top bits.
        self.screen.data().chunks(COLUMNS / 4).try_for_each(|row| {
            let shade = |x: usize| row[x / 4] >> (6 - x % 4 * 2) & 3;
            self.film.write_all(&core::array::from_fn::<u8, COLUMNS, _>(shade))
        })
    }
}

pub fn finish(outcome: camrig::Result) -> ! {
    if let Err(error) = outcome {
        eprintln!("camrig: {error}");
    }
    process::exit(outcome.is_err().into())
}
