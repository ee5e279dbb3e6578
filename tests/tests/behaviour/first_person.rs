use crate::prelude::*;

fn standing<S: Scalar>(settings: FirstPersonSettings<S>) -> FirstPerson<S> {
    let mut rig = FirstPerson::new(settings).unwrap();
    assert_eq!(rig.update(Vec3::ZERO, S::ZERO).unwrap().position, v3(0.0, 1.65, 0.0));
    rig
}

#[apply(both_scalars)]
fn crouching_and_steps_ease_while_walking_does_not<S: Scalar>() {
    let mut rig = standing::<S>(Default::default());
    rig.set_crouching(true);
    assert_near(rig.update(v3(5.0, 0.0, 0.0), n(0.08)).unwrap().position, [5.0, 1.325, 0.0], 3e-4);
    rig.cut();
    rig.update(Vec3::ZERO, S::ZERO).unwrap();
    let heights = [(0.2, 0.0), (0.2, 0.05), (-9.0, 0.0)]
        .map(|(y, dt)| rig.update(v3(0.0, y, 0.0), n(dt)).unwrap().position.y.to_f64());
    assert_near(heights, [1.0, 1.1, -7.7], 3e-4);
}

#[apply(both_scalars)]
fn recoil_kicks_the_view_and_leaves_the_aim<S: Scalar>() {
    let mut rig = standing::<S>(Default::default());
    rig.look(S::ZERO, n(-160.0)).unwrap();
    rig.recoil(S::ZERO, n(4.0)).unwrap();
    let pitches =
        [0.0, 0.08, 9.0].map(|dt| rig.update(Vec3::ZERO, n(dt)).unwrap().angles().pitch.to_f64());
    assert_near(pitches, [84.0, 82.0, 80.0], 0.01);
    assert!(rig.pitch() == n(80.0) && rig.is_settled());
}

#[apply(both_scalars)]
fn the_mouse_moves_the_picture_as_far_at_any_zoom<S: Scalar>() {
    let moved = |zoom: f64| {
        let mut rig = standing::<S>(Default::default());
        rig.set_zoom(n(zoom)).unwrap();
        rig.update(Vec3::ZERO, n(9.0)).unwrap();
        rig.look(n(4.0), S::ZERO).unwrap();
        pixel(
            &rig.update(Vec3::ZERO, S::ZERO).unwrap().view(n(1600.0), n(900.0)).unwrap(),
            v3(0.0, 1.65, -9.0),
        )
    };
    assert!(moved(1.0).x < 780.0);
    assert_near(moved(8.0), moved(1.0), 0.2);
}

#[apply(both_scalars)]
fn the_bob_keeps_step_with_the_ground_and_dies_away<S: Scalar>() {
    for rate in [32.0, 256.0] {
        let mut rig =
            standing::<S>(FirstPersonSettings { bob: v2(0.04, 0.05), ..Default::default() });
        // Four and a quarter strides, at two a second.
        let walk = |_, frame: u32| {
            rig.update(v3(0.0, 0.0, -6.0 * f64::from(frame) / rate), n(1.0 / rate))
                .unwrap()
                .position
        };
        assert_near((1..=(2.125 * rate) as u32).fold(Vec3::ZERO, walk), [0.04, 1.6, -12.75], 3e-4);
        assert_eq!(
            rig.update(v3(0.0, 0.0, -12.75), n(9.0)).unwrap().position,
            v3(0.0, 1.65, -12.75)
        );
        assert!(rig.is_settled());
    }
}

#[apply(both_scalars)]
fn the_mouse_is_not_scaled_by_time_and_a_stick_is<S: Scalar>() {
    for frames in [1, 32, 128] {
        let mut head = FirstPerson::<S>::new(FirstPersonSettings::default()).unwrap();
        let share = 1.0 / f64::from(frames);
        for _ in 0..frames {
            head.look(n(180.0 * share), S::ZERO).unwrap();
            head.stick(S::ZERO, S::ONE, n(0.25 * share)).unwrap();
            head.update(Vec3::ZERO, n(0.25 * share)).unwrap();
        }
        assert_near([head.yaw(), head.pitch()].map(S::to_f64), [-90.0, 45.0], 1e-3);
    }
}

#[apply(both_scalars)]
fn zooming_slows_the_stick_and_leaves_a_crouch_alone<S: Scalar>() {
    let mut rig = standing::<S>(Default::default());
    rig.set_crouching(true);
    rig.set_zoom(n(4.0)).unwrap();
    rig.cut();
    let camera = rig.update(Vec3::ZERO, S::ZERO).unwrap();
    let fov = 2.0 * (30f64.to_radians().tan() / 4.0).atan().to_degrees();
    assert_near([camera.position.y.to_f64(), camera.lens.fov_degrees.to_f64()], [1.0, fov], 0.01);
    rig.stick(S::ONE, S::ZERO, n(0.5)).unwrap();
    assert_near(rig.yaw().to_f64(), -180.0 * 0.5 / 4.0, 0.01);
}
