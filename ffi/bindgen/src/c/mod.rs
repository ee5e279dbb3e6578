//! The C ABI. rustc and cbindgen read the same functions; only the types differ.
//!
//! For rustc a C type is an alias of the core's own. cbindgen gets a struct with the same fields,
//! since it reads neither macros nor defaults of generics. A test compares the two layouts.

mod contract;
mod functions;
mod types;

use heck::ToSnakeCase;

pub(crate) use contract::Contract;

use crate::model::{Api, Kind, Ty};

/// One of the two scalars.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flavor {
    Float,
    Fixed,
}

impl Flavor {
    /// The flavors in which something exists.
    pub fn all(is_generic: bool) -> &'static [Self] {
        if is_generic { &[Self::Float, Self::Fixed] } else { &[Self::Float] }
    }

    fn scalar(self) -> &'static str {
        if self == Self::Float { "f32" } else { "CamrigFixed" }
    }

    pub fn type_name(self, name: &str) -> String {
        format!("Camrig{}{name}", if self == Self::Float { "" } else { "Fixed" })
    }

    pub fn function_name(self, owner: Option<&str>, name: &str) -> String {
        let scalar = if self == Self::Float { "" } else { "fixed_" };
        let owner = owner.map(|owner| owner.to_snake_case() + "_").unwrap_or_default();
        format!("camrig_{scalar}{owner}{name}")
    }

    /// A value's type as C knows it, in Rust's syntax.
    pub fn spell(self, ty: &Ty) -> String {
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
pub(crate) fn c_name(name: &str) -> String {
    if matches!(name, "near" | "far") { format!("{name}_plane") } else { name.into() }
}

/// Whether a struct crosses by pointer, as all do that may hold an enum or a bool.
pub(crate) fn is_pointer(api: &Api, ty: &Ty) -> bool {
    let has_invalid_bytes = |it| types::has_invalid_bytes(api, it) && it.kind != Kind::Choice;
    matches!(ty, Ty::Ref(_) | Ty::Option(_) | Ty::Obstacles)
        || api.is(ty, Kind::Settings)
        || api.lookup(ty).is_some_and(has_invalid_bytes)
}

/// The constant that tells one ABI from another: an FNV-1a hash of all types and signatures.
fn abi_constant(api: &Api) -> String {
    let (types, functions) = (types::for_cbindgen(api), functions::all(api));
    let signatures = functions.lines().filter(|line| line.contains("extern \"C\""));
    let lines = types.lines().chain(signatures).filter_map(|line| line.split("///").next());
    let bytes = lines.flat_map(str::bytes).chain(env!("CARGO_PKG_VERSION").bytes());
    let hash =
        bytes.fold(0x811c_9dc5_u32, |it, byte| (it ^ u32::from(byte)).wrapping_mul(16_777_619));
    format!(
        "/// Changes whenever a type or a signature does. Pass it to `camrig_check_abi`.
        pub const CAMRIG_ABI: u32 = {};\n",
        hash >> 1
    )
}

/// The source that `camrig-ffi` compiles.
pub fn library(api: &Api) -> String {
    abi_constant(api) + &types::for_rustc(api) + &functions::all(api)
}

/// The source from which cbindgen makes the header.
pub fn declarations(api: &Api) -> String {
    abi_constant(api) + &types::for_cbindgen(api) + &functions::all(api)
}
