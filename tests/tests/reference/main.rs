//! Agreement with values recorded from three.js, camera-controls and Godot. Each file's `about` gives its conventions.
//!
//! `CAMRIG_REFERENCE_DIR` names the folder; the default is `tests/reference`.

mod canvas;
mod follow;
mod framing;
mod matrices;
mod multi_target;
mod tactics;

use std::{env, fs, path::Path, path::PathBuf};

use camrig::prelude::*;
use camrig_tests::*;
use serde_json::Value;

/// Calls `check` on each case of a file, and fails unless it compared at least one.
fn for_each_case(file: &str, mut check: impl FnMut(&Value) -> Outcome) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folder =
        env::var_os("CAMRIG_REFERENCE_DIR").map_or("tests/reference".into(), PathBuf::from);
    let path = root.join(folder).join(format!("{file}.json"));
    let text =
        fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let data: Value = serde_json::from_str(&text).unwrap();
    let mut compared = 0;
    for (index, case) in items(&data["cases"]).enumerate() {
        println!("case {index}: {}", case["name"]);
        match check(case) {
            Outcome::Compared => compared += 1,
            Outcome::DoesNotApply(reason) => println!("  does not apply: {reason}"),
        }
    }
    assert!(compared > 0, "no case of {file} applies");
}

enum Outcome {
    Compared,
    DoesNotApply(&'static str),
}

const BEYOND_FIXED: Outcome = Outcome::DoesNotApply("it is beyond the range of Q16.16");

fn exceeds_range<S: Scalar>(values: &Value) -> bool {
    numbers(values).iter().any(|value| value.abs() > S::LIMIT.to_f64())
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().expect("a list").iter()
}

fn number(value: &Value) -> f64 {
    value.as_f64().expect("a number")
}

fn numbers(value: &Value) -> Vec<f64> {
    items(value).map(number).collect()
}

fn scalar<S: Scalar>(value: &Value) -> S {
    n(number(value))
}

fn vec2<S: Scalar>(value: &Value) -> Vec2<S> {
    Vec2::new(scalar(&value[0]), scalar(&value[1]))
}

fn vec3<S: Scalar>(value: &Value) -> Vec3<S> {
    Vec3::new(scalar(&value[0]), scalar(&value[1]), scalar(&value[2]))
}

fn rotation(value: &Value) -> glam::DQuat {
    glam::DQuat::from_slice(&numbers(value))
}

/// The largest magnitude among the numbers.
fn size(value: &Value) -> f64 {
    numbers(value).iter().fold(0.0, |most, part| part.abs().max(most))
}
