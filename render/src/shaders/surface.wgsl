// Meshes, lit by the sun and the sky.

@group(2) @binding(0) var occlusion: texture_2d<f32>;
@group(3) @binding(0) var albedo_texture: texture_2d<f32>;
@group(3) @binding(1) var albedo_sampler: sampler;

// What a non-metal reflects head on.
const REFLECTANCE = 0.04;

struct SurfacePoint {
    @builtin(position) pixel: vec4f,
    @location(0) world: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) color: vec4f,
    // Roughness, tile size, lit, and transparent, which is 2 for a sprite.
    @location(4) material: vec4f,
}

@vertex
fn place_surface(vertex: MeshVertex) -> SurfacePoint {
    let x = vertex.x_axis.xyz;
    let y = vertex.y_axis.xyz;
    let z = vertex.z_axis.xyz;
    // The cofactors keep normals square to a stretched surface. A mirror reverses them.
    let cofactors = mat3x3f(cross(y, z), cross(z, x), cross(x, y));
    let mirrored = dot(x, cofactors[0]) < 0.0;
    let normal = normalize(cofactors * vertex.normal) * select(1.0, -1.0, mirrored);
    let world = world_position(vertex);
    let material = vec4f(vertex.x_axis.w, vertex.y_axis.w, vertex.z_axis.w, vertex.origin.w);
    let clip = camera.view_projection * world;
    return SurfacePoint(clip, world.xyz, normal, vertex.uv, vertex.color, material);
}

// The coordinates on the world plane that the surface is most nearly parallel to.
fn planar_uv(world: vec3f, normal: vec3f) -> vec2f {
    let facing = abs(normal);
    if facing.y >= max(facing.x, facing.z) {
        return world.xz;
    }
    return vec2f(select(world.x, world.z, facing.x > facing.z), -world.y);
}

fn albedo_at(point: SurfacePoint) -> vec4f {
    let tile_size = point.material.y;
    let tiled = planar_uv(point.world, point.normal) / max(tile_size, 1e-6);
    // A sprite stays half a texel inside its picture, or its far edge would wrap into view.
    let inset = 0.5 / vec2f(textureDimensions(albedo_texture));
    let is_sprite = point.material.w > 1.5;
    let own = select(point.uv, clamp(point.uv, inset, 1.0 - inset), is_sprite);
    let texel = textureSample(albedo_texture, albedo_sampler, select(own, tiled, tile_size > 1e-6));
    // Textures are stored multiplied by alpha.
    return vec4f(texel.rgb / max(texel.a, 1e-4), texel.a) * point.color;
}

// Blinn-Phong, scaled so that a tighter highlight is a brighter one.
fn highlight(normal: vec3f, toward_eye: vec3f, roughness: f32) -> f32 {
    let sharpness = exp2(10.0 - 9.0 * saturate(roughness));
    let alignment = max(dot(normal, normalize(toward_eye + scene.toward_sun)), 1e-4);
    return REFLECTANCE * (sharpness + 8.0) / 8.0 * pow(alignment, sharpness);
}

fn skylight(normal: vec3f) -> vec3f {
    let above = mix(camera.sky_horizon, camera.sky_zenith, 0.5);
    return mix(camera.sky_ground, above, normal.y * 0.5 + 0.5) * scene.ambient;
}

fn lit_color(point: SurfacePoint, albedo: vec3f) -> vec3f {
    let toward_eye = normalize(camera.eye - point.world);
    let transparent = point.material.w > 0.5;
    var normal = normalize(point.normal);
    if transparent && dot(normal, toward_eye) < 0.0 {
        normal = -normal;
    }

    // The occlusion texture describes the opaque surface at this pixel.
    var openness = 1.0;
    if camera.ssao > 0.5 && !transparent {
        openness = textureLoad(occlusion, vec2i(point.pixel.xy), 0).r;
    }
    var color = albedo * skylight(normal) * openness;
    let facing = dot(normal, scene.toward_sun);
    if facing > 0.0 {
        let reflected = albedo + highlight(normal, toward_eye, point.material.x);
        color += reflected * scene.sun_color * facing * sunlight(point.world, normal);
    }
    return color;
}

@fragment
fn shade_surface(point: SurfacePoint) -> @location(0) vec4f {
    let albedo = albedo_at(point);
    var color = albedo.rgb;
    if point.material.z > 0.5 {
        color = lit_color(point, color);
    }
    let opacity = select(1.0, albedo.a, point.material.w > 0.5);
    return vec4f(tone_mapped(fogged(color, point.world)), opacity);
}
