//! The camera part of the way between two others.

use macro_rules_attribute::apply;

use super::parts::{Pose, Zoom};
use super::{Blendable, Kept, Shown};
use crate::math::{Quat, Scalar, Vec2, Vec3, wrap_degrees};

/// Within 26 degrees of straight up or down, a small tip is a large yaw and roll.
const STEEP_PITCH: i32 = 64;
const STEEP_SINE: f64 = 0.9;

/// Mixes yaw, pitch and roll as numbers, so that level cameras stay level.
#[apply(value)]
pub struct Mixer<S: Scalar> {
    /// The rotation that the angles count from, where level will not do.
    basis: Option<Quat<S>>,
    /// The last turn between the two ends, so that near 180 degrees it keeps its direction.
    turn: Option<Vec2<S>>,
    is_arc: bool,
}

/// A mixed camera, and the zoom that it still needs unless both ends had one lens.
pub struct Mixed<S: Scalar, C> {
    camera: C,
    angles: Option<Vec3<S>>,
    zoom: Option<Zoom<S>>,
}

impl<S: Scalar> Mixer<S> {
    /// A mixer for cameras that are turned about as these are.
    #[inline]
    pub fn new(from: &Kept<S>, to: &Kept<S>, is_arc: bool) -> Self {
        let mut basis = None;
        if let (Kept::Solid(from), Kept::Solid(to)) = (from, to) {
            let [from, to] = [from, to].map(|it| it.space.standard_rotation(it.rotation));
            basis = (is_tipped(from) || is_tipped(to)).then(|| from.halfway_to(to));
        }
        Self { basis, turn: None, is_arc }
    }

    /// A fresh mixer along the same kind of path.
    pub fn renewed(&self, from: &Kept<S>, to: &Kept<S>) -> Self {
        Self::new(from, to, self.is_arc)
    }

    /// The newer of two frames, and its change since the older.
    pub fn motion(&self, older: &Shown<S>, newer: &Shown<S>) -> [Pose<S>; 2] {
        let [mut older, newer] = [older, newer].map(|frame| frame.pose(self.basis));
        let turn = &mut older.placement.turn;
        *turn = newer.placement.turn + (*turn - newer.placement.turn).map(wrap_degrees);
        [newer, newer.zip(&older, S::sub)]
    }

    /// The camera `weight` of the way to `to`, from `ghost` if there is one or else from `from`.
    ///
    /// What cannot be mixed, such as the anchor, comes from the nearer camera. None if an end has
    /// crossed a pole since the last call, so that the angles would jump.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn mix<C: Blendable<S>>(
        &mut self,
        from: &C,
        ghost: Option<&Pose<S>>,
        to: &C,
        weight: S,
    ) -> Option<Mixed<S, C>> {
        let end = to.placement(self.basis);
        let mut start = match ghost {
            Some(ghost) => ghost.placement,
            None => from.placement(self.basis),
        };
        let miss = start.turn - end.turn - self.turn.unwrap_or(Vec2::ZERO);
        let change = miss.map(wrap_degrees);
        let is_steep = start.pitch.abs().at_least(end.pitch.abs()) > S::from_int(STEEP_PITCH);
        if is_steep && change.y.abs() > S::ONE && self.turn.is_some() {
            return None;
        }
        if change != miss {
            start.turn -= miss - change;
        }
        self.turn = Some(start.turn - end.turn);

        let lerp = |from: S, to: S| from.lerp(to, weight);
        let nearer = if weight < S::ONE.half() { from } else { to };
        let mixed = start.zip(&end, lerp);
        let camera = nearer.placed(&mixed, self.basis, self.is_arc);
        let angles =
            self.basis.is_none().then_some(Vec3::new(mixed.turn.x, mixed.pitch, mixed.turn.y));
        let start_zoom = match ghost {
            Some(ghost) => ghost.zoom,
            None if from.has_lens_of(to) => return Some(Mixed { camera, angles, zoom: None }),
            None => from.zoom(&start),
        };
        Some(Mixed { camera, angles, zoom: Some(start_zoom.zip(&to.zoom(&end), lerp)) })
    }
}

/// Whether it is too far from level for its angles to mean much: rolled by 60 degrees, or by 1 if steep.
#[inline]
fn is_tipped<S: Scalar>(rotation: Quat<S>) -> bool {
    let axes = rotation.axes();
    let is_steep = axes.z.y.abs() > S::from_f64(STEEP_SINE);
    axes.is_rolled_past(if is_steep { S::from_f64(0.0175) } else { S::from_f64(1.73) })
}

impl<S: Scalar, C: Blendable<S>> Mixed<S, C> {
    /// The finished camera, and what to keep of it.
    #[inline(always)]
    pub fn finish(self) -> (C, Shown<S>) {
        let Self { camera, angles, zoom } = self;
        let Some(zoom) = zoom else {
            return (camera, Shown { camera: camera.kept(), angles, zoom });
        };
        let (zoomed, zoom) = (camera.zoomed(&zoom), zoom.is_between_projections().then_some(zoom));
        (
            zoomed,
            Shown { camera: if zoom.is_some() { camera } else { zoomed }.kept(), angles, zoom },
        )
    }
}
