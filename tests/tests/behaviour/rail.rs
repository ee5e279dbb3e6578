use crate::prelude::*;

fn rail<S: Scalar>(settings: RailSettings<S>, points: &[DVec3], closed: bool) -> Rail<S> {
    let mut rail = Rail::new(settings).unwrap();
    let points: Vec<_> =
        points.iter().map(|at| RailPoint { position: narrow(*at), roll: n(at.x) }).collect();
    rail.set_points(&points, closed).unwrap();
    rail
}

fn travelling<S: Scalar>(speed: f64) -> RailSettings<S> {
    RailSettings {
        mode: RailMode::Speed,
        aim: RailAim::Ahead,
        speed: n(speed),
        half_life: S::ZERO,
        ..Default::default()
    }
}

#[apply(both_scalars)]
fn speed_is_constant_within_one_percent_however_the_points_are_spaced<S: Scalar>() {
    let mut random = Rng::with_seed(1);
    for case in 0..30 {
        // Round a ring, so that no corner is sharper than a frame can follow.
        let angles = (0..8).map(|step| {
            (f64::from(step) + between(&mut random, -0.42, 0.42)) * std::f64::consts::TAU / 8.0
        });
        let points: Vec<_> = angles
            .map(|at| dvec3(20.0 * at.cos(), 2.0 * (3.0 * at).sin(), 14.0 * at.sin()))
            .collect();
        let speed = if case % 4 == 0 { -5.0 } else { 5.0 };
        let mut rail = rail::<S>(travelling(speed), &points, case % 2 == 0);
        let (mut last, mut time) = (rail.update(Vec3::ZERO, S::ZERO).unwrap().position.wide(), 0.0);
        while time * 5.0 < rail.length().to_f64() * if case % 2 == 0 { 1.5 } else { 0.99 } {
            let dt = n::<S>(between(&mut random, 1.0 / 240.0, 0.05));
            let place = rail.update(Vec3::ZERO, dt).unwrap().position.wide();
            assert_near(place.distance(last) / dt.to_f64(), 5.0, 0.05);
            (last, time) = (place, time + dt.to_f64());
        }
    }
}

#[apply(both_scalars)]
fn a_rail_passes_through_its_points_with_their_roll_and_stops_at_its_end<S: Scalar>() {
    let mut rail = rail::<S>(travelling(2.0), &[0.0, 4.0, 20.0].map(|x| dvec3(x, 1.0, 0.0)), false);
    assert_near(rail.length().to_f64(), 20.0, 1e-3);
    for (dt, x) in [(2.0, 4.0), (100.0, 20.0)] {
        let camera = rail.update(Vec3::ZERO, n(dt)).unwrap();
        assert_near(camera.position, [x, 1.0, 0.0], 1e-3);
        assert_near(camera.forward(), DVec3::X, 1e-3);
        assert_near(camera.right().y.to_f64(), f64::to_radians(x).sin(), 1e-3);
    }
    assert!(rail.is_settled());
}

#[apply(both_scalars)]
fn a_hairpin_causes_no_hop<S: Scalar>() {
    let hairpin =
        [dvec3(0.0, 0.0, 0.0), dvec3(20.0, 0.0, 0.0), dvec3(40.0, 0.0, 0.0), dvec3(42.0, 0.0, 1.5)];
    let points =
        [&hairpin[..], &[dvec3(40.0, 0.0, 3.0), dvec3(20.0, 0.0, 3.0), dvec3(0.0, 0.0, 3.0)]]
            .concat();
    let mut rail =
        rail::<S>(RailSettings { half_life: S::ZERO, ..Default::default() }, &points, false);
    // The target strays nearer to the other leg, and the camera stays on its own.
    for step in 0..200 {
        let (x, z) = (2.0 + f64::from(step) * 0.08, (f64::from(step) * 0.05).min(2.9));
        assert_near(rail.update(v3(x, 0.0, z), n(FRAME)).unwrap().position, [x, 0.0, 0.0], 5e-3);
    }
    rail.warp(Vec3::ZERO).unwrap();
    assert_near(
        rail.update(v3(10.0, 0.0, 2.9), n(FRAME)).unwrap().position,
        [10.0, 0.0, 3.0],
        5e-3,
    );
}

#[apply(both_scalars)]
fn smoothing_stays_on_a_loop_and_crosses_its_seam_the_short_way<S: Scalar>() {
    let on_ring = |degrees: f64, radius: f64| {
        DQuat::from_rotation_y(degrees.to_radians()) * DVec3::X * radius
    };
    let points: Vec<_> = (0..24).map(|step| on_ring(f64::from(step) * 15.0, 10.0)).collect();
    let mut rail = rail::<S>(RailSettings::default(), &points, true);
    rail.update(narrow(on_ring(-40.0, 5.0)), S::ZERO).unwrap();
    for _ in 0..600 {
        let camera = rail.update(narrow(on_ring(40.0, 5.0)), n(FRAME)).unwrap();
        assert_near(camera.position.wide().length(), 10.0, 0.01);
        assert!(camera.position.x > n(7.6));
    }
    assert!(rail.is_settled());
    assert_near(rail.point_at(rail.distance()).unwrap(), on_ring(40.0, 10.0), 0.06);
}

#[apply(both_scalars)]
fn a_rail_needs_usable_points<S: Scalar>() {
    let mut rail = Rail::<S>::new(RailSettings::default()).unwrap();
    assert_refused(rail.update(Vec3::ZERO, S::ZERO), "points");
    for count in [0, 1, 2, 33] {
        assert_refused(rail.set_points(&vec![RailPoint::default(); count], false), "points");
    }
}

#[apply(both_scalars)]
fn a_rail_right_over_its_target_does_not_spin<S: Scalar>() {
    let settings = RailSettings { half_life: S::ZERO, ..Default::default() };
    let points = [dvec3(-9.0, 20.0, -6.0), dvec3(9.0, 20.0, 6.0)]
        .map(|at| RailPoint { position: narrow(at), roll: S::ZERO });
    let mut rail = Rail::<S>::new(settings).unwrap();
    rail.set_points(&points, false).unwrap();
    for step in -100..100 {
        let target = dvec3(0.03, 0.0, 0.02) * f64::from(step);
        assert_near(rail.update(narrow(target), n(FRAME)).unwrap().right(), DVec3::X, 1e-3);
    }
}

#[apply(both_scalars)]
fn a_target_on_the_eye_keeps_the_orientation<S: Scalar>() {
    let settings = RailSettings { aim: RailAim::Target, offset: Vec3::ZERO, ..travelling(0.0) };
    let mut rail = rail::<S>(settings, &[DVec3::ZERO, DVec3::X], false);
    let camera = rail.update(v3(1.0, -2.0, 3.0), S::ZERO).unwrap();
    assert_eq!(rail.update(camera.position, S::ZERO).unwrap().rotation, camera.rotation);
}

#[apply(both_scalars)]
fn a_loop_does_not_unwind_its_barrel_roll<S: Scalar>() {
    let corners = [(0.0, 0.0, 0.0), (9.0, 0.0, 180.0), (4.0, 9.0, 360.0)];
    let points = corners.map(|(x, z, roll)| RailPoint { position: v3(x, 0.0, z), roll: n(roll) });
    let mut rail = Rail::<S>::new(travelling(-1.0)).unwrap();
    rail.set_points(&points, true).unwrap();
    for _ in 0..9 {
        assert_near(rail.update(Vec3::ZERO, S::ONE).unwrap().up(), DVec3::Y, 1e-3);
    }
}
