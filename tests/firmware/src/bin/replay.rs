//! Prints the replay's hash in each scalar, in the form of `replay-hashes.txt`.

#![no_std]
#![no_main]

#[path = "../../../src/replay.rs"]
mod replay;

use semihosting::{println, process};

#[cortex_m_rt::entry]
fn main() -> ! {
    println!("f32 {:08x}", replay::replay::<f32>().unwrap());
    println!("fixed {:08x}", replay::replay::<camrig::Fixed>().unwrap());
    process::exit(0)
}
