//! Roots, trigonometry and exponentials in integers.

/// The square root, rounded to the nearest whole number.
pub fn root(square: u64) -> u64 {
    let below = if cfg!(feature = "small") { root_by_bits(square) } else { square.isqrt() };
    below + u64::from(square - below * below > below)
}

/// `isqrt`, without its table and its divisions.
fn root_by_bits(square: u64) -> u64 {
    let (mut rest, mut root) = (square, 0);
    let mut bit = 1 << ((square | 1).ilog2() & !1);
    while bit != 0 {
        let trial = root + bit;
        root >>= 1;
        if rest >= trial {
            (rest, root) = (rest - trial, root + bit);
        }
        bit >>= 2;
    }
    root
}

/// The quotient up to 2^31, for a divisor of at most 2^31 that is not zero.
#[cfg_attr(not(feature = "small"), inline(always))]
pub fn capped_quotient(dividend: u64, divisor: u64) -> Option<u64> {
    if !cfg!(feature = "small") || divisor == 0 {
        return dividend.checked_div(divisor).map(|quotient| quotient.min(1 << 31));
    }
    if dividend >> 31 >= divisor {
        return Some(1 << 31);
    }
    // Long division. The quotient's bits enter `low` as the dividend's leave it.
    let (mut rest, mut low) = ((dividend >> 31) as u32, (dividend as u32) << 1);
    for _ in 0..31 {
        (rest, low) = (rest << 1 | low >> 31, low << 1);
        if rest >= divisor as u32 {
            (rest, low) = (rest - divisor as u32, low | 1);
        }
    }
    Some(low.into())
}

/// `2^31 / divisor` for a divisor from 2^15 to 2^16, by Newton's method.
#[cfg_attr(not(feature = "small"), inline(always))]
pub fn reciprocal(divisor: u32) -> i32 {
    let improve = |guess: i32| {
        let error = (1u32 << 31).wrapping_sub(divisor.wrapping_mul(guess as u32)) as i32;
        guess.wrapping_add(guess.wrapping_mul(error >> 13).wrapping_add(1 << 17) >> 18)
    };
    // The straight line that is nowhere more than 1/17 out.
    improve(improve(92_521 - (divisor.wrapping_mul(61_681) >> 16) as i32))
}

/// The sine at each half degree up to 90.5, as Q.22.
static SINES: [u32; 182] = {
    let mut table = [0; 182];
    let mut index = 0;
    while index < table.len() {
        let radians = (index as f64 / 2.0).to_radians();
        let (mut sum, mut term, mut power) = (0.0, radians, 1.0);
        while power < 20.0 {
            sum += term;
            term *= -radians * radians / ((power + 1.0) * (power + 2.0));
            power += 2.0;
        }
        table[index] = (sum * (1 << 22) as f64 + 0.5) as u32;
        index += 1;
    }
    table
};

/// The sine of 0..=90 degrees in Q16.16, as Q.22.
#[cfg_attr(not(feature = "small"), inline(always))]
pub fn sine(degrees: u32) -> u32 {
    let index = (degrees >> 15).min(180) as usize;
    let (below, above) = (SINES[index], SINES[index + 1]);
    below + (above.wrapping_sub(below).wrapping_mul(degrees & 0x7fff) >> 15)
}

/// The angle in Q16.16 degrees whose tangent is 0..=1 in Q.30.
pub fn arctangent(tangent: i32) -> i32 {
    // In Q.24.
    const TERMS: [i32; 8] = {
        let (mut terms, mut index) = ([0; 8], 0);
        while index < terms.len() {
            terms[index] = (crate::math::scalar::ARCTANGENT[index] * (1 << 24) as f64) as i32;
            index += 1;
        }
        terms
    };
    let times = |a: i32, q30: i32| ((i64::from(a) * i64::from(q30)) >> 30) as i32;
    let square = times(tangent, tangent);
    let sum = TERMS.iter().rfold(0, |sum, term| times(sum, square) + term);
    (times(sum, tangent) + (1 << 7)) >> 8
}

/// The base-2 logarithm of a positive Q16.16 number, in Q16.16.
pub fn log_2(value: u32) -> i32 {
    let zeros = value.leading_zeros();
    let mut logarithm = 15 - zeros as i32;
    // Squaring the mantissa (Q1.31) doubles its logarithm, which exposes the next binary digit.
    let mut mantissa = u64::from(value) << zeros;
    for _ in 0..17 {
        mantissa = (mantissa * mantissa) >> 31;
        let digit = mantissa >> 32;
        mantissa >>= digit;
        logarithm = logarithm * 2 + digit as i32;
    }
    (logarithm + 1) >> 1
}

/// `size * share / 2^32` rounded up, for a size of at most 2^31.
#[cfg_attr(not(feature = "small"), inline(always))]
pub fn share_rounded_up(size: u32, share: u32) -> u32 {
    let (size_high, size_low) = (size >> 16, size & 0xffff);
    let (share_high, share_low) = (share >> 16, share & 0xffff);
    let low = size_low * share_high + ((size_low * share_low + 0xffff) >> 16);
    let middle = size_high * share_low + (low & 0xffff);
    size_high * share_high + (low >> 16) + ((middle + 0xffff) >> 16)
}

/// For `x` in Q32.32: `1 - exp(-x)` in Q0.32, and that divided by `x` in Q16.16.
#[inline(always)]
pub fn decay(x: u64) -> (u32, u32) {
    if x < 1 << 31 { short_decay(x as u32) } else { long_decay(x) }
}

/// By series, for `x` below one half.
#[cfg_attr(not(feature = "small"), inline(always))]
fn short_decay(x: u32) -> (u32, u32) {
    let (high, low) = (x >> 16, x & 0xffff);
    let term = |divisor: u32, rest: u32| (1 << 17) / divisor - ((high * rest + (1 << 15)) >> 16);
    let carried = term(1, term(2, term(6, term(24, term(120, (1 << 17) / 720)))));
    let carried = (carried + 1) >> 1;
    (high * carried + ((low * carried) >> 16), carried)
}

/// By halving `x` until the series holds, then doubling the step back.
fn long_decay(x: u64) -> (u32, u32) {
    let halvings = 33 - x.leading_zeros();
    let (closed, carried) = short_decay((x >> halvings) as u32);
    let (mut left, mut carried) = (!closed, carried << 15);
    for _ in 0..halvings {
        carried = share_rounded_up(carried, (1 << 31) + (left >> 1));
        left = ((u64::from(left) * u64::from(left)) >> 32) as u32;
    }
    (!left, (carried + (1 << 14)) >> 15)
}
