//! What can go wrong.

use std::path::PathBuf;

/// The result of a call that checks its input or needs a GPU.
pub type Result<T = ()> = std::result::Result<T, Error>;

/// A refused input, or a failure of the GPU or the disk.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The core refused a camera or a setting.
    #[error(transparent)]
    Camera(#[from] camrig::Error),
    /// An argument cannot be drawn. The text names it and the rule that it breaks.
    #[error("{0}")]
    Invalid(String),
    /// The machine has no graphics driver that wgpu can use.
    #[error(
        "no graphics adapter was found. Install your GPU's driver, or Mesa's software one: on \
         Debian or Ubuntu, `apt install mesa-vulkan-drivers libvulkan1` for Vulkan or `apt install \
         libegl1 libgl1-mesa-dri` for OpenGL ({0})"
    )]
    NoAdapter(String),
    /// The driver failed, for instance for lack of memory.
    #[error("the GPU failed: {0}")]
    Gpu(String),
    /// A picture could not be written.
    #[error("cannot write {}: {cause}", path.display())]
    Save {
        /// The file asked for.
        path: PathBuf,
        /// What the system said.
        cause: std::io::Error,
    },
}

/// Returns [`Error::Invalid`] with a formatted message unless the condition holds.
macro_rules! require {
    ($holds:expr, $($message:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::Error::Invalid(format!($($message)+)));
        }
    };
}

pub(crate) use require;
