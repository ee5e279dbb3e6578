//! Keeping flat pixel art readable under a camera that turns, tilts and zooms.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Scalar, wrap_degrees};

/// One of a character's four diagonal drawings, by where it faces on screen.
#[apply(choice)]
pub enum SpriteFacing {
    /// Toward the viewer and to the left.
    FrontLeft,
    /// Toward the viewer and to the right.
    FrontRight,
    /// Away and to the left.
    BackLeft,
    /// Away and to the right.
    BackRight,
}

/// The nearest yaw that suits diagonal sprites: 45 + 90n degrees, or 15 to either side of that.
///
/// It is never more than 30 away. Ties go to the even n, and to the diagonal itself.
pub fn nearest_readable_yaw<S: Scalar>(yaw: S) -> Result<S> {
    require_finite!(yaw);
    // The pattern of ties repeats every 180 degrees.
    let wrapped = wrap_degrees(yaw);
    let half_turn =
        if wrapped < S::ZERO { -180 } else { 180 * i32::from(wrapped == S::from_int(180)) };
    let diagonal = half_turn + if wrapped <= S::from_int(half_turn + 90) { 45 } else { 135 };
    let (offset, tie) = (wrapped - S::from_int(diagonal), S::from_f64(7.5));
    let side = i32::from(offset > tie) - i32::from(offset < -tie);
    Ok((yaw - wrapped) + S::from_int(diagonal + 15 * side))
}

/// The drawing for a character that faces `facing_yaw` under a camera at `camera_yaw`.
///
/// Both are degrees with positive to the left, so equal yaws face away from the viewer.
pub fn sprite_facing<S: Scalar>(facing_yaw: S, camera_yaw: S) -> Result<SpriteFacing> {
    require_finite!(facing_yaw, camera_yaw);
    let relative = wrap_degrees(wrap_degrees(facing_yaw) - wrap_degrees(camera_yaw));
    Ok(match (relative.abs() < S::from_int(90), relative > S::ZERO) {
        (false, true) => SpriteFacing::FrontLeft,
        (false, false) => SpriteFacing::FrontRight,
        (true, true) => SpriteFacing::BackLeft,
        (true, false) => SpriteFacing::BackRight,
    })
}

/// The factor by which to heighten an upright sprite so that this pitch does not squash it.
pub fn sprite_stretch<S: Scalar>(pitch: S) -> Result<S> {
    require!(
        pitch.abs() <= S::from_int(89),
        OutOfRange,
        "pitch",
        "must be within 89 degrees of level"
    );
    Ok(S::ONE / pitch.sin_cos_degrees().1)
}

/// The screen pixels that one texel covers, in a view of this height in world units and in pixels.
pub fn pixels_per_texel<S: Scalar>(
    view_height: S,
    viewport_height: S,
    texels_per_unit: S,
) -> Result<S> {
    require_positive!(view_height);
    Ok(one_to_one_height(viewport_height, texels_per_unit)? / view_height)
}

/// The view height at which a texel covers `magnification` pixels, or 1/n of one for -n.
pub fn crisp_view_height<S: Scalar>(
    magnification: i32,
    viewport_height: S,
    texels_per_unit: S,
) -> Result<S> {
    let valid = (1..=1024).contains(&magnification.unsigned_abs());
    require!(valid, OutOfRange, "magnification", "must be 1 to 1024, or -1 to -1024");
    let (height, factor) =
        (one_to_one_height(viewport_height, texels_per_unit)?, S::from_int(magnification));
    Ok(if magnification > 0 { height / factor } else { height * -factor })
}

/// The nearest view height at which pixels per texel is a whole number or the reciprocal of one.
pub fn nearest_crisp_view_height<S: Scalar>(
    view_height: S,
    viewport_height: S,
    texels_per_unit: S,
) -> Result<S> {
    require_positive!(view_height);
    let one_to_one = one_to_one_height(viewport_height, texels_per_unit)?;
    let (sign, whole) = if view_height < one_to_one {
        (1, one_to_one.floor_div(view_height))
    } else {
        (-1, view_height.floor_div(one_to_one))
    };
    let height = |whole: i32| {
        crisp_view_height(sign * whole.clamp(1, 1024), viewport_height, texels_per_unit)
    };
    let (first, second) = (height(whole)?, height(whole.saturating_add(1))?);
    Ok(if (first - view_height).abs() <= (second - view_height).abs() { first } else { second })
}

fn one_to_one_height<S: Scalar>(viewport_height: S, texels_per_unit: S) -> Result<S> {
    require_positive!(viewport_height, texels_per_unit);
    Ok(viewport_height / texels_per_unit)
}
