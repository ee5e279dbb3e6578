//! Prints the time to load a glTF level, as `name nanoseconds` for each round.
//!
//! `cargo run --release -p camrig-level --example load_time`
//!
//! The time covers reading the files, checking them and building the collider.

use std::path::Path;
use std::time::Instant;

use serde_json::json;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const ROUNDS: usize = 5;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("hills.gltf");
    for rows in [200, 2000] {
        write_hills(&path, 251, rows + 1)?;
        for _ in 0..ROUNDS {
            let start = Instant::now();
            let level = camrig_level::Level::load(&path)?;
            let nanoseconds = start.elapsed().as_nanos();
            println!("gltf-{} {nanoseconds}", level.collider.triangles().len());
        }
    }
    Ok(())
}

/// Ground with this many vertices each way, a metre apart.
fn write_hills(path: &Path, columns: u32, rows: u32) -> Result<()> {
    let place = |at: u32| {
        let (x, z) = ((at % columns) as f32, (at / columns) as f32);
        [x, (x * 0.3).sin() * (z * 0.2).cos(), z]
    };
    let cells = (0..columns * (rows - 1)).filter(|at| at % columns < columns - 1);
    let indices =
        cells.flat_map(|at| [0, columns, 1, 1, columns, columns + 1].map(|step| at + step));
    let mut bytes: Vec<u8> =
        (0..columns * rows).flat_map(place).flat_map(f32::to_le_bytes).collect();
    let middle = bytes.len();
    bytes.extend(indices.flat_map(u32::to_le_bytes));
    let level = json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": columns * rows, "type": "VEC3",
             "min": [0, -1, 0], "max": [columns - 1, 1, rows - 1]},
            {"bufferView": 0, "byteOffset": middle, "componentType": 5125,
             "count": (bytes.len() - middle) / 4, "type": "SCALAR"},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": bytes.len()}],
        "buffers": [{"uri": "hills.bin", "byteLength": bytes.len()}],
    });
    std::fs::write(path.with_extension("bin"), bytes)?;
    Ok(std::fs::write(path, level.to_string())?)
}
