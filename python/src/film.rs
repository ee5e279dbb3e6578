//! The cameras of a whole run as arrays.
//!
//! A film is the tuple `(first camera, poses, flags, lens starts, lenses)`. A lens seldom changes,
//! so each is stored once with the frame on which it starts.

use camrig::{Camera, Camera2d, Fixed, Lens, Optional, Projection, Vec2, View};
use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::Any;
use crate::arrays::from_rows;
use crate::convert::{FromPython, ToPython};
use crate::frames::{Array, Column, Stop, reserved};
use crate::play::each_frame;
use crate::scalar::PyScalar;
use crate::shot::{Shot, numbers};

/// Whether it is orthographic, `fov_degrees`, `ortho_size`, `near`, `far`, `shift` and `aspect`.
type LensRow = [f64; 8];

/// A film as it is recorded.
pub struct Reel<S: PyScalar, C> {
    first: Option<C>,
    /// Whether the next camera may be in another space than the last.
    is_unchecked: bool,
    lens: Option<Lens<S>>,
    poses: Vec<S::Element>,
    flags: Vec<bool>,
    lens_starts: Vec<i64>,
    lenses: Vec<LensRow>,
}

impl<S: PyScalar, C: Shot<S> + ToPython> Reel<S, C> {
    pub fn with_capacity(frames: usize) -> Result<Self, Stop> {
        Ok(Self {
            first: None,
            is_unchecked: true,
            lens: None,
            poses: reserved(frames * C::WIDTH)?,
            flags: reserved(frames)?,
            lens_starts: Vec::new(),
            lenses: Vec::new(),
        })
    }

    pub fn check_next(&mut self) {
        self.is_unchecked = true;
    }

    #[inline(always)]
    pub fn push(&mut self, camera: &C) -> Result<(), Stop> {
        if self.is_unchecked {
            std::hint::cold_path();
            if !self.first.get_or_insert(*camera).shares_space(camera) {
                return Err(camrig::refusal!(
                    Conflict,
                    "space",
                    "and y_up cannot change in a trace"
                )
                .into());
            }
            self.is_unchecked = false;
        }
        if camera.lens() != self.lens {
            self.lens = camera.lens();
            self.start_lens()?;
        }
        self.flags.push(camera.store(&mut self.poses));
        Ok(())
    }

    #[cold]
    fn start_lens(&mut self) -> Result<(), Stop> {
        let Some(lens) = self.lens else { return Ok(()) };
        let [fov, size, near, far, x, y] =
            [lens.fov_degrees, lens.ortho_size, lens.near, lens.far, lens.shift.x, lens.shift.y]
                .map(S::to_f64);
        let is_flat = f64::from(lens.projection == Projection::Orthographic);
        let aspect = lens.aspect.get().map_or(f64::NAN, S::to_f64);
        self.lens_starts.try_reserve(1).and(self.lenses.try_reserve(1))?;
        self.lens_starts.push(self.flags.len() as i64);
        self.lenses.push([is_flat, fov, size, near, far, x, y, aspect]);
        Ok(())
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

/// A film's arrays, borrowed from Python.
pub struct Loaded<'py, S: PyScalar, C> {
    first: C,
    poses: PyReadonlyArray2<'py, S::Element>,
    flags: PyReadonlyArray1<'py, bool>,
    lens_starts: PyReadonlyArray1<'py, i64>,
    lenses: PyReadonlyArray2<'py, f64>,
}

impl<'py, S: PyScalar, C: Shot<S> + FromPython> Loaded<'py, S, C> {
    pub fn new(film: &Any<'py>) -> PyResult<Self> {
        let (first, poses, flags, lens_starts, lenses): (Any<'py>, _, _, _, _) = film.extract()?;
        Ok(Self { first: C::read(&first, "film")?, poses, flags, lens_starts, lenses })
    }

    pub fn film(&self) -> PyResult<Film<'_, S, C>> {
        let lenses = self.lenses.as_slice()?.as_chunks().0;
        Ok(Film {
            first: self.first,
            poses: self.poses.as_slice()?,
            flags: self.flags.as_slice()?,
            lens_starts: self.lens_starts.as_slice()?,
            lenses,
        })
    }
}

/// The same, to be read without the GIL.
pub struct Film<'a, S: PyScalar, C> {
    first: C,
    poses: &'a [S::Element],
    flags: &'a [bool],
    lens_starts: &'a [i64],
    lenses: &'a [LensRow],
}

