//! Objects, records and settings as Python classes.

use super::call::{Call, Style};
use super::simulate::Simulation;
use crate::c::c_name;
use crate::model::{Api, Kind, Ty, Type};
use crate::{join, prefixed};

pub fn class(api: &Api, ty: &Type) -> String {
    let for_space =
        (ty.kind == Kind::Settings && api.depends_on_space(ty)).then(|| api.for_space(ty));
    let calls: Vec<_> =
        Call::methods(api, ty).chain(for_space.iter().map(|it| Call::new(api, it))).collect();
    let fields = api.flattened(ty);
    let getters = fields.iter().map(|(path, field)| {
        let value = if ty.kind == Kind::Settings {
            format!("tidy(self.0.resolved.{path}.to_python(py)?)")
        } else {
            format!("in_own_scalar!(&self.0, this => {{ this.{path}.to_python(py) }})")
        };
        let (docs, name) = (prefixed("/// ", &field.docs), &field.name);
        format!("{docs}#[getter] fn {name}<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {{ {value} }}\n")
    });
    let mut members = join("", getters) + &join("", calls.iter().map(Call::rust));
    members.extend(Simulation::new(api, ty).map(|simulation| simulation.rust()));
    let (name, docs) = (&ty.name, docs(api, ty));
    if ty.kind == Kind::Settings {
        members += &layout(ty);
        return keywords(api, ty)
            + &format!("settings_class!({name}, {docs:?}, {{ {members} }});\n");
    }

    let properties = calls.iter().filter(|call| call.style == Style::Property);
    let properties =
        properties.filter_map(|call| Some((call.name, call.function.output.as_ref()?)));
    let shown = ty.fields.iter().map(|field| (field.name.as_str(), &field.ty)).chain(properties);
    let shown =
        join(", ", shown.filter(|(_, ty)| is_brief(api, ty)).map(|(name, _)| format!("{name:?}")));
    if ty.kind == Kind::Record {
        return keywords(api, ty)
            + &format!("record_class!({name}, {docs:?}, [{shown}], {{ {members} }});\n");
    }
    let is_mutable = calls.iter().any(|call| call.function.receiver == crate::model::Receiver::Mut);
    let frozen = if is_mutable { "" } else { "frozen" };
    format!("object_class!({name}, [{frozen}], {docs:?}, [{shown}], {{ {members} }});\n")
}

/// A class's docstring, which lists the keywords that its constructor takes.
pub fn docs(api: &Api, ty: &Type) -> String {
    let constructor = Call::methods(api, ty).find(|call| call.style == Style::Constructor);
    let mut docs = ty.docs.clone();
    if let Some(constructor) = &constructor {
        docs += &format!("\n\n{}", constructor.docs());
    }
    let keywords = constructor.map_or(Some(ty), |constructor| constructor.keywords);
    for (_, field) in keywords
        .filter(|it| it.kind == Kind::Settings)
        .map(|it| api.flattened(it))
        .unwrap_or_default()
    {
        docs += &format!("\n\n{}\n{}", field.name, prefixed("    ", &field.docs).trim_end());
    }
    docs
}

/// Each field's name, name in C and type, from which `camrig export` writes source.
fn layout(ty: &Type) -> String {
    let fields = ty.fields.iter().map(|field| {
        let rust = field.ty.rust().replace("camrig::", "").replace("<S>", "");
        format!("({:?}, {:?}, {rust:?})", field.name, c_name(&field.name))
    });
    let output = "Vec<(&'static str, &'static str, &'static str)>";
    format!("#[classattr] fn _layout() -> {output} {{ vec![{}] }}\n", join(", ", fields))
}

/// Whether a value is short enough for a `repr`.
fn is_brief(api: &Api, ty: &Ty) -> bool {
    matches!(ty.bare(), Ty::Scalar | Ty::Primitive(_))
        || matches!(ty.name(), "Vec2" | "Vec3" | "Quat")
        || api.is(ty, Kind::Settings)
}

/// The `Keywords` implementation: each field by name, with nested settings flattened.
fn keywords(api: &Api, ty: &Type) -> String {
    let fields = api.flattened(ty);
    let entries = fields.iter().map(|(path, field)| {
        let how = if api.is(&field.ty, Kind::Settings) {
            "group"
        } else if field.ty.name() == "Vec2" && field.is_never_negative {
            "pair"
        } else {
            "leaf"
        };
        format!("{} = {how} {path}", field.name)
    });
    let space = if fields.iter().any(|(path, _)| path == "space") { "space" } else { "" };
    format!("keywords!({}, [{space}], {});\n", ty.name, join(", ", entries))
}
