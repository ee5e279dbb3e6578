//! Walking on a level's own triangles. Its lowest point is a floor everywhere, so no one is lost.

use camrig::{Hit, Obstacles, Sweep};
use glam::{Vec3, vec3};

use super::{BODY_RADIUS, Imported};
use crate::cast::point;

/// In metres: the highest ledge that the character steps onto.
const STEP: f32 = 0.45;
/// The heights of the two spheres that walls stop.
const BODY: [f32; 2] = [STEP + BODY_RADIUS, 1.45];
/// The gap that the body keeps, so that it never starts a move inside a wall.
const SKIN: f32 = 0.01;
/// In metres a second.
const FALL_SPEED: f32 = 9.0;
/// The places tried for a start, along each side of the level.
const SPAWN_GRID: u32 = 15;
const MOST_STOREYS: usize = 32;

/// How far a sphere gets, or `None` if it starts inside something.
fn room(level: &Imported, from: Vec3, direction: Vec3, reach: f32, radius: f32) -> Option<f32> {
    let sweep = Sweep { origin: point(from), direction: point(direction), reach, radius };
    match level.collider.sweep(&sweep) {
        Hit::Clear => Some(reach),
        Hit::At(travel) => Some(travel),
        Hit::Inside => None,
    }
}

/// How far the body gets, or `None` if it starts inside something.
fn body_room(level: &Imported, feet: Vec3, direction: Vec3, reach: f32) -> Option<f32> {
    let [low, high] =
        BODY.map(|up| room(level, feet + Vec3::Y * up, direction, reach, BODY_RADIUS));
    Some(low?.min(high?))
}

pub fn slide(level: &Imported, mut feet: Vec3, travel: Vec3, dt: f32) -> Vec3 {
    // One axis at a time, so that a wall stops only the part of a move that goes into it.
    for part in [travel * Vec3::X, travel * Vec3::Z] {
        let Some(direction) = part.try_normalize() else { continue };
        let reach = part.length() + SKIN;
        // A step up can put the body in a wall. A ray at the chest then lets it out, but not through.
        let chest = || room(level, feet + Vec3::Y * BODY[1], direction, reach + BODY_RADIUS, 0.0);
        let free =
            body_room(level, feet, direction, reach).or_else(|| Some(chest()? - BODY_RADIUS));
        feet += direction * (free.unwrap_or(0.0) - SKIN).max(0.0);
    }
    let knee = feet + Vec3::Y * STEP;
    let drop = room(level, knee, Vec3::NEG_Y, STEP + FALL_SPEED * dt, 0.0).unwrap_or(STEP);
    feet.with_y((knee.y - drop).max(level.bounds[0].y))
}

/// The place nearest the origin where the character can stand and walk off.
pub fn spawn(level: &Imported) -> Vec3 {
    let [low, high] = level.bounds;
    let share = |index: u32| (index as f32 + 0.5) / SPAWN_GRID as f32;
    let grid = (0..SPAWN_GRID * SPAWN_GRID).map(|index| {
        low + (high - low) * vec3(share(index % SPAWN_GRID), 0.0, share(index / SPAWN_GRID))
    });
    let is_open = |feet: &Vec3| {
        let ways = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z];
        ways.into_iter().any(|way| body_room(level, *feet, way, 3.0) == Some(3.0))
    };
    let places = grid.chain([Vec3::ZERO]).flat_map(|column| floors(level, column)).filter(is_open);
    let beside = vec3(low.midpoint(high).x, low.y, high.z + 1.0);
    places.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or(beside)
}

/// The surfaces above and below a point, from the top down.
fn floors(level: &Imported, column: Vec3) -> impl Iterator<Item = Vec3> {
    let [low, high] = level.bounds;
    let next = move |above: &Vec3| {
        let (start, reach) = (*above - Vec3::Y * SKIN, above.y - low.y + 1.0);
        let drop = room(level, start, Vec3::NEG_Y, reach, 0.0).filter(|drop| *drop < reach)?;
        Some(start - Vec3::Y * drop)
    };
    std::iter::successors(Some(column.with_y(high.y + 1.0)), next).skip(1).take(MOST_STOREYS)
}
