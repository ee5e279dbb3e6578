//! The final camera, after blend, zoom and shake, against the walls as they are drawn.

use camrig_render::{Gpu, MeshId, Renderer};
use glam::{Affine3A, vec2, vec3};

use super::*;
use crate::demos::props::scatter;

/// Points all over the near plane, by trigonometry of its own.
fn near_plane(camera: &Camera, size: Vec2) -> impl Iterator<Item = Vec3> {
    let camrig::Quat { x, y, z, w } = camera.rotation;
    let (eye, turn, near) =
        (to_glam(camera.position), Quat::from_xyzw(x, y, z, w), camera.lens.near);
    let half = size / size.y * near * (camera.lens.fov_degrees / 2.0).to_radians().tan();
    let shares = (0..25).map(|at| vec2((at % 5) as f32, (at / 5) as f32) / 2.0 - 1.0);
    shares.map(move |share| eye + turn * (half * share).extend(-near))
}

/// The least and greatest corners of a cube that is not turned.
fn corners(transform: Affine3A) -> [Vec3; 2] {
    [-0.5, 0.5].map(|side| transform.transform_point3(Vec3::splat(side)))
}

/// Runs into walls, spins the view, and changes camera in the middle of blends.
fn reckless(frame: u32, seed: u32) -> Input {
    use KeyCode::*;
    let stick = |every: u32, salt| {
        vec2(scatter(frame / every, seed + salt), scatter(frame / every, seed + salt + 1)) * 2.0
            - 1.0
    };
    let key = [KeyF, KeyG, KeyX, Space, Space].get((scatter(frame, seed) * 200.0) as usize);
    let input = key.map_or_else(Input::default, |key| Input::pressing(*key));
    Input { left_stick: stick(150, 1) * 2.0, look: stick(20, 3) * vec2(25.0, 12.0), ..input }
}

#[test]
fn the_near_plane_never_enters_a_wall_or_the_floor() {
    let gpu = Gpu::headless().unwrap();
    let renderer = &mut Renderer::new(&gpu.device, &gpu.queue);
    for (seed, is_fixed, size) in
        [(10, false, vec2(3840.0, 1080.0)), (20, true, vec2(1280.0, 720.0))]
    {
        let mut demo = ActionDemo::new(Setup::plain(renderer, None)).unwrap();
        demo.parts().into_iter().for_each(|part| part.set_fixed(is_fixed).unwrap());
        let cubes = demo.world.instances().into_iter().filter(|it| it.mesh == MeshId::CUBE);
        let floor = [vec3(-99.0, -99.0, -99.0), vec3(99.0, 0.0, 99.0)];
        let walls: Vec<_> = cubes.map(|it| corners(it.transform)).chain([floor]).collect();

        let mut close_in_a_blend = 0;
        for frame in 0..3000 {
            // The script goes first, since it ends in the corridor. Then come 20 to 240 Hz.
            let (input, rate) = match frame {
                ..700 => (script(frame), 60.0),
                _ => (reckless(frame, seed), 20.0 + 220.0 * scatter(frame, seed + 5).powi(3)),
            };
            let (camera, _) = demo.update(&input, 1.0 / rate, size).unwrap();
            let eye = to_glam(camera.position);
            let close =
                walls.iter().filter(|[low, high]| eye.distance(eye.clamp(*low, *high)) < 0.5);
            for [low, high] in close {
                let inside = near_plane(&camera, size)
                    .find(|at| at.cmpgt(*low).all() && at.cmplt(*high).all());
                assert_eq!(inside, None, "frame {frame} of seed {seed}, in {low} to {high}");
                close_in_a_blend += u32::from(demo.cameras.on_air.weight.is_some());
            }
        }
        assert!(close_in_a_blend > 20, "only {close_in_a_blend} blended frames came near a wall");
    }
}
