//! Memory as C has it.

use std::alloc::{self, Layout};

/// Zeroed bytes of an exact size, so that a sanitizer sees any access past them.
pub struct Block {
    pub start: *mut u8,
    pub size: usize,
}

impl Block {
    fn layout(size: usize) -> Layout {
        Layout::from_size_align(size.max(1), 8).unwrap()
    }

    pub fn zeroed(size: usize) -> Self {
        Self { start: unsafe { alloc::alloc_zeroed(Self::layout(size)) }, size }
    }

    pub fn of<T>(items: &[T]) -> Self {
        let block = Self::zeroed(size_of_val(items));
        unsafe { block.start.copy_from(items.as_ptr().cast(), block.size) };
        block
    }

    /// Compares padding too, which Miri does not allow.
    pub fn differs_from(&self, other: &Self) -> bool {
        let bytes = |block: &Self| unsafe { std::slice::from_raw_parts(block.start, block.size) };
        !cfg!(miri) && bytes(self) != bytes(other)
    }
}

impl Clone for Block {
    fn clone(&self) -> Self {
        let block = Self::zeroed(self.size);
        unsafe { block.start.copy_from(self.start, self.size) };
        block
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        unsafe { alloc::dealloc(self.start, Self::layout(self.size)) }
    }
}

/// `sizeof` a type, by its name in the exports.
pub fn size_of_named(name: &str) -> usize {
    match name {
        "bool" | "c_char" => 1,
        "f64" | "usize" => 8,
        "CamrigMessage" => size_of::<crate::desktop::CamrigMessage>(),
        "CamrigSetting" => size_of::<crate::desktop::CamrigSetting>(),
        _ if name.starts_with('*') => size_of::<usize>(),
        // The rest that are not structs are scalars and enums.
        _ => crate::SIZES.get(name).copied().unwrap_or(4),
    }
}
