use crate::prelude::*;

/// A follow camera whose pivot and chest are on the target.
fn bare<S: Scalar>(probe_radius: Option<f64>) -> Follow<S> {
    let probe_radius = probe_radius.map(n).into();
    Follow::new(FollowSettings {
        offset: Vec3::ZERO,
        chest_height: S::ZERO,
        probe_radius,
        ..Default::default()
    })
    .unwrap()
}

/// Solid where z is at least this.
fn wall<S: Scalar>(z: f64) -> [Shape<S>; 1] {
    [Shape::plane(v3(0.0, 0.0, -1.0), n(-z)).unwrap()]
}

fn near_corners<S: Scalar>(camera: &Camera<S>, aspect: f64) -> impl Iterator<Item = DVec3> {
    let corners = camera.view(n(aspect * 900.0), n(900.0)).unwrap().frustum_corners();
    corners.into_iter().take(4).map(Widen::wide)
}

#[apply(both_scalars)]
fn a_probe_that_starts_in_a_wall_says_so<S: Scalar>() {
    let camera = bare::<S>(Some(0.2)).update(Vec3::ZERO, n(FRAME), &wall(0.1)).unwrap();
    assert!(camera.started_inside && camera.position == Vec3::ZERO);
}

#[apply(both_scalars)]
fn touching_is_not_inside<S: Scalar>() {
    for (yaw, length) in [(0.0, 0.0), (90.0, 4.8), (180.0, 4.8)] {
        let mut follow = bare::<S>(Some(0.2));
        follow.set_angles(n(yaw), S::ZERO).unwrap();
        let camera = follow.update(Vec3::ZERO, n(FRAME), &wall(0.2)).unwrap();
        assert!(!camera.started_inside);
        assert_near(camera.position.wide().length(), length, 1e-3);
    }
}

#[apply(both_scalars)]
fn the_margin_shortens_the_arm_without_a_jump_for_any_probe<S: Scalar>() {
    for radius in [0.0, 0.2, 1.0] {
        let mut follow = bare::<S>(Some(radius));
        for (free, length) in [(5.3, 4.8), (4.81, 4.31), (4.79, 4.29), (2.0, 1.5), (0.3, 0.0)] {
            let camera = follow.update(Vec3::ZERO, n(FRAME), &wall(free + radius)).unwrap();
            assert_near(camera.position, [0.0, 0.0, length], by_scalar::<S>(1e-5, 3e-4));
        }
    }
}

#[apply(both_scalars)]
fn the_arm_eases_back_out_and_settles<S: Scalar>() {
    let mut follow = bare::<S>(Some(0.0));
    follow.update(Vec3::ZERO, n(FRAME), &wall(1.5)).unwrap();
    assert_near(
        follow.update(Vec3::ZERO, S::ZERO, &NoObstacles).unwrap().position,
        [0.0, 0.0, 1.0],
        1e-4,
    );
    assert!(!follow.is_settled());
    let halfway = follow.update(Vec3::ZERO, n(0.1155245), &NoObstacles).unwrap();
    assert_near(halfway.position, [0.0, 0.0, 2.9], 1e-3);
    let mut after_cut = follow;
    after_cut.cut();
    let full = after_cut.update(Vec3::ZERO, S::ZERO, &NoObstacles).unwrap();
    assert_eq!(follow.update(Vec3::ZERO, n(5.0), &NoObstacles), Ok(full));
    assert!(follow.is_settled());
}

#[apply(both_scalars)]
fn the_near_plane_stays_out_of_a_wall_on_any_screen_as_the_lens_widens<S: Scalar>() {
    assert_near(Lens::<S>::default().probe_radius().to_f64(), 0.2355, 1e-4);
    for margin in [0.0, 0.5] {
        let mut follow = bare::<S>(None);
        for step in 0..1440 {
            let lens = Lens { fov_degrees: n(60.0 + f64::from(step) / 30.0), ..Lens::default() };
            follow
                .set_settings(FollowSettings { lens, margin: n(margin), ..follow.settings() })
                .unwrap();
            follow.look(n(2.0), n(f64::from(step % 90) / 10.0 - 4.45)).unwrap();
            let camera = follow.update(Vec3::ZERO, n(FRAME), &wall(0.6)).unwrap();
            for aspect in [9.0 / 16.0, 16.0 / 9.0, 32.0 / 9.0] {
                assert!(
                    near_corners(&camera, aspect)
                        .all(|corner| corner.z <= 0.6 + by_scalar::<S>(1e-5, 5e-4))
                );
            }
        }
    }
}

