//! Small files that ask for too much. Any that was read and not refused would take gigabytes.

use serde_json::{Value, json};

use crate::sample::{load, saved, wall};

#[track_caller]
fn refused(json: &Value, cause: &str) {
    let reason = load(json).unwrap_err().reason;
    assert!(reason.contains(cause), "{reason}");
}

#[test]
fn triangles_count_for_each_primitive_and_each_node() {
    let mut json = wall();
    json["accessors"][1]["count"] = 3_000_000.into();
    json["meshes"][0]["primitives"] = vec![json["meshes"][0]["primitives"][0].clone(); 7].into();
    json["nodes"] = json!([{"mesh": 0, "children": [1, 2]}, {"mesh": 0}, {"mesh": 0}]);
    refused(&json, "over 20000000 triangles");
}

#[test]
fn vertices_count_though_no_triangle_uses_them() {
    let mut json = wall();
    json["accessors"][0]["count"] = 60_000_001.into();
    refused(&json, "over 60000000 vertices");
}

#[test]
fn buffers_count_together() {
    let mut json = wall();
    json["buffers"] = vec![json!({"uri": "one.bin", "byteLength": 1 << 30}); 3].into();
    refused(&json, "buffers are over 2 GiB");
}

#[test]
fn a_list_has_at_most_a_million_entries() {
    let text =
        format!(r#"{{"asset": {{"version": "2.0"}}, "nodes": [{}{{}}]}}"#, "{},".repeat(1_000_000));
    let reason = camrig_level::Level::load(saved(text)).unwrap_err().reason;
    assert_eq!(reason, "it has over 1000000 nodes");
}

#[cfg(feature = "textures")]
#[test]
fn textures_count_together_by_their_headers() {
    let png = |width, height| {
        let mut bytes = Vec::new();
        let mut writer = png::Encoder::new(&mut bytes, width, height).write_header().unwrap();
        writer.write_chunk(png::chunk::IDAT, &[0]).unwrap();
        drop(writer);
        json!({"uri": crate::sample::data_uri(&bytes)})
    };
    for (images, cause) in [
        (vec![png(16384, 16384); 5], "over 1073741824 texels"),
        (vec![png(16385, 1)], "up to 16384 a side"),
    ] {
        let mut json = wall();
        let material =
            |index| json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": index}}});
        json["materials"] = (0..images.len()).map(material).collect();
        json["textures"] = (0..images.len()).map(|index| json!({"source": index})).collect();
        json["images"] = images.into();
        let reason =
            camrig_level::Level::load_textured(saved(json.to_string())).unwrap_err().reason;
        assert!(reason.contains(cause), "{reason}");
    }
}
