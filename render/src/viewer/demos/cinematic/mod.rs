//! A short film in four shots: a rail, a group, a close-up and an orthographic plan.
//!
//! It is simulated in fixed ticks, and an interpolator gives the frames between them.

mod ticks;
mod troupe;

use anyhow::Result;
use camrig::prelude::{
    Aim, AimSettings, BoundingSphere, Camera, CascadeSettings, Director, DirectorSettings, Fixed,
    Group, GroupSettings, Interpolator, Orbit, OrbitSettings, Projection, Rail, RailMode,
    RailPoint, RailSettings, Space,
};
use camrig_render::{Environment, Line};
use glam::{Vec2, Vec3, vec3};
use winit::keyboard::KeyCode;

use super::guides::{OnAir, aim_zones};
use super::overlay::{PIVOT, PROBE, TARGET};
use super::world::World;
use super::{Caption, Demo, DemoEntry, Pane, Setup, Shot, props};
use crate::cast::{float_camera, number, point, point2d, to_glam};
use crate::input::Input;
use crate::recorder::Row;
use crate::twin::{Tuning, Twin, drive};
use ticks::{TICK, Ticks};
use troupe::{MIDDLE, Troupe};

pub const ENTRY: DemoEntry = DemoEntry {
    name: "cinematic",
    parts: &["rail", "group", "director", "aim", "orbit"],
    summary: "A rail, a group shot and blends that interrupt each other",
    controls: &[
        ["Space", "A", "The next shot, even in a blend"],
        ["X", "B", "The shot before"],
        ["F", "X", "The rail travels or tracks"],
        ["G", "Y", "Play the film again"],
    ],
    captures_mouse: false,
    takes_scene: false,
    records: false,
    start: |setup| Ok(Box::new(CinematicDemo::new(setup)?)),
    script: |_| Input::default(),
    poster_frame: 600,
};

/// The shots, in the order of the director's list.
const NAMES: [&str; 4] = ["the rail", "the group", "the close-up", "the orthographic plan"];
const RAIL: usize = 0;
const GROUP: usize = 1;
const CLOSE_UP: usize = 2;
const PLAN: usize = 3;
/// The second at which each shot is called. Those less than a blend apart interrupt one.
const FILM: [(f32, usize); 7] = [
    (0.0, RAIL),
    (4.0, GROUP),
    (8.0, CLOSE_UP),
    (9.0, PLAN),
    (14.0, GROUP),
    (15.2, CLOSE_UP),
    (20.0, RAIL),
];
const FILM_SECONDS: f32 = 24.0;
/// A loop inside the walls, which swoops low and climbs over the free-standing one.
const TRACK: [Vec3; 6] = [
    vec3(7.2, 1.5, 5.5),
    vec3(7.0, 1.8, -1.5),
    vec3(1.5, 2.6, -4.6),
    vec3(-4.0, 3.8, -0.5),
    vec3(-3.2, 4.4, 6.5),
    vec3(2.5, 2.8, 9.0),
];
const CLOSE_UP_EYE: Vec3 = vec3(6.5, 3.6, 8.5);
/// In metres: a sphere that holds a robot.
const ROBOT_RADIUS: f32 = 1.0;

struct CinematicDemo {
    rail: Twin<Rail, Rail<Fixed>>,
    group: Twin<Group, Group<Fixed>>,
    close_up: Twin<Aim, Aim<Fixed>>,
    plan: Twin<Orbit, Orbit<Fixed>>,
    director: Twin<Director, Director<Fixed>>,
    interpolator: (Interpolator, Interpolator<Fixed>),
    interpolates: bool,
    ticks: Ticks,
    /// Each rig's own, and the one that is shown.
    cameras: Vec<Camera>,
    camera: Camera,
    on_air: OnAir,
    called: usize,
    /// How far the film has played. Absent once the player calls the shots.
    seconds: Option<f32>,
    troupe: Troupe,
    world: World,
}

impl CinematicDemo {
    fn new(mut setup: Setup<'_>) -> Result<Self> {
        let mut rail = RailSettings { mode: RailMode::Speed, speed: 2.2, ..Default::default() };
        let mut group = GroupSettings::default();
        let mut close_up = AimSettings { dead_zone: [0.14, 0.2].into(), ..Default::default() };
        let mut plan = OrbitSettings { start_distance: 17.0, ..Default::default() };
        (rail.lens.fov_degrees, group.lens.fov_degrees, close_up.lens.fov_degrees) =
            (50.0, 45.0, 24.0);
        (plan.lens.fov_degrees, plan.lens.projection) = (50.0, Projection::Orthographic);
        let mut director = DirectorSettings::default();
        director.blend.blend_seconds = 2.0;
        let mut demo = Self {
            rail: setup.twin(rail)?,
            group: setup.twin(group)?,
            close_up: setup.twin(close_up)?,
            plan: setup.twin(plan)?,
            director: setup.twin(director)?,
            interpolator: Default::default(),
            interpolates: true,
            ticks: Ticks::new(),
            cameras: Vec::new(),
            camera: Camera::flat(&Space::default())?,
            on_air: OnAir::default(),
            called: RAIL,
            seconds: Some(0.0),
            troupe: Troupe::new(),
            world: World::courtyard(&mut setup, true)?,
        };
        drive!(rail = demo.rail, group = demo.group.rigs, plan = demo.plan.rigs => {
            let track = TRACK.map(|place| RailPoint { position: point(place), roll: number(0.0) });
            rail.set_points(&track, true)?;
            group.set_angles(number(15.0), number(-27.0))?;
            plan.set_angles(number(35.0), number(-42.0))?;
            plan.set_target(point(MIDDLE + vec3(-1.5, 1.0, -1.5)))?
        })?;
        Ok(demo)
    }

