//! What the follow camera does for an action game or a vehicle.

use crate::prelude::*;

fn resting<S: Scalar>(settings: FollowSettings<S>) -> Follow<S> {
    let mut follow = Follow::new(settings).unwrap();
    step(&mut follow, 0.0);
    follow
}

fn step<S: Scalar>(follow: &mut Follow<S>, dt: f64) -> Camera<S> {
    follow.update(Vec3::ZERO, n(dt), &NoObstacles).unwrap()
}

#[apply(both_scalars)]
fn the_shoulder_and_the_arm_ease_to_a_new_stance<S: Scalar>() {
    let mut follow = resting::<S>(FollowSettings::default());
    follow.set_shoulder(-S::ONE).and(follow.set_arm_scale(n(0.5))).unwrap();
    // It starts from rest. An exponential would have gone 3 cm by now.
    assert_near(step(&mut { follow }, 0.005).position.x.to_f64(), 0.5, 0.005);
    assert_near(step(&mut follow, 0.1).position, [0.0, 1.6, 3.6], 1e-3);
    assert!(!follow.is_settled());
    assert_near(step(&mut follow, 9.0).position, [-0.5, 1.6, 2.4], 1e-4);
    assert_refused(follow.set_shoulder(n(2.0)), "side");
}

#[apply(both_scalars)]
fn a_stick_ramps_up_alike_at_any_rate_and_afresh_each_time<S: Scalar>() {
    for frames in [1, 3, 16, 128] {
        let look = LookSettings { stick_ramp: n(0.5), ..Default::default() };
        let mut follow = resting::<S>(FollowSettings { look, ..Default::default() });
        (0..frames)
            .for_each(|_| follow.stick(-S::ONE, S::ZERO, n(0.75 / f64::from(frames))).unwrap());
        assert_near(follow.yaw().to_f64(), 90.0, by_scalar::<S>(1e-3, 0.1));
        follow
            .stick(S::ZERO, S::ZERO, n(FRAME))
            .and(follow.stick(S::ONE, S::ZERO, n(0.25)))
            .unwrap();
        assert_near(follow.yaw().to_f64(), 90.0 - 11.25, by_scalar::<S>(1e-3, 0.1));
    }
}

#[apply(both_scalars)]
fn recentring_waits_for_idle_time_and_input_cancels_it<S: Scalar>() {
    let mut follow = resting::<S>(FollowSettings {
        recenter_delay: Optional::some(S::ONE),
        ..Default::default()
    });
    follow.set_facing(n(30.0)).unwrap();
    let yaw_after = |follow: &mut Follow<S>, frames| {
        (0..frames).map(|_| step(follow, FRAME)).last().unwrap().angles().yaw.to_f64()
    };
    follow.look(n(-180.0), S::ZERO).unwrap();
    assert_near(yaw_after(&mut follow, 60), 90.0, 0.01);
    assert_near(yaw_after(&mut follow, 9), 60.0, 0.1);
    follow.look(n(2.0), S::ZERO).unwrap();
    assert_near(yaw_after(&mut follow, 60), 59.0, 0.1);
    assert!(!follow.is_settled());
    yaw_after(&mut follow, 400);
    assert!([follow.yaw(), follow.pitch()] == [n(30.0), n(-10.0)] && follow.is_settled());
}

#[apply(both_scalars)]
fn a_hold_keeps_a_fence_from_pumping_the_arm_and_the_character_fades<S: Scalar>() {
    let mut follow = resting::<S>(FollowSettings { recovery_hold: n(0.3), ..Default::default() });
    assert_eq!(follow.fade(), S::ZERO);
    for frame in 0..120 {
        let is_post = frame % 12 == 0;
        let fence = |sweep: &Sweep<S>| {
            if is_post && sweep.reach > n(5.0) { Hit::At(n(1.3)) } else { Hit::Clear }
        };
        assert_near(
            follow.update(Vec3::ZERO, n(FRAME), &fence).unwrap().position.z.to_f64(),
            0.8,
            1e-4,
        );
    }
    assert_near(follow.fade().to_f64(), 0.5, 1e-4);
    assert!(
        !follow.is_settled() && (0..300).any(|_| step(&mut follow, FRAME).position.z == n(4.8))
    );
}

