//! Prints a line for each rig and scalar: its state and stack in bytes, and instructions a frame.

#![no_std]
#![no_main]

use core::hint::black_box;

use camrig::prelude::*;
use camrig_firmware::{declare_row, for_each_rig, game::*, meter::Meter};
use semihosting::{println, process};

const FRAMES: u32 = 200;

for_each_rig!(declare_row);

#[inline(never)]
fn report<S: Scalar, Row: Measured<S>>(meter: &Meter, name: &str, scalar: &str) {
    let (mut state, mut game, mut seed) = (Row::start().unwrap(), Game::new().unwrap(), 7);
    let (mut instructions, mut stack) = (0, 0);
    for _ in 0..FRAMES {
        game.play(&mut seed);
        let mut outcome = Ok(());
        let cost = meter.measure(&mut || outcome = Row::frame(&mut state, black_box(&mut game)));
        outcome.unwrap();
        instructions += cost.instructions;
        stack = stack.max(cost.stack_bytes);
    }
    println!("{name} {scalar} {} {stack} {}", size_of_val(&state), instructions / FRAMES);
}

/// Measures a call whose cost is known, so that a broken meter cannot pass a budget.
fn check(meter: &Meter) {
    let cost = meter.measure(&mut || {
        // SAFETY: it does nothing.
        unsafe { core::arch::asm!(".rept 3000", "nop", ".endr") }
    });
    assert!((2995..3020).contains(&cost.instructions), "3000 nops read as {}", cost.instructions);
    let stack = meter.measure(&mut || _ = black_box(&mut [1u32; 128])).stack_bytes;
    assert!((512..600).contains(&stack), "512 bytes of stack read as {stack}");
}

#[cfg_attr(target_arch = "arm", cortex_m_rt::entry)]
#[cfg_attr(target_arch = "riscv32", riscv_rt::entry)]
fn main() -> ! {
    let meter = Meter::calibrated();
    check(&meter);
    macro_rules! report_row {
        ($name:ident, $($rest:tt)*) => {
            report::<Fixed, $name>(&meter, stringify!($name), "fixed");
            report::<f32, $name>(&meter, stringify!($name), "f32");
        };
    }
    for_each_rig!(report_row);
    process::exit(0)
}
