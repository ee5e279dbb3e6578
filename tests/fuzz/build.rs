//! Writes a call to each function that the ABI exports, from the signatures that it is built with.

use std::{env, fs, path::Path};

/// The Rust type with the layout of one that C passes by value.
fn rust_type(name: &str) -> String {
    match name.strip_prefix("Camrig").map(|name| (name, name.strip_prefix("Fixed"))) {
        None => name.into(),
        Some((_, Some(""))) => "camrig::Fixed".into(),
        Some((_, Some(name))) => format!("camrig::{name}<camrig::Fixed>"),
        Some((name, None)) => format!("camrig::{name}"),
    }
}

/// A parameter's type, and the expression that makes an argument for it.
fn argument(library: &str, docs: &str, (name, ty): (&str, &str), next: &str) -> (String, String) {
    let Some(pointee) = ty.strip_prefix("*const ").or(ty.strip_prefix("*mut ")) else {
        let is_choice = library.contains(&format!("type {ty} = u32;"));
        return match ty {
            "usize" if name != "index" => (ty.into(), "c.count()".into()),
            "bool" => (ty.into(), "c.byte() > 127".into()),
            "u32" | "i32" | "u64" | "usize" => (ty.into(), "c.whole() as _".into()),
            _ if is_choice => ("u32".into(), "c.whole() as _".into()),
            _ => (rust_type(ty), "c.numbers()".into()),
        };
    };
    let is_object = library.contains(&format!("stores!({pointee},"));
    let results = docs.split_once(&format!("`{name}` is an array of "));
    let results = results.map_or("1", |(_, rest)| &rest[..1]);
    let made = match pointee {
        _ if next.ends_with("count: usize") && !next.contains('*') => {
            format!("c.array({pointee:?})")
        }
        "c_char" if next.ends_with(": usize") => "c.text()".into(),
        "c_char" => "c.string()".into(),
        "CamrigError" => "c.last_error".into(),
        "CamrigObstacles" => "c.obstacles::<f32>(\"CamrigShape\")".into(),
        "CamrigFixedObstacles" => "c.obstacles::<camrig::Fixed>(\"CamrigFixedShape\")".into(),
        _ if is_object => format!("c.object({pointee:?})"),
        _ => format!("c.variable({pointee:?}, {results})"),
    };
    ("*mut u8".into(), made)
}

fn call(library: &str, docs: &str, signature: &str) -> Option<String> {
    let (name, rest) = signature.split_once('(')?;
    let (params, rest) = rest.split_once(") -> ")?;
    let params: Vec<_> = params.split(", ").filter(|param| !param.is_empty()).collect();
    let (mut declared, mut arguments) = (String::new(), String::new());
    for (index, param) in params.iter().enumerate() {
        let next = params.get(index + 1).unwrap_or(&"");
        let (ty, made) = argument(library, docs, param.split_once(": ")?, next);
        declared += &format!("_: {ty}, ");
        arguments += &format!("{made}, ");
    }
    let (returned, kept) = match rest.split_once(" {")?.0 {
        "*const CamrigError" => ("*mut u8".into(), "c.check(result)".into()),
        "*const c_char" => ("*mut u8".into(), "crate::read(result)".into()),
        "CamrigErrorKind" => ("u32".into(), "_ = result".into()),
        ty => (rust_type(ty), format!("c.assign({ty:?}, result)")),
    };
    Some(format!(
        "({name:?}, |c| unsafe {{
            unsafe extern \"C\" {{ fn {name}({declared}) -> {returned}; }}
            let result = {name}({arguments});
            {kept};
        }}),\n"
    ))
}

fn main() -> std::io::Result<()> {
    let by_hand = ["../../ffi/src/error.rs", "../../ffi/src/fixed.rs", "../../ffi/src/version.rs"];
    println!("cargo::rerun-if-changed={}", camrig_bindgen::core_source().display());
    let mut library = camrig_bindgen::c::library(&camrig_bindgen::Api::read());
    for path in by_hand {
        println!("cargo::rerun-if-changed={path}");
        library += &fs::read_to_string(path)?;
    }
    let pieces: Vec<_> = library.split("extern \"C\" fn ").collect();
    let calls = pieces.windows(2).map(|pair| call(&library, pair[0], pair[1]).expect(pair[1]));
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("calls.rs"), format!("&[{}]", calls.collect::<String>()))
}
