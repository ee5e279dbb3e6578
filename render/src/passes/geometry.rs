//! Vertex buffers: their layouts, their upload and the draw calls that read them.

use bytemuck::{Pod, Zeroable};
use wgpu::{VertexBufferLayout, VertexStepMode, vertex_attr_array};

use super::Context;
use crate::assets::Assets;
use crate::batch::{Batch, PackedInstance};
use crate::error::require;
use crate::{Error, Line, Result, Vertex};

pub const MESH_BUFFERS: &[Option<VertexBufferLayout<'_>>] = &[
    Some(VertexBufferLayout {
        array_stride: size_of::<Vertex>() as u64,
        step_mode: VertexStepMode::Vertex,
        attributes: &vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2],
    }),
    Some(VertexBufferLayout {
        array_stride: size_of::<PackedInstance>() as u64,
        step_mode: VertexStepMode::Instance,
        attributes: &vertex_attr_array![
            3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Float32x4, 7 => Float32x4
        ],
    }),
];

pub const LINE_BUFFERS: &[Option<VertexBufferLayout<'_>>] = &[Some(VertexBufferLayout {
    array_stride: size_of::<PackedLine>() as u64,
    step_mode: VertexStepMode::Instance,
    attributes: &vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4],
})];

/// A line as its vertex shader reads it.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct PackedLine {
    start_and_width: [f32; 4],
    end_and_on_top: [f32; 4],
    color: [f32; 4],
}

impl PackedLine {
    pub fn new(line: &Line) -> Self {
        Self {
            start_and_width: line.start.extend(line.width).into(),
            end_and_on_top: line.end.extend(line.on_top.into()).into(),
            color: line.color,
        }
    }
}

/// A vertex buffer that is filled anew each frame, and grows to fit.
#[derive(Debug)]
pub struct StreamBuffer {
    label: &'static str,
    pub buffer: wgpu::Buffer,
}

impl StreamBuffer {
    pub fn new(context: &Context, label: &'static str) -> Self {
        Self { label, buffer: context.writable_buffer(label, 4096, wgpu::BufferUsages::VERTEX) }
    }

    /// Writes straight into staging memory: a copy between would push a large frame out of the cache.
    pub fn upload<T: Pod>(
        &mut self,
        context: &Context,
        items: impl ExactSizeIterator<Item = T>,
    ) -> Result {
        let (label, size) = (self.label, (items.len() * size_of::<T>()) as u64);
        if size > self.buffer.size() {
            let limit = context.device.limits().max_buffer_size;
            require!(size <= limit, "the {label} need {size} bytes; this GPU allows {limit}");
            let roomy = size.next_power_of_two().min(limit);
            self.buffer = context.writable_buffer(label, roomy, wgpu::BufferUsages::VERTEX);
        }
        let Some(size) = wgpu::BufferSize::new(size) else { return Ok(()) };
        let staging = context.queue.write_buffer_with(&self.buffer, 0, size);
        let mut staging =
            staging.ok_or_else(|| Error::Gpu(format!("no staging memory for the {label}")))?;
        for (index, item) in items.enumerate() {
            let start = index * size_of::<T>();
            staging.slice(start..start + size_of::<T>()).copy_from_slice(bytemuck::bytes_of(&item));
        }
        Ok(())
    }
}

/// The buffers that a frame's batches refer to.
#[derive(Clone, Copy)]
pub struct Geometry<'a> {
    pub assets: &'a Assets,
    pub instances: &'a wgpu::Buffer,
}

impl Geometry<'_> {
    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, batch: &Batch) {
        let mesh = &self.assets.meshes[batch.group.mesh.0 as usize];
        pass.set_vertex_buffer(0, mesh.vertices.slice(..));
        pass.set_vertex_buffer(1, self.instances.slice(..));
        pass.set_index_buffer(mesh.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(0..mesh.index_count, 0, batch.instances.clone());
    }
}
