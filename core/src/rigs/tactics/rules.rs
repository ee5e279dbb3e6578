//! Three rules that steer a tactics camera from the state of the turn. Apply any of them each frame.

use macro_rules_attribute::apply;

use super::{Tactics, nearest_readable_yaw};
use crate::Result;
use crate::math::{Scalar, Vec3, shifted};
use crate::settings::Settings;

/// What the unit whose turn it is, is doing.
#[apply(choice)]
pub enum Phase {
    /// There is no such unit: between turns, or it has vanished.
    NoUnit,
    /// It is choosing an action.
    Menu,
    /// It is choosing a cell to move to or attack.
    Picking,
    /// It is moving or attacking.
    Acting,
}

/// The state of the turn, as the rules need it.
#[apply(settings)]
pub struct Turn<S: Scalar = f32> {
    /// Any number that changes when a new turn starts.
    #[setting(default = 0)]
    pub number: u32,
    /// What the unit is doing.
    #[setting(default = Phase::NoUnit)]
    pub phase: Phase,
    /// Whether the player controls the unit.
    #[setting(default = true)]
    pub is_player: bool,
    /// The point to look at: the unit's place.
    #[setting(default = (0.0, 0.0, 0.0), unit = Length)]
    pub focus: Vec3<S>,
}

/// Keeps the camera from going flat while the player picks a cell.
#[apply(value)]
pub struct PitchRule<S: Scalar = f32> {
    limit: S,
}

impl<S: Scalar> PitchRule<S> {
    /// A rule that holds the pitch at or below `limit` degrees, or else -25.
    pub fn new(limit: Option<S>) -> Result<Self> {
        let limit = limit.unwrap_or(S::from_int(-25));
        require_finite!(limit);
        Ok(Self { limit })
    }

    /// Sets or lifts the camera's pitch limit.
    pub fn apply(&self, turn: &Turn<S>, tactics: &mut Tactics<S>) -> Result {
        turn.validate()?;
        tactics
            .set_pitch_limit((turn.is_player && turn.phase == Phase::Picking).then_some(self.limit))
    }
}

/// Locks the yaw while any unit acts, and turns it to an angle that suits the sprites.
#[apply(value)]
#[derive(Default)]
pub struct YawRule<S: Scalar = f32> {
    /// The yaw chosen for the action under way.
    chosen: Option<S>,
}

impl<S: Scalar> YawRule<S> {
    /// A rule that has seen no turn.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets or lifts the camera's yaw lock, and starts alignment when an action starts.
    pub fn apply(&mut self, turn: &Turn<S>, tactics: &mut Tactics<S>) -> Result {
        turn.validate()?;
        let is_acting = turn.phase == Phase::Acting;
        if !is_acting {
            self.chosen = None;
        } else if self.chosen.is_none() {
            tactics.align_yaw(*self.chosen.insert(nearest_readable_yaw(tactics.yaw())?))?;
        }
        tactics.set_yaw_locked(is_acting);
        Ok(())
    }
}

/// Glides to the unit when its turn starts, when it starts picking, when it returns to the menu,
/// and when its place changes with no change of phase, as after a cancelled move.
#[apply(value)]
#[derive(Default)]
pub struct GlideRule<S: Scalar = f32> {
    last: Turn<S>,
}

impl<S: Scalar> GlideRule<S> {
    /// A rule that has seen no turn.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts a glide if the turn calls for one.
    pub fn apply(&mut self, turn: &Turn<S>, tactics: &mut Tactics<S>) -> Result {
        turn.validate()?;
        let last = core::mem::replace(&mut self.last, *turn);
        let is_new_turn = turn.number != last.number || last.phase == Phase::NoUnit;
        let is_choosing_afresh = turn.phase != last.phase && turn.phase != Phase::Acting;
        let is_due = is_new_turn || is_choosing_afresh || turn.focus != last.focus;
        if is_due && turn.phase != Phase::NoUnit { tactics.glide_to(turn.focus) } else { Ok(()) }
    }

    /// Follows a move of the world's origin, so that it does not read as the unit moving.
    pub fn rebase(&mut self, shift: Vec3<S>) -> Result {
        self.last.focus = shifted(self.last.focus, shift)?;
        Ok(())
    }
}