#[apply(both_scalars)]
fn each_of_the_cameras_axes_has_its_own_lag_and_the_pivot_can_lead<S: Scalar>() {
    let look_ahead = LookAhead { look_ahead_seconds: n(0.25), ..Default::default() };
    let settings = FollowSettings {
        offset: Vec3::ZERO,
        half_life_scale: v3(0.0, 2.0, 1.0),
        ..Default::default()
    };
    // Facing -X, the world's Z is the camera's side.
    let cases = [
        (settings, dvec3(-0.5, -1.0, 0.0)),
        (FollowSettings { look_ahead, ..settings }, dvec3(0.25, -1.0, 0.75)),
    ];
    for (settings, expected) in cases {
        let (mut follow, mut random, mut time) = (resting::<S>(settings), Rng::with_seed(1), 0.0);
        follow.set_angles(n(90.0), S::ZERO).unwrap();
        let mut ahead = DVec3::ZERO;
        while time < 5.0 {
            let dt = n::<S>(between(&mut random, 1.0 / 240.0, 0.05));
            time += dt.to_f64();
            ahead = follow
                .update(narrow(DVec3::splat(3.0 * time)), dt, &NoObstacles)
                .unwrap()
                .focus
                .wide()
                - 3.0 * time;
        }
        assert_near(ahead, expected, by_scalar::<S>(1e-4, 4e-3));
        follow.set_angles(n(33.0), S::ZERO).unwrap();
        assert!(
            (0..3000)
                .any(|_| step(&mut follow, 1.0 / 240.0).focus == Vec3::ZERO && follow.is_settled())
        );
    }
}

#[apply(both_scalars)]
fn the_camera_walks_round_a_planet_and_turns_upside_down<S: Scalar>() {
    let mut follow =
        resting::<S>(FollowSettings { chase_half_life: S::ZERO, ..Default::default() });
    for degrees in 0..=720 {
        let tilt = DQuat::from_rotation_x(-f64::from(degrees).to_radians());
        follow.set_up(narrow(tilt * DVec3::Y), n(FRAME)).unwrap();
        assert_near(
            step(&mut follow, FRAME).position,
            tilt * dvec3(0.5, 1.6, 4.8),
            by_scalar::<S>(1e-4, 5e-3),
        );
        assert_near(follow.forward(), tilt * -DVec3::Z, by_scalar::<S>(1e-4, 1e-3));
    }
    let mut follow = resting::<S>(FollowSettings::default());
    for (dt, height) in [(0.25, 0.0), (9.0, -1.0)] {
        follow.set_up(v3(0.0, -1.0, 0.0), n(dt)).unwrap();
        assert_near(
            [step(&mut follow, dt).up().y, follow.forward().z].map(S::to_f64),
            [height, -1.0],
            1e-3,
        );
    }
}

#[apply(both_scalars)]
fn a_chase_trails_a_turning_vehicle_by_a_steady_angle_and_may_roll<S: Scalar>() {
    for rate in [32, 256] {
        let (mut follow, dt) = (resting::<S>(FollowSettings::default()), 1.0 / f64::from(rate));
        for frame in 0..=5 * rate {
            let heading = DQuat::from_rotation_y((90.0 * dt * f64::from(frame)).to_radians());
            follow
                .chase((heading * DQuat::from_rotation_z(0.5)).to_array().map(n).into(), n(dt))
                .unwrap();
        }
        assert_near(follow.yaw().to_f64(), 90.0 - 90.0 * 0.25 / 2f64.ln(), 0.05);
        assert_near(step(&mut follow, dt).right().y.to_f64(), 0.0, 1e-4);
        for (velocity, yaw) in [(v3(5.0, 9.0, 0.0), -90.0), (v3(0.0, 0.0, 0.5), -90.0)] {
            (0..2).for_each(|_| follow.chase_velocity(velocity, n(20.0)).unwrap());
            assert_eq!(follow.yaw(), n(yaw));
        }
    }
    let mut follow = resting::<S>(FollowSettings { chase_roll: true, ..Default::default() });
    let banked = DQuat::from_euler(glam::EulerRot::YXZ, 2.0, 0.4, 0.5);
    follow.chase(banked.to_array().map(n).into(), n(20.0)).unwrap();
    assert_near(step(&mut follow, FRAME).position, banked * dvec3(0.5, 1.6, 4.8), 2e-3);
}

#[apply(both_scalars)]
fn recentring_does_not_start_while_the_game_is_paused<S: Scalar>() {
    let look = LookSettings { turn_half_life: S::ZERO, ..Default::default() };
    let settings =
        FollowSettings { recenter_delay: Optional::some(S::ZERO), look, ..Default::default() };
    let mut follow = Follow::<S>::new(settings).unwrap();
    follow.set_angles(n(90.0), S::ZERO).unwrap();
    let camera = follow.update(Vec3::ZERO, n(FRAME), &NoObstacles);
    assert_eq!(follow.update(Vec3::ZERO, S::ZERO, &NoObstacles), camera);
}
