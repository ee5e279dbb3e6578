//! Counts the instructions and the stack of a call, under QEMU's `-icount`.

use core::arch::asm;

/// Far more than a frame may use.
const PAINTED_BYTES: usize = 16_384;
const PAINT: u32 = 0xA5C3_5A3C;
const CALIBRATION_NOPS: u32 = 10_000;

#[cfg(target_arch = "arm")]
mod chip {
    use cortex_m::peripheral::{SYST, syst::SystClkSource};

    pub const CLOCK_MASK: u32 = 0xff_ffff;

    pub fn start_clock() {
        // SAFETY: nothing else in these programs uses SysTick.
        let mut clock = unsafe { cortex_m::Peripherals::steal() }.SYST;
        clock.set_clock_source(SystClkSource::Core);
        clock.set_reload(CLOCK_MASK);
        clock.clear_current();
        clock.enable_counter();
    }

    #[inline(always)]
    pub fn clock() -> u32 {
        SYST::get_current().wrapping_neg()
    }

    #[inline(always)]
    pub fn stack_pointer() -> *mut u32 {
        let pointer;
        // SAFETY: it only reads a register.
        unsafe { super::asm!("mov {}, sp", out(reg) pointer) };
        pointer
    }
}

#[cfg(target_arch = "riscv32")]
mod chip {
    pub const CLOCK_MASK: u32 = u32::MAX;

    pub fn start_clock() {}

    #[inline(always)]
    pub fn clock() -> u32 {
        let count;
        // SAFETY: it only reads a register.
        unsafe { super::asm!("csrr {}, minstret", out(reg) count) };
        count
    }

    #[inline(always)]
    pub fn stack_pointer() -> *mut u32 {
        let pointer;
        // SAFETY: it only reads a register.
        unsafe { super::asm!("mv {}, sp", out(reg) pointer) };
        pointer
    }
}

pub struct Cost {
    pub instructions: u32,
    pub stack_bytes: usize,
}

pub struct Meter {
    idle_ticks: u32,
    nop_ticks: u32,
}

impl Meter {
    /// Starts the clock, and times a known number of instructions.
    pub fn calibrated() -> Self {
        chip::start_clock();
        let idle_ticks = run(&mut || {}).0;
        // SAFETY: it does nothing.
        let mut nops = || unsafe { asm!(".rept {}", "nop", ".endr", const CALIBRATION_NOPS) };
        Self { idle_ticks, nop_ticks: run(&mut nops).0 - idle_ticks }
    }

    pub fn measure(&self, call: &mut dyn FnMut()) -> Cost {
        let (ticks, stack_bytes) = run(call);
        let scaled = u64::from(ticks - self.idle_ticks) * u64::from(CALIBRATION_NOPS);
        Cost { instructions: (scaled / u64::from(self.nop_ticks)) as u32, stack_bytes }
    }
}

/// The clock's ticks during a call, and how far below the stack pointer it wrote.
#[inline(never)]
fn run(call: &mut dyn FnMut()) -> (u32, usize) {
    let top = chip::stack_pointer();
    let mut words = PAINTED_BYTES / 4;
    // SAFETY: the memory below the stack pointer is free, and no interrupt is enabled.
    (1..=words).for_each(|depth| unsafe { top.sub(depth).write_volatile(PAINT) });

    let start = chip::clock();
    core::hint::black_box(call)();
    let ticks = chip::clock().wrapping_sub(start) & chip::CLOCK_MASK;

    // SAFETY: these words were painted above.
    while words > 0 && unsafe { top.sub(words).read_volatile() } == PAINT {
        words -= 1;
    }
    (ticks, words * 4)
}
