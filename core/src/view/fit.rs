//! One rectangle fitted into another.

use macro_rules_attribute::apply;

use super::Scale;
use crate::Result;
use crate::math::{Numbers, Rect, Scalar, Vec2};

/// How content fills a view of another shape.
#[apply(choice)]
pub enum FitMode {
    /// As large as shows all of it, with bars on two sides.
    Contain,
    /// As small as leaves no bars, with two sides cropped.
    Cover,
    /// The largest whole-number scale that shows all of it, or else 1/2, 1/3 and so on.
    WholeNumber,
    /// Each axis scaled to fill the view.
    Stretch,
}

/// Content centred in a view: a point `p` lands on `axis_scale * p + translation`.
#[apply(value)]
#[repr(C)]
pub struct Fit<S: Scalar = f32> {
    /// The uniform scale. When stretching, the lesser of the two.
    pub scale: S,
    /// What is added after scaling.
    pub translation: Vec2<S>,
    /// The part of the view that the content covers. The rest is bars.
    pub letterbox: Rect<S>,
    /// The scale of each axis. They differ only when stretching.
    pub axis_scale: Vec2<S>,
}

impl FitMode {
    /// The uniform scale for two sizes above 0.
    #[inline]
    pub(crate) fn scale<S: Scalar>(self, content: Vec2<S>, view: Vec2<S>) -> Scale<S> {
        // Cross-multiplied, to compare the two ratios without rounding either.
        let view_is_wider = S::dot([view.x, -view.y], [content.y, content.x]) > S::ZERO;
        let (pixels, units) = if view_is_wider == (self == Self::Cover) {
            (view.x, content.x)
        } else {
            (view.y, content.y)
        };
        if self != Self::WholeNumber {
            Scale { pixels, units }
        } else if pixels >= units {
            Scale { pixels: S::from_int(pixels.floor_div(units)), units: S::ONE }
        } else {
            Scale { pixels: S::ONE, units: -S::from_int((-units).floor_div(pixels)) }
        }
    }
}

/// The scale and translation that centre `content` in `view`.
pub fn fit_rect<S: Scalar>(content: Rect<S>, view: Rect<S>, mode: FitMode) -> Result<Fit<S>> {
    let finite = |rect: Rect<S>| Vec2::new(rect.x, rect.y).all_finite() && rect.size().all_finite();
    let has_area = |rect: Rect<S>| rect.size().all(|side| side > S::from_f64(1e-6));
    require!(
        finite(content) && has_area(content),
        OutOfRange,
        "content",
        "must be finite and have an area"
    );
    require!(finite(view), OutOfRange, "view", "must be finite");
    require!(has_area(view), EmptyViewport, "view", "must have an area");

    let uniform = mode.scale(content.size(), view.size());
    let axis =
        |pixels, units| if mode == FitMode::Stretch { Scale { pixels, units } } else { uniform };
    let (across, down) = (axis(view.width, content.width), axis(view.height, content.height));
    let scaled = |vector: Vec2<S>| Vec2::new(across.to_pixels(vector.x), down.to_pixels(vector.y));

    let (center, axis_scale) = (scaled(content.center()), scaled(Vec2::splat(S::ONE)));
    let translation = view.center() - center;
    let steps = [content.center(), center, axis_scale, translation];
    let in_range = steps.iter().all(|step| step.all(|part| part.abs() < S::LIMIT));
    require!(
        in_range,
        OutOfRange,
        "content",
        "is too small or too far out: its transform overflows"
    );
    Ok(Fit {
        scale: uniform.to_pixels(S::ONE),
        translation,
        letterbox: Rect::about(view.center(), scaled(content.size()).zip(view.size(), S::at_most)),
        axis_scale,
    })
}
