//! A renderer on each back end, and ways to build scenes and measure pictures.

use std::io::Write;
use std::sync::{LazyLock, Mutex, PoisonError};

use camrig::{Camera, Lens, Projection, Shading, View};
use camrig_render::*;
use glam::{Affine3A, Quat, Vec2, Vec3};

pub const WIDTH: u32 = 240;
pub const HEIGHT: u32 = 160;
pub const RED: [f32; 3] = [1.0, 0.0, 0.0];
pub const GREEN: [f32; 3] = [0.0, 1.0, 0.0];
pub const BLUE: [f32; 3] = [0.0, 0.0, 1.0];
pub const WHITE: [f32; 3] = [1.0; 3];
pub const BLACK: [f32; 3] = [0.0; 3];

pub struct Studio {
    pub gpu: Gpu,
    pub renderer: Renderer,
}

/// Shared, since a software driver takes far longer to compile shaders than to draw.
static STUDIOS: LazyLock<Mutex<Vec<Studio>>> = LazyLock::new(|| {
    let open = |(name, backends)| {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor });
        // Written past the test harness, which would hide it when all goes well.
        let warn =
            |error| _ = writeln!(std::io::stderr(), "WARNING: {name} is not tested: {error}");
        let gpu = Gpu::open(&instance, None).map_err(warn).ok()?;
        Some(Studio { renderer: Renderer::new(&gpu.device, &gpu.queue), gpu })
    };
    let backends =
        [("Vulkan, Metal or D3D12", wgpu::Backends::PRIMARY), ("OpenGL", wgpu::Backends::GL)];
    Mutex::new(backends.into_iter().filter_map(open).collect())
});

pub fn on_each_backend(test: impl Fn(&mut Studio)) {
    let mut studios = STUDIOS.lock().unwrap_or_else(PoisonError::into_inner);
    assert!(!studios.is_empty(), "there is no graphics adapter: see the warnings above");
    for studio in studios.iter_mut() {
        println!("on {}", studio.gpu.adapter.get_info().backend);
        test(studio);
    }
}

impl Studio {
    pub fn draw(
        &mut self,
        instances: &[Instance],
        viewports: &[Viewport<'_>],
        environment: Environment,
    ) -> Picture {
        let target = self.gpu.target(WIDTH, HEIGHT).unwrap();
        self.renderer.draw(&Frame { instances, viewports, environment }, &target).unwrap();
        self.gpu.read(&target).unwrap()
    }

    /// Draws one main view.
    pub fn shoot(
        &mut self,
        instances: &[Instance],
        view: View,
        environment: Environment,
    ) -> Picture {
        self.draw(instances, &[Viewport::main(view)], environment)
    }
}

/// A black sky, and a sun of strength 1 straight overhead that casts no shadows.
pub fn darkness() -> Environment {
    let black = BLACK.into();
    Environment {
        sun_direction: Vec3::NEG_Y,
        sun_color: WHITE,
        shadows: None,
        shading: Shading {
            sky_zenith: black,
            sky_horizon: black,
            sky_ground: black,
            ..Default::default()
        },
        ..Default::default()
    }
}

pub fn orthographic(ortho_size: f32) -> Lens {
    Lens { projection: Projection::Orthographic, ortho_size, ..Lens::default() }
}

pub fn camera(eye: [f32; 3], target: [f32; 3], lens: Lens) -> Camera {
    Camera::look_at(eye.into(), target.into(), &lens).unwrap()
}

pub fn view(eye: [f32; 3], target: [f32; 3], lens: Lens) -> View {
    camera(eye, target, lens).view(WIDTH as f32, HEIGHT as f32).unwrap()
}

/// Looks down -Z at the origin, with 20 pixels to a unit.
pub fn front_view() -> View {
    view([0.0, 0.0, 10.0], [0.0; 3], orthographic(4.0))
}

pub fn unlit(color: [f32; 3]) -> Material {
    Material { lit: false, ..Material::solid(color) }
}

pub fn placed(mesh: MeshId, center: [f32; 3], size: [f32; 3], material: Material) -> Instance {
    let transform =
        Affine3A::from_scale_rotation_translation(size.into(), Quat::IDENTITY, center.into());
    Instance::new(mesh, transform, material)
}

/// A matt, mid-grey floor at y = 0.
pub fn floor() -> Instance {
    placed(
        MeshId::PLANE,
        [0.0; 3],
        [400.0; 3],
        Material { roughness: 1.0, ..Material::solid([0.5; 3]) },
    )
}

/// A pixel in linear light.
pub fn light(picture: &Picture, x: u32, y: u32) -> Vec3 {
    let linear = |byte: u8| match f32::from(byte) / 255.0 {
        value @ ..=0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    };
    Vec3::from_slice(&picture.pixel(x, y).map(linear))
}

pub fn projected(view: &View, point: [f32; 3]) -> Vec2 {
    view.project(point.into()).unwrap().unwrap().to_array().into()
}

/// The linear light of the pixel that shows a point.
pub fn light_at(picture: &Picture, view: &View, point: [f32; 3]) -> Vec3 {
    let pixel = projected(view, point);
    assert!(pixel.min_element() >= 0.0, "{point:?} is off screen");
    light(picture, pixel.x as u32, pixel.y as u32)
}

pub fn places() -> impl Iterator<Item = (u32, u32)> {
    (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y)))
}

/// The centre and the area in pixels of what is drawn in one channel.
pub fn blob(picture: &Picture, channel: usize) -> (Vec2, f32) {
    let (moment, area) = places().fold((Vec2::ZERO, 0.0), |(moment, area), (x, y)| {
        let cover = light(picture, x, y)[channel];
        (moment + (Vec2::new(x as f32, y as f32) + 0.5) * cover, area + cover)
    });
    (moment / area, area)
}

#[track_caller]
pub fn assert_light(actual: Vec3, expected: [f32; 3]) {
    assert!(actual.abs_diff_eq(expected.into(), 0.015), "{actual} is not {expected:?}");
}

pub fn texture_like(
    gpu: &Gpu,
    model: &wgpu::Texture,
    format: wgpu::TextureFormat,
    usage: wgpu::TextureUsages,
) -> wgpu::Texture {
    gpu.device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: model.size(),
        mip_level_count: 1,
        sample_count: 1,
        dimension: model.dimension(),
        format,
        usage,
        view_formats: &[],
    })
}
