//! From a path to a checked glTF document and its buffers.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gltf::buffer::{Source, View};
use gltf::{Document, Glb};
use serde_json::Value;

use crate::MAX_FILE_BYTES;
use crate::error::{Reading, require};

const GLB_HEADER_BYTES: usize = 12;
/// Extensions that change only the look, so that a level is of use without them.
const COSMETIC_EXTENSIONS: [&str; 5] =
    ["KHR_materials_", "KHR_texture_", "EXT_texture_", "KHR_lights_", "EXT_lights_"];

pub struct File {
    pub document: Document,
    pub folder: PathBuf,
    buffers: Vec<Vec<u8>>,
}

impl File {
    pub fn open(path: &Path, unsupported: &mut BTreeSet<String>) -> Reading<Self> {
        let bytes = read(path)?;
        require!(!bytes.is_empty(), "the file is empty");
        let (document, mut binary_chunk) = if bytes.starts_with(b"glTF") {
            let glb = split_glb(&bytes)?;
            (parse(&glb.json, unsupported)?, glb.bin.map(Vec::from))
        } else {
            (parse(&bytes, unsupported)?, None)
        };
        let folder = path.parent().unwrap_or(Path::new("")).to_owned();
        let mut file = Self { document, folder, buffers: Vec::new() };
        for buffer in file.document.buffers() {
            let (index, declared) = (buffer.index(), buffer.length());
            let data = match buffer.source() {
                Source::Uri(uri) => file.fetch(uri),
                Source::Bin => binary_chunk.take().ok_or("no uri and no binary chunk".into()),
            };
            let data = data.map_err(|reason| format!("buffers[{index}]: {reason}"))?;
            let found = data.len();
            require!(
                found >= declared,
                "buffers[{index}] is truncated: {found} of {declared} bytes"
            );
            file.buffers.push(data);
        }
        Ok(file)
    }

    pub fn buffer(&self, buffer: gltf::Buffer<'_>) -> Option<&[u8]> {
        self.buffers.get(buffer.index()).map(Vec::as_slice)
    }

    pub fn view(&self, view: &View<'_>) -> Reading<&[u8]> {
        (self.buffer(view.buffer()))
            .and_then(|bytes| bytes.get(view.offset()..)?.get(..view.length()))
            .ok_or_else(|| format!("bufferViews[{}] reaches past its buffer's end", view.index()))
    }

    /// The bytes of a base64 data URI, or of a file named relative to the level.
    pub fn fetch(&self, uri: &str) -> Reading<Vec<u8>> {
        if uri.starts_with("data:") {
            let (_, text) = uri.split_once(";base64,").ok_or("its data URI is not base64")?;
            return STANDARD.decode(text).map_err(|cause| format!("broken base64: {cause}"));
        }
        require!(!uri.contains("://"), "{uri} is an address, and only files are read");
        let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
        let path = self.folder.join(&*name);
        read(&path).map_err(|reason| format!("{}: {reason}", path.display()))
    }
}

fn read(path: &Path) -> Reading<Vec<u8>> {
    let metadata = std::fs::metadata(path).map_err(|cause| cause.to_string())?;
    require!(metadata.is_file(), "it is not a file");
    require!(metadata.len() <= MAX_FILE_BYTES, "it is over {} GiB", MAX_FILE_BYTES >> 30);
    std::fs::read(path).map_err(|cause| cause.to_string())
}

fn split_glb(bytes: &[u8]) -> Reading<Glb<'_>> {
    let found = bytes.len();
    let [_, _, _, _, _, _, _, _, a, b, c, d, ..] = *bytes else {
        return Err(format!("the file is truncated: {found} bytes do not hold a GLB header"));
    };
    let declared = u32::from_le_bytes([a, b, c, d]) as usize;
    require!(declared >= GLB_HEADER_BYTES, "its GLB header gives a length of {declared} bytes");
    require!(found >= declared, "the file is truncated: {found} of {declared} bytes");
    Glb::from_slice(&bytes[..declared]).map_err(|cause| format!("broken GLB: {cause}"))
}

fn parse(text: &[u8], unsupported: &mut BTreeSet<String>) -> Reading<Document> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let mut json: Value = serde_json::from_slice(text).map_err(|cause| match cause.is_eof() {
        true => format!("the file is truncated: {cause}"),
        false => format!("it is neither GLB nor glTF's UTF-8 JSON: {cause}"),
    })?;
    let version = json["asset"]["version"].as_str().ok_or("it is not glTF: no asset.version")?;
    require!(version.starts_with("2."), "it is glTF {version}, and only 2.0 is read");
    set_aside_unsupported(&mut json, unsupported)?;
    // The format lets a scene be empty, but the gltf crate does not.
    let scenes = json.get_mut("scenes").and_then(Value::as_array_mut);
    for scene in scenes.into_iter().flatten().filter_map(Value::as_object_mut) {
        scene.entry("nodes").or_insert(Value::Array(Vec::new()));
    }

    let root: gltf::json::Root =
        serde_path_to_error::deserialize(json).map_err(|cause| format!("invalid glTF: {cause}"))?;
    // The gltf crate's own validation panics on this.
    for (index, mesh) in root.meshes.iter().enumerate() {
        for accessor in mesh.primitives.iter().flat_map(|primitive| primitive.attributes.values()) {
            let exists = root.get(*accessor).is_some();
            require!(exists, "meshes[{index}] uses accessors[{accessor}], which does not exist");
        }
    }
    Document::from_json(root).map_err(|cause| cause.to_string())
}

/// Names what will not be read, and removes it so that it cannot fail validation.
fn set_aside_unsupported(json: &mut Value, unsupported: &mut BTreeSet<String>) -> Reading<()> {
    let mut take = |key| match json.as_object_mut().and_then(|root| root.remove(key)) {
        Some(Value::Array(items)) => items,
        _ => Vec::new(),
    };
    let (required, used) = (take("extensionsRequired"), take("extensionsUsed"));
    for name in required.iter().filter_map(Value::as_str) {
        let cosmetic = COSMETIC_EXTENSIONS.iter().any(|prefix| name.starts_with(prefix));
        require!(cosmetic, "it requires {name}, which is not supported: export it without that");
    }
    let names = required.iter().chain(&used).filter_map(Value::as_str);
    let ignored = names.filter(|&name| name != "KHR_materials_unlit");
    unsupported.extend(ignored.map(|name| format!("the extension {name}")));
    if !take("animations").is_empty() {
        unsupported.insert("animations".into());
    }
    Ok(())
}
