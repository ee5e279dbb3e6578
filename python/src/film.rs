//! The cameras of a whole run as arrays, and what each of them sees.
//!
//! A film is the tuple `(first camera, poses, flags, lens starts, lenses)`. A lens seldom changes,
//! so each is stored once with the frame on which it starts.

use camrig::{Camera, Camera2d, Fixed, Lens, Optional, Projection, Scale, Vec2, Vec3, View};
use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::Any;
use crate::arrays::from_rows;
use crate::convert::{FromPython, ToPython};
use crate::frames::{Array, Column, Stop};
use crate::play::each_frame;
use crate::scalar::PyScalar;

/// Whether it is orthographic, `fov_degrees`, `ortho_size`, `near`, `far`, `shift` and `aspect`.
type LensRow = [f64; 8];

/// What a rig returns.
pub trait Shot<S: PyScalar>: Copy + Send + Sync {
    const WIDTH: usize;

    fn store(&self, poses: &mut Vec<S::Element>) -> bool;
    fn lens(&self) -> Option<Lens<S>>;
    fn restored(self, pose: &[S::Element], flag: bool, lens: Option<Lens<S>>) -> Self;
    /// Adds the pixel of each point. One that is absent or behind the eye has NaN.
    fn project(&self, size: Vec2<S>, points: &[f64], pixels: &mut Vec<f64>) -> camrig::Result;
    /// Adds the world point under each `x, y, distance`.
    fn unproject(&self, size: Vec2<S>, pixels: &[f64], points: &mut Vec<f64>) -> camrig::Result;
}

fn numbers<S: PyScalar, const N: usize>(row: &[impl Copy + Into<f64>]) -> [S; N] {
    std::array::from_fn(|index| S::from_f64(row[index].into()))
}

impl<S: PyScalar> Shot<S> for Camera<S> {
    const WIDTH: usize = 13;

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

