use glam::{DMat4, DVec2, DVec3};
use macro_rules_attribute::apply;

use super::*;

const HEIGHT: f64 = 1000.0;

/// The case's camera, and how far rounding its eye and target to `S` turns it, in radians.
fn camera<S: Scalar>(case: &Value) -> (Camera<S>, f64) {
    let mut lens =
        Lens { near: scalar(&case["near"]), far: scalar(&case["far"]), ..Lens::default() };
    if case["type"] == "perspective" {
        lens.fov_degrees = scalar(&case["fov_y_degrees"]);
    } else {
        (lens.projection, lens.ortho_size) =
            (Projection::Orthographic, scalar(&case["half_height"]));
    }
    let (eye, target) = (vec3::<S>(&case["eye"]), vec3(&case["target"]));
    let camera =
        Camera::look_at_with(eye, target, Some(vec3(&case["up"])), &lens, &Space::default())
            .unwrap();
    let exact = |key: &str| DVec3::from_slice(&numbers(&case[key]));
    let forward = (exact("target") - exact("eye")).normalize();
    let turn =
        forward.distance((target.wide() - eye.wide()).normalize()) + by_scalar::<S>(2e-6, 1e-4);
    // Near the pole, the same error in the direction rolls the view more.
    (camera, turn / forward.cross(exact("up").normalize()).length())
}

fn for_each_view<S: Scalar>(check: impl Fn(&Value, &Camera<S>, DVec2, f64)) {
    for_each_case("three_matrices", |case| {
        if exceeds_range::<S>(&case["eye"]) {
            return BEYOND_FIXED;
        }
        let (camera, turn) = camera(case);
        check(case, &camera, DVec2::new(number(&case["aspect"]) * HEIGHT, HEIGHT), turn);
        Outcome::Compared
    });
}

fn pixel_of(ndc: &Value, screen: DVec2) -> DVec2 {
    DVec2::new(1.0 + number(&ndc[0]), 1.0 - number(&ndc[1])) * screen / 2.0
}

/// Each entry of `left * right` within `error` of the size of the terms that make it.
#[track_caller]
fn assert_product(actual: Mat4, expected: &Value, left: DMat4, right: DMat4, error: f64) {
    let bound = (left.abs() * right.abs()).to_cols_array();
    for ((actual, expected), bound) in actual.parts().into_iter().zip(numbers(expected)).zip(bound)
    {
        assert_near(actual, expected, bound * error + 1e-9);
    }
}

#[apply(both_scalars)]
fn matrices_match_three_js<S: Scalar>() {
    for_each_view::<S>(|case, camera, screen, turn| {
        let reach = DVec3::from_slice(&numbers(&case["eye"])).length();
        // The most that each entry of a rigid matrix can be.
        let rigid = DMat4::from_cols_array(&[
            1., 1., 1., 0., 1., 1., 1., 0., 1., 1., 1., 0., reach, reach, reach, 1.,
        ]);
        let near_rounding = (camera.lens.near.to_f64() / number(&case["near"]) - 1.0).abs() * 1.01;
        let ranges = [
            ("depth_zero_to_one", DepthRange::ZeroToOne),
            ("depth_minus_one_to_one", DepthRange::MinusOneToOne),
        ];
        for (key, depth_range) in ranges {
            let (expected, options) =
                (&case[key], ViewOptions { depth_range, ..Default::default() });
            let view = camera.view_with(n(screen.x), n(screen.y), &options).unwrap();
            let projection = DMat4::from_cols_slice(&numbers(&expected["projection"]));
            let (lens_error, identity) =
                (by_scalar::<S>(1e-6, 2e-6) + near_rounding, DMat4::IDENTITY);

            assert_product(view.view_matrix(), &case["view"], rigid, identity, turn);
            assert_product(
                view.projection_matrix(),
                &expected["projection"],
                projection,
                identity,
                lens_error,
            );
            assert_product(
                view.view_projection(),
                &expected["view_proj"],
                projection,
                rigid,
                turn + lens_error,
            );
            let inverse = view.inverse_view_projection();
            assert_product(
                inverse,
                &expected["inverse_view_proj"],
                rigid,
                projection.inverse(),
                turn + lens_error,
            );
        }
    });
}

#[apply(both_scalars)]
fn points_match_three_js<S: Scalar>() {
    for_each_view::<S>(|case, camera, screen, turn| {
        let view = camera.view(n(screen.x), n(screen.y)).unwrap();
        let matrix = view.view_projection().wide();
        for point in items(&case["points"]) {
            let (world, exact) =
                (vec3::<S>(&point["world"]), DVec3::from_slice(&numbers(&point["world"])));
            let moved =
                turn * exact.distance(camera.position.wide()) + world.wide().distance(exact);
            let pixels_per_unit = number(&case["depth_zero_to_one"]["projection"][5]) * HEIGHT
                / 2.0
                / (matrix * exact.extend(1.0)).w;
            let expected = pixel_of(&point["ndc"], screen);
            assert_near(pixel(&view, world), expected, 0.05 + 3.0 * moved * pixels_per_unit);
        }
    });
}

#[apply(both_scalars)]
fn rays_match_three_js<S: Scalar>() {
    for_each_view::<S>(|case, camera, screen, turn| {
        let view = camera.view(n(screen.x), n(screen.y)).unwrap();
        for expected in items(&case["rays"]) {
            let at = pixel_of(&expected["ndc"], screen);
            let ray = view.ray(n(at.x), n(at.y)).unwrap();
            let aside = ray.origin.wide().distance(camera.position.wide());
            assert_near(ray.direction, numbers(&expected["direction"]), turn);
            let rounding = by_scalar::<S>(2e-7 * size(&case["eye"]), 2e-5);
            assert_near(ray.origin, numbers(&expected["origin"]), turn * aside + rounding);
        }
    });
}

#[apply(both_scalars)]
fn frustum_tests_match_three_js<S: Scalar>() {
    for_each_view::<S>(|case, camera, screen, _| {
        let frustum = camera.view(n(screen.x), n(screen.y)).unwrap().frustum();
        for sphere in items(&case["spheres"]) {
            let sees = frustum.sees_sphere(vec3(&sphere["center"]), scalar(&sphere["radius"]));
            assert_eq!(sees.unwrap(), sphere["intersects"], "{sphere}");
        }
        for bounds in items(&case["boxes"]) {
            let sees = frustum.sees_box(vec3(&bounds["min"]), vec3(&bounds["max"]));
            assert_eq!(sees.unwrap(), bounds["intersects"], "{bounds}");
        }
    });
}
