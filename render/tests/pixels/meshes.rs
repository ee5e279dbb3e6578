//! Where meshes land, their textures, sprites, culling and batching.

use std::f32::consts::PI;

use camrig::Lens;
use camrig_render::*;
use glam::{Affine3A, Mat3, Vec3};

use crate::studio::*;

#[test]
fn a_marker_lands_within_a_pixel_of_its_projection_through_every_lens() {
    let shifted = Lens { shift: [0.1, -0.15].into(), ..Lens::default() };
    on_each_backend(|studio| {
        for lens in [Lens::default(), orthographic(5.0), shifted] {
            let view = view([4.0, 3.0, 8.0], [0.5, 0.0, 0.0], lens);
            let points = [[0.0; 3], [-3.0, 1.5, 1.0], [4.0, -1.0, -2.0]];
            let markers: Vec<_> = (points.into_iter().zip([RED, GREEN, BLUE]))
                .map(|(point, color)| placed(MeshId::SPHERE, point, [0.4; 3], unlit(color)))
                .collect();
            let picture = studio.shoot(&markers, view, darkness());
            for (channel, point) in points.into_iter().enumerate() {
                let miss = blob(&picture, channel).0.distance(projected(&view, point));
                assert!(miss < 0.3, "{point:?} is {miss} pixels off through {lens:?}");
            }
        }
    });
}

#[test]
fn the_built_in_meshes_have_their_stated_size_and_facing() {
    let above = view([0.0, 10.0, 0.0], [0.0; 3], orthographic(4.0));
    let behind = view([0.0, 0.0, -10.0], [0.0; 3], orthographic(4.0));
    // The share of a square of 80 pixels that each covers from the front, above and behind.
    let cases = [
        (MeshId::CUBE, [1.0; 3]),
        (MeshId::SPHERE, [PI / 4.0; 3]),
        (MeshId::PLANE, [0.0, 1.0, 0.0]),
        (MeshId::QUAD, [1.0, 0.0, 0.0]),
    ];
    on_each_backend(|studio| {
        for (mesh, shares) in cases {
            for (view, share) in [front_view(), above, behind].into_iter().zip(shares) {
                let picture =
                    studio.shoot(&[placed(mesh, [0.0; 3], [4.0; 3], unlit(RED))], view, darkness());
                let covered = blob(&picture, 0).1 / 6400.0;
                assert!((covered - share).abs() < 0.01, "{mesh:?} covers {covered}, not {share}");
            }
        }
    });
}

#[test]
fn the_nearer_surface_wins_in_either_order() {
    let near = placed(MeshId::QUAD, [0.0, 0.0, 1.0], [2.0; 3], unlit(RED));
    let far = placed(MeshId::CUBE, [0.0, 0.0, -2.0], [4.0; 3], unlit(BLUE));
    on_each_backend(|studio| {
        for instances in [[near, far], [far, near]] {
            let picture = studio.shoot(&instances, front_view(), darkness());
            assert_light(light(&picture, 120, 80), RED);
            assert_light(light(&picture, 150, 80), BLUE);
        }
    });
}

#[test]
fn a_texture_is_upright_on_a_quad_and_multiplies_its_colour() {
    let corners = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [188, 188, 188, 255]];
    let source = Picture::from_fn(16, 16, |x, y| corners[(y / 8 * 2 + x / 8) as usize]);
    on_each_backend(|studio| {
        let texture = studio.renderer.add_texture(&source).unwrap();
        let quad = placed(
            MeshId::QUAD,
            [0.0; 3],
            [4.0; 3],
            Material { texture, ..unlit([1.0, 0.5, 1.0]) },
        );
        let picture = studio.shoot(&[quad], front_view(), darkness());
        assert_light(light(&picture, 100, 60), RED);
        assert_light(light(&picture, 140, 60), [0.0, 0.5, 0.0]);
        assert_light(light(&picture, 100, 100), BLUE);
        // 188 in sRGB is half of white.
        assert_light(light(&picture, 140, 100), [0.5, 0.25, 0.5]);
    });
}

