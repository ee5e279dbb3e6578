//! The largest level that is read. A small file can ask for far more than its size, so each limit
//! is checked against what the file declares, before anything of that size is made.

use std::collections::HashSet;

use gltf::mesh::Mode;
use gltf::{Node, Semantic};

use crate::error::{Reading, require};
use crate::vertices::VertexSource;

/// The most bytes in the level's file, in an image's, and in all of its buffers together.
pub const MAX_FILE_BYTES: u64 = 2 << 30;
/// The most bytes of JSON, not counting the buffers and images that it embeds.
pub const MAX_JSON_BYTES: usize = 256 << 20;
/// The most nodes, accessors or entries of any other of the file's lists.
pub const MAX_ENTRIES: usize = 1_000_000;
/// The most triangles in a level, counting a mesh once for each node that shows it.
pub const MAX_TRIANGLES: usize = 20_000_000;
/// The most vertices in a level, counting once those that are shared.
pub const MAX_VERTICES: usize = 3 * MAX_TRIANGLES;
/// The longest side of a texture, in texels.
pub const MAX_TEXTURE_SIDE: u32 = 16_384;
/// The most texels in all of a level's textures together, which is 64 of 4096x4096.
pub const MAX_TEXELS: u64 = 1 << 30;

/// Refuses a scene whose nodes show too many triangles or vertices.
pub(crate) fn check_geometry<'a>(nodes: impl Iterator<Item = Node<'a>>) -> Reading<()> {
    let (mut triangles, mut vertices, mut sources) = (0_usize, 0_usize, HashSet::new());
    for primitive in nodes.filter_map(|node| node.mesh()).flat_map(|mesh| mesh.primitives()) {
        let count = primitive.get(&Semantic::Positions).map_or(0, |it| it.count());
        let corners = primitive.indices().map_or(count, |it| it.count());
        let shown = match primitive.mode() {
            Mode::Triangles => corners / 3,
            Mode::TriangleStrip | Mode::TriangleFan => corners.saturating_sub(2),
            _ => 0,
        };
        // Points and lines count as one, so that this loop has an end too.
        triangles = triangles.saturating_add(shown.max(1));
        require!(triangles <= MAX_TRIANGLES, "it has over {MAX_TRIANGLES} triangles");
        if sources.insert(VertexSource::of(&primitive)) {
            vertices = vertices.saturating_add(count);
            require!(vertices <= MAX_VERTICES, "it has over {MAX_VERTICES} vertices");
        }
    }
    Ok(())
}
