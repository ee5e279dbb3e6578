use crate::prelude::*;

#[apply(both_scalars)]
fn a_bad_setting_is_refused_by_name<S: Scalar>() {
    let follow = |change: fn(&mut FollowSettings<S>)| {
        let mut settings = FollowSettings::default();
        change(&mut settings);
        Follow::new(settings)
    };
    assert_refused(follow(|it| it.arm_length = -S::ONE), "arm_length");
    assert_refused(follow(|it| it.probe_radius = Optional::some(-S::ONE)), "probe_radius");
    assert_refused(follow(|it| it.look.stick_speed.y = n(5000.0)), "stick_speed");
    assert_refused(follow(|it| it.min_pitch = n(50.0)), "min_pitch");
    assert_refused(follow(|it| it.lens.fov_degrees = n(180.0)), "fov_degrees");
    assert_refused(follow(|it| it.lens.near = S::ZERO), "near");
    assert_refused(follow(|it| it.lens.far = it.lens.near), "far");
    assert_refused(follow(|it| it.space.units_per_meter = S::ZERO), "units_per_meter");
    let error = follow(|it| it.half_life = n(101.0)).unwrap_err();
    assert_eq!(error.to_string(), "half_life must be finite, at least 0, at most 100");
    assert_eq!(error.kind(), ErrorKind::OutOfRange);
}

#[test]
fn nan_and_infinity_are_refused_where_a_setting_has_no_range() {
    for bad in [f32::NAN, f32::INFINITY, -1e13] {
        assert_refused(
            Follow::new(FollowSettings { offset: Vec3::new(0.0, bad, 0.0), ..Default::default() }),
            "offset",
        );
        assert_refused(Lens { far: bad, ..Default::default() }.validate(), "far");
    }
}

#[apply(both_scalars)]
fn rules_that_span_fields_are_checked<S: Scalar>() {
    let heights = |heights: &[f64]| {
        let view_heights = List::new(&heights.iter().map(|it| n::<S>(*it)).collect::<Vec<_>>());
        Tactics::new(TacticsSettings { view_heights, ..Default::default() })
    };
    for bad in [&[][..], &[2.0, 1.0], &[0.0], &(1..=17).map(f64::from).collect::<Vec<_>>()] {
        assert_refused(heights(bad), "view_heights");
    }
    assert_eq!(heights(&[3.0]).unwrap().view_height(), n(3.0));
    assert_refused(
        Tactics::<S>::new(TacticsSettings { far: S::ZERO, ..Default::default() }),
        "far",
    );
    let narrow = MultiTargetSettings::<S> { max_units_per_pixel: S::ONE, ..Default::default() };
    assert_refused(MultiTarget::new(narrow), "min_units_per_pixel");
    assert_refused(
        Orbit::new(OrbitSettings { min_yaw: Optional::some(S::ZERO), ..Default::default() }),
        "min_yaw",
    );
    let stretched = CameraRectSettings::<S> { fit_mode: FitMode::Stretch, ..Default::default() };
    assert_refused(CameraRect::new(stretched), "fit_mode");
}
