//! How a core function is called from Python.

use crate::exports::BATCHED;
use crate::model::{Api, Function, Kind, Receiver, Ty, Type};
use crate::{join, prefixed};

/// Methods that first offer their arguments to the function of the same name in `batches.rs`.
const WHOLE_ARRAYS: &[(&str, &str)] = &[
    ("Frustum", "sees_boxes"),
    ("Frustum", "sees_point"),
    ("Frustum", "sees_spheres"),
    ("View", "project"),
    ("View", "ray"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Function,
    Constructor,
    Static,
    Method,
    Property,
}

pub struct Param<'a> {
    pub name: &'a str,
    pub ty: &'a Ty,
    pub is_optional: bool,
}

pub struct Call<'a> {
    api: &'a Api,
    pub function: &'a Function,
    pub name: &'a str,
    pub style: Style,
    pub params: Vec<Param<'a>>,
    /// The struct whose fields are also accepted as keywords.
    pub keywords: Option<&'a Type>,
    pub takes_scalar: bool,
    pub is_batched: bool,
    pub takes_arrays: bool,
}

impl<'a> Call<'a> {
    /// A type's methods. `view_with` replaces `view`, since Python has optional arguments.
    pub fn methods(api: &'a Api, owner: &'a Type) -> impl Iterator<Item = Self> {
        let is_replaced =
            |name: &str| owner.methods.iter().any(|it| it.name == format!("{name}_with"));
        owner.methods.iter().filter(move |it| !is_replaced(&it.name)).map(|it| Self::new(api, it))
    }

    pub fn new(api: &'a Api, function: &'a Function) -> Self {
        let owner = api.owner(function);
        let is_query = function.params.is_empty() && !function.name.starts_with("is_");
        let style = match (owner, function.receiver) {
            (None, _) => Style::Function,
            (_, Receiver::None) if function.name == "new" => Style::Constructor,
            (_, Receiver::None) => Style::Static,
            (_, Receiver::Ref) if is_query => Style::Property,
            _ => Style::Method,
        };
        let last = function.params.last().and_then(|(_, ty)| api.lookup(ty));
        let keywords = match owner {
            Some(record) if record.kind == Kind::Record && style == Style::Constructor => {
                Some(record)
            }
            _ => last.filter(|last| last.kind == Kind::Settings && last.name != "Space"),
        };
        let path = (function.owner.as_deref().unwrap_or(""), function.name.as_str());
        let is_batched = BATCHED.contains(&path);

        let mut params = Vec::new();
        let mut is_optional = true;
        for (name, ty) in
            function.params.iter().rev().filter(|(_, ty)| !matches!(ty, Ty::SliceMut(_)))
        {
            let may_be_none =
                matches!(ty, Ty::Option(_) | Ty::Obstacles) && !function.name.starts_with("set");
            is_optional &= may_be_none || api.is(ty, Kind::Settings) || api.is(ty, Kind::Choice);
            params.insert(
                0,
                Param { name: if is_batched { "points" } else { name }, ty, is_optional },
            );
        }
        let has_own_scalar = function.receiver != Receiver::None
            && owner.is_some_and(|it| it.kind != Kind::Settings);
        Self {
            api,
            function,
            name: function.name.trim_end_matches("_with"),
            style,
            params,
            keywords,
            takes_scalar: function.is_generic && !has_own_scalar && style != Style::Property,
            is_batched,
            takes_arrays: WHOLE_ARRAYS.contains(&path),
        }
    }

    pub fn docs(&self) -> String {
        let mut docs = self.function.docs.clone();
        if self.is_batched {
            docs += "\n\nOne point gives a tuple, and n points an (n, 2) array.";
            if matches!(self.function.output, Some(Ty::Option(_))) {
                docs += " NaN stands for none.";
            }
        } else if self.takes_arrays {
            docs += "\n\nArrays give arrays, with one answer a row.";
        }
        if let Some(keywords) = self.keywords {
            docs += &format!("\n\nAny field of `{}` may be given by keyword.", keywords.name);
        }
        docs
    }

    /// The pyo3 function.
    pub fn rust(&self) -> String {
        let (mut signature, mut params) = (Vec::new(), Vec::new());
        for Param { name, is_optional, .. } in &self.params {
            signature.push(if *is_optional { format!("{name} = None") } else { name.to_string() });
            params.push(format!(
                "{name}: {}",
                if *is_optional { "Option<&Any<'py>>" } else { "&Any<'py>" }
            ));
        }
        if self.takes_scalar {
            signature.push("*, scalar = \"f32\"".into());
            params.push("scalar: &str".into());
        }
        if self.keywords.is_some() {
            signature.push("**keywords".into());
            params.push("keywords: Option<&Bound<'py, PyDict>>".into());
        }
        let signature = format!("#[pyo3(signature = ({}))]", signature.join(", "));
        let (attributes, output) = match self.style {
            Style::Function => (format!("#[pyfunction] {signature}"), "Any<'py>"),
            Style::Constructor => (format!("#[new] {signature}"), "Self"),
            Style::Static => (format!("#[staticmethod] {signature}"), "Any<'py>"),
            Style::Method => (signature, "Any<'py>"),
            Style::Property => ("#[getter]".into(), "Any<'py>"),
        };
        let receiver = match self.function.receiver {
            Receiver::None => "",
            Receiver::Ref => "&self, ",
            Receiver::Mut => "&mut self, ",
        };
        format!(
            "{}{attributes} fn {}<'py>({receiver}py: Python<'py>, {}) -> PyResult<{output}> {{ {} }}\n",
            prefixed("/// ", &self.docs()),
            self.name,
            params.join(", "),
            self.in_each_scalar(&(self.array_shortcut() + &self.body())),
        )
    }

