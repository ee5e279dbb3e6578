//! Which errors each function of the core can give, from its checks and those of its callees.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{FnArg, ImplItem, Item};

use super::signature::last_name;
use crate::model::Function;

/// One check in the core.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Refusal {
    /// A variant of `ErrorKind`.
    pub kind: String,
    /// Empty, like `rule`, unless the source spells it out.
    pub field: String,
    pub rule: String,
}

/// A function's owner, which is empty for a free one, and its name.
type Key = (String, String);

#[derive(Debug, Default)]
struct Body {
    refusals: Vec<Refusal>,
    /// An owner of `None` is one that the source does not show, and matches any.
    calls: Vec<(Option<String>, String)>,
}

/// The core's fallible functions.
#[derive(Debug, Default)]
pub struct Refusals(BTreeMap<Key, Body>);

impl Refusals {
    pub fn read(items: &[Item]) -> Self {
        let mut all = Self::default();
        for item in items {
            match item {
                Item::Fn(function) => all.add("", &function.sig, &function.block, items),
                Item::Impl(block) => {
                    for item in &block.items {
                        let ImplItem::Fn(method) = item else { continue };
                        all.add(&last_name(&block.self_ty), &method.sig, &method.block, items);
                    }
                }
                Item::Const(item) if last_name(&item.ty) == "Error" => {
                    let body = all.0.entry((String::new(), item.ident.to_string())).or_default();
                    body.scan(item.expr.to_token_stream(), &BTreeMap::new());
                }
                Item::Struct(item) => all.add_validate(item),
                _ => {}
            }
        }
        all
    }

    /// Every check that a call may reach. A callee of unknown type counts as all of its name.
    pub fn of(&self, function: &Function) -> BTreeSet<&Refusal> {
        let mut start = (function.owner.clone().unwrap_or_default(), function.name.clone());
        if start.1 == "rebase" && !self.0.contains_key(&start) {
            start.1 = "warp".into();
        }
        let (mut seen, mut pending, mut found) = (BTreeSet::new(), vec![&start], BTreeSet::new());
        while let Some(key) = pending.pop() {
            let Some(body) = self.0.get(key).filter(|_| seen.insert(key)) else { continue };
            found.extend(&body.refusals);
            for (owner, name) in &body.calls {
                let named = || self.0.keys().filter(|key| key.1 == *name);
                match named().find(|key| Some(&key.0) == owner.as_ref()) {
                    Some(exact) => pending.push(exact),
                    None if owner.is_none() => pending.extend(named()),
                    None => {}
                }
            }
        }
        found
    }

    fn add(&mut self, owner: &str, signature: &syn::Signature, block: &syn::Block, items: &[Item]) {
        let output = signature.output.to_token_stream().to_string();
        if !output.contains("Result") && !output.contains("Error") {
            return;
        }
        let mut types = BTreeMap::from([("self".to_owned(), owner.to_owned())]);
        for item in items {
            if let Item::Struct(item) = item
                && item.ident == owner
            {
                let typed = |it: &syn::Field| (it.ident.to_token_stream(), base_name(&it.ty));
                types.extend(item.fields.iter().map(typed).map(|(it, ty)| (it.to_string(), ty)));
            }
        }
        for input in &signature.inputs {
            if let FnArg::Typed(input) = input {
                types.insert(input.pat.to_token_stream().to_string(), base_name(&input.ty));
            }
        }
        // These say nothing of the type on which a method is called.
        types.retain(|_, ty| !matches!(ty.as_str(), "" | "Option" | "Settings") && ty.len() > 1);
        let body = self.0.entry((owner.into(), signature.ident.to_string())).or_default();
        body.scan(block.to_token_stream(), &types);
    }

    /// The `validate` that the settings macro writes.
    fn add_validate(&mut self, item: &syn::ItemStruct) {
        let has_settings = |attributes: &[syn::Attribute]| {
            attributes.iter().any(|attribute| attribute.path().is_ident("setting"))
        };
        if !item.fields.iter().any(|field| has_settings(&field.attrs)) {
            return;
        }
        let owner = item.ident.to_string();
        let rules = item.attrs.iter().filter(|attribute| attribute.path().is_ident("rules"));
        let rules = rules.filter_map(|attribute| attribute.parse_args::<syn::Ident>().ok());
        let nested = item.fields.iter().map(|it| (Some(last_name(&it.ty)), "validate".into()));
        let body = Body {
            refusals: vec![Refusal {
                kind: "OutOfRange".into(),
                field: "".into(),
                rule: "".into(),
            }],
            calls: rules.map(|it| (Some(owner.clone()), it.to_string())).chain(nested).collect(),
        };
        self.0.insert((owner, "validate".into()), body);
    }
}

impl Body {
    /// Works on tokens, since most checks are macros, whose arguments have no syntax tree.
    fn scan(&mut self, tokens: TokenStream, types: &BTreeMap<String, String>) {
        let mut before: Vec<String> = Vec::new();
        for token in tokens {
            if let TokenTree::Group(group) = &token {
                let words: Vec<_> = before.iter().map(String::as_str).collect();
                match words[..] {
                    [.., name, "!"] => self.add_check(name, group.stream()),
                    [.., outer, ".", _, ".", name] if outer != "self" => {
                        self.calls.push((None, name.into()))
                    }
                    [.., receiver, ".", name] => {
                        self.calls.push((types.get(receiver).cloned(), name.into()))
                    }
                    [.., ":", ":", _] | [] => {}
                    [.., name] => self.calls.push((Some(String::new()), name.into())),
                }
                self.scan(group.stream(), types);
                before.push(String::new());
                continue;
            }
            if let [.., path, first, second] = &before[..]
                && first == ":"
                && second == ":"
            {
                let owner = match path.as_str() {
                    "Self" => types.get("self").cloned(),
                    ">" | "Rig" | "Settings" => None,
                    module if module.starts_with(char::is_lowercase) => Some(String::new()),
                    ty => Some(ty.into()),
                };
                self.calls.push((owner, token.to_string()));
            }
            // A constant error counts as a function that gives it.
            if token.to_string().chars().all(|it| it.is_ascii_uppercase() || it == '_') {
                self.calls.push((Some(String::new()), token.to_string()));
            }
            before.push(token.to_string());
        }
    }

    fn add_check(&mut self, name: &str, arguments: TokenStream) {
        let tokens: Vec<_> = arguments.into_iter().map(|token| token.to_string()).collect();
        let arguments = tokens.split(|token| token == ",").filter(|it| !it.is_empty());
        let arguments: Vec<_> = arguments.map(<[String]>::concat).collect();
        let text =
            |it: &str| syn::parse_str(it).map_or(String::new(), |it: syn::LitStr| it.value());
        let rule = match (name, &arguments[..]) {
            ("require" | "refusal", [.., kind, field, rule]) => {
                let (kind, field, rule) = (kind.clone(), text(field), text(rule));
                return self.refusals.push(Refusal { kind, field, rule });
            }
            ("require_finite", _) => "must be finite",
            ("require_not_negative", _) => "must be finite and not negative",
            ("require_positive", _) => "must be finite and above 0",
            _ => return,
        };
        let refusal = |field| Refusal { kind: "OutOfRange".into(), field, rule: rule.into() };
        self.refusals.extend(arguments.into_iter().map(refusal));
    }
}

fn base_name(ty: &syn::Type) -> String {
    if let syn::Type::Reference(reference) = ty {
        base_name(&reference.elem)
    } else {
        last_name(ty)
    }
}
