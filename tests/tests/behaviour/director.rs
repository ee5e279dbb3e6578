use crate::prelude::*;

fn at<S: Scalar>(x: f64) -> Camera<S> {
    Camera::new(v3(x, 0.0, 0.0), Quat::IDENTITY, &Lens::default(), &Space::default()).unwrap()
}

fn director<S: Scalar>(seconds: f64, easing: Easing, path: BlendPath) -> Director<S> {
    let blend = Blend { blend_seconds: n(seconds), easing, path };
    Director::new(DirectorSettings { blend, ..Default::default() }).unwrap()
}

/// A director that has just been told to go from camera 0 to camera 1.
pub fn started<S: Scalar>(cameras: &[Camera<S>], easing: Easing, path: BlendPath) -> Director<S> {
    let mut director = director(2.0, easing, path);
    director.update(cameras, S::ZERO).unwrap();
    director.activate(1).unwrap();
    director
}

#[apply(both_scalars)]
fn the_highest_priority_goes_live_and_ties_go_to_the_latest<S: Scalar>() {
    let (mut director, cameras) =
        (director::<S>(0.0, Easing::Sine, BlendPath::Arc), [0.0, 1.0, 2.0].map(at));
    let mut after = |act: fn(&mut Director<S>) -> camrig::Result| {
        act(&mut director).unwrap();
        let camera = director.update(&cameras, n(FRAME)).unwrap();
        assert_eq!(camera, cameras[director.live().unwrap() as usize]);
        (director.live().unwrap(), director.events().cut)
    };
    assert_eq!(after(|_| Ok(())), (0, true));
    assert_eq!(after(|it| it.activate(2).and(it.activate(1))), (1, true));
    assert_eq!(after(|it| it.set_priority(0, 5)), (0, true));
    assert_eq!(after(|it| it.activate(2)), (0, false));
    assert_eq!(after(|it| it.deactivate(0)), (2, true));
    assert_eq!(after(|it| it.deactivate(1).and(it.deactivate(2))), (2, false));
    assert_refused(director.activate(16), "camera");
    assert_refused(director.update(&[], n(FRAME)), "cameras");
}

#[apply(both_scalars)]
fn a_delay_and_a_hold_keep_a_choice_from_being_hasty<S: Scalar>() {
    let settings =
        DirectorSettings { activation_delay: n(0.25), min_hold: n(0.8), ..Default::default() };
    let (mut director, cameras) = (Director::<S>::new(settings).unwrap(), [0.0, 1.0].map(at));
    let mut frames_until_live = |camera, most| {
        director.activate(camera).unwrap();
        (0..most).position(|_| {
            director.update(&cameras, n(FRAME)).is_ok() && director.live() == Some(camera)
        })
    };
    assert_eq!(frames_until_live(0, 100), Some(0));
    assert_eq!(frames_until_live(1, 100), Some(47));
    assert_eq!(frames_until_live(0, 100), Some(47));
    assert_eq!(frames_until_live(2, 100), None);
    // A camera that is the best only briefly never goes live, and then must wait afresh.
    assert_eq!([frames_until_live(1, 10), frames_until_live(0, 1)], [None, Some(0)]);
    assert_eq!(frames_until_live(1, 100), Some(15));
}

#[apply(both_scalars)]
fn a_blend_keeps_both_ends_live_and_ends_on_the_counted_frame<S: Scalar>() {
    let mut director = started::<S>(&[0.0, 10.0].map(at), Easing::Linear, BlendPath::Straight);
    for frame in 1..=120 {
        let (share, drift) = (f64::from(frame) / 120.0, f64::from(frame) * 0.05);
        let camera = director.update(&[at(-drift), at(10.0 + drift)], n(FRAME)).unwrap();
        assert_near(
            camera.position.x.to_f64(),
            (10.0 + 2.0 * drift) * share - drift,
            by_scalar::<S>(1e-4, 0.02),
        );
        let DirectorEvents { started, finished, cut } = director.events();
        assert_eq!((started, finished, cut), (frame == 1, frame == 120, false));
    }
    assert!(director.is_settled() && director.blend_weight().is_none());
}

