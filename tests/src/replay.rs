//! A scripted scene that drives every rig and hashes what it sees.
//!
//! `c/replay.c` and `python/tests/test_replay.py` play the same script, and the firmware compiles
//! this file. All must give the hashes in `replay-hashes.txt`.

use camrig::Result;
use camrig::prelude::*;

const STEPS: u32 = 10_000;

/// Inputs that both scalars hold exactly, and a running hash of 32-bit words.
struct Script {
    seed: u32,
    hash: u32,
}

impl Script {
    fn below(&mut self, count: u32) -> u32 {
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.seed >> 16) % count
    }

    /// A multiple of 1/64 within `reach` either way.
    fn number<S: Scalar>(&mut self, reach: u32) -> S {
        S::from_int(self.below(128 * reach + 1) as i32 - 64 * reach as i32) / S::from_int(64)
    }

    /// A frame's time: up to 1/32 of a second, and now and then 0.
    fn step<S: Scalar>(&mut self) -> S {
        S::from_int(self.below(128) as i32) / S::from_int(4096)
    }

    fn point2<S: Scalar>(&mut self, reach: u32) -> Vec2<S> {
        Vec2::new(self.number(reach), self.number(reach))
    }

    fn ground<S: Scalar>(&mut self, reach: u32) -> Vec3<S> {
        Vec3::new(self.number(reach), S::ZERO, self.number(reach))
    }

    fn mix<T: bytemuck::Pod>(&mut self, numbers: &[T]) {
        for word in bytemuck::cast_slice::<T, u32>(numbers) {
            // Without the rotation, any two changes of sign would cancel.
            self.hash = (self.hash ^ word).wrapping_mul(16_777_619).rotate_left(13);
        }
    }

    fn mix_camera<S: Scalar>(&mut self, camera: &Camera<S>) -> Result {
        let view = camera.view(S::from_int(1280), S::from_int(720))?;
        self.mix(&camera.position.to_array());
        self.mix(&camera.rotation.to_array());
        self.mix(&view.view_projection().to_array());
        self.mix(&view.ray(S::from_int(100), S::from_int(600))?.direction.to_array());
        if let Some(pixel) = view.project(Vec3::ZERO)? {
            self.mix(&pixel.to_array());
        }
        Ok(())
    }

    fn mix_camera2d<S: Scalar>(&mut self, camera: &Camera2d<S>) -> Result {
        self.mix(&[camera.center.x, camera.center.y, camera.units_per_pixel()]);
        self.mix(
            &camera.canvas(S::from_int(1280), S::from_int(720))?.to_screen(Vec2::ZERO)?.to_array(),
        );
        Ok(())
    }
}

/// The action rigs and the stages after them, which share the first part's walls.
// Apart, so that a microcontroller's stack holds one part at a time.
#[inline(never)]
fn action<S: Scalar>(script: &mut Script, walls: &[Shape<S>]) -> Result {
    let (int, viewport) = (S::from_int, Vec2::new(S::from_int(1280), S::from_int(720)));
    let look_ahead = LookAhead { look_ahead_seconds: S::ONE.half(), ..Default::default() };
    let (smoothing, half_life_scale) = (Smoothing::Spring, Vec3::new(int(1), int(2), int(1)));
    let mut chase = Follow::new(FollowSettings {
        smoothing,
        half_life_scale,
        look_ahead,
        ..Default::default()
    })?;
    let mut head = FirstPerson::new(FirstPersonSettings {
        bob: Vec2::new(S::ONE, S::ONE) / int(32),
        ..Default::default()
    })?;
    let (mut lock_on, mut group) =
        (LockOn::new(Default::default())?, Group::new(Default::default())?);
    let (mut aim, mut director) =
        (Aim::new(Default::default())?, Director::new(Default::default())?);
    let (mut shake, mut confiner) =
        (Shake::new(Default::default())?, Confiner::new(Default::default())?);
    let (mut lens_motion, mut ticks) = (LensMotion::new(Default::default())?, Interpolator::new());

    let (mut player, mut enemy) = (Vec3::ZERO, Vec3::ZERO);
    for step in 0..STEPS / 4 {
        let dt = script.step();
        if step % 50 == 0 {
            (player, enemy) = (script.ground(3), script.ground(9));
            director.activate(script.below(5))?;
            shake.add_trauma(S::ONE.half())?;
            shake.add_impulse(&Impulse { kick: script.ground(1), ..Default::default() })?;
            lens_motion.set_zoom(int(2) + script.number(1))?;
            head.recoil(script.number(5), script.number(5))?;
        }
        chase.chase_velocity(enemy, dt)?;
        let members = [player, enemy].map(|center| BoundingSphere { center, radius: S::ONE });
        let cameras = [
            chase.update(player, dt, walls)?,
            head.update(player, dt)?,
            lock_on.update(player, Some(enemy), viewport, dt, walls)?,
            group.update(&members, viewport, dt)?,
            aim.update(Vec3::new(int(0), int(6), int(9)), enemy, viewport, dt)?,
        ];
        cameras.iter().try_for_each(|camera| script.mix_camera(camera))?;
        let zoomed = lens_motion.update(&director.update(&cameras, dt)?, viewport, dt)?;
        ticks.push(&confiner.update(&shake.update(&zoomed, dt)?, dt, walls)?)?;
        script.mix_camera(&ticks.at(S::ONE.half())?)?;
    }
    Ok(())
}

