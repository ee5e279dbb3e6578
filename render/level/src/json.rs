//! From glTF's JSON to a checked document.

use std::collections::{BTreeMap, BTreeSet};

use gltf::Document;
use serde::de::value::MapDeserializer;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value};

use crate::error::{Reading, require};
use crate::{MAX_ENTRIES, MAX_JSON_BYTES};

/// Extensions that change only the look, so that a level is of use without them.
const COSMETIC_EXTENSIONS: [&str; 5] =
    ["KHR_materials_", "KHR_texture_", "EXT_texture_", "KHR_lights_", "EXT_lights_"];

/// The top level's members as text. As a tree of values, they would take 30 times the memory.
type Members<'a> = BTreeMap<String, &'a RawValue>;

pub fn parse(text: &[u8], unsupported: &mut BTreeSet<String>) -> Reading<Document> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    // serde_json calls a number that is cut short invalid, where it only skips it.
    let is_unclosed = text.starts_with(b"{") && !text.trim_ascii_end().ends_with(b"}");
    let mut members: Members<'_> =
        serde_json::from_slice(text).map_err(|cause| match cause.is_eof() || is_unclosed {
            true => format!("the file is truncated: {cause}"),
            false => format!("it is neither GLB nor glTF's UTF-8 JSON: {cause}"),
        })?;
    check_size(&members)?;
    check_version(&member(&members, "asset"))?;
    set_aside_unsupported(&mut members, unsupported)?;

    // The format lets a scene be empty, but the gltf crate does not.
    let mut scenes: Vec<Map<String, Value>> = member(&members, "scenes");
    for scene in &mut scenes {
        scene.entry("nodes").or_insert(Value::Array(Vec::new()));
    }
    let mended = to_raw_value(&scenes).map_err(|cause| cause.to_string())?;
    if !scenes.is_empty() {
        members.insert("scenes".into(), &mended);
    }

    let root: gltf::json::Root =
        serde_path_to_error::deserialize(MapDeserializer::new(members.into_iter()))
            // The line would count from the member's start, and the path says where already.
            .map_err(|cause| {
                format!(
                    "invalid glTF: {}",
                    cause.to_string().split(" at line ").next().unwrap_or("")
                )
            })?;
    // The gltf crate's own validation panics on this.
    for (index, mesh) in root.meshes.iter().enumerate() {
        for accessor in mesh.primitives.iter().flat_map(|primitive| primitive.attributes.values()) {
            let exists = root.get(*accessor).is_some();
            require!(exists, "meshes[{index}] uses accessors[{accessor}], which does not exist");
        }
    }
    Document::from_json(root).map_err(|cause| cause.to_string())
}

/// A member that is absent or of another type is empty.
fn member<T: DeserializeOwned + Default>(members: &Members<'_>, name: &str) -> T {
    members.get(name).and_then(|text| serde_json::from_str(text.get()).ok()).unwrap_or_default()
}

fn entries(members: &Members<'_>, name: &str) -> usize {
    member::<Vec<IgnoredAny>>(members, name).len()
}

fn check_size(members: &Members<'_>) -> Reading<()> {
    let structure =
        members.iter().filter(|(name, _)| !["buffers", "images"].contains(&name.as_str()));
    let bytes: usize = structure.map(|(_, text)| text.get().len()).sum();
    require!(bytes <= MAX_JSON_BYTES, "its JSON is over {} MiB", MAX_JSON_BYTES >> 20);
    for name in members.keys() {
        require!(entries(members, name) <= MAX_ENTRIES, "it has over {MAX_ENTRIES} {name}");
    }
    Ok(())
}

/// A later 2.x can be read as 2.0, unless it says otherwise.
fn check_version(asset: &Value) -> Reading<()> {
    let version = asset["version"].as_str().ok_or("it is not glTF: no asset.version")?;
    require!(version.starts_with("2."), "it is glTF {version}, and only 2.0 is read");
    let least = asset["minVersion"].as_str().unwrap_or("2.0");
    require!(least == "2.0", "it needs glTF {least}, and only 2.0 is read");
    Ok(())
}

/// Names what will not be read, and removes it so that it cannot fail validation.
fn set_aside_unsupported(
    members: &mut Members<'_>,
    unsupported: &mut BTreeSet<String>,
) -> Reading<()> {
    let required: Vec<String> = member(members, "extensionsRequired");
    for name in &required {
        let cosmetic = COSMETIC_EXTENSIONS.iter().any(|prefix| name.starts_with(prefix));
        require!(cosmetic, "it requires {name}, which is not supported: export it without that");
    }
    let used: Vec<String> = member(members, "extensionsUsed");
    let ignored = required.iter().chain(&used).filter(|&name| name != "KHR_materials_unlit");
    unsupported.extend(ignored.map(|name| format!("the extension {name}")));
    if entries(members, "animations") > 0 {
        unsupported.insert("animations".into());
    }
    for name in ["extensionsRequired", "extensionsUsed", "animations"] {
        members.remove(name);
    }
    Ok(())
}
