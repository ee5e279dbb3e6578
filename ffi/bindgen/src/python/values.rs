//! Enums as strings, and plain structs as named tuples.

use heck::ToSnakeCase;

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
    format!(
        "named_tuple!({name}_TUPLE, {name:?}, {docs:?}, [{generics}] {core}: {});\n",
        join(", ", fields)
    )
}
