//! Boats that scatter and gather, and a camera that loses none of them.

use anyhow::Result;
use camrig::{Camera, Camera2d, Fixed, MultiTarget, Rect, Scalar, Target, TargetSet};
use glam::Vec2;
use winit::keyboard::KeyCode;

use super::overlay::{MARGIN, PIVOT, TARGET};
use super::sheet::{Shapes, Sheet, flip, with_y_down};
use super::waters::{BOATS, Boat, RADIUS, Sea};
use super::{Demo, DemoEntry, Setup, Shot};
use crate::cast::{float_camera2d, number, point2d};
use crate::input::Input;
use crate::recorder::Row;
use crate::twin::{Tuning, Twin, drive};

pub const ENTRY: DemoEntry = DemoEntry {
    name: "multi-target",
    parts: &["multi_target"],
    summary: "A 2D camera that keeps a whole group on screen",
    controls: &[
        ["WASD", "Left stick", "Sail the red boat"],
        ["Space", "A", "A boat joins"],
        ["X", "B", "A boat leaves"],
    ],
    captures_mouse: false,
    takes_scene: false,
    records: true,
    start: |setup| Ok(Box::new(MultiTargetDemo::new(setup)?)),
    script,
    poster_frame: 200,
};

/// How long joining and leaving take.
const FADE_SECONDS: f32 = 0.8;

struct MultiTargetDemo {
    rig: Twin<MultiTarget, MultiTarget<Fixed>>,
    targets: (TargetSet, TargetSet<Fixed>),
    camera: Camera2d,
    /// The player's is the first.
    boats: [Boat; BOATS],
    /// How many of the boats, from the first, the camera keeps in view.
    members: usize,
    seconds: f32,
    sea: Sea,
    shapes: Shapes,
}

impl MultiTargetDemo {
    fn new(setup: Setup<'_>) -> Result<Self> {
        // A run cannot hold a fade.
        let fade = if setup.is_recorded { 0.0 } else { FADE_SECONDS };
        Ok(Self {
            rig: Twin::new(Default::default(), setup.preset)?,
            targets: (TargetSet::new(fade)?, TargetSet::new(number(fade))?),
            camera: Camera2d::new(camrig::Vec2::ZERO, 1.0)?,
            boats: std::array::from_fn(Boat::new),
            members: 3,
            seconds: 0.0,
            sea: Sea::new(setup.renderer)?,
            shapes: Shapes::new(setup.renderer)?,
        })
    }

    fn mark(&self, sheet: &mut Sheet) -> Result<()> {
        let places = self.boats[..self.members].iter().map(|boat| boat.position);
        let low = places.clone().fold(Vec2::MAX, Vec2::min) - RADIUS;
        let high = places.fold(Vec2::MIN, Vec2::max) + RADIUS;
        let (center, size) = (point2d(low.midpoint(high)), point2d(high - low));
        sheet.frame(Rect::about(center, size), "targets", TARGET)?;
        sheet.frame(
            Rect::about(center, size + self.rig.settings().margin * 2.0),
            "margin",
            MARGIN,
        )?;
        let middle = sheet.placed(self.camera.center.to_array().into());
        sheet.pane.cross(middle, 8.0, PIVOT);
        sheet.pane.label(middle, "centre", PIVOT)
    }
}

/// Makes the set hold the first `members` of `places`.
fn muster<S: Scalar>(set: &mut TargetSet<S>, places: &[Vec2], members: usize) -> camrig::Result {
    for (id, place) in (0..).zip(places) {
        let target = Target { radius: number(RADIUS), ..Target::from(point2d(*place)) };
        match (id < members as u64, set.contains(id)) {
            (true, true) => set.set(id, target)?,
            (true, false) => set.add(id, target)?,
            (false, true) => set.remove(id)?,
            (false, false) => {}
        }
    }
    Ok(())
}

impl Demo for MultiTargetDemo {
    fn update(&mut self, input: &Input, dt: f32, size: Vec2) -> Result<(Camera, Row)> {
        let [joins, leaves] = [KeyCode::Space, KeyCode::KeyX].map(|key| input.pressed(key));
        self.members = (self.members + usize::from(joins) - usize::from(leaves)).clamp(1, BOATS);
        self.seconds += dt;
        for (index, boat) in self.boats.iter_mut().enumerate() {
            let wish =
                if index == 0 { input.movement() * flip(true) } else { boat.cruise(self.seconds) };
            boat.sail(wish, dt, &self.sea);
        }

        let to_rig = flip(self.rig.settings().y_up);
        let places = self.boats.each_ref().map(|boat| boat.position * to_rig);
        self.camera = with_y_down(drive!(rig = self.rig, set = self.targets => {
            muster(set, &places, self.members)?;
            set.advance(number(dt))?;
            float_camera2d(rig.update_with(set.targets(), point2d(size), number(dt))?)
        })?);

        let mut row = Row::default().with("viewport", "width height", size.to_array());
        for (index, place) in places.iter().enumerate() {
            let name = if index == 0 { "target".into() } else { format!("target{}", index + 1) };
            let present = f32::from(index < self.members);
            row = row.with(&name, "x y radius present", [place.x, place.y, RADIUS, present]);
        }
        Ok((self.camera.to_camera(size.y)?, row))
    }

    fn shot(&self, size: Vec2, overlays: bool) -> Result<Shot> {
        let (mut sheet, canvas) =
            (Sheet::new(self.shapes, size)?, self.camera.canvas(size.x, size.y)?);
        self.sea.draw(&mut sheet, &canvas, size, self.seconds);
        for (index, boat) in self.boats.iter().enumerate().rev() {
            boat.draw(&mut sheet, index < self.members);
        }
        if overlays {
            self.mark(&mut sheet)?;
        }
        let limit =
            if self.camera.targets_cut_off { ": too far apart for the zoom limit" } else { "" };
        let zoom = self.camera.units_per_pixel();
        Ok(sheet
            .finish(format!("{} of {BOATS} boats at {zoom:.2} units a pixel{limit}", self.members)))
    }

    fn parts(&mut self) -> Vec<&mut dyn Tuning> {
        vec![&mut self.rig]
    }
}

/// Sails away from the others, while a fourth boat joins and later leaves.
fn script(frame: u32) -> Input {
    match frame {
        60 => Input::pressing(KeyCode::Space),
        400 => Input::pressing(KeyCode::KeyX),
        ..110 => Input::holding([KeyCode::KeyD]),
        110..220 => Input::holding([KeyCode::KeyD, KeyCode::KeyW]),
        _ => Input::default(),
    }
}
