// How much of the sun a point sees.

@group(1) @binding(0) var shadow_maps: texture_depth_2d_array;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;

// The last share of each cascade's range fades into the next. The core's cascades overlap by 0.2.
const BLEND_SHARE = 0.15;
// In texels. With the filter's reach of 2, it stays within the border that the core leaves.
const NORMAL_OFFSET = 1.5;

// A tent filter over 4x4 texels, from nine bilinear comparisons.
fn filtered(cascade: i32, uv: vec2f, depth: f32) -> f32 {
    let texel = 1.0 / vec2f(textureDimensions(shadow_maps));
    var light = 0.0;
    for (var y = -1; y <= 1; y++) {
        for (var x = -1; x <= 1; x++) {
            let tap = uv + vec2f(f32(x), f32(y)) * texel;
            let weight = f32((2 - abs(x)) * (2 - abs(y))) / 16.0;
            let lit = textureSampleCompareLevel(shadow_maps, shadow_sampler, tap, cascade, depth);
            light += weight * lit;
        }
    }
    return light;
}

fn sunlight(point: vec3f, normal: vec3f) -> f32 {
    let radial = distance(point, scene.shadow_eye);
    var light = 0.0;
    var undecided = 1.0;
    for (var cascade = 0; cascade < i32(camera.cascade_count) && undecided > 0.0; cascade++) {
        let split = camera.cascade_splits[cascade];
        let share = saturate((split - radial) / (split * BLEND_SHARE));
        // Lifted off its surface, so that the surface does not shade itself.
        let lifted = point + normal * (scene.shadow_texel_sizes[cascade] * NORMAL_OFFSET);
        let clip = (camera.cascade_matrices[cascade] * vec4f(lifted, 1.0)).xyz;
        // An inset sees points outside the cascade for their distance. A later one may hold them.
        if share > 0.0 && all(abs(clip) < vec3f(1.0)) {
            light += undecided * share * filtered(cascade, clip_to_uv(clip.xy), clip.z);
            undecided *= 1.0 - share;
        }
    }
    return light + undecided;
}
