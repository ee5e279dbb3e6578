//! The Python extension's classes and functions, and their type stubs.

mod call;
mod classes;
mod readings;
mod script;
mod simulate;
mod stubs;
mod values;

pub use stubs::stubs;

use crate::model::{Api, Kind, Type};
use call::Call;

/// Types that `python/src` converts by hand, to tuples, arrays or `None`.
const BUILT_IN: &[&str] = &[
    "Affine",
    "BoundingBox",
    "BoundingSphere",
    "List",
    "Mat4",
    "Optional",
    "Quat",
    "RailPoint",
    "Uniform",
    "Vec2",
    "Vec3",
];

/// Python has exceptions and `Obstacles` in their place.
const LEFT_OUT: &[&str] = &["ErrorKind", "Shape"];

fn bound_types(api: &Api) -> impl Iterator<Item = &Type> {
    let is_bound = |name: &str| !BUILT_IN.contains(&name) && !LEFT_OUT.contains(&name);
    api.types.values().filter(move |ty| is_bound(&ty.name))
}

/// The source that the extension module compiles.
pub fn module(api: &Api) -> String {
    let (mut source, mut register) = (String::new(), String::new());
    for ty in bound_types(api) {
        let name = &ty.name;
        match ty.kind {
            Kind::Choice => source += &values::choice(ty),
            Kind::Plain => {
                source += &values::named_tuple(ty);
                register +=
                    &format!("module.add(\"{name}\", {name}_TUPLE.class(module.py())?)?;\n");
            }
            _ => {
                source += &classes::class(api, ty);
                register += &format!("module.add_class::<{name}>()?;\n");
            }
        }
    }
    source += &format!("crate::presets::rig_settings!({});\n", api.rig_settings().join(", "));
    for function in &api.functions {
        source += &Call::new(api, function).rust();
        register +=
            &format!("module.add_function(wrap_pyfunction!({}, module)?)?;\n", function.name);
    }
    source
        + &format!(
            "pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {{ {register} Ok(()) }}"
        )
}
