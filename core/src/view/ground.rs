//! Picking a point or a cell on level ground.

use macro_rules_attribute::apply;

use super::View;
use crate::Result;
use crate::math::{Numbers, Scalar, Vec2, Vec3};
use crate::settings::UpAxis;

/// A square of a grid whose cell (0, 0) has its least corner on the origin.
#[apply(value)]
#[derive(Eq, Hash)]
#[repr(C)]
pub struct Cell {
    /// The index along X.
    pub column: i32,
    /// The index along the other level axis: Z, or Y where Z is up.
    pub row: i32,
}

impl<S: Scalar> View<S> {
    /// The point under a pixel on level ground at `height`. None if the pixel shows no ground.
    pub fn pick_ground(&self, x: S, y: S, height: S) -> Result<Option<Vec3<S>>> {
        require_finite!(height);
        let direction = self.space.standard_vector(self.ray(x, y)?.direction);
        let start =
            self.space.standard_vector(self.point_at(Vec2::new(x, y), self.optics.lens.near));
        let (above, descent) = (start.y - height, -direction.y);
        // A level view is level only to within rounding.
        if above < S::ZERO || descent <= S::SPACING * S::from_int(2) {
            return Ok(None);
        }
        let run = direction.map(|part| part.mul_div(above, descent));
        let hit = Vec3 { y: height, ..start + run };
        let in_range = [run, hit].iter().all(|vector| vector.all(|part| part.abs() < S::LIMIT));
        Ok(in_range.then(|| self.space.host_vector(hit)))
    }

    /// The grid cell under a pixel on level ground at `height`. A flat view picks none.
    pub fn pick_cell(&self, x: S, y: S, cell_size: S, height: S) -> Result<Option<Cell>> {
        require_positive!(cell_size);
        Ok(self.pick_ground(x, y, height)?.map(|hit| {
            let along_rows = if self.space.up_axis == UpAxis::Y { hit.z } else { hit.y };
            Cell { column: hit.x.floor_div(cell_size), row: along_rows.floor_div(cell_size) }
        }))
    }
}