    /// The shot that the film or the player calls for.
    fn call(&mut self, input: &Input, dt: f32) -> usize {
        let (next, back) = (input.pressed(KeyCode::Space), input.pressed(KeyCode::KeyX));
        self.seconds = match input.pressed(KeyCode::KeyG) {
            true => Some(0.0),
            false => self.seconds.filter(|_| !next && !back).map(|it| (it + dt) % FILM_SECONDS),
        };
        let cue = self.seconds.and_then(|now| FILM.iter().rfind(|(start, _)| *start <= now));
        let stepped = self.called + NAMES.len() + usize::from(next) - usize::from(back);
        cue.map_or(stepped % NAMES.len(), |(_, shot)| *shot)
    }

    fn tick(&mut self, size: Vec2) -> Result<()> {
        self.troupe.walk(TICK, &self.world);
        let (leader, chests) = (self.troupe.robots[0].feet, self.chests());
        (self.cameras, self.on_air) = drive!(director = self.director, rail = self.rail.rigs,
            group = self.group.rigs, close_up = self.close_up.rigs, plan = self.plan.rigs,
            interpolator = self.interpolator => {
            let (leader, size, dt) = (point(leader), point2d(size), number(TICK));
            let radius = number(ROBOT_RADIUS);
            let spheres = chests.map(|chest| BoundingSphere { center: point(chest), radius });
            let cameras = [
                rail.update(leader, dt)?,
                group.update(&spheres, size, dt)?,
                close_up.update(point(CLOSE_UP_EYE), leader, size, dt)?,
                plan.update(dt)?,
            ];
            director.activate(self.called as u32)?;
            let camera = director.update(&cameras, dt)?;
            if director.events().cut {
                interpolator.cut();
            }
            interpolator.push(&camera)?;
            let cameras = cameras.into_iter().map(float_camera).collect::<Result<_>>()?;
            (cameras, self.on_air.after(director))
        })?;
        Ok(())
    }

    /// How much of the last tick is shown.
    fn fraction(&self) -> f32 {
        if self.interpolates { self.ticks.fraction() } else { 1.0 }
    }

    fn chests(&self) -> [Vec3; 4] {
        self.troupe.robots.each_ref().map(|robot| robot.feet + Vec3::Y * 0.9)
    }

    fn mark(&self, pane: &mut Pane) -> Result<()> {
        let rail = &self.rail.rigs.0;
        let at = |step: u8| rail.point_at(rail.length() * f32::from(step) / 120.0).map(to_glam);
        // From the rail itself, the track would run into the eye.
        for step in (0..120).filter(|_| !self.on_air.shows(RAIL)) {
            pane.lines.push(Line { width: 3.0, ..Line::new(at(step)?, at(step + 1)?, PIVOT) });
        }
        for (index, camera) in self.cameras.iter().enumerate().take(PLAN) {
            if to_glam(camera.position).distance(to_glam(self.camera.position)) > 7.0 {
                pane.gizmo(camera, 1.1, PROBE)?;
                pane.label(to_glam(camera.position), NAMES[index], PROBE)?;
            }
        }
        let across = [self.camera.right(), self.camera.up()].map(|it| to_glam(it) * ROBOT_RADIUS);
        match self.on_air.live {
            GROUP => self.chests().into_iter().for_each(|chest| pane.ring(chest, across, TARGET)),
            CLOSE_UP if self.on_air.weight.is_none() => {
                aim_zones(pane, &self.close_up.settings(), self.troupe.robots[0].feet)?
            }
            _ => {}
        }
        self.on_air.draw(pane)
    }
}

impl Demo for CinematicDemo {
    fn update(&mut self, input: &Input, dt: f32, size: Vec2) -> Result<(Camera, Row)> {
        if input.pressed(KeyCode::KeyF) {
            self.rail.change(|rail| {
                rail.mode =
                    if rail.mode == RailMode::Speed { RailMode::Nearest } else { RailMode::Speed }
            })?;
        }
        self.called = self.call(input, dt);
        for _ in 0..self.ticks.due(dt) {
            self.tick(size)?;
        }
        let fraction = self.fraction();
        self.camera = drive!(_director = self.director, interpolator = self.interpolator => {
            float_camera(interpolator.at(number(fraction))?)?
        })?;
        Ok((self.camera, Row::default()))
    }

    fn shot(&self, size: Vec2, overlays: bool) -> Result<Shot> {
        let mut instances = self.world.instances();
        instances.extend(self.troupe.between(self.fraction()));
        let mut panes = vec![Pane::main(&self.camera, size)?];
        if overlays {
            self.mark(&mut panes[0])?;
        }
        // Toward the plan the eye backs far away, which must neither fog the scene nor unshade it.
        let shadow_distance = 50.0 + (self.camera.position - self.camera.focus).length();
        let shadows =
            Some(CascadeSettings { shadow_distance, split_bias: 0.5, ..Default::default() });
        let environment = Environment { fog_density: 0.0, shadows, ..props::afternoon() };
        let caption = Caption::new(self.on_air.status(&NAMES), &mut panes);
        Ok(Shot { instances, panes, environment, caption })
    }

    fn parts(&mut self) -> Vec<&mut dyn Tuning> {
        let Self { rail, group, director, close_up, plan, .. } = self;
        vec![rail, group, director, close_up, plan]
    }

    fn panel(&mut self, ui: &mut egui::Ui) -> Result<()> {
        ui.checkbox(&mut self.interpolates, "Interpolate between the film's 50 ticks a second");
        ui.separator();
        Ok(())
    }
}
