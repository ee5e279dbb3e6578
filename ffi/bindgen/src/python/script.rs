//! The calls of one simulated frame, from the parameters of `update` and of the input verbs.

use super::call::Call;
use super::readings::Readings;
use crate::join;
use crate::model::{Api, Function, Ty, Type};

/// What gives a frame its camera. A stage may have one for 2D and another for 3D.
const UPDATE_VERBS: &[&str] = &["update", "update_2d", "update_3d", "confine", "at", "at_2d"];
/// What a run may call on each frame before `update`, in this order.
const INPUT_VERBS: &[&str] = &[
    "set_bounds",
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

pub struct Script<'a> {
    /// Of its cameras: 2 or 3.
    pub dimensions: usize,
    verbs: Vec<&'a Function>,
    update: &'a Function,
    /// What takes each tick's camera, where the frames are not the ticks.
    push: Option<&'a Function>,
    can_cut: bool,
    readings: Readings,
}

/// How an argument is read, if it can be.
fn kind(ty: &Ty) -> Option<&'static str> {
    Some(match (ty, ty.bare().name()) {
        (Ty::Scalar, _) => "number",
        (Ty::Primitive(name), _) if name == "bool" => "flag",
        (Ty::Primitive(name), _) if name != "f32" => "whole",
        (Ty::Obstacles, _) => "obstacles",
        (Ty::Option(_), "Vec2" | "Vec3") => "optional_point",
        (Ty::Option(_), "Bounds") => "bounds",
        (Ty::Ref(_), "Camera" | "Camera2d") => "camera",
        (Ty::Ref(_), "View") => "view",
        (Ty::Slice(item), _) => match item.name() {
            "Target" | "BoundingSphere" => "spheres",
            "Vec2" | "Vec3" => "points",
            "Rect" => "rectangles",
            "Camera" | "Camera2d" => "cameras",
            _ => return None,
        },
        (_, "Vec2" | "Vec3") => "point",
        _ => return None,
    })
}

/// How many coordinates an argument has, if it is a place.
fn coordinates(ty: &Ty) -> usize {
    match (ty, ty.bare().name()) {
        (Ty::Slice(item), _) => coordinates(item),
        (_, "Vec2" | "Target") => 2,
        (_, "Vec3" | "BoundingSphere") => 3,
        _ => 1,
    }
}

/// The dimensions of the cameras that an `update` gives, or that its result is about.
fn dimensions(output: &Ty) -> Option<usize> {
    match (output, output.name()) {
        (Ty::Array(each, _), _) => dimensions(each),
        (_, "Camera2d" | "Bounds") => Some(2),
        (_, "Camera" | "TemporalFrame") => Some(3),
        _ => None,
    }
}

/// A function's name, with one for all the kinds of `update`.
fn verb(function: &Function) -> &str {
    let name = function.name.trim_end_matches("_with");
    if UPDATE_VERBS.contains(&name) { "update" } else { name }
}

/// The name of an argument's array, which for a number is also its column in a run.
fn key(function: &Function, param: &str) -> String {
    let is_bare = verb(function) == "update" || function.name.starts_with("set_");
    if is_bare || param == "dt" { param.into() } else { format!("{}_{param}", function.name) }
}

impl<'a> Script<'a> {
    /// One for each kind of camera that a rig or a stage gives. Other types have none.
    pub fn all(api: &'a Api, owner: &'a Type) -> Vec<Self> {
        UPDATE_VERBS.iter().filter_map(|update| Self::new(api, owner, update)).collect()
    }

    fn new(api: &'a Api, owner: &'a Type, update: &str) -> Option<Self> {
        let method = |name: &str| {
            let found = Call::methods(api, owner).find(|call| call.name == name)?.function;
            let is_readable = found.params.iter().all(|(_, ty)| kind(ty).is_some());
            is_readable.then_some(found)
        };
        let push = update.strip_prefix("at").and_then(|suffix| method(&format!("push{suffix}")));
        let update = method(update)?;
        let output = update.output.as_ref()?;
        let mut script = Self {
            dimensions: dimensions(output)?,
            verbs: Vec::new(),
            update,
            push,
            can_cut: method("cut").is_some(),
            readings: Readings::default(),
        };
        if !script.is_stage() {
            let is_target = |(name, ty): &(String, Ty)| name != "viewport" && coordinates(ty) > 1;
            let needs_target = !update.params.iter().any(is_target);
            let verbs = TARGET_VERBS.iter().filter(|_| needs_target).chain(INPUT_VERBS);
            script.verbs = verbs.filter_map(|name| method(name)).collect();
        }
        // The camera says all that there is to say about any other rig, whose loop stays lean.
        if script.is_stage() || matches!(output, Ty::Array(..)) {
            script.readings = Readings::new(api, owner, output);
        }
        Some(script)
    }

    /// Whether it takes cameras, and not a run.
    pub fn is_stage(&self) -> bool {
        let takes_cameras = |(_, ty): &(String, Ty)| {
            matches!(kind(ty), Some("camera" | "cameras" | "view" | "rectangles"))
        };
        self.push.is_some() || self.update.params.iter().any(takes_cameras)
    }

    /// Whether the loop calls this method on the caller's behalf.
    pub fn drives(&self, function: &Function) -> bool {
        self.push.into_iter().chain([self.update]).any(|own| own.name == function.name)
    }

