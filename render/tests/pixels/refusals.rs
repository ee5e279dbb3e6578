//! Bad input gets an error that names its cause.

use camrig::{Handedness, Lens, Space, UpAxis, ViewOptions};
use camrig_render::*;
use glam::Vec3;

use crate::studio::*;

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(outcome: Result<T>, words: &str) {
    let message = outcome.unwrap_err().to_string();
    assert!(message.contains(words), "{message:?} lacks {words:?}");
}

#[test]
fn a_bad_frame_is_refused_and_leaves_the_target_alone() {
    let wall = placed(MeshId::QUAD, [0.0; 3], [99.0; 3], unlit(RED));
    let lost = placed(MeshId::CUBE, [0.0, f32::NAN, 0.0], [1.0; 3], unlit(RED));
    let viewport = Viewport::main(front_view());
    let good = Frame { instances: &[wall], viewports: &[viewport], environment: darkness() };
    let with_options = |options| {
        let camera = camera([0.0; 3], [1.0; 3], Lens::default());
        [Viewport::main(camera.view_with(240.0, 160.0, &options).unwrap())]
    };
    let outside = with_options(ViewOptions { origin: [1.0, 0.0].into(), ..Default::default() });
    let reversed = with_options(ViewOptions { reversed_depth: true, ..Default::default() });
    let in_space = |space| {
        let camera = camrig::Camera { space, ..camera([0.0; 3], [1.0; 3], Lens::default()) };
        [Viewport::main(camera.view(240.0, 160.0).unwrap())]
    };
    let z_up = in_space(Space { up_axis: UpAxis::Z, ..Default::default() });
    let mirrored = in_space(Space { handedness: Handedness::Left, ..Default::default() });
    let dense = [
        viewport,
        Viewport { grid: Some(Grid { spacing: 0.0, ..Default::default() }), ..viewport },
    ];
    let under = |environment| Frame { environment, ..good };
    let five_cascades = Some(camrig::CascadeSettings { count: 5, ..Default::default() });
    let cases = [
        (Frame { instances: &[wall, lost], ..good }, "instances[1].transform"),
        (Frame { viewports: &outside, ..good }, "outside the 240x160 target"),
        (Frame { viewports: &reversed, ..good }, "reversed_depth"),
        (Frame { viewports: &z_up, ..good }, "up_axis Z"),
        (Frame { viewports: &mirrored, ..good }, "handedness Left"),
        (Frame { viewports: &dense, ..good }, "viewports[1].grid.spacing"),
        (under(Environment { sun_direction: Vec3::ZERO, ..darkness() }), "sun_direction"),
        (under(Environment { fog_density: -1.0, ..darkness() }), "fog_density"),
        (under(Environment { shadows: five_cascades, ..darkness() }), "count"),
    ];
    on_each_backend(|Studio { gpu, renderer }| {
        let target = gpu.target(WIDTH, HEIGHT).unwrap();
        for (frame, words) in &cases {
            assert_refused(renderer.draw(frame, &target), words);
        }
        assert_eq!(gpu.read(&target).unwrap().pixel(9, 9), [0; 4]);
        renderer.draw(&good, &target).unwrap();
        assert_eq!(gpu.read(&target).unwrap().pixel(9, 9), [255, 0, 0, 255]);

        let unusable = texture_like(gpu, &target, target.format(), wgpu::TextureUsages::COPY_DST);
        assert_refused(renderer.draw(&good, &unusable), "RENDER_ATTACHMENT");
        assert_refused(gpu.read(&unusable), "COPY_SRC");
        let grey = texture_like(gpu, &target, wgpu::TextureFormat::R8Unorm, target.usage());
        assert_refused(renderer.draw(&good, &grey), "R8Unorm");
    });
}

#[test]
fn bad_meshes_and_textures_are_refused() {
    let vertex = Vertex { position: [0.0; 3], normal: [0.0, 1.0, 0.0], uv: [0.0; 2] };
    let mesh =
        |vertex, indices: &[u32]| Mesh { vertices: vec![vertex; 3], indices: indices.to_vec() };
    assert_refused(Picture::new(2, 2, vec![0; 15]), "needs 16");
    on_each_backend(|Studio { gpu, renderer }| {
        assert_refused(renderer.add_mesh(&Mesh::default()), "at least one triangle");
        assert_refused(renderer.add_mesh(&mesh(vertex, &[0, 1])), "three indices");
        assert_refused(renderer.add_mesh(&mesh(vertex, &[0, 1, 3])), "index 3");
        let far = Vertex { position: [f32::INFINITY; 3], ..vertex };
        assert_refused(renderer.add_mesh(&mesh(far, &[0, 1, 2])), "finite");
        assert_refused(renderer.add_texture(&Picture::from_fn(0, 4, |_, _| [0; 4])), "0x4");
        assert_refused(gpu.target(1_000_000, 1), "1000000x1");
    });
}

#[test]
fn a_failed_save_names_the_file_and_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let taken = folder.path().join("taken.png");
    std::fs::create_dir(&taken).unwrap();
    assert_refused(Picture::from_fn(2, 2, |_, _| [9; 4]).save_png(&taken), "taken.png");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_lost_device_is_an_error_and_not_a_blank_picture() {
    let gpu = Gpu::headless().unwrap();
    let (mut renderer, target) =
        (Renderer::new(&gpu.device, &gpu.queue), gpu.target(WIDTH, HEIGHT).unwrap());
    let frame = Frame {
        instances: &[],
        viewports: &[Viewport::main(front_view())],
        environment: darkness(),
    };
    gpu.device.destroy();
    _ = gpu.device.poll(wgpu::PollType::wait_indefinitely());
    assert_refused(gpu.guarded(|| renderer.draw(&frame, &target)), "device was lost");
}
