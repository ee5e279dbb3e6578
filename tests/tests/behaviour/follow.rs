use crate::prelude::*;

fn follow<S: Scalar>() -> Follow<S> {
    Follow::new(FollowSettings::default()).unwrap()
}

fn with_look<S: Scalar>(look: LookSettings<S>) -> Follow<S> {
    Follow::new(FollowSettings { look, ..Default::default() }).unwrap()
}

fn step<S: Scalar>(follow: &mut Follow<S>, dt: f64) -> Camera<S> {
    follow.update(Vec3::ZERO, n(dt), &NoObstacles).unwrap()
}

fn angles<S: Scalar>(follow: &Follow<S>) -> [f64; 2] {
    [follow.yaw().to_f64(), follow.pitch().to_f64()]
}

#[apply(both_scalars)]
fn the_eye_is_at_the_end_of_the_arm_at_any_angle<S: Scalar>() {
    let mut random = Rng::with_seed(1);
    for _ in 0..500 {
        let (mut follow, target) = (follow::<S>(), narrow::<S>(within(&mut random, 50.0)));
        follow
            .set_angles(
                n(between(&mut random, -400.0, 400.0)),
                n(between(&mut random, -90.0, 45.0)),
            )
            .unwrap();
        let camera = follow.update(target, n(FRAME), &NoObstacles).unwrap();
        let [yaw, pitch] = angles(&follow).map(f64::to_radians);
        let (level, tolerance) = (DQuat::from_rotation_y(yaw), by_scalar::<S>(2e-5, 5e-4));
        let (pivot, rotation) =
            (target.wide() + level * dvec3(0.5, 1.6, 0.0), level * DQuat::from_rotation_x(pitch));
        assert_same_rotation(camera.rotation, rotation);
        assert_near(camera.focus, pivot, tolerance);
        assert_near(camera.position, pivot + rotation * dvec3(0.0, 0.0, 4.8), tolerance);
        assert_near(follow.forward(), level * -DVec3::Z, tolerance);
        assert_near(follow.right(), level * DVec3::X, tolerance);
    }
}

#[apply(both_scalars)]
fn following_has_rate_6_and_a_steady_lag<S: Scalar>() {
    let (mut follow, mut random, mut time) = (follow::<S>(), Rng::with_seed(2), 0.0);
    step(&mut follow, 0.0);
    while time < 4.0 {
        let dt = n::<S>(between(&mut random, 1.0 / 240.0, 1.0 / 20.0));
        time += dt.to_f64();
        let camera = follow.update(v3(0.0, 0.0, -10.0 * time), dt, &NoObstacles).unwrap();
        let lag = 10.0 / 6.0 * (1.0 - (-6.0 * time).exp());
        assert_near(
            camera.focus.z.to_f64(),
            lag - 10.0 * time,
            by_scalar::<S>(5e-5, 0.0025 * 1.6667),
        );
    }
}

#[apply(both_scalars)]
fn mouse_movement_is_not_scaled_by_time<S: Scalar>() {
    for frames in [1, 30, 144] {
        let mut follow = follow::<S>();
        for _ in 0..frames {
            follow.look(n(180.0 / f64::from(frames)), S::ZERO).unwrap();
            step(&mut follow, 1.0 / f64::from(frames));
        }
        assert_eq!(angles(&follow), [-90.0, 0.0]);
    }
}

#[apply(both_scalars)]
fn a_stick_turns_at_its_speed<S: Scalar>() {
    for frames in [1, 30, 144] {
        let mut follow =
            with_look::<S>(LookSettings { stick_speed: v2(90.0, 90.0), ..Default::default() });
        (0..frames)
            .for_each(|_| follow.stick(S::ONE, S::ZERO, n(1.0 / f64::from(frames))).unwrap());
        assert_near(angles(&follow), [-90.0, 0.0], by_scalar::<S>(1e-3, 0.0025 * 90.0));
    }
}

#[apply(both_scalars)]
fn a_stick_has_a_round_dead_zone_and_can_be_inverted<S: Scalar>() {
    let turned = |look: LookSettings<S>, x, y| {
        let mut follow = with_look(look);
        follow.stick(n(x), n(y), n(0.125)).unwrap();
        angles(&follow)
    };
    let plain = LookSettings::default();
    assert_eq!(turned(plain, 0.1, 0.1), [0.0, 0.0]);
    assert_near(turned(plain, 0.0, 0.575), [0.0, 11.25], 2e-3);
    assert_near(turned(plain, 3.0, 4.0), [-13.5, 18.0], 2e-3);
    let inverted = LookSettings { invert_stick_x: true, invert_stick_y: true, ..plain };
    assert_near(turned(inverted, 0.6, 0.8), [13.5, -18.0], 2e-3);
    let mut follow = with_look(LookSettings { invert_mouse_y: true, ..plain });
    follow.look(S::ZERO, n(10.0)).unwrap();
    assert_eq!(angles(&follow), [0.0, 5.0]);
}

