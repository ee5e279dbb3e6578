//! Rounding one axis of a view to whole texels.

use core::ops::Neg;

use macro_rules_attribute::apply;

use crate::constrain::Range;
use crate::math::Scalar;

/// A place along an axis in texels. The whole part is apart, since it may exceed Q16.16.
#[derive(Clone, Copy)]
pub struct Texels<S: Scalar> {
    pub whole: i32,
    pub fraction: S,
}

impl<S: Scalar> Texels<S> {
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn of(units: S, texels_per_unit: S) -> Self {
        let (whole, fraction) = units.split_product(texels_per_unit);
        Self { whole, fraction }
    }

    /// Halves go up, on both sides of zero.
    #[inline(always)]
    pub fn rounded(self) -> i32 {
        self.whole.wrapping_add((self.fraction >= S::ONE.half()).into())
    }
}

/// A view along one axis, which counts toward the screen's right or bottom.
#[apply(value)]
pub struct Strip<S: Scalar> {
    pub texels_per_unit: S,
    /// Where it starts in world units, before rounding.
    exact: S,
    pub scroll: i32,
    units_per_texel: S,
    /// The texels that rounding left out.
    pub remainder: S,
    /// The followed sprite's texel in the view.
    offset: i32,
    /// In world units.
    pub half_view: S,
    /// In texels, rounded up.
    pub size: i32,
    pub has_history: bool,
}

impl<S: Scalar> Strip<S> {
    #[inline(always)]
    pub fn new(texels_per_unit: S) -> Self {
        Self {
            texels_per_unit,
            exact: S::ZERO,
            scroll: 0,
            units_per_texel: S::ONE / texels_per_unit,
            remainder: S::ZERO,
            offset: 0,
            half_view: S::ONE,
            size: 0,
            has_history: false,
        }
    }

    #[inline]
    pub fn measure(&mut self, pixels: S, magnification: S) {
        self.half_view = pixels.half() / (self.texels_per_unit * magnification);
        self.size = Texels::of(-pixels / magnification, S::ONE).whole.wrapping_neg();
    }

    /// The nearest centre in `range` that starts the view on a whole texel.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn snap(&mut self, center: S, sprite: Option<S>, range: Range<S>, is_flipped: bool) -> S {
        let center = range.nearest(center);
        let (mut before, mut after) = (center - range.min, range.max - center);
        let (mut exact, mut sprite) = (center, sprite);
        if is_flipped {
            (exact, sprite, before, after) = (-center, sprite.map(Neg::neg), after, before);
        }
        exact -= self.half_view;

        let texels_per_unit = self.texels_per_unit;
        let texels = |units| Texels::of(units, texels_per_unit);
        let start = texels(exact);
        let mut scroll = start.rounded();
        if let Some(sprite) = sprite {
            // Rounding the sprite and its offset apart keeps it on one pixel. The offset is slow to
            // change, so that one near a half does not flicker.
            let offset = texels(sprite - exact);
            let is_torn =
                offset.fraction > S::from_f64(0.375) && offset.fraction < S::from_f64(0.625);
            let is_beside = self.offset.wrapping_sub(offset.whole) as u32 <= 1;
            if !(is_torn && is_beside && self.has_history) {
                self.offset = offset.rounded();
            }
            scroll = texels(sprite).rounded().wrapping_sub(self.offset);
        }
        // The picture never moves against the camera, or while it is still.
        let is_against = (scroll < self.scroll && exact >= self.exact)
            || (scroll > self.scroll && exact <= self.exact);
        if is_against && self.has_history {
            scroll = self.scroll;
        }
        // Only a camera within a texel or two of a limit can be rounded over it.
        if before.at_most(after).half() < self.units_per_texel {
            core::hint::cold_path();
            let slack = self.units_per_texel.halved(7);
            let least = texels(slack + before - exact).whole.wrapping_neg();
            scroll = scroll.min(texels(exact + after + slack).whole).max(least);
        }
        // At most a few texels, unless the sprite is farther off than the scalar can say.
        let left_out = start.whole.wrapping_sub(scroll) as i8;
        (self.exact, self.scroll, self.has_history) = (exact, scroll, true);
        self.remainder = S::from_int(left_out.into()) + start.fraction;
        let shift = self.remainder.scaled(self.units_per_texel);
        if is_flipped { center + shift } else { center - shift }
    }
}
