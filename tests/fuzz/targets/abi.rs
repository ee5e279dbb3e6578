//! Any sequence of calls to the C ABI, settings by name among them.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| camrig_fuzz::play(input));
