//! Random calls with values at the edges. Each gives a usable camera, or an error that changes nothing.

use std::fmt::Debug;

use crate::prelude::*;

struct Dice(Rng);

impl Dice {
    fn number<S: Scalar>(&mut self) -> S {
        let edges =
            [0.0, 1e-30, 1.0 / 65536.0, 1e-3, 1.0, 90.0, 180.0, 30000.0, S::LIMIT.to_f64() / 8.0];
        let size = if self.0.u8(..3) == 0 {
            edges[self.0.usize(..edges.len())]
        } else {
            10.0 * self.0.f64()
        };
        n(if self.0.bool() { size } else { -size })
    }

    fn size<S: Scalar>(&mut self) -> S {
        self.number::<S>().abs()
    }

    fn dt<S: Scalar>(&mut self) -> S {
        if self.0.u8(..8) == 0 { self.size() } else { n(0.05 * self.0.f64()) }
    }

    fn v2<S: Scalar>(&mut self) -> Vec2<S> {
        Vec2::new(self.number(), self.number())
    }

    fn v3<S: Scalar>(&mut self) -> Vec3<S> {
        Vec3::new(self.number(), self.number(), self.number())
    }

    fn viewport<S: Scalar>(&mut self) -> Vec2<S> {
        if self.0.u8(..8) == 0 { Vec2::new(self.size(), self.size()) } else { v2(1280.0, 720.0) }
    }

    /// The settings with one changed, perhaps to something invalid.
    fn changed<S: Scalar, T: Settings<S>>(&mut self, mut settings: T) -> T {
        let mut count = 0;
        settings.visit(&mut |_, _| count += 1);
        let mut chosen = self.0.i32(..).rem_euclid(count) + 1;
        settings.visit(&mut |_, slot| {
            chosen -= 1;
            match slot {
                _ if chosen != 0 => {}
                Slot::Flag(flag) => *flag = !*flag,
                Slot::Count(count) => *count = self.0.u32(..5),
                Slot::Number(number) => *number = self.number(),
                Slot::Optional(number) => *number = self.0.bool().then(|| self.number()).into(),
                Slot::Vector(parts) => parts[self.0.usize(..2)] = self.number(),
                Slot::List(list) => list.values[0] = self.number(),
                Slot::Choice { index, .. } => *index = self.0.usize(..3),
            }
        });
        settings
    }

    fn camera<S: Scalar>(&mut self) -> Camera<S> {
        let lens = self.changed(Lens::default());
        let camera =
            Camera::look_at_with(self.v3(), self.v3(), Some(self.v3()), &lens, &Space::default());
        camera.unwrap_or(at_origin(orthographic()))
    }
}

trait Roll {
    fn roll(dice: &mut Dice) -> Self;
}

impl<S: Scalar> Roll for Vec2<S> {
    fn roll(dice: &mut Dice) -> Self {
        dice.v2()
    }
}

impl<S: Scalar> Roll for Vec3<S> {
    fn roll(dice: &mut Dice) -> Self {
        dice.v3()
    }
}

type Outcome<S> = camrig::Result<Option<Camera<S>>>;

fn done<S: Scalar>(result: camrig::Result) -> Outcome<S> {
    result.map(|()| None)
}

/// `call` makes one of `count` kinds of call.
fn batter<S: Scalar, T: Copy + PartialEq + Debug>(
    start: T,
    count: u8,
    call: impl Fn(&mut T, u8, &mut Dice) -> Outcome<S>,
) {
    let steps = std::env::var("CAMRIG_STEPS").map_or(20_000, |steps| steps.parse().unwrap());
    let (mut dice, mut subject, mut cameras) = (Dice(Rng::with_seed(1)), start, 0);
    for step in 0..steps {
        if step % 200 == 0 {
            subject = start;
        }
        let (before, kind) = (subject, dice.0.u8(..2 * count).saturating_sub(count));
        match call(&mut subject, kind, &mut dice) {
            Err(error) => {
                assert!(subject == before, "call {kind} changed its rig and gave {error}")
            }
            Ok(None) => assert!(subject == { subject }, "call {kind} left NaN in {subject:#?}"),
            Ok(Some(camera)) => {
                // An eye past the range is refused by the view, but is at least a number.
                assert!(
                    camera.position.wide().is_finite() && camera.focus.wide().is_finite(),
                    "{camera:?} {before:#?}"
                );
                assert_near(camera.rotation.wide().length(), 1.0, 1e-3);
                let view = Camera { position: Vec3::ZERO, ..camera }.view(n(1280.0), n(720.0));
                let matrices =
                    view.unwrap_or_else(|error| panic!("{error}: {camera:?}")).matrices();
                assert!(
                    matrices.view_projection.wide().is_finite()
                        && matrices.inverse_view_projection.wide().is_finite()
                );
                cameras += 1;
            }
        }
    }
    assert!(cameras > steps / 10);
}