#[apply(both_scalars)]
fn the_most_exact_override_decides_a_blend<S: Scalar>() {
    let (mut director, cameras) =
        (director::<S>(1.0, Easing::Linear, BlendPath::Arc), [0.0, 1.0, 2.0].map(at));
    for (source, destination, seconds) in
        [(Some(0), None, 4.0), (None, Some(1), 8.0), (Some(0), Some(1), 2.0)]
    {
        let blend = Blend { blend_seconds: n(seconds), ..director.settings().blend };
        director.set_blend(source, destination, &blend).unwrap();
    }
    for (from, to, seconds) in [(0, 1, 2.0), (2, 1, 8.0), (0, 2, 4.0), (1, 2, 1.0)] {
        director.cut();
        for (camera, dt) in [(from, 0.0), (to, 0.5)] {
            director.activate(camera).and_then(|()| director.update(&cameras, n(dt))).unwrap();
        }
        assert_near(director.blend_weight().unwrap().to_f64(), 0.5 / seconds, 1e-4);
    }
}

#[apply(both_scalars)]
fn an_interrupted_blend_keeps_its_place_and_velocity_whatever_the_curve<S: Scalar>() {
    let (cameras, dt) = ([0.0, 10.0, -10.0].map(at::<S>), 1.0 / 1024.0);
    for easing in [Easing::Linear, Easing::Sine, Easing::Out] {
        let mut director = started(&cameras, Easing::Linear, BlendPath::Straight);
        let play = |director: &mut Director<S>, frames, dt| {
            (0..frames)
                .fold(0.0, |_, _| director.update(&cameras, n(dt)).unwrap().position.x.to_f64())
        };
        let before = play(&mut director, 64, 1.0 / 64.0);
        director
            .set_blend(
                None,
                Some(2),
                &Blend { blend_seconds: S::ONE, easing, path: BlendPath::Arc },
            )
            .unwrap();
        director.activate(2).unwrap();
        assert_near([before, play(&mut director, 1, 0.0)], [5.0, 5.0], 0.01);
        assert_near((play(&mut director, 1, dt) - before) / dt, 5.0, 0.2);
        assert_eq!(play(&mut director, 1023, dt), -10.0);
    }
}

fn random_camera<S: Scalar>(random: &mut Rng, subject: DVec3) -> Camera<S> {
    let direction = (within(random, 1.0) * dvec3(1.0, 0.7, 1.0)).normalize();
    let eye = subject + direction * between(random, 3.0, 15.0);
    let lens = Lens { fov_degrees: n(between(random, 30.0, 90.0)), ..Lens::default() };
    // The subject is off centre, but on screen.
    let camera =
        Camera::look_at(narrow(eye), narrow(subject + within(random, 0.3)), &lens).unwrap();
    Camera { focus: narrow(subject), ..camera }
}

#[apply(both_scalars)]
fn a_thousand_interruptions_stay_continuous_in_place_and_velocity<S: Scalar>() {
    let mut random = Rng::with_seed(1);
    for path in [BlendPath::Arc, BlendPath::Straight] {
        let cameras = [(); 5]
            .map(|()| (within(&mut random, 3.0), random.fork()))
            .map(|(at, mut it)| random_camera::<S>(&mut it, at));
        let mut director = director(1.0, Easing::Sine, path);
        let (mut last, mut velocity, mut last_dt) =
            (director.update(&cameras, S::ZERO).unwrap(), DVec3::ZERO, 0.0);
        for _ in 0..1000 {
            director.activate(random.u32(..5)).unwrap();
            let rate = between(&mut random, 20.0, 240.0);
            for _ in 0..random.u32(1..15) {
                let dt = n::<S>(between(&mut random, 0.8, 1.2) / rate);
                let (camera, dt) = (director.update(&cameras, dt).unwrap(), dt.to_f64());
                let now = (camera.position.wide() - last.position.wide()) / dt;
                // A one-second move over these distances accelerates by some hundreds at most.
                assert!(
                    now.distance(velocity) < 400.0 * (dt + last_dt) + by_scalar::<S>(0.01, 1.0),
                    "{now} {velocity}"
                );
                assert!(camera.forward().wide().distance(last.forward().wide()) < 15.0 * dt);
                (last, velocity, last_dt) = (camera, now, dt);
            }
        }
    }
}

