use crate::prelude::*;

fn look_at<S: Scalar>(eye: DVec3, target: DVec3) -> Camera<S> {
    Camera::look_at(narrow(eye), narrow(target), &Lens::default()).unwrap()
}

#[apply(both_scalars)]
fn looking_along_up_gives_a_proper_basis<S: Scalar>() {
    for (height, nudge) in [(30.0, 0.0), (-30.0, 0.0), (30.0, 1e-6), (30.0, 1e-4), (30.0, 5e-3)] {
        let camera = look_at::<S>(dvec3(100.0 + nudge, height, 100.0), dvec3(100.0, 0.0, 100.0));
        let basis = glam::DMat3::from_cols(
            camera.right().wide(),
            camera.up().wide(),
            -camera.forward().wide(),
        );
        assert!(
            (basis.transpose() * basis)
                .abs_diff_eq(glam::DMat3::IDENTITY, by_scalar::<S>(2e-6, 2e-4))
        );
        assert_near(basis.determinant(), 1.0, 3e-4);
        assert_near(camera.forward(), [0.0, -height.signum(), 0.0], 3e-4);
    }
}

#[apply(both_scalars)]
fn an_aim_with_no_answer_keeps_the_orientation<S: Scalar>() {
    let camera = look_at::<S>(dvec3(3.0, 4.0, 5.0), DVec3::ZERO);
    assert_eq!(camera.aimed_at(camera.position, None).unwrap().rotation, camera.rotation);
    assert_near(camera.aimed_at(v3(3.0, 0.0, 5.0), None).unwrap().right(), camera.right(), 2e-4);
    assert_eq!(look_at::<S>(DVec3::ONE, DVec3::ONE).rotation, Quat::IDENTITY);
    assert_refused(camera.aimed_at(Vec3::ZERO, Some(Vec3::ZERO)), "up");
}

#[apply(both_scalars)]
fn angles_read_back_with_their_signs<S: Scalar>() {
    let camera = look_at::<S>(dvec3(-5.0, 5.0, 9.0), DVec3::ZERO);
    for angles in [camera.angles(), Space::default().angles_toward(-camera.position).unwrap()] {
        assert_near(
            [angles.yaw.to_f64(), angles.pitch.to_f64()],
            [-29.0546, -25.9032],
            by_scalar::<S>(1e-4, 5e-3),
        );
        let mut orbit =
            Orbit::new(OrbitSettings { start_distance: n(11.4455), ..Default::default() }).unwrap();
        orbit.set_angles(angles.yaw, angles.pitch).unwrap();
        assert_near(
            orbit.update(S::ZERO).unwrap().position,
            [-5.0, 5.0, 9.0],
            by_scalar::<S>(1e-4, 2e-3),
        );
    }
}

#[apply(both_scalars)]
fn a_rotation_typed_to_three_decimals_scales_nothing<S: Scalar>() {
    let typed = Camera {
        rotation: [0.0, 0.707, 0.0, 0.707].map(n).into(),
        ..at_origin::<S>(orthographic())
    };
    let view = typed.view(n(1000.0), n(1000.0)).unwrap();
    assert_near(pixel(&view, v3(-20.0, 5.0, -5.0)), [1000.0, 0.0], by_scalar::<S>(1e-3, 0.05));
    assert_refused(
        Camera { rotation: [S::ZERO; 4].into(), ..typed }.view(S::ONE, S::ONE),
        "rotation",
    );
}