/// The calls that every rig has.
fn shared<S: Scalar, R: Rig<S, Point: Roll>>(rig: &mut R, dice: &mut Dice) -> Outcome<S> {
    match dice.0.u8(..8) {
        0 => rig.cut(),
        1 => rig.warp(Roll::roll(dice))?,
        2 => rig.rebase(Roll::roll(dice))?,
        _ => rig.set_settings(dice.changed(rig.settings()))?,
    }
    Ok(None)
}

fn level<S: Scalar>() -> [Shape<S>; 2] {
    [
        Shape::plane(v3(0.0, 1.0, 0.0), n(-9.0)),
        Shape::capsule(v3(3.0, 0.0, 3.0), v3(3.0, 5.0, 4.0), S::ONE),
    ]
    .map(Result::unwrap)
}

#[apply(both_scalars)]
fn follow<S: Scalar>() {
    batter(Follow::<S>::new(Default::default()).unwrap(), 12, |rig, kind, dice| match kind {
        0 => rig.update(dice.v3(), dice.dt(), &level()).map(Some),
        1 => done(rig.look(dice.number(), dice.number())),
        2 => done(rig.stick(dice.number(), dice.number(), dice.dt())),
        3 => done(rig.turn_to(dice.number(), dice.number())),
        4 => done(rig.set_up(dice.v3(), dice.dt())),
        5 => done(rig.chase([(); 4].map(|()| dice.number()).into(), dice.dt())),
        6 => done(rig.chase_velocity(dice.v3(), dice.dt())),
        7 => done(rig.set_arm_scale(dice.number())),
        8 => done(rig.set_heading(dice.number())),
        _ => shared(rig, dice),
    });
}

#[apply(both_scalars)]
fn orbit<S: Scalar>() {
    batter(Orbit::<S>::new(Default::default()).unwrap(), 14, |rig, kind, dice| match kind {
        0 => rig.update(dice.dt()).map(Some),
        1 => done(rig.orbit(dice.number(), dice.number())),
        2 => done(rig.look(dice.number(), dice.number())),
        3 => done(rig.reframe(dice.v3())),
        4 => done(rig.zoom_at(dice.v2(), dice.size(), dice.viewport())),
        5 => done(rig.drag(dice.v3(), dice.v2(), dice.viewport())),
        6 => done(rig.orbit_about(dice.v3(), dice.number(), dice.number())),
        7 => done(rig.fling(dice.v2(), dice.v3(), None)),
        8 => done(rig.fly(dice.number(), dice.number(), dice.number(), dice.dt())),
        9 => done(rig.frame(
            &[BoundingSphere { center: dice.v3(), radius: dice.size() }],
            &[],
            dice.viewport(),
            S::ZERO,
        )),
        10 => done(rig.set_angles(dice.number(), dice.number())),
        _ => shared(rig, dice),
    });
}

#[apply(both_scalars)]
fn tactics<S: Scalar>() {
    batter(Tactics::<S>::new(Default::default()).unwrap(), 8, |rig, kind, dice| match kind {
        0 => rig.update(dice.dt()).map(Some),
        1 => done(rig.orbit(dice.number(), dice.number())),
        2 => done(rig.pan(dice.number(), dice.number())),
        3 => done(rig.glide_to(dice.v3())),
        4 => done(rig.align_yaw(dice.number())),
        5 => done(rig.set_pitch_limit(Some(dice.number()))),
        _ => shared(rig, dice),
    });
}

#[apply(both_scalars)]
fn first_person<S: Scalar>() {
    batter(FirstPerson::<S>::new(Default::default()).unwrap(), 6, |rig, kind, dice| match kind {
        0 => rig.update(dice.v3(), dice.dt()).map(Some),
        1 => done(rig.look(dice.number(), dice.number())),
        2 => done(rig.recoil(dice.number(), dice.number())),
        3 => done(rig.set_zoom(dice.size())),
        _ => shared(rig, dice),
    });
}

#[apply(both_scalars)]
fn rigs_that_frame_or_aim<S: Scalar>() {
    batter(LockOn::<S>::new(Default::default()).unwrap(), 3, |rig, kind, dice| match kind {
        0 => rig.update(dice.v3(), Some(dice.v3()), dice.viewport(), dice.dt(), &level()).map(Some),
        _ => shared(rig, dice),
    });
    batter(Group::<S>::new(Default::default()).unwrap(), 3, |rig, kind, dice| match kind {
        0 => rig
            .update(
                &[(); 2].map(|()| BoundingSphere { center: dice.v3(), radius: dice.size() }),
                dice.viewport(),
                dice.dt(),
            )
            .map(Some),
        _ => shared(rig, dice),
    });
    batter(Aim::<S>::new(Default::default()).unwrap(), 3, |rig, kind, dice| match kind {
        0 => rig.update(dice.v3(), dice.v3(), dice.viewport(), dice.dt()).map(Some),
        _ => shared(rig, dice),
    });
}

