use crate::prelude::*;

fn editor<S: Scalar>(lens: Lens<S>, half_life: f64) -> Orbit<S> {
    Orbit::new(OrbitSettings {
        lens,
        half_life: n(half_life),
        min_distance: S::ONE,
        max_distance: n(40.0),
        ..Default::default()
    })
    .unwrap()
}

fn screen<S: Scalar>() -> Vec2<S> {
    v2(1280.0, 720.0)
}

fn view<S: Scalar>(orbit: &mut Orbit<S>, dt: f64) -> View<S> {
    orbit.update(n(dt)).unwrap().view(n(1280.0), n(720.0)).unwrap()
}

#[apply(both_scalars)]
fn the_point_under_the_cursor_stays_within_a_pixel<S: Scalar>() {
    let mut random = Rng::with_seed(1);
    for (lens, half_life) in [
        (Lens::default(), 0.0),
        (orthographic(), 0.0),
        (Lens::default(), 0.05),
        (orthographic(), 0.05),
    ] {
        let mut orbit = editor::<S>(lens, half_life);
        for case in 0..150 {
            let mut cursor =
                v2::<S>(between(&mut random, 0.0, 1280.0), between(&mut random, 0.0, 720.0));
            let depth = orbit.distance() * n(between(&mut random, 0.9, 2.0));
            let point = view(&mut orbit, 9.0).unproject(cursor.x, cursor.y, depth).unwrap();
            for _ in 0..20 {
                let mut nudge = |reach: f64| n::<S>(between(&mut random, -reach, reach));
                match case % 3 {
                    0 => orbit.zoom_at(cursor, S::ONE + nudge(0.3), screen()),
                    1 => orbit.orbit_about(point, nudge(20.0), nudge(20.0)),
                    _ => {
                        cursor += Vec2::new(nudge(30.0), nudge(30.0));
                        orbit.drag(point, cursor, screen())
                    }
                }
                .unwrap();
                // A smoothed drag trails the cursor, and then catches up.
                let dt = if case % 3 == 2 { 9.0 } else { between(&mut random, 1.0 / 240.0, 0.05) };
                assert_near(pixel(&view(&mut orbit, dt), point), cursor, 1.0);
            }
            view(&mut orbit, 9.0);
        }
    }
}

#[apply(both_scalars)]
fn zooming_to_the_cursor_stops_at_the_limit_and_then_moves_nothing<S: Scalar>() {
    // With a 90 degree lens the distance is half the view's height: 1.6 pixels a unit, and at most 2.
    let lens = Lens { fov_degrees: n(90.0), ..orthographic() };
    let settings = OrbitSettings::<S> {
        lens,
        start_distance: n(225.0),
        min_distance: n(180.0),
        ..Default::default()
    };
    let mut orbit = Orbit::new(settings).unwrap();
    for _ in 0..2 {
        orbit.zoom_at(v2(840.0, 360.0), n(2.0), screen()).unwrap();
        assert_near(orbit.target(), [25.0, 0.0, 0.0], 1e-3);
        assert_eq!(orbit.distance(), n(180.0));
    }
}

#[apply(both_scalars)]
fn a_fling_coasts_to_rest_alike_at_any_rate_and_a_grab_stops_it<S: Scalar>() {
    for rate in [20.0, 240.0] {
        let mut orbit = editor::<S>(Lens::default(), 0.0);
        orbit.fling(v2(100.0, 0.0), v3(0.0, 2.0, 0.0), None).unwrap();
        let mut grabbed = orbit;
        assert!((0..2000).any(|_| orbit.update(n(1.0 / rate)).is_ok() && orbit.is_settled()));
        let seconds = 0.2 / 2f64.ln();
        assert_near(
            [orbit.yaw().to_f64(), orbit.target().y.to_f64()],
            [100.0 * seconds, 2.0 * seconds],
            2e-3,
        );
        grabbed.orbit(S::ONE, S::ZERO).unwrap();
        assert!(grabbed.is_settled());
    }
}

#[apply(both_scalars)]
fn flying_framing_and_switching_projection<S: Scalar>() {
    let mut orbit = editor::<S>(Lens::default(), 0.0);
    orbit.set_angles(n(90.0), S::ZERO).unwrap();
    orbit.fly(S::ZERO, n(0.5), S::ONE, n(0.5)).unwrap();
    assert_near(orbit.target(), [-4.0, 2.0, 0.0], 2e-4);

    orbit
        .frame(
            &[],
            &[BoundingBox { min: v3(5.0, 0.0, -1.0), max: v3(5.0, 4.0, 1.0) }],
            screen(),
            n(0.25),
        )
        .unwrap();
    for projection in [Projection::Perspective, Projection::Orthographic] {
        orbit.set_projection(projection).unwrap();
        assert_near(pixel(&view(&mut orbit, 0.0), v3(5.0, 4.0, 1.0)), [550.0, 180.0], 0.1);
    }
}
