// A mesh's vertex, with its instance.
struct MeshVertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    // The transform's columns. Their w are roughness, tile size, lit and transparent.
    @location(3) x_axis: vec4f,
    @location(4) y_axis: vec4f,
    @location(5) z_axis: vec4f,
    @location(6) origin: vec4f,
    @location(7) color: vec4f,
}

fn world_position(vertex: MeshVertex) -> vec4f {
    let axes = mat3x3f(vertex.x_axis.xyz, vertex.y_axis.xyz, vertex.z_axis.xyz);
    return vec4f(axes * vertex.position + vertex.origin.xyz, 1.0);
}