#[test]
fn a_tiled_texture_repeats_in_the_world_and_averages_when_too_fine_to_see() {
    let stripes = Picture::from_fn(16, 16, |x, _| if x < 8 { [255; 4] } else { [0, 0, 0, 255] });
    on_each_backend(|studio| {
        let texture = studio.renderer.add_texture(&stripes).unwrap();
        let mut wall = |tile_size| {
            let material = Material { texture, tile_size, ..unlit(WHITE) };
            studio.shoot(
                &[placed(MeshId::QUAD, [0.3, 0.0, 0.0], [9.0; 3], material)],
                front_view(),
                darkness(),
            )
        };
        let coarse = wall(2.0);
        for (x, color) in [(-1.5, WHITE), (-0.5, BLACK), (0.5, WHITE), (1.5, BLACK), (2.5, WHITE)] {
            assert_light(light_at(&coarse, &front_view(), [x, 0.0, 0.0]), color);
        }
        assert_light(light(&wall(0.003), 123, 80), [0.5; 3]);
    });
}

#[test]
fn sprites_blend_from_far_to_near_whatever_their_order() {
    let sprite = |z, [r, g, b]: [f32; 3]| {
        let material = Material { color: [r, g, b, 0.5], ..Material::sprite(TextureId::WHITE) };
        placed(MeshId::QUAD, [0.0, 0.0, z], [2.0; 3], material)
    };
    let (near, middle, far) = (sprite(2.0, RED), sprite(1.0, GREEN), sprite(0.0, BLUE));
    let behind = view([0.0, 0.0, -10.0], [0.0; 3], Lens::default());
    on_each_backend(|studio| {
        for instances in [[near, middle, far], [far, near, middle]] {
            let picture = studio.shoot(&instances, front_view(), darkness());
            assert_light(light(&picture, 120, 80), [0.5, 0.25, 0.125]);
            let picture = studio.shoot(&instances, behind, darkness());
            assert_light(light(&picture, 120, 80), [0.125, 0.25, 0.5]);
        }
        let wall = placed(MeshId::QUAD, [0.0, 0.0, 1.5], [2.0; 3], unlit(BLACK));
        let picture = studio.shoot(&[near, middle, far, wall], front_view(), darkness());
        assert_light(light(&picture, 120, 80), [0.5, 0.0, 0.0]);
    });
}

#[test]
fn a_sprite_has_no_fringe_from_its_clear_texels_or_its_far_edge() {
    let source =
        Picture::from_fn(4, 4, |x, _| if x < 2 { [255, 0, 0, 255] } else { [0, 255, 0, 0] });
    on_each_backend(|studio| {
        let sprite = Material::sprite(studio.renderer.add_texture(&source).unwrap());
        let picture = studio.shoot(
            &[placed(MeshId::QUAD, [0.0; 3], [4.0; 3], sprite)],
            front_view(),
            darkness(),
        );
        assert_eq!(blob(&picture, 1).1, 0.0);
        assert_light(light(&picture, 80, 80), RED);
        assert_light(light(&picture, 159, 80), BLACK);
    });
}

#[test]
fn a_transparent_texture_repeats_on_a_mesh_that_is_no_sprite() {
    let source =
        Picture::from_fn(8, 1, |x, _| if x < 4 { [255, 0, 0, 255] } else { [0, 255, 0, 255] });
    let corner =
        |[x, y]: [f32; 2]| Vertex { position: [x, y, 0.0], normal: [0.0, 0.0, 1.0], uv: [x, 0.5] };
    let vertices = [[0.0, -1.0], [8.0, -1.0], [0.0, 3.0]].map(corner).to_vec();
    let wedge = Mesh { vertices, indices: vec![0, 1, 2] };
    on_each_backend(|studio| {
        let material = Material::sprite(studio.renderer.add_texture(&source).unwrap());
        let mesh = studio.renderer.add_mesh(&wedge).unwrap();
        let picture =
            studio.shoot(&[placed(mesh, [0.0; 3], [1.0; 3], material)], front_view(), darkness());
        assert_light(light_at(&picture, &front_view(), [2.25, 0.0, 0.0]), RED);
        assert_light(light_at(&picture, &front_view(), [2.75, 0.0, 0.0]), GREEN);
    });
}

