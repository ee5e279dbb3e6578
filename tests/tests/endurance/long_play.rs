//! One lap of play, over and over. The last lap must look like an early one.

use std::f64::consts::TAU;

use glam::{DQuat, dvec3};

use crate::prelude::*;

/// The frames in a lap: 20 seconds at 60 Hz.
const LAP: u32 = 1200;

/// One frame's input.
#[derive(Clone, Copy)]
struct Moment<S: Scalar> {
    frame: u32,
    dt: S,
    viewport: Vec2<S>,
    hero: Vec3<S>,
    enemy: Vec3<S>,
    /// A 2D player, in pixels.
    sprite: Vec2<S>,
    /// It adds up to five turns to the right in a lap.
    mouse: Vec2<S>,
    /// What the world's origin has added to every position, at the start of this frame.
    shift: Option<Vec3<S>>,
}

impl<S: Scalar> Moment<S> {
    fn new(frame: u32) -> Self {
        let phase = f64::from(frame) / f64::from(LAP) * TAU;
        let origin = dvec3(if frame < LAP / 2 { 0.0 } else { 64.0 }, 0.0, 0.0);
        let circling =
            |turns: f64, radius| DQuat::from_rotation_y(phase * turns) * dvec3(radius, 0.0, 0.0);
        let hero = circling(1.0, 9.0).with_y((phase * 9.0).sin().max(0.0));
        let shifts = frame.is_multiple_of(LAP / 2);
        Self {
            frame,
            dt: n(1.0 / 60.0),
            viewport: v2(1280.0, 720.0),
            hero: narrow(origin + hero),
            enemy: narrow(origin + hero + circling(3.0, 5.0)),
            sprite: v2(origin.x + hero.x * 90.0, hero.z * 50.0),
            mouse: v2(3.0, if frame % 200 < 100 { 0.5 } else { -0.5 }),
            shift: shifts.then(|| v3(if frame == 0 { -64.0 } else { 64.0 }, 0.0, 0.0)),
        }
    }

    fn rebase(&self, rig: &mut impl Rig<S, Point = Vec3<S>>) -> Result {
        self.shift.map_or(Ok(()), |shift| rig.rebase(shift))
    }

    fn rebase_2d(&self, rig: &mut impl Rig<S, Point = Vec2<S>>) -> Result {
        self.shift.map_or(Ok(()), |shift| rig.rebase(Vec2::new(shift.x, shift.y)))
    }
}

/// Plays for `CAMRIG_HOURS`, or else five minutes. Gives the third lap's results, and the last's.
fn laps<S: Scalar, T>(mut play: impl FnMut(&Moment<S>) -> Result<T>) -> [Vec<T>; 2] {
    let lap: Vec<_> = (0..LAP).map(Moment::new).collect();
    let count = (crate::length("CAMRIG_HOURS", 0) * 180).max(15);
    [2, count - 4].map(|unrecorded| {
        (0..unrecorded).for_each(|_| lap.iter().for_each(|now| _ = play(now).unwrap()));
        lap.iter().map(|now| play(now).unwrap()).collect()
    })
}

#[track_caller]
fn assert_repeats<S: Scalar>(play: impl FnMut(&Moment<S>) -> Result<Camera<S>>) {
    let [early, last] = laps(play);
    assert!(early[0] != early[100]);
    for (early, last) in early.iter().zip(last) {
        assert_near(last.position, early.position, 1e-3);
        assert_same_rotation(last.rotation, early.rotation.wide());
    }
}

#[track_caller]
fn assert_repeats_2d<S: Scalar>(play: impl FnMut(&Moment<S>) -> Result<Camera2d<S>>) {
    let [early, last] = laps(play);
    assert!(early[0] != early[100]);
    for (early, last) in early.iter().zip(last) {
        assert_near(last.center, early.center, 1e-3);
        assert_near(last.units_per_pixel().to_f64(), early.units_per_pixel().to_f64(), 1e-5);
    }
}

#[apply(both_scalars)]
fn a_player_who_keeps_turning_one_way_loses_no_precision<S: Scalar>() {
    let floor = [Shape::plane(v3(0.0, 1.0, 0.0), S::ZERO).unwrap()];
    let mut follow: Follow<S> = fresh();
    assert_repeats(|now| {
        now.rebase(&mut follow)?;
        follow.look(now.mouse.x, -now.mouse.y)?;
        follow.update(now.hero, now.dt, &floor)
    });
    let mut head: FirstPerson<S> = fresh();
    assert_repeats(|now| {
        now.rebase(&mut head)?;
        head.look(now.mouse.x, now.mouse.y)?;
        head.set_crouching(now.frame < 300);
        head.update(now.hero, now.dt)
    });
    let mut orbit = Orbit::new(OrbitSettings { half_life: n(0.1), ..Default::default() }).unwrap();
    assert_repeats::<S>(|now| {
        now.rebase(&mut orbit)?;
        orbit.orbit(now.mouse.x, now.mouse.y)?;
        orbit.set_target(now.hero).and_then(|()| orbit.update(now.dt))
    });
    let mut tactics: Tactics<S> = fresh();
    assert_repeats(|now| {
        now.rebase(&mut tactics)?;
        tactics.orbit(now.mouse.x, now.mouse.y)?;
        if now.frame % 40 == 0 {
            tactics.glide_to(now.hero)?;
        }
        tactics.update(now.dt)
    });
}

