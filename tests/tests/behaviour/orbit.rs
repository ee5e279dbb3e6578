use crate::prelude::*;

fn orbit<S: Scalar>(half_life: f64, yaw_limit: Option<f64>) -> Orbit<S> {
    let (min_yaw, max_yaw) = (yaw_limit.map(|it| n(-it)).into(), yaw_limit.map(n).into());
    Orbit::new(OrbitSettings { half_life: n(half_life), min_yaw, max_yaw, ..Default::default() })
        .unwrap()
}

#[apply(both_scalars)]
fn setting_the_same_angles_again_does_not_fight_the_limits<S: Scalar>() {
    let mut orbit = orbit::<S>(0.0, Some(90.0));
    for yaw in [-45.0, -45.0, 315.0] {
        orbit.set_angles(n(yaw), S::ZERO).unwrap();
        orbit.reframe(Vec3::ZERO).unwrap();
    }
    orbit.orbit(S::ONE, S::ZERO).unwrap();
    assert_near(orbit.yaw().to_f64(), -44.0, by_scalar::<S>(1e-4, 0.01));
    orbit.set_angles(n(170.0), n(100.0)).unwrap();
    assert_eq!([orbit.yaw(), orbit.pitch()], [n(90.0), n(89.9)]);
}

#[apply(both_scalars)]
fn a_turn_takes_the_shortest_way_that_is_allowed<S: Scalar>() {
    for (limit, from, to, midpoint) in
        [(None, 170.0, -170.0, 180.0), (None, 730.0, 20.0, 15.0), (Some(170.0), 160.0, -160.0, 0.0)]
    {
        let mut orbit = orbit::<S>(0.25, limit);
        orbit.set_angles(n(from), S::ZERO).unwrap();
        orbit.cut();
        orbit.set_angles(n(to), S::ZERO).unwrap();
        orbit.update(n(0.25)).unwrap();
        assert_near(orbit.yaw().abs().to_f64(), midpoint, 0.01);
    }
}

#[apply(both_scalars)]
fn a_smoothed_orbit_never_rolls_reverses_or_cuts_the_corner<S: Scalar>() {
    for (yaw, pitch) in [(120.0, -60.0), (270.0, 0.0), (90.0, 0.0)] {
        let (mut orbit, mut turned, mut last) = (orbit::<S>(0.1, None), 0.0, 0.0);
        orbit.orbit(n(yaw), n(pitch)).unwrap();
        for _ in 0..300 {
            let camera = orbit.update(n(FRAME)).unwrap();
            assert_near(camera.right().y.to_f64(), 0.0, by_scalar::<S>(1e-6, 1e-4));
            assert_near(camera.position.wide().length(), 10.0, by_scalar::<S>(1e-5, 2e-3));
            turned += (orbit.yaw().to_f64() - last).rem_euclid(360.0);
            last = orbit.yaw().to_f64();
        }
        assert_near(turned, yaw, 1e-3);
    }
}

#[apply(both_scalars)]
fn zoom_stops_at_its_limits_and_comes_straight_back<S: Scalar>() {
    let mut orbit = orbit::<S>(0.0, None);
    orbit.orbit(n(30.0), n(-20.0)).unwrap();
    let rotation = orbit.update(S::ZERO).unwrap().rotation;
    for (factor, times, distance) in [(2.0, 200, 0.1), (0.5, 1, 0.2), (0.5, 200, 1000.0)] {
        (0..times).for_each(|_| orbit.zoom(n(factor)).unwrap());
        assert_near(orbit.distance().to_f64(), distance, 2e-5);
        assert_eq!(orbit.update(n(FRAME)).unwrap().rotation, rotation);
    }
    assert_refused(orbit.zoom(S::ZERO), "factor");
    assert_refused(
        orbit.set_settings(OrbitSettings { min_distance: S::ZERO, ..orbit.settings() }),
        "min_distance",
    );
}

#[apply(both_scalars)]
fn looking_and_reframing_leave_the_eye_where_it_is<S: Scalar>() {
    let (mut orbit, tolerance) = (orbit::<S>(0.1, None), by_scalar::<S>(2e-5, 2e-3));
    orbit.orbit(n(80.0), n(-30.0)).unwrap();
    let eye = orbit.update(n(0.1)).unwrap().position;
    orbit.look(n(25.0), n(5.0)).unwrap();
    assert_near(orbit.update(n(1.0)).unwrap().position, eye, tolerance);
    assert_near([orbit.yaw().to_f64(), orbit.pitch().to_f64()], [65.0, -10.0], 0.01);
    orbit.reframe(v3(-2.0, 1.0, 3.0)).unwrap();
    let camera = orbit.update(n(1.0)).unwrap();
    assert_near(camera.position, eye, tolerance);
    assert_eq!(camera.focus, v3(-2.0, 1.0, 3.0));
}

#[apply(both_scalars)]
fn panning_slides_along_the_screen<S: Scalar>() {
    let mut orbit = orbit::<S>(0.0, None);
    orbit.orbit(n(90.0), n(-30.0)).unwrap();
    orbit.pan(n(3.0), n(2.0)).unwrap();
    assert_near(orbit.target(), [-1.0, 3f64.sqrt(), -3.0], 3e-4);
}

#[apply(both_scalars)]
fn an_orthographic_orbit_zooms_too<S: Scalar>() {
    let mut orbit =
        Orbit::<S>::new(OrbitSettings { lens: orthographic(), ..Default::default() }).unwrap();
    orbit.zoom(n(2.0)).unwrap();
    assert_near(
        orbit.update(S::ZERO).unwrap().lens.ortho_size.to_f64(),
        5.0 * 30f64.to_radians().tan(),
        1e-4,
    );
}

#[apply(both_scalars)]
fn zooming_all_the_way_out_keeps_what_is_behind_the_target<S: Scalar>() {
    for lens in [Lens::default(), orthographic()] {
        let mut orbit = Orbit::<S>::new(OrbitSettings { lens, ..Default::default() }).unwrap();
        orbit.zoom(n(0.001)).unwrap();
        let frustum = orbit.update(S::ZERO).unwrap().view(n(16.0), n(9.0)).unwrap().frustum();
        assert_eq!(frustum.sees_point(v3(0.0, 0.0, -500.0)), Ok(true));
    }
}

#[apply(both_scalars)]
fn an_eased_turn_stops_a_fling_without_a_jump<S: Scalar>() {
    let mut orbit =
        Orbit::<S>::new(OrbitSettings { half_life: n(0.25), ..Default::default() }).unwrap();
    orbit.fling(v2(100.0, 0.0), Vec3::ZERO, None).unwrap();
    orbit.set_angles(n(80.0), S::ZERO).unwrap();
    orbit.update(n(0.25)).unwrap();
    assert_near(orbit.yaw().to_f64(), 40.0, 0.01);
}
