//! The director itself.

use macro_rules_attribute::apply;

use super::blend::{Blend, Running, Step};
use super::history::History;
use super::ranking::{MAX_CAMERAS, Ranking};
use crate::Result;
use crate::direct::pose::{Blendable, Kept, Shown};
use crate::math::{Scalar, Vec3};
use crate::settings::Settings;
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
    history: Option<History<S>>,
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
            history: None,
            events,
            settings,
        })
    }

    /// The camera to show after `dt` more seconds. Update every rig first: both ends stay live.
    #[cfg_attr(not(feature = "small"), inline(always))]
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
        (self.live, self.running, self.history) = (None, None, None);
    }

    /// Follows a teleport or a move of the origin that added `shift` to every camera. 2D uses x and y.
    pub fn rebase(&mut self, shift: Vec3<S>) -> Result {
        require_finite!(shift);
        let running = self.running.map(|running| running.shifted(shift)).transpose()?;
        let history = self.history.map(|history| history.shifted(shift)).transpose()?;
        (self.history, self.running) = (history, running);
        Ok(())
    }

    /// Whether no blend is running and no camera is waiting.
    pub fn is_settled(&self) -> bool {
        self.running.is_none() && !self.ranking.is_waiting()
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn direct<C: Blendable<S>>(&mut self, cameras: &[C], dt: S) -> Result<C> {
        require_not_negative!(dt);
        require!(cameras.len() <= MAX_CAMERAS, Full, "cameras", "must number at most 16");
        let live = self.live.filter(|live| (*live as usize) < cameras.len());
        let camera = |index: u32| cameras.get(index as usize);
        let best = self.ranking.best(cameras.len()).or(live);
        let (Some(best), Some(held), Some(challenger)) =
            (best, live.or(best).and_then(camera), best.and_then(camera))
        else {
            core::hint::cold_path();
            return Err(refusal!(NotFound, "cameras", "must hold one that is active"));
        };
        // All that this frame could use are checked before anything changes.
        let source = self.running.as_ref().and_then(|running| camera(running.from));
        let [first, second, third] = &mut [None; 3];
        let held = held.tidied(first)?;
        let source = if let Some(source) = source { source.tidied(second)? } else { held };
        let challenger = if Some(best) == live { held } else { challenger.tidied(third)? };

        self.events = DirectorEvents::default();
        let (from, to) = match live {
            Some(live)
                if !self.ranking.takes_over(best, live, self.settings.activation_delay, dt) =>
            {
                (source, held)
            }
            _ => {
                let keeps_source = self.switch(live, best, dt, [held.kept(), challenger.kept()]);
                (if keeps_source { source } else { held }, challenger)
            }
        };
        Ok(self.show(from, to, dt))
    }

    /// Makes `best` live. True if the blend that this interrupts still showed its source's anchor.
    fn switch(&mut self, live: Option<u32>, best: u32, dt: S, ends: [Kept<S>; 2]) -> bool {
        let earlier = self.running.filter(|running| running.weight() < S::ONE.half());
        let motion = self.history.as_ref().filter(|_| self.running.is_some());
        let ends = [motion.map_or(&ends[0], |it| &it.newer().camera), &ends[1]];
        let start = |live| {
            Running::new(self.blend_between(live, best), earlier.map_or(live, |it| it.from), ends)
        };
        self.running =
            live.and_then(start).map(|it| motion.map_or(it, |motion| it.interrupting(motion)));
        (self.events.started, self.events.cut) = (self.running.is_some(), self.running.is_none());
        self.history = self.history.filter(|_| self.running.is_some());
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
        // A restarted blend has crossed no pole, so this goes round at most twice.
        while let Some(running) = &mut self.running {
            self.running = match running.advance(from, to, dt) {
                Step::Shows(mixed) => {
                    let (camera, shown) = mixed.finish();
                    History::record(&mut self.history, shown, dt);
                    return camera;
                }
                Step::MustRestart => {
                    self.history.as_ref().and_then(|it| running.restarted(it, &to.kept()))
                }
                Step::Over => None,
            };
            self.events.finished = self.running.is_none();
        }
        History::record(&mut self.history, Shown::unmixed(to.kept()), dt);
        *to
    }
}
