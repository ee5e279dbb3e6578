//! A small GLB with any of its values or bytes changed: it is refused, or answers sweeps.

#![no_main]

use camrig::prelude::*;
use serde_json::{Value, json};

/// Every part of the format that the loader reads. It names no other file.
fn sample() -> Value {
    let sparse = json!({
        "count": 1,
        "indices": {"bufferView": 1, "byteOffset": 2, "componentType": 5123},
        "values": {"bufferView": 0, "byteOffset": 0},
    });
    let attributes = json!({"POSITION": 0, "NORMAL": 2, "TEXCOORD_0": 3});
    json!({
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [
            {"translation": [0, 0, 3], "scale": [2, 2, 2], "children": [1, 2]},
            {"matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1], "mesh": 0, "camera": 1},
            {"rotation": [0, 0, 0, 1], "mesh": 0, "camera": 0},
        ],
        "cameras": [
            {"type": "perspective", "perspective": {"yfov": 0.5, "znear": 0.2, "zfar": 50}},
            {"type": "orthographic", "orthographic": {"xmag": 1, "ymag": 1, "znear": 0, "zfar": 9}},
        ],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "texCoord": 0}}}],
        "textures": [{"source": 0}],
        "images": [{"bufferView": 0, "mimeType": "image/png"}],
        "meshes": [{"primitives": [{"attributes": attributes, "indices": 1, "mode": 4, "material": 0}]}],
        "accessors": [
            {"bufferView": 0, "byteOffset": 0, "componentType": 5126, "count": 4, "type": "VEC3",
             "min": [-1, -1, 0], "max": [1, 1, 0]},
            {"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"},
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "sparse": sparse},
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC2"},
        ],
        "bufferViews": [
            {"buffer": 0, "byteLength": 48, "byteStride": 12},
            {"buffer": 0, "byteOffset": 48, "byteLength": 12},
        ],
        "buffers": [{"byteLength": 60}],
    })
}

/// The JSON pointer of every value inside this one.
fn pointers(value: &Value, path: String, found: &mut Vec<String>) {
    let fields = value.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it));
    let items =
        value.as_array().into_iter().flatten().zip(0..).map(|(it, at)| (at.to_string(), it));
    fields.chain(items).for_each(|(key, it)| pointers(it, format!("{path}/{key}"), found));
    found.push(path);
}

/// Which value to change, in what way, and a number to do it with.
type Edit = (u8, u8, i32);

/// Sets a value to a number, copies another over it, removes it or repeats it.
fn edit(json: &mut Value, (place, kind, number): Edit) -> Option<()> {
    let mut all = Vec::new();
    pointers(json, String::new(), &mut all);
    let path = &all[usize::from(place) % all.len()];
    let (parent, key) = path.rsplit_once('/')?;
    *json.pointer_mut(path)? = match kind % 7 {
        0 => json!(number & 7),
        1 => json!(5120 + (number & 7)),
        2 => json!(i64::from(number) << (kind / 8)),
        3 => json!(f32::from_bits(number as u32)),
        4 => json.pointer(&all[number as usize % all.len()])?.clone(),
        5 => return json.pointer_mut(parent)?.as_object_mut()?.remove(key).map(drop),
        _ => {
            let items = json.pointer_mut(path)?.as_array_mut()?;
            items.push(items.last()?.clone());
            return Some(());
        }
    };
    Some(())
}

fn glb(json: &Value) -> Vec<u8> {
    let corners: [f32; 12] = [-1., -1., 0., 1., -1., 0., 1., 1., 0., -1., 1., 0.];
    let indices = [0_u16, 1, 2, 0, 2, 3].into_iter().flat_map(u16::to_le_bytes);
    let binary: Vec<_> = corners.into_iter().flat_map(f32::to_le_bytes).chain(indices).collect();
    let text = json.to_string();
    let text = format!("{text:0$}", text.len().next_multiple_of(4)).into_bytes();
    let size = |bytes: usize| (bytes as u32).to_le_bytes();
    let header = [*b"glTF", size(2), size(28 + text.len() + binary.len())].concat();
    [&header, &size(text.len())[..], b"JSON", &text, &size(binary.len()), b"BIN\0", &binary]
        .concat()
}

libfuzzer_sys::fuzz_target!(|changes: (Vec<Edit>, Vec<(i8, u8)>)| {
    let (mut json, (edits, patches)) = (sample(), changes);
    edits.into_iter().take(8).for_each(|it| _ = edit(&mut json, it));
    let mut bytes = glb(&json);
    // The headers are at the start, and the geometry at the end.
    for (place, byte) in patches.into_iter().filter(|(place, _)| (-68..20).contains(place)) {
        let place = isize::from(place).rem_euclid(bytes.len() as isize);
        bytes[place as usize] = byte;
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    if let Ok(level) = camrig_level::Level::load(&file) {
        let mut follow: Follow = Follow::new(Default::default()).unwrap();
        assert!(follow.update(Vec3::ZERO, 0.0, &level).unwrap().position.z.is_finite());
        assert!(level.cameras.iter().all(|placed| placed.camera.view(16.0, 9.0).is_ok()));
    }
});
