//! The type stubs of the extension module.

use heck::ToSnakeCase;

use super::call::{Call, Style};
use super::simulate::Simulation;
use super::{bound_types, classes};
use crate::model::{Api, Kind, Ty, Type};
use crate::{join, prefixed};

/// The text of `_native.pyi`.
pub fn stubs(api: &Api) -> String {
    let mut names = vec!["BadArgument", "Level", "Obstacles", "load_preset", "save_preset"];
    let mut text = String::new();
    for ty in bound_types(api).filter(|ty| ty.kind != Kind::Choice) {
        names.push(&ty.name);
        text += &if ty.kind == Kind::Plain { named_tuple(api, ty) } else { class(api, ty) };
    }
    for function in &api.functions {
        names.push(&function.name);
        text += &format!("\n{}", definition(api, &Call::new(api, function)));
    }
    text += &format!("\n_RigSettings: TypeAlias = {}\n", api.rig_settings().join(" | "));
    names.sort_unstable();
    let names = join("", names.iter().map(|name| format!("    {name:?},\n")));
    format!("{}\n__all__ = [\n{names}]\n{text}", include_str!("preamble.pyi.in"))
}

fn docstring(text: &str) -> String {
    format!("\"\"\"{text}{}\"\"\"\n", if text.contains('\n') { "\n" } else { "" })
}

fn named_tuple(api: &Api, ty: &Type) -> String {
    let fields = ty.fields.iter().map(|field| {
        // A field may share its name with a method of tuples.
        let ignore = if field.name == "count" { "  # type: ignore[assignment]" } else { "" };
        format!("{}: {}{ignore}\n{}", field.name, output(api, &field.ty), docstring(&field.docs))
    });
    format!(
        "\nclass {}(NamedTuple):\n{}",
        ty.name,
        prefixed("    ", &(docstring(&ty.docs) + &join("", fields)))
    )
}

fn class(api: &Api, ty: &Type) -> String {
    let mut body = docstring(&classes::docs(api, ty));
    let keywords = keyword_params(api, ty);
    if ty.kind == Kind::Settings {
        body += &signature(
            "__new__",
            &[vec!["cls".into(), "*".into()], keywords.clone()].concat(),
            "Self",
            "",
        );
        body += "def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...\n";
    } else {
        body += "def __copy__(self) -> Self: ...\n";
        body += &property("scalar", "_Scalar", "The number type that this computes in.");
    }
    if !ty.is_object() {
        let params = [vec!["self".into(), "*".into()], keywords].concat();
        body += &signature("replace", &params, "Self", "A copy with these fields changed.");
    }
    for (_, field) in api.flattened(ty) {
        body += &property(&field.name, &output(api, &field.ty), &field.docs);
    }
    if ty.kind == Kind::Settings && api.depends_on_space(ty) {
        body += &definition(api, &Call::new(api, &api.for_space(ty)));
    }
    body.extend(Call::methods(api, ty).map(|call| definition(api, &call)));
    body.extend(Simulation::new(api, ty).map(|simulation| simulation.stub()));
    format!("\n@final\nclass {}:\n{}", ty.name, prefixed("    ", &body))
}

fn property(name: &str, ty: &str, docs: &str) -> String {
    "@property\n".to_owned() + &signature(name, &["self".into()], ty, docs)
}

pub fn signature(name: &str, params: &[String], output: &str, docs: &str) -> String {
    let on_one_line = params.join(", ");
    let params = if on_one_line.len() < 60 {
        on_one_line
    } else {
        format!("\n{}", prefixed("    ", &(params.join(",\n") + ",")))
    };
    let body = if docs.is_empty() {
        " ...\n".into()
    } else {
        format!("\n{}", prefixed("    ", &docstring(docs)))
    };
    format!("def {name}({params}) -> {output}:{body}")
}

fn keyword_params(api: &Api, ty: &Type) -> Vec<String> {
    let param = |(_, field): (String, &crate::model::Field)| {
        let one_for_both =
            if field.ty.name() == "Vec2" && field.is_never_negative { " | float" } else { "" };
        format!("{}: {}{one_for_both} = ...", field.name, input(api, &field.ty))
    };
    api.flattened(ty).into_iter().map(param).collect()
}

