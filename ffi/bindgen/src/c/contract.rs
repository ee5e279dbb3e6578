//! What a function needs and which errors it gives, for its docs in C and C++.

use std::collections::BTreeSet;

use heck::ToShoutySnakeCase;

use super::{c_name, types::has_invalid_bytes};
use crate::join;
use crate::model::{Api, Function, Kind, Receiver, Ty};

pub struct Contract {
    /// The rules for the function's own arguments, each a sentence.
    pub needs: Vec<String>,
    /// Variants of `ErrorKind`, apart from those that only a C pointer can cause.
    pub kinds: BTreeSet<String>,
}

impl Contract {
    pub fn of(api: &Api, function: &Function) -> Self {
        let refusals = if function.is_fallible { api.refusals.of(function) } else { [].into() };
        let mut kinds: BTreeSet<_> = refusals.iter().map(|it| it.kind.clone()).collect();
        if function.is_fallible && kinds.is_empty() {
            // Its checks are in a macro or a closure that the reader cannot follow.
            kinds.insert("OutOfRange".into());
        }

        let mut needs = Vec::new();
        for (param, ty) in &function.params {
            let own = refusals.iter().filter(|it| it.field == *param && !it.rule.is_empty());
            needs.extend(own.map(|it| format!("`{}` {}.", c_name(param), it.rule)));
            if function.is_fallible && api.is(ty, Kind::Settings) {
                needs.push(format!("`{param}` must keep to the ranges that its fields state."));
            }
        }
        needs.dedup();

        let receiver = api.owner(function).filter(|_| function.receiver != Receiver::None);
        let inputs = function.params.iter().filter_map(|(_, ty)| match ty {
            Ty::Slice(item) => api.lookup(item),
            _ => api.lookup(ty),
        });
        if inputs.chain(receiver).any(|ty| has_invalid_bytes(api, ty)) {
            kinds.insert("OutOfRange".into());
        }
        Self { needs, kinds }
    }

    /// The docs' last lines.
    pub fn describe(&self) -> String {
        let kinds = join(", ", self.kinds.iter().map(|kind| kind.to_shouty_snake_case()));
        let errors = format!("Errors: {}.", if kinds.is_empty() { "none" } else { &kinds });
        join("\n", self.needs.iter().cloned().chain([errors]))
    }
}