#[inline(never)]
fn ride<S: Scalar>(script: &mut Script) -> Result {
    let (mut rail, mut temporal) = (Rail::new(RailSettings::default())?, Temporal::new(None)?);
    let points =
        [(); 5].map(|()| RailPoint { position: script.ground(20), roll: script.number::<S>(10) });
    rail.set_points(&points, true)?;
    for _ in 0..STEPS / 4 {
        let camera = rail.update(script.ground(20), script.step())?;
        script.mix_camera(&camera)?;
        let frame = temporal.update(&camera.view(S::from_int(1280), S::from_int(720))?);
        script.mix(&frame.jitter.to_array());
        script.mix(&frame.previous_view_projection.to_array());
    }
    Ok(())
}

#[inline(never)]
fn platformer<S: Scalar>(script: &mut Script) -> Result {
    let (int, viewport) = (S::from_int, Vec2::new(S::from_int(320), S::from_int(180)));
    let level = [-600, 0].map(|x| Rect::new(int(x), int(-400), int(600), int(800)));
    let (mut follow, mut rooms) =
        (Follow2d::new(Follow2dSettings::platformer())?, Rooms::new(Default::default())?);
    let (mut map, mut split) =
        (Map::new(Default::default())?, SplitScreen::new(Default::default())?);
    let (mut snap, mut player) = (PixelSnap::new(Default::default())?, Vec2::ZERO);
    for step in 0..STEPS / 4 {
        let dt = script.step();
        if step % 50 == 0 {
            player = script.point2(400);
            follow.set_grounded(script.below(2) == 1);
            map.zoom_at(script.point2(300), S::ONE + script.number::<S>(1).half(), viewport)?;
            map.fling(script.point2(400))?;
        }
        let bounds = rooms.update(&level, player, dt)?;
        follow.set_bounds(Some(&bounds))?;
        let camera = bounds.confine(&follow.update(player, viewport, dt)?, viewport)?;
        script.mix_camera2d(&snap.update(&camera, viewport, Some(player), Some(&bounds))?)?;
        script.mix_camera2d(&map.update(viewport, dt)?)?;
        script.mix_camera2d(&split.update(player, Vec2::ZERO, viewport, dt)?[1])?;
        script.mix(&split.divider().normal.to_array());
    }
    Ok(())
}

/// The hash of the whole script in one scalar.
pub fn replay<S: Scalar>() -> Result<u32> {
    let int = S::from_int;
    let point = |x, y, z| Vec3::new(int(x), int(y), int(z));
    let walls = [
        Shape::plane(point(0, 1, 0), S::ZERO)?,
        Shape::sphere(point(-5, 2, 0), int(2))?,
        Shape::capsule(point(4, 0, -4), point(5, 6, -4), int(1))?,
        Shape::cuboid(point(0, 2, 5), point(4, 3, 1), Quat::new(int(0), int(1), int(0), int(4)))?,
    ];
    let mut script = Script { seed: 1, hash: 2_166_136_261 };
    basics(&mut script, &walls)?;
    action(&mut script, &walls)?;
    ride::<S>(&mut script)?;
    platformer::<S>(&mut script)?;
    Ok(script.hash)
}

