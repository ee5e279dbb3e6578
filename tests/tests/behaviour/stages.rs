//! Shake, the confiner, fixed ticks, lens motion and temporal effects.

use crate::prelude::*;

fn still<S: Scalar>() -> Camera<S> {
    Camera::look_at(v3(3.0, 2.0, 5.0), Vec3::ZERO, &Lens::default()).unwrap()
}

fn shaking<S: Scalar>(gain: f64) -> Shake<S> {
    let settings =
        ShakeSettings { gain: n(gain), handheld_turn: v3(1.0, 1.0, 0.5), ..Default::default() };
    let mut shake = Shake::new(settings).unwrap();
    shake.add_trauma(S::ONE).unwrap();
    shake
        .add_impulse(&Impulse { kick: v3(0.0, -0.3, 0.0), fov_kick: n(5.0), ..Default::default() })
        .unwrap();
    shake
}

#[apply(both_scalars)]
fn shake_is_the_same_at_any_frame_rate<S: Scalar>() {
    let (mut shakes, mut random) = ([shaking::<S>(1.0); 3], Rng::with_seed(1));
    for _ in 0..16 {
        let uneven = f64::from(random.u8(1..16)) / 256.0;
        let steps: [&[f64]; 3] =
            [&[1.0 / 16.0], &[1.0 / 256.0; 16], &[uneven, 1.0 / 16.0 - uneven]];
        let play = |index: usize| {
            steps[index]
                .iter()
                .fold(still(), |_, dt| shakes[index].update(&still(), n(*dt)).unwrap())
        };
        let [slow, fast, uneven] = [0, 1, 2].map(play);
        assert!(slow.rotation != still().rotation);
        for other in [fast, uneven] {
            assert_near(other.position, slow.position, by_scalar::<S>(1e-5, 2e-3));
            assert_near(other.forward(), slow.forward(), by_scalar::<S>(1e-5, 5e-4));
        }
    }
}

#[apply(both_scalars)]
fn with_no_gain_or_nothing_to_add_no_bit_changes<S: Scalar>() {
    let flat = Camera2d::new(v2(-0.0, 3.0), S::ONE).unwrap();
    let mut spent = Shake::<S>::new(ShakeSettings::default()).unwrap();
    spent.add_trauma(n(5.0)).unwrap();
    assert_eq!(
        (0..48).position(|_| spent.update(&still(), n(FRAME)).is_ok() && spent.is_settled()),
        Some(47)
    );
    for mut shake in [shaking(0.0), spent] {
        assert_eq!(shake.update(&still(), n(0.1)), Ok(still()));
        assert!(
            shake.update_2d(&flat, n(0.1)).is_ok_and(|it| format!("{it:?}") == format!("{flat:?}"))
        );
    }
    assert_ne!(shaking(1.0).update_2d(&flat, n(0.1)), Ok(flat));
}

#[apply(both_scalars)]
fn noise_is_smooth_bounded_seeded_and_survives_a_change_of_frequency<S: Scalar>() {
    let settings = ShakeSettings::<S> { handheld_offset: v3(1.0, 0.0, 0.0), ..Default::default() };
    let sways = |seed| {
        let mut shake = Shake::new(ShakeSettings { seed, ..settings }).unwrap();
        let sway = |frame: u32| {
            shake
                .set_settings(ShakeSettings {
                    handheld_frequency: n(f64::from(1 + frame / 500 % 2)),
                    ..shake.settings()
                })
                .unwrap();
            shake.update(&at_origin(Lens::default()), n(FRAME)).unwrap().position.x.to_f64()
        };
        (0..6000).map(sway).collect::<Vec<_>>()
    };
    let first = sways(1);
    assert!(first == sways(1) && first != sways(2));
    assert!(
        first.iter().all(|x| x.abs() <= 1.0)
            && first.iter().any(|x| *x > 0.9)
            && first.iter().any(|x| *x < -0.9)
    );
    assert!(first.windows(2).all(|pair| (pair[1] - pair[0]).abs() <= 2.0 * 1.875 * 2.0 * FRAME));
}

