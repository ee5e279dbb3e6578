//! Which room of a 2D level holds the view.

use macro_rules_attribute::apply;

use super::Bounds;
use crate::Result;
use crate::math::{Progress, Rect, Scalar, Vec2, sine_ease};
use crate::settings::Settings;

/// The tuning of [`Rooms`].
#[apply(settings)]
pub struct RoomsSettings<S: Scalar = f32> {
    /// How far the target goes into another room before it takes over, so that a doorway is calm.
    #[setting(default = 8.0, unit = WorldUnits, min = 0)]
    pub hysteresis: S,
    /// How long the view takes to change rooms. 0 is a cut.
    #[setting(default = 0.5, unit = Seconds, min = 0, max = 100)]
    pub transition_seconds: S,
}

/// Follows a target from room to room, and gives the bounds for a 2D rig.
///
/// Rooms are rectangles, which may overlap to make L and T shapes.
#[apply(value)]
pub struct Rooms<S: Scalar = f32> {
    bounds: Bounds<S>,
    index: Option<u32>,
    transition: Option<Progress<S>>,
    /// How far outside the previous room the target may still be.
    overshoot: S,
    settings: RoomsSettings<S>,
}

impl<S: Scalar> Rooms<S> {
    /// Starts in no room.
    #[inline(always)]
    pub fn new(settings: RoomsSettings<S>) -> Result<Self> {
        settings.validate()?;
        let room = Rect::new(S::ZERO, S::ZERO, S::ONE, S::ONE);
        let bounds = Bounds { room, previous: room, progress: S::ONE };
        Ok(Self { bounds, index: None, transition: None, overshoot: S::ZERO, settings })
    }

    /// The bounds among the rooms of `level`, after `dt` more seconds.
    ///
    /// A room holds until the target is out of it and in another: the one that it is deepest in.
    /// A change of room finishes before the next starts.
    #[inline]
    pub fn update(&mut self, level: &[Rect<S>], target: Vec2<S>, dt: S) -> Result<Bounds<S>> {
        require_finite!(target);
        require_not_negative!(dt);
        let held = self.index.and_then(|index| Some((index, level.get(index as usize)?)));
        let stays = |room: &Rect<S>| {
            let is_changing = self.transition.is_some_and(|it| it.advanced(dt).is_some());
            is_changing || room.distance(target) <= S::ZERO
        };
        let (index, room) = match held {
            Some((index, room)) if room.is_valid() && stays(room) => (index, room),
            _ => choose(level, target, held, self.settings.hysteresis)?,
        };
        // Copied by parts, or a firmware links `memmove`.
        let room = Rect::new(room.x, room.y, room.width, room.height);
        if held.is_none() {
            (self.bounds.previous, self.transition) = (room, None);
        } else if self.index != Some(index) {
            self.bounds.previous = self.bounds.room;
            self.overshoot = self.bounds.room.distance(target).at_least(S::ZERO);
            self.transition = Progress::new(self.settings.transition_seconds);
        }
        (self.index, self.bounds.room, self.bounds.progress) = (Some(index), room, S::ONE);
        if let Some(transition) = &mut self.transition {
            core::hint::cold_path();
            if dt > S::ZERO {
                draw_along(&mut self.bounds.previous, &mut self.overshoot, target);
            }
            match transition.advanced(dt) {
                Some(next) => (*transition, self.bounds.progress) = (next, sine_ease(next.phase)),
                None => self.transition = None,
            }
        }
        Ok(self.bounds)
    }

    /// The place in the list of the room that holds the view, or that it is changing to.
    pub fn room(&self) -> Option<u32> {
        self.index
    }

    /// The settings in use.
    pub fn settings(&self) -> RoomsSettings<S> {
        self.settings
    }

    /// Changes the settings. A change of room carries on as it was.
    pub fn set_settings(&mut self, settings: RoomsSettings<S>) -> Result {
        self.settings = Self::new(settings)?.settings;
        Ok(())
    }

    /// Drops the history, so that the next update starts in the target's room.
    pub fn cut(&mut self) {
        (self.index, self.transition) = (None, None);
    }

    /// Follows a move of the world's origin that added `shift` to every position, the rooms' too.
    pub fn rebase(&mut self, shift: Vec2<S>) -> Result {
        require_finite!(shift);
        self.bounds =
            Bounds::shifted(self.index.and(Some(self.bounds)), shift)?.unwrap_or(self.bounds);
        Ok(())
    }

    /// Whether no change of room is under way.
    pub fn is_settled(&self) -> bool {
        self.transition.is_none()
    }
}

/// Moves the room being left after the target, which would otherwise outrun the change and be lost.
fn draw_along<S: Scalar>(room: &mut Rect<S>, overshoot: &mut S, target: Vec2<S>) {
    // The overshoot closes at the target's own pace, so after a teleport the view still glides.
    *overshoot -= (room.distance(target) - *overshoot).clamped(S::ZERO, *overshoot);
    room.x = room.x.clamped(target.x - *overshoot - room.width, target.x + *overshoot);
    room.y = room.y.clamped(target.y - *overshoot - room.height, target.y + *overshoot);
}

/// The room that the target is deepest in. If it is in none, the one `held` or else the nearest.
#[cold]
fn choose<'a, S: Scalar>(
    level: &'a [Rect<S>],
    target: Vec2<S>,
    held: Option<(u32, &'a Rect<S>)>,
    hysteresis: S,
) -> Result<(u32, &'a Rect<S>)> {
    let mut chosen = held;
    // Where rooms overlap, the target is already well inside the next as it reaches the edge.
    let mut least = match held {
        Some((_, room)) if room.distance(target) <= hysteresis => -hysteresis,
        Some(_) => S::SPACING,
        None => S::LIMIT,
    };
    for (room, index) in level.iter().zip(0..) {
        require!(room.is_valid(), OutOfRange, "level", "must be finite, with no negative size");
        let distance = room.distance(target);
        if distance < least || chosen.is_none() {
            (chosen, least) = (Some((index, room)), distance);
        }
    }
    chosen.ok_or(refusal!(NotFound, "level", "must not be empty"))
}
