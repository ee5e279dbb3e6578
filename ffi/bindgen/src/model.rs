//! The core's API as the generators see it.

use std::collections::BTreeMap;

use crate::exports::INPUTS;

/// Everything that is bound.
#[derive(Debug)]
pub struct Api {
    pub(crate) types: BTreeMap<String, Type>,
    pub(crate) functions: Vec<Function>,
    pub(crate) refusals: crate::read::refusals::Refusals,
}

#[derive(Debug)]
pub struct Type {
    pub name: String,
    pub docs: String,
    pub kind: Kind,
    /// Whether there is one for each scalar.
    pub is_generic: bool,
    /// A struct's public fields.
    pub fields: Vec<Field>,
    pub variants: Vec<Variant>,
    pub methods: Vec<Function>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Private state, which C holds in this many bytes.
    Object(usize),
    /// Public fields and methods.
    Record,
    /// Public fields with defaults and ranges.
    Settings,
    /// Public fields alone.
    Plain,
    /// An enum with no data.
    Choice,
}

#[derive(Debug)]
pub struct Field {
    pub name: String,
    /// With a setting's unit, default and range.
    pub docs: String,
    pub ty: Ty,
    pub is_length: bool,
    pub is_never_negative: bool,
}

#[derive(Debug)]
pub struct Variant {
    pub name: String,
    pub docs: String,
    pub value: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ty {
    Scalar,
    Primitive(String),
    /// `in_scalar` is false for a type with no scalar, and for one left at its default of `f32`.
    Named {
        name: String,
        in_scalar: bool,
    },
    Array(Box<Ty>, usize),
    Option(Box<Ty>),
    Ref(Box<Ty>),
    Mut(Box<Ty>),
    Slice(Box<Ty>),
    SliceMut(Box<Ty>),
    Obstacles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Receiver {
    None,
    Ref,
    Mut,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub owner: Option<String>,
    pub docs: String,
    pub is_generic: bool,
    pub receiver: Receiver,
    pub params: Vec<(String, Ty)>,
    pub output: Option<Ty>,
    pub is_fallible: bool,
}

impl Ty {
    /// The type behind any reference or `Option`.
    pub fn bare(&self) -> &Ty {
        match self {
            Self::Option(inner) | Self::Ref(inner) | Self::Mut(inner) => inner.bare(),
            _ => self,
        }
    }

    pub fn name(&self) -> &str {
        if let Self::Named { name, .. } = self { name } else { "" }
    }

    /// The Rust type, where `S` is the scalar.
    pub fn rust(&self) -> String {
        match self {
            Self::Scalar => "S".into(),
            Self::Primitive(name) => name.clone(),
            Self::Named { name, in_scalar: true } => format!("camrig::{name}<S>"),
            Self::Named { name, .. } => format!("camrig::{name}"),
            Self::Array(inner, size) => format!("[{}; {size}]", inner.rust()),
            Self::Option(inner) => format!("Option<{}>", inner.rust()),
            Self::Ref(inner) | Self::Mut(inner) => inner.rust(),
            Self::Slice(inner) | Self::SliceMut(inner) => format!("Vec<{}>", inner.rust()),
            Self::Obstacles => "_".into(),
        }
    }
}

impl Type {
    pub fn ty(&self) -> Ty {
        Ty::Named { name: self.name.clone(), in_scalar: self.is_generic }
    }

    pub fn is_object(&self) -> bool {
        matches!(self.kind, Kind::Object(_))
    }
}

impl Function {
    /// The call, where `this` is the receiver and `S` the scalar.
    pub fn call(&self, arguments: &[String]) -> String {
        let (name, arguments) = (&self.name, arguments.join(", "));
        match (&self.owner, self.receiver) {
            (Some(_), Receiver::Ref | Receiver::Mut) => format!("this.{name}({arguments})"),
            (Some(owner), _) => format!("camrig::{owner}::<S>::{name}({arguments})"),
            (None, _) => format!("camrig::{name}({arguments})"),
        }
    }

    /// The parameters with any `space` first, since the defaults of the others depend on it.
    pub fn params_space_first(&self) -> Vec<&(String, Ty)> {
        let mut params: Vec<_> = self.params.iter().collect();
        params.sort_by_key(|(name, _)| name != "space");
        params
    }
}

impl Api {
    /// The definition behind a type, through any reference or `Option`.
    pub(crate) fn lookup(&self, ty: &Ty) -> Option<&Type> {
        self.types.get(ty.bare().name())
    }

    pub(crate) fn is(&self, ty: &Ty, kind: Kind) -> bool {
        self.lookup(ty).is_some_and(|found| found.kind == kind)
    }

    pub(crate) fn owner(&self, function: &Function) -> Option<&Type> {
        self.types.get(function.owner.as_ref()?)
    }

    /// The names of the rigs' settings structs, which presets hold.
    pub(crate) fn rig_settings(&self) -> Vec<&str> {
        let getters =
            self.types.values().flat_map(|ty| &ty.methods).filter(|it| it.name == "settings");
        getters.filter_map(|getter| Some(getter.output.as_ref()?.name())).collect()
    }

    /// A settings struct's own fields and those of the structs nested in it, each with its path.
    pub(crate) fn flattened<'a>(&'a self, owner: &'a Type) -> Vec<(String, &'a Field)> {
        let mut fields = Vec::new();
        for field in &owner.fields {
            fields.push((field.name.clone(), field));
            if owner.kind == Kind::Settings && self.is(&field.ty, Kind::Settings) {
                let nested = self.flattened(&self.types[field.ty.name()]).into_iter();
                fields.extend(nested.map(|(path, leaf)| (format!("{}.{path}", field.name), leaf)));
            }
        }
        fields
    }

    /// Whether a settings struct's defaults differ from one space to another.
    pub(crate) fn depends_on_space(&self, settings: &Type) -> bool {
        self.flattened(settings).iter().any(|(_, field)| field.is_length || field.name == "space")
    }

    /// `Settings::for_space` as a function of one settings struct.
    pub(crate) fn for_space(&self, settings: &Type) -> Function {
        Function {
            name: "for_space".into(),
            owner: Some(settings.name.clone()),
            docs: "The defaults for a host's space: lengths are in its unit.".into(),
            is_generic: true,
            receiver: Receiver::None,
            params: vec![("space".into(), Ty::Ref(Box::new(self.types["Space"].ty())))],
            output: Some(settings.ty()),
            is_fallible: false,
        }
    }

    /// Whether a caller may leave this parameter out to get the default settings.
    pub(crate) fn has_default_settings(&self, function: &Function, ty: &Ty) -> bool {
        self.is(ty, Kind::Settings)
            && !INPUTS.contains(&ty.bare().name())
            && !function.name.starts_with("set")
    }

    /// The expression for the space whose unit scales the defaults of a function's settings.
    pub(crate) fn space_of(&self, function: &Function, param: &str) -> &'static str {
        let owner = self.owner(function).filter(|_| function.receiver != Receiver::None);
        if param != "space" && function.params.iter().any(|(name, _)| name == "space") {
            "space"
        } else if owner.is_some_and(|owner| owner.methods.iter().any(|it| it.name == "space")) {
            "this.space()"
        } else {
            "camrig::Space::default()"
        }
    }
}
