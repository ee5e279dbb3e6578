//! From the core's source to the model.

mod docs;
pub mod refusals;
mod signature;

use std::collections::{BTreeMap, BTreeSet};

use syn::{Fields, ImplItem, Item, TraitItem, UseTree, Visibility};

use crate::exports::{OBJECT_BYTES, RECORDS, RUST_ONLY, RUST_ONLY_METHODS};
use crate::model::{Api, Field, Kind, Type, Variant};

impl Api {
    /// Reads the core's source.
    ///
    /// # Panics
    /// If something that the core exports cannot be bound. The message says what.
    pub fn read() -> Self {
        let items = core_items();
        let mut exported = BTreeSet::from(["ErrorKind".to_owned()]);
        for item in &items {
            if let Item::Use(item) = item
                && is_public(&item.vis)
            {
                collect_names(&item.tree, &mut exported);
            }
        }
        exported.retain(|name| !RUST_ONLY.contains(&name.as_str()));

        let refusals = refusals::Refusals::read(&items);
        let mut api = Self { types: BTreeMap::new(), functions: Vec::new(), refusals };
        for item in &items {
            let is_exported =
                |name: &syn::Ident, vis| is_public(vis) && exported.contains(&name.to_string());
            let found = match item {
                Item::Struct(item) if is_exported(&item.ident, &item.vis) => read_struct(item),
                Item::Enum(item) if is_exported(&item.ident, &item.vis) => read_enum(item),
                Item::Fn(item) if is_exported(&item.sig.ident, &item.vis) => {
                    api.functions.push(signature::function(
                        &item.sig,
                        docs::text(&item.attrs),
                        None,
                    ));
                    continue;
                }
                _ => continue,
            };
            let name = found.name.clone();
            assert!(api.types.insert(name.clone(), found).is_none(), "two types are named {name}");
        }
        api.read_methods(&items);
        api.check_keys_are_unique();
        api
    }

    fn read_methods(&mut self, items: &[Item]) {
        for item in items {
            let Item::Impl(block) = item else { continue };
            let is_rig =
                block.trait_.as_ref().is_some_and(|(_, path, _)| path.segments[0].ident == "Rig");
            let owner = self.types.get_mut(&signature::last_name(&block.self_ty));
            let Some(owner) = owner.filter(|owner| owner.kind != Kind::Plain) else { continue };
            let written = block.items.iter().filter_map(|item| match item {
                ImplItem::Fn(method) if is_rig || is_public(&method.vis) => Some(method),
                _ => None,
            });
            let mut methods: Vec<_> = written
                .filter(|method| RUST_ONLY_METHODS.iter().all(|name| method.sig.ident != name))
                .map(|method| {
                    signature::function(&method.sig, docs::text(&method.attrs), Some(&owner.name))
                })
                .collect();
            if is_rig {
                complete_rig(&mut methods, items);
            }
            owner.methods.extend(methods);
            owner.methods.sort_by_key(|method| method.name != "new");
        }
    }

    fn check_keys_are_unique(&self) {
        for settings in self.types.values() {
            let mut keys = BTreeSet::new();
            for (path, field) in self.flattened(settings) {
                assert!(keys.insert(&field.name), "{}.{path} repeats a name", settings.name);
            }
        }
    }
}

/// Adds what a rig inherits from the `Rig` trait: docs, and `rebase`.
fn complete_rig(methods: &mut Vec<crate::model::Function>, items: &[Item]) {
    if methods.iter().all(|method| method.name != "rebase") {
        let mut rebase =
            methods.iter().find(|method| method.name == "warp").expect("a rig warps").clone();
        (rebase.name, rebase.docs) = ("rebase".into(), String::new());
        methods.push(rebase);
    }
    let verbs = items.iter().flat_map(|item| match item {
        Item::Trait(rig) if rig.ident == "Rig" => rig.items.as_slice(),
        _ => &[],
    });
    for verb in verbs {
        let TraitItem::Fn(verb) = verb else { continue };
        let method = methods.iter_mut().find(|method| verb.sig.ident == method.name);
        let method = method.unwrap_or_else(|| panic!("a rig lacks {}", verb.sig.ident));
        if method.docs.is_empty() {
            method.docs = docs::text(&verb.attrs);
        }
    }
}

fn core_items() -> Vec<Item> {
    let entries = walkdir::WalkDir::new(crate::core_source()).sort_by_file_name().into_iter();
    let paths = entries.map(|entry| entry.expect("the core's source is readable").into_path());
    let read = |path: std::path::PathBuf| {
        let source = std::fs::read_to_string(&path).expect("the core's source is readable");
        syn::parse_file(&source).unwrap_or_else(|error| panic!("{}: {error}", path.display())).items
    };
    paths.filter(|path| path.extension().is_some_and(|it| it == "rs")).flat_map(read).collect()
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn collect_names(tree: &UseTree, names: &mut BTreeSet<String>) {
    match tree {
        UseTree::Path(path) => collect_names(&path.tree, names),
        UseTree::Group(group) => group.items.iter().for_each(|tree| collect_names(tree, names)),
        UseTree::Name(name) => drop(names.insert(name.ident.to_string())),
        UseTree::Glob(_) | UseTree::Rename(_) => {}
    }
}

fn read_struct(item: &syn::ItemStruct) -> Type {
    let name = item.ident.to_string();
    let public: Vec<_> = item.fields.iter().filter(|field| is_public(&field.vis)).collect();
    let is_setting =
        |field: &&syn::Field| field.attrs.iter().any(|it| it.path().is_ident("setting"));
    let kind = if public.len() < item.fields.len() {
        let bytes = OBJECT_BYTES.iter().find(|(listed, _)| *listed == name);
        Kind::Object(bytes.unwrap_or_else(|| panic!("add {name} to OBJECT_BYTES in exports.rs")).1)
    } else if public.iter().any(is_setting) {
        Kind::Settings
    } else if RECORDS.contains(&name.as_str()) {
        Kind::Record
    } else {
        Kind::Plain
    };
    let field = |field: &syn::Field| {
        let setting = docs::Setting::read(&field.attrs);
        Field {
            name: field.ident.as_ref().expect("bound fields have names").to_string(),
            docs: docs::text(&field.attrs) + &setting.describe(),
            ty: signature::ty(&field.ty, &name),
            is_length: setting.is_length(),
            is_never_negative: setting.is_never_negative(),
        }
    };
    Type {
        docs: docs::text(&item.attrs),
        kind,
        is_generic: !item.generics.params.is_empty(),
        fields: public.into_iter().map(field).collect(),
        variants: Vec::new(),
        methods: Vec::new(),
        name,
    }
}

fn read_enum(item: &syn::ItemEnum) -> Type {
    let variant = |(variant, index): (&syn::Variant, u32)| {
        assert!(
            matches!(variant.fields, Fields::Unit),
            "{} holds data, so it has no binding",
            item.ident
        );
        let written = variant.discriminant.as_ref().map(|(_, value)| docs::source(value));
        Variant {
            name: variant.ident.to_string(),
            docs: docs::text(&variant.attrs),
            value: written
                .map_or(index, |value| value.parse().expect("a discriminant is a number")),
        }
    };
    Type {
        name: item.ident.to_string(),
        docs: docs::text(&item.attrs),
        kind: Kind::Choice,
        is_generic: false,
        fields: Vec::new(),
        variants: item.variants.iter().zip(0..).map(variant).collect(),
        methods: Vec::new(),
    }
}
