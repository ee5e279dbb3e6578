//! What must hold for every rig. One joins with an entry in `driven` and its name in `every_rig!`.

use crate::driven::Driven;
use crate::prelude::*;

/// A rig at the origin whose goal has just moved to (10, 0).
fn opened<S: Scalar, R: Driven<S>>() -> (R, Vec2<S>) {
    let (mut rig, goal) = (R::new(R::smooth()).unwrap(), v2(10.0, 0.0));
    let start = rig.chase(Vec2::ZERO, n(FRAME)).unwrap();
    assert_near(rig.chase(goal, S::ZERO).unwrap(), start, 1e-3);
    (rig, goal)
}

/// Goals that hop about and then hold, with uneven frames. Both scalars hold each goal exactly.
fn run<S: Scalar>(seed: u64) -> impl Iterator<Item = (Vec2<S>, S)> {
    let (mut random, mut goal) = (Rng::with_seed(seed), Vec2::ZERO);
    (0..900).map(move |frame| {
        if frame < 400 && random.u8(..10) == 0 {
            goal = v2(f64::from(random.i32(-80..80)) / 4.0, f64::from(random.i32(-80..80)) / 4.0);
        }
        (goal, n(between(&mut random, 1.0 / 240.0, 1.0 / 20.0)))
    })
}

fn empty_steps_change_nothing<S: Scalar, R: Driven<S>>() {
    let (mut plain, mut paused) = (opened::<S, R>().0, opened::<S, R>().0);
    for (goal, dt) in run(1) {
        let place = plain.chase(goal, dt);
        assert_eq!(paused.chase(goal, dt), place);
        (0..3).for_each(|_| assert_eq!(paused.chase(goal, S::ZERO), place));
    }
}

fn a_long_step_never_overshoots<S: Scalar, R: Driven<S>>() {
    let mut last = S::ZERO;
    for dt in [0.1, 0.25, 0.5, 10.0, 30000.0] {
        let (mut rig, goal) = opened::<S, R>();
        let place = rig.chase(goal, n(dt)).unwrap().x;
        assert!(place >= last && place > S::ZERO && place <= goal.x + n(R::BLUR));
        last = place;
    }
    assert_near(last.to_f64(), 10.0, R::BLUR);
}

fn the_frame_rate_does_not_matter<S: Scalar, R: Driven<S>>() {
    let after = |steps: u32| {
        let (mut rig, goal) = opened::<S, R>();
        (0..steps).fold(Vec2::ZERO, |_, _| rig.chase(goal, n(0.25 / f64::from(steps))).unwrap())
    };
    assert!(after(1).x < n(9.0));
    for steps in [2, 8, 16, 64] {
        assert_near(after(steps), after(1), by_scalar::<S>(1e-4, 0.025));
    }
}

fn bad_input_changes_nothing<S: Scalar, R: Driven<S>>() {
    let (mut rig, goal) = opened::<S, R>();
    let (before, mut settings) = (rig, rig.settings());
    let field = R::spoil(&mut settings);
    assert_refused(rig.set_settings(settings), field);
    assert_refused(rig.chase(goal, -S::ONE), "dt");
    assert_refused(rig.warp(R::point(Vec2::new(S::LIMIT, S::ZERO))), "shift");
    if !is_fixed::<S>() {
        for bad in [f64::NAN, f64::INFINITY, -1e30] {
            assert!(rig.chase(v2(0.0, bad), n(FRAME)).is_err());
            assert_refused(rig.chase(goal, n(bad)), "dt");
            assert_refused(rig.rebase(R::point(v2(bad, 0.0))), "shift");
        }
    }
    assert_eq!(rig, before);
}

fn it_settles_exactly_and_says_so<S: Scalar, R: Driven<S>>() {
    for sign in [1.0, -1.0] {
        let ((mut rig, _), goal) = (opened::<S, R>(), v2(sign * R::REACH, 3.0));
        assert!(!rig.is_settled());
        let place = (0..5 * 240).fold(Vec2::ZERO, |_, _| rig.chase(goal, n(1.0 / 240.0)).unwrap());
        assert_near(place, goal, R::BLUR);
        assert!(rig.is_settled());
        let at_rest = rig;
        assert_eq!((rig.chase(goal, n(FRAME)), rig), (Ok(place), at_rest));
    }
}

