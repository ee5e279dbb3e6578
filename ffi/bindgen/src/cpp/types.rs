//! The structs. Each has its C twin's layout, which the header asserts.

use super::{element, identifier, spell};
use crate::c::Flavor;
use crate::model::{Api, Kind, Ty, Type};
use crate::{join, prefixed};

/// A settings struct this small reads well as a constructor's arguments.
const FEW_FIELDS: usize = 4;

pub fn definition(api: &Api, ty: &Type, flavor: Flavor, methods: &str) -> String {
    let (name, twin) = (&ty.name, flavor.type_name(&ty.name));
    let fields = ty.fields.iter().map(|field| {
        let (element, sizes) = element(&field.ty);
        // The settings' constructor fills them all.
        let zero = if ty.kind == Kind::Settings { "" } else { "{}" };
        let declared =
            format!("{} {}{sizes}{zero}", spell(flavor, element), identifier(&field.name));
        format!("{}    {declared};\n", prefixed("    /// ", &field.docs))
    });
    let mut members = vec![join("", fields), constructors(api, ty, flavor), methods.into()];
    if api.rig_settings().contains(&name.as_str()) {
        let prefix = flavor.function_name(Some(name), "");
        members.push(include_str!("by_name.hpp.in").replace("$prefix_", &prefix));
    }
    if ty.is_object() {
        members.push(format!(
            "  private:\n    friend struct detail::Blank;\n    explicit {name}(detail::Blank) {{}}\n    {twin} state{{}};\n"
        ));
    }
    members.retain(|part| !part.is_empty());

    let offsets = ty.fields.iter().map(|field| {
        let field = identifier(&field.name);
        format!("static_assert(offsetof({name}, {field}) == offsetof({twin}, {field}));\n")
    });
    format!(
        "{}struct {name} {{\n    using C = {twin};\n\n{}}};\nstatic_assert(detail::is_twin<{name}>);\n{}\n",
        prefixed("/// ", &ty.docs),
        members.join("\n"),
        join("", offsets),
    )
}

fn constructors(api: &Api, ty: &Type, flavor: Flavor) -> String {
    let (name, number) = (&ty.name, spell(flavor, &Ty::Scalar));
    let names = || ty.fields.iter().map(|field| identifier(&field.name));
    let from_fields = || {
        let param = |(field, name): (&crate::model::Field, _)| {
            format!("{} new_{name}", spell(flavor, &field.ty))
        };
        let params = join(", ", ty.fields.iter().zip(names()).map(param));
        format!(
            "{name}({params}) : {} {{}}\n",
            join(", ", names().map(|it| format!("{it}(new_{it})")))
        )
    };
    match (name.as_str(), ty.kind) {
        ("Vec2" | "Vec3" | "Quat", _) => include_str!("vector.hpp.in")
            .replace("$from_fields\n", &from_fields())
            .replace(
                "$reads",
                &join(
                    ", ",
                    names().map(|it| {
                        format!("{it}(static_cast<{number}>(detail::read_{it}(other, 0)))")
                    }),
                ),
            )
            .replace("$parts", &join(", ", names()))
            .replace("$count", &ty.fields.len().to_string())
            .replace("$Type", name),
        ("Mat4", _) => include_str!("matrix.hpp.in").into(),
        ("Optional", _) => format!(
            "    /// Unset.\n    constexpr Optional() = default;\n    constexpr Optional(std::nullopt_t) {{}}\n    \
            /// Set to a number.\n    template <class N, detail::If<std::is_convertible_v<N, {number}>> = 0>\n    \
            constexpr Optional(N number) : is_set(true), value(static_cast<{number}>(number)) {{}}\n"
        ),
        (_, Kind::Settings) => {
            let defaults = flavor.function_name(Some(name), "default");
            let mut source = format!(
                "    /// The defaults, in metres with Y up.\n    {name}() {{ detail::copy(*this, {defaults}()); }}\n"
            );
            if (2..=FEW_FIELDS).contains(&ty.fields.len()) {
                source += &format!("    {}", from_fields());
            }
            source
        }
        (_, Kind::Object(_)) => {
            let new = ty.methods.iter().find(|method| method.name == "new");
            let has_default = |new: &&crate::model::Function| {
                let is_optional =
                    |ty| api.has_default_settings(new, ty) || matches!(ty, &Ty::Option(_));
                new.params.iter().all(|(_, ty)| is_optional(ty))
            };
            new.filter(has_default).map_or(String::new(), |new| {
                let (init, nulls) = (flavor.function_name(Some(name), "init"), ", nullptr".repeat(new.params.len()));
                format!("    /// With the default settings.\n    {name}() {{ {init}(&state{nulls}); }}\n")
            })
        }
        _ => String::new(),
    }
}