#[test]
fn normals_follow_a_stretch_and_a_mirror() {
    let matt = Material { roughness: 1.0, ..Material::solid([0.5; 3]) };
    let environment = Environment { sun_direction: Vec3::NEG_Z, ..darkness() };
    on_each_backend(|studio| {
        for width in [8.0, -8.0] {
            let egg = placed(MeshId::SPHERE, [0.0; 3], [width, 4.0, 2.0], matt);
            let picture = studio.shoot(&[egg], front_view(), environment);
            // On x²/16 + z² = 1 at x = 3, the normal is along (3/16, 0, 0.661): cosine 0.962.
            // A matt surface adds a highlight of nearly 0.05 to its colour.
            assert_light(light(&picture, 180, 80), [0.545 * 0.962; 3]);
        }
    });
}

#[test]
fn a_mesh_is_culled_by_where_its_vertices_are() {
    let vertex =
        |x: f32, y| Vertex { position: [x + 100.0, y, 0.0], normal: [0.0, 0.0, 1.0], uv: [0.0; 2] };
    let vertices = vec![vertex(0.0, 0.0), vertex(2.0, 0.0), vertex(0.0, 2.0)];
    let triangle = Mesh { vertices, indices: vec![0, 1, 2] };
    on_each_backend(|studio| {
        let mesh = studio.renderer.add_mesh(&triangle).unwrap();
        let instances = [-100.0, 0.0].map(|x| placed(mesh, [x, 0.0, 0.0], [1.0; 3], unlit(RED)));
        let area = blob(&studio.shoot(&instances, front_view(), darkness()), 0).1;
        assert!((area - 800.0).abs() < 12.0, "{area}");
        assert_eq!(studio.renderer.stats().visible_instances, 1);
    });
}

#[test]
fn a_sheared_instance_that_only_reaches_into_view_is_drawn() {
    // Its corner is 3 units left of its centre: more than a bound from its longest axis allows.
    let shear = Mat3::from_cols(Vec3::X * 2.0, Vec3::new(2.0, 0.5, 0.0), Vec3::new(2.0, 0.0, 0.5));
    let transform = Affine3A::from_mat3_translation(shear, Vec3::X * 8.2);
    on_each_backend(|studio| {
        let picture = studio.shoot(
            &[Instance::new(MeshId::CUBE, transform, unlit(RED))],
            front_view(),
            darkness(),
        );
        assert!(blob(&picture, 0).1 > 10.0);
    });
}

#[test]
fn a_thousand_instances_take_one_batch_a_mesh_and_each_keeps_its_colour() {
    let color = |index: usize| [RED, GREEN, BLUE][index % 3];
    let place = |index: usize| [index as f32 - 499.5, 0.0, 0.0];
    let instances: Vec<_> = (0..1000)
        .map(|i| placed([MeshId::CUBE, MeshId::SPHERE][i % 2], place(i), [0.4; 3], unlit(color(i))))
        .collect();
    on_each_backend(|studio| {
        let picture = studio.shoot(&instances, front_view(), darkness());
        // The view is 12 units wide.
        let expected = FrameStats { visible_instances: 12, batches: 2, ..Default::default() };
        assert_eq!(studio.renderer.stats(), expected);
        for index in 494..506 {
            assert_light(light_at(&picture, &front_view(), place(index)), color(index));
        }
        studio.shoot(&instances, view([0.0, 0.0, 10.0], [0.0; 3], orthographic(400.0)), darkness());
        assert_eq!(studio.renderer.stats(), FrameStats { visible_instances: 1000, ..expected });
    });
}