    fn in_each_scalar(&self, body: &str) -> String {
        let on_settings = self.api.owner(self.function).is_some_and(|it| it.kind == Kind::Settings);
        let resolve = match (self.function.receiver, self.api.owner(self.function)) {
            (Receiver::Ref, Some(owner)) if on_settings => {
                format!(
                    "let this: {} = self.0.resolve(py, &camrig::Space::default())?;",
                    owner.ty().rust()
                )
            }
            (Receiver::Ref, _) => return format!("in_own_scalar!(&self.0, this => {{ {body} }})"),
            (Receiver::Mut, _) => {
                return format!("in_own_scalar!(&mut self.0, this => {{ {body} }})");
            }
            (Receiver::None, _) => String::new(),
        };
        if self.takes_scalar {
            format!("in_named_scalar!(scalar => {{ {resolve} {body} }})")
        } else {
            format!("type S = f32; {resolve} {body}")
        }
    }

    fn array_shortcut(&self) -> String {
        if !self.takes_arrays {
            return String::new();
        }
        let arguments = join(", ", self.params.iter().map(|param| param.name.to_owned()));
        let answer = format!("crate::batches::{}(this, {arguments})?", self.name);
        format!("if let Some(answer) = {answer} {{ return Ok(answer); }}")
    }

    fn body(&self) -> String {
        let function = self.function;
        if self.is_batched {
            return format!("map_points(points, |point| {})", function.call(&["point".into()]));
        }
        let reads = join(
            "",
            function.params_space_first().into_iter().map(|(name, ty)| self.read(name, ty)),
        );
        let arguments = function.params.iter().map(|(name, ty)| match ty {
            Ty::Ref(_) | Ty::Slice(_) => format!("&{name}"),
            Ty::Obstacles => format!("&{name}.world::<S>()?"),
            Ty::SliceMut(_) => format!("&mut {name}"),
            Ty::Mut(_) => format!("{name}.in_scalar(\"{name}\")?"),
            Ty::Option(inner) if matches!(**inner, Ty::Ref(_)) => format!("{name}.as_ref()"),
            _ => name.clone(),
        });
        let call = function.call(&arguments.collect::<Vec<_>>());
        let check = if function.is_fallible { ".map_err(refused)?" } else { "" };
        let finish = match function.params.iter().find(|(_, ty)| matches!(ty, Ty::SliceMut(_))) {
            Some((flags, _)) => format!("Ok(numpy::PyArray1::from_vec(py, {flags}).into_any())"),
            None if self.style != Style::Constructor => "result.to_python(py)".into(),
            None if self.keywords.is_some_and(|it| it.kind == Kind::Record) => {
                "Ok(edited(result, keywords)?.into())".into()
            }
            None => "Ok(result.into())".into(),
        };
        format!("{reads} let result = {call}{check}; {finish}")
    }

    /// The statement that shadows an argument with its Rust value.
    fn read(&self, name: &str, ty: &Ty) -> String {
        let is_optional = self.params.iter().any(|param| param.name == name && param.is_optional);
        let (given, rust) =
            (if is_optional { name.into() } else { format!("Some({name})") }, ty.rust());
        let value = match ty {
            Ty::Obstacles => return format!("let {name} = crate::world::read({given})?;"),
            Ty::Mut(object) => {
                return format!(
                    "let mut {name} = instance::<{}>({name}, \"{name}\")?.try_borrow_mut()?;",
                    object.name()
                );
            }
            Ty::SliceMut(_) => {
                return format!("let mut {name} = vec![false; {}.len()];", self.params[0].name);
            }
            Ty::Slice(item) if self.api.is(item, Kind::Record) => {
                format!("FromPython::read({name}, \"{name}\")?")
            }
            Ty::Slice(_) => format!("read_rows({name}, \"{name}\")?"),
            _ if self.api.is(ty, Kind::Settings) => {
                let takes_keywords = self.keywords.is_some_and(|it| it.name == ty.bare().name());
                let keywords = if takes_keywords { "keywords" } else { "None" };
                let current = if self.function.name == "set_settings" {
                    "Some(this.settings())"
                } else {
                    "None"
                };
                let space = self.api.space_of(self.function, name);
                format!("read_settings({given}, {keywords}, {current}, &{space}, \"{name}\")?")
            }
            _ if name == "scroll" => format!("read_pair({name}, \"{name}\")?"),
            _ if is_optional => format!(
                "{name}.map_or(Ok(Default::default()), |it| FromPython::read(it, \"{name}\"))?"
            ),
            _ => format!("FromPython::read({name}, \"{name}\")?"),
        };
        format!("let {name}: {rust} = {value};")
    }
}
