//! What must hold for every rig. A rig joins with a `driven!` entry and its name in `every_rig!`.

use std::fmt::Debug;

use crate::prelude::*;

trait Driven<S: Scalar>: Rig<S> + PartialEq + Debug {
    /// Settings under which the rig takes time to reach a goal.
    fn smooth() -> Self::Settings;
    fn point(at: Vec2<S>) -> Self::Point;
    /// Heads for `goal` for `dt` seconds, and gives the level place that the camera is about.
    fn chase(&mut self, goal: Vec2<S>, dt: S) -> camrig::Result<Vec2<S>>;
    /// Makes a setting invalid, and names it.
    fn spoil(settings: &mut Self::Settings) -> &'static str;
}

fn ground<S: Scalar>(at: Vec2<S>) -> Vec3<S> {
    Vec3::new(at.x, S::ZERO, at.y)
}

fn level<S: Scalar>(camera: Camera<S>) -> Vec2<S> {
    Vec2::new(camera.focus.x, camera.focus.z)
}

/// Implements `Driven` from a rig's smooth settings, a field to spoil, and one frame.
macro_rules! driven {
    ($rig:ident, $settings:ident { $($smooth:tt)* }, $spoiled:ident, $point:expr, |$this:ident, $goal:ident, $dt:ident| $chase:block) => {
        impl<S: Scalar> Driven<S> for $rig<S> {
            fn smooth() -> $settings<S> {
                $settings { $($smooth)*, ..Default::default() }
            }
            fn point(at: Vec2<S>) -> Self::Point {
                $point(at)
            }
            fn chase(&mut self, $goal: Vec2<S>, $dt: S) -> camrig::Result<Vec2<S>> {
                let $this = self;
                $chase
            }
            fn spoil(settings: &mut $settings<S>) -> &'static str {
                settings.$spoiled = -S::ONE;
                stringify!($spoiled)
            }
        }
    };
}

driven!(
    Follow,
    FollowSettings { offset: v3(0.0, 1.6, 0.0) },
    half_life,
    ground,
    |rig, goal, dt| { rig.update(ground(goal), dt, &NoObstacles).map(level) }
);
driven!(Orbit, OrbitSettings { half_life: n(0.1) }, min_distance, ground, |rig, goal, dt| {
    rig.set_target(ground(goal)).and_then(|()| rig.update(dt)).map(level)
});
driven!(
    Tactics,
    TacticsSettings { max_glide_step: n(100.0) },
    distance,
    ground,
    |rig, goal, dt| { rig.glide_to(ground(goal)).and_then(|()| rig.update(dt)).map(level) }
);
driven!(CameraRect, CameraRectSettings { half_life: n(0.1) }, zoom, Vec2::from, |rig, goal, dt| {
    rig.update(goal, v2(1280.0, 720.0), dt).map(|camera| camera.center)
});
driven!(
    MultiTarget,
    MultiTargetSettings { half_life: n(0.1) },
    half_life,
    Vec2::from,
    |rig, goal, dt| {
        rig.update(&[goal - v2(900.0, 0.0), goal + v2(900.0, 0.0)], v2(1280.0, 720.0), dt)
            .map(|it| it.center)
    }
);

driven!(
    Group,
    GroupSettings { half_life: n(0.15), max_distance: n(30000.0) },
    padding,
    ground,
    |rig, goal, dt| {
        let member = BoundingSphere { center: ground(goal), radius: S::ZERO };
        rig.update(&[member], v2(1280.0, 720.0), dt).map(level)
    }
);
driven!(
    LockOn,
    LockOnSettings {
        half_life: n(0.15),
        pitch: S::ZERO,
        player_height: S::ZERO,
        enemy_height: S::ZERO
    },
    margin,
    ground,
    |rig, goal, dt| {
        let camera = rig.update(ground(goal), None, v2(1280.0, 720.0), dt, &NoObstacles)?;
        Ok(level(camera))
    }
);
// Only its height is smoothed, so the goal's first number is a height.
driven!(
    FirstPerson,
    FirstPersonSettings { eye_height: S::ZERO, max_step: n(30000.0), step_half_life: n(0.1) },
    stride,
    upright,
    |rig, goal, dt| {
        let Vec3 { y, z, .. } = rig.update(upright(goal), dt)?.position;
        Ok(Vec2::new(y, z))
    }
);
driven!(
    Aim,
    AimSettings { look_ahead: LookAhead { look_ahead_seconds: n(0.2), ..Default::default() } },
    half_life,
    ground,
    |rig, goal, dt| {
        let Angles { yaw, pitch } =
            rig.update(v3(0.0, 9.0, 30.0), ground(goal), v2(1280.0, 720.0), dt)?.angles();
        Ok(Vec2::new(yaw, pitch))
    }
);
driven!(Rail, RailSettings { lead_distance: n(-1.0) }, half_life, ground, |rig, goal, dt| {
    if rig.length() == S::ZERO {
        let corners = [v3(-9.0, 3.0, 5.0), v3(12.0, 3.0, 4.0), v3(0.0, 5.0, -9.0)];
        rig.set_points(&corners.map(|position| RailPoint { position, roll: S::ZERO }), true)?;
    }
    rig.update(ground(goal), dt).map(|camera| Vec2::new(camera.position.x, camera.position.z))
});

