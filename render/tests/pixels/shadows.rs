//! Shadows fall where geometry says, and hold still.

use camrig::{CascadeSettings, Lens};
use camrig_render::*;
use glam::Vec3;

use crate::studio::*;

fn sun(direction: [f32; 3], settings: CascadeSettings) -> Environment {
    Environment { sun_direction: direction.into(), shadows: Some(settings), ..darkness() }
}

fn small_maps() -> CascadeSettings {
    CascadeSettings { map_size: 512, ..Default::default() }
}

fn slab(center: [f32; 3], [width, depth]: [f32; 2]) -> Instance {
    placed(MeshId::CUBE, center, [width, 0.02, depth], Material::solid(WHITE))
}

#[test]
fn a_shadow_falls_along_the_light_through_both_lenses() {
    // Light at 45 degrees moves the shadow of a slab 3 up by 3: x from -1 to 1, z from -1 to 1.
    let scene = [floor(), slab([-3.0, 3.0, 0.0], [2.0, 2.0])];
    on_each_backend(|studio| {
        for lens in [Lens::default(), orthographic(4.0)] {
            let view = view([0.0, 6.0, 3.0], [0.0; 3], lens);
            let picture =
                studio.shoot(&scene, view, sun([1.0, -1.0, 0.0], CascadeSettings::default()));
            for (x, z) in [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)] {
                let brightness =
                    |reach: f32| light_at(&picture, &view, [x * reach, 0.0, z * reach]).x;
                assert!(brightness(0.8) < 0.01, "({x}, {z}) is lit inside the shadow");
                assert!(brightness(1.2) > 0.35, "({x}, {z}) is dark outside the shadow");
            }
        }
    });
}

#[test]
fn one_long_shadow_crosses_every_cascade_with_no_gap_and_ends_at_the_shadow_distance() {
    let scene = [floor(), slab([0.0, 30.0, 0.0], [400.0, 400.0])];
    let view = view([0.0, 3.0, 0.0], [0.0, 0.0, -8.0], Lens::default());
    on_each_backend(|studio| {
        for count in 1..=4 {
            let settings = CascadeSettings { count, shadow_distance: 40.0, ..small_maps() };
            let picture = studio.shoot(&scene, view, sun([0.2, -1.0, 0.1], settings));
            assert_eq!(studio.renderer.stats().shadow_maps, count as usize);
            for (x, y) in places() {
                let direction = view.ray(x as f32 + 0.5, y as f32 + 0.5).unwrap().direction;
                let (radial, brightness) = (3.0 / -direction.y, light(&picture, x, y).x);
                match radial {
                    0.0..33.0 => assert_eq!(brightness, 0.0, "({x}, {y}) of {count} cascades"),
                    41.0..100.0 => assert!(brightness > 0.4, "({x}, {y}) of {count} cascades"),
                    _ => {}
                }
            }
        }
    });
}

#[test]
fn a_bare_floor_never_shades_itself() {
    let view = view([0.0, 2.0, 0.0], [0.0, 0.0, -6.0], Lens::default());
    on_each_backend(|studio| {
        for direction in [[0.0, -1.0, 0.0], [1.0, -1.0, 0.3], [0.7, -0.15, 0.7]] {
            let environment = sun(direction, small_maps());
            let with = studio.shoot(&[floor()], view, environment);
            let without =
                studio.shoot(&[floor()], view, Environment { shadows: None, ..environment });
            assert!(light(&with, 120, 120).x > 0.05);
            for (x, y) in places() {
                assert!(with.pixel(x, y)[0].abs_diff(without.pixel(x, y)[0]) <= 1, "({x}, {y})");
            }
        }
    });
}

#[test]
fn a_roof_far_above_the_view_shades_the_floor_but_a_sprite_or_a_distant_slab_does_not() {
    let view = view([0.0, 3.0, 3.0], [0.0; 3], Lens::default());
    let roof = slab([0.0, 100.0, 0.0], [2.0, 2.0]);
    let sprite = Instance { material: Material::sprite(TextureId::WHITE), ..roof };
    let distant = slab([900.0, 100.0, 0.0], [2.0, 2.0]);
    on_each_backend(|studio| {
        let floor =
            Instance { material: Material { casts_shadow: false, ..floor().material }, ..floor() };
        for (above, shades) in [(roof, true), (sprite, false), (distant, false)] {
            let picture = studio.shoot(&[floor, above], view, sun([0.0, -1.0, 0.0], small_maps()));
            assert_eq!(light(&picture, 120, 80).x < 0.01, shades);
            let stats = studio.renderer.stats();
            assert_eq!((stats.visible_instances, stats.shadow_casters > 0), (1, shades));
        }
    });
}

#[test]
fn filtered_edges_hold_still_as_the_camera_moves_and_turns() {
    // A texel is about five pixels, so a shift by part of one would be plain.
    let settings =
        CascadeSettings { count: 1, map_size: 128, shadow_distance: 20.0, ..small_maps() };
    let environment = sun([0.3, -1.0, 0.2], settings);
    let ball = placed(MeshId::SPHERE, [-6.0, 20.0, -4.0], [3.0; 3], Material::solid(WHITE));
    let from_above = |x: f32, up: Vec3| {
        let camera = camera([x, 8.0, 0.0], [x, 0.0, 0.0], orthographic(4.0));
        let turned = camera.aimed_at(camera.focus, Some(up.to_array().into())).unwrap();
        turned.view(WIDTH as f32, HEIGHT as f32).unwrap()
    };
    on_each_backend(|studio| {
        let mut shoot = |x, up| studio.shoot(&[floor(), ball], from_above(x, up), environment);
        let first = shoot(0.0, Vec3::NEG_Z);
        let soft = places().filter(|&(x, y)| (0.05..0.45).contains(&light(&first, x, y).x)).count();
        assert!(soft > 1000, "only {soft} pixels are in the shadow's soft edge");

        let assert_same = |other: &Picture, place: &dyn Fn(u32, u32) -> (u32, u32)| {
            for (x, y) in places().filter(|(x, _)| (60..180).contains(x)) {
                let (other_x, other_y) = place(x, y);
                let change = light(&first, x, y).x - light(other, other_x, other_y).x;
                assert!(change.abs() < 0.012, "({x}, {y}) changed by {change}");
            }
        };
        for pixels in [1, 2, 3, 7, 19] {
            assert_same(&shoot(pixels as f32 / 20.0, Vec3::NEG_Z), &|x, y| (x - pixels, y));
        }
        assert_same(&shoot(0.0, Vec3::Z), &|x, y| (WIDTH - 1 - x, HEIGHT - 1 - y));
    });
}
