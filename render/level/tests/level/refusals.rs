use camrig_level::Level;
use serde_json::{Value, json};

use crate::sample::{data_uri, load, saved, square, wall, wall_glb};

#[test]
fn a_file_cut_short_anywhere_is_called_truncated() {
    for bytes in [wall_glb(), wall().to_string().into_bytes()] {
        for length in 4..bytes.len() {
            let file = saved(&bytes[..length]);
            let message = Level::load(&file).unwrap_err().to_string();
            assert!(message.contains("truncated"), "at {length} bytes: {message}");
            assert!(message.starts_with(file.path().to_str().unwrap()));
        }
    }
}

#[test]
fn a_broken_file_is_refused_with_the_place_and_the_cause() {
    let mut not_finite = square();
    not_finite[..4].copy_from_slice(&f32::NAN.to_le_bytes());
    let cases = [
        ("/asset/version", json!("1.0"), "glTF 1.0"),
        ("/asset", json!({"version": "2.1", "minVersion": "2.1"}), "needs glTF 2.1"),
        ("/buffers/0/uri", json!("absent.bin"), "absent.bin"),
        ("/buffers/0/uri", json!(data_uri(&square()[..50])), "50 of 60 bytes"),
        ("/buffers/0/uri", json!(data_uri(&not_finite)), "positions are not finite"),
        ("/bufferViews/1/byteOffset", json!(56), "bufferViews[1] reaches past"),
        ("/accessors/0/count", json!(5), "needs 60 bytes"),
        ("/accessors/0/count", json!(3), "index 3, but only 3 vertices"),
        ("/accessors/1/count", json!(5), "not whole triangles"),
        ("/accessors/1/count", json!("six"), "accessors[1].count"),
        ("/accessors/1/componentType", json!(5126), "accessors[1]: it holds"),
        ("/meshes/0/primitives/0/attributes/POSITION", json!(9), "accessors[9]"),
        ("/nodes/0/children", json!([1, 0]), "nodes[0] is its own ancestor"),
        ("/nodes/0/children", json!([2]), "no triangles"),
        ("/cameras/0/perspective/zfar", json!(0.1), "cameras[0]: far"),
    ];
    for (pointer, value, cause) in cases {
        let mut json = wall();
        *json.pointer_mut(pointer).unwrap() = value;
        let reason = load(&json).unwrap_err().reason;
        assert!(reason.contains(cause), "{pointer}: {reason}");
    }
}

#[test]
fn compressed_geometry_is_refused_by_name() {
    let mut json = wall();
    json["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]);
    assert!(load(&json).unwrap_err().reason.contains("requires KHR_draco_mesh_compression"));
}

#[test]
fn any_one_wrong_value_gives_an_error_or_a_finite_level() {
    for pointer in pointers(&wall(), "") {
        for wrong in [json!(null), json!(0), json!(7), json!(-1), json!(1e38), json!(u64::MAX)] {
            let mut json = wall();
            *json.pointer_mut(&pointer).unwrap() = wrong;
            if let Ok(level) = load(&json) {
                let corners = level.collider.triangles().as_flattened();
                assert!(corners.as_flattened().iter().all(|part| part.is_finite()), "{pointer}");
            }
        }
    }
}

/// The JSON pointer of this value and of all within it.
fn pointers(value: &Value, path: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => (0..).map(|index: u32| index.to_string()).zip(items).collect(),
        Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), field)).collect(),
        _ => Vec::new(),
    };
    let below = children.iter().flat_map(|(key, child)| pointers(child, &format!("{path}/{key}")));
    below.chain([path.to_owned()]).collect()
}