#[apply(both_scalars)]
fn an_arc_between_two_shots_of_one_subject_keeps_it_on_screen_and_level<S: Scalar>() {
    let mut random = Rng::with_seed(2);
    for _ in 0..200 {
        let subject = within(&mut random, 50.0);
        let cameras = [(); 2].map(|()| random_camera::<S>(&mut random, subject));
        let mut director = started(&cameras, Easing::Sine, BlendPath::Arc);
        while director.live() != Some(1) || !director.is_settled() {
            let camera =
                director.update(&cameras, n(between(&mut random, 1.0 / 240.0, 0.05))).unwrap();
            assert_eq!(
                camera.view(n(900.0), n(900.0)).unwrap().frustum().sees_point(narrow(subject)),
                Ok(true)
            );
            assert!(
                camera.position.wide().distance(subject) > 2.9 && camera.right().y.abs() < n(0.002)
            );
            assert!(cameras.iter().any(|end| end.anchor == camera.anchor));
        }
    }
}

#[apply(both_scalars)]
fn a_blend_near_a_half_turn_keeps_its_direction<S: Scalar>() {
    let facing = |yaw: f64| Camera {
        rotation: Quat::from_axis_angle(v3(0.0, 1.0, 0.0), n(yaw)),
        ..at::<S>(0.0)
    };
    let mut director = started(&[facing(0.0), facing(179.0)], Easing::Linear, BlendPath::Straight);
    director.update(&[facing(0.0), facing(179.0)], S::ONE).unwrap();
    for yaw in [179.0, 180.0, 181.0] {
        let camera = director.update(&[facing(0.0), facing(yaw)], S::ZERO).unwrap();
        assert_near(camera.angles().yaw.to_f64(), yaw / 2.0, 0.02);
    }
}

#[apply(both_scalars)]
fn zoom_blends_by_framed_height_and_goes_orthographic_without_a_pop<S: Scalar>() {
    let shot =
        |distance, lens| Camera::<S>::look_at(v3(0.0, 0.0, distance), Vec3::ZERO, &lens).unwrap();
    let narrow_lens = Lens { fov_degrees: n(20.0), ..Lens::default() };
    for (end, height) in [
        (shot(30.0, narrow_lens), 30.0 * 10f64.to_radians().tan()),
        (shot(20.0, orthographic()), 5.0),
    ] {
        let cameras = [shot(6.0, Lens::default()), end];
        let mut director = started(&cameras, Easing::Sine, BlendPath::Arc);
        let mut last = pixel(&cameras[0].view(n(1920.0), n(1080.0)).unwrap(), v3(1.0, 1.0, 2.0));
        for _ in 0..125 {
            let view =
                director.update(&cameras, n(FRAME)).unwrap().view(n(1920.0), n(1080.0)).unwrap();
            let weight = director.blend_weight().map_or(1.0, S::to_f64);
            let framed = 6.0 * 30f64.to_radians().tan() * (1.0 - weight) + height * weight;
            assert_near(pixel(&view, v3(0.0, 1.0, 0.0)).y, 540.0 - 540.0 / framed, 0.1);
            assert_near(pixel(&view, v3(1.0, 1.0, 2.0)), last, 4.0);
            assert_eq!(view.frustum().sees_point(v3(1.0, 1.0, 2.0)), Ok(true));
            last = pixel(&view, v3(1.0, 1.0, 2.0));
        }
    }
}

#[apply(both_scalars)]
fn a_near_plane_behind_the_eye_blends_without_cutting_the_scene_or_losing_depth<S: Scalar>() {
    let shot = |lens| Camera::<S>::look_at(v3(0.0, 0.0, 10.0), Vec3::ZERO, &lens).unwrap();
    let behind = Lens { near: n(-1000.0), ..orthographic() };
    let cameras = [shot(behind), shot(Lens::default()), shot(Lens::default())];
    let mut director = started(&cameras, Easing::Sine, BlendPath::Arc);
    for frame in 0..200 {
        if frame == 70 {
            director.activate(2).unwrap();
        }
        let camera = director.update(&cameras, n(FRAME)).unwrap();
        let view = camera.view(n(1920.0), n(1080.0)).unwrap();
        assert_eq!(view.frustum().sees_point(v3(0.0, 0.0, 8.0)), Ok(true), "frame {frame}");
        let (near, distance) = (camera.lens.near.to_f64(), camera.position.z.to_f64());
        assert!(
            camera.lens.projection == Projection::Orthographic || near > distance / 1000.0,
            "frame {frame}"
        );
    }
}

