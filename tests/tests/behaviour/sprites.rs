use crate::prelude::*;

#[apply(both_scalars)]
fn the_readable_yaw_is_the_nearest_with_ties_to_even<S: Scalar>() {
    for (yaw, expected) in
        [(0.0, 30.0), (90.0, 60.0), (180.0, 210.0), (270.0, 240.0), (52.5, 45.0), (100.0, 120.0)]
    {
        assert_eq!(nearest_readable_yaw::<S>(n(yaw)), Ok(n(expected)));
    }
    for yaw in (-3000..3000).map(|step| f64::from(step) / 4.0) {
        let diagonal = 45.0 + 90.0 * ((yaw - 45.0) / 90.0).round_ties_even();
        let expected =
            diagonal + 15.0 * ((yaw - diagonal) / 15.0).round_ties_even().clamp(-1.0, 1.0);
        assert_eq!(nearest_readable_yaw::<S>(n(yaw)), Ok(n(expected)), "{yaw}");
        assert!((expected - yaw).abs() <= 30.0);
    }
}

#[apply(both_scalars)]
fn the_drawing_matches_the_way_a_step_looks_on_screen<S: Scalar>() {
    let mut random = Rng::with_seed(1);
    for _ in 0..200 {
        let (facing, yaw) =
            (90.0 * f64::from(random.i32(-4..4)), 5.0 + 10.0 * f64::from(random.i32(-36..36)));
        let mut tactics = Tactics::<S>::new(TacticsSettings::default()).unwrap();
        tactics.set_angles(n(yaw), n(-35.0)).unwrap();
        let view = tactics.update(S::ZERO).unwrap().view(n(1280.0), n(720.0)).unwrap();
        let step = DQuat::from_rotation_y(facing.to_radians()) * -DVec3::Z;
        let moved = pixel(&view, narrow(step)) - pixel(&view, Vec3::ZERO);
        use SpriteFacing::*;
        let expected = [[BackLeft, BackRight], [FrontLeft, FrontRight]][usize::from(moved.y > 0.0)]
            [usize::from(moved.x > 0.0)];
        assert_eq!(sprite_facing::<S>(n(facing), n(yaw)), Ok(expected));

        // One unit, stretched, is as tall as one unit in a level view: 64 pixels.
        let top = Vec3::new(S::ZERO, sprite_stretch(tactics.pitch()).unwrap(), S::ZERO);
        assert_near(pixel(&view, Vec3::ZERO).y - pixel(&view, top).y, 64.0, 0.02);
    }
    assert_refused(sprite_stretch::<S>(n(-90.0)), "pitch");
}

#[apply(both_scalars)]
fn three_of_the_default_zoom_steps_are_crisp<S: Scalar>() {
    let (screen, texels) = (n::<S>(720.0), n(64.0));
    for (height, pixels, crisp) in
        [(5.625, 2.0, 5.625), (7.5, 1.5, 5.625), (11.25, 1.0, 11.25), (22.5, 0.5, 22.5)]
    {
        assert_eq!(pixels_per_texel(n(height), screen, texels), Ok(n(pixels)));
        assert_eq!(nearest_crisp_view_height(n(height), screen, texels), Ok(n(crisp)));
    }
    assert_eq!(
        [3, -3].map(|step| crisp_view_height(step, screen, texels)),
        [Ok(n(3.75)), Ok(n(33.75))]
    );
    assert_refused(crisp_view_height(0, screen, texels), "magnification");
}
