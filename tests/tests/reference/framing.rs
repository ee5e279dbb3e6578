use macro_rules_attribute::apply;

use super::*;

#[apply(both_scalars)]
fn fits_and_orbits_match_camera_controls<S: Scalar>() {
    for_each_case("camera_controls_fit", |case| {
        if case["kind"] == "orbit" {
            return orbit::<S>(case);
        }
        // camera-controls ignores the near plane, and ours must not be what stops the eye.
        let lens =
            Lens { fov_degrees: scalar(&case["fov_y_degrees"]), near: n(1e-4), ..Lens::default() };
        let (camera, viewport) =
            (at_origin::<S>(lens), v2(number(&case["aspect"]) * 1000.0, 1000.0));
        let distance = number(&case["distance"]);
        if distance > S::LIMIT.to_f64() {
            return BEYOND_FIXED;
        }
        let (framed, eye) = if case["kind"] == "fit_sphere" {
            let sphere = BoundingSphere { center: Vec3::ZERO, radius: scalar(&case["radius"]) };
            (camera.framed(&[sphere], &[], viewport, &Framing::default()), vec![0.0, 0.0, distance])
        } else {
            let (center, half) =
                (vec3::<S>(&case["center"]), vec3::<S>(&case["size"]).map(S::half));
            let bounds = BoundingBox { min: center - half, max: center + half };
            (camera.framed(&[], &[bounds], viewport, &Framing::default()), numbers(&case["eye"]))
        };
        assert_near(framed.unwrap().position, eye, (distance + 10.0) * by_scalar::<S>(2e-6, 3e-4));
        Outcome::Compared
    });
}

fn orbit<S: Scalar>(case: &Value) -> Outcome {
    if exceeds_range::<S>(&case["target"]) {
        return BEYOND_FIXED;
    }
    let pitch = number(&case["polar_degrees"]) - 90.0;
    let mut orbit = Orbit::<S>::new(OrbitSettings {
        min_distance: n(0.001),
        max_distance: S::LIMIT,
        start_distance: scalar(&case["distance"]),
        ..Default::default()
    })
    .unwrap();
    orbit
        .set_target(vec3(&case["target"]))
        .and(orbit.set_angles(scalar(&case["azimuth_degrees"]), n(pitch)))
        .unwrap();
    let camera = orbit.update(S::ZERO).unwrap();
    let tolerance = number(&case["distance"]) * by_scalar::<S>(2e-6, 1e-4)
        + by_scalar::<S>(3e-7 * size(&case["target"]), 2.0 / 65536.0);
    assert_near(camera.position, numbers(&case["eye"]), tolerance);
    assert_same_rotation(camera.rotation, rotation(&case["quaternion"]));
    Outcome::Compared
}
