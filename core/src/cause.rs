//! The constant that an [`Error`](crate::Error) points to.
//!
//! Its texts are one string with a NUL inside. Apart, they would share a section with all other
//! strings, which GNU ld keeps whole in a C firmware.

#![allow(missing_docs, reason = "public only for the C ABI")]

use core::ffi::CStr;

use crate::ErrorKind;

/// The message, a NUL, and whatever else the build keeps.
#[derive(Debug, PartialEq, Eq)]
pub struct Cause {
    pub kind: ErrorKind,
    pub texts: &'static str,
}

/// A firmware that is short of flash says only "bad" and the field's name.
const IS_TERSE: bool = cfg!(all(feature = "small", target_os = "none"));

#[doc(hidden)]
#[macro_export]
macro_rules! cause {
    ($kind:ident, $field:expr, $rule:expr) => {
        $crate::Cause::new(
            $crate::ErrorKind::$kind,
            concat!($field, " ", $rule, "\0", $field, "\0"),
            concat!("bad ", $field, "\0\0"),
        )
    };
}

impl Cause {
    pub const fn new(kind: ErrorKind, full: &'static str, terse: &'static str) -> Self {
        Self { kind, texts: if IS_TERSE { terse } else { full } }
    }

    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub fn message(&self) -> &'static CStr {
        self.text_from(0)
    }

    pub fn field(&self) -> &'static CStr {
        self.text_from(if IS_TERSE { "bad ".len() } else { self.message().count_bytes() + 1 })
    }

    fn text_from(&self, start: usize) -> &'static CStr {
        let rest = self.texts.as_bytes().get(start..).unwrap_or_default();
        CStr::from_bytes_until_nul(rest).unwrap_or_default()
    }
}
