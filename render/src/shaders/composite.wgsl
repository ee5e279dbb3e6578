// A finished view, pixel for pixel.

@group(1) @binding(0) var picture: texture_2d<f32>;

const BORDER_COLOR = vec3f(0.01);

fn finished_color(point: ScreenPoint) -> vec3f {
    let pixel = clip_to_uv(point.clip) * scene.size;
    let on_border = any(min(pixel, scene.size - pixel) < vec2f(scene.border));
    return select(textureLoad(picture, vec2i(pixel), 0).rgb, BORDER_COLOR, on_border);
}

@fragment
fn copy_linear(point: ScreenPoint) -> @location(0) vec4f {
    return vec4f(finished_color(point), 1.0);
}

// For a target that stores what it is given, although a display will read it as sRGB.
@fragment
fn copy_as_srgb(point: ScreenPoint) -> @location(0) vec4f {
    let color = finished_color(point);
    let curved = 1.055 * pow(color, vec3f(1.0 / 2.4)) - 0.055;
    return vec4f(select(curved, color * 12.92, color <= vec3f(0.0031308)), 1.0);
}
