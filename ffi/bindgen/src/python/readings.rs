//! What a trace keeps of a stage besides its cameras: the numbers among its properties.

use super::call::{Call, Style};
use crate::join;
use crate::model::{Api, Kind, Ty, Type};

struct Reading {
    name: String,
    /// Where `this` is the stage, and `result` what its `update` gave.
    expression: String,
    /// Its numpy type, with the shape of one frame's value.
    dtype: &'static str,
}

#[derive(Default)]
pub struct Readings(Vec<Reading>);

fn dtype(ty: &Ty) -> Option<&'static str> {
    Some(match (ty, ty.name()) {
        (Ty::Primitive(name), _) if name == "bool" => "?",
        (Ty::Primitive(name), _) if name != "f32" => "i8",
        (Ty::Scalar | Ty::Primitive(_), _) => "f8",
        (Ty::Option(inner), _) if matches!(**inner, Ty::Scalar | Ty::Primitive(_)) => "f8",
        (_, "Vec2") => "(2,)f8",
        (_, "Mat4") => "(4,4)f4",
        (_, "Bounds") => "(9,)f8",
        _ => return None,
    })
}

impl Readings {
    pub fn new(api: &Api, owner: &Type, output: &Ty) -> Self {
        let mut readings = Self::default();
        for call in Call::methods(api, owner).filter(|call| call.style == Style::Property) {
            let property = call.function.output.as_ref().expect("a property has a value");
            readings.add(api, call.name, call.function.call(&[]), property);
        }
        // Later stages keep to the bounds that an earlier one was, or gave.
        match (owner.name.as_str(), output.name()) {
            ("Bounds", _) => readings.add(api, "bounds", "this".into(), &owner.ty()),
            (_, "Bounds") => readings.add(api, "bounds", "result".into(), output),
            _ => readings.add(api, "", "result".into(), output),
        }
        readings
    }

    /// Adds a value, or each field of a plain struct. Anything else is left out.
    fn add(&mut self, api: &Api, name: &str, expression: String, ty: &Ty) {
        if let Some(dtype) = dtype(ty) {
            self.0.push(Reading { name: name.trim_start_matches('_').into(), expression, dtype });
        } else if api.is(ty, Kind::Plain) {
            for field in &api.types[ty.name()].fields {
                let part = &field.name;
                self.add(api, &format!("{name}_{part}"), format!("{expression}.{part}"), &field.ty);
            }
        }
    }

    pub fn description(&self) -> String {
        let each = self.0.iter().map(|it| format!("({:?}, {:?})", it.name, it.dtype));
        format!("vec![{}]", join(", ", each))
    }

    /// The statements that add one frame's numbers to `readings`.
    pub fn rust(&self) -> String {
        join("", self.0.iter().map(|it| format!("{}.record(readings);", it.expression)))
    }
}
