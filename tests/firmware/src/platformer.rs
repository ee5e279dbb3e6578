//! A whole 2D frame: room, follow, shake and pixel snap, with a game's constant settings.

use camrig::Result;
use camrig::prelude::*;

pub struct Platformer<S: Scalar> {
    snap: PixelSnap<S>,
    rooms: Rooms<S>,
    follow: Follow2d<S>,
    shake: Shake<S, 0>,
}

impl<S: Scalar> Platformer<S> {
    #[inline(always)]
    pub fn new() -> Result<Self> {
        // The trauma outlasts the run, so that every frame shakes. Tile hardware cannot roll.
        let mut shake = Shake::with_pool(ShakeSettings {
            trauma_offset: Vec3::new(S::from_int(6), S::from_int(6), S::ZERO),
            trauma_turn: Vec3::ZERO,
            trauma_decay: S::from_f64(0.1),
            ..Default::default()
        })?;
        shake.add_trauma(S::ONE)?;
        Ok(Self {
            snap: PixelSnap::new(Default::default())?,
            rooms: Rooms::new(Default::default())?,
            follow: Follow2d::new(Follow2dSettings::platformer())?,
            shake,
        })
    }

    /// The texel at the screen's top left.
    #[inline(always)]
    pub fn frame(
        &mut self,
        level: &[Rect<S>],
        player: Vec2<S>,
        screen: Vec2<S>,
        dt: S,
    ) -> Result<Cell> {
        let bounds = self.rooms.update(level, player, dt)?;
        self.follow.set_bounds(Some(&bounds))?;
        let camera = self.shake.update_2d(&self.follow.update(player, screen, dt)?, dt)?;
        self.snap.update(&camera, screen, Some(player), Some(&bounds))?;
        Ok(self.snap.scroll())
    }
}

/// Two rooms side by side.
pub fn level<S: Scalar>() -> [Rect<S>; 2] {
    let room =
        |x| Rect::new(S::from_int(x), S::from_int(-1000), S::from_int(2000), S::from_int(3000));
    [room(-1000), room(1000)]
}
