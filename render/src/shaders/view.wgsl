// What every shader knows of the view that it draws.

struct Scene {
    toward_sun: vec3f,
    ambient: f32,
    sun_color: vec3f,
    fog_density: f32,
    shadow_eye: vec3f,
    occlusion_radius: f32,
    shadow_texel_sizes: vec4f,
    grid_color: vec4f,
    // In pixels.
    size: vec2f,
    grid_spacing: f32,
    // In pixels.
    border: f32,
}

@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var<uniform> scene: Scene;

struct ScreenPoint {
    @builtin(position) pixel: vec4f,
    @location(0) clip: vec2f,
}

// One triangle over the whole viewport, at the far plane.
@vertex
fn cover_screen(@builtin(vertex_index) index: u32) -> ScreenPoint {
    let clip = vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0;
    return ScreenPoint(vec4f(clip, 1.0, 1.0), clip);
}

// From clip space, which has Y up, to a texture's 0..1, which has Y down.
fn clip_to_uv(clip: vec2f) -> vec2f {
    return clip * vec2f(0.5, -0.5) + 0.5;
}
