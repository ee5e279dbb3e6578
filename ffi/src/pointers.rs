//! From C's pointers to Rust's references.
//!
//! Each unsafe function here needs a pointer that is NULL, misaligned, or good for its type's size.

use core::mem::MaybeUninit;

use camrig::{Error, Fixed, Result};

/// A type that C may fill in.
pub trait Checked {
    /// Refuses an enum or a bool with a value that Rust's cannot have.
    #[inline(always)]
    unsafe fn check(_: *const Self) -> Result {
        Ok(())
    }
}

impl Checked for f32 {}
impl Checked for f64 {}
impl Checked for Fixed {}
impl Checked for u8 {}
impl Checked for u32 {}

#[inline(always)]
pub fn require(holds: bool, error: Error) -> Result {
    if holds {
        return Ok(());
    }
    core::hint::cold_path();
    Err(error)
}

#[inline(always)]
pub fn below(value: u32, count: u32, error: Error) -> Result {
    require(value < count, error)
}

#[inline(always)]
pub fn usable<T>(pointer: *const T, bad: Error) -> Result {
    require(!pointer.is_null() && pointer.is_aligned(), bad)
}

#[inline(always)]
pub unsafe fn value<'a, T: Checked>(pointer: *const T, bad: Error) -> Result<&'a T> {
    usable(pointer, bad)?;
    unsafe { T::check(pointer).map(|()| &*pointer) }
}

#[inline(always)]
pub unsafe fn optional<'a, T: Checked>(pointer: *const T, bad: Error) -> Result<Option<&'a T>> {
    if pointer.is_null() { Ok(None) } else { unsafe { value(pointer, bad).map(Some) } }
}

/// Refuses a pointer and a count that cannot be an array. An empty one may be NULL.
#[inline(always)]
pub fn array<T>(first: *const T, count: usize, bad: Error) -> Result {
    require(count <= isize::MAX as usize / size_of::<T>(), bad)?;
    if count == 0 { Ok(()) } else { usable(first, bad) }
}

#[inline(always)]
pub unsafe fn slice<'a, T: Checked>(first: *const T, count: usize, bad: Error) -> Result<&'a [T]> {
    array(first, count, bad)?;
    (0..count).try_for_each(|index| unsafe { T::check(first.add(index)) })?;
    Ok(if count == 0 { &[] } else { unsafe { core::slice::from_raw_parts(first, count) } })
}

/// A bool of C's, which may hold any byte until it is written.
#[repr(transparent)]
pub struct Flag(MaybeUninit<bool>);

impl From<bool> for Flag {
    fn from(value: bool) -> Self {
        Self(MaybeUninit::new(value))
    }
}

/// An array for the core to fill.
#[inline(always)]
pub unsafe fn flags<'a>(first: *mut bool, count: usize, bad: Error) -> Result<&'a mut [Flag]> {
    array(first, count, bad)?;
    Ok(if count == 0 {
        &mut []
    } else {
        unsafe { core::slice::from_raw_parts_mut(first.cast(), count) }
    })
}