#[inline(never)]
fn basics<S: Scalar>(script: &mut Script, walls: &[Shape<S>]) -> Result {
    let (int, eighth) = (S::from_int, S::ONE / S::from_int(8));
    let point = |x, y, z| Vec3::new(int(x), int(y), int(z));
    let viewport = Vec2::new(int(1280), int(720));
    let mut follow = Follow::new(FollowSettings::default())?;
    let mut orbit = Orbit::new(OrbitSettings { half_life: eighth, ..Default::default() })?;
    let mut tactics = Tactics::new(TacticsSettings::default())?;
    let (pitch_rule, mut yaw_rule, mut glide_rule) =
        (PitchRule::new(None)?, YawRule::new(), GlideRule::new());
    let mut group = MultiTarget::new(MultiTargetSettings::default())?;
    let mut players = TargetSet::<S, 4>::new(S::ONE)?;
    players.add(0, Target::default())?;
    let rect_settings =
        CameraRectSettings { half_life: eighth, rotation_degrees: int(20), ..Default::default() };
    let mut rect = CameraRect::new(rect_settings)?;
    let mut scene = Scene::<S, 4>::new(&Space::default())?;
    let parent = scene.add(None, &Transform::default())?;
    let child =
        scene.add(Some(parent), &Transform { position: point(0, 2, 6), ..Default::default() })?;
    scene.set_camera(child, &Lens::default())?;

    let (mut quick, mut view) =
        (follow, Camera::flat(&Space::default())?.view(viewport.x, viewport.y)?);
    let (mut target, mut turn) = (Vec3::ZERO, Turn::default());
    for step in 0..STEPS {
        let dt = script.step();
        if step % 50 == 0 {
            target = script.ground(4);
            follow.turn_to(script.number(200), script.number(60))?;
            let phase = [Phase::NoUnit, Phase::Menu, Phase::Picking, Phase::Acting]
                [script.below(4) as usize];
            turn = Turn { number: step / 200, phase, is_player: true, focus: script.ground(20) };
            if players.contains(1) {
                players.remove(1)?
            } else {
                players.add(1, script.point2(500).into())?
            }
        } else if step % 50 > 25 {
            follow.look(script.number(20), script.number(10))?;
            follow.stick(script.number(1), script.number(1), dt)?;
            tactics.orbit(script.number(5), script.number(5))?;
            tactics.pan(script.number(1), script.number(1))?;
            orbit.orbit(script.number(30), script.number(10))?;
            orbit.zoom(S::ONE + script.number::<S>(1) * eighth)?;
            orbit.pan(script.number(1), script.number(1))?;
        }
        script.mix_camera(&follow.update(target, dt, walls)?)?;
        quick.look(target.x, target.z)?;
        script.mix(
            &quick.update_view(&mut view, target, dt, &NoObstacles)?.view_projection.to_array(),
        );
        script.mix_camera(&orbit.update(dt)?)?;

        pitch_rule.apply(&turn, &mut tactics)?;
        yaw_rule.apply(&turn, &mut tactics)?;
        glide_rule.apply(&turn, &mut tactics)?;
        script.mix_camera(&tactics.update(dt)?)?;

        let runner = script.point2(500);
        players.move_to(0, runner * int(4))?;
        players.advance(dt)?;
        script.mix_camera2d(&group.update_with(players.targets(), viewport, dt)?)?;
        script.mix_camera2d(&rect.update(runner, viewport, dt)?)?;

        let rotation = Quat::new(S::ZERO, script.number(2), S::ZERO, S::ONE);
        scene.set_transform(
            parent,
            &Transform { position: target, rotation, ..Default::default() },
        )?;
        script.mix_camera(&scene.camera(child)?)?;
    }
    Ok(())
}
