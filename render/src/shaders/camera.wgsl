// camrig's `Uniform`: 116 floats.
struct Camera {
    view_projection: mat4x4f,
    eye: vec3f,
    cascade_count: f32,
    inverse_view_projection: mat4x4f,
    cascade_matrices: array<mat4x4f, 4>,
    cascade_splits: vec4f,
    sky_zenith: vec3f,
    ssao: f32,
    sky_horizon: vec3f,
    tone_mapping: f32,
    sky_ground: vec3f,
    padding: f32,
}
