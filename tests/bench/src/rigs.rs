//! One frame of each rig: new input, an update, and its transform with the inverse.

use camrig::prelude::*;

use crate::Input;

const VIEWPORT: Vec2 = Vec2::new(1920.0, 1080.0);
const ENEMY: Vec3 = Vec3::new(3.0, 1.0, 4.0);

fn view() -> View {
    Camera::flat(&Space::default()).unwrap().view(VIEWPORT.x, VIEWPORT.y).unwrap()
}

/// Turns a step that gives a camera into a frame that gives its matrices.
fn with_view(
    mut step: impl FnMut(&Input) -> camrig::Result<Camera>,
) -> impl FnMut(&Input) -> Matrices {
    let mut view = view();
    move |input| {
        view.set_camera(&step(input).unwrap()).unwrap();
        view.matrices()
    }
}

fn with_canvas(
    mut step: impl FnMut(&Input) -> camrig::Result<Camera2d>,
) -> impl FnMut(&Input) -> [Affine; 2] {
    move |input| {
        let canvas = step(input).unwrap().canvas(VIEWPORT.x, VIEWPORT.y).unwrap();
        [canvas.transform(), canvas.inverse_transform()]
    }
}

fn follow_among(obstacles: impl Obstacles) -> impl FnMut(&Input) -> Matrices {
    let mut follow = Follow::new(FollowSettings::default()).unwrap();
    with_view(move |input| {
        follow.look(input.mouse[0], input.mouse[1])?;
        follow.update(input.target.into(), input.dt, &obstacles)
    })
}

pub fn follow_view() -> impl FnMut(&Input) -> Matrices {
    let (mut follow, mut view) = (Follow::new(FollowSettings::default()).unwrap(), view());
    move |input| {
        follow.look(input.mouse[0], input.mouse[1]).unwrap();
        follow.update_view(&mut view, input.target.into(), input.dt, &NoObstacles).unwrap()
    }
}

pub fn follow() -> impl FnMut(&Input) -> Matrices {
    follow_among(NoObstacles)
}

/// The ground, and seven pillars beside the target's path.
fn level() -> [Shape; 8] {
    let mut shapes: [Shape; 8] = std::array::from_fn(|index| {
        let rotation = Quat::from_axis_angle(Vec3::new(0.0, 1.0, 0.0), 50.0 * index as f32);
        Shape::cuboid(rotation * Vec3::new(0.0, 2.0, 23.0), Vec3::new(2.0, 3.0, 1.0), rotation)
            .unwrap()
    });
    shapes[0] = Shape::plane(Vec3::new(0.0, 1.0, 0.0), 0.0).unwrap();
    shapes
}

pub fn follow_among_shapes() -> impl FnMut(&Input) -> Matrices {
    follow_among(level())
}

pub fn first_person() -> impl FnMut(&Input) -> Matrices {
    let mut head = FirstPerson::new(Default::default()).unwrap();
    with_view(move |input| {
        head.look(input.mouse[0], input.mouse[1])?;
        head.update(input.target.into(), input.dt)
    })
}

pub fn lock_on() -> impl FnMut(&Input) -> Matrices {
    let mut rig = LockOn::new(Default::default()).unwrap();
    with_view(move |input| {
        rig.update(input.target.into(), Some(ENEMY), VIEWPORT, input.dt, &NoObstacles)
    })
}

pub fn group() -> impl FnMut(&Input) -> Matrices {
    let mut rig = Group::new(Default::default()).unwrap();
    let member = |center| BoundingSphere { center, radius: 1.0 };
    with_view(move |input| {
        rig.update(&[input.target.into(), ENEMY].map(member), VIEWPORT, input.dt)
    })
}

pub fn aim() -> impl FnMut(&Input) -> Matrices {
    let mut rig = Aim::new(Default::default()).unwrap();
    with_view(move |input| rig.update(ENEMY, input.target.into(), VIEWPORT, input.dt))
}

pub fn rail() -> impl FnMut(&Input) -> Matrices {
    let mut rig = Rail::new(Default::default()).unwrap();
    let corners = [[25.0, 3.0, 0.0], [0.0, 4.0, 25.0], [-25.0, 3.0, 0.0], [0.0, 4.0, -25.0]];
    rig.set_points(&corners.map(|at| RailPoint { position: at.into(), roll: 5.0 }), true).unwrap();
    with_view(move |input| rig.update(input.target.into(), input.dt))
}

/// Two live rigs, a blend that never ends, shake, and collision with the level. With a second lens
/// other than the default's 60 degrees, it zooms on every frame too.
pub fn directed(fov_degrees: f32) -> impl FnMut(&Input) -> Matrices {
    let mut follow = Follow::new(Default::default()).unwrap();
    let lens = Lens { fov_degrees, ..Default::default() };
    let mut orbit = Orbit::new(OrbitSettings { lens, ..Default::default() }).unwrap();
    let mut director = Director::new(Default::default()).unwrap();
    let mut shake = Shake::new(Default::default()).unwrap();
    let (mut confiner, level) = (Confiner::new(Default::default()).unwrap(), level());
    with_view(move |input| {
        if director.is_settled() {
            director.activate(1 - director.live().unwrap_or(1))?;
            shake.add_trauma(1.0)?;
        }
        follow.look(input.mouse[0], input.mouse[1])?;
        orbit.set_target(Vec3::from(input.target) + Vec3::new(0.0, 1.6, 0.0))?;
        let cameras =
            [follow.update(input.target.into(), input.dt, &NoObstacles)?, orbit.update(input.dt)?];
        let camera = shake.update(&director.update(&cameras, input.dt)?, input.dt)?;
        confiner.update(&camera, input.dt, &level)
    })
}