impl<S: PyScalar, C: Shot<S>> Film<'_, S, C> {
    #[inline(always)]
    pub fn at(&self, frame: usize) -> C {
        // The first camera has the first lens.
        let lens = self.lens_starts.partition_point(|start| *start <= frame as i64);
        let lens = (lens > 1).then(|| lens_from(&self.lenses[lens - 1]));
        self.first.restored(&self.poses[frame * C::WIDTH..][..C::WIDTH], self.flags[frame], lens)
    }

    /// Fills `cameras` with one from each film.
    #[inline(always)]
    pub fn each_at<'c>(films: &[Self], frame: usize, cameras: &'c mut Vec<C>) -> &'c [C] {
        cameras.clear();
        cameras.extend(films.iter().map(|film| film.at(frame)));
        cameras
    }
}

impl<S: PyScalar> Film<'_, S, Camera<S>> {
    pub fn view(&self, frame: usize, size: Vec2<S>) -> camrig::Result<View<S>> {
        self.at(frame).view(size.x, size.y)
    }
}

/// Calls a function that is generic over the scalar and the kind of a camera.
macro_rules! for_camera {
    ($camera:expr, $function:ident $arguments:tt) => {{
        let camera = $camera;
        match (camera.is_instance_of::<crate::classes::Camera>(), camera.getattr("scalar")?.eq("f32")?) {
            (true, true) => $function::<f32, Camera> $arguments,
            (true, false) => $function::<Fixed, Camera<Fixed>> $arguments,
            (false, true) => $function::<f32, Camera2d> $arguments,
            (false, false) => $function::<Fixed, Camera2d<Fixed>> $arguments,
        }
    }};
}

/// The film of a sequence of cameras.
#[pyfunction]
pub fn _film_of<'py>(cameras: &Any<'py>) -> PyResult<Any<'py>> {
    fn film<'py, S: PyScalar, C: Shot<S> + FromPython + ToPython>(
        cameras: &Any<'py>,
    ) -> PyResult<Any<'py>> {
        let mut reel = Reel::<S, C>::with_capacity(cameras.len()?)?;
        for camera in cameras.try_iter()? {
            reel.check_next();
            reel.push(&C::read(&camera?, "each of cameras")?)?;
        }
        reel.into_python(cameras.py())
    }
    for_camera!(cameras.get_item(0)?, film(cameras))
}

/// The camera of one frame.
#[pyfunction]
pub fn _film_camera<'py>(film: &Any<'py>, frame: usize) -> PyResult<Any<'py>> {
    fn camera<'py, S: PyScalar, C: Shot<S> + FromPython + ToPython>(
        film: &Any<'py>,
        frame: usize,
    ) -> PyResult<Any<'py>> {
        Loaded::<S, C>::new(film)?.film()?.at(frame).to_python(film.py())
    }
    for_camera!(film.get_item(0)?, camera(film, frame))
}

/// The point straight ahead of each frame's eye, as far away as its focus.
#[pyfunction]
pub fn _film_aims<'py>(film: &Any<'py>) -> PyResult<Any<'py>> {
    fn aims<'py, S: PyScalar, C: Shot<S> + FromPython>(film: &Any<'py>) -> PyResult<Any<'py>> {
        let (py, loaded) = (film.py(), Loaded::<S, C>::new(film)?);
        let (film, count) = (loaded.film()?, loaded.flags.len());
        let mut aims = reserved(count * C::DIMENSIONS)?;
        py.detach(|| (0..count).for_each(|frame| film.at(frame).aim(&mut aims)));
        Ok(PyArray1::from_vec(py, aims).reshape([count, C::DIMENSIONS])?.into_any())
    }
    for_camera!(film.get_item(0)?, aims(film))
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
        let (py, loaded) = (film.py(), Loaded::<S, C>::new(film)?);
        let film = loaded.film()?;
        let count = film.flags.len();
        let mut results = reserved(count * rows * if to_pixels { 2 } else { 3 })?;
        let outcome = each_frame(py, 0..count, |frame| {
            let map = if to_pixels { C::project } else { C::unproject };
            map(&film.at(frame), viewport.point(frame)?, points.frame(frame), &mut results)
                .map_err(Stop::Refused)
        })?;
        outcome.map_err(|(_, stop)| stop)?;
        Ok(results)
    }
    let viewport = Column::new(&viewport, "viewport")?;
    let results = for_camera!(film.get_item(0)?, transform(film, viewport, &points, to_pixels))?;
    Ok(PyArray1::from_vec(film.py(), results).into_any())
}
