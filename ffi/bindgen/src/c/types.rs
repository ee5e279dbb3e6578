//! The ABI's types.

use super::{Flavor, c_name};
use crate::model::{Api, Kind, Ty, Type};
use crate::{join, prefixed};

pub fn for_rustc(api: &Api) -> String {
    let (mut source, mut layouts) = (String::new(), String::new());
    for (ty, index) in api.types.values().zip(0u32..) {
        for &flavor in Flavor::all(ty.is_generic) {
            let name = flavor.type_name(&ty.name);
            let core = ty.ty().rust().replace("<S>", &format!("<{}>", flavor.scalar()));
            source += &match ty.kind {
                Kind::Object(bytes) => {
                    // Unlike zeroed, filled or textual memory, and unlike any other type's.
                    let tag = 0xCA9E_0000 + index * 2 + u32::from(flavor == Flavor::Fixed);
                    storage(&name, bytes)
                        + &format!("crate::storage::stores!({name}, {core}, {tag:#x});\n")
                }
                // A Rust enum must never hold a value from C that has not been checked.
                Kind::Choice => format!("pub type {name} = u32;\n"),
                _ => format!("pub type {name} = {core};\n"),
            };
            layouts += &format!("(\"sizeof({name})\", size_of::<{name}>()),\n");
            for field in &ty.fields {
                let (c_field, field) = (c_name(&field.name), &field.name);
                layouts += &format!(
                    "(\"offsetof({name}, {c_field})\", core::mem::offset_of!({name}, {field})),\n"
                );
            }
        }
        if !ty.fields.is_empty() {
            source += &checked_impl(api, ty);
        }
    }
    source
        + &format!(
            "/// C expressions with the values that Rust gives them.\npub const LAYOUTS: &[(&str, usize)] = &[{layouts}];\n"
        )
}

pub fn for_cbindgen(api: &Api) -> String {
    let mut source =
        String::from("/// Q16.16: the number times 65536.\npub type CamrigFixed = i32;\n");
    for ty in api.types.values() {
        for &flavor in Flavor::all(ty.is_generic) {
            let name = flavor.type_name(&ty.name);
            let fields = ty.fields.iter().map(|field| {
                format!(
                    "{}pub {}: {},\n",
                    prefixed("/// ", &field.docs),
                    c_name(&field.name),
                    flavor.spell(&field.ty)
                )
            });
            let variants = ty
                .variants
                .iter()
                .map(|it| format!("{}{} = {},\n", prefixed("/// ", &it.docs), it.name, it.value));
            source += &prefixed("/// ", &ty.docs);
            source += &match ty.kind {
                Kind::Object(bytes) => storage(&name, bytes),
                Kind::Choice => {
                    format!("#[repr(u32)] pub enum {name} {{ {} }}\n", join("", variants))
                }
                _ => format!("#[repr(C)] pub struct {name} {{ {} }}\n", join("", fields)),
            };
        }
    }
    source += include_str!("shared.rs.in");
    for flavor in [Flavor::Float, Flavor::Fixed] {
        source += &include_str!("obstacles.rs.in")
            .replace("$Name", &flavor.type_name(""))
            .replace("$S", flavor.scalar());
    }
    source
}

fn storage(name: &str, bytes: usize) -> String {
    format!(
        "#[repr(C)] pub struct {name} {{\n/// Private. Copy the whole struct to take a snapshot.\npub opaque: [u64; {}] }}\n",
        bytes / 8
    )
}

/// Checks the enums and bools in a struct from C, before Rust reads it as its own type.
fn checked_impl(api: &Api, ty: &Type) -> String {
    let generics = if ty.is_generic { "<S: camrig::Scalar>" } else { "" };
    format!(
        "impl{generics} Checked for {} {{ #[inline(always)] unsafe fn check(at: *const Self) -> Result {{ unsafe {{ {} Ok(()) }} }} }}\n",
        ty.ty().rust(),
        byte_checks(api, ty, "(*at)", None)
    )
}

/// Whether C can put something in this type that Rust's cannot hold.
pub fn has_invalid_bytes(api: &Api, ty: &Type) -> bool {
    ty.kind == Kind::Choice || !byte_checks(api, ty, "", None).is_empty()
}

fn byte_checks(api: &Api, ty: &Type, path: &str, blamed: Option<&str>) -> String {
    let checks = ty.fields.iter().map(|field| {
        let (path, name) = (format!("{path}.{}", field.name), blamed.unwrap_or(&field.name));
        match api.lookup(&field.ty) {
            Some(choice) if choice.kind == Kind::Choice => format!(
                "below((&raw const {path}).cast::<u32>().read(), {}, bad_choice!(\"{name}\"))?;\n",
                choice.variants.len()
            ),
            Some(inner) => byte_checks(api, inner, &path, (inner.kind == Kind::Plain).then_some(name)),
            None if field.ty == Ty::Primitive("bool".into()) => {
                format!("below((&raw const {path}).cast::<u8>().read().into(), 2, bad_bool!(\"{name}\"))?;\n")
            }
            None => String::new(),
        }
    });
    join("", checks)
}