/// The stages that a display adds: zoom, a frame between ticks, and jitter.
pub fn displayed() -> impl FnMut(&Input) -> TemporalFrame {
    let mut zoom = LensMotion::new(Default::default()).unwrap();
    let (mut ticks, mut temporal) = (Interpolator::new(), Temporal::new(None).unwrap());
    let still = Camera::look_at(ENEMY, Vec3::ZERO, &Lens::default()).unwrap();
    move |input| {
        zoom.set_zoom(2.0 + input.target[1]).unwrap();
        let camera = Camera { position: input.target.into(), ..still };
        ticks.push(&zoom.update(&camera, VIEWPORT, input.dt).unwrap()).unwrap();
        temporal.update(&ticks.at(0.4).unwrap().view(VIEWPORT.x, VIEWPORT.y).unwrap())
    }
}

pub fn orbit() -> impl FnMut(&Input) -> Matrices {
    let mut orbit = Orbit::new(OrbitSettings { half_life: 0.05, ..Default::default() }).unwrap();
    with_view(move |input| {
        orbit.orbit(input.mouse[0], input.mouse[1])?;
        orbit.update(input.dt)
    })
}

pub fn tactics() -> impl FnMut(&Input) -> Matrices {
    let mut tactics = Tactics::new(TacticsSettings::default()).unwrap();
    with_view(move |input| {
        if !tactics.is_gliding() {
            tactics.glide_to(input.target.into())?;
        }
        tactics.orbit(input.mouse[0], input.mouse[1])?;
        tactics.update(input.dt)
    })
}

/// A camera on a moving parent.
pub fn scene() -> impl FnMut(&Input) -> Matrices {
    let mut scene: Scene = Scene::new(&Space::default()).unwrap();
    let parent = scene.add(None, &Transform::default()).unwrap();
    let child = scene.add(Some(parent), &Transform::default()).unwrap();
    scene.set_camera(child, &Lens::default()).unwrap();
    with_view(move |input| {
        scene.set_transform(
            parent,
            &Transform { position: input.target.into(), ..Default::default() },
        )?;
        Ok(scene.active_camera()?.unwrap())
    })
}

pub fn camera_rect() -> impl FnMut(&Input) -> [Affine; 2] {
    let mut rect =
        CameraRect::new(CameraRectSettings { half_life: 0.1, ..Default::default() }).unwrap();
    with_canvas(move |input| {
        rect.update(Vec2::new(input.target[0], input.target[2]), VIEWPORT, input.dt)
    })
}

/// A whole 2D frame: room, follow, bounds and pixel snap.
pub fn platformer() -> impl FnMut(&Input) -> [Affine; 2] {
    let mut follow = Follow2d::new(Follow2dSettings::platformer()).unwrap();
    let (mut rooms, mut snap) =
        (Rooms::new(Default::default()).unwrap(), PixelSnap::new(Default::default()).unwrap());
    let level = [-3000.0, 0.0].map(|x| Rect::new(x, -3000.0, 3000.0, 6000.0));
    with_canvas(move |input| {
        let player = Vec2::new(input.target[0], input.target[2]) * 100.0;
        let bounds = rooms.update(&level, player, input.dt)?;
        follow.set_bounds(Some(&bounds))?;
        snap.update(
            &follow.update(player, VIEWPORT, input.dt)?,
            VIEWPORT,
            Some(player),
            Some(&bounds),
        )
    })
}

pub fn follow2d() -> impl FnMut(&Input) -> [Affine; 2] {
    let mut follow = Follow2d::new(Default::default()).unwrap();
    with_canvas(move |input| {
        follow.update(Vec2::new(input.target[0], input.target[2]) * 100.0, VIEWPORT, input.dt)
    })
}

pub fn map() -> impl FnMut(&Input) -> [Affine; 2] {
    let mut map = Map::new(Default::default()).unwrap();
    with_canvas(move |input| {
        map.drag(input.mouse[0], input.mouse[1])?;
        map.zoom_at(Vec2::new(400.0, 300.0), 1.0 + input.target[1], VIEWPORT)?;
        map.update(VIEWPORT, input.dt)
    })
}

pub fn split_screen() -> impl FnMut(&Input) -> [Affine; 2] {
    let mut split = SplitScreen::new(Default::default()).unwrap();
    with_canvas(move |input| {
        let second = Vec2::new(input.target[0], input.target[2] + 18.0) * 100.0;
        Ok(split.update(Vec2::ZERO, second, VIEWPORT, input.dt)?[1])
    })
}

pub fn multi_target(count: usize) -> impl FnMut(&Input) -> [Affine; 2] {
    let mut group = MultiTarget::new(MultiTargetSettings::default()).unwrap();
    let mut random = fastrand::Rng::with_seed(2);
    let mut points: Vec<_> =
        (0..count).map(|_| Vec2::new(random.f32(), random.f32()) * 900.0).collect();
    with_canvas(move |input| {
        points[0] = Vec2::new(input.target[0], input.target[2]) * 100.0;
        group.update(&points, VIEWPORT, input.dt)
    })
}
