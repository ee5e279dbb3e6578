//! A 3D or a 2D camera as a row of numbers, and what it sees.

use camrig::{Camera, Camera2d, Lens, Scale, Vec2, Vec3, View};

use crate::scalar::PyScalar;

/// What a rig returns.
pub trait Shot<S: PyScalar>: Copy + Send + Sync {
    const WIDTH: usize;
    const DIMENSIONS: usize;

    fn store(&self, poses: &mut Vec<S::Element>) -> bool;
    fn lens(&self) -> Option<Lens<S>>;
    /// Whether both are in one coordinate system, which a film holds only once.
    fn shares_space(&self, other: &Self) -> bool;
    fn restored(self, pose: &[S::Element], flag: bool, lens: Option<Lens<S>>) -> Self;
    /// Adds the point that the measures take it to be aimed at.
    fn aim(&self, points: &mut Vec<f64>);
    /// Adds the pixel of each point. One that is absent or behind the eye has NaN.
    fn project(&self, size: Vec2<S>, points: &[f64], pixels: &mut Vec<f64>) -> camrig::Result;
    /// Adds the world point under each `x, y, distance`.
    fn unproject(&self, size: Vec2<S>, pixels: &[f64], points: &mut Vec<f64>) -> camrig::Result;
}

pub fn numbers<S: PyScalar, const N: usize>(row: &[impl Copy + Into<f64>]) -> [S; N] {
    std::array::from_fn(|index| S::from_f64(row[index].into()))
}

impl<S: PyScalar> Shot<S> for Camera<S> {
    const WIDTH: usize = 13;
    const DIMENSIONS: usize = 3;

    #[inline(always)]
    fn store(&self, poses: &mut Vec<S::Element>) -> bool {
        let Self { position: p, rotation: r, focus: f, anchor: a, .. } = self;
        let pose = [p.x, p.y, p.z, r.x, r.y, r.z, r.w, f.x, f.y, f.z, a.x, a.y, a.z];
        poses.extend_from_slice(&pose.map(S::to_element));
        self.started_inside
    }

    #[inline(always)]
    fn lens(&self) -> Option<Lens<S>> {
        Some(self.lens)
    }

    fn shares_space(&self, other: &Self) -> bool {
        self.space == other.space
    }

    #[inline(always)]
    fn restored(self, pose: &[S::Element], started_inside: bool, lens: Option<Lens<S>>) -> Self {
        Self {
            position: numbers(pose).into(),
            rotation: numbers(&pose[3..]).into(),
            focus: numbers(&pose[7..]).into(),
            anchor: numbers(&pose[10..]).into(),
            lens: lens.unwrap_or(self.lens),
            started_inside,
            ..self
        }
    }

    fn aim(&self, points: &mut Vec<f64>) {
        let [eye, focus, forward] =
            [self.position, self.focus, self.forward()].map(|it| it.to_array().map(S::to_f64));
        let distance = (0..3).map(|axis| (focus[axis] - eye[axis]).powi(2)).sum::<f64>().sqrt();
        points.extend((0..3).map(|axis| eye[axis] + forward[axis] * distance));
    }

    fn project(&self, size: Vec2<S>, points: &[f64], pixels: &mut Vec<f64>) -> camrig::Result {
        let view: View<S> = self.view(size.x, size.y)?;
        for point in points.chunks_exact(3) {
            let is_present = !point[0].is_nan();
            let pixel = if is_present { view.project(numbers(point).into())? } else { None };
            pixels.extend(pixel.map_or([f64::NAN; 2], |pixel| pixel.to_array().map(S::to_f64)));
        }
        Ok(())
    }

    fn unproject(&self, size: Vec2<S>, pixels: &[f64], points: &mut Vec<f64>) -> camrig::Result {
        let view = self.view(size.x, size.y)?;
        for pixel in pixels.chunks_exact(3) {
            let Vec3 { x, y, z: distance } = numbers(pixel).into();
            points.extend(view.unproject(x, y, distance)?.to_array().map(S::to_f64));
        }
        Ok(())
    }
}

impl<S: PyScalar> Shot<S> for Camera2d<S> {
    const WIDTH: usize = 6;
    const DIMENSIONS: usize = 2;

    #[inline(always)]
    fn store(&self, poses: &mut Vec<S::Element>) -> bool {
        let Self { center, scale, rotation_degrees: turn, .. } = *self;
        let pose = [center.x, center.y, self.units_per_pixel(), turn, scale.pixels, scale.units];
        poses.extend_from_slice(&pose.map(S::to_element));
        self.targets_cut_off
    }

    #[inline(always)]
    fn lens(&self) -> Option<Lens<S>> {
        None
    }

    fn shares_space(&self, other: &Self) -> bool {
        self.y_up == other.y_up
    }

    #[inline(always)]
    fn restored(self, pose: &[S::Element], targets_cut_off: bool, _: Option<Lens<S>>) -> Self {
        let [x, y, _, rotation_degrees, pixels, units] = numbers(pose);
        let (center, scale) = (Vec2::new(x, y), Scale { pixels, units });
        Self { center, scale, rotation_degrees, targets_cut_off, ..self }
    }

    fn aim(&self, points: &mut Vec<f64>) {
        points.extend(self.center.to_array().map(S::to_f64));
    }

    fn project(&self, size: Vec2<S>, points: &[f64], pixels: &mut Vec<f64>) -> camrig::Result {
        let canvas = self.canvas(size.x, size.y)?;
        for point in points.chunks_exact(2) {
            let pixel = (!point[0].is_nan()).then(|| canvas.to_screen(numbers(point).into()));
            pixels.extend(
                pixel.transpose()?.map_or([f64::NAN; 2], |it| it.to_array().map(S::to_f64)),
            );
        }
        Ok(())
    }

    fn unproject(&self, size: Vec2<S>, pixels: &[f64], points: &mut Vec<f64>) -> camrig::Result {
        let canvas = self.canvas(size.x, size.y)?;
        for pixel in pixels.chunks_exact(3) {
            points.extend(canvas.to_world(numbers(pixel).into())?.to_array().map(S::to_f64));
        }
        Ok(())
    }
}
