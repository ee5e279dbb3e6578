//! The wrappers: each passes its arguments to one C function, and returns what that wrote.

use super::{identifier, spell};
use crate::c::{Contract, Flavor, is_pointer};
use crate::model::{Api, Function, Receiver, Ty, Type};
use crate::{join, prefixed};

pub struct Wrapper<'a> {
    api: &'a Api,
    function: &'a Function,
    flavor: Flavor,
    contract: Contract,
}

impl<'a> Wrapper<'a> {
    pub fn new(api: &'a Api, function: &'a Function, flavor: Flavor) -> Self {
        Self { api, function, flavor, contract: Contract::of(api, function) }
    }

    /// A method as its struct declares it.
    pub fn declaration(&self) -> String {
        let prefix = if self.function.receiver == Receiver::None { "static " } else { "" };
        let docs = prefixed("    /// ", &self.docs());
        format!("{docs}    {prefix}{} {};\n", self.return_type(), self.signature(true))
    }

    pub fn definition(&self) -> String {
        let head = match &self.function.owner {
            Some(owner) => {
                format!("inline {} {owner}::{}", self.return_type(), self.signature(false))
            }
            None => {
                let docs = prefixed("/// ", &self.docs());
                format!("{docs}inline {} {}", self.return_type(), self.signature(true))
            }
        };
        format!("{head} {{\n{}}}\n\n", prefixed("    ", &self.body()))
    }

    /// C++'s types rule out the other errors: those of pointers and of unfilled storage.
    fn can_fail(&self) -> bool {
        let has_span = |(_, ty): &(_, Ty)| matches!(ty, Ty::Slice(_) | Ty::SliceMut(_));
        !self.contract.kinds.is_empty() || self.function.params.iter().any(has_span)
    }

    fn docs(&self) -> String {
        let contract =
            if self.contract.kinds.is_empty() { "".into() } else { self.contract.describe() };
        format!("{}\n{contract}", self.function.docs)
    }

    fn value_type(&self) -> String {
        match &self.function.output {
            None => "void".into(),
            Some(ty @ Ty::Option(_)) => format!("std::optional<{}>", spell(self.flavor, ty)),
            Some(ty) => spell(self.flavor, ty),
        }
    }

    fn return_type(&self) -> String {
        if self.can_fail() { format!("Result<{}>", self.value_type()) } else { self.value_type() }
    }

    fn is_optional(&self, ty: &Ty) -> bool {
        matches!(ty, Ty::Option(_)) || self.api.has_default_settings(self.function, ty)
    }

    fn signature(&self, with_defaults: bool) -> String {
        let params = &self.function.params;
        let is_needed = |(_, ty): &(_, Ty)| !self.is_optional(ty) && *ty != Ty::Obstacles;
        let needed = params.iter().rposition(is_needed).map_or(0, |last| last + 1);
        let params = params.iter().enumerate().map(|(index, (name, ty))| {
            let (name, spelled) = (self.param_name(name), spell(self.flavor, ty));
            let default = if with_defaults && index >= needed { " = {}" } else { "" };
            match ty {
                _ if self.is_optional(ty) => format!("Maybe<{spelled}> {name}{default}"),
                Ty::Mut(_) => format!("{spelled} &{name}"),
                _ if is_pointer(self.api, ty) => format!("const {spelled} &{name}{default}"),
                _ => format!("{spelled} {name}"),
            }
        });
        let name = if self.function.name == "new" { "create" } else { &self.function.name };
        let suffix = if self.function.receiver == Receiver::Ref { " const" } else { "" };
        format!("{}({}){suffix}", identifier(name), join(", ", params))
    }

    /// Never a field's name, for programs built with `-Wshadow`.
    fn param_name(&self, name: &str) -> String {
        let fields = self.api.owner(self.function).map_or(&[][..], |owner| &owner.fields);
        let is_taken = name == "state" || fields.iter().any(|field| field.name == name);
        if is_taken { format!("given_{name}") } else { identifier(name) }
    }

    fn argument(&self, name: &str, ty: &Ty) -> String {
        let name = self.param_name(name);
        match ty {
            Ty::Obstacles => format!("&{name}.c"),
            Ty::Slice(_) | Ty::SliceMut(_) => format!("c_pointer({name}.data()), {name}.size()"),
            _ if self.is_optional(ty) => format!("c_pointer({name}.get())"),
            Ty::Mut(_) => format!("c_pointer(&{name})"),
            _ if is_pointer(self.api, ty) => format!("c_pointer(&{name})"),
            Ty::Primitive(_) => name,
            Ty::Scalar if self.flavor == Flavor::Float => name,
            Ty::Named { name: ty, .. } if !self.api.types[ty].variants.is_empty() => {
                format!("static_cast<Camrig{ty}>({name})")
            }
            _ => format!("to_c({name})"),
        }
    }

    fn body(&self) -> String {
        let function = self.function;
        let is_init =
            function.name == "new" && self.api.owner(function).is_some_and(Type::is_object);
        let mut arguments: Vec<_> =
            function.params.iter().map(|(name, ty)| self.argument(name, ty)).collect();
        if function.receiver != Receiver::None {
            arguments.insert(0, "c_pointer(this)".into());
        }

        let blank =
            |ty: &Ty| format!("auto out = detail::Blank::make<{}>();\n", spell(self.flavor, ty));
        let (locals, outputs, value) = match &function.output {
            None => (String::new(), String::new(), "".into()),
            Some(ty @ Ty::Option(_)) => (
                blank(ty) + "bool found = false;\n",
                "c_pointer(&out), &found".into(),
                format!("found ? {}(out) : std::nullopt", self.value_type()),
            ),
            Some(Ty::Slice(item)) => (
                format!(
                    "const {}::C *first = nullptr;\nstd::size_t count = 0;\n",
                    spell(self.flavor, item)
                ),
                "&first, &count".into(),
                format!(
                    "{}(reinterpret_cast<const {} *>(first), count)",
                    self.value_type(),
                    spell(self.flavor, item)
                ),
            ),
            Some(ty @ Ty::Array(..)) => (blank(ty), "c_pointer(out.data())".into(), "out".into()),
            Some(ty) if self.api.lookup(ty).is_some_and(|it| !it.variants.is_empty()) => (
                format!("Camrig{} out{{}};\n", ty.name()),
                "&out".into(),
                format!("static_cast<{}>(out)", self.value_type()),
            ),
            Some(ty) => (blank(ty), "c_pointer(&out)".into(), "out".into()),
        };
        if !outputs.is_empty() {
            arguments.insert(if is_init { 0 } else { arguments.len() }, outputs);
        }

        let name = if is_init { "init" } else { &function.name };
        let name = self.flavor.function_name(function.owner.as_deref(), name);
        let call = format!("{name}({})", arguments.join(", "));
        match (self.can_fail(), value.is_empty()) {
            (true, true) => format!("return Error({call});"),
            (true, false) => format!("{locals}Error error({call});\nreturn {{error, {value}}};"),
            (false, true) => format!("{call};"),
            (false, false) => format!("{locals}{call};\nreturn {value};"),
        }
    }
}
