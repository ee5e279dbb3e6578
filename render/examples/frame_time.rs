//! Prints the CPU time to cull, batch and encode a frame, as `name nanoseconds` for each round.
//!
//! `cargo run --release -p camrig-render --example frame_time`
//!
//! The time covers one main view and four shadow cascades, from the instance list to a finished
//! command buffer, with the copy to staging memory.

use std::time::Instant;

use camrig::{Camera, Lens};
use camrig_render::glam::{Affine3A, Quat, Vec3};
use camrig_render::{
    Environment, Frame, Gpu, Instance, Material, MeshId, Picture, Renderer, TextureId, Viewport,
    wgpu,
};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const WARM_UP_FRAMES: usize = 10;
const TIMED_FRAMES: usize = 101;
/// The side of the square that the instances fill, in metres.
const FIELD: f32 = 160.0;

fn main() -> Result<()> {
    let gpu = Gpu::headless()?;
    let mut renderer = Renderer::new(&gpu.device, &gpu.queue);
    let mut textures = Vec::new();
    for grey in [255, 200, 150, 100] {
        textures.push(renderer.add_texture(&Picture::from_fn(4, 4, |_, _| [grey; 4]))?);
    }
    for count in [1_000, 10_000, 100_000] {
        for nanoseconds in frame_times(&gpu, &mut renderer, &field(count, &textures))? {
            println!("render-{count} {nanoseconds}");
        }
    }
    Ok(())
}

/// Instances in no order of place, mesh or texture. One in twenty is a sprite.
fn field(count: usize, textures: &[TextureId]) -> Vec<Instance> {
    let instance = |index: usize| {
        // Multiples of unrelated irrational numbers spread evenly.
        let spread = |root: f64| (index as f64 * root.sqrt()).fract() as f32;
        let place = Vec3::new(spread(2.0) - 0.5, spread(3.0) / 40.0, spread(5.0) - 0.5) * FIELD;
        let turn = Quat::from_rotation_y(spread(7.0) * 6.0);
        let transform = Affine3A::from_rotation_translation(turn, place);
        let mesh = [MeshId::CUBE, MeshId::SPHERE, MeshId::PLANE][(spread(11.0) * 2.999) as usize];
        let texture = textures[(spread(13.0) * 3.999) as usize];
        match index % 20 {
            0 => Instance::new(MeshId::QUAD, transform, Material::sprite(textures[0])),
            _ => Instance::new(mesh, transform, Material { texture, ..Material::solid([0.5; 3]) }),
        }
    };
    (0..count).map(instance).collect()
}

/// In nanoseconds.
fn frame_times(gpu: &Gpu, renderer: &mut Renderer, instances: &[Instance]) -> Result<Vec<u128>> {
    let target = gpu.target(1280, 720)?;
    let environment = Environment::default();
    let mut times = Vec::new();
    for frame in 0..WARM_UP_FRAMES + TIMED_FRAMES {
        let (x, z) = (frame as f32 * 0.05).sin_cos();
        let eye = [x * 40.0, 10.0, z * 40.0].into();
        let view =
            Camera::look_at(eye, camrig::Vec3::ZERO, &Lens::default())?.view(1280.0, 720.0)?;
        let frame = Frame { instances, viewports: &[Viewport::main(view)], environment };

        let start = Instant::now();
        let commands = renderer.encode(&frame, &target)?;
        times.push(start.elapsed().as_nanos());

        // A software driver would take minutes to draw these. The uploads still run.
        drop(commands);
        gpu.queue.submit([]);
        gpu.device.poll(wgpu::PollType::wait_indefinitely())?;
    }
    Ok(times.split_off(WARM_UP_FRAMES))
}
