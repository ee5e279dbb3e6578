use crate::prelude::*;

const STEP: f64 = 1.0 / 65536.0;

#[test]
fn fixed_arithmetic_rounds_to_nearest_and_saturates() {
    let mut random = Rng::with_seed(1);
    let edges = [0, 1, -1, 65536, -65536, 32768, i32::MAX, i32::MIN];
    let mut pick = || {
        if random.u8(..8) == 0 {
            edges[random.usize(..8)]
        } else {
            random.i32(..) >> random.u32(..32)
        }
    };
    let nearest = |value: f64| value.clamp(-32768.0, 32768.0 - STEP);
    for _ in 0..200_000 {
        let [a, b, c] = [(); 3].map(|()| Fixed::from_bits(pick()));
        let [x, y, z] = [a, b, c].map(Fixed::to_f64);
        assert_eq!(f64::from(a.to_bits()) * STEP, x);
        let half_step = STEP * 0.500_001;
        assert_eq!((a + b).to_f64(), nearest(x + y));
        assert_eq!((a - b).to_f64(), nearest(x - y));
        assert_near((a * b).to_f64(), nearest(x * y), half_step);
        assert_near(Vec2::new(a, b).length().to_f64(), nearest(x.hypot(y)), half_step);
        assert_near(a.abs().sqrt().to_f64(), a.abs().to_f64().sqrt(), half_step);
        if z != 0.0 {
            assert_near((a / c).to_f64(), nearest(x / z), half_step);
            assert_near(a.mul_div(b, c).to_f64(), nearest(x * y / z), half_step);
        }
        if let Some(unit) = Vec3::new(a, b, c).normalized() {
            assert_near(unit, dvec3(x, y, z).normalize(), STEP);
        }
    }
    assert_eq!(Fixed::ONE / Fixed::ZERO, Fixed::LIMIT);
    assert_eq!(Fixed::ZERO / Fixed::ZERO, Fixed::ZERO);
}

#[apply(both_scalars)]
fn an_answer_that_fits_survives_intermediates_that_do_not<S: Scalar>() {
    assert_eq!(v2::<S>(300.0, 400.0).length(), n(500.0));
    assert_eq!(n::<S>(-30000.0).lerp(n(30000.0), n(0.5)), S::ZERO);
    assert_near(n::<S>(25000.0).sqrt().to_f64(), 158.1139, 1e-4);
    assert_eq!(v2::<S>(200.0, 200.0).dot(v2(200.0, -199.0)), n(200.0));
    assert_eq!(v3::<S>(200.0, 200.0, 0.0).cross(v3(200.0, 201.0, 0.0)), v3(0.0, 0.0, 200.0));
    assert_eq!(n::<S>(20000.0).mul_div(n(300.0), n(400.0)), n(15000.0));
    assert_eq!(n::<S>(200.0) * n(200.0), n::<S>(40000.0).at_most(S::LIMIT));
    let across =
        Camera::<S>::look_at(v3(-30000.0, 0.0, 0.0), v3(30000.0, 0.0, -30000.0), &Lens::default());
    assert_near(across.unwrap().forward(), dvec3(2.0, 0.0, -1.0).normalize(), 1e-4);
}

#[apply(both_scalars)]
fn trigonometry_is_exact_at_its_end_points<S: Scalar>() {
    for (degrees, sin, cos) in
        [(0, 0, 1), (90, 1, 0), (180, 0, -1), (-180, 0, -1), (-90, -1, 0), (810, 1, 0)]
    {
        assert_eq!(S::from_int(degrees).sin_cos_degrees(), (S::from_int(sin), S::from_int(cos)));
    }
    assert_eq!([S::ONE.asin_degrees(), (-S::ONE).asin_degrees()], [n(90.0), n(-90.0)]);
    assert_eq!([S::ONE.acos_degrees(), (-S::ONE).acos_degrees()], [S::ZERO, n(180.0)]);
    assert_eq!(S::ZERO.atan2_degrees(S::ZERO), S::ZERO);
}

