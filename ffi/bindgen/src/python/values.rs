//! Enums as strings, and plain structs as named tuples.

use heck::ToSnakeCase;

use crate::exports::RECYCLED;
use crate::join;
use crate::model::Type;

pub fn choice(ty: &Type) -> String {
    let variants =
        ty.variants.iter().map(|it| format!("{} = {:?}", it.name, it.name.to_snake_case()));
    format!("choice!(camrig::{}: {});\n", ty.name, join(", ", variants))
}

pub fn named_tuple(ty: &Type) -> String {
    let fields = ty.fields.iter().map(|field| format!("{} = {:?}", field.name, field.docs));
    let generics = if ty.is_generic { "S: PyScalar" } else { "" };
    let (name, core, docs) = (&ty.name, ty.ty().rust(), &ty.docs);
    let fields = join(", ", fields);
    let class =
        format!("named_tuple!({name}_TUPLE, {name:?}, {docs:?}, [{generics}] {core}: {fields});\n");
    if RECYCLED.contains(&name.as_str()) {
        return class;
    }
    let names = join(", ", ty.fields.iter().map(|field| field.name.clone()));
    format!("{class}to_named_tuple!({name}_TUPLE, [{generics}] {core}: {names});\n")
}