    fn calls(&self) -> impl Iterator<Item = &'a Function> {
        self.verbs.iter().copied().chain([self.update])
    }

    /// What Python needs to know: each call with its arguments, and each reading.
    pub fn description(&self) -> String {
        let calls = self.calls().map(|function| {
            let params = function.params.iter().map(|(name, ty)| {
                let kind = kind(ty).unwrap_or_default();
                format!("({:?}, {kind:?}, {})", key(function, name), coordinates(ty))
            });
            format!("({:?}, vec![{}])", verb(function), join(", ", params))
        });
        let (calls, readings) = (join(", ", calls), self.readings.description());
        format!("({}, vec![{calls}], {readings})", self.dimensions)
    }

    /// The block that plays every frame.
    pub fn rust(&self) -> String {
        let camera = if self.dimensions == 2 { "Camera2d" } else { "Camera" };
        let stage = format!(
            "let sources = take.sources::<S, camrig::{camera}<S>>()?;
            let films = sources.iter().map(Loaded::film).collect::<PyResult<Vec<_>>>()?;
            let (viewport, tick) = (array(arrays, \"viewport\")?, array(arrays, \"tick\")?);
            let viewport = Column::required(&viewport, \"viewport\")?;
            let (tick, mut pushed) = (Column::optional(&tick, \"tick\")?, 0);"
        );
        format!(
            "{{ {} {} take.play::<S, _, _, _>(start, #[inline(always)] move |this, frame, readings| {{ {} }}) }}",
            if self.is_stage() { &stage } else { "" },
            self.columns(),
            self.frame(),
        )
    }

    /// The statements that borrow each argument's array.
    fn columns(&self) -> String {
        let params = self.calls().flat_map(|call| call.params.iter().map(move |it| (call, it)));
        let columns = params.filter(|(_, (name, _))| name != "dt").map(|(function, (name, ty))| {
            let (key, kind) = (key(function, name), kind(ty).unwrap_or_default());
            let rows = format!("let mut {key}_rows = vec![];");
            let rows = if matches!(ty, Ty::Slice(_)) { &rows } else { "" };
            if matches!(kind, "obstacles" | "camera" | "cameras" | "view") {
                return rows.to_owned();
            }
            let how = if verb(function) == "update" { "required" } else { "optional" };
            format!(
                "{rows} let {key}_array = array(arrays, {key:?})?;
                let {key}_column = Column::{how}(&{key}_array, {key:?})?;\n"
            )
        });
        join("", columns)
    }

    /// The statements of one frame, and its cameras.
    fn frame(&self) -> String {
        let cut = |when: &str| {
            if self.can_cut { format!("if {when} {{ this.cut(); }}") } else { String::new() }
        };
        let cut_if_marked = cut("cuts.is_some_and(|cuts| cuts.flag(frame))");
        let before = if let Some(push) = self.push {
            format!(
                "let due: usize = tick.map_or(Ok(frame), |tick| tick.whole(frame))?;
                for frame in pushed..=due {{ {cut_if_marked} {}; }}
                pushed = due + 1;",
                call(push)
            )
        } else {
            let verbs = join("", self.verbs.iter().map(|verb| call_if_given(verb)));
            format!("let dt: S = dt.number(frame)?; {cut_if_marked} {verbs} {}", cut("at_rest"))
        };
        let output = self.update.output.as_ref().expect("an update has a result");
        let cameras = match (output, output.name()) {
            (Ty::Array(..), _) => "result",
            (_, "Camera" | "Camera2d") => "[result]",
            // A rig that had these bounds has been carried from room to room already.
            (_, "Bounds") => {
                "let (camera, size) = (films[0].at(frame), viewport.point(frame)?);
                [if is_guided { result.confine(&camera, size) } else { result.guide(&camera, size) }?]"
            }
            _ => "[films[0].at(frame)]",
        };
        let (update, readings) = (call(self.update), self.readings.rust());
        format!("{before} let result = {update}; {readings} Ok({{ {cameras} }})")
    }
}

fn call_if_given(verb: &Function) -> String {
    let params = verb.params.iter().filter(|(name, _)| name != "dt");
    let given =
        params.map(|(name, _)| format!("let Some({0}_column) = &{0}_column", key(verb, name)));
    format!("if {} {{ {}; }}\n", join(" && ", given), call(verb))
}

fn call(function: &Function) -> String {
    let arguments = function.params.iter().map(|(name, ty)| {
        let key = key(function, name);
        match kind(ty).unwrap_or_default() {
            _ if name == "dt" => "dt".into(),
            "obstacles" => "&world".into(),
            "camera" => "&films[0].at(frame)".into(),
            "cameras" => format!("Film::each_at(&films, frame, &mut {key}_rows)"),
            "view" => "&films[0].view(frame, viewport.point(frame)?)?".into(),
            "bounds" => format!("{key}_column.bounds(frame)?.as_ref()"),
            "flag" => format!("{key}_column.flag(frame)"),
            "spheres" | "points" | "rectangles" => {
                format!("{key}_column.rows(frame, &mut {key}_rows)?")
            }
            kind => format!("{key}_column.{kind}(frame)?"),
        }
    });
    function.call(&arguments.collect::<Vec<_>>()) + if function.is_fallible { "?" } else { "" }
}
