use glam::DMat3;

use crate::prelude::*;

/// Each space, with the world directions of right, up and back as columns.
fn spaces<S: Scalar>(units_per_meter: f64) -> [(Space<S>, DMat3); 4] {
    let (x, y, z) = (DVec3::X, DVec3::Y, DVec3::Z);
    let space =
        |up_axis, handedness| Space { up_axis, handedness, units_per_meter: n(units_per_meter) };
    [
        (space(UpAxis::Y, Handedness::Right), DMat3::from_cols(x, y, z)),
        (space(UpAxis::Y, Handedness::Left), DMat3::from_cols(x, y, -z)),
        (space(UpAxis::Z, Handedness::Right), DMat3::from_cols(x, z, -y)),
        (space(UpAxis::Z, Handedness::Left), DMat3::from_cols(y, z, -x)),
    ]
}

/// Every 3D rig after the same moves, given in metres of (right, up, back).
fn cameras<S: Scalar>(space: &Space<S>, axes: DMat3) -> [Camera<S>; 3] {
    let meter = space.units_per_meter;
    let place = |x, y, z| narrow::<S>(axes * dvec3(x, y, z)) * meter;
    let mut follow = Follow::new(FollowSettings::for_space(space)).unwrap();
    follow.look(n(-70.0), n(40.0)).unwrap();
    let wall = [Shape::plane(narrow(-axes.z_axis), n::<S>(-5.0) * meter).unwrap()];
    let mut orbit = Orbit::new(OrbitSettings::for_space(space)).unwrap();
    orbit.reframe(place(3.0, -1.0, 0.0)).unwrap();
    orbit.pan(meter, meter).unwrap();
    let mut tactics = Tactics::new(TacticsSettings::for_space(space)).unwrap();
    tactics.orbit(n(30.0), n(-40.0)).unwrap();
    tactics.pan(meter, meter + meter).unwrap();
    [
        follow.update(place(1.0, 0.0, 2.0), S::ZERO, &wall),
        orbit.update(S::ZERO),
        tactics.update(S::ZERO),
    ]
    .map(Result::unwrap)
}

#[apply(both_scalars)]
fn every_space_shows_the_same_picture_in_its_own_coordinates<S: Scalar>() {
    let screen = |camera: &Camera<S>| camera.view(n(1280.0), n(720.0)).unwrap();
    for unit in [1.0, 100.0] {
        for (space, axes) in spaces::<S>(unit) {
            for (standard, host) in
                cameras(&Space::default(), DMat3::IDENTITY).iter().zip(cameras(&space, axes))
            {
                let (expected, view, tolerance) =
                    (screen(standard), screen(&host), by_scalar::<S>(1e-4, 5e-3));
                assert_near(
                    host.position.wide() / unit,
                    axes * standard.position.wide(),
                    tolerance,
                );
                // The quaternion is an ordinary rotation of the host's own axes.
                assert_near(
                    host.rotation.wide() * axes.z_axis,
                    -axes * standard.forward().wide(),
                    tolerance,
                );
                assert_near(host.rotation.wide() * axes.y_axis, host.up(), tolerance);

                let point = dvec3(1.0, 0.5, 0.0);
                let (at, in_host) = (pixel(&expected, narrow(point)), narrow(axes * point * unit));
                assert_near(pixel(&view, in_host), at, by_scalar::<S>(0.01, 0.3));
                let clip = |view: &View<S>, point| {
                    view.view_projection().wide().project_point3(point).truncate()
                };
                assert_near(clip(&view, in_host.wide()), clip(&expected, point), tolerance);
                assert_eq!(view.frustum().sees_point(in_host), Ok(true));
                let ground = |view: &View<S>| {
                    view.pick_ground(n(300.0), n(700.0), S::ZERO).unwrap().unwrap().wide()
                };
                assert_near(ground(&view) / unit, axes * ground(&expected), tolerance);

                let cascades = view
                    .cascades(narrow(-axes.y_axis), &CascadeSettings::for_space(&space))
                    .unwrap();
                assert!(clip_winding(cascades.matrices[0]) == clip_winding(view.view_projection()));
            }
        }
    }
}

fn clip_winding(matrix: Mat4) -> bool {
    matrix.wide().determinant() > 0.0
}

#[apply(both_scalars)]
fn matrices_match_glam_in_both_handednesses<S: Scalar>() {
    use glam::dcamera::{lh, rh};
    let (eye, target, fov) = (dvec3(3.0, 2.0, 5.0), dvec3(-1.0, 0.5, 1.0), 60f64.to_radians());
    let lens = Lens { near: n(0.5), ..Lens::default() };
    for (space, axes) in spaces::<S>(1.0) {
        let camera =
            Camera::look_at_with(narrow(eye), narrow(target), None, &lens, &space).unwrap();
        let view = camera.view(n(1600.0), n(800.0)).unwrap();
        let (look, projection) = if space.handedness == Handedness::Right {
            (
                rh::view::look_at_mat4(eye, target, axes.y_axis),
                rh::proj::directx::perspective(fov, 2.0, 0.5, 1000.0),
            )
        } else {
            (
                lh::view::look_at_mat4(eye, target, axes.y_axis),
                lh::proj::directx::perspective(fov, 2.0, 0.5, 1000.0),
            )
        };
        assert_near(view.view_matrix(), look, by_scalar::<S>(5e-6, 5e-4));
        assert_near(view.projection_matrix(), projection, 1e-6);
    }
}
