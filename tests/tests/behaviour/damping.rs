use crate::prelude::*;

/// A damper at rate 6 with a gap from `from` to `to` just opened.
fn opened<S: Scalar>(from: f64, to: f64) -> Damper<S> {
    let mut damper = Damper::new(half_life_from_rate(n(6.0)).unwrap()).unwrap();
    damper.update(n(from), S::ZERO).unwrap();
    assert_eq!(damper.update(n(to), S::ZERO), Ok(n(from)));
    damper
}

#[apply(both_scalars)]
fn no_smoothing_time_is_instant_even_with_no_time_step<S: Scalar>() {
    for dt in [FRAME, 0.0] {
        let mut damper = Damper::<S>::new(S::ZERO).unwrap();
        damper.update(S::ZERO, n(dt)).unwrap();
        assert_eq!(damper.update(n(10.0), n(dt)), Ok(n(10.0)));
    }
}

#[apply(both_scalars)]
fn a_long_frame_never_passes_the_goal<S: Scalar>() {
    for (dt, expected) in [(0.25, 7.7687), (0.5, 9.5021), (10.0, 10.0), (30000.0, 10.0)] {
        let value = opened::<S>(0.0, 10.0).update(n(10.0), n(dt)).unwrap().to_f64();
        assert_near(value, expected, by_scalar::<S>(1e-4, 1e-3));
        assert!(value <= 10.0);
    }
}

#[apply(both_scalars)]
fn a_gap_closes_alike_at_any_frame_rate<S: Scalar>() {
    for rate in [10, 30, 60, 144, 240] {
        let (mut damper, dt) = (opened::<S>(0.0, 10.0), n::<S>(1.0 / f64::from(rate)));
        let value = (0..rate / 2).fold(S::ZERO, |_, _| damper.update(n(10.0), dt).unwrap());
        let expected = (-6.0 * dt.to_f64() * f64::from(rate / 2)).exp();
        assert_near(expected, 0.049787, 2e-4);
        assert_near(1.0 - value.to_f64() / 10.0, expected, by_scalar::<S>(1e-6, 1e-4));
    }
}

#[apply(both_scalars)]
fn one_step_is_exact_for_any_half_life_and_time<S: Scalar>() {
    let mut random = Rng::with_seed(3);
    for _ in 0..20_000 {
        let half_life = n::<S>(10f64.powf(between(&mut random, -3.0, 1.0)));
        let dt = n::<S>(10f64.powf(between(&mut random, -3.5, 1.5)));
        let mut damper = Damper::new(half_life).unwrap();
        for (goal, dt) in [(100.0, S::ZERO), (0.0, S::ZERO)] {
            damper.update(n(goal), dt).unwrap();
        }
        let x = dt.to_f64() * 2f64.ln() / half_life.to_f64();
        let expected = 50.0 + 100.0 * (-x).exp() + 50.0 * (-x).exp_m1() / x;
        assert_near(
            damper.update(n(50.0), dt).unwrap().to_f64(),
            expected,
            by_scalar::<S>(1e-4, 0.01),
        );
    }
}

#[apply(both_scalars)]
fn a_steady_target_leads_by_the_same_lag_under_uneven_frames<S: Scalar>() {
    let mut random = Rng::with_seed(4);
    for (shortest, longest) in
        [(1.0 / 30.0, 1.0 / 30.0), (1.0 / 144.0, 1.0 / 144.0), (1.0 / 240.0, 0.2)]
    {
        let (mut damper, mut time) = (opened::<S>(0.0, 0.0), 0.0);
        while time < 6.0 {
            let dt = n::<S>(between(&mut random, shortest, longest));
            time += dt.to_f64();
            let lag = 10.0 * time - damper.update(n(10.0 * time), dt).unwrap().to_f64();
            assert_near(
                lag,
                10.0 / 6.0 * (1.0 - (-6.0 * time).exp()),
                by_scalar::<S>(5e-5, 0.0025 * 1.6667),
            );
        }
    }
}

