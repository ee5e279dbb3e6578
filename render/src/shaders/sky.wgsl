// The sky's colours, the fog that fades into them, and tone mapping.

// `rise` is the y of a direction of length 1.
fn sky_color(rise: f32) -> vec3f {
    let height = abs(rise);
    // The ground takes over within a few degrees; the zenith's colour comes slowly.
    if rise < 0.0 {
        return mix(camera.sky_horizon, camera.sky_ground, smoothstep(0.0, 0.15, height));
    }
    let low = 1.0 - height;
    return mix(camera.sky_zenith, camera.sky_horizon, low * low * low * low);
}

// The share of a point's own light that gets through the fog to the eye.
fn clarity(point: vec3f) -> f32 {
    let thickness = distance(point, camera.eye) * scene.fog_density;
    return exp(-thickness * thickness);
}

fn fogged(color: vec3f, point: vec3f) -> vec3f {
    let rise = normalize(point - camera.eye).y;
    return mix(sky_color(max(rise, 0.0)), color, clarity(point));
}

fn tone_mapped(color: vec3f) -> vec3f {
    if camera.tone_mapping < 0.5 {
        return saturate(color);
    }
    // Narkowicz's rational fit of the ACES curve, at the exposure of the original.
    let x = color * 0.6;
    return saturate(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14));
}
