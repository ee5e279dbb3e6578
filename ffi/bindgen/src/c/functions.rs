//! The ABI's functions: check every pointer, call the core, write the result.

use super::{Contract, Flavor, c_name, is_pointer};
use crate::model::{Api, Function, Kind, Receiver, Ty, Type};
use crate::{join, prefixed};

pub fn all(api: &Api) -> String {
    let mut source = String::new();
    for flavor in [Flavor::Float, Flavor::Fixed] {
        let exists = |is_generic| Flavor::all(is_generic).contains(&flavor);
        for ty in api.types.values().filter(|ty| exists(ty.is_generic)) {
            if ty.kind == Kind::Settings {
                source += &defaults(api, ty, flavor);
            }
            source
                .extend(ty.methods.iter().map(|method| Export::new(api, method, flavor).finish()));
        }
        let functions = api.functions.iter().filter(|function| exists(function.is_generic));
        source.extend(functions.map(|function| Export::new(api, function, flavor).finish()));
    }
    source
}

/// The functions that every settings struct has.
fn defaults(api: &Api, settings: &Type, flavor: Flavor) -> String {
    let mut source = format!(
        "/// The defaults, in metres with Y up. It cannot fail.\n#[unsafe(no_mangle)] pub extern \"C\" fn {}() -> {} {{ Default::default() }}\n",
        flavor.function_name(Some(&settings.name), "default"),
        flavor.type_name(&settings.name),
    );
    if api.depends_on_space(settings) {
        source += &Export::new(api, &api.for_space(settings), flavor).finish();
    }
    if api.rig_settings().contains(&settings.name.as_str()) {
        source += &include_str!("by_name.rs.in")
            .replace("$prefix_", &flavor.function_name(Some(&settings.name), ""))
            .replace("$Type", &flavor.type_name(&settings.name))
            .replace("$S", flavor.scalar());
    }
    source
}

/// One exported function as it is put together.
struct Export<'a> {
    api: &'a Api,
    function: &'a Function,
    flavor: Flavor,
    params: Vec<String>,
    /// Statements that check the arguments. All run before the call, so an error changes nothing.
    checks: String,
    /// What the docs must add about pointers.
    notes: Vec<String>,
}

impl<'a> Export<'a> {
    fn new(api: &'a Api, function: &'a Function, flavor: Flavor) -> Self {
        Self { api, function, flavor, params: Vec::new(), checks: String::new(), notes: Vec::new() }
    }