driven!(
    Follow2d,
    Follow2dSettings {
        dead_zone_left: S::ZERO,
        dead_zone_right: S::ZERO,
        dead_zone_top: S::ZERO,
        dead_zone_bottom: S::ZERO
    },
    facing_bias,
    Vec2::from,
    |rig, goal, dt| {
        let camera = rig.update(goal, v2(1280.0, 720.0), dt)?;
        Ok(camera.center)
    }
);
driven!(Map, MapSettings { half_life: n(0.1) }, edge_width, Vec2::from, |rig, goal, dt| {
    rig.set_center(goal).and_then(|()| rig.update(v2(1280.0, 720.0), dt)).map(|it| it.center)
});
driven!(
    SplitScreen,
    SplitScreenSettings { half_life: n(0.1) },
    half_life,
    Vec2::from,
    |rig, goal, dt| {
        let [first, _] =
            rig.update(goal - v2(64.0, 0.0), goal + v2(64.0, 0.0), v2(1280.0, 720.0), dt)?;
        Ok(first.center)
    }
);

fn upright<S: Scalar>(at: Vec2<S>) -> Vec3<S> {
    Vec3::new(S::ZERO, at.x, at.y)
}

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
        assert!(place >= last && place > S::ZERO && place <= goal.x);
        last = place;
    }
    assert_eq!(last, n(10.0));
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
        let ((mut rig, _), goal) = (opened::<S, R>(), v2(sign * 10000.0, 3.0));
        assert!(!rig.is_settled());
        let place = (0..5 * 240).fold(Vec2::ZERO, |_, _| rig.chase(goal, n(1.0 / 240.0)).unwrap());
        assert!(place == goal && rig.is_settled());
        let at_rest = rig;
        assert_eq!((rig.chase(goal, n(FRAME)), rig), (Ok(goal), at_rest));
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
        assert!(rig.chase(goal, n(dt)) == Ok(goal) && rig.is_settled());
    }
}

fn a_warp_or_rebase_only_shifts_the_motion<S: Scalar, R: Driven<S>>() {
    for shift_by in [R::warp, R::rebase] {
        let (mut plain, mut shifted, shift) =
            (opened::<S, R>().0, opened::<S, R>().0, v2(1000.0, -1000.0));
        shift_by(&mut shifted, R::point(shift)).unwrap();
        for (goal, dt) in run(2) {
            let expected = plain.chase(goal, dt).unwrap().wide() + shift.wide();
            assert_near(
                shifted.chase(goal + shift, dt).unwrap(),
                expected,
                by_scalar::<S>(2e-4, 0.0),
            );
        }
    }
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

fn extreme_input_gives_a_finite_camera_or_an_error<S: Scalar, R: Driven<S>>() {
    let (mut random, (mut rig, _)) = (Rng::with_seed(5), opened::<S, R>());
    let edges = [0.0, 1e-30, 1.0 / 65536.0, 1.0, 181.1, 30000.0, S::LIMIT.to_f64()];
    for _ in 0..5000 {
        let mut edge =
            || edges[random.usize(..edges.len())] * if random.bool() { 1.0 } else { -1.0 };
        if let Ok(place) = rig.chase(v2(edge(), edge()), n(edge().abs())) {
            assert!(place.wide().is_finite(), "{rig:?}");
        }
    }
}

macro_rules! every_rig {
    ($($module:ident: $rig:ident $($reaches_its_goal:ident)?),+) => {$(
        mod $module {
            every_rig!(@tests $rig:
                empty_steps_change_nothing, bad_input_changes_nothing, a_copy_is_a_snapshot,
                new_settings_keep_the_motion, it_comes_to_rest_and_a_cut_rests_at_once,
                extreme_input_gives_a_finite_camera_or_an_error
            );
            $(every_rig!(@$reaches_its_goal $rig);)?
        }
    )+};
    (@arrives $rig:ident) => {
        every_rig!(@tests $rig:
            a_long_step_never_overshoots, the_frame_rate_does_not_matter,
            it_settles_exactly_and_says_so, a_cut_arrives_at_once_and_at_rest,
            a_warp_or_rebase_only_shifts_the_motion
        );
    };
    (@tests $rig:ident: $($test:ident),+) => {$(
        camrig_tests::both_scalars! {
            fn $test<S: Scalar>() {
                super::$test::<S, camrig::$rig<S>>()
            }
        }
    )+};
}

// `arrives` marks a rig whose place ends on its goal. An aim only turns, and a rail keeps its track.
every_rig!(
    follow: Follow arrives, orbit: Orbit arrives, tactics: Tactics arrives,
    camera_rect: CameraRect arrives, multi_target: MultiTarget arrives, group: Group arrives,
    lock_on: LockOn arrives, first_person: FirstPerson arrives, follow2d: Follow2d arrives, map: Map arrives,
    split_screen: SplitScreen arrives, aim: Aim, rail: Rail
);

#[apply(both_scalars)]
fn the_defaults_of_every_3d_rig_show_a_whole_person<S: Scalar>() {
    let cameras = [
        Follow::new(Default::default()).unwrap().update(Vec3::ZERO, S::ZERO, &NoObstacles),
        Orbit::new(Default::default()).unwrap().update(S::ZERO),
        Tactics::new(Default::default()).unwrap().update(S::ZERO),
    ];
    for camera in cameras {
        let frustum = camera.unwrap().view(n(1920.0), n(1080.0)).unwrap().frustum();
        assert_eq!(
            [Vec3::ZERO, v3(0.0, 1.8, 0.0)].map(|point| frustum.sees_point(point)),
            [Ok(true); 2]
        );
    }
}