fn it_comes_to_rest_and_a_cut_rests_at_once<S: Scalar, R: Driven<S>>() {
    let (mut rig, goal) = opened::<S, R>();
    let mut after_cut = rig;
    after_cut.cut();
    assert!(after_cut.chase(goal, S::ZERO).is_ok() && after_cut.is_settled() && !rig.is_settled());
    assert!((0..8 * 240).any(|_| rig.chase(goal, n(1.0 / 240.0)).is_ok() && rig.is_settled()));
    assert_eq!(rig.chase(goal, S::ZERO), rig.chase(goal, S::ONE));
}

fn a_cut_arrives_at_once_and_at_rest<S: Scalar, R: Driven<S>>() {
    let ((mut rig, _), goal) = (opened::<S, R>(), v2(1000.0, 0.0));
    rig.chase(goal, n(FRAME)).unwrap();
    rig.cut();
    for dt in [0.0, FRAME, FRAME] {
        assert_near(rig.chase(goal, n(dt)).unwrap(), goal, R::BLUR);
        assert!(rig.is_settled());
    }
}

fn assert_only_shifted<S: Scalar, R: Driven<S>>(shift_by: fn(&mut R, R::Point) -> camrig::Result) {
    let (mut plain, mut shifted, shift) =
        (opened::<S, R>().0, opened::<S, R>().0, v2(1000.0, -1000.0));
    shift_by(&mut shifted, R::point(shift)).unwrap();
    for (goal, dt) in run(2) {
        let expected = plain.chase(goal, dt).unwrap().wide() + shift.wide();
        assert_near(shifted.chase(goal + shift, dt).unwrap(), expected, by_scalar::<S>(2e-4, 0.0));
    }
}

fn a_warp_only_shifts_the_motion<S: Scalar, R: Driven<S>>() {
    assert_only_shifted(R::warp);
}

fn a_rebase_only_shifts_the_motion<S: Scalar, R: Driven<S>>() {
    assert_only_shifted(R::rebase);
}

fn uneven_frames_do_not_change_the_lag_behind_a_steady_goal<S: Scalar, R: Driven<S>>() {
    // Each list of 256ths of a second makes up an eighth.
    let [even, uneven] = [[8, 8, 8, 8], [13, 2, 16, 1]].map(|frames| {
        let (mut rig, mut time) = (opened::<S, R>().0, 0.0);
        frames.repeat(32).into_iter().fold(Vec2::ZERO, |_, frame| {
            let dt = f64::from(frame) / 256.0;
            time += dt;
            rig.chase(v2(10.0 - 4.0 * time, 0.0), n(dt)).unwrap()
        })
    });
    // Smoothing that ignored the goal's movement within a frame would be 0.01 out.
    assert_near(uneven, even, by_scalar::<S>(1e-4, 2e-3));
    assert!(even.x > n(-5.9));
}

fn a_copy_is_a_snapshot<S: Scalar, R: Driven<S>>() {
    let (mut rig, _) = opened::<S, R>();
    let snapshot = rig;
    let first: Vec<_> = run(3).map(|(goal, dt)| rig.chase(goal, dt)).collect();
    rig = snapshot;
    assert!(run(3).map(|(goal, dt)| rig.chase(goal, dt)).eq(first));
}

fn new_settings_keep_the_motion<S: Scalar, R: Driven<S>>() {
    let (mut plain, mut retuned) = (opened::<S, R>().0, opened::<S, R>().0);
    for (goal, dt) in run(4) {
        retuned.set_settings(retuned.settings()).unwrap();
        assert_eq!(retuned.chase(goal, dt), plain.chase(goal, dt));
    }
}

macro_rules! every_rig {
    ($($module:ident: $rig:ident [$($group:ident)*],)+) => {$(
        mod $module {
            every_rig!(@tests $rig:
                empty_steps_change_nothing, bad_input_changes_nothing, a_copy_is_a_snapshot,
                new_settings_keep_the_motion, it_comes_to_rest_and_a_cut_rests_at_once,
                a_long_step_never_overshoots, the_frame_rate_does_not_matter,
                it_settles_exactly_and_says_so, a_cut_arrives_at_once_and_at_rest,
                a_rebase_only_shifts_the_motion
            );
            $(every_rig!(@$group $rig);)*
        }
    )+};
    (@warps $rig:ident) => {
        every_rig!(@tests $rig: a_warp_only_shifts_the_motion);
    };
    (@tracks $rig:ident) => {
        every_rig!(@tests $rig: uneven_frames_do_not_change_the_lag_behind_a_steady_goal);
    };
    (@tests $rig:ident: $($test:ident),+) => {$(
        camrig_tests::both_scalars! {
            fn $test<S: Scalar>() {
                super::$test::<S, camrig::$rig<S>>()
            }
        }
    )+};
}

