//! Rigs and other objects, in memory that C owns.
//!
//! Each unsafe function here needs a pointer that is NULL, misaligned, or good for its type's size.

use camrig::{Error, Result};

use crate::pointers::{require, usable};

/// The opaque C struct for one core type.
pub trait Storage {
    type Value;
    /// Marks storage as holding a `Value`.
    const TAG: u32;
}

#[repr(C)]
pub struct Tagged<T> {
    tag: u32,
    value: T,
}

macro_rules! stores {
    ($storage:ident, $value:ty, $tag:literal) => {
        impl $crate::storage::Storage for $storage {
            type Value = $value;
            const TAG: u32 = $tag;
        }
        const _: () = assert!(
            size_of::<$crate::storage::Tagged<$value>>() <= size_of::<$storage>()
                && align_of::<$crate::storage::Tagged<$value>>() <= align_of::<$storage>(),
            concat!("raise the bytes of ", stringify!($storage), " in the generator's exports.rs")
        );
    };
}
pub(crate) use stores;

#[inline(always)]
unsafe fn tagged<T: Storage>(
    storage: *const T,
    bad: Error,
    stale: Error,
) -> Result<*mut Tagged<T::Value>> {
    usable(storage, bad)?;
    require(unsafe { storage.cast::<u32>().read() } == T::TAG, stale)?;
    Ok(storage.cast_mut().cast())
}

#[inline(always)]
pub unsafe fn object<'a, T: Storage>(
    storage: *const T,
    bad: Error,
    stale: Error,
) -> Result<&'a T::Value> {
    unsafe { Ok(&(*tagged(storage, bad, stale)?).value) }
}

#[inline(always)]
pub unsafe fn object_mut<'a, T: Storage>(
    storage: *mut T,
    bad: Error,
    stale: Error,
) -> Result<&'a mut T::Value> {
    unsafe { Ok(&mut (*tagged(storage, bad, stale)?).value) }
}

/// `storage` must have passed `usable`.
#[inline(always)]
pub unsafe fn store<T: Storage>(storage: *mut T, value: T::Value) {
    unsafe { storage.cast::<Tagged<T::Value>>().write(Tagged { tag: T::TAG, value }) }
}