    fn restored(self, pose: &[S::Element], targets_cut_off: bool, _: Option<Lens<S>>) -> Self {
        let [x, y, _, rotation_degrees, pixels, units] = numbers(pose);
        let (center, scale) = (Vec2::new(x, y), Scale { pixels, units });
        Self { center, scale, rotation_degrees, targets_cut_off, ..self }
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

/// A film as it is recorded.
pub struct Reel<S: PyScalar, C> {
    first: Option<C>,
    lens: Option<Lens<S>>,
    poses: Vec<S::Element>,
    flags: Vec<bool>,
    lens_starts: Vec<i64>,
    lenses: Vec<LensRow>,
}

impl<S: PyScalar, C: Shot<S> + ToPython> Reel<S, C> {
    pub fn with_capacity(frames: usize) -> Self {
        let (poses, flags) = (Vec::with_capacity(frames * C::WIDTH), Vec::with_capacity(frames));
        Self { first: None, lens: None, poses, flags, lens_starts: Vec::new(), lenses: Vec::new() }
    }

    #[inline(always)]
    pub fn push(&mut self, camera: C) {
        if self.first.is_none() {
            std::hint::cold_path();
            self.first = Some(camera);
        }
        if camera.lens() != self.lens {
            self.lens = camera.lens();
            self.start_lens();
        }
        self.flags.push(camera.store(&mut self.poses));
    }

    #[cold]
    fn start_lens(&mut self) {
        let Some(lens) = self.lens else { return };
        let [fov, size, near, far, x, y] =
            [lens.fov_degrees, lens.ortho_size, lens.near, lens.far, lens.shift.x, lens.shift.y]
                .map(S::to_f64);
        let is_flat = f64::from(lens.projection == Projection::Orthographic);
        let aspect = lens.aspect.get().map_or(f64::NAN, S::to_f64);
        self.lens_starts.push(self.flags.len() as i64);
        self.lenses.push([is_flat, fov, size, near, far, x, y, aspect]);
    }

    pub fn into_python(self, py: Python<'_>) -> PyResult<Any<'_>> {
        let film = (
            self.first.to_python(py)?,
            PyArray1::from_vec(py, self.poses).reshape([self.flags.len(), C::WIDTH])?,
            PyArray1::from_vec(py, self.flags),
            PyArray1::from_vec(py, self.lens_starts),
            from_rows(py, self.lenses)?,
        );
        Ok(film.into_pyobject(py)?.into_any())
    }
}

fn lens_from<S: PyScalar>(row: &LensRow) -> Lens<S> {
    let [fov_degrees, ortho_size, near, far, x, y, aspect] = numbers(&row[1..]);
    Lens {
        projection: if row[0] == 0.0 { Projection::Perspective } else { Projection::Orthographic },
        fov_degrees,
        ortho_size,
        near,
        far,
        shift: Vec2::new(x, y),
        aspect: if row[7].is_nan() { Optional::NONE } else { Optional::some(aspect) },
    }
}

/// Lends `work` the number of frames in a film and a way to get each one's camera.
fn with_cameras<S: PyScalar, C: Shot<S> + FromPython, R>(
    film: &Any<'_>,
    work: impl FnOnce(usize, &(dyn Fn(usize) -> C + Sync)) -> PyResult<R>,
) -> PyResult<R> {
    let first = C::read(&film.get_item(0)?, "film")?;
    let poses: PyReadonlyArray2<'_, S::Element> = film.get_item(1)?.extract()?;
    let flags: PyReadonlyArray1<'_, bool> = film.get_item(2)?.extract()?;
    let starts: PyReadonlyArray1<'_, i64> = film.get_item(3)?.extract()?;
    let lenses: PyReadonlyArray2<'_, f64> = film.get_item(4)?.extract()?;
    let (poses, flags, starts) = (poses.as_slice()?, flags.as_slice()?, starts.as_slice()?);
    let lenses = lenses.as_slice()?.as_chunks().0;
    work(flags.len(), &|frame| {
        let lens = starts.partition_point(|start| *start <= frame as i64).checked_sub(1);
        let lens = lens.map(|index| lens_from(&lenses[index]));
        first.restored(&poses[frame * C::WIDTH..], flags[frame], lens)
    })
}

/// Calls a function that is generic over the scalar and the kind of a film's cameras.
macro_rules! for_film {
    ($film:ident, $function:ident $arguments:tt) => {{
        let first = $film.get_item(0)?;
        match (first.is_instance_of::<crate::classes::Camera>(), first.getattr("scalar")?.eq("f32")?) {
            (true, true) => $function::<f32, Camera> $arguments,
            (true, false) => $function::<Fixed, Camera<Fixed>> $arguments,
            (false, true) => $function::<f32, Camera2d> $arguments,
            (false, false) => $function::<Fixed, Camera2d<Fixed>> $arguments,
        }
    }};
}

/// The camera of one frame.
#[pyfunction]
pub fn _film_camera<'py>(film: &Any<'py>, frame: usize) -> PyResult<Any<'py>> {
    fn camera<'py, S: PyScalar, C: Shot<S> + FromPython + ToPython>(
        film: &Any<'py>,
        frame: usize,
    ) -> PyResult<Any<'py>> {
        with_cameras::<S, C, _>(film, |_, camera| camera(frame).to_python(film.py()))
    }
    for_film!(film, camera(film, frame))
}

/// Each frame's points through that frame's camera: to pixels, or else from them. It is flat.
#[pyfunction]
pub fn _film_transform<'py>(
    film: &Any<'py>,
    viewport: Array<'py>,
    points: Array<'py>,
    to_pixels: bool,
) -> PyResult<Any<'py>> {
    fn transform<S: PyScalar, C: Shot<S> + FromPython>(
        film: &Any<'_>,
        viewport: Column<'_>,
        points: &Array<'_>,
        to_pixels: bool,
    ) -> PyResult<Vec<f64>> {
        let (rows, points) = (points.shape()[1], Column::new(points, "points")?);
        with_cameras::<S, C, _>(film, |count, camera| {
            let mut results = Vec::with_capacity(count * rows * if to_pixels { 2 } else { 3 });
            let outcome = each_frame(film.py(), count, |frame| {
                let map = if to_pixels { C::project } else { C::unproject };
                map(&camera(frame), viewport.point(frame)?, points.frame(frame), &mut results)
                    .map_err(Stop::Refused)
            })?;
            outcome.map_err(|(_, stop)| stop)?;
            Ok(results)
        })
    }
    let viewport = Column::new(&viewport, "viewport")?;
    let results = for_film!(film, transform(film, viewport, &points, to_pixels))?;
    Ok(PyArray1::from_vec(film.py(), results).into_any())
}
