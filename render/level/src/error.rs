//! Why a level was refused.

use std::path::PathBuf;

/// A file that cannot be used as a level.
#[derive(Debug, thiserror::Error)]
#[error("{}: {reason}", path.display())]
pub struct Error {
    /// The file asked for.
    pub path: PathBuf,
    /// What is wrong, and where in the file.
    pub reason: String,
}

/// A result whose error is an [`Error::reason`].
pub type Reading<T> = Result<T, String>;

/// Returns a formatted reason unless the condition holds.
macro_rules! require {
    ($holds:expr, $($reason:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($reason)+));
        }
    };
}

pub(crate) use require;
