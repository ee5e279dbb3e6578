//! From a path to a checked glTF document and its buffers.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gltf::buffer::{Source, View};
use gltf::{Document, Glb};

use crate::MAX_FILE_BYTES;
use crate::error::{Reading, require};
use crate::json::parse;

const GLB_HEADER_BYTES: usize = 12;

pub struct File {
    pub document: Document,
    pub folder: PathBuf,
    buffers: Vec<Vec<u8>>,
}

impl File {
    pub fn open(path: &Path, unsupported: &mut BTreeSet<String>) -> Reading<Self> {
        let bytes = read(path, MAX_FILE_BYTES)?;
        require!(!bytes.is_empty(), "the file is empty");
        let (document, mut binary_chunk) = if bytes.starts_with(b"glTF") {
            let glb = split_glb(&bytes)?;
            (parse(&glb.json, unsupported)?, glb.bin.map(Vec::from))
        } else {
            (parse(&bytes, unsupported)?, None)
        };
        let total = document.buffers().map(|it| it.length() as u64).fold(0, u64::saturating_add);
        require!(total <= MAX_FILE_BYTES, "its buffers are over {} GiB", MAX_FILE_BYTES >> 30);
        let folder = path.parent().unwrap_or(Path::new("")).to_owned();
        let mut file = Self { document, folder, buffers: Vec::new() };
        for buffer in file.document.buffers() {
            let (index, declared) = (buffer.index(), buffer.length());
            let data = match buffer.source() {
                Source::Uri(uri) => file.fetch(uri, declared as u64),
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

    /// The bytes of a base64 data URI, or the first `most` of a file named relative to the level.
    pub fn fetch(&self, uri: &str, most: u64) -> Reading<Vec<u8>> {
        if uri.starts_with("data:") {
            let (_, text) = uri.split_once(";base64,").ok_or("its data URI is not base64")?;
            return STANDARD.decode(text).map_err(|cause| format!("broken base64: {cause}"));
        }
        require!(!uri.contains("://"), "{uri} is an address, and only files are read");
        let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
        let path = self.folder.join(&*name);
        read(&path, most).map_err(|reason| format!("{}: {reason}", path.display()))
    }
}

fn read(path: &Path, most: u64) -> Reading<Vec<u8>> {
    let metadata = std::fs::metadata(path).map_err(|cause| cause.to_string())?;
    require!(metadata.is_file(), "it is not a file");
    require!(metadata.len() <= MAX_FILE_BYTES, "it is over {} GiB", MAX_FILE_BYTES >> 30);
    let mut bytes = Vec::with_capacity(metadata.len().min(most) as usize);
    let read = std::fs::File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|cause| cause.to_string())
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
