// Screen-space ambient occlusion, from depth alone.

// Read as plain floats, since OpenGL cannot load from a texture declared as depth.
@group(1) @binding(0) var depths: texture_2d<f32>;
@group(2) @binding(0) var noisy: texture_2d<f32>;

const TAPS = 10;
const GOLDEN_ANGLE = 2.3999632;
// The sine of the least elevation that occludes, so that flat ground stays clean.
const LEAST_RISE = 0.12;
const STRENGTH = 2.6;

fn on_screen(pixel: vec2i) -> vec2i {
    return clamp(pixel, vec2i(0), vec2i(scene.size) - 1);
}

fn depth_at(pixel: vec2i) -> f32 {
    return textureLoad(depths, on_screen(pixel), 0).r;
}

fn world_at(pixel: vec2i) -> vec3f {
    let clip = ((vec2f(on_screen(pixel)) + 0.5) / scene.size - 0.5) * vec2f(2.0, -2.0);
    let point = camera.inverse_view_projection * vec4f(clip, depth_at(pixel), 1.0);
    return point.xyz / max(point.w, 1e-9);
}

// A step along the surface, to whichever neighbour is not across an edge.
fn tangent(pixel: vec2i, here: vec3f, step: vec2i) -> vec3f {
    let ahead = world_at(pixel + step) - here;
    let behind = here - world_at(pixel - step);
    // At the screen's edge one of them is the pixel itself.
    let ahead_is_better = any(ahead != vec3f(0.0)) && dot(ahead, ahead) < dot(behind, behind);
    return select(behind, ahead, ahead_is_better || all(behind == vec3f(0.0)));
}

@fragment
fn estimate(point: ScreenPoint) -> @location(0) vec4f {
    let pixel = vec2i(point.pixel.xy);
    let here = world_at(pixel);
    let rows = transpose(camera.view_projection);
    let pixels_per_unit = 0.5 * scene.size.y * length(rows[1].xyz) / dot(rows[3], vec4f(here, 1.0));
    let reach = min(scene.occlusion_radius * pixels_per_unit, 0.15 * scene.size.y);
    if depth_at(pixel) >= 1.0 || reach < 1.0 {
        return vec4f(1.0);
    }
    let down = tangent(pixel, here, vec2i(0, 1));
    let normal = normalize(cross(down, tangent(pixel, here, vec2i(1, 0))));

    // Each pixel of a 4x4 block has its own spiral, and the blur averages one block.
    let variant = f32((pixel.x & 3) * 4 + (pixel.y & 3));
    var blocked = 0.0;
    for (var tap = 0; tap < TAPS; tap++) {
        let angle = (f32(tap) + variant * f32(TAPS)) * GOLDEN_ANGLE;
        let pixels = 1.0 + reach * (f32(tap) + variant / 16.0) / f32(TAPS);
        let offset = world_at(pixel + vec2i(round(vec2f(cos(angle), sin(angle)) * pixels))) - here;
        let gap = max(length(offset), 1e-6);
        let nearness = 1.0 - smoothstep(0.6, 1.6, gap / scene.occlusion_radius);
        blocked += max(dot(offset, normal) / gap - LEAST_RISE, 0.0) * nearness;
    }
    let fade = saturate((reach - 1.0) / 4.0);
    return vec4f(exp(-STRENGTH * fade * blocked / f32(TAPS)));
}

@fragment
fn blur(point: ScreenPoint) -> @location(0) vec4f {
    let pixel = vec2i(point.pixel.xy);
    let here = world_at(pixel);
    var sum = vec2f(0.0);
    for (var y = -2; y < 2; y++) {
        for (var x = -2; x < 2; x++) {
            let other = pixel + vec2i(x, y);
            // Shade must not bleed across a silhouette.
            if (x == 0 && y == 0) || distance(world_at(other), here) < scene.occlusion_radius {
                sum += vec2f(textureLoad(noisy, on_screen(other), 0).r, 1.0);
            }
        }
    }
    return vec4f(sum.x / sum.y);
}
