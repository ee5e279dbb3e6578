//! The C ABI. rustc and cbindgen read the same functions; only the types differ.
//!
//! For rustc a C type is an alias of the core's own. cbindgen gets a struct with the same fields,
//! since it reads neither macros nor defaults of generics. A test compares the two layouts.

mod functions;
mod types;

use heck::ToSnakeCase;

use crate::model::{Api, Ty};

/// One of the two scalars.
#[derive(Clone, Copy, PartialEq)]
enum Flavor {
    Float,
    Fixed,
}

impl Flavor {
    /// The flavors in which something exists.
    fn all(is_generic: bool) -> &'static [Self] {
        if is_generic { &[Self::Float, Self::Fixed] } else { &[Self::Float] }
    }

    fn scalar(self) -> &'static str {
        if self == Self::Float { "f32" } else { "CamrigFixed" }
    }

    fn type_name(self, name: &str) -> String {
        format!("Camrig{}{name}", if self == Self::Float { "" } else { "Fixed" })
    }

    fn function_name(self, owner: Option<&str>, name: &str) -> String {
        let scalar = if self == Self::Float { "" } else { "fixed_" };
        let owner = owner.map(|owner| owner.to_snake_case() + "_").unwrap_or_default();
        format!("camrig_{scalar}{owner}{name}")
    }

    /// A value's type as C knows it, in Rust's syntax.
    fn spell(self, ty: &Ty) -> String {
        match ty.bare() {
            Ty::Scalar => self.scalar().into(),
            Ty::Primitive(name) => name.clone(),
            Ty::Named { name, in_scalar: true } => self.type_name(name),
            Ty::Named { name, .. } => Self::Float.type_name(name),
            Ty::Array(inner, size) => format!("[{}; {size}]", self.spell(inner)),
            Ty::Obstacles => self.type_name("Obstacles"),
            other => panic!("{other:?} is not a C value"),
        }
    }
}

/// `windows.h` defines `near` and `far` as macros.
fn c_name(name: &str) -> String {
    if matches!(name, "near" | "far") { format!("{name}_plane") } else { name.into() }
}

/// The source that `camrig-ffi` compiles.
pub fn library(api: &Api) -> String {
    types::for_rustc(api) + &functions::all(api)
}

/// The source from which cbindgen makes the header.
pub fn declarations(api: &Api) -> String {
    types::for_cbindgen(api) + &functions::all(api)
}
