//! Doc comments and `#[setting(..)]` attributes as plain text.

use std::collections::BTreeMap;

use heck::ToSnakeCase;
use quote::ToTokens;
use syn::{Attribute, Expr, ExprLit, Lit, Meta, MetaNameValue};

use crate::join;

/// An item's doc comment, with rustdoc's links left as code.
pub fn text(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(MetaNameValue {
            value: Expr::Lit(ExprLit { lit: Lit::Str(line), .. }),
            ..
        }) => Some(line.value().trim().to_owned()),
        _ => None,
    });
    let mut text = join("\n", lines);
    while let Some((before, rest)) = text.split_once("`](") {
        text = format!("{before}`{}", rest.split_once(')').map_or(rest, |(_, after)| after));
    }
    text.replace("[`", "`").replace("`]", "`")
}

pub fn source(expression: &Expr) -> String {
    expression.to_token_stream().to_string().replace(' ', "").replace(',', ", ")
}

/// The keys of a field's `#[setting(..)]`, if it has one.
pub struct Setting(BTreeMap<String, String>);

impl Setting {
    pub fn read(attributes: &[Attribute]) -> Self {
        let mut keys = BTreeMap::new();
        for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("setting"))
        {
            let parsed = attribute.parse_nested_meta(|meta| {
                if let Ok(value) = meta.value() {
                    keys.insert(meta.path.require_ident()?.to_string(), source(&value.parse()?));
                }
                Ok(())
            });
            parsed.expect("the core's macro accepted this setting");
        }
        Self(keys)
    }

    pub fn is_length(&self) -> bool {
        self.0.get("unit").is_some_and(|unit| unit == "Length" || unit == "Speed")
    }

    pub fn is_never_negative(&self) -> bool {
        self.0.get("min").is_some_and(|min| !min.starts_with('-'))
    }

    /// A line with the unit, default and range, or nothing for a field that has none.
    pub fn describe(&self) -> String {
        let Some(default) = self.0.get("default") else { return String::new() };
        let default = match default.split_once("::") {
            Some((_, variant)) => variant.to_snake_case(),
            None => default.replace("None", "unset"),
        };
        let unit = match self.0.get("unit") {
            Some(unit) if unit == "Speed" => {
                "Unit: world units per second (the default is in metres). ".into()
            }
            Some(_) if self.is_length() => "Unit: world units (the default is in metres). ".into(),
            Some(unit) => format!("Unit: {}. ", unit.to_snake_case().replace('_', " ")),
            None => String::new(),
        };
        let range = match (self.0.get("min"), self.0.get("max")) {
            (Some(min), Some(max)) => format!(" Range: {min} to {max}."),
            (Some(min), None) => format!(" At least {min}."),
            (None, Some(max)) => format!(" At most {max}."),
            (None, None) => String::new(),
        };
        format!("\n{unit}Default: {default}.{range}")
    }
}
