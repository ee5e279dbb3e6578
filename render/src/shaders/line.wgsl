// Debug lines, each widened on screen into two triangles.

struct LinePoint {
    @builtin(position) clip: vec4f,
    @location(0) color: vec4f,
}

// An end behind the near plane has no place on screen, so it slides along the line onto it.
fn clipped_to_near(end: vec4f, other: vec4f) -> vec4f {
    if end.z >= 0.0 || other.z <= 0.0 {
        return end;
    }
    return mix(end, other, end.z / (end.z - other.z));
}

@vertex
fn place_line(
    @builtin(vertex_index) index: u32,
    @location(0) start_and_width: vec4f,
    @location(1) end_and_on_top: vec4f,
    @location(2) color: vec4f,
) -> LinePoint {
    let whole_start = camera.view_projection * vec4f(start_and_width.xyz, 1.0);
    let whole_end = camera.view_projection * vec4f(end_and_on_top.xyz, 1.0);
    let start = clipped_to_near(whole_start, whole_end);
    let end = clipped_to_near(whole_end, whole_start);
    let span = (end.xy / end.w - start.xy / start.w) * scene.size;
    if max(whole_start.z, whole_end.z) <= 0.0 || dot(span, span) == 0.0 {
        return LinePoint(vec4f(0.0, 0.0, -1.0, 1.0), color);
    }

    // Corners 0, 1, 2 and then 1, 2, 3: bit 0 picks the side and bit 1 the end.
    let corner = index % 3u + index / 3u;
    let clip = select(start, end, corner >= 2u);
    let side = normalize(vec2f(-span.y, span.x)) * (f32(corner & 1u) * 2.0 - 1.0);
    let widened = clip.xy + side * start_and_width.w / scene.size * clip.w;
    return LinePoint(vec4f(widened, clip.z * (1.0 - end_and_on_top.w), clip.w), color);
}

@fragment
fn shade_line(point: LinePoint) -> @location(0) vec4f {
    return point.color;
}
