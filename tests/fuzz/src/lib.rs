//! A C program that keeps the header's rules about memory, and passes any value to any function.

mod block;
#[allow(dead_code, reason = "only the sizes are needed")]
#[path = "../../../ffi/src/desktop/types.rs"]
mod desktop;
mod program;

use std::{collections::BTreeMap, ffi::CStr, sync::LazyLock};

use program::{Program, Variables};

type Call = (&'static str, fn(&mut Program<'_>));

#[allow(unused, improper_ctypes, clippy::all, reason = "generated")]
const CALLS: &[Call] = include!(concat!(env!("OUT_DIR"), "/calls.rs"));

static SIZES: LazyLock<BTreeMap<&str, usize>> = LazyLock::new(|| {
    let name = |expression: &'static str| expression.strip_prefix("sizeof(")?.strip_suffix(')');
    camrig_ffi::LAYOUTS.iter().filter_map(|&(it, size)| Some((name(it)?, size))).collect()
});

thread_local! {
    /// Variables that ordinary calls have filled in, so that a short input reaches deep state.
    static START: Variables = {
        let (input, zeroed) = (seeded_bytes(1..=199), Variables::new());
        let mut program = Program::new(&input, &zeroed);
        let defaults = CALLS.iter().filter(|(name, _)| name.ends_with("_default"));
        defaults.chain(every_call()).chain(every_call()).for_each(|call| make(call, &mut program));
        program.variables
    };
}

/// Miri takes seconds over a preset, and all rigs share that code, so there one rig stands for all.
fn every_call() -> impl Iterator<Item = &'static Call> {
    let is_repeat = |name: &str| name.contains("_settings_") && !name.contains("_map_");
    CALLS.iter().filter(move |(name, _)| !(cfg!(miri) && is_repeat(name)))
}

fn seeded_bytes(range: std::ops::RangeInclusive<u8>) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..30_000).map(|_| random.u8(range.clone())).collect()
}

/// Reads a string that the library gave, as far as its NUL.
unsafe fn read(text: *mut u8) {
    assert!(unsafe { CStr::from_ptr(text.cast()) }.to_str().is_ok());
}

fn make((name, call): &Call, program: &mut Program<'_>) {
    program.is_fixed = name.starts_with("camrig_fixed_");
    call(program);
}

/// Makes the calls that these bytes stand for.
pub fn play(input: &[u8]) {
    START.with(|start| {
        let (mut program, mut index) = (Program::new(input, start), 0);
        while !program.input.is_empty() {
            // Most calls are near the last, and so on the same object.
            index = match program.byte() {
                near @ ..128 => index + CALLS.len() + usize::from(near % 32) - 16,
                far => usize::from(far) << 8 | usize::from(program.byte()),
            } % CALLS.len();
            make(&CALLS[index], &mut program);
        }
    });
}

#[test]
fn every_function_takes_awkward_arguments_or_refuses_them() {
    let input = seeded_bytes(0..=255);
    START.with(|start| {
        let mut program = Program::new(&input, start);
        let refused = every_call().filter(|call| {
            make(call, &mut program);
            !program.last_error.is_null()
        });
        let refused = refused.count();
        assert!((CALLS.len() / 20..CALLS.len() * 2 / 3).contains(&refused), "{refused}");
    });
}