#[apply(both_scalars)]
fn neither_offset_nor_lag_carries_the_camera_out_of_a_room<S: Scalar>() {
    let (min, max) = (dvec3(-3.0, 0.0, -6.0), dvec3(3.0, 2.2, 6.0));
    let side = |axis: DVec3, distance| Shape::plane(narrow::<S>(axis), n(distance)).unwrap();
    let room: Vec<_> = DVec3::AXES
        .iter()
        .flat_map(|&it| [side(it, min.dot(it)), side(-it, -max.dot(it))])
        .collect();
    for settings in [FollowSettings::default(), FollowSettings::high_shoulder(&Space::default())] {
        let (mut follow, mut random) = (Follow::new(settings).unwrap(), Rng::with_seed(3));
        // It arrives through the wall, so the smoothed target starts outside.
        follow.update(v3(0.0, 0.0, 40.0), S::ZERO, &NoObstacles).unwrap();
        let mut target = DVec3::ZERO;
        for _ in 0..3000 {
            target = (target + within(&mut random, 0.5))
                .clamp(dvec3(-2.7, 0.0, -5.7), dvec3(2.7, 0.3, 5.7));
            follow
                .look(n(between(&mut random, -60.0, 60.0)), n(between(&mut random, -30.0, 30.0)))
                .unwrap();
            let dt = n(between(&mut random, 1.0 / 240.0, 0.05));
            let camera = follow.update(narrow(target), dt, room.as_slice()).unwrap();
            assert!(!camera.started_inside);
            assert!(
                near_corners(&camera, 32.0 / 9.0).all(|corner| corner == corner.clamp(min, max))
            );
        }
    }
}

#[apply(both_scalars)]
fn an_impossible_answer_from_the_host_changes_nothing<S: Scalar>() {
    let mut follow = Follow::<S>::new(FollowSettings::default()).unwrap();
    follow.update(Vec3::ZERO, S::ZERO, &wall(3.0)).unwrap();
    follow.turn_to(n(90.0), S::ZERO).unwrap();
    let before = follow;
    for answer in if is_fixed::<S>() { vec![-1.0] } else { vec![-1.0, f64::NAN, f64::INFINITY] } {
        // The sweep to the pivot succeeds, and the one along the arm does not.
        let host =
            |sweep: &Sweep<S>| if sweep.reach > n(5.0) { Hit::At(n(answer)) } else { Hit::Clear };
        assert_eq!(
            follow.update(v3(0.1, 0.0, 0.0), n(FRAME), &host).unwrap_err().kind(),
            ErrorKind::BadSweep
        );
        assert_eq!(follow, before);
    }
}

#[apply(both_scalars)]
fn a_spring_arm_serves_a_rig_of_the_users_own<S: Scalar>() {
    let mut arm = SpringArm::<S>::new(n(0.5), n(0.25), n(0.1)).unwrap();
    let pose = arm
        .update(Vec3::ZERO, v3(0.0, 1.0, 0.0), v3(0.0, 0.0, 9.0), n(6.0), S::ZERO, &wall(3.0))
        .unwrap();
    assert_near(pose.eye, [0.0, 1.0, 2.25], 1e-4);
    assert_refused(
        arm.update(Vec3::ZERO, Vec3::ZERO, Vec3::ZERO, S::ONE, S::ZERO, &NoObstacles),
        "direction",
    );
}

#[apply(both_scalars)]
fn an_orthographic_near_plane_behind_the_eye_does_not_fold_the_arm<S: Scalar>() {
    let lens = Lens { near: n(-100.0), ..orthographic() };
    let mut follow = Follow::<S>::new(FollowSettings { lens, ..Default::default() }).unwrap();
    let camera = follow.update(Vec3::ZERO, n(FRAME), &wall(9.0)).unwrap();
    assert!(!camera.started_inside);
    assert_near(camera.position, [0.5, 1.6, 4.8], 1e-4);
}

#[apply(both_scalars)]
fn a_far_pivot_that_stops_on_a_wall_does_not_fold_the_arm<S: Scalar>() {
    for step in 0..50 {
        let mut arm = SpringArm::<S>::new(S::ZERO, n(0.25), S::ZERO).unwrap();
        let (pivot, z) = (v3(0.0, 0.0, 900.0), 3.0 + f64::from(step) * 0.37);
        let pose = arm.update(Vec3::ZERO, pivot, pivot, S::ONE, S::ZERO, &wall(z)).unwrap();
        assert!(!pose.started_inside);
        assert_near(pose.eye, [0.0, 0.0, z - 0.25], 0.01);
    }
}