fn definition(api: &Api, call: &Call<'_>) -> String {
    let mut params: Vec<String> = match call.style {
        Style::Constructor => vec!["cls".into()],
        Style::Method | Style::Property => vec!["self".into()],
        Style::Function | Style::Static => vec![],
    };
    params.extend(call.params.iter().map(|param| {
        let ty = if call.is_batched || call.takes_arrays || param.name == "scroll" {
            "ArrayLike".into()
        } else {
            input(api, param.ty)
        };
        let ty = if param.is_optional {
            format!("{} | None = None", ty.trim_end_matches(" | None"))
        } else {
            ty
        };
        format!("{}: {ty}", param.name)
    }));
    let mut keywords = call.keywords.map(|it| keyword_params(api, it)).unwrap_or_default();
    keywords.retain(|keyword| {
        call.params.iter().all(|param| !keyword.starts_with(&format!("{}:", param.name)))
    });
    keywords.splice(..0, call.takes_scalar.then(|| "scalar: _Scalar = \"f32\"".into()));
    params.extend((!keywords.is_empty()).then(|| "*".into()).into_iter().chain(keywords));

    let fills_flags = call.function.params.iter().any(|(_, ty)| matches!(ty, Ty::SliceMut(_)));
    let result = match &call.function.output {
        _ if call.is_batched || call.takes_arrays => "Any".into(),
        _ if fills_flags => "NDArray[np.bool_]".into(),
        Some(ty) => output(api, ty),
        None => "None".into(),
    };
    match call.style {
        Style::Constructor => signature("__new__", &params, "Self", ""),
        Style::Property => property(call.name, &result, &call.docs()),
        Style::Static => {
            "@staticmethod\n".to_owned() + &signature(call.name, &params, &result, &call.docs())
        }
        Style::Function | Style::Method => signature(call.name, &params, &result, &call.docs()),
    }
}

fn input(api: &Api, ty: &Ty) -> String {
    match (ty, ty.name()) {
        (Ty::Obstacles, _) => "_World".into(),
        (Ty::Slice(item), _) if item.name() == "Target" => {
            "TargetSet | Sequence[Target | _Numbers] | ArrayLike".into()
        }
        (Ty::Slice(item), _) if api.is(item, Kind::Record) => format!("Iterable[{}]", item.name()),
        (Ty::Slice(_), _) | (_, "Mat4") => "ArrayLike".into(),
        (Ty::Option(inner), _) => input(api, inner) + " | None",
        (Ty::Ref(inner) | Ty::Mut(inner), _) => input(api, inner),
        (_, "Vec2" | "Vec3" | "Quat" | "Rect" | "Scale" | "List") => "_Numbers".into(),
        (_, "Target") => "Target | _Numbers".into(),
        _ => output(api, ty),
    }
}

fn output(api: &Api, ty: &Ty) -> String {
    match ty {
        Ty::Scalar => "float".into(),
        Ty::Primitive(name) => match name.as_str() {
            "bool" => "bool",
            "f32" => "float",
            _ => "int",
        }
        .into(),
        Ty::Option(inner) => output(api, inner) + " | None",
        Ty::Array(item, _) | Ty::Slice(item) => format!("tuple[{}, ...]", output(api, item)),
        _ if api.is(ty, Kind::Choice) => {
            let names = api.types[ty.name()]
                .variants
                .iter()
                .map(|it| format!("{:?}", it.name.to_snake_case()));
            format!("Literal[{}]", join(", ", names))
        }
        _ => match ty.name() {
            "Vec2" => "tuple[float, float]",
            "Vec3" => "tuple[float, float, float]",
            "Quat" => "tuple[float, float, float, float]",
            "List" => "tuple[float, ...]",
            "Optional" => "float | None",
            "Affine" | "Mat4" | "Uniform" => "NDArray[np.float32]",
            name => name,
        }
        .into(),
    }
}
