//! Seeded arguments for any call.

use std::marker::PhantomData;

use crate::prelude::*;

/// Zero, the least steps, the poles, what overflows when squared, and the ends of each scalar.
const EDGES: [f64; 18] = [
    0.0,
    1e-44,
    1e-30,
    1.0 / 65536.0,
    1e-3,
    0.01,
    1.0,
    90.0,
    100.0,
    180.0,
    181.1,
    16384.0,
    32768.0,
    1e9,
    1e12,
    1e30,
    f64::INFINITY,
    f64::NAN,
];

/// A copy rolls the same values again.
#[derive(Clone)]
pub struct Dice<S> {
    random: fastrand::Rng,
    /// How many numbers in 256 are edges. The rest are within 10 of zero.
    pub wildness: u8,
    /// The numbers since this was cleared, for a failure to show.
    pub rolled: Vec<f64>,
    scalar: PhantomData<S>,
}

impl<S: Scalar> Dice<S> {
    pub fn new(seed: u64) -> Self {
        let random = fastrand::Rng::with_seed(seed);
        Self { random, wildness: 0, rolled: Vec::new(), scalar: PhantomData }
    }

    pub fn below(&mut self, count: u32) -> u32 {
        self.random.u32(..count)
    }

    pub fn flag(&mut self) -> bool {
        self.random.bool()
    }

    pub fn maybe<T>(&mut self, roll: impl FnOnce(&mut Self) -> T) -> Option<T> {
        (self.below(4) > 0).then(|| roll(self))
    }

