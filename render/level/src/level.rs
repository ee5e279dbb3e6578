//! A whole level.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use std::path::Path;

use camrig::{Hit, Obstacles, Scalar, Sweep};
use parry3d_f64::glamx::{Mat4, Vec3};

use crate::error::{Reading, require};
use crate::file::File;
use crate::vertices::{VertexSource, Vertices};
use crate::{Collider, Error, LevelCamera, Material, Placement, Primitive, Texture};

/// The default scene of a glTF file. As [`Obstacles`], it is all of its triangles.
#[derive(Clone, Debug, Default)]
pub struct Level {
    /// The geometry, each part once however many nodes show it.
    pub primitives: Vec<Primitive>,
    /// Where the geometry stands.
    pub placements: Vec<Placement>,
    /// The surfaces. [`Level::load`] leaves this empty.
    pub materials: Vec<Material>,
    /// Base colour images by their number in the file. [`Level::load`] leaves this empty.
    pub textures: BTreeMap<usize, Texture>,
    /// The cameras, in the order of the hierarchy.
    pub cameras: Vec<LevelCamera>,
    /// The placed triangles.
    pub collider: Collider,
    /// What the file uses and this crate leaves out, such as "animations", to tell the user.
    pub unsupported: BTreeSet<String>,
}

impl Level {
    /// Reads the geometry and cameras of a `.gltf` or `.glb` file, and none of its images.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::load_then(path.as_ref(), |_, _| Ok(()))
    }

    /// Reads the materials and their base colour textures too.
    #[cfg(feature = "textures")]
    pub fn load_textured(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::load_then(path.as_ref(), |level, file| {
            for material in file.document.materials() {
                level.materials.push(Material::read(&material, &mut level.unsupported));
            }
            level.materials.push(Material::DEFAULT);
            let images = level.materials.iter().filter_map(|it| it.texture).collect();
            level.textures = crate::looks::decode_all(file, &images)?;
            Ok(())
        })
    }

    fn load_then(
        path: &Path,
        finish: impl FnOnce(&mut Self, &File) -> Reading<()>,
    ) -> Result<Self, Error> {
        let mut level = Self::default();
        let read = File::open(path, &mut level.unsupported)
            .and_then(|file| level.read_scene(&file).and_then(|()| finish(&mut level, &file)));
        read.map(|()| level).map_err(|reason| Error { path: path.to_owned(), reason })
    }

    fn read_scene(&mut self, file: &File) -> Reading<()> {
        if file.document.scenes().len() > 1 {
            self.unsupported.insert("scenes other than the default".into());
        }
        let nodes = crate::nodes::flatten(&file.document)?;
        crate::limits::check_geometry(nodes.iter().map(|(node, _)| node.clone()))?;
        let (mut meshes, mut vertices) = (HashMap::new(), HashMap::new());
        for (node, world) in nodes {
            self.cameras.extend(LevelCamera::read(&file.document, &node, world)?);
            if node.skin().is_some() {
                self.unsupported.insert("skins (left unposed)".into());
            }
            let Some(mesh) = node.mesh() else { continue };
            let known = meshes.get(&mesh.index()).cloned();
            let primitives =
                known.map_or_else(|| self.read_mesh(file, &mesh, &mut vertices), Ok)?;
            meshes.insert(mesh.index(), primitives.clone());
            for primitive in primitives {
                let transform = world.as_mat4().to_cols_array_2d();
                self.placements.push(Placement { primitive, transform });
            }
        }
        drop(vertices);
        require!(!self.placements.is_empty(), "its scene has no triangles");
        let triangles = self.placements.iter().flat_map(|placement| self.placed(placement));
        self.collider = Collider::new(triangles).ok_or("a node puts a vertex beyond any f32")?;
        Ok(())
    }

    /// Adds a mesh's primitives, and gives their places.
    fn read_mesh(
        &mut self,
        file: &File,
        mesh: &gltf::Mesh<'_>,
        vertices: &mut HashMap<VertexSource, Vertices>,
    ) -> Reading<Range<usize>> {
        let first = self.primitives.len();
        for part in mesh.primitives() {
            let read = crate::primitive::read(file, &part, vertices, &mut self.unsupported);
            self.primitives.extend(read.map_err(|reason| {
                format!("meshes[{}].primitives[{}]: {reason}", mesh.index(), part.index())
            })?);
        }
        Ok(first..self.primitives.len())
    }

    fn placed(&self, placement: &Placement) -> impl Iterator<Item = [[f32; 3]; 3]> {
        let Primitive { positions, triangles, .. } = &self.primitives[placement.primitive];
        let transform = Mat4::from_cols_array_2d(&placement.transform);
        let mirrored = transform.determinant() < 0.0;
        triangles.iter().map(move |&[a, b, c]| {
            let corners = if mirrored { [a, c, b] } else { [a, b, c] };
            corners.map(|at| transform.transform_point3(Vec3::from(positions[at as usize])).into())
        })
    }
}

impl<S: Scalar> Obstacles<S> for Level {
    fn sweep(&self, sweep: &Sweep<S>) -> Hit<S> {
        self.collider.sweep(sweep)
    }
}
