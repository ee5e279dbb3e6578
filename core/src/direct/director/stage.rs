//! The director itself.

use macro_rules_attribute::apply;

use super::blend::{Blend, Running};
use super::ranking::{MAX_CAMERAS, Ranking};
use crate::Result;
use crate::direct::pose::{Blendable, Kept};
use crate::math::{Scalar, Vec3};
use crate::settings::{Settings, Space};
use crate::view::{Camera, Camera2d};

/// The tuning of a [`Director`].
#[apply(settings)]
pub struct DirectorSettings<S: Scalar = f32> {
    /// The blend between any two cameras that have none of their own.
    #[setting(nested)]
    pub blend: Blend<S>,
    /// How long a camera must stay the best before it goes live.
    #[setting(default = 0.0, unit = Seconds, min = 0, max = 100)]
    pub activation_delay: S,
    /// How long a camera stays live before another may take over.
    #[setting(default = 0.0, unit = Seconds, min = 0, max = 100)]
    pub min_hold: S,
}

/// What happened in the last update.
#[apply(value)]
#[derive(Default)]
#[repr(C)]
pub struct DirectorEvents {
    /// Whether a blend started.
    pub started: bool,
    /// Whether a blend reached its end.
    pub finished: bool,
    /// Whether the view jumped, so that what depends on the last frame should be dropped.
    pub cut: bool,
}

#[apply(value)]
struct Override<S: Scalar> {
    from: Option<u32>,
    to: Option<u32>,
    blend: Blend<S>,
}

/// Shows the best of up to 16 cameras, and blends when that changes.
///
/// It owns no rigs. A camera is known by its place in the list that each update takes.
#[apply(value)]
pub struct Director<S: Scalar = f32> {
    ranking: Ranking<S>,
    overrides: [Option<Override<S>>; 16],
    live: Option<u32>,
    running: Option<Running<S>>,
    /// The last two frames and the time between them, for an interruption to carry on from.
    shown: Option<[Kept<S>; 2]>,
    last_dt: S,
    events: DirectorEvents,
    settings: DirectorSettings<S>,
}

impl<S: Scalar> Director<S> {
    /// A director whose cameras are all active with priority 0, so that the first is the best.
    pub fn new(settings: DirectorSettings<S>) -> Result<Self> {
        settings.validate()?;
        let (ranking, events) = (Ranking::default(), DirectorEvents::default());
        Ok(Self {
            ranking,
            overrides: [None; 16],
            live: None,
            running: None,
            shown: None,
            last_dt: S::ONE,
            events,
            settings,
        })
    }

    /// The camera to show after `dt` more seconds. Update every rig first: both ends stay live.
    pub fn update(&mut self, cameras: &[Camera<S>], dt: S) -> Result<Camera<S>> {
        self.direct(cameras, dt)
    }

    /// `update` for 2D cameras.
    pub fn update_2d(&mut self, cameras: &[Camera2d<S>], dt: S) -> Result<Camera2d<S>> {
        self.direct(cameras, dt)
    }

    /// Lets a camera be chosen, and makes it win any tie of priority.
    pub fn activate(&mut self, camera: u32) -> Result {
        self.ranking.activate(camera)
    }

    /// Keeps a camera from being chosen until it is activated. With none active, the live one stays.
    pub fn deactivate(&mut self, camera: u32) -> Result {
        self.ranking.deactivate(camera)
    }

    /// Sets a camera's priority. The highest goes live.
    pub fn set_priority(&mut self, camera: u32, priority: i32) -> Result {
        self.ranking.set_priority(camera, priority)
    }

    /// Gives a pair of cameras a blend of its own; none stands for any camera. Up to 16 pairs.
    ///
    /// The exact pair wins, then the one that names the destination, then the source.
    pub fn set_blend(
        &mut self,
        source: Option<u32>,
        destination: Option<u32>,
        blend: &Blend<S>,
    ) -> Result {
        blend.validate()?;
        let is_camera =
            |camera: Option<u32>| camera.is_none_or(|camera| (camera as usize) < MAX_CAMERAS);
        require!(is_camera(source), OutOfRange, "source", "must be from 0 to 15");
        require!(is_camera(destination), OutOfRange, "destination", "must be from 0 to 15");
        let fits = |held: &&mut Option<Override<S>>| {
            held.is_none_or(|it| (it.from, it.to) == (source, destination))
        };
        let slot = self.overrides.iter_mut().find(fits);
        *slot.ok_or(refusal!(Full, "blend", "has no room: 16 pairs have their own"))? =
            Some(Override { from: source, to: destination, blend: *blend });
        Ok(())
    }

    /// The camera that is shown, or being blended to. None before the first update.
    pub fn live(&self) -> Option<u32> {
        self.live
    }

    /// How far the running blend has gone, from 0 to 1. None if there is no blend.
    pub fn blend_weight(&self) -> Option<S> {
        self.running.as_ref().map(Running::weight)
    }

