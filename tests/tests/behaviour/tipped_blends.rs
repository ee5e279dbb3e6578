//! Blends and ticks between cameras that are far from level.

use crate::director::started;
use crate::prelude::*;

/// The camera 8 from the origin that faces it with this rotation.
fn facing<S: Scalar>(rotation: DQuat) -> Camera<S> {
    let (eye, rotation) = (narrow(rotation * DVec3::Z * 8.0), rotation.to_array().map(n).into());
    let camera = Camera::new(eye, rotation, &Lens::default(), &Space::default()).unwrap();
    Camera { focus: Vec3::ZERO, ..camera }
}

fn turned(yaw: f64, pitch: f64, roll: f64) -> DQuat {
    DQuat::from_euler(glam::EulerRot::YXZ, yaw.to_radians(), pitch.to_radians(), roll.to_radians())
}

fn degrees_between<S: Scalar>(a: &Camera<S>, b: &Camera<S>) -> f64 {
    a.rotation.wide().normalize().angle_between(b.rotation.wide().normalize()).to_degrees()
}

/// Each frame of a two-second blend between ends that depend on the time, with its weight.
fn film<S: Scalar>(rate: f64, ends: impl Fn(f64) -> [DQuat; 2]) -> Vec<(Camera<S>, f64)> {
    let first = ends(0.0).map(facing);
    let mut director = started(&first, Easing::Sine, BlendPath::Arc);
    let mut frames = vec![(first[0], 0.0)];
    while !director.events().finished {
        let cameras = ends(frames.len() as f64 / rate).map(facing);
        let camera = director.update(&cameras, n(1.0 / rate)).unwrap();
        // A restart finds its velocity from one frame, which magnifies the rounding of Q16.16.
        let focus = pixel(&camera.view(n(900.0), n(900.0)).unwrap(), Vec3::ZERO);
        assert_near(focus, [450.0; 2], by_scalar::<S>(0.05, 2.0));
        assert_eq!(director.events().started, frames.len() == 1);
        frames.push((camera, director.blend_weight().map_or(1.0, S::to_f64)));
    }
    assert_near(frames.len() as f64 - 1.0, 2.0 * rate, 1.0);
    frames
}

#[apply(both_scalars)]
fn a_blend_to_a_camera_tipped_past_vertical_only_pitches<S: Scalar>() {
    for (yaw, pitch) in [(0.0, -100.0), (130.0, -91.0), (-60.0, 140.0)] {
        let ends = [turned(yaw, -10.0, 0.0), turned(yaw, pitch, 0.0)];
        for (camera, weight) in film::<S>(60.0, |_| ends) {
            let expected = facing(turned(yaw, -10.0 + (pitch + 10.0) * weight, 0.0));
            assert!(degrees_between(&camera, &expected) < 0.05, "{pitch} at {weight}");
        }
    }
}

#[apply(both_scalars)]
fn cameras_on_their_sides_upside_down_or_overhead_blend_by_a_short_turn<S: Scalar>() {
    let mut random = Rng::with_seed(1);
    for _ in 0..300 {
        let (yaw, side) = (between(&mut random, -180.0, 180.0), between(&mut random, -1.0, 1.0));
        let end = match random.u8(..3) {
            0 => turned(yaw, 60.0 * side, between(&mut random, 65.0, 295.0)),
            1 => turned(yaw, -90.0, 0.0) * turned(side.signum() + 9.0 * side, 0.0, 0.0),
            _ => turned(yaw, 180.0 + 80.0 * side, 0.0),
        };
        let degrees = between(&mut random, 10.0, 100.0);
        let axis = within(&mut random, 1.0).normalize();
        let mut ends = [DQuat::from_axis_angle(axis, degrees.to_radians()) * end, end];
        random.shuffle(&mut ends);
        let frames = film::<S>(20.0, |_| ends);
        let path: f64 = frames.windows(2).map(|it| degrees_between(&it[0].0, &it[1].0)).sum();
        assert!(path < degrees * 1.1, "{path} degrees to turn {degrees}");
    }
}

#[apply(both_scalars)]
fn an_end_that_crosses_a_pole_during_a_blend_causes_no_jump<S: Scalar>() {
    let mut random = Rng::with_seed(2);
    for round in 0..200 {
        let (yaw, start) = (between(&mut random, -90.0, 90.0), between(&mut random, 0.1, 1.8));
        let (way, bank) = (between(&mut random, -180.0, 180.0), between(&mut random, -3.0, 3.0));
        let moving = |time: f64| match round % 4 {
            // A loop, flown exactly or with a wing down.
            0 => turned(yaw, 90.0 + 45.0 * (time - start), 0.0),
            1 => turned(yaw, 0.0, bank) * turned(0.0, 90.0 + 45.0 * (time - start), 0.0),
            // A view from overhead, which tips to watch a player who sets off.
            2 => {
                let (sin, cos) = way.to_radians().sin_cos();
                let tip = (10.0 * (time - start).max(0.0)).to_radians();
                turned(yaw, -90.0, 0.0) * DQuat::from_axis_angle(dvec3(cos, sin, 0.0), tip)
            }
            // A barrel roll.
            _ => turned(yaw, -10.0, 45.0 * (time - start) + 180.0),
        };
        let (rate, is_source) = (f64::from(random.u8(20..=240)), random.bool());
        let level = turned(0.0, if round % 4 < 2 { 20.0 } else { -20.0 }, 0.0);
        let frames =
            film::<S>(
                rate,
                |time| {
                    if is_source { [moving(time), level] } else { [level, moving(time)] }
                },
            );
        for pair in frames.windows(2) {
            let speed = degrees_between(&pair[0].0, &pair[1].0) * rate;
            assert!(speed < 300.0, "{speed} degrees a second in round {round}");
            assert!(pair[1].1 >= pair[0].1);
        }
    }
}

#[apply(both_scalars)]
fn a_frame_between_two_ticks_is_halfway_however_the_camera_is_turned<S: Scalar>() {
    let mut random = Rng::with_seed(3);
    for round in 0..2000 {
        let [yaw, roll] = [(); 2].map(|()| between(&mut random, -180.0, 180.0));
        let pitch = if round % 2 == 0 { -90.0 } else { between(&mut random, -90.0, 90.0) };
        let older = turned(yaw, pitch, roll) * DQuat::from_scaled_axis(within(&mut random, 0.02));
        let newer = older * DQuat::from_scaled_axis(within(&mut random, 0.03));
        let mut ticks = Interpolator::<S>::new();
        [older, newer].into_iter().try_for_each(|it| ticks.push(&facing(it))).unwrap();
        let miss = degrees_between(&ticks.at(n(0.5)).unwrap(), &facing(older.slerp(newer, 0.5)));
        assert!(miss < 0.05, "{miss} degrees in round {round}");
    }
}