#[apply(both_scalars)]
fn rail<S: Scalar>() {
    batter(Rail::<S>::new(Default::default()).unwrap(), 5, |rig, kind, dice| match kind {
        0 => rig.update(dice.v3(), dice.dt()).map(Some),
        1 => done(rig.set_points(
            &[(); 3].map(|()| RailPoint { position: dice.v3(), roll: dice.number() }),
            dice.0.bool(),
        )),
        2 => done(rig.set_distance(dice.number())),
        _ => shared(rig, dice),
    });
}

#[apply(both_scalars)]
fn stages<S: Scalar>() {
    batter(Director::<S>::new(Default::default()).unwrap(), 4, |stage, kind, dice| match kind {
        0 => stage.update(&[dice.camera(), dice.camera(), dice.camera()], dice.dt()).map(Some),
        1 => done(stage.activate(dice.0.u32(..3))),
        2 => done(stage.rebase(dice.v3())),
        _ => done(stage.set_settings(dice.changed(stage.settings()))),
    });
    batter(Shake::<S>::new(Default::default()).unwrap(), 4, |stage, kind, dice| match kind {
        0 => stage.update(&dice.camera(), dice.dt()).map(Some),
        1 => done(stage.add_trauma(dice.number())),
        2 => {
            let impulse =
                Impulse { kick: dice.v3(), fov_kick: dice.number(), ..Default::default() };
            done(stage.add_impulse(&dice.changed(impulse)))
        }
        _ => done(stage.set_settings(dice.changed(stage.settings()))),
    });
    batter(Confiner::<S>::new(Default::default()).unwrap(), 2, |stage, kind, dice| match kind {
        0 => stage
            .update(&Camera { anchor: dice.v3(), ..dice.camera() }, dice.dt(), &level())
            .map(Some),
        _ => done(stage.set_settings(dice.changed(stage.settings()))),
    });
    batter(Interpolator::<S>::new(), 2, |stage, kind, dice| match kind {
        0 => stage.at(n(dice.0.f64())).map(Some),
        _ => done(stage.push(&dice.camera())),
    });
}

/// Checks a 2D camera, and counts it as one.
fn flat<S: Scalar>(camera: camrig::Result<Camera2d<S>>) -> Outcome<S> {
    let camera = camera?;
    let canvas = Camera2d { center: Vec2::ZERO, ..camera }.canvas(n(320.0), n(180.0)).unwrap();
    assert!(camera.center.wide().is_finite() && canvas.matrix().wide().is_finite(), "{camera:?}");
    Ok(Some(at_origin(Lens::default())))
}

fn room<S: Scalar>(dice: &mut Dice) -> Bounds<S> {
    let [room, previous] =
        [(); 2].map(|()| Rect::new(dice.number(), dice.number(), dice.size(), dice.size()));
    Bounds { room, previous, progress: dice.size::<S>().at_most(S::ONE) }
}

#[apply(both_scalars)]
fn flat_rigs<S: Scalar>() {
    batter(Follow2d::<S>::new(Follow2dSettings::platformer()).unwrap(), 6, |rig, kind, dice| {
        match kind {
            0 => flat(rig.update(dice.v2(), dice.viewport(), dice.dt())),
            1 => done(rig.set_bounds(Some(&room(dice)))),
            2 => done(rig.set_velocity(Some(dice.v2()))),
            _ => shared(rig, dice),
        }
    });
    batter(Map::<S>::new(Default::default()).unwrap(), 8, |rig, kind, dice| match kind {
        0 => flat(rig.update(dice.viewport(), dice.dt())),
        1 => done(rig.set_bounds(Some(&room(dice)))),
        2 => done(rig.pinch(dice.v2(), dice.v2(), dice.size(), dice.viewport())),
        3 => done(rig.zoom_at(dice.v2(), dice.size(), dice.viewport())),
        4 => done(rig.fling(dice.v2())),
        5 => done(rig.edge_scroll(dice.v2(), dice.viewport(), dice.dt())),
        _ => shared(rig, dice),
    });
    batter(MultiTarget::<S>::new(Default::default()).unwrap(), 3, |rig, kind, dice| match kind {
        0 => flat(rig.update(&[dice.v2(), dice.v2()], dice.viewport(), dice.dt())),
        _ => shared(rig, dice),
    });
    batter(CameraRect::<S>::new(Default::default()).unwrap(), 3, |rig, kind, dice| match kind {
        0 => flat(rig.update(dice.v2(), dice.viewport(), dice.dt())),
        _ => shared(rig, dice),
    });
    batter(SplitScreen::<S>::new(Default::default()).unwrap(), 3, |rig, kind, dice| match kind {
        0 => flat(
            rig.update(dice.v2(), dice.v2(), dice.viewport(), dice.dt()).map(|[_, second]| second),
        ),
        _ => shared(rig, dice),
    });
    batter(
        PixelSnap::<S>::new(PixelSnapSettings { texels_per_unit: n(24.0) }).unwrap(),
        1,
        |snap, _, dice| {
            let camera = Camera2d::new(dice.v2(), dice.size())?;
            flat(snap.update(&camera, dice.viewport(), Some(dice.v2()), Some(&room(dice))))
        },
    );
}
