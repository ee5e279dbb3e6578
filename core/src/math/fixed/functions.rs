//! Roots, trigonometry and exponentials in integers.

/// The square root, rounded to the nearest whole number and saturating.
pub fn root(square: u64) -> i32 {
    if !cfg!(feature = "small") {
        let below = square.isqrt();
        return (below + u64::from(square - below * below > below)).min(i32::MAX as u64) as i32;
    }
    // Bit by bit, without `isqrt`'s table and divisions. `root - 0.5` must square to less.
    let (mut root, mut bit) = (0, if square >> 44 == 0 { 1u32 << 22 } else { 1 << 30 });
    while bit != 0 {
        if u64::from(root | bit) * u64::from((root | bit) - 1) < square {
            root |= bit;
        }
        bit >>= 1;
    }
    root as i32
}

/// `leading_zeros` of a number that is not zero. A Cortex-M0's is a longer library call.
#[cfg_attr(not(feature = "small"), inline(always))]
#[cfg_attr(feature = "small", inline(never))]
pub fn leading_zeros(mut bits: u32) -> u32 {
    let (mut zeros, mut step) = (0, 16);
    while step != 0 {
        if bits >> (32 - step) == 0 {
            (bits, zeros) = (bits << step, zeros + step);
        }
        step >>= 1;
    }
    zeros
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

/// The sine of up to 181 half degrees, as Q.22 and within 2 steps: its series in 32-bit products.
const fn tabled_sine(index: u32) -> u32 {
    // The odd powers' factors for `index / 256`, highest first, as Q.22.
    const TERMS: [u32; 5] = [15_088, 230_681, 1_944_890, 7_794_177, 9_370_165];
    let (mut sum, mut term) = (0, 0);
    while term < TERMS.len() {
        sum = TERMS[term] - ((((sum * index + 128) >> 8) * index + 128) >> 8);
        term += 1;
    }
    (sum * index + 128) >> 8
}

static SINES: [u32; 182] = {
    let (mut table, mut index) = ([0; 182], 0);
    while index < table.len() {
        table[index] = tabled_sine(index as u32);
        index += 1;
    }
    table
};

/// The sine of 0..=90 degrees in Q16.16, as Q.22.
#[cfg_attr(not(feature = "small"), inline(always))]
pub fn sine(degrees: u32) -> u32 {
    let at =
        |index| if cfg!(feature = "small") { tabled_sine(index) } else { SINES[index as usize] };
    let index = (degrees >> 15).min(180);
    let (below, above) = (at(index), at(index + 1));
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
    let zeros = leading_zeros(value);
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

/// For `x` below one half in Q0.32: `1 - exp(-x)` in Q0.32, and that divided by `x` in Q16.16.
#[cfg_attr(not(feature = "small"), inline(always))]
pub fn short_decay(x: u32) -> (u32, u32) {
    let (high, low) = (x >> 16, x & 0xffff);
    // Q.17, whose product with the Q.16 `high` is taken from the term in Q.33, to round once.
    let term = |factor: u32, rest: u32| (factor - high * rest) >> 16;
    const fn over(divisor: u64) -> u32 {
        ((1 << 33) / divisor + (1 << 15)) as u32
    }
    let rest = term(over(6), term(over(24), term(over(120), (1 << 17) / 720)));
    let carried = (1 << 16) - ((high * term(u32::MAX, rest) + (1 << 16)) >> 17);
    // Under 1, so that a product with it takes two multiplications.
    let carried = carried.min(0xffff);
    (high * carried + ((low * carried) >> 16), carried)
}

/// The same for any `x` in Q32.32, by halving it until the series holds and doubling the step back.
pub fn decay(mut x: u64) -> (u32, u32) {
    let mut halvings = 0;
    while x >> 31 != 0 {
        (x, halvings) = (x >> 1, halvings + 1);
    }
    let (closed, carried) = short_decay(x as u32);
    let (mut left, mut carried) = (!closed, carried << 15);
    for _ in 0..halvings {
        carried = share_rounded_up(carried, (1 << 31) + (left >> 1));
        left = ((u64::from(left) * u64::from(left)) >> 32) as u32;
    }
    (!left, (carried + (1 << 14)) >> 15)
}
