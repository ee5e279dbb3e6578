//! A 2D follow camera's settings as distances along one of the world's axes.

use macro_rules_attribute::apply;

use super::{Follow2dSettings, OneWay};
use crate::constrain::Along;
use crate::math::{Rate, Scalar, Vec2};

/// They change only with the settings or the viewport.
#[apply(value)]
pub struct Zones<S: Scalar> {
    pub half_view: S,
    /// The anchor from the view's centre.
    pub anchor: S,
    /// The dead zone's reach before and after the anchor.
    pub dead: (S, S),
    pub dead_in_air: (S, S),
    pub rate: Rate<S>,
    /// The farthest that the target may be from the view's centre.
    pub hard: S,
    /// The lean of facing right, or of a full peek up.
    pub lean: S,
    /// The lead for each unit of a trail's lag.
    pub lead_gain: S,
    pub max_lead: S,
    pub scroll: S,
    /// For one-way scrolling, whether the centre only grows or only shrinks.
    pub only_grows: Option<bool>,
    /// A hard stop at the bounds leaves the hidden centre free, unless the view scrolls by itself.
    pub is_held: bool,
}

impl<S: Scalar> Zones<S> {
    #[inline(never)]
    pub fn new(it: &Follow2dSettings<S>, along: Along, pixels: S) -> Self {
        let (is_x, size, middle) = (along == Along::X, pixels / it.pixels_per_unit, S::ONE.half());
        let part = |vector: &Vec2<S>| if is_x { vector.x } else { vector.y };
        let (before, after, lean, forward, backward) = if is_x {
            (it.dead_zone_left, it.dead_zone_right, it.facing_bias, OneWay::Right, OneWay::Left)
        } else {
            (it.dead_zone_top, it.dead_zone_bottom, -it.peek_distance, OneWay::Down, OneWay::Up)
        };
        let mut dead = (size * before, size * after);
        let mut dead_in_air = dead;
        if !is_x && it.waits_for_landing {
            (dead, dead_in_air.0) = ((S::ZERO, S::ZERO), size);
        }

        // So far all counts down the screen, which may be against the world's Y.
        let (is_flipped, mut down) = (!is_x && it.y_up, size);
        if is_flipped {
            (down, dead, dead_in_air) = (-size, (dead.1, dead.0), (dead_in_air.1, dead_in_air.0));
        }
        let is_one_way = it.one_way == forward || it.one_way == backward;
        Self {
            half_view: size.half(),
            anchor: down * (part(&it.screen_anchor) - middle),
            dead,
            dead_in_air,
            rate: it.smoothing.rate(part(&it.half_life)),
            hard: size * (middle - part(&it.edge_margin)),
            lean: down * lean,
            lead_gain: it.look_ahead_seconds
                / it.smoothing.rate(it.lead_half_life).seconds_behind(),
            max_lead: size * part(&it.max_look_ahead),
            scroll: part(&it.auto_scroll),
            only_grows: is_one_way.then_some((it.one_way == forward) != is_flipped),
            is_held: it.soft_stop || it.auto_scroll != Vec2::ZERO,
        }
    }
}
