//! The tactics camera. It knows how to move; the rules decide when.

use macro_rules_attribute::apply;

use super::TacticsSettings;
use super::glide::Glide;
use crate::Result;
use crate::math::{Angles, Scalar, Stride, Vec3, shifted, wrap_degrees};
use crate::rigs::Rig;
use crate::settings::Settings;
use crate::view::{Camera, Lens, Projection};

/// What changed between the last two updates, by input or by easing.
#[apply(value)]
#[derive(Default)]
#[repr(C)]
pub struct TacticsEvents {
    /// Whether the yaw changed, so that sprites may need another drawing.
    pub yaw_changed: bool,
    /// Whether the pitch changed, so that sprites may need another stretch.
    pub pitch_changed: bool,
}

/// An orthographic camera on a pivot, for a battle on a grid.
#[apply(value)]
pub struct Tactics<S: Scalar = f32> {
    /// The pivot, or where it is gliding to.
    goal: Vec3<S>,
    glide: Option<Glide<S>>,
    angles: Angles<S>,
    shown_angles: Angles<S>,
    events: TacticsEvents,
    zoom_step: u32,
    pitch_limit: Option<S>,
    yaw_goal: Option<S>,
    is_yaw_locked: bool,
    lens: Lens<S>,
    settings: TacticsSettings<S>,
}

impl<S: Scalar> Tactics<S> {
    /// The camera after `dt` more seconds of gliding and easing.
    #[inline]
    pub fn update(&mut self, dt: S) -> Result<Camera<S>> {
        require_not_negative!(dt);
        if !self.is_settled() {
            self.ease(dt);
        }
        let (angles, shown) = (self.angles, self.shown_angles);
        self.events = TacticsEvents {
            yaw_changed: angles.yaw != shown.yaw,
            pitch_changed: angles.pitch != shown.pitch,
        };
        self.shown_angles = angles;
        Ok(Camera::orbiting(
            self.pivot(),
            angles,
            self.settings.distance,
            &self.lens,
            &self.settings.space,
        ))
    }

    /// Slides the pivot over the ground, relative to the view, in world units. It cancels a glide.
    #[inline]
    pub fn pan(&mut self, right: S, forward: S) -> Result {
        require_finite!(right, forward);
        if right == S::ZERO && forward == S::ZERO {
            return Ok(());
        }
        let step = self.angles.halves().yawed(Vec3::new(right, S::ZERO, -forward));
        self.set_pivot(self.pivot() + self.settings.space.host_vector(step))
    }

    /// The player's turn and tilt in degrees. A yaw lock refuses the turn; no tilt passes a limit.
    #[inline]
    pub fn orbit(&mut self, yaw: S, pitch: S) -> Result {
        require_finite!(yaw, pitch);
        if !self.is_yaw_locked && yaw != S::ZERO {
            self.angles.yaw = wrap_degrees(self.angles.yaw + yaw);
            self.yaw_goal = None;
        }
        // While the camera eases down to a limit, input may help but not hold it up.
        let highest = self.highest_pitch().at_least(self.angles.pitch);
        self.angles.pitch = (self.angles.pitch + pitch).clamped(self.settings.min_pitch, highest);
        Ok(())
    }

    /// Zooms in by this many steps, or out if negative, as far as the steps go.
    pub fn zoom(&mut self, steps: i32) {
        self.set_zoom_step(self.zoom_step.saturating_sub_signed(steps));
    }

    /// Zooms to a step, where 0 is the closest, or to the last if there are fewer.
    pub fn set_zoom_step(&mut self, step: u32) {
        self.zoom_step = step.min(self.settings.view_heights.count.saturating_sub(1));
        self.lens.ortho_size = self.view_height().half();
    }

    /// Puts the pivot somewhere at once.
    #[inline]
    pub fn set_pivot(&mut self, pivot: Vec3<S>) -> Result {
        require_finite!(pivot);
        (self.goal, self.glide) = (pivot, None);
        Ok(())
    }

    /// Sets yaw and pitch at once, in degrees, within the pitch limits. A yaw lock does not stop it.
    pub fn set_angles(&mut self, yaw: S, pitch: S) -> Result {
        require_finite!(yaw, pitch);
        let pitch = pitch.clamped(self.settings.min_pitch, self.highest_pitch());
        (self.angles, self.yaw_goal) = (Angles { yaw: wrap_degrees(yaw), pitch }, None);
        Ok(())
    }

    /// Eases the pivot to a point. The same goal again changes nothing; a new one keeps the velocity.
    pub fn glide_to(&mut self, goal: Vec3<S>) -> Result {
        require_finite!(goal);
        if goal != self.goal {
            let TacticsSettings {
                seconds_per_screen, min_glide_seconds, max_glide_seconds, ..
            } = self.settings;
            let start = self.pivot() - goal;
            let seconds = start.length().mul_div(seconds_per_screen, self.view_height());
            let velocity = self.glide.map_or(Vec3::ZERO, |glide| glide.velocity());
            self.glide =
                Glide::new(start, velocity, seconds.clamped(min_glide_seconds, max_glide_seconds));
            self.goal = goal;
        }
        Ok(())
    }