#[apply(both_scalars)]
fn smoothing_arrives_exactly_from_either_side_and_stays<S: Scalar>() {
    for (from, to) in [(0.0, 100.0), (200.0, 100.0), (0.0, 10000.0), (10000.0, 0.0), (-1.0, 0.0)] {
        let mut damper = opened::<S>(from, to);
        assert!(!damper.is_settled());
        let value =
            (0..5 * 240).fold(S::ZERO, |_, _| damper.update(n(to), n(1.0 / 240.0)).unwrap());
        assert_eq!(value, n(to));
        let at_rest = damper;
        damper.update(n(to), n(FRAME)).unwrap();
        assert!(damper.is_settled() && damper == at_rest);
    }
}

#[apply(both_scalars)]
fn a_point_damper_treats_each_axis_as_a_number<S: Scalar>() {
    let mut point = PointDamper::<S>::new(n(0.25)).unwrap();
    point.update(Vec3::ZERO, S::ZERO).unwrap();
    point.update(v3(8.0, -4.0, 0.0), S::ZERO).unwrap();
    point.warp(v3(100.0, 0.0, 0.0)).unwrap();
    assert_near(point.update(v3(108.0, -4.0, 0.0), n(0.25)).unwrap(), [104.0, -2.0, 0.0], 1e-3);
    point.cut();
    assert_eq!(point.update(Vec3::ZERO, n(FRAME)), Ok(Vec3::ZERO));
}

#[apply(both_scalars)]
fn half_lives_convert_from_rates_and_fractions<S: Scalar>() {
    assert_near(half_life_from_rate::<S>(n(6.0)).unwrap().to_f64(), 0.1155245, 2e-5);
    for (fraction, expected) in [(0.5, FRAME), (0.25, 0.040157), (0.01, 1.14946), (1.0, 0.0)] {
        let half_life = half_life_from_fraction::<S>(n(fraction), n(FRAME)).unwrap().to_f64();
        assert_near(half_life, expected, expected * by_scalar::<S>(2e-5, 1e-3));
    }
    assert_refused(half_life_from_rate(S::ZERO), "rate");
    assert_refused(half_life_from_fraction(S::ZERO, S::ONE), "fraction");
    assert_refused(Damper::new(-S::ONE), "half_life");
}

#[apply(both_scalars)]
fn easings_run_from_0_to_1<S: Scalar>() {
    let at_a_quarter = [
        (Easing::Sine, 0.146447),
        (Easing::Linear, 0.25),
        (Easing::In, 0.0625),
        (Easing::Out, 0.4375),
    ];
    for (easing, expected) in at_a_quarter {
        assert_near(ease::<S>(n(0.25), easing).unwrap().to_f64(), expected, 3e-5);
        assert_eq!([ease(-S::ONE, easing), ease(n(2.0), easing)], [Ok(S::ZERO), Ok(S::ONE)]);
    }
}

#[apply(both_scalars)]
fn a_spring_matches_its_equation_at_any_frame_rate_and_comes_to_rest<S: Scalar>() {
    let (mut random, omega) = (Rng::with_seed(5), 1.678_347 / 0.25);
    for longest in [1.0 / 240.0, 0.05, 0.6] {
        let (mut spring, mut time) = (Damper::<S>::spring(n(0.25)).unwrap(), 0.0);
        [0.0, 10.0]
            .into_iter()
            .for_each(|goal| assert_eq!(spring.update(n(goal), S::ZERO), Ok(S::ZERO)));
        assert_near({ spring }.update(n(10.0), n(0.25)).unwrap().to_f64(), 5.0, 1e-3);
        while time < 3.0 {
            let dt = n::<S>(between(&mut random, 1.0 / 240.0, longest));
            time += dt.to_f64();
            // From rest, toward a goal that starts 10 away and moves at 4 a second.
            let (x, steady) = (omega * time, 2.0 * 4.0 / omega);
            let lag =
                -10.0 * (1.0 + x) * (-x).exp() - steady * (1.0 - (1.0 + x / 2.0) * (-x).exp());
            let goal = 10.0 + 4.0 * time;
            assert_near(
                spring.update(n(goal), dt).unwrap().to_f64(),
                goal + lag,
                by_scalar::<S>(1e-4, 0.01),
            );
        }
        assert!(
            (0..5 * 240)
                .any(|_| spring.update(n(30.0), n(1.0 / 240.0)) == Ok(n(30.0))
                    && spring.is_settled())
        );
    }
}
