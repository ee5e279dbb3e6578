use glam::{DQuat, DVec3};
use macro_rules_attribute::apply;

use super::*;

#[apply(both_scalars)]
fn poses_match_godot<S: Scalar>() {
    for_each_case("godot_follow_pose", |case| {
        if exceeds_range::<S>(&case["entity_position"]) {
            return BEYOND_FIXED;
        }
        let mut follow =
            Follow::<S>::new(FollowSettings::high_shoulder(&Space::default())).unwrap();
        follow.set_heading(scalar(&case["start_yaw_degrees"])).unwrap();
        let mut pitch = 0.0;
        for delta in items(&case["mouse_deltas"]) {
            follow.look(scalar(&delta[0]), scalar(&delta[1])).unwrap();
            pitch = (pitch - 0.5 * number(&delta[1])).clamp(-90.0, 45.0);
        }
        let camera =
            follow.update(vec3(&case["entity_position"]), n(1.0 / 60.0), &NoObstacles).unwrap();

        let tolerance = by_scalar::<S>(5e-5, 5e-4) + 3e-7 * size(&case["entity_position"]);
        assert_near(camera.focus, numbers(&case["pivot_position"]), tolerance);
        if case["quirk"].is_string() {
            // Godot wraps the pitch before it clamps; a camera must not.
            assert_near(follow.pitch().to_f64(), pitch, 1e-4);
        } else {
            assert_near(follow.pitch().to_f64(), number(&case["pitch_degrees"]), 1e-3);
            assert_near(camera.position, numbers(&case["camera_position"]), tolerance);
            assert_same_rotation(camera.rotation, rotation(&case["camera_quaternion"]));
        }
        Outcome::Compared
    });
}

fn shape<S: Scalar>(collider: &Value) -> Shape<S> {
    match collider["type"].as_str().unwrap() {
        "plane" => Shape::plane(vec3(&collider["normal"]), scalar(&collider["d"])),
        "sphere" => Shape::sphere(vec3(&collider["center"]), scalar(&collider["radius"])),
        _ => {
            let turn = DQuat::to_array(&rotation(&collider["rotation"])).map(n).into();
            Shape::cuboid(vec3(&collider["center"]), vec3(&collider["half_extents"]), turn)
        }
    }
    .unwrap()
}

/// A follow camera whose pivot and arm are the case's, and the length that its arm takes.
fn arm<S: Scalar>(case: &Value, margin: f64) -> (f64, Camera<S>) {
    let mut follow = Follow::new(FollowSettings {
        offset: Vec3::ZERO,
        chest_height: S::ZERO,
        arm_length: scalar(&case["length"]),
        margin: n(margin),
        probe_radius: Optional::some(scalar(&case["shape_radius"])),
        max_pitch: n(90.0),
        ..Default::default()
    })
    .unwrap();
    let angles = Space::default().angles_toward(-vec3::<S>(&case["direction"])).unwrap();
    follow.set_angles(angles.yaw, angles.pitch).unwrap();
    let shapes: Vec<_> = items(&case["colliders"]).map(shape).collect();
    let camera = follow.update(vec3(&case["pivot"]), S::ZERO, shapes.as_slice()).unwrap();
    (camera.position.wide().distance(camera.focus.wide()), camera)
}

/// How far a sphere travels before it touches the case's planes, which Godot's casts ignore.
fn travel_to_planes(case: &Value) -> f64 {
    let vector = |value| DVec3::from_slice(&numbers(value));
    let travel = |plane: &Value| {
        let normal = DVec3::from_slice(&numbers(&plane["normal"]));
        let gap = normal.dot(vector(&case["pivot"]))
            - number(&plane["d"])
            - number(&case["shape_radius"]);
        gap / (-normal.dot(vector(&case["direction"]))).max(0.0)
    };
    items(&case["colliders"])
        .filter(|it| it["type"] == "plane")
        .map(travel)
        .fold(f64::INFINITY, f64::min)
}

#[apply(both_scalars)]
fn arm_lengths_match_godot<S: Scalar>() {
    for_each_case("godot_spring_arm", |case| {
        let (length, godot) = (number(&case["length"]), number(&case["hit_length_godot_physics"]));
        let rounding = by_scalar::<S>(2e-4, 3e-3);
        if case["quirk"].as_str().is_some_and(|quirk| quirk.contains("starts inside")) {
            let (ours, camera) = arm::<S>(case, number(&case["margin"]));
            assert!(camera.started_inside && ours == 0.0);
        } else if case["mode"] == "sphere" {
            let expected = godot.min(travel_to_planes(case));
            assert_near(arm::<S>(case, 0.0).0, expected, length / 256.0 + rounding);
        } else if godot < length - 1e-4 {
            assert_near(arm::<S>(case, number(&case["margin"])).0, godot.max(0.0), rounding);
        } else {
            // Godot's ray ends at the arm's end, where ours goes on by the margin.
            assert_near(arm::<S>(case, 0.0).0, length, rounding);
        }
        Outcome::Compared
    });
}
