//! A small level, as JSON to edit and bytes to save.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use camrig_level::{Error, Level};
use serde_json::{Value, json};

/// A square from -1 to 1 that faces +Z: 48 bytes of corners, then 12 of indices.
pub fn square() -> Vec<u8> {
    let corners: [f32; 12] = [-1., -1., 0., 1., -1., 0., 1., 1., 0., -1., 1., 0.];
    let indices = [0_u16, 1, 2, 0, 2, 3].into_iter().flat_map(u16::to_le_bytes);
    corners.into_iter().flat_map(f32::to_le_bytes).chain(indices).collect()
}

pub fn data_uri(bytes: &[u8]) -> String {
    format!("data:application/octet-stream;base64,{}", STANDARD.encode(bytes))
}

/// A wall at z = 3 that spans -4 to 4, and a camera at (2, 0, 1) that looks along -X.
pub fn wall() -> Value {
    let half = 0.5_f64.sqrt();
    json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [
            {"translation": [0, 0, 1], "scale": [2, 2, 2], "children": [1, 2]},
            {"translation": [0, 0, 1], "scale": [2, 2, 2], "mesh": 0},
            {"name": "Side", "translation": [1, 0, 0], "rotation": [0, half, 0, half], "camera": 0},
        ],
        "cameras": [{"type": "perspective", "perspective": {"yfov": 0.5, "znear": 0.2, "zfar": 50}}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3",
             "min": [-1, -1, 0], "max": [1, 1, 0]},
            {"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"},
        ],
        "bufferViews": [
            {"buffer": 0, "byteLength": 48},
            {"buffer": 0, "byteOffset": 48, "byteLength": 12},
        ],
        "buffers": [{"byteLength": 60, "uri": data_uri(&square())}],
    })
}

pub fn wall_glb() -> Vec<u8> {
    let mut json = wall();
    json["buffers"] = json!([{"byteLength": 60}]);
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    let (json, bin) = (json.to_string().into_bytes().into(), Some(square().into()));
    gltf::Glb { header, json, bin }.to_vec().unwrap()
}

pub fn saved(bytes: impl AsRef<[u8]>) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    file
}

pub fn load(json: &Value) -> Result<Level, Error> {
    Level::load(saved(json.to_string()))
}
