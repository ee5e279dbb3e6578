//! Each rig behind one interface, for the tests in `every_rig`.

use std::fmt::Debug;

use crate::prelude::*;

pub trait Driven<S: Scalar>: Rig<S> + PartialEq + Debug {
    /// How nearly `chase` can tell a place. Only a rig that turns or keeps to a track needs any.
    const BLUR: f64 = 0.0;
    /// How far from the origin its goals may be.
    const REACH: f64 = 10000.0;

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
    ($rig:ident, $settings:ident { $($smooth:tt)* }, $spoiled:ident, $point:expr, |$this:ident, $goal:ident, $dt:ident| $chase:block $(, $limit:ident = $value:expr)*) => {
        impl<S: Scalar> Driven<S> for $rig<S> {
            $(const $limit: f64 = $value;)*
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
// Its place is the ground in the middle of its view. An eye stands by every thousandth unit.
driven!(
    Aim,
    AimSettings {
        half_life: n(0.15),
        offset: Vec3::ZERO,
        dead_zone: Vec2::ZERO,
        hard_limit: v2(1.0, 1.0)
    },
    half_life,
    ground,
    |rig, goal, dt| {
        let post = (goal.wide() / 1000.0).round() * 1000.0;
        let eye = v3(post.x, 40.0, post.y + 30.0);
        let camera = rig.update(eye, ground(goal), v2(1280.0, 720.0), dt)?;
        let ahead = camera.rotation.wide().normalize() * DVec3::NEG_Z;
        let seen = eye.wide() - ahead * 40.0 / ahead.y;
        Ok(v2(seen.x, seen.z))
    },
    BLUR = 0.005
);
// Its track runs along X, so the goal's second number is passed through.
driven!(
    Rail,
    RailSettings { half_life: n(0.15) },
    half_life,
    ground,
    |rig, goal, dt| {
        if rig.length() == S::ZERO {
            let point =
                |x| RailPoint { position: v3(f64::from(x) * 64.0, 3.0, 5.0), roll: S::ZERO };
            rig.set_points(&(-4..=16).map(point).collect::<Vec<_>>(), false)?;
        }
        rig.update(ground(goal), dt).map(|camera| Vec2::new(camera.position.x, camera.focus.z))
    },
    BLUR = 0.001,
    REACH = 250.0
);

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
