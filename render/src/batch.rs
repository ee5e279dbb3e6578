//! Culls a frame's instances and packs those that remain into few draw calls.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use camrig::{BoundingSphere, Frustum, View};
use glam::Vec3A;
use rustc_hash::FxHashMap;

use crate::assets::Assets;
use crate::error::require;
use crate::{Instance, MeshId, Result, TextureId};

/// The core's limit on coordinates.
const WORLD_LIMIT: f32 = 1e12;

/// An instance as the vertex shaders read it.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct PackedInstance {
    /// The transform's four columns, with roughness, tile size, lit and transparent as their w.
    /// The last is 2 for a sprite.
    columns: [[f32; 4]; 4],
    color: [f32; 4],
}

impl PackedInstance {
    pub fn new(Instance { transform, mesh, material }: &Instance) -> Self {
        let is_sprite = *mesh == MeshId::QUAD && material.transparent && !material.lit;
        let columns = [
            transform.x_axis.extend(material.roughness),
            transform.y_axis.extend(material.tile_size),
            transform.z_axis.extend(material.lit.into()),
            transform.translation.extend(f32::from(material.transparent) + f32::from(is_sprite)),
        ];
        Self { columns: columns.map(Into::into), color: material.color }
    }
}

/// How triangles are drawn, which picks a pipeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    Opaque,
    /// Opaque under a transform that reverses the triangles' winding.
    Mirrored,
    Transparent,
}

/// What instances must share to be drawn together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    pub surface: Surface,
    pub mesh: MeshId,
    pub texture: TextureId,
}

/// One draw call.
#[derive(Clone, Debug)]
pub struct Batch {
    pub group: Group,
    /// A range of [`Batcher::order`].
    pub instances: Range<u32>,
}

/// What one view draws.
#[derive(Debug)]
pub struct ViewBatches {
    pub opaque: Vec<Batch>,
    /// From far to near.
    pub transparent: Vec<Batch>,
}

/// What is worth knowing of an instance without loading all of it.
#[derive(Clone, Copy, Debug)]
struct Summary {
    /// An index into [`Batcher::groups`].
    group: u32,
    transparent: bool,
    casts_shadow: bool,
}

/// Keeps its buffers from frame to frame.
#[derive(Debug, Default)]
pub struct Batcher {
    /// The indices of the instances of every batch of this frame.
    pub order: Vec<u32>,
    groups: Vec<Group>,
    group_indices: FxHashMap<Group, u32>,
    bounds: Vec<BoundingSphere>,
    summaries: Vec<Summary>,
    visible: Vec<bool>,
    chosen: Vec<u32>,
}

impl Batcher {
    /// Checks, bounds and groups the instances, once for all views and cascades.
    pub fn begin(&mut self, instances: &[Instance], assets: &Assets) -> Result {
        self.order.clear();
        self.groups.clear();
        self.group_indices.clear();
        self.bounds.clear();
        self.summaries.clear();
        self.visible.resize(instances.len(), false);
        for (index, Instance { transform, mesh, material }) in instances.iter().enumerate() {
            require!(
                (mesh.0 as usize) < assets.meshes.len()
                    && (material.texture.0 as usize) < assets.textures.len(),
                "instances[{index}] has a mesh or a texture from another renderer"
            );
            let shape = &assets.meshes[mesh.0 as usize];
            let center = transform.transform_point3a(shape.center);
            let radius = (transform.matrix3.abs() * shape.half_extents).length();
            require!(
                (center.abs() + radius).cmplt(Vec3A::splat(WORLD_LIMIT)).all(),
                "instances[{index}].transform must be finite and keep it within 1e12 of zero"
            );
            self.bounds.push(BoundingSphere { center: center.to_array().into(), radius });

            let surface = match material.transparent {
                true => Surface::Transparent,
                false if transform.matrix3.determinant() < 0.0 => Surface::Mirrored,
                false => Surface::Opaque,
            };
            let group = Group { surface, mesh: *mesh, texture: material.texture };
            let group = *self.group_indices.entry(group).or_insert_with(|| {
                self.groups.push(group);
                self.groups.len() as u32 - 1
            });
            let (transparent, casts_shadow) = (material.transparent, material.casts_shadow);
            self.summaries.push(Summary { group, transparent, casts_shadow });
        }
        Ok(())
    }

    /// The batches of all that `view` may see.
    pub fn for_view(&mut self, view: &View) -> Result<ViewBatches> {
        view.frustum().sees_spheres(&self.bounds, &mut self.visible)?;
        self.choose(|summary| !summary.transparent);
        let opaque = self.batch_by_group();

        self.choose(|summary| summary.transparent);
        let to_view = view.view_matrix();
        // View space looks down -Z. The sort is stable, so sprites at one depth keep their order.
        let back = |index: u32| {
            let camrig::Vec3 { x, y, z } = self.bounds[index as usize].center;
            to_view.transform([x, y, z, 1.0])[2]
        };
        let mut sorted: Vec<_> = self.chosen.iter().map(|&index| (back(index), index)).collect();
        sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
        let transparent = self.batch_in_order(sorted.iter().map(|&(_, index)| index));
        Ok(ViewBatches { opaque, transparent })
    }

    /// The batches of all that may cast into the shadow map with this frustum.
    pub fn for_cascade(&mut self, frustum: &Frustum) -> Result<Vec<Batch>> {
        frustum.sees_spheres(&self.bounds, &mut self.visible)?;
        self.choose(|summary| summary.casts_shadow);
        Ok(self.batch_by_group())
    }

    /// Lists the visible instances that pass a test. A branch here would often be mispredicted.
    fn choose(&mut self, wanted: impl Fn(&Summary) -> bool) {
        self.chosen.resize(self.summaries.len(), 0);
        let mut count = 0;
        for (index, (summary, &visible)) in self.summaries.iter().zip(&self.visible).enumerate() {
            self.chosen[count] = index as u32;
            count += usize::from(visible & wanted(summary));
        }
        self.chosen.truncate(count);
    }

    /// One batch for each group among the chosen, by a counting sort.
    fn batch_by_group(&mut self) -> Vec<Batch> {
        let mut counts = vec![0; self.groups.len()];
        for &index in &self.chosen {
            counts[self.summaries[index as usize].group as usize] += 1;
        }
        let mut end = self.order.len() as u32;
        let mut batches: Vec<_> = (self.groups.iter().zip(counts))
            .map(|(&group, count)| {
                let start = end;
                end += count;
                Batch { group, instances: start..start }
            })
            .collect();
        self.order.resize(end as usize, 0);
        for &index in &self.chosen {
            let range = &mut batches[self.summaries[index as usize].group as usize].instances;
            self.order[range.end as usize] = index;
            range.end += 1;
        }
        batches.retain(|batch| !batch.instances.is_empty());
        batches
    }

    /// One batch for each run of neighbours that share a group.
    fn batch_in_order(&mut self, order: impl Iterator<Item = u32>) -> Vec<Batch> {
        let mut batches: Vec<Batch> = Vec::new();
        for index in order {
            let group = self.groups[self.summaries[index as usize].group as usize];
            let slot = self.order.len() as u32;
            self.order.push(index);
            match batches.last_mut() {
                Some(last) if last.group == group => last.instances.end += 1,
                _ => batches.push(Batch { group, instances: slot..slot + 1 }),
            }
        }
        batches
    }
}
