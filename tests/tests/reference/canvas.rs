use macro_rules_attribute::apply;

use super::*;

#[apply(both_scalars)]
fn canvas_transforms_match_godot<S: Scalar>() {
    for_each_case("godot_canvas", |case| {
        if case["zoom"][0] != case["zoom"][1] {
            return Outcome::DoesNotApply("a camera has one scale");
        } else if !case["limits"].is_null() || !case["drag_margins"].is_null() {
            return Outcome::DoesNotApply("the camera rectangle has no limits or drag margins");
        } else if exceeds_range::<S>(&case["position"]) {
            return BEYOND_FIXED;
        }
        let (zoom, screen) = (number(&case["zoom"][0]), vec2::<S>(&case["screen_size"]));
        if screen.wide().max_element() * zoom > S::LIMIT.to_f64() {
            return BEYOND_FIXED;
        }
        let settings = CameraRectSettings {
            size: v2(screen.wide().x * zoom, screen.wide().y * zoom),
            rotation_degrees: scalar(&case["rotation_degrees"]),
            offset: vec2(&case["offset"]),
            ..Default::default()
        };
        let camera = CameraRect::new(settings)
            .unwrap()
            .update(vec2(&case["position"]), screen, S::ZERO)
            .unwrap();
        let canvas = camera.canvas(screen.x, screen.y).unwrap();

        // Godot's own rounding grows with the distance from the origin.
        let reach = size(&case["position"]) + 1000.0 * zoom;
        let units = by_scalar::<S>(1e-6 * reach, 1e-6 * reach + 0.03 * zoom);
        assert_near(camera.center, numbers(&case["view_center"]), units);
        let (matrix, expected) = (canvas.matrix().parts(), numbers(&case["canvas_transform"]));
        let axis_error = by_scalar::<S>(1e-6, 3e-5) / zoom;
        assert_near(matrix[..12].to_vec(), expected[..12].to_vec(), axis_error);
        assert_near(matrix[12..].to_vec(), expected[12..].to_vec(), 2.0 * axis_error * reach);
        for point in items(&case["points"]) {
            assert_near(
                canvas.to_screen(vec2(&point["world"])).unwrap(),
                numbers(&point["screen"]),
                units / zoom,
            );
            assert_near(
                canvas.to_world(vec2(&point["screen"])).unwrap(),
                numbers(&point["world"]),
                units,
            );
        }
        Outcome::Compared
    });
}