#[apply(both_scalars)]
fn pitch_clamps_as_a_number_and_the_pole_keeps_the_yaw<S: Scalar>() {
    let mut follow = follow::<S>();
    follow.look(n(-90.0), n(30000.0)).unwrap();
    for _ in 0..100 {
        follow.look(S::ZERO, S::ZERO).unwrap();
        let read_back = step(&mut follow, FRAME).angles();
        assert_eq!(angles(&follow), [45.0, -90.0]);
        assert_near([read_back.yaw.to_f64(), read_back.pitch.to_f64()], [45.0, -90.0], 0.01);
    }
    follow.look(S::ZERO, n(-2.0)).unwrap();
    assert_eq!(angles(&follow), [45.0, -89.0]);
}

#[apply(both_scalars)]
fn an_eased_turn_goes_the_short_way<S: Scalar>() {
    for (from, to, midpoint) in [(170.0, -170.0, 180.0), (730.0, 20.0, 15.0)] {
        let mut follow = follow::<S>();
        follow.set_angles(n(from), S::ZERO).unwrap();
        follow.turn_to(n(to), n(-20.0)).unwrap();
        step(&mut follow, 0.15);
        let [yaw, pitch] = angles(&follow);
        assert_near([yaw.abs(), pitch], [midpoint, -10.0], 0.01);
        for _ in 0..300 {
            follow.turn_to(n(to), n(-20.0)).unwrap();
            step(&mut follow, FRAME);
        }
        assert!(follow.is_settled() && angles(&follow) == [to, -20.0]);
    }
}

#[apply(both_scalars)]
fn the_player_interrupts_an_eased_turn_without_a_jump<S: Scalar>() {
    let mut follow = follow::<S>();
    follow.turn_to(n(80.0), S::ZERO).unwrap();
    follow.look(S::ZERO, S::ZERO).unwrap();
    step(&mut follow, 0.15);
    follow.look(n(2.0), S::ZERO).unwrap();
    step(&mut follow, 5.0);
    assert_near(angles(&follow), [39.0, 0.0], 0.01);
}

#[apply(both_scalars)]
fn the_camera_can_ride_on_the_heading<S: Scalar>() {
    let mut follow = follow::<S>();
    follow.look(n(-40.0), S::ZERO).unwrap();
    follow.set_heading(n(170.0)).unwrap();
    assert_eq!(follow.yaw(), n(-170.0));
    follow.set_angles(n(30.0), S::ZERO).unwrap();
    follow.set_heading(n(175.0)).unwrap();
    assert_eq!(follow.yaw(), n(35.0));
}

#[apply(both_scalars)]
fn tighter_pitch_limits_act_at_once<S: Scalar>() {
    let mut follow = follow::<S>();
    follow.set_angles(S::ZERO, n(40.0)).unwrap();
    follow.turn_to(S::ZERO, n(-80.0)).unwrap();
    let (min_pitch, max_pitch) = (n(-30.0), n(10.0));
    follow.set_settings(FollowSettings { min_pitch, max_pitch, ..follow.settings() }).unwrap();
    assert_eq!(follow.pitch(), n(10.0));
    step(&mut follow, 10.0);
    assert_eq!(follow.pitch(), n(-30.0));
}

#[apply(both_scalars)]
fn one_call_shows_what_an_update_and_a_view_would<S: Scalar>() {
    let mut random = Rng::with_seed(9);
    let ground = [Shape::sphere(v3(0.0, 0.0, 4.0), n(2.0)).unwrap()];
    for (up_axis, handedness) in [UpAxis::Y, UpAxis::Z]
        .into_iter()
        .flat_map(|up| [(up, Handedness::Right), (up, Handedness::Left)])
    {
        let space = Space { up_axis, handedness, ..Default::default() };
        let mut rigs = [Follow::<S>::new(FollowSettings::for_space(&space)).unwrap(); 2];
        let mut view = Camera::flat(&space).unwrap().view(n(640.0), n(480.0)).unwrap();
        for frame in 0..300 {
            let (target, mouse) = (narrow(within(&mut random, 1.0)), within(&mut random, 30.0));
            for rig in &mut rigs {
                rig.look(n(mouse.x), n(mouse.y)).unwrap();
                rig.set_shoulder(n(if frame < 200 { 1.0 } else { -1.0 })).unwrap();
            }
            let matrices = rigs[0].update_view(&mut view, target, n(FRAME), &ground).unwrap();
            let camera = rigs[1].update(target, n(FRAME), &ground).unwrap();
            let expected = camera.view(n(640.0), n(480.0)).unwrap().view_projection();
            let wide = |matrix: Mat4| matrix.to_array().map(f64::from);
            assert_near(wide(matrices.view_projection), wide(expected), by_scalar::<S>(1e-5, 2e-3));
            assert_eq!(
                (rigs[0], view.eye(), view.matrices()),
                (rigs[1], camera.position, matrices)
            );
        }
        let before = (rigs[0], view);
        let nonsense = |_: &Sweep<S>| Hit::At(-S::ONE);
        assert_refused(
            rigs[0].update_view(&mut view, Vec3::ZERO, n(FRAME), &nonsense),
            "obstacles",
        );
        assert_refused(rigs[0].update_view(&mut view, Vec3::ZERO, -S::ONE, &ground), "dt");
        assert_eq!((rigs[0], view), before);
    }
}
