//! Overlays that lie on the screen of a 3D view: an aim's zones, and a director's blend.

use anyhow::Result;
use camrig::{AimSettings, Director, Scalar};
use camrig_render::Line;
use glam::{Vec2, Vec3, vec2};

use super::Pane;
use super::overlay::{MARGIN, PIVOT, PLAIN, PROBE, TARGET};
use crate::cast::{to_glam, to_glam2d};

/// What a director is showing.
#[derive(Clone, Copy, Default)]
pub struct OnAir {
    pub live: usize,
    /// The camera that was live before.
    previous: usize,
    /// How far the running blend has gone.
    pub weight: Option<f32>,
    /// Whether the running blend took over from another.
    interrupted: bool,
}

impl OnAir {
    /// The state after the director's latest update.
    pub fn after<S: Scalar>(self, director: &Director<S>) -> Self {
        let live = director.live().map_or(self.live, |live| live as usize);
        let weight = director.blend_weight().map(S::to_f32);
        match live == self.live {
            true => Self { weight, ..self },
            false => Self { live, previous: self.live, weight, interrupted: self.weight.is_some() },
        }
    }

    /// Whether a camera has a share in the picture.
    pub fn shows(&self, camera: usize) -> bool {
        camera == self.live || (camera == self.previous && self.weight.is_some())
    }

    pub fn status(&self, names: &[&str]) -> String {
        let Some(weight) = self.weight else { return format!("Live: {}", names[self.live]) };
        let source = if self.interrupted { "an interrupted blend" } else { names[self.previous] };
        format!("From {source} to {}: {:.0}%", names[self.live], weight * 100.0)
    }

    /// A bar that fills as the running blend goes.
    pub fn draw(&self, pane: &mut Pane) -> Result<()> {
        let Some(weight) = self.weight else { return Ok(()) };
        let at = |share: f32| on_screen(pane, vec2(0.35 + 0.3 * share, 0.94));
        let (start, reached, end) = (at(0.0)?, at(weight)?, at(1.0)?);
        for (end, width, color) in [(end, 11.0, [0.004, 0.005, 0.008, 0.9]), (reached, 7.0, PIVOT)]
        {
            pane.lines.push(Line { width, on_top: true, ..Line::new(start, end, color) });
        }
        pane.label(start, "blend", PLAIN)
    }
}

/// The zones of an aim camera that is live, and the point that it keeps in them.
pub fn aim_zones(pane: &mut Pane, settings: &AimSettings, target: Vec3) -> Result<()> {
    let zones =
        [(settings.dead_zone, "dead zone", PROBE), (settings.hard_limit, "hard limit", MARGIN)];
    for (size, name, color) in zones {
        let corner = |x, y| {
            on_screen(pane, to_glam2d(settings.screen_anchor) + to_glam2d(size) * vec2(x, y))
        };
        let corners =
            [corner(-0.5, -0.5)?, corner(0.5, -0.5)?, corner(0.5, 0.5)?, corner(-0.5, 0.5)?];
        pane.outline(&corners, color);
        pane.label(corners[3], name, color)?;
    }
    pane.cross(target + to_glam(settings.offset), 0.12, TARGET);
    Ok(())
}

/// A point of the world that is seen at these shares of the view.
fn on_screen(pane: &Pane, shares: Vec2) -> Result<Vec3> {
    let (view, corners) = (pane.view(), pane.view().frustum_corners());
    let pixel = shares * to_glam2d(view.size());
    // Just past the near plane, which a blend toward an orthographic lens takes far from the eye.
    let ray = view.ray(pixel.x, pixel.y)?;
    let depth = (corners[0] - ray.origin).length() + 5.0;
    Ok(to_glam(ray.origin) + to_glam(ray.direction) * depth)
}
