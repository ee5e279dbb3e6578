use macro_rules_attribute::apply;

use super::*;

fn limits<S: Scalar>(case: &Value) -> Option<Bounds<S>> {
    let edge = |name: &str| Some(scalar::<S>(case["limits"].get(name)?));
    let (left, top) = (edge("left")?, edge("top")?);
    Bounds::new(Rect::new(left, top, edge("right")? - left, edge("bottom")? - top)).ok()
}

/// A camera rectangle, or for drag margins a follow camera with that dead zone. Godot adds its
/// offset after its limits.
fn camera<S: Scalar>(case: &Value, zoom: f64, screen: Vec2<S>) -> Camera2d<S> {
    let (position, bounds) = (vec2(&case["position"]), limits(case));
    let size = v2(screen.wide().x * zoom, screen.wide().y * zoom);
    let settings = CameraRectSettings {
        size,
        rotation_degrees: scalar(&case["rotation_degrees"]),
        ..Default::default()
    };
    let mut rig = CameraRect::new(settings).unwrap();
    rig.set_bounds(bounds.as_ref()).unwrap();
    let mut camera = rig.update(position, screen, S::ZERO).unwrap();

    if let Some(margins) = case["drag_margins"].as_object() {
        // Godot's are shares of half the view. Only the view's size in the world matters.
        let [dead_zone_left, dead_zone_right, dead_zone_top, dead_zone_bottom] =
            ["left", "right", "top", "bottom"].map(|side| n(number(&margins[side]) / 2.0));
        let (half_life, edge_margin) = (Vec2::ZERO, Vec2::ZERO);
        let settings = Follow2dSettings {
            dead_zone_left,
            dead_zone_right,
            dead_zone_top,
            dead_zone_bottom,
            half_life,
            edge_margin,
            soft_stop: false,
            ..Default::default()
        };
        let mut rig = Follow2d::new(settings).unwrap();
        rig.set_bounds(bounds.as_ref()).and(rig.update(position, size, S::ZERO)).unwrap();
        for (point, expected) in items(&case["path"]).zip(items(&case["path_view_centers"])) {
            camera.center = rig.update(vec2(point), size, n(1.0 / 60.0)).unwrap().center;
            assert_near(camera.center, numbers(expected), zoom * by_scalar::<S>(1e-3, 0.02));
        }
    }
    Camera2d { center: camera.center + vec2(&case["offset"]), ..camera }
}

/// Where Godot lets the view out of its limits, ours is inside them, or centred if it cannot be.
fn assert_within_limits<S: Scalar>(case: &Value, camera: &Camera2d<S>, screen: Vec2<S>) {
    let (room, seen) = (
        limits::<S>(case).unwrap().room,
        camera.canvas(screen.x, screen.y).unwrap().visible_rect(),
    );
    let slack = (room.size().wide() - seen.size().wide()).max(glam::DVec2::ZERO) / 2.0;
    assert!((seen.center().wide() - room.center().wide()).abs().cmple(slack + 0.01).all());
}

#[apply(both_scalars)]
fn canvas_transforms_match_godot<S: Scalar>() {
    for_each_case("godot_canvas", |case| {
        if case["zoom"][0] != case["zoom"][1] {
            return Outcome::DoesNotApply("a camera has one scale");
        } else if exceeds_range::<S>(&case["position"]) {
            return BEYOND_FIXED;
        }
        let (zoom, screen) = (number(&case["zoom"][0]), vec2::<S>(&case["screen_size"]));
        if screen.wide().max_element() * zoom > S::LIMIT.to_f64() {
            return BEYOND_FIXED;
        }
        let camera = camera::<S>(case, zoom, screen);
        if case["quirk"].is_string() {
            assert_within_limits(case, &camera, screen);
            return Outcome::Compared;
        }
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