#[apply(both_scalars)]
fn an_impulse_peaks_falls_off_and_gives_way_if_weakest<S: Scalar>() {
    let push = |size: f64| Impulse::<S> {
        kick: v3(size, 0.0, 0.0),
        attack: n(0.125),
        ..Default::default()
    };
    let peak = |impulses: &[Impulse<S>]| {
        let mut shake = Shake::new(ShakeSettings::default()).unwrap();
        impulses.iter().for_each(|impulse| shake.add_impulse(impulse).unwrap());
        let moved = shake.update(&still(), n(0.125)).unwrap().position - still().position;
        assert!(shake.update(&still(), n(0.5)) == Ok(still()) && shake.is_settled());
        moved.x.to_f64()
    };
    assert_near(peak(&[push(1.0), push(-0.25)]), 0.75, 1e-4);
    let from = |distance| Impulse {
        position: v3(0.0, distance, 0.0),
        radius: Optional::some(n(10.0)),
        ..push(1.0)
    };
    assert_near([peak(&[from(5.0)]), peak(&[from(11.0)])], [0.25, 0.0], 1e-4);
    let ten = [3.0, 1.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 2.0].map(push);
    assert_near(peak(&ten), 52.0, 1e-3);
}

#[apply(both_scalars)]
fn the_near_plane_stays_out_of_walls_through_blends_and_shake<S: Scalar>() {
    let (mut random, mut pushed) = (Rng::with_seed(2), 0);
    for _ in 0..40 {
        let mut pillar = |_| {
            (within(&mut random, 8.0).with_y(0.0), within(&mut random, 1.0).abs().with_y(9.0) + 0.2)
        };
        let blocks: Vec<_> = (0..7)
            .map(&mut pillar)
            .chain([(dvec3(0.0, -1.0, 0.0), dvec3(99.0, 1.0, 99.0))])
            .collect();
        let shape = |&(center, half): &(DVec3, DVec3)| {
            Shape::cuboid(narrow::<S>(center), narrow(half), Quat::IDENTITY).unwrap()
        };
        let level: Vec<_> = blocks.iter().map(shape).collect();
        let outside = |at: DVec3| {
            blocks
                .iter()
                .map(|(center, half)| ((at - *center).abs() - *half).max_element())
                .fold(9.0, f64::min)
        };

        let mut follows = [Follow::new(FollowSettings::default()).unwrap(); 2];
        let feet = [(); 2].map(|()| narrow(within(&mut random, 6.0).with_y(0.0)));
        let (mut director, mut shake) =
            (Director::new(Default::default()).unwrap(), shaking::<S>(3.0));
        let mut confiner = Confiner::new(ConfinerSettings::default()).unwrap();
        for frame in 0..300 {
            let dt = n(between(&mut random, 1.0 / 240.0, 0.05));
            if frame % 25 == 0 {
                director.activate(random.u32(..2)).unwrap();
                shake.add_trauma(S::ONE).unwrap();
                shake
                    .add_impulse(&Impulse {
                        kick: narrow(within(&mut random, 0.5)),
                        fov_kick: n(10.0),
                        ..Default::default()
                    })
                    .unwrap();
            }
            let cameras = [0, 1].map(|index| {
                follows[index]
                    .look(n(between(&mut random, -5.0, 15.0)), n(between(&mut random, -9.0, 9.0)))
                    .unwrap();
                follows[index].update(feet[index], dt, level.as_slice()).unwrap()
            });
            let shaken = shake.update(&director.update(&cameras, dt).unwrap(), dt).unwrap();
            let camera = confiner.update(&shaken, dt, level.as_slice()).unwrap();
            pushed += u32::from(camera.position != shaken.position);
            if outside(camera.anchor.wide()) > camera.lens.probe_radius().to_f64() + 1e-3 {
                let corners = camera.view(n(3200.0), n(900.0)).unwrap().frustum_corners();
                assert!(corners[..4].iter().all(|corner| outside(corner.wide()) > -1e-3));
            }
        }
    }
    assert!(pushed > 1000);
}