    pub fn up_to<T>(&mut self, most: u32, roll: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..self.below(most + 1)).map(|_| roll(self)).collect()
    }

    fn is_wild(&mut self) -> bool {
        self.random.u8(..) < self.wildness
    }

    /// A number from `low` to `high`, or an edge.
    fn near(&mut self, low: f64, high: f64) -> S {
        let value = if self.is_wild() {
            EDGES[self.random.usize(..EDGES.len())] * if self.below(3) == 0 { -1.0 } else { 1.0 }
        } else {
            between(&mut self.random, low, high)
        };
        self.rolled.push(value);
        n(value)
    }

    pub fn whole(&mut self) -> i32 {
        let edges = [i32::MIN, -1, 15, 16, 1024, i32::MAX];
        if self.is_wild() { edges[self.random.usize(..edges.len())] } else { self.random.i32(0..4) }
    }

    pub fn index(&mut self) -> u32 {
        self.whole() as u32
    }

    pub fn number(&mut self) -> S {
        self.near(-10.0, 10.0)
    }

    pub fn size(&mut self) -> S {
        self.near(0.1, 10.0)
    }

    pub fn share(&mut self) -> S {
        self.near(0.0, 1.0)
    }

    pub fn angle(&mut self) -> S {
        self.near(-200.0, 200.0)
    }

    pub fn dt(&mut self) -> S {
        self.near(0.001, 0.05)
    }

    pub fn v2(&mut self) -> Vec2<S> {
        Vec2::new(self.number(), self.number())
    }

    pub fn v3(&mut self) -> Vec3<S> {
        Vec3::new(self.number(), self.number(), self.number())
    }

    pub fn pixel(&mut self) -> Vec2<S> {
        Vec2::new(self.near(0.0, 1280.0), self.near(0.0, 720.0))
    }

    pub fn viewport(&mut self) -> Vec2<S> {
        if self.below(8) == 0 { self.pixel() + v2(64.0, 64.0) } else { v2(1280.0, 720.0) }
    }

    pub fn rotation(&mut self) -> Quat<S> {
        [(); 4].map(|()| self.number()).into()
    }

    pub fn rect(&mut self) -> Rect<S> {
        let (corner, size) = (self.v2(), self.pixel());
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    pub fn bounds(&mut self) -> Bounds<S> {
        let progress = if self.is_wild() { self.share() } else { S::ONE };
        Bounds { room: self.rect(), previous: self.rect(), progress }
    }

    pub fn sphere(&mut self) -> BoundingSphere<S> {
        BoundingSphere { center: self.v3(), radius: self.share() }
    }

    pub fn block(&mut self) -> BoundingBox<S> {
        let min = self.v3();
        BoundingBox { min, max: min + Vec3::new(self.size(), self.size(), self.size()) }
    }

    pub fn target(&mut self) -> Target<S> {
        let (position, radius) = (self.pixel(), self.size());
        Target { position, radius, weight: self.share(), presence: self.share() }
    }

    /// Those of a few random shapes that can be made.
    pub fn shapes(&mut self) -> Vec<Shape<S>> {
        let shape = |dice: &mut Self| match dice.below(3) {
            0 => Shape::plane(dice.v3(), n::<S>(-60.0) + dice.number()),
            1 => Shape::capsule(dice.v3(), dice.v3(), dice.share()),
            _ => Shape::cuboid(dice.v3(), dice.v3().map(S::abs) / n(4.0), dice.rotation()),
        };
        self.up_to(2, shape).into_iter().flatten().collect()
    }

    /// Shapes, or a host that answers anything at all.
    pub fn obstacles(&mut self) -> impl Obstacles<S> + use<S> {
        let answer = self.is_wild().then(|| self.maybe(Self::size).map_or(Hit::Inside, Hit::At));
        let shapes = self.shapes();
        move |sweep: &Sweep<S>| answer.unwrap_or_else(|| shapes.sweep(sweep))
    }

    /// The settings with one changed, perhaps to something invalid.
    pub fn changed<T: Settings<S>>(&mut self, mut settings: T) -> T {
        let mut count = 0;
        settings.visit(&mut |_, _| count += 1);
        let mut before_chosen = 0..self.below(count);
        let mut is_done = false;
        settings.visit(&mut |info, slot| {
            if before_chosen.next().is_none() && !std::mem::replace(&mut is_done, true) {
                self.change(info, slot);
            }
        });
        settings
    }

    fn change(&mut self, info: &SettingInfo, slot: Slot<'_, S>) {
        let low = info.min.unwrap_or(-10.0);
        let high = info.max.unwrap_or(low + 20.0);
        let number = |dice: &mut Self| match dice.below(8) {
            0 => n(low),
            1 if dice.wildness > 0 => n(high),
            _ if matches!(info.unit, Some(Unit::Seconds) | None) => {
                dice.near(low, high.min(low.max(0.0) + 2.0))
            }
            _ => dice.near(low, high),
        };
        match slot {
            Slot::Flag(flag) => *flag = !*flag,
            Slot::Count(count) => *count = self.index(),
            Slot::Number(value) => *value = number(self),
            Slot::Optional(value) => *value = self.maybe(number).into(),
            Slot::Vector(parts) => parts.fill_with(|| number(self)),
            Slot::List(list) => *list = List::new(&self.up_to(3, number)),
            Slot::Choice { index, names } => *index = self.random.usize(..names.len()),
        }
    }

    /// The defaults, with a few changed.
    pub fn settings<T: Settings<S>>(&mut self) -> T {
        (0..self.below(3)).fold(T::default(), |settings, _| self.changed(settings))
    }

    /// A camera as a user might fill one in, which need not be valid.
    pub fn camera(&mut self) -> Camera<S> {
        let (lens, space): (_, Space<S>) = (self.settings(), self.settings());
        let space = space.validate().map_or(Space::default(), |()| space);
        let (position, focus) = (self.v3(), self.v3());
        let facing = Camera::look_at_with(position, focus, self.maybe(Self::v3), &lens, &space);
        let rotation = facing.map_or(Quat::IDENTITY, |camera| camera.rotation);
        Camera { position, rotation, focus, anchor: self.v3(), lens, space, started_inside: false }
    }

    pub fn flat_camera(&mut self) -> Camera2d<S> {
        Camera2d {
            center: self.v2(),
            scale: Scale { pixels: self.size(), units: self.size() },
            rotation_degrees: self.maybe(Self::angle).unwrap_or(S::ZERO),
            y_up: self.flag(),
            targets_cut_off: false,
        }
    }

    pub fn view(&mut self) -> Result<View<S>> {
        let size = self.viewport();
        self.camera().view_with(size.x, size.y, &self.settings())
    }
}
