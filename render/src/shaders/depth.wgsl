// Passes that write depth alone.

// Only x is read. OpenGL ES wants 16 bytes.
@group(1) @binding(0) var<uniform> cascade_index: vec4u;

@vertex
fn cascade_depth(vertex: MeshVertex) -> @builtin(position) vec4f {
    return camera.cascade_matrices[cascade_index.x] * world_position(vertex);
}

@vertex
fn view_depth(vertex: MeshVertex) -> @builtin(position) vec4f {
    return camera.view_projection * world_position(vertex);
}
