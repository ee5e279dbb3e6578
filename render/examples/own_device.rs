//! Draws into a device and a texture that the program owns, as an engine would.
//!
//! `cargo run -p camrig-render --no-default-features --example own_device -- picture.png`

use camrig::{Camera, Lens, ViewOptions};
use camrig_render::glam::{Affine3A, Vec3};
use camrig_render::{
    Environment, Frame, Gpu, Grid, Instance, Line, Material, MeshId, Picture, Renderer, Viewport,
    wgpu,
};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).unwrap_or("camrig-own-device.png".into());

    // An engine has these already.
    let instance = wgpu::Instance::default();
    let adapter = pollster::block_on(instance.request_adapter(&Default::default()))?;
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
    let target = device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: 960, height: 540, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8Unorm,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
        view_formats: &[],
    });

    let mut renderer = Renderer::new(&device, &queue);
    let ring = renderer.add_texture(&Picture::from_fn(128, 128, |x, y| {
        let radius = f32::hypot(x as f32 - 63.5, y as f32 - 63.5);
        [255, 214, 80, ((10.0 - (radius - 52.0).abs()) * 255.0) as u8]
    }))?;
    let at = |x, y, z| Affine3A::from_translation(Vec3::new(x, y, z));
    let glossy_blue = Material { roughness: 0.3, ..Material::solid([0.05, 0.3, 0.8]) };
    let floor = Affine3A::from_scale(Vec3::splat(2000.0));
    let instances = [
        Instance::new(MeshId::PLANE, floor, Material::solid([0.5, 0.5, 0.48])),
        Instance::new(MeshId::CUBE, at(-0.8, 0.5, 0.0), Material::solid([0.9, 0.2, 0.08])),
        Instance::new(MeshId::SPHERE, at(0.7, 0.5, 0.2), glossy_blue),
        Instance::new(MeshId::QUAD, at(0.0, 1.5, 0.0), Material::sprite(ring)),
    ];

    // A second camera, shown as a gizmo in the main view and previewed in its corner.
    let middle = [0.0, 0.8, 0.0].into();
    let lens = Lens { fov_degrees: 36.0, ..Lens::default() };
    let editor = Camera::look_at([4.5, 3.0, 6.5].into(), middle, &lens)?;
    let mut second = Camera::look_at([-2.2, 1.3, 3.4].into(), middle, &lens)?;
    let corner = ViewOptions { origin: [656.0, 362.0].into(), ..Default::default() };
    let preview = second.view_with(288.0, 162.0, &corner)?;
    second.lens.far = 1.2;
    let gizmo = Line::frustum(&second.view(288.0, 162.0)?, [1.0; 4]);

    let main = Viewport {
        grid: Some(Grid::default()),
        lines: &gizmo,
        ..Viewport::main(editor.view(960.0, 540.0)?)
    };
    let mut environment = Environment { fog_density: 0.02, ..Environment::default() };
    environment.shading.ssao = true;
    let viewports = [main, Viewport { border: 2, ..Viewport::inset(preview) }];
    renderer.draw(&Frame { instances: &instances, viewports: &viewports, environment }, &target)?;

    Gpu::new(adapter, device, queue).read(&target)?.save_png(path.as_ref())?;
    println!("Saved {}", path.display());
    Ok(())
}
