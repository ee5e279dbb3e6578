use crate::prelude::*;

const EYE: DVec3 = dvec3(1.0, 3.0, 8.0);

/// Where on screen the target is, as shares of the view.
fn shown<S: Scalar>(aim: &mut Aim<S>, target: DVec3, dt: f64) -> DVec2 {
    let camera = aim.update(narrow(EYE), narrow(target), v2(1600.0, 900.0), n(dt)).unwrap();
    assert_near(camera.right().y.to_f64(), 0.0, 1e-4);
    pixel(&camera.view(n(1600.0), n(900.0)).unwrap(), narrow(target + DVec3::Y))
        / dvec2(1600.0, 900.0)
}

#[apply(both_scalars)]
fn a_target_starts_on_the_anchor_roams_the_dead_zone_and_is_brought_back_to_its_edge<S: Scalar>() {
    for lens in [Lens::default(), orthographic()] {
        let mut aim =
            Aim::<S>::new(AimSettings { screen_anchor: v2(0.3, 0.6), lens, ..Default::default() })
                .unwrap();
        assert_near(shown(&mut aim, DVec3::ZERO, 0.0), [0.3, 0.6], 5e-4);
        let before =
            aim.update(narrow(EYE), Vec3::ZERO, v2(1600.0, 900.0), S::ZERO).unwrap().rotation;
        let after =
            aim.update(narrow(EYE), v3(0.3, 0.2, 0.0), v2(1600.0, 900.0), S::ONE).unwrap().rotation;
        assert_eq!(before, after);
        assert!(shown(&mut aim, dvec3(3.0, 0.0, 0.0), FRAME).x > 0.4);
        assert_near(shown(&mut aim, dvec3(3.0, 0.0, 0.0), 20.0).x, 0.35, 5e-4);
        assert!(aim.is_settled());
    }
}

#[apply(both_scalars)]
fn the_hard_limit_holds_on_every_frame_even_for_a_target_that_jumps_behind<S: Scalar>() {
    let (mut aim, mut random) = (Aim::<S>::new(AimSettings::default()).unwrap(), Rng::with_seed(1));
    for _ in 0..3000 {
        let direction = DQuat::from_rotation_y(between(&mut random, 0.0, 7.0))
            * dvec3(0.0, between(&mut random, -0.8, 0.8), 1.0);
        let at = shown(
            &mut aim,
            EYE - DVec3::Y + direction * between(&mut random, 2.0, 30.0),
            between(&mut random, 1.0 / 240.0, 0.05),
        );
        assert!((at - 0.5).abs().cmple(dvec2(0.401, 0.301)).all(), "{at}");
    }
}

#[apply(both_scalars)]
fn looking_ahead_leaves_room_in_front_of_a_runner<S: Scalar>() {
    let look_ahead = LookAhead { look_ahead_seconds: S::ONE, ..Default::default() };
    let settings =
        AimSettings { half_life: S::ZERO, dead_zone: Vec2::ZERO, look_ahead, ..Default::default() };
    let mut aim = Aim::<S>::new(settings).unwrap();
    let at = (0..=180).fold(DVec2::ZERO, |_, frame| {
        shown(&mut aim, dvec3(f64::from(frame) * FRAME - 3.0, 2.0, 0.0), FRAME)
    });
    // One unit behind the point aimed at, from 8 away.
    assert_near(at, [0.5 - 1.0 / 8.0 * 3f64.sqrt() * 9.0 / 32.0, 0.5], 1e-3);
}

#[apply(both_scalars)]
fn the_hard_limit_holds_as_a_target_flies_overhead<S: Scalar>() {
    for miss in [0.0, 0.02, 0.5, 3.0] {
        let mut aim = Aim::<S>::new(AimSettings::default()).unwrap();
        for frame in -120..120 {
            let at = shown(&mut aim, EYE + dvec3(miss, 4.0, f64::from(frame) / 4.0), FRAME);
            assert!((at - 0.5).abs().cmple(dvec2(0.401, 0.301)).all(), "{miss} {frame} {at}");
        }
    }
}

#[apply(both_scalars)]
fn a_target_straight_below_keeps_the_yaw<S: Scalar>() {
    let settings = AimSettings { half_life: S::ZERO, dead_zone: Vec2::ZERO, ..Default::default() };
    let mut aim = Aim::<S>::new(settings).unwrap();
    for target in [v3(-5.0, 0.0, -5.0), v3(0.0, 0.0, 0.0), v3(1e-4, 0.0, 1e-4)] {
        let camera = aim.update(v3(0.0, 9.0, 0.0), target, v2(1600.0, 900.0), n(FRAME)).unwrap();
        assert_near(camera.angles().yaw.to_f64(), 45.0, 0.01);
    }
}

/// An aim that leads by more than its hard limit allows, after a second of watching a runner.
fn leading<S: Scalar>(half_life: f64) -> Aim<S> {
    let look_ahead =
        LookAhead { look_ahead_seconds: n(5.0), max_look_ahead: n(30.0), ..Default::default() };
    let settings = AimSettings { half_life: n(half_life), look_ahead, ..Default::default() };
    let mut aim = Aim::new(settings).unwrap();
    (-60..=0).for_each(|frame| _ = shown(&mut aim, DVec3::X * f64::from(frame) / 8.0, FRAME));
    aim
}

#[apply(both_scalars)]
fn a_pause_does_not_lift_the_hard_limit<S: Scalar>() {
    for half_life in [0.0, 0.1] {
        assert_near(shown(&mut leading::<S>(half_life), DVec3::ZERO, 0.0).x, 0.1, 1e-3);
    }
}

#[apply(both_scalars)]
fn a_warp_does_not_read_as_a_burst_of_speed<S: Scalar>() {
    let (mut plain, mut warped, shift) = (leading::<S>(0.1), leading(0.1), v3(512.0, 0.0, 0.0));
    warped.warp(shift).unwrap();
    for _ in 0..300 {
        let turn = |aim: &mut Aim<S>, by| {
            aim.update(narrow(EYE) + by, by, v2(1600.0, 900.0), n(FRAME)).unwrap().rotation
        };
        assert_eq!(turn(&mut warped, shift), turn(&mut plain, Vec3::ZERO));
    }
}