#[apply(both_scalars)]
fn rigs_that_watch_a_circling_target_do_not_wind_up<S: Scalar>() {
    let mut lock_on: LockOn<S> = fresh();
    assert_repeats(|now| {
        now.rebase(&mut lock_on)?;
        lock_on.update(now.hero, Some(now.enemy), now.viewport, now.dt, &NoObstacles)
    });
    let mut aim: Aim<S> = fresh();
    assert_repeats(|now| {
        now.rebase(&mut aim)?;
        aim.update(now.hero, now.enemy, now.viewport, now.dt)
    });
    let mut group: Group<S> = fresh();
    assert_repeats(|now| {
        now.rebase(&mut group)?;
        let bodies = [now.hero, now.enemy].map(|center| BoundingSphere { center, radius: S::ONE });
        group.update(&bodies, now.viewport, now.dt)
    });
    let mut chase: Follow<S> = fresh();
    assert_repeats(|now| {
        now.rebase(&mut chase)?;
        chase.chase_velocity(now.enemy - now.hero, now.dt)?;
        chase.update(now.hero, now.dt, &NoObstacles)
    });
}

#[apply(both_scalars)]
fn flat_rigs_do_not_creep<S: Scalar>() {
    let mut follow = Follow2d::<S>::new(Follow2dSettings::platformer()).unwrap();
    let mut snap = PixelSnap::new(Default::default()).unwrap();
    assert_repeats_2d(|now| {
        now.rebase_2d(&mut follow)?;
        let camera = follow.update(now.sprite, now.viewport, now.dt)?;
        snap.update(&camera, now.viewport, Some(now.sprite), None)
    });
    let mut group: MultiTarget<S> = fresh();
    assert_repeats_2d(|now| {
        now.rebase_2d(&mut group)?;
        group.update(&[now.sprite, -now.sprite], now.viewport, now.dt)
    });
    let mut split: SplitScreen<S> = fresh();
    assert_repeats_2d(|now| {
        now.rebase_2d(&mut split)?;
        Ok(split.update(now.sprite, Vec2::ZERO, now.viewport, now.dt)?[0])
    });
    let settings = CameraRectSettings { half_life: n(0.1), ..Default::default() };
    let mut rect = CameraRect::<S>::new(settings).unwrap();
    assert_repeats_2d(|now| {
        now.rebase_2d(&mut rect)?;
        rect.update(now.sprite, now.viewport, now.dt)
    });
    let mut map: Map<S> = fresh();
    assert_repeats_2d(|now| {
        now.rebase_2d(&mut map)?;
        map.drag(now.mouse.y, now.mouse.y)?;
        if now.frame % 100 == 0 {
            map.zoom_at(
                now.viewport / n(2.0),
                n(2f64.powf(4.0 * now.mouse.y.to_f64())),
                now.viewport,
            )?;
        }
        if now.frame == 700 {
            map.set_center(now.sprite)?;
        }
        map.update(now.viewport, now.dt)
    });
}

#[apply(both_scalars)]
fn blends_that_never_stop_interrupting_each_other_pile_nothing_up<S: Scalar>() {
    let mut director = Director::<S>::new(Default::default()).unwrap();
    assert_repeats(|now| {
        now.shift.map_or(Ok(()), |shift| director.rebase(shift))?;
        director.activate(now.frame / 40 % 2)?;
        let shot = |eye, target| Camera::look_at(eye, target, &Lens::default());
        let overhead = now.hero + v3(0.0, 9.0, 3.0);
        director.update(&[shot(now.enemy, now.hero)?, shot(overhead, now.hero)?], now.dt)
    });
}

/// How far a camera moves in each frame of a lap.
fn steps<S: Scalar>(cameras: &[Camera<S>]) -> impl Iterator<Item = f64> {
    cameras.windows(2).map(|pair| pair[0].position.wide().distance(pair[1].position.wide()))
}

#[apply(both_scalars)]
fn a_rail_keeps_its_speed_round_any_number_of_loops<S: Scalar>() {
    let settings = RailSettings { mode: RailMode::Speed, ..Default::default() };
    let mut rail = Rail::<S>::new(settings).unwrap();
    let corners = [v3(9.0, 0.0, 0.0), v3(0.0, 2.0, 9.0), v3(-9.0, 0.0, 0.0), v3(0.0, 2.0, -9.0)];
    rail.set_points(&corners.map(|position| RailPoint { position, roll: S::ZERO }), true).unwrap();
    let [_, last] = laps(|now| rail.update(Vec3::ZERO, now.dt));
    steps(&last).for_each(|step| assert_near(step * 60.0, 3.0, 0.03));
}

#[apply(both_scalars)]
fn shake_stays_as_lively_and_as_smooth<S: Scalar>() {
    let settings = ShakeSettings { trauma_decay: S::ZERO, ..Default::default() };
    let (mut shake, camera) = (Shake::<S>::new(settings).unwrap(), at_origin(Lens::default()));
    shake.add_trauma(S::ONE).unwrap();
    let [early, last] = laps(|now| shake.update(&camera, now.dt));
    assert_near(steps(&last).sum::<f64>() / steps(&early).sum::<f64>(), 1.0, 0.15);
    // A quarter of the way between two of the noise's points, at the steepest slope of its ease.
    let longest = 0.24 * 2f64.sqrt() * 0.25 * 1.875;
    assert!(steps(&last).all(|step| step > 0.0 && step < longest));
}