    /// What happened in the last update.
    pub fn events(&self) -> DirectorEvents {
        self.events
    }

    /// The settings in use.
    pub fn settings(&self) -> DirectorSettings<S> {
        self.settings
    }

    /// Changes the settings. A running blend carries on as it was.
    pub fn set_settings(&mut self, settings: DirectorSettings<S>) -> Result {
        settings.validate()?;
        self.settings = settings;
        Ok(())
    }

    /// Makes the next update cut to the best camera, with no blend, delay or hold.
    pub fn cut(&mut self) {
        (self.live, self.running, self.shown) = (None, None, None);
    }

    /// Follows a teleport or a move of the origin that added `shift` to every camera. 2D uses x and y.
    pub fn rebase(&mut self, shift: Vec3<S>) -> Result {
        let running = self.running.map(|running| running.shifted(shift)).transpose()?;
        (self.shown, self.running) = (Kept::shifted(self.shown, shift)?, running);
        Ok(())
    }

    /// Whether no blend is running and no camera is waiting.
    pub fn is_settled(&self) -> bool {
        self.running.is_none() && !self.ranking.is_waiting()
    }

    fn direct<C: Blendable<S>>(&mut self, cameras: &[C], dt: S) -> Result<C> {
        require_not_negative!(dt);
        require!(cameras.len() <= MAX_CAMERAS, Full, "cameras", "must number at most 16");
        let live = self.live.filter(|live| (*live as usize) < cameras.len());
        let best = self.ranking.best(cameras.len()).or(live);
        let best = best.ok_or(refusal!(NotFound, "cameras", "must hold one that is active"))?;
        // All that this frame could use are checked before anything changes.
        let camera = |index: u32| cameras.get(index as usize);
        let source = self.running.as_ref().and_then(|running| camera(running.from));
        let (held, challenger) = camera(live.unwrap_or(best)).zip(camera(best)).ok_or(refusal!(
            NotFound,
            "cameras",
            "must hold the live one"
        ))?;
        if let Some(source) = source {
            source.check()?;
        }
        held.check()?;
        if Some(best) != live {
            challenger.check()?;
        }

        self.events = DirectorEvents::default();
        let (from, to) = match live {
            Some(live)
                if !self.ranking.takes_over(best, live, self.settings.activation_delay, dt) =>
            {
                (source.unwrap_or(held), held)
            }
            _ => (
                if self.switch(live, best, dt, held.space()) {
                    source.unwrap_or(held)
                } else {
                    held
                },
                challenger,
            ),
        };
        Ok(self.show(from, to, dt))
    }

    /// Makes `best` live. True if the blend that this interrupts still showed its source's anchor.
    fn switch(&mut self, live: Option<u32>, best: u32, dt: S, space: Option<Space<S>>) -> bool {
        let earlier = self.running.filter(|running| running.weight() < S::ONE.half());
        let start =
            |live| Running::new(self.blend_between(live, best), earlier.map_or(live, |it| it.from));
        let motion = self.shown.filter(|_| self.running.is_some());
        self.running = live
            .and_then(start)
            .map(|it| motion.map_or(it, |shown| it.interrupting(&shown, self.last_dt, space)));
        (self.events.started, self.events.cut) = (self.running.is_some(), self.running.is_none());
        self.shown = self.shown.filter(|_| self.running.is_some());
        self.live = Some(best);
        self.ranking.hold_for(self.settings.min_hold, dt);
        earlier.is_some()
    }

    fn blend_between(&self, from: u32, to: u32) -> Blend<S> {
        let pairs = [(Some(from), Some(to)), (None, Some(to)), (Some(from), None), (None, None)];
        let find = |pair| self.overrides.iter().flatten().find(|it| (it.from, it.to) == pair);
        pairs.into_iter().find_map(find).map_or(self.settings.blend, |it| it.blend)
    }

    #[inline(always)]
    fn show<C: Blendable<S>>(&mut self, from: &C, to: &C, dt: S) -> C {
        if let Some(running) = &mut self.running {
            if let Some(progress) = running.progress.advanced(dt) {
                running.progress = progress;
                let pose = running.mix(from, to);
                let nearer = if running.weight() < S::ONE.half() { from } else { to };
                self.remember(Kept::Mixed(pose), dt);
                return nearer.posed(&pose);
            }
            (self.running, self.events.finished) = (None, true);
        }
        self.remember(to.kept(), dt);
        to.tidied()
    }

    #[inline(always)]
    fn remember(&mut self, kept: Kept<S>, dt: S) {
        match &mut self.shown {
            Some(_) if dt == S::ZERO => return,
            Some([older, newer]) => *older = core::mem::replace(newer, kept),
            None => self.shown = Some([kept; 2]),
        }
        self.last_dt = dt.at_least(S::from_f64(0.0001));
    }
}
