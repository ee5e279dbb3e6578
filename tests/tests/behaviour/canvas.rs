use crate::prelude::*;

fn rect<S: Scalar>([x, y, width, height]: [f64; 4]) -> Rect<S> {
    Rect::new(n(x), n(y), n(width), n(height))
}

#[apply(both_scalars)]
fn each_mode_centres_the_content_at_its_own_scale<S: Scalar>() {
    let (content, view) =
        (rect::<S>([100.0, -50.0, 320.0, 180.0]), rect([10.0, 20.0, 1000.0, 810.0]));
    let modes = [
        (FitMode::Contain, dvec2(3.125, 3.125), [10.0, 143.75, 1000.0, 562.5]),
        (FitMode::Cover, dvec2(4.5, 4.5), [10.0, 20.0, 1000.0, 810.0]),
        (FitMode::WholeNumber, dvec2(3.0, 3.0), [30.0, 155.0, 960.0, 540.0]),
        (FitMode::Stretch, dvec2(3.125, 4.5), [10.0, 20.0, 1000.0, 810.0]),
    ];
    for (mode, scale, letterbox) in modes {
        let fit = fit_rect(content, view, mode).unwrap();
        assert_eq!((fit.scale.to_f64(), fit.axis_scale.wide()), (scale.x, scale));
        assert_eq!(scale * dvec2(260.0, 40.0) + fit.translation.wide(), dvec2(510.0, 425.0));
        assert_near(fit.letterbox, letterbox, 0.0);
    }
    let shrunk = fit_rect(content, rect([0.0, 0.0, 100.0, 100.0]), FitMode::WholeNumber).unwrap();
    assert_eq!(shrunk.scale, n(0.25));
    assert_refused(fit_rect(rect([0.0, 0.0, 0.0, 1.0]), view, FitMode::Contain), "content");
    assert_refused(fit_rect(content, rect([0.0; 4]), FitMode::Contain), "view");
}

#[test]
fn a_fit_that_overflows_fixed_point_is_refused() {
    let fit = fit_rect::<Fixed>(
        rect([30000.0, 0.0, 10.0, 10.0]),
        rect([0.0, 0.0, 100.0, 100.0]),
        FitMode::Contain,
    );
    assert_refused(fit, "content");
}

#[apply(both_scalars)]
fn a_far_camera_keeps_a_whole_scale_exact<S: Scalar>() {
    let camera = Camera2d::<S>::from_pixels_per_unit(v2(30000.0, -30000.0), n(24.0)).unwrap();
    let canvas = camera.canvas(n(1920.0), n(1080.0)).unwrap();
    assert_eq!(canvas.to_screen(v2(30040.0, -30010.0)), Ok(v2(1920.0, 300.0)));
    assert_eq!(canvas.to_world(v2(1920.0, 300.0)), Ok(v2(30040.0, -30010.0)));
    assert_eq!(camera.pixels_per_unit(), n(24.0));
    assert_refused(camera.canvas(S::ZERO, S::ONE), "width");
    assert_refused(Camera2d::new(Vec2::ZERO, S::ZERO), "units_per_pixel");
}

#[apply(both_scalars)]
fn points_matrices_and_the_3d_camera_all_agree<S: Scalar>() {
    let mut random = Rng::with_seed(1);
    for _ in 0..300 {
        let (center, point) =
            (within(&mut random, 100.0).truncate(), within(&mut random, 100.0).truncate());
        let camera = Camera2d::<S> {
            rotation_degrees: n(between(&mut random, -400.0, 400.0)),
            y_up: random.bool(),
            ..Camera2d::new(v2(center.x, center.y), n(between(&mut random, 0.25, 4.0))).unwrap()
        };
        let local = DVec2::from_angle(-camera.rotation_degrees.to_f64().to_radians())
            .rotate(point - center);
        let flip = dvec2(1.0, if camera.y_up { -1.0 } else { 1.0 });
        let expected = dvec2(400.0, 300.0) + local * flip / camera.units_per_pixel().to_f64();

        let (canvas, tolerance) =
            (camera.canvas(n(800.0), n(600.0)).unwrap(), by_scalar::<S>(2e-3, 0.1));
        let apply = |affine: Affine, at: DVec2| {
            affine.to_mat4().wide().transform_point3(at.extend(0.0)).truncate()
        };
        assert_near(canvas.to_screen(v2(point.x, point.y)).unwrap(), expected, tolerance);
        assert_near(canvas.to_world(v2(expected.x, expected.y)).unwrap(), point, tolerance);
        assert_near(apply(canvas.transform(), point), expected, tolerance);
        assert_near(apply(canvas.inverse_transform(), expected), point, tolerance);
        let view = camera.to_camera(n(600.0)).unwrap().view(n(800.0), n(600.0)).unwrap();
        assert_near(pixel(&view, narrow(point.extend(0.0))), expected, tolerance);
    }
}

#[apply(both_scalars)]
fn the_visible_rectangle_grows_as_the_camera_rolls<S: Scalar>() {
    let camera = Camera2d::<S> {
        rotation_degrees: n(30.0),
        ..Camera2d::new(v2(10.0, 0.0), S::ONE).unwrap()
    };
    let visible = camera.canvas(n(800.0), n(600.0)).unwrap().visible_rect();
    assert_near(visible, [10.0 - 496.41, -459.81, 992.82, 919.62], 0.02);
}

#[apply(both_scalars)]
fn a_viewport_may_sit_anywhere_in_the_window<S: Scalar>() {
    let camera = Camera2d::<S>::new(v2(5.0, 5.0), n(2.0)).unwrap();
    let canvas = camera.canvas_with(n(960.0), n(1080.0), Some(v2(960.0, 0.0))).unwrap();
    assert_eq!(canvas.to_screen(v2(5.0, 5.0)), Ok(v2(1440.0, 540.0)));
    assert_eq!(canvas.screen_layer().to_screen(v2(8.0, 8.0)), Ok(v2(968.0, 8.0)));
}

#[apply(both_scalars)]
fn zoom_magnifies_the_camera_rectangle<S: Scalar>() {
    let mut rig =
        CameraRect::<S>::new(CameraRectSettings { zoom: n(2.0), ..Default::default() }).unwrap();
    assert_eq!(
        rig.update(Vec2::ZERO, v2(1708.0, 960.0), S::ZERO).unwrap().pixels_per_unit(),
        n(4.0)
    );
    assert_refused(rig.update(Vec2::ZERO, v2(1708.0, 0.0), S::ZERO), "height");
}
