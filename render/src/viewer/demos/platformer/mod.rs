//! A pixel-art platformer: follow, rooms, shake and last the pixel snap.

mod backdrop;
mod hero;
mod level;
mod screen;
mod sprites;
mod terrain;

use anyhow::{Result, ensure};
use camrig::{
    Camera, Camera2d, Cell, Fixed, Follow2d, Follow2dSettings, Impulse, PixelSnap, Rect, Rig,
    Rooms, Shake, ShakeSettings,
};
use glam::{IVec2, Vec2, vec2};
use winit::keyboard::KeyCode;

use super::overlay::{MARGIN, PIVOT, PROBE, TARGET};
use super::sheet::{Shapes, Sheet, flip, with_y_down};
use super::{Demo, DemoEntry, Setup, Shot};
use crate::cast::{float_camera2d, number, point, point2d, to_glam2d};
use crate::input::Input;
use crate::recorder::Row;
use crate::twin::{Tuning, Twin, drive};
use hero::{FASTEST_FALL, Hero};
use screen::Screen;

pub const ENTRY: DemoEntry = DemoEntry {
    name: "platformer",
    parts: &["follow2d", "rooms", "shake", "pixel_snap"],
    summary: "Pixel art that never wobbles, in L-shaped rooms",
    controls: &[
        ["A, D", "Left stick", "Run"],
        ["Space", "A", "Jump"],
        ["W, S", "Right stick", "Peek up or down"],
        ["X", "B", "Back to the start"],
    ],
    captures_mouse: false,
    takes_scene: false,
    records: true,
    start: |setup| Ok(Box::new(PlatformerDemo::new(setup)?)),
    script,
    poster_frame: 100,
};

/// In texels: the most that any window shows, which the smallest room holds.
const LARGEST_VIEW: Vec2 = vec2(384.0, 216.0);
/// In units. Every stone in view is drawn by itself, so a wider view would stall the window.
const WIDEST_DRAWN: i32 = 1600;
/// In seconds. Rooms are chosen this far ahead, so that the view is there before the hero is.
/// Less in a fall, or a drop from a ledge would reach through the ground to the shaft.
const ROOM_LEAD: Vec2 = vec2(0.5, 0.3);

struct PlatformerDemo {
    follow: Twin<Follow2d, Follow2d<Fixed>>,
    rooms: Twin<Rooms, Rooms<Fixed>>,
    shake: Twin<Shake, Shake<Fixed>>,
    snap: Twin<PixelSnap, PixelSnap<Fixed>>,
    /// The hero's texel.
    sprite: IVec2,
    room: usize,
    hero: Hero,
    shapes: Shapes,
}

/// How many of the window's pixels make one of the game's.
fn upscale(window: Vec2) -> f32 {
    (window / LARGEST_VIEW).max_element().ceil()
}

fn to_texel(cell: Cell) -> IVec2 {
    IVec2::new(cell.column, cell.row)
}

impl PlatformerDemo {
    fn new(setup: Setup<'_>) -> Result<Self> {
        // A turned view has no whole texels.
        let shake = ShakeSettings {
            trauma_offset: [4.0, 4.0, 0.0].into(),
            trauma_turn: camrig::Vec3::ZERO,
            ..Default::default()
        };
        Ok(Self {
            follow: setup.twin(Follow2dSettings::platformer())?,
            rooms: setup.twin(Default::default())?,
            shake: setup.twin(shake)?,
            snap: setup.twin(Default::default())?,
            sprite: IVec2::ZERO,
            room: 0,
            hero: Hero::new(),
            shapes: Shapes::new(setup.renderer)?,
        })
    }

    /// Where the hero is heading.
    fn heading(&self) -> Vec2 {
        let velocity = self.hero.velocity;
        self.hero.middle()
            + vec2(velocity.x, velocity.y.min(0.0) + self.hero.fall_speed()) * ROOM_LEAD
    }

    /// The top left texel of a layer that moves at this share of the camera's pace.
    fn scroll_at(&self, pace: f32) -> Result<IVec2> {
        let pace = Vec2::splat(pace);
        Ok(to_texel(match self.follow.is_fixed() {
            true => self.snap.rigs.1.layer_scroll(point2d(pace))?,
            false => self.snap.rigs.0.layer_scroll(point2d(pace))?,
        }))
    }

    fn draw_hero(&self, screen: &mut Screen<'_>) {
        let Hero { feet, velocity, grounded, faces_left, .. } = self.hero;
        let strides = !grounded || (velocity.x != 0.0 && (feet.x / 11.0) as i32 % 2 == 0);
        screen.scroll -= self.sprite;
        screen.sprite(&sprites::BODY, IVec2::Y * 5, faces_left);
        screen.sprite(&sprites::LEGS[usize::from(strides)], IVec2::Y * 8, faces_left);
    }