#[apply(both_scalars)]
fn the_confiner_leaves_a_clear_camera_alone_and_keeps_bounds<S: Scalar>() {
    let ground = [Shape::plane(v3(0.0, 1.0, 0.0), S::ZERO).unwrap()];
    let camera =
        Follow::<S>::new(Default::default()).unwrap().update(Vec3::ZERO, S::ZERO, &ground).unwrap();
    let mut confiner = Confiner::new(ConfinerSettings::default()).unwrap();
    assert_eq!(confiner.update(&camera, n(FRAME), &ground), Ok(camera));
    confiner
        .set_settings(ConfinerSettings {
            bounds: BoxBounds {
                has_bounds: true,
                bounds_max: v3(9.0, 1.0, 2.0),
                ..Default::default()
            },
            ..Default::default()
        })
        .unwrap();
    confiner.rebase(v3(0.0, 0.0, 1.0)).unwrap();
    assert_eq!(confiner.update(&camera, n(FRAME), &ground).unwrap().position, v3(0.5, 1.0, 3.0));
}

#[apply(both_scalars)]
fn frames_between_ticks_advance_evenly_and_never_cross_a_cut<S: Scalar>() {
    let at =
        |x: f64| Camera::<S>::look_at(v3(x, 0.0, 5.0), v3(x, 0.0, 0.0), &Lens::default()).unwrap();
    let (mut ticks, mut done) = (Interpolator::new(), 0);
    assert_refused(ticks.at(S::ZERO), "interpolator");
    ticks.push(&at(0.0)).unwrap();
    for frame in 0..144 {
        let time = f64::from(frame) / 144.0 * 60.0;
        while f64::from(done) <= time {
            done += 1;
            ticks.push(&at(0.1 * f64::from(done))).unwrap();
        }
        assert_near(
            ticks.at(n(time.fract())).unwrap().position.x.to_f64(),
            0.0416667 * f64::from(frame),
            5e-5,
        );
    }
    ticks.rebase(v3(-6.0, 0.0, 0.0)).unwrap();
    assert_near(ticks.at(n(0.5)).unwrap().position.x.to_f64(), -0.05, 5e-5);
    ticks.cut();
    ticks.push(&at(1000.0)).unwrap();
    assert_eq!([0.0, 0.5, 1.0].map(|fraction| ticks.at(n(fraction))), [Ok(at(1000.0)); 3]);
    assert_refused(ticks.at(n(1.5)), "fraction");
    [0.0, 8.0]
        .into_iter()
        .for_each(|x| ticks.push_2d(&Camera2d::new(v2(x, 0.0), S::ONE).unwrap()).unwrap());
    assert_eq!(ticks.at_2d(n(0.25)).unwrap().center, v2(2.0, 0.0));
}

#[apply(both_scalars)]
fn a_lens_eases_its_zoom_and_can_hold_its_width<S: Scalar>() {
    let x_of_point = |camera: Camera<S>, width| {
        pixel(&camera.view(n(width), n(900.0)).unwrap(), v3(1.0, 0.0, -5.0)).x / width - 0.5
    };
    for lens in [Lens::default(), orthographic()] {
        let (camera, mut motion) =
            (at_origin::<S>(lens), LensMotion::new(Default::default()).unwrap());
        let plain = x_of_point(camera, 1600.0);
        motion.set_zoom(n(2.0)).unwrap();
        assert_near(
            x_of_point(motion.update(&camera, v2(1600.0, 900.0), n(0.1)).unwrap(), 1600.0),
            plain / 0.75,
            1e-4,
        );
        assert_near(
            x_of_point(motion.update(&camera, v2(1600.0, 900.0), n(9.0)).unwrap(), 1600.0),
            plain * 2.0,
            1e-4,
        );
        let locked = LensMotionSettings {
            locked_aspect: Optional::some(n(16.0 / 9.0)),
            ..Default::default()
        };
        let portrait =
            LensMotion::new(locked).unwrap().update(&camera, v2(500.0, 900.0), S::ZERO).unwrap();
        assert_near(x_of_point(portrait, 500.0), plain, 1e-4);
    }
}

