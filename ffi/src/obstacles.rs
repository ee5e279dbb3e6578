//! A C host's shapes and sweep callback.

use core::{ffi::c_void, ptr};

use camrig::{Hit, Result, Scalar, Shape, Sweep};

use crate::pointers::{array, usable};
use crate::storage::{Storage, object};

#[repr(C)]
struct HostHit<S> {
    kind: u32,
    distance: S,
}

/// `CamrigObstacles`. Only `read` makes one, so its shapes are known to be sound.
#[repr(C)]
pub struct Obstacles<S: Scalar, T> {
    shapes: *const T,
    shape_count: usize,
    sweep: Option<unsafe extern "C" fn(*mut c_void, *const Sweep<S>) -> HostHit<S>>,
    user: *mut c_void,
}

/// `obstacles` must be NULL, misaligned, or as the header describes it.
#[inline(always)]
pub unsafe fn read<S: Scalar, T: Storage<Value = Shape<S>>>(
    obstacles: *const Obstacles<S, T>,
) -> Result<Obstacles<S, T>> {
    if obstacles.is_null() {
        return Ok(Obstacles {
            shapes: ptr::null(),
            shape_count: 0,
            sweep: None,
            user: ptr::null_mut(),
        });
    }
    usable(obstacles, bad_pointer!("obstacles"))?;
    let obstacles = unsafe { obstacles.read() };
    array(obstacles.shapes, obstacles.shape_count, bad_pointer!("shapes"))?;
    obstacles.shapes().try_for_each(|shape| shape.map(drop))?;
    Ok(obstacles)
}

impl<S: Scalar, T: Storage<Value = Shape<S>>> Obstacles<S, T> {
    fn shapes(&self) -> impl Iterator<Item = Result<&Shape<S>>> {
        let (bad, stale) = (bad_pointer!("shapes"), uninitialized!("shapes"));
        (0..self.shape_count)
            .map(move |index| unsafe { object(self.shapes.add(index), bad, stale) })
    }
}

impl<S: Scalar, T: Storage<Value = Shape<S>>> camrig::Obstacles<S> for Obstacles<S, T> {
    fn sweep(&self, sweep: &Sweep<S>) -> Hit<S> {
        let hosts = match self.sweep.map(|ask| unsafe { ask(self.user, sweep) }) {
            None | Some(HostHit { kind: 0, .. }) => Hit::Clear,
            Some(HostHit { kind: 1, distance }) => Hit::At(distance),
            Some(HostHit { kind: 2, .. }) => Hit::Inside,
            // The core refuses this as it does any impossible answer.
            Some(_) => Hit::At(-S::ONE),
        };
        self.shapes().flatten().fold(hosts, |nearest, shape| nearest.nearer(shape.sweep(sweep)))
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.shape_count == 0 && self.sweep.is_none()
    }
}