    /// The zones as they are set. The rig measures them from a point that leads the hero.
    fn mark(&self, sheet: &mut Sheet, size: Vec2, hero: Vec2) -> Result<()> {
        let settings = self.follow.settings();
        let (anchor, margin) = (to_glam2d(settings.screen_anchor), to_glam2d(settings.edge_margin));
        let low = anchor - vec2(settings.dead_zone_left, settings.dead_zone_top);
        let high = anchor + vec2(settings.dead_zone_right, settings.dead_zone_bottom);
        let corners =
            [low, vec2(high.x, low.y), high, vec2(low.x, high.y)].map(|it| (it * size).extend(0.0));
        sheet.pane.outline(&corners, PROBE);
        sheet.pane.label(corners[2], "dead zone", PROBE)?;
        let limit = Rect::about(point2d(size / 2.0), point2d((1.0 - 2.0 * margin) * size));
        sheet.frame(limit, "hard limit", MARGIN)?;
        let lead = Vec2::X * settings.facing_bias * size.x;
        let lead = hero + if self.hero.faces_left { -lead } else { lead };
        sheet.pane.line(hero.extend(0.0), lead.extend(0.0), PIVOT);
        sheet.pane.cross(lead.extend(0.0), 5.0, PIVOT);
        sheet.pane.cross(hero.extend(0.0), 5.0, TARGET);
        Ok(())
    }
}

impl Demo for PlatformerDemo {
    fn update(&mut self, input: &Input, dt: f32, size: Vec2) -> Result<(Camera, Row)> {
        use KeyCode::*;
        let restart = input.pressed(KeyX);
        if restart {
            self.hero = Hero::new();
        }
        let landing = self.hero.run(input.movement().x, input.holds(&[Space]), dt);
        // Looking down in a fall shows the ground before the hero meets it.
        let peek = input.axis(&[KeyW, ArrowUp], &[KeyS, ArrowDown]) + input.turning().y;
        let peek = (peek - self.hero.fall_speed() / FASTEST_FALL).clamp(-1.0, 1.0);

        let y_up = self.follow.settings().y_up;
        let [target, heading] = [self.hero.middle(), self.heading()].map(|it| it * flip(y_up));
        let viewport = (size / upscale(size)).ceil();
        let camera: Camera2d;
        (camera, self.sprite, self.room) = drive!(follow = self.follow, rooms = self.rooms.rigs,
            shake = self.shake.rigs, snap = self.snap.rigs => {
            if restart {
                follow.cut();
                rooms.cut();
            }
            if landing >= FASTEST_FALL {
                let kick = point((Vec2::Y * 7.0 * flip(y_up)).extend(0.0));
                shake.add_impulse(&Impulse { kick, ..Default::default() })?;
                shake.add_trauma(number(0.8))?;
            }
            let (target, viewport, dt) = (point2d(target), point2d(viewport), number(dt));
            let level = level::rooms().map(|room| {
                let center = to_glam2d(room.center()) * flip(y_up);
                Rect::about(point2d(center), room.size().map(number))
            });
            let bounds = rooms.update(&level, point2d(heading), dt)?;
            follow.set_bounds(Some(&bounds))?;
            follow.set_grounded(self.hero.grounded);
            follow.set_peek(number(peek))?;
            let camera = shake.update_2d(&follow.update(target, viewport, dt)?, dt)?;
            let camera = bounds.confine(&camera, viewport)?;
            let camera = snap.update(&camera, viewport, Some(target), Some(&bounds))?;
            let room = rooms.room().unwrap_or(0) as usize;
            (float_camera2d(camera), to_texel(snap.texel(target, y_up)?), room)
        })?;
        let row = Row::default()
            .with("target", "x y", target.to_array())
            .with("viewport", "width height", viewport.to_array())
            .with_single("grounded", self.hero.grounded)
            .with_single("peek", peek)
            .with_single("cut", restart);
        Ok((with_y_down(camera).to_camera(viewport.y)?, row))
    }

    fn shot(&self, size: Vec2, overlays: bool) -> Result<Shot> {
        let (texels, magnification) = match self.follow.is_fixed() {
            true => (self.snap.rigs.1.size(), self.snap.rigs.1.magnification()),
            false => (self.snap.rigs.0.size(), self.snap.rigs.0.magnification()),
        };
        let (mut sheet, scroll) = (Sheet::new(self.shapes, size)?, self.scroll_at(1.0)?);
        let pixels_per_texel = upscale(size) * magnification as f32;
        let (texels, texels_per_unit) = (to_texel(texels), self.snap.settings().texels_per_unit);
        let mut screen =
            Screen { sheet: &mut sheet, scroll, texels, texels_per_unit, pixels_per_texel };
        ensure!(
            screen.size().max_element() <= WIDEST_DRAWN,
            "the view is over {WIDEST_DRAWN} units wide: raise pixels_per_unit or texels_per_unit"
        );
        backdrop::draw(&mut screen, |pace| self.scroll_at(pace))?;
        screen.scroll = scroll;
        terrain::draw(&mut screen);
        self.draw_hero(&mut screen);
        if overlays {
            self.mark(&mut sheet, size, (self.sprite - scroll).as_vec2() * pixels_per_texel)?;
        }
        let room = level::ROOM_NAMES[self.room];
        Ok(sheet.finish(format!("The {room}: scroll {}, {}", scroll.x, scroll.y)))
    }

    fn parts(&mut self) -> Vec<&mut dyn Tuning> {
        vec![&mut self.follow, &mut self.rooms, &mut self.shake, &mut self.snap]
    }
}

/// Runs across the meadow with two jumps, falls down the shaft, and runs on into the cave.
fn script(frame: u32) -> Input {
    let run = matches!(frame, ..500 | 700..940).then_some(KeyCode::KeyD);
    let jump = matches!(frame, 88 | 310).then_some(KeyCode::Space);
    Input::holding(run.into_iter().chain(jump))
}
