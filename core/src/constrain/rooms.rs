//! Which room of a 2D level holds the view.

use macro_rules_attribute::apply;

use super::Bounds;
use crate::Result;
use crate::math::{Progress, Rect, Scalar, Vec2, sine_ease};
use crate::settings::Settings;

/// The tuning of [`Rooms`].
#[apply(settings)]
pub struct RoomsSettings<S: Scalar = f32> {
    /// How far past its edge the target goes before it has left a room, so that a doorway is calm.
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
    current: Option<(u32, Bounds<S>)>,
    transition: Option<Progress<S>>,
    settings: RoomsSettings<S>,
}

impl<S: Scalar> Rooms<S> {
    /// Starts in no room.
    pub fn new(settings: RoomsSettings<S>) -> Result<Self> {
        settings.validate()?;
        Ok(Self { current: None, transition: None, settings })
    }

    /// The bounds among the rooms of `level`, after `dt` more seconds.
    ///
    /// A room holds until the target is out of it and in another: the one that it is deepest in.
    /// A change of room finishes before the next starts.
    pub fn update(&mut self, level: &[Rect<S>], target: Vec2<S>, dt: S) -> Result<Bounds<S>> {
        require_finite!(target);
        require_not_negative!(dt);
        let held = self
            .current
            .and_then(|(index, bounds)| Some((index, *level.get(index as usize)?, bounds)));
        let stays = |room: Rect<S>| {
            self.transition.is_some() || room.distance(target) <= self.settings.hysteresis
        };
        let (index, room) = match held {
            Some((index, room, _)) if stays(room) => (index, room),
            _ => {
                require!(
                    level.iter().all(|room| room.is_valid()),
                    OutOfRange,
                    "level",
                    "must be finite, with no negative size"
                );
                let distances = level
                    .iter()
                    .zip(0..)
                    .map(|(room, index)| (index, *room, room.distance(target)));
                let nearest = distances.reduce(|a, b| if b.2 < a.2 { b } else { a });
                let (index, room, distance) =
                    nearest.ok_or(refusal!(NotFound, "level", "must not be empty"))?;
                held.filter(|_| distance > S::ZERO)
                    .map_or((index, room), |(index, room, _)| (index, room))
            }
        };
        let mut bounds = Bounds::new(room)?;
        if let Some((last, _, last_bounds)) = held {
            let has_changed = last != index;
            bounds.previous = if has_changed { last_bounds.room } else { last_bounds.previous };
            let transition = if has_changed {
                Progress::new(self.settings.transition_seconds)
            } else {
                self.transition
            };
            self.transition = transition.and_then(|transition| transition.advanced(dt));
        } else {
            self.transition = None;
        }
        bounds.progress = self.transition.map_or(S::ONE, |transition| sine_ease(transition.phase));
        self.current = Some((index, bounds));
        Ok(bounds)
    }

    /// The place in the list of the room that holds the view, or that it is changing to.
    pub fn room(&self) -> Option<u32> {
        self.current.map(|(index, _)| index)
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
        (self.current, self.transition) = (None, None);
    }

    /// Follows a move of the world's origin that added `shift` to every position, the rooms' too.
    pub fn rebase(&mut self, shift: Vec2<S>) -> Result {
        require_finite!(shift);
        self.current =
            self.room().zip(Bounds::shifted(self.current.map(|(_, bounds)| bounds), shift)?);
        Ok(())
    }

    /// Whether no change of room is under way.
    pub fn is_settled(&self) -> bool {
        self.transition.is_none()
    }
}
