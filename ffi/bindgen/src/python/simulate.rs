//! `simulate` for each rig, from the parameters of its `update` and of its input verbs.

use super::call::Call;
use crate::join;
use crate::model::{Api, Function, Ty, Type};

/// What a run may call on each frame before `update`, in this order.
const INPUT_VERBS: &[&str] = &[
    "set_heading",
    "set_grounded",
    "set_crouching",
    "set_peek",
    "look",
    "stick",
    "orbit",
    "pan",
    "drag",
    "zoom",
];
/// How a rig whose `update` takes no target is told of one.
const TARGET_VERBS: &[&str] = &["set_target", "set_center", "glide_to"];

const DOCS: &str = "The cameras for a whole run, as a `Trace`. This rig is left as it was.

`run` is a `Run`, or an array of times with `targets` and any input by keyword.";

pub struct Simulation<'a> {
    /// The verbs, and last `update`.
    calls: Vec<&'a Function>,
}

/// How an argument is read from a run, if it can be.
fn kind(ty: &Ty) -> Option<&'static str> {
    Some(match ty {
        Ty::Scalar => "number",
        Ty::Primitive(name) if name == "bool" => "flag",
        Ty::Primitive(name) if name != "f32" => "whole",
        Ty::Obstacles => "obstacles",
        Ty::Option(inner) if kind(inner) == Some("point") => "optional_point",
        Ty::Slice(item) if matches!(item.name(), "Target" | "BoundingSphere") => "spheres",
        Ty::Slice(item) if kind(item) == Some("point") => "points",
        _ if matches!(ty.name(), "Vec2" | "Vec3") => "point",
        _ => return None,
    })
}

fn dimensions(ty: &Ty) -> usize {
    match ty {
        Ty::Slice(inner) | Ty::Option(inner) => dimensions(inner),
        _ if matches!(ty.name(), "Vec2" | "Target") => 2,
        _ if matches!(ty.name(), "Vec3" | "BoundingSphere") => 3,
        _ => 1,
    }
}

/// The kind of camera that an `update` gives, alone or one for each player.
fn camera(update: &Function) -> Option<&str> {
    let name = match update.output.as_ref()? {
        Ty::Array(each, _) => each.name(),
        output => output.name(),
    };
    matches!(name, "Camera" | "Camera2d").then_some(name)
}

/// The name of an argument's array, which for a number is also its column in a run.
fn key(function: &Function, param: &str) -> String {
    let is_bare = function.name.starts_with("update") || function.name.starts_with("set_");
    if is_bare || param == "dt" { param.into() } else { format!("{}_{param}", function.name) }
}

impl<'a> Simulation<'a> {
    /// `None` unless this is a rig that makes a camera from what a run holds.
    pub fn new(api: &'a Api, rig: &'a Type) -> Option<Self> {
        let method = |name: &str| {
            let found = Call::methods(api, rig).find(|call| call.name == name)?.function;
            found.params.iter().all(|(_, ty)| kind(ty).is_some()).then_some(found)
        };
        let (_, update) = (method("cut").and(method("rebase"))?, method("update")?);
        camera(update)?;
        let has_target =
            update.params.iter().any(|(name, ty)| name != "viewport" && dimensions(ty) > 1);
        let verbs = TARGET_VERBS.iter().filter(|_| !has_target).chain(INPUT_VERBS);
        Some(Self { calls: verbs.filter_map(|name| method(name)).chain([update]).collect() })
    }

    pub fn stub() -> String {
        let params = [
            "self",
            "run: Run | ArrayLike",
            "targets: ArrayLike | None = None",
            "*",
            "viewport: ArrayLike | None = None",
            "obstacles: _World | None = None",
            "**inputs: ArrayLike",
        ];
        super::stubs::signature("simulate", &params.map(String::from), "Trace", DOCS)
    }

    /// The pyo3 methods.
    pub fn rust(&self) -> String {
        let docs = crate::prefixed("/// ", DOCS);
        let calls = self.calls.iter().map(|function| {
            let params = function.params.iter().map(|(name, ty)| {
                let kind = kind(ty).unwrap_or_default();
                format!("({:?}, {kind:?}, {})", key(function, name), dimensions(ty))
            });
            format!("({:?}, vec![{}])", function.name.trim_end_matches("_with"), join(", ", params))
        });
        let camera = self.calls.last().and_then(|update| camera(update));
        let dimensions = if camera == Some("Camera2d") { 2 } else { 3 };
        include_str!("simulate.rs.in")
            .replace("$DOCS\n", &docs)
            .replace("$DIMENSIONS", &dimensions.to_string())
            .replace("$CALLS", &join(", ", calls))
            .replace("$COLUMNS", &self.columns())
            .replace("$FRAME", &self.frame())
    }

    /// The statements that borrow each argument's array.
    fn columns(&self) -> String {
        let columns = self.calls.iter().flat_map(|function| {
            let how = if function.name.starts_with("update") { "required" } else { "optional" };
            let params = function.params.iter();
            params.filter(|(name, ty)| name != "dt" && *ty != Ty::Obstacles).map(
                move |(name, ty)| {
                    let key = key(function, name);
                    let rows =
                        matches!(ty, Ty::Slice(_)).then(|| format!("let mut {key}_rows = vec![];"));
                    format!(
                        "let {key}_array = array(arrays, {key:?})?; {}
                    let {key}_column = Column::{how}(&{key}_array, {key:?})?;\n",
                        rows.unwrap_or_default()
                    )
                },
            )
        });
        join("", columns)
    }

    /// The statements of one frame.
    fn frame(&self) -> String {
        let (update, verbs) = self.calls.split_last().expect("a rig updates");
        let verbs = verbs.iter().map(|verb| {
            let params = verb.params.iter().filter(|(name, _)| name != "dt");
            let present = params
                .map(|(name, _)| format!("let Some({0}_column) = &{0}_column", key(verb, name)));
            format!("if {} {{ {}; }}\n", join(" && ", present), call(verb))
        });
        let first = if matches!(update.output, Some(Ty::Array(..))) { "[0]" } else { "" };
        format!("{} if at_rest {{ this.cut(); }} Ok({}{first})", join("", verbs), call(update))
    }
}

fn call(function: &Function) -> String {
    let arguments = function.params.iter().map(|(name, ty)| {
        let key = key(function, name);
        match kind(ty).unwrap_or_default() {
            _ if name == "dt" => "dt".into(),
            "obstacles" => "&world".into(),
            "flag" => format!("{key}_column.flag(frame)"),
            "spheres" | "points" => format!("{key}_column.rows(frame, &mut {key}_rows)?"),
            kind => format!("{key}_column.{kind}(frame)?"),
        }
    });
    function.call(&arguments.collect::<Vec<_>>()) + if function.is_fallible { "?" } else { "" }
}
