use macro_rules_attribute::apply;

use super::*;

#[apply(both_scalars)]
fn poses_pixels_and_picks_match_godot<S: Scalar>() {
    for_each_case("godot_tactics_pose", |case| {
        let mut tactics = Tactics::<S>::new(TacticsSettings {
            view_heights: List::new(&[scalar(&case["size"])]),
            min_pitch: n(-90.0),
            distance: scalar(&case["distance"]),
            near: scalar(&case["near"]),
            far: scalar(&case["far"]),
            ..Default::default()
        })
        .unwrap();
        tactics.set_pivot(vec3(&case["pivot"])).unwrap();
        tactics.orbit(scalar(&case["yaw_degrees"]), scalar(&case["pitch_degrees"])).unwrap();
        let camera = tactics.update(S::ZERO).unwrap();
        let screen = vec2::<S>(&case["screen_size"]);
        let view = camera.view(screen.x, screen.y).unwrap();

        let units =
            number(&case["distance"]) * by_scalar::<S>(2e-6, 1e-4) + 3e-7 * size(&case["pivot"]);
        assert_near(camera.position, numbers(&case["camera_position"]), units);
        assert_same_rotation(camera.rotation, rotation(&case["camera_quaternion"]));
        for point in items(&case["points"]) {
            let pixels = units * screen.y.to_f64() / number(&case["size"]);
            assert_near(pixel(&view, vec3(&point["world"])), numbers(&point["pixel"]), pixels);
        }
        for pick in items(&case["picks"]) {
            let Vec2 { x, y } = vec2(&pick["pixel"]);
            let direction = view.ray(x, y).unwrap().direction;
            assert_near(direction, numbers(&case["ray_direction"]), by_scalar::<S>(2e-6, 1e-4));
            assert_near(
                view.unproject(x, y, camera.lens.near).unwrap(),
                numbers(&pick["ray_origin"]),
                units,
            );
            let hit = view.pick_ground(x, y, S::ZERO).unwrap();
            assert_eq!(hit.is_none(), pick["ground_hit"].is_null(), "{pick}");
            if let Some(hit) = hit {
                // A shallow ray stretches any error along the ground.
                assert_near(hit, numbers(&pick["ground_hit"]), units / direction.y.to_f64().abs());
            }
        }
        Outcome::Compared
    });
}
