//! Q16.16 conversions and arithmetic, rounded as the core rounds.

use camrig::{Fixed as CamrigFixed, Scalar};

/// A whole number as Q16.16, saturating. It cannot fail.
#[unsafe(no_mangle)]
pub extern "C" fn camrig_fixed_from_int(value: i32) -> CamrigFixed {
    CamrigFixed::from_int(value)
}

/// The nearest whole number, with halves rounded up. It cannot fail.
#[unsafe(no_mangle)]
pub extern "C" fn camrig_fixed_round(value: CamrigFixed) -> i32 {
    ((value.to_bits() >> 15) + 1) >> 1
}

/// The whole number at or below a value, such as the pixel that holds a point. It cannot fail.
#[unsafe(no_mangle)]
pub extern "C" fn camrig_fixed_floor(value: CamrigFixed) -> i32 {
    value.to_bits() >> 16
}

/// The nearest Q16.16 number, saturating. NaN gives 0. It links float code, and cannot fail.
#[unsafe(no_mangle)]
pub extern "C" fn camrig_fixed_from_float(value: f32) -> CamrigFixed {
    CamrigFixed::from_f64(value.into())
}

/// The nearest float. It links float code, and cannot fail.
#[unsafe(no_mangle)]
pub extern "C" fn camrig_fixed_to_float(value: CamrigFixed) -> f32 {
    value.to_f32()
}

/// `a + b`, saturating. It cannot fail.
#[unsafe(no_mangle)]
pub extern "C" fn camrig_fixed_add(a: CamrigFixed, b: CamrigFixed) -> CamrigFixed {
    a + b
}

/// `a - b`, saturating. It cannot fail.
#[unsafe(no_mangle)]
pub extern "C" fn camrig_fixed_sub(a: CamrigFixed, b: CamrigFixed) -> CamrigFixed {
    a - b
}

/// `a * b`, rounded and saturating. It cannot fail.
#[unsafe(no_mangle)]
pub extern "C" fn camrig_fixed_mul(a: CamrigFixed, b: CamrigFixed) -> CamrigFixed {
    a * b
}

/// `a / b`, rounded and saturating, division by zero included. It cannot fail.
#[unsafe(no_mangle)]
pub extern "C" fn camrig_fixed_div(a: CamrigFixed, b: CamrigFixed) -> CamrigFixed {
    a / b
}