// A rig `tracks` if its update takes a target; the others are sent to a place by a verb.
// All but the rail, whose track stays behind, go along with a subject that `warps`.
every_rig! {
    aim: Aim [tracks warps],
    camera_rect: CameraRect [tracks warps],
    first_person: FirstPerson [tracks warps],
    follow: Follow [tracks warps],
    follow2d: Follow2d [tracks warps],
    group: Group [tracks warps],
    lock_on: LockOn [tracks warps],
    map: Map [warps],
    multi_target: MultiTarget [tracks warps],
    orbit: Orbit [warps],
    rail: Rail [tracks],
    split_screen: SplitScreen [tracks warps],
    tactics: Tactics [warps],
}

#[apply(both_scalars)]
fn every_rig_that_needs_a_viewport_refuses_an_empty_one<S: Scalar>() {
    let (flat, solid, dt) = (Vec2::ZERO, Vec3::ZERO, n::<S>(FRAME));
    for size in [v2(1280.0, 0.0), v2(0.0, 720.0)] {
        let errors = [
            fresh::<S, Aim<S>>().update(solid, solid, size, dt).err(),
            fresh::<S, CameraRect<S>>().update(flat, size, dt).err(),
            fresh::<S, Follow2d<S>>().update(flat, size, dt).err(),
            fresh::<S, Group<S>>().update(&[], size, dt).err(),
            fresh::<S, LockOn<S>>().update(solid, None, size, dt, &NoObstacles).err(),
            fresh::<S, Map<S>>().update(size, dt).err(),
            fresh::<S, Map<S>>().zoom_at(flat, S::ONE, size).err(),
            fresh::<S, MultiTarget<S>>().update(&[], size, dt).err(),
            fresh::<S, Orbit<S>>().drag(solid, flat, size).err(),
            fresh::<S, Orbit<S>>().zoom_at(flat, S::ONE, size).err(),
            fresh::<S, SplitScreen<S>>().update(flat, flat, size, dt).err(),
        ];
        assert_eq!(errors.map(|error| error.unwrap().kind()), [ErrorKind::EmptyViewport; 11]);
    }
}

#[apply(both_scalars)]
fn every_flat_rig_centres_a_room_smaller_than_its_view<S: Scalar>() {
    let room = Bounds::new(Rect::new(S::ZERO, S::ZERO, n(500.0), n(200.0))).unwrap();
    let (at, size, dt) = (v2(-900.0, 900.0), v2(800.0, 600.0), n::<S>(FRAME));
    macro_rules! bounded {
        ($rig:ident, $($argument:expr),+) => {{
            let mut rig: $rig<S> = fresh();
            rig.set_bounds(Some(&room)).and_then(|()| rig.update($($argument),+)).unwrap()
        }};
    }
    for camera in [
        bounded!(CameraRect, at, size, dt),
        bounded!(Follow2d, at, size, dt),
        bounded!(Map, size, dt),
        bounded!(MultiTarget, &[at], size, dt),
        bounded!(SplitScreen, at, -at, size, dt)[1],
    ] {
        assert_eq!(camera.center, v2(250.0, 100.0));
    }
}

#[apply(both_scalars)]
fn the_defaults_of_every_3d_rig_show_a_whole_person<S: Scalar>() {
    let (feet, eye, size, dt) = (Vec3::ZERO, v3(0.0, 3.0, 5.0), v2(1920.0, 1080.0), S::ZERO);
    let body = BoundingSphere { center: v3(0.0, 0.9, 0.0), radius: n(0.9) };
    let mut rail: Rail<S> = fresh();
    let track = [eye, eye + eye].map(|position| RailPoint { position, roll: S::ZERO });
    let cameras = [
        fresh::<S, Aim<S>>().update(eye, feet, size, dt),
        fresh::<S, Follow<S>>().update(feet, dt, &NoObstacles),
        fresh::<S, Group<S>>().update(&[body], size, dt),
        fresh::<S, LockOn<S>>().update(feet, None, size, dt, &NoObstacles),
        fresh::<S, Orbit<S>>().update(dt),
        rail.set_points(&track, false).and_then(|()| rail.update(feet, dt)),
        fresh::<S, Tactics<S>>().update(dt),
    ];
    for camera in cameras {
        let frustum = camera.unwrap().view(n(1920.0), n(1080.0)).unwrap().frustum();
        assert_eq!(
            [Vec3::ZERO, v3(0.0, 1.8, 0.0)].map(|point| frustum.sees_point(point)),
            [Ok(true); 2]
        );
    }
}