    /// Keeps the pitch at or below `limit` degrees, easing down to it. Lifting it moves nothing.
    pub fn set_pitch_limit(&mut self, limit: Option<S>) -> Result {
        if let Some(limit) = limit {
            require_finite!(limit);
        }
        self.pitch_limit = limit;
        Ok(())
    }

    /// Turns to a yaw in degrees at a steady speed, the short way round, unless the player turns.
    pub fn align_yaw(&mut self, yaw: S) -> Result {
        require_finite!(yaw);
        self.yaw_goal = Some(wrap_degrees(yaw)).filter(|goal| *goal != self.angles.yaw);
        Ok(())
    }

    /// Refuses or allows the player's turning. Tilting stays free.
    pub fn set_yaw_locked(&mut self, locked: bool) {
        self.is_yaw_locked = locked;
    }

    /// What the last update changed.
    pub fn events(&self) -> TacticsEvents {
        self.events
    }

    /// The point in the middle of the view.
    #[inline]
    pub fn pivot(&self) -> Vec3<S> {
        self.glide.as_ref().map_or(self.goal, |glide| self.goal + glide.offset())
    }

    /// The yaw in degrees, above -180 and up to 180. Positive is left.
    pub fn yaw(&self) -> S {
        self.angles.yaw
    }

    /// The pitch in degrees. Negative looks down.
    pub fn pitch(&self) -> S {
        self.angles.pitch
    }

    /// The zoom step, where 0 is the closest.
    pub fn zoom_step(&self) -> u32 {
        self.zoom_step
    }

    /// The full height of the view in world units.
    pub fn view_height(&self) -> S {
        self.settings.view_heights.values.get(self.zoom_step as usize).copied().unwrap_or(S::ONE)
    }

    /// Whether a glide is under way.
    pub fn is_gliding(&self) -> bool {
        self.glide.is_some()
    }

    /// Whether yaw alignment has finished, so that an action may start.
    pub fn is_aligned(&self) -> bool {
        self.yaw_goal.is_none()
    }

    /// Whether the player's turning is refused.
    pub fn is_yaw_locked(&self) -> bool {
        self.is_yaw_locked
    }

    #[inline]
    fn highest_pitch(&self) -> S {
        let TacticsSettings { min_pitch, max_pitch, .. } = self.settings;
        self.pitch_limit.map_or(max_pitch, |limit| limit.clamped(min_pitch, max_pitch))
    }

    #[inline]
    fn ease(&mut self, dt: S) {
        self.glide =
            self.glide.and_then(|glide| glide.advanced(dt.at_most(self.settings.max_glide_step)));
        let Angles { yaw, pitch } = self.angles;
        let allowed = pitch.at_most(self.highest_pitch());
        self.angles.pitch = Stride::new(self.settings.pitch_limit_speed, dt).toward(pitch, allowed);
        if let Some(goal) = self.yaw_goal {
            let short_way = yaw + wrap_degrees(goal - yaw);
            let turned = Stride::new(self.settings.align_speed, dt).toward(yaw, short_way);
            self.yaw_goal = (turned != short_way).then_some(goal);
            self.angles.yaw = if turned == short_way { goal } else { wrap_degrees(turned) };
        }
    }
}

impl<S: Scalar> Rig<S> for Tactics<S> {
    type Settings = TacticsSettings<S>;
    type Point = Vec3<S>;

    fn new(settings: TacticsSettings<S>) -> Result<Self> {
        let mut tactics = Self {
            goal: Vec3::ZERO,
            glide: None,
            angles: Angles::default(),
            shown_angles: Angles::default(),
            events: TacticsEvents::default(),
            zoom_step: settings.start_zoom_step,
            pitch_limit: None,
            yaw_goal: None,
            is_yaw_locked: false,
            lens: Lens::default(),
            settings,
        };
        tactics.set_settings(settings)?;
        tactics.shown_angles = tactics.angles;
        Ok(tactics)
    }

    fn settings(&self) -> TacticsSettings<S> {
        self.settings
    }

    fn set_settings(&mut self, settings: TacticsSettings<S>) -> Result {
        settings.validate()?;
        let TacticsSettings { near, far, min_pitch, max_pitch, .. } = settings;
        let lens = Lens { projection: Projection::Orthographic, near, far, ..Lens::default() };
        lens.validate()?;
        (self.settings, self.lens) = (settings, lens);
        self.angles.pitch = self.angles.pitch.clamped(min_pitch, max_pitch);
        self.set_zoom_step(self.zoom_step);
        Ok(())
    }

    /// Finishes any glide, alignment and easing to a pitch limit at once.
    fn cut(&mut self) {
        self.glide = None;
        self.angles.yaw = self.yaw_goal.take().unwrap_or(self.angles.yaw);
        self.angles.pitch = self.angles.pitch.at_most(self.highest_pitch());
    }

    fn warp(&mut self, shift: Vec3<S>) -> Result {
        self.goal = shifted(self.goal, shift)?;
        Ok(())
    }

    #[inline]
    fn is_settled(&self) -> bool {
        !self.is_gliding() && self.is_aligned() && self.angles.pitch <= self.highest_pitch()
    }
}
