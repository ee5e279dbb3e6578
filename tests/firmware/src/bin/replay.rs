//! Prints the replay's hash in each scalar, in the form of `replay-hashes.txt`.

#![no_std]
#![no_main]

#[path = "../../../src/replay.rs"]
mod replay;

use semihosting::{println, process};

#[cfg_attr(target_arch = "arm", cortex_m_rt::entry)]
#[cfg_attr(target_arch = "riscv32", riscv_rt::entry)]
fn main() -> ! {
    println!("f32 {:08x}", replay::replay::<f32>().unwrap());
    println!("fixed {:08x}", replay::replay::<camrig::Fixed>().unwrap());
    process::exit(0)
}
