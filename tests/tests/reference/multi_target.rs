use glam::DVec2;
use macro_rules_attribute::apply;

use super::*;

#[apply(both_scalars)]
fn settled_shots_match_godot_and_lose_nobody<S: Scalar>() {
    for_each_case("godot_multitarget", |case| {
        let (parameters, settled) = (&case["parameters"], &case["settled"]);
        if exceeds_range::<S>(&settled["position"]) {
            return BEYOND_FIXED;
        }
        let half_life =
            |key: &str| half_life_from_fraction(scalar(&parameters[key]), n(1.0 / 60.0)).unwrap();
        let mut rig = MultiTarget::<S>::new(MultiTargetSettings {
            margin: vec2(&parameters["margin"]),
            min_units_per_pixel: scalar(&parameters["min_zoom"]),
            max_units_per_pixel: scalar(&parameters["max_zoom"]),
            half_life: half_life("move_speed"),
            zoom_half_life: half_life("zoom_speed"),
            ..Default::default()
        })
        .unwrap();
        let screen = vec2::<S>(&case["screen_size"]);
        let frames: Vec<Vec<Vec2<S>>> = items(&case["frames"]["targets"])
            .map(|frame| items(frame).map(vec2).collect())
            .collect();
        let last = frames.last().unwrap();
        let bounds = |points: &[Vec2<S>]| {
            let corner = |pick: fn(DVec2, DVec2) -> DVec2| {
                points.iter().map(|it| it.wide()).reduce(pick).unwrap()
            };
            (corner(DVec2::min), corner(DVec2::max))
        };

        let shots = frames.iter().chain(std::iter::repeat_n(last, 300)).map(|points| {
            let shot = rig.update(points, screen, n(1.0 / 60.0)).unwrap();
            // Godot loses a player wherever two stand together. We may only past the zoom limit.
            let (min, max) = bounds(points);
            let fits = (max - min).cmple(screen.wide() * number(&parameters["max_zoom"])).all();
            let canvas = shot.canvas(screen.x, screen.y).unwrap();
            let mut pixels = points.iter().map(|point| canvas.to_screen(*point).unwrap().wide());
            assert_eq!(pixels.all(|it| it == it.clamp(DVec2::ZERO, screen.wide())), fits);
            assert_eq!(shot.targets_cut_off, !fits);
            shot
        });
        let shot = shots.fold(None, |_, shot| Some(shot)).unwrap();

        // Godot's box also holds a 1x1 square at the camera, which shows where the group is thinner.
        let (min, max) = bounds(last);
        let square =
            if (max - min).min_element() < 2.0 { 1.0 / screen.wide().min_element() } else { 0.0 };
        assert_near(shot.units_per_pixel().to_f64(), number(&settled["zoom"]), 1e-4 + square);
        let rounding = 1e-3 + 3e-7 * size(&settled["position"]);
        assert_near(shot.center, (min + max) / 2.0, rounding);
        if last.len() <= 2 {
            assert_near(shot.center, numbers(&settled["position"]), rounding);
        }
        Outcome::Compared
    });
}
