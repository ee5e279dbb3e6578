// The sky and the ground grid. Neither has geometry: each pixel is unprojected.

struct Ray {
    origin: vec3f,
    direction: vec3f,
}

fn ray_through(clip: vec2f) -> Ray {
    let near = camera.inverse_view_projection * vec4f(clip, 0.0, 1.0);
    let far = camera.inverse_view_projection * vec4f(clip, 1.0, 1.0);
    // With no far plane, far.w is 0, so it must not divide.
    return Ray(near.xyz / near.w, normalize(far.xyz * near.w - near.xyz * far.w));
}

@fragment
fn shade_sky(point: ScreenPoint) -> @location(0) vec4f {
    return vec4f(tone_mapped(sky_color(ray_through(point.clip).direction.y)), 1.0);
}

// How much of a pixel the lines at whole numbers cover. They fade before they crowd into moire.
fn line_coverage(cell: vec2f) -> f32 {
    let cells_per_pixel = max(fwidth(cell), vec2f(1e-9));
    let pixels_away = abs(fract(cell + 0.5) - 0.5) / cells_per_pixel;
    let room = 1.0 - smoothstep(vec2f(0.03), vec2f(0.3), cells_per_pixel);
    let coverage = saturate(1.2 - pixels_away) * room;
    return max(coverage.x, coverage.y);
}

struct GridFragment {
    @location(0) color: vec4f,
    @builtin(frag_depth) depth: f32,
}

@fragment
fn shade_grid(point: ScreenPoint) -> GridFragment {
    let ray = ray_through(point.clip);
    let level = abs(ray.direction.y) < 1e-6;
    let travel = -ray.origin.y / select(ray.direction.y, 1e-6, level);
    let ground = ray.origin + ray.direction * travel;
    let cell = ground.xz / scene.grid_spacing;
    let coverage = max(line_coverage(cell) * 0.6, line_coverage(cell / 10.0));

    // Brought forward by a pixel's slope, so that it wins on every sample of a floor at y = 0.
    let clip = camera.view_projection * vec4f(ground, 1.0);
    let exact = clip.z / clip.w;
    let depth = exact - fwidth(exact) - 1e-6;
    if level || travel <= 0.0 {
        discard;
    }
    let opacity = scene.grid_color.a * coverage * clarity(ground);
    return GridFragment(vec4f(scene.grid_color.rgb, opacity), saturate(depth));
}
