//! Several views a frame, the inset, lines, and the caller's texture.

use camrig::{Camera, CascadeSettings, Lens, View, ViewOptions};
use camrig_render::*;
use glam::{Affine3A, Vec3};

use crate::studio::*;

fn within(camera: Camera, [x, y, width, height]: [f32; 4]) -> View {
    let options = ViewOptions { origin: [x, y].into(), ..Default::default() };
    camera.view_with(width, height, &options).unwrap()
}

#[test]
fn each_view_fills_its_own_rectangle_and_nothing_else() {
    let point = [1.0, 0.5, 0.0];
    let marker = placed(MeshId::SPHERE, point, [1.0; 3], unlit(RED));
    let left = within(camera([0.0, 0.0, 6.0], [0.0; 3], Lens::default()), [10.0, 5.0, 101.0, 90.0]);
    let right =
        within(camera([3.0, 4.0, 1.0], [0.0; 3], orthographic(2.0)), [130.0, 60.0, 110.0, 100.0]);
    on_each_backend(|studio| {
        let picture =
            studio.draw(&[marker], &[Viewport::main(left), Viewport::inset(right)], darkness());
        for view in [left, right] {
            assert_light(light_at(&picture, &view, point), RED);
            let alone = studio.shoot(&[marker], view, darkness());
            assert!(blob(&alone, 0).0.distance(projected(&view, point)) < 0.5);
        }
        for (x, y) in places() {
            let inside = (10..111).contains(&x) && (5..95).contains(&y) || x >= 130 && y >= 60;
            assert_eq!(picture.pixel(x, y)[3] == 255, inside, "({x}, {y})");
        }
    });
}

#[test]
fn a_border_is_as_wide_as_asked() {
    let wall = placed(MeshId::QUAD, [0.0; 3], [99.0; 3], unlit(WHITE));
    on_each_backend(|studio| {
        let picture = studio.draw(
            &[wall],
            &[Viewport { border: 3, ..Viewport::inset(front_view()) }],
            darkness(),
        );
        for (x, y) in places() {
            let inside = (3..WIDTH - 3).contains(&x) && (3..HEIGHT - 3).contains(&y);
            assert_eq!(picture.pixel(x, y)[0] == 255, inside, "({x}, {y})");
        }
    });
}

#[test]
fn a_main_view_has_smooth_edges_and_an_inset_has_one_sample() {
    let transform = Affine3A::from_rotation_z(0.3) * Affine3A::from_scale(Vec3::splat(4.0));
    let square = Instance::new(MeshId::QUAD, transform, unlit(RED));
    on_each_backend(|studio| {
        let [main, inset] = [Viewport::main, Viewport::inset].map(|kind| {
            let picture = studio.draw(&[square], &[kind(front_view())], darkness());
            picture.pixels().iter().filter(|pixel| (1..255).contains(&pixel[0])).count()
        });
        assert!(main > 160, "only {main} pixels of an outline of 320 are partly covered");
        assert_eq!(inset, 0);
    });
}

#[test]
fn an_inset_reuses_the_shadow_maps_and_a_second_main_view_draws_its_own() {
    let shadows = Some(CascadeSettings { map_size: 512, ..Default::default() });
    let environment = Environment { shadows, ..darkness() };
    let roof = |z| placed(MeshId::CUBE, [0.0, 20.0, z], [3.0, 0.1, 3.0], Material::solid(WHITE));
    let over = |z: f32, x| {
        within(camera([0.0, 5.0, z + 4.0], [0.0, 0.0, z], Lens::default()), [x, 0.0, 120.0, 160.0])
    };
    on_each_backend(|studio| {
        // The inset looks at ground that the main view holds only in a far cascade.
        for (kind, z, maps) in [(ViewportKind::Inset, -20.0, 4), (ViewportKind::Main, 180.0, 8)] {
            let views = [
                Viewport::main(over(0.0, 0.0)),
                Viewport { kind, ..Viewport::main(over(z, 120.0)) },
            ];
            let picture = studio.draw(&[floor(), roof(0.0), roof(z)], &views, environment);
            assert_eq!(studio.renderer.stats().shadow_maps, maps);
            for (viewport, z) in views.iter().zip([0.0, z]) {
                assert_light(light_at(&picture, &viewport.view, [0.0, 0.0, z]), BLACK);
                assert!(light_at(&picture, &viewport.view, [0.0, 0.0, z - 3.0]).x > 0.45);
            }
        }
    });
}

