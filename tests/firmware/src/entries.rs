//! An archive with an entry point for each rig and scalar. Linking one alone gives its flash.

#![no_std]

use core::hint::black_box;

use camrig::Result;
use camrig::prelude::*;
use camrig_firmware::{declare_row, for_each_rig, game::*};

for_each_rig!(declare_row);

/// A whole program's use of a rig: start it, then play frames whose input is unknown.
fn play<S: Scalar, Row: Measured<S>>(game: &mut Game<S>) -> Result {
    let mut state = Row::start()?;
    loop {
        Row::frame(black_box(&mut state), black_box(game))?;
    }
}

macro_rules! export_row {
    ($name:ident, $($rest:tt)*) => {
        export_row!(@in $name, Fixed, "_fixed");
        export_row!(@in $name, f32, "_f32");
    };
    (@in $name:ident, $scalar:ty, $suffix:literal) => {
        const _: () = {
            #[unsafe(export_name = concat!("play_", stringify!($name), $suffix))]
            fn entry(game: &mut Game<$scalar>) -> Result {
                play::<$scalar, $name>(game)
            }
        };
    };
}
for_each_rig!(export_row);

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        // Defined nowhere: an entry links only if it has no path to a panic.
        safe fn camrig_has_a_path_to_a_panic() -> !;
    }
    camrig_has_a_path_to_a_panic()
}