#[apply(both_scalars)]
fn flat_cameras_blend_their_centre_zoom_and_turn<S: Scalar>() {
    let flat = |x, zoom, turn| Camera2d::<S> {
        rotation_degrees: n(turn),
        ..Camera2d::new(v2(x, 0.0), n(zoom)).unwrap()
    };
    let (mut director, cameras) = (
        director(1.0, Easing::Sine, BlendPath::Arc),
        [flat(0.0, 1.0, 350.0), flat(100.0, 3.0, 30.0)],
    );
    director.update_2d(&cameras, S::ZERO).unwrap();
    director.activate(1).unwrap();
    let halfway = director.update_2d(&cameras, n(0.5)).unwrap();
    assert_near(
        [halfway.center.x, halfway.units_per_pixel(), halfway.rotation_degrees].map(S::to_f64),
        [50.0, 2.0, 10.0],
        0.01,
    );
    assert_eq!(director.update_2d(&cameras, n(0.5)), Ok(cameras[1]));
}

#[apply(both_scalars)]
fn a_rebase_shifts_an_interrupted_blend_and_a_bad_camera_changes_nothing<S: Scalar>() {
    let (near, far) = ([0.0, 10.0, -10.0].map(at::<S>), [1000.0, 1010.0, 990.0].map(at::<S>));
    let mut plain = started(&near, Easing::Sine, BlendPath::Arc);
    for camera in [1, 1, 2, 2] {
        plain.activate(camera).and_then(|()| plain.update(&near, n(0.25))).unwrap();
    }
    let mut rebased = plain;
    assert_refused(
        rebased.update(
            &[near[0], near[1], Camera { rotation: [S::ZERO; 4].into(), ..near[2] }],
            S::ONE,
        ),
        "rotation",
    );
    assert_eq!(rebased, plain);
    rebased.rebase(v3(1000.0, 0.0, 0.0)).unwrap();
    for camera in [2, 0, 0] {
        let [plain, rebased] = [(&mut plain, &near), (&mut rebased, &far)].map(|(it, cameras)| {
            it.activate(camera).and_then(|()| it.update(cameras, n(0.25))).unwrap().position
        });
        assert_near(rebased, plain + v3(1000.0, 0.0, 0.0), 2e-3);
    }
}

#[apply(both_scalars)]
fn a_waiting_camera_does_not_go_live_while_the_game_is_paused<S: Scalar>() {
    let settings = DirectorSettings { activation_delay: n(0.25), ..Default::default() };
    let (mut director, cameras) =
        (Director::new(settings).unwrap(), [at_origin(Lens::default()); 2]);
    director.update(&cameras, S::ZERO).unwrap();
    director.activate(1).unwrap();
    for (dt, live) in [(0.25, 0), (0.0, 0), (FRAME, 1)] {
        director.update(&cameras, n::<S>(dt)).unwrap();
        assert_eq!(director.live(), Some(live));
    }
}

#[apply(both_scalars)]
fn all_sixteen_cameras_keep_their_order_through_any_number_of_activations<S: Scalar>() {
    let mut director = Director::<S>::new(Default::default()).unwrap();
    let (mut random, mut order) = (Rng::with_seed(1), Vec::new());
    for _ in 0..1000 {
        let camera = random.u32(..16);
        director.activate(camera).unwrap();
        order.retain(|earlier| *earlier != camera);
        order.push(camera);
    }
    for camera in order.into_iter().rev() {
        director.update(&[at_origin(Lens::default()); 16], S::ZERO).unwrap();
        assert_eq!(director.live(), Some(camera));
        director.deactivate(camera).unwrap();
    }
}

#[apply(both_scalars)]
fn a_flat_blend_near_a_half_turn_keeps_its_direction<S: Scalar>() {
    let mut director = Director::<S>::new(Default::default()).unwrap();
    let upright = Camera2d::new(Vec2::ZERO, S::ONE).unwrap();
    director.update_2d(&[upright], S::ZERO).unwrap();
    director.activate(1).unwrap();
    for (degrees, dt, expected) in [(179.0, 0.5, 89.5), (181.0, 0.0, 90.5)] {
        let cameras = [upright, Camera2d { rotation_degrees: n(degrees), ..upright }];
        let turned = director.update_2d(&cameras, n(dt)).unwrap().rotation_degrees.to_f64();
        assert_near(turned.rem_euclid(360.0), expected, 0.01);
    }
}