#[test]
fn a_line_has_its_width_and_hides_behind_objects_unless_on_top() {
    let cube = placed(MeshId::CUBE, [0.0, 0.0, 2.0], [2.0; 3], unlit(BLUE));
    let line =
        Line { width: 4.0, ..Line::new(Vec3::X * -4.0, Vec3::X * 4.0, [1.0, 0.0, 0.0, 1.0]) };
    on_each_backend(|studio| {
        for (on_top, length) in [(false, 120.0), (true, 160.0)] {
            let viewport =
                Viewport { lines: &[Line { on_top, ..line }], ..Viewport::main(front_view()) };
            assert_eq!(blob(&studio.draw(&[cube], &[viewport], darkness()), 0).1, length * 4.0);
        }
    });
}

#[test]
fn a_line_that_passes_the_eye_shows_only_its_part_in_front() {
    let view = view([0.0; 3], [0.0, 0.0, -1.0], Lens::default());
    let line = |from, to| Line::new(Vec3::new(1.0, 0.0, from), Vec3::new(1.0, 0.0, to), [1.0; 4]);
    on_each_backend(|studio| {
        let lines = &[line(5.0, -5.0), line(2.0, 9.0)];
        let picture = studio.draw(&[], &[Viewport { lines, ..Viewport::main(view) }], darkness());
        // Two pixels wide, from 80 cot(30°) / 5 right of the middle to the edge.
        let area = blob(&picture, 0).1;
        assert!((area - 2.0 * (120.0 - 27.7)).abs() < 2.0, "{area}");
        assert_light(light(&picture, 230, 80), WHITE);
    });
}

#[test]
fn a_frustum_gizmo_outlines_what_its_camera_sees() {
    let lens = Lens { fov_degrees: 90.0, near: 1.0, far: 3.0, ..Lens::default() };
    let gizmo = Line::frustum(
        &camera([0.0; 3], [0.0, 0.0, -1.0], lens).view(50.0, 50.0).unwrap(),
        [1.0; 4],
    );
    on_each_backend(|studio| {
        let picture = studio.draw(
            &[],
            &[Viewport { lines: &gizmo, ..Viewport::main(front_view()) }],
            darkness(),
        );
        let at = |x, y| light_at(&picture, &front_view(), [x, y, 0.0]).x;
        // From behind: squares that reach 1 and 3, joined at their corners.
        for (x, y) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
            assert_eq!([1.0, 2.0, 3.0].map(|reach| at(x * reach, y * reach)), [1.0, 0.0, 1.0]);
            assert!(at((x + y) * 2.0, (y - x) * 2.0) > 0.4);
        }
    });
}

#[test]
fn a_plain_target_gets_the_same_bytes_as_an_srgb_one() {
    let viewports = &[Viewport::main(view([2.0, 1.0, 3.0], [0.0; 3], Lens::default()))];
    let frame = Frame {
        instances: &[floor()],
        viewports,
        environment: Environment { shadows: None, ..Default::default() },
    };
    on_each_backend(|Studio { gpu, renderer }| {
        let srgb = gpu.target(WIDTH, HEIGHT).unwrap();
        let plain = texture_like(gpu, &srgb, wgpu::TextureFormat::Rgba8Unorm, srgb.usage());
        let [srgb, plain] = [srgb, plain].map(|target| {
            renderer.draw(&frame, &target).unwrap();
            gpu.read(&target).unwrap()
        });
        assert!(srgb.pixel(120, 5)[2] > 200);
        let mut bytes = srgb.pixels().as_flattened().iter().zip(plain.pixels().as_flattened());
        assert!(bytes.all(|(a, b)| a.abs_diff(*b) <= 1));
    });
}

#[test]
fn a_picture_is_the_same_after_the_view_shrinks_to_nothing_and_back() {
    let camera = camera([2.0, 2.0, 3.0], [0.0; 3], Lens::default());
    let scene = [floor(), placed(MeshId::CUBE, [0.0, 0.5, 0.0], [1.0; 3], Material::solid(RED))];
    let mut environment = Environment::default();
    environment.shading.ssao = true;
    on_each_backend(|studio| {
        let [first, thin, empty, last] = [240.0, 1.0, 0.2, 240.0]
            .map(|width| studio.shoot(&scene, camera.view(width, 160.0).unwrap(), environment));
        let drawn =
            |picture: &Picture| picture.pixels().iter().filter(|pixel| pixel[3] > 0).count();
        assert_eq!([&first, &thin, &empty].map(drawn), [240 * 160, 160, 0]);
        assert_eq!(first, last);
    });
}
