//! Each field of the uniform changes what it should.

use camrig::{Lens, Shading, ToneMapping, ViewOptions};
use camrig_render::*;
use glam::Vec3;

use crate::studio::*;

fn sky(zenith: [f32; 3], horizon: [f32; 3], ground: [f32; 3]) -> Environment {
    let [sky_zenith, sky_horizon, sky_ground] = [zenith, horizon, ground].map(Into::into);
    let shading = Shading { sky_zenith, sky_horizon, sky_ground, ..Default::default() };
    Environment { shading, ambient: 1.0, ..darkness() }
}

#[test]
fn the_sky_shows_its_three_colours_where_the_camera_looks() {
    let narrow = Lens { fov_degrees: 10.0, ..Lens::default() };
    let cases = [([5.0, 9.0, 5.0], RED), ([9.0, 5.0, 2.0], GREEN), ([5.0, 0.0, 5.0], BLUE)];
    on_each_backend(|studio| {
        for (target, color) in cases {
            for (lens, infinite_far) in
                [(narrow, false), (narrow, true), (orthographic(1.0), false)]
            {
                let options = ViewOptions { infinite_far, ..Default::default() };
                let view =
                    camera([5.0; 3], target, lens).view_with(240.0, 160.0, &options).unwrap();
                assert_light(
                    light(&studio.shoot(&[], view, sky(RED, GREEN, BLUE)), 120, 80),
                    color,
                );
            }
        }
    });
}

#[test]
fn the_grid_lies_on_whole_units_of_the_ground_and_objects_hide_it() {
    let grid = Some(Grid { spacing: 2.0, color: [1.0, 0.0, 0.0, 1.0] });
    let ground = Instance { material: unlit(BLACK), ..floor() };
    let cube = placed(MeshId::CUBE, [2.0, 0.3, 1.0], [0.6; 3], unlit(BLUE));
    on_each_backend(|studio| {
        for lens in [Lens::default(), orthographic(3.0)] {
            for scene in [&[cube][..], &[cube, ground]] {
                let view = view([0.5, 5.0, 4.0], [0.0; 3], lens);
                let picture =
                    studio.draw(scene, &[Viewport { grid, ..Viewport::main(view) }], darkness());
                for point in [[0.0, 0.0, 1.0], [-2.0, 0.0, -1.0], [-1.0, 0.0, 2.0]] {
                    assert!(light_at(&picture, &view, point).x > 0.3, "no line at {point:?}");
                }
                assert_light(light_at(&picture, &view, [-1.0, 0.0, 1.0]), BLACK);
                assert_light(light_at(&picture, &view, [2.0, 0.0, 1.0]), BLUE);
            }
        }
        let upward = Viewport {
            grid,
            ..Viewport::main(view([0.0, 1.0, 0.0], [0.0, 9.0, 4.0], Lens::default()))
        };
        assert_eq!(blob(&studio.draw(&[], &[upward], darkness()), 0).1, 0.0);
    });
}

#[test]
fn the_highlight_lies_where_the_sun_reflects_into_the_eye() {
    let glossy =
        Instance { material: Material { roughness: 0.0, ..Material::solid(BLACK) }, ..floor() };
    let environment =
        Environment { sun_direction: Vec3::new(0.0, -1.0, 1.0), sun_color: [0.2; 3], ..darkness() };
    on_each_backend(|studio| {
        for [x, y, z] in [[1.0, 4.0, 4.0], [-1.5, 3.0, 4.0]] {
            let view = view([x, y, z], [0.0; 3], Lens::default());
            let picture = studio.shoot(&[glossy], view, environment);
            // At 45 degrees it is as far ahead of the eye as the eye is high.
            let miss = blob(&picture, 0).0.distance(projected(&view, [x, 0.0, z - y]));
            assert!(miss < 2.0, "{miss}");
        }
    });
}

#[test]
fn fog_thickens_with_the_distance_from_the_eye() {
    let wall = placed(MeshId::QUAD, [0.0; 3], [9.0; 3], unlit(RED));
    let environment = Environment { fog_density: 0.05, ..sky(BLUE, BLUE, BLACK) };
    on_each_backend(|studio| {
        // exp(-(distance / 20)²)
        for (distance, clear) in [(1.0, 0.9975), (10.0, 0.7788), (20.0, 0.3679), (40.0, 0.0183)] {
            let picture = studio.shoot(
                &[wall],
                view([0.0, 0.0, distance], [0.0; 3], Lens::default()),
                environment,
            );
            assert_light(light(&picture, 120, 80), [clear, 0.0, 1.0 - clear]);
        }
    });
}

#[test]
fn linear_tone_mapping_clips_and_aces_rolls_off() {
    let wall = placed(MeshId::QUAD, [0.0; 3], [4.0; 3], unlit([0.2, 1.0, 3.0]));
    // x (2.51 x + 0.03) / (x (2.43 x + 0.59) + 0.14), at 0.6 times each channel.
    let cases =
        [(ToneMapping::Linear, [0.2, 1.0, 1.0]), (ToneMapping::Aces, [0.1617, 0.6733, 0.9021])];
    on_each_backend(|studio| {
        for (tone_mapping, expected) in cases {
            let mut environment = sky([0.2, 1.0, 3.0], [0.2, 1.0, 3.0], BLACK);
            environment.shading.tone_mapping = tone_mapping;
            let picture = studio.shoot(&[wall], front_view(), environment);
            assert_light(light(&picture, 120, 80), expected);
            assert_light(light(&picture, 5, 5), expected);
        }
    });
}

#[test]
fn ssao_darkens_a_crease_and_leaves_open_ground_alone() {
    let wall = placed(MeshId::CUBE, [0.0, 1.0, -1.0], [4.0, 2.0, 2.0], floor().material);
    let plain = Environment { sun_color: BLACK, ..sky(WHITE, WHITE, WHITE) };
    let occluded = Environment { shading: Shading { ssao: true, ..plain.shading }, ..plain };
    on_each_backend(|studio| {
        for lens in [Lens::default(), orthographic(3.0)] {
            let view = view([1.0, 3.0, 5.0], [0.0; 3], lens);
            let [off, on] = [plain, occluded].map(|air| studio.shoot(&[floor(), wall], view, air));
            let (crease, open) = ([0.0, 0.0, 0.08], [0.0, 0.0, 2.0]);
            assert_light(light_at(&off, &view, crease), [0.5; 3]);
            assert!(light_at(&on, &view, crease).x < 0.4);
            assert_light(light_at(&on, &view, open), [0.5; 3]);

            let [off, on] = [plain, occluded].map(|air| studio.shoot(&[floor()], view, air));
            assert!(places().all(|(x, y)| on.pixel(x, y)[0].abs_diff(off.pixel(x, y)[0]) <= 1));
        }
    });
}