#[test]
fn fixed_sines_have_no_seam_at_any_angle() {
    let mut last = 0;
    for bits in 0..=181 << 16 {
        let sine = Fixed::from_bits(bits).sin_cos_degrees().0.to_bits();
        assert!((sine - last).abs() <= 2, "a jump at {bits}");
        last = sine;
    }
}

#[apply(both_scalars)]
fn trigonometry_agrees_with_f64_over_its_whole_range<S: Scalar>() {
    for step in -100_000..=100_000 {
        let angle = n::<S>(f64::from(step) * 0.0073);
        let (sin, cos) = angle.sin_cos_degrees();
        let radians = angle.to_f64().to_radians();
        assert_near(
            [sin.to_f64(), cos.to_f64()],
            [radians.sin(), radians.cos()],
            by_scalar::<S>(2.5e-7, 1.2 * STEP),
        );
        assert_near(
            sin.atan2_degrees(cos).to_f64(),
            sin.to_f64().atan2(cos.to_f64()).to_degrees(),
            3e-5,
        );
        assert_near(
            sin.asin_degrees().to_f64(),
            sin.to_f64().clamp(-1.0, 1.0).asin().to_degrees(),
            2e-3,
        );
    }
}

#[test]
fn float_sums_go_in_order() {
    let (ones, big) = (Vec3::new(1.0, 1.0, 1.0), 1e8);
    // (1e8 + 1) - 1e8 is 0 in f32. Any other order gives 1.
    assert_eq!(Vec3::new(big, 1.0, -big).dot(ones), 0.0);
    let matrix = Mat4 { columns: [[big; 4], [1.0; 4], [-big; 4], [1.0; 4]] };
    assert_eq!(matrix.transform([1.0; 4]), [1.0; 4]);
}

#[apply(both_scalars)]
fn rotations_agree_with_glam<S: Scalar>() {
    let mut random = Rng::with_seed(2);
    for _ in 0..500 {
        let mut pair = || {
            let (axis, angle) = (
                narrow::<S>(within(&mut random, 1.0)),
                n::<S>(between(&mut random, -180.0, 180.0)),
            );
            let exact =
                DQuat::from_axis_angle(axis.wide().normalize(), angle.to_f64().to_radians());
            (Quat::from_axis_angle(axis, angle), exact)
        };
        let ((a, exact_a), (b, exact_b)) = (pair(), pair());
        assert_same_rotation(a * b.inverse(), exact_a * exact_b.inverse());
        assert_near(
            a * v3(1.0, -2.0, 3.0),
            exact_a * dvec3(1.0, -2.0, 3.0),
            by_scalar::<S>(5e-6, 5e-4),
        );
    }
}

#[test]
fn vectors_cross_to_glam_through_mint() {
    let ours: Vec3 = mint::Vector3::from(glam::vec3(1.0, 2.0, 3.0)).into();
    assert_eq!(ours, Vec3::new(1.0, 2.0, 3.0));
    let turn = glam::Quat::from(mint::Quaternion::from(Quat::new(0.5, -0.5, 0.1, 0.7)));
    assert_eq!(turn.to_array(), [0.5, -0.5, 0.1, 0.7]);
}

#[test]
fn a_matrix_transforms_as_glam_does() {
    let numbers: [f32; 16] = std::array::from_fn(|index| (index * index % 11) as f32 - 4.0);
    let matrix = Mat4 { columns: bytemuck::cast(numbers) };
    let expected = glam::Mat4::from_cols_array(&numbers) * glam::vec4(2.0, -3.0, 5.0, 7.0);
    assert_eq!(matrix.transform([2.0, -3.0, 5.0, 7.0]), expected.to_array());
}

#[test]
fn a_float_vector_too_long_or_short_to_square_still_has_a_direction() {
    for size in [1e-30, 1e30] {
        let direction = (Vec3::new(2.0, -3.0, 6.0) * size).normalized().unwrap();
        assert_near(direction, dvec3(2.0, -3.0, 6.0) / 7.0, 2e-7);
    }
}