    fn finish(mut self) -> String {
        let (function, owner) = (self.function, self.api.owner(self.function));
        let is_init = function.name == "new" && owner.is_some_and(Type::is_object);
        if let Some(owner) = owner.filter(|_| function.receiver != Receiver::None) {
            let this = Box::new(owner.ty());
            let this =
                if function.receiver == Receiver::Mut { Ty::Mut(this) } else { Ty::Ref(this) };
            let name = self.receiver_name(owner);
            self.declare(&name, &this);
            self.check(&name, &this);
            self.checks += &format!("let this = {name};\n");
        }
        function.params.iter().for_each(|(name, ty)| self.declare(&c_name(name), ty));
        function
            .params_space_first()
            .into_iter()
            .for_each(|(name, ty)| self.check(&c_name(name), ty));

        let out = owner.filter(|_| is_init).map_or("out".into(), |owner| self.receiver_name(owner));
        let write =
            function.output.as_ref().map(|output| self.output(&out, output)).unwrap_or_default();
        if is_init {
            self.params.rotate_right(1);
        }
        let arguments: Vec<_> =
            function.params.iter().map(|(name, ty)| self.argument(&c_name(name), ty)).collect();
        format!(
            "{docs}#[unsafe(no_mangle)] pub unsafe extern \"C\" fn {name}({params}) -> *const CamrigError {{
                type S = {scalar};
                report(#[inline(always)] || unsafe {{ {checks} let result = {call}{question}; {write} Ok(()) }})
            }}\n",
            docs = prefixed("/// ", &self.docs()),
            name = self.flavor.function_name(function.owner.as_deref(), if is_init { "init" } else { &function.name }),
            params = self.params.join(", "),
            scalar = self.flavor.scalar(),
            checks = self.checks,
            call = function.call(&arguments),
            question = if function.is_fallible { "?" } else { "" },
        )
    }

    fn receiver_name(&self, owner: &Type) -> String {
        heck::AsSnakeCase(&owner.name).to_string()
    }

    fn docs(&self) -> String {
        let mut contract = Contract::of(self.api, self.function);
        for (check, kind) in [
            ("bad_pointer!", "BadPointer"),
            ("uninitialized!", "Uninitialized"),
            ("obstacles::read", "BadPointer"),
            ("obstacles::read", "Uninitialized"),
        ] {
            contract.kinds.extend(self.checks.contains(check).then(|| kind.into()));
        }
        let notes = join("", self.notes.iter().map(|note| format!("{note}\n")));
        format!("{}\n\n{notes}{}", self.function.docs, contract.describe())
    }

    fn declare(&mut self, name: &str, ty: &Ty) {
        let spell = |ty| self.flavor.spell(ty);
        self.params.push(match ty {
            Ty::Slice(item) => format!("{name}: *const {}, {name}_count: usize", spell(item)),
            Ty::SliceMut(item) => format!("{name}: *mut {}, {name}_count: usize", spell(item)),
            Ty::Mut(_) => format!("{name}: *mut {}", spell(ty)),
            _ if is_pointer(self.api, ty) => format!("{name}: *const {}", spell(ty)),
            _ => format!("{name}: {}", spell(ty)),
        });
        if self.api.lookup(ty).is_some_and(Type::is_object) {
            self.notes.push(format!("`{name}` must have been filled in by a call, or copied."));
        }
        if matches!(ty, Ty::Option(_) | Ty::Obstacles) {
            self.notes.push(format!("`{name}` may be NULL, for none."));
        } else if self.api.has_default_settings(self.function, ty) && !self.is_receiver(name) {
            self.notes.push(format!("`{name}` may be NULL, for the defaults."));
        }
    }

    fn is_receiver(&self, name: &str) -> bool {
        self.function.params.iter().all(|(param, _)| c_name(param) != name)
    }

    /// Shadows a parameter with its checked Rust value.
    fn check(&mut self, name: &str, ty: &Ty) {
        let (bad, stale) =
            (format!("bad_pointer!(\"{name}\")"), format!("uninitialized!(\"{name}\")"));
        let value = match (ty, self.api.lookup(ty)) {
            (Ty::Mut(_), _) => format!("object_mut({name}, {bad}, {stale})?"),
            (_, Some(object)) if object.is_object() => format!("object({name}, {bad}, {stale})?"),
            (_, Some(choice)) if choice.kind == Kind::Choice => {
                let variants = choice
                    .variants
                    .iter()
                    .map(|it| format!("camrig::{}::{}", choice.name, it.name));
                format!(
                    "*[{}].get({name} as usize).ok_or(bad_choice!(\"{name}\"))?",
                    join(", ", variants)
                )
            }
            (Ty::Obstacles, _) => format!("obstacles::read({name})?"),
            (Ty::Slice(_), _) => format!("slice({name}, {name}_count, {bad})?"),
            (Ty::SliceMut(_), _) => format!("flags({name}, {name}_count, {bad})?"),
            (Ty::Option(_), _) => format!("optional({name}, {bad})?"),
            _ if self.api.has_default_settings(self.function, ty) && !self.is_receiver(name) => {
                let space = self.api.space_of(self.function, name);
                format!(
                    "optional({name}, {bad})?.copied().unwrap_or_else(|| Settings::for_space(&{space}))"
                )
            }
            _ if self.is_receiver(name) => format!("value({name}, {bad})?"),
            _ if is_pointer(self.api, ty) => format!("*value({name}, {bad})?"),
            _ => return,
        };
        self.checks += &format!("let {name} = {value};\n");
    }

    fn argument(&self, name: &str, ty: &Ty) -> String {
        match ty {
            Ty::Ref(_) | Ty::Obstacles => format!("&{name}"),
            Ty::Option(inner) if !matches!(**inner, Ty::Ref(_)) => format!("{name}.copied()"),
            _ => name.into(),
        }
    }

    /// Declares and checks the pointers for a result, and gives the statement that writes it.
    fn output(&mut self, out: &str, ty: &Ty) -> String {
        let spell = |ty| self.flavor.spell(ty);
        let (pointers, write) = match ty {
            Ty::Option(_) => {
                self.notes.push("Sets `found`, and writes `out` only if that is true.".into());
                let write = "found.write(result.is_some()); if let Some(result) = result { out.write(result) }";
                (vec![(out, spell(ty)), ("found", "bool".into())], write.into())
            }
            Ty::Slice(item) => {
                self.notes.push(
                    "`out` points into the object, and holds until it changes or moves.".into(),
                );
                let write = "out.write(result.as_ptr()); count.write(result.len());";
                (
                    vec![(out, format!("*const {}", spell(item))), ("count", "usize".into())],
                    write.into(),
                )
            }
            Ty::Array(item, size) => {
                self.notes.push(format!("`out` is an array of {size}."));
                (vec![(out, spell(item))], format!("out.cast::<{}>().write(result);", spell(ty)))
            }
            _ if self.api.lookup(ty).is_some_and(Type::is_object) => {
                (vec![(out, spell(ty))], format!("store({out}, result);"))
            }
            _ if self.api.is(ty, Kind::Choice) => {
                (vec![(out, spell(ty))], "out.write(result as u32);".into())
            }
            _ => (vec![(out, spell(ty))], "out.write(result);".into()),
        };
        for (name, pointee) in pointers {
            self.params.push(format!("{name}: *mut {pointee}"));
            self.checks += &format!("usable({name}, bad_pointer!(\"{name}\"))?;\n");
        }
        write
    }
}
