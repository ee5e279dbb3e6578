//! `camrig.hpp`: a C++ value type for each type of the C ABI, and a wrapper for each function.

mod functions;
mod types;

use heck::{ToShoutySnakeCase, ToSnakeCase};

use crate::c::{Flavor, c_name};
use crate::model::{Api, Kind, Ty, Type};
use crate::{join, prefixed};

/// The words that are free in Rust and that C++ reserves.
const KEYWORDS: &str = "and auto break case catch char class const continue default delete do \
    double explicit export float for friend goto if inline int long not operator or private \
    protected public register return short signed static switch template this throw try union \
    unsigned using virtual void volatile while xor";

/// The whole header.
pub fn header(api: &Api) -> String {
    let choices = api.types.values().filter(|ty| ty.kind == Kind::Choice);
    let rig_settings = std::collections::BTreeSet::from_iter(api.rig_settings());
    [
        include_str!("opening.hpp.in"),
        &join("", choices.map(choice)),
        include_str!("results.hpp.in"),
        include_str!("arguments.hpp.in"),
        include_str!("vectors.hpp.in"),
        &in_flavor(api, Flavor::Float),
        "/// Everything again, in Q16.16.\nnamespace fixed {\n\n",
        &in_flavor(api, Flavor::Fixed),
        "} // namespace fixed\n} // namespace camrig\n\n",
        "/// Calls `X(FollowSettings)` and so on for each struct that has presets.\n",
        "#define CAMRIG_FOR_EACH_RIG_SETTINGS(X)",
        &join("", rig_settings.iter().map(|name| format!(" \\\n    X({name})"))),
        "\n\n#endif\n",
    ]
    .concat()
}

fn in_flavor(api: &Api, flavor: Flavor) -> String {
    let exists = |is_generic| Flavor::all(is_generic).contains(&flavor);
    let mut structs = Vec::new();
    api.types.values().for_each(|ty| add_after_its_fields(api, ty, &mut structs));
    structs.retain(|ty| ty.kind != Kind::Choice && exists(ty.is_generic));

    let mut source = join("", structs.iter().map(|ty| format!("struct {};\n", ty.name)));
    source += &format!(
        "\n/// A host's answer to a sweep.\nusing Hit = BasicHit<{}>;\n\
        /// What a camera must stay out of: shapes, a callable that answers a sweep, or both.\n\
        using Obstacles = BasicObstacles<{}, Shape, Sweep, Hit>;\n\n",
        spell(flavor, &Ty::Scalar),
        flavor.type_name("Obstacles"),
    );
    let mut definitions = String::new();
    for ty in structs {
        let for_space = ty.kind == Kind::Settings && api.depends_on_space(ty);
        let for_space = for_space.then(|| api.for_space(ty));
        let methods = for_space.iter().chain(&ty.methods);
        let wrappers: Vec<_> = methods.map(|it| functions::Wrapper::new(api, it, flavor)).collect();
        let declarations = join("", wrappers.iter().map(functions::Wrapper::declaration));
        source += &types::definition(api, ty, flavor, &declarations);
        definitions.extend(wrappers.iter().map(functions::Wrapper::definition));
    }
    let free = api.functions.iter().filter(|function| exists(function.is_generic));
    source
        + &definitions
        + &join("", free.map(|it| functions::Wrapper::new(api, it, flavor).definition()))
}

fn add_after_its_fields<'a>(api: &'a Api, ty: &'a Type, order: &mut Vec<&'a Type>) {
    if order.iter().any(|known| known.name == ty.name) {
        return;
    }
    for field in &ty.fields {
        if let Some(inner) = api.lookup(element(&field.ty).0) {
            add_after_its_fields(api, inner, order);
        }
    }
    order.push(ty);
}

/// What nested arrays hold, and their sizes in C's syntax.
fn element(ty: &Ty) -> (&Ty, String) {
    let Ty::Array(inner, size) = ty else { return (ty, String::new()) };
    let (element, sizes) = element(inner);
    (element, format!("[{size}]{sizes}"))
}

fn choice(ty: &Type) -> String {
    let variants = ty.variants.iter().map(|variant| {
        let constant = format!("{}_{}", ty.name, variant.name).to_shouty_snake_case();
        let name = identifier(&variant.name.to_snake_case());
        format!("{}    {name} = CAMRIG_{constant},\n", prefixed("    /// ", &variant.docs))
    });
    let docs = prefixed("/// ", &ty.docs);
    format!("{docs}enum class {} : std::uint32_t {{\n{}}};\n\n", ty.name, join("", variants))
}

fn identifier(name: &str) -> String {
    let is_reserved = KEYWORDS.split_whitespace().any(|keyword| keyword == name);
    if is_reserved { format!("{name}_") } else { c_name(name) }
}

/// A value's type inside the namespace of a flavor.
fn spell(flavor: Flavor, ty: &Ty) -> String {
    match ty.bare() {
        Ty::Scalar => if flavor == Flavor::Float { "float" } else { "Fixed" }.into(),
        Ty::Primitive(name) => match name.split_at(1) {
            ("f", _) => "float".into(),
            ("i", bits) => format!("std::int{bits}_t"),
            ("u", bits) => format!("std::uint{bits}_t"),
            _ => name.clone(),
        },
        Ty::Named { name, in_scalar: false } if flavor == Flavor::Fixed => {
            format!("camrig::{name}")
        }
        Ty::Named { name, .. } => name.clone(),
        Ty::Array(inner, size) => format!("std::array<{}, {size}>", spell(flavor, inner)),
        Ty::Slice(item) => format!("Span<const {}>", spell(flavor, item)),
        Ty::SliceMut(item) => format!("Span<{}>", spell(flavor, item)),
        Ty::Obstacles => "Obstacles".into(),
        Ty::Option(_) | Ty::Ref(_) | Ty::Mut(_) => unreachable!("`bare` removes these"),
    }
}