#[apply(both_scalars)]
fn the_previous_matrix_has_no_jitter_and_survives_a_rebase<S: Scalar>() {
    let view = |x: f64| {
        Camera::<S>::look_at(v3(x, 2.0, 5.0), v3(x, 0.0, 0.0), &Lens::default())
            .unwrap()
            .view(n(800.0), n(600.0))
            .unwrap()
    };
    let mut temporal = Temporal::new(Some(4)).unwrap();
    let frames = [0.0, 1.0, 2.0, 3.0, 4.0].map(|x| temporal.update(&view(x)));
    assert_eq!(frames.map(|frame| frame.is_cut), [true, false, false, false, false]);
    assert_eq!(frames[2].previous_view_projection, view(1.0).view_projection());
    for (frame, expected) in frames.iter().zip([
        [0.5, 1.0 / 3.0],
        [0.25, 2.0 / 3.0],
        [0.75, 1.0 / 9.0],
        [0.125, 4.0 / 9.0],
        [0.5, 1.0 / 3.0],
    ]) {
        assert_near(frame.jitter, DVec2::from(expected) - 0.5, 2e-5);
        let moved = pixel(&view(0.0).jittered(frame.jitter).unwrap(), v3(1.0, 1.0, 1.0))
            - pixel(&view(0.0), v3(1.0, 1.0, 1.0));
        assert_near(moved, frame.jitter, 0.02);
    }
    temporal.rebase(v3(-100.0, 0.0, 0.0)).unwrap();
    assert_eq!(
        temporal.update(&view(-95.0)).previous_view_projection,
        view(-96.0).view_projection()
    );
    temporal.cut();
    assert!(temporal.update(&view(0.0)).is_cut);
}

#[apply(both_scalars)]
fn frames_between_ticks_stay_on_course_through_a_loop_the_loop<S: Scalar>() {
    for yaw in [0.0, 0.7, 2.0, 4.0] {
        let turn = |tick: f64| {
            DQuat::from_rotation_y(yaw) * DQuat::from_rotation_x((tick * 7.0).to_radians())
        };
        let mut ticks = Interpolator::<S>::new();
        for tick in (0..52).map(f64::from) {
            let rotation = turn(tick).to_array().map(n).into();
            ticks.push(&Camera { rotation, ..at_origin(Lens::default()) }).unwrap();
            let expected = turn((tick - 0.5).max(0.0));
            assert_near(ticks.at(n(0.5)).unwrap().up(), expected * DVec3::Y, 1e-3);
        }
    }
}

#[apply(both_scalars)]
fn the_confiner_keeps_a_wide_near_plane_out_of_walls_and_flags_an_anchor_in_one<S: Scalar>() {
    let wall = [Shape::plane(v3(0.0, 0.0, -1.0), n(-3.0)).unwrap()];
    let lens = Lens { fov_degrees: n(100.0), near: n(0.5), ..Lens::default() };
    let mut confiner = Confiner::<S>::new(ConfinerSettings::default()).unwrap();
    for degrees in (0..360).map(f64::from) {
        let rotation = Quat::from_axis_angle(v3(0.0, 1.0, 0.0), n(degrees));
        let camera = Camera { position: v3(0.0, 0.0, 9.0), rotation, ..at_origin(lens) };
        let camera = confiner.update(&camera, n(FRAME), &wall).unwrap();
        let corners = camera.view(n(3200.0), n(900.0)).unwrap().frustum_corners();
        assert!(corners[..4].iter().all(|corner| corner.z < n(3.001)));
    }
    let camera = Camera { anchor: v3(0.0, 0.0, 2.9), ..at_origin(Lens::default()) };
    let camera = confiner.update(&camera, n(FRAME), &wall).unwrap();
    assert!(camera.started_inside && camera.position == camera.anchor);
}

#[apply(both_scalars)]
fn a_shake_with_no_pool_has_the_same_trauma<S: Scalar>() {
    let mut bare = Shake::<S, 0>::with_pool(Default::default()).unwrap();
    let (mut full, camera) = (Shake::new(Default::default()).unwrap(), at_origin(Lens::default()));
    bare.add_trauma(S::ONE).and(full.add_trauma(S::ONE)).unwrap();
    let shaken = bare.update(&camera, n(0.1)).unwrap();
    assert!(shaken != camera && Ok(shaken) == full.update(&camera, n(0.1)));
    assert_near(bare.trauma().to_f64(), 1.0 - 1.25 * 0.1, 1e-4);
}
