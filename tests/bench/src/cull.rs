//! Culling 100,000 spheres, about half of them in view.

use std::{hint::black_box, time::Instant};

use camrig::prelude::*;
use glam::{Vec3A, Vec4};

const COUNT: usize = 100_000;

/// Six planes from the rows of the matrix, and a test that stops at the first one missed.
struct Peer([Vec4; 6]);

impl Peer {
    fn new(view_projection: glam::Mat4) -> Self {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| view_projection.row(row));
        Self([w + x, w - x, w + y, w - y, z, w - z].map(|plane| plane / plane.truncate().length()))
    }

    #[inline]
    fn sees(&self, center: Vec3A, radius: f32) -> bool {
        let center = center.extend(1.0);
        self.0.iter().all(|plane| plane.dot(center) + radius > 0.0)
    }
}

pub struct Cull {
    frustum: Frustum,
    spheres: Vec<BoundingSphere>,
    peer: Peer,
    peer_spheres: Vec<Vec4>,
    visible: Vec<bool>,
}

impl Cull {
    pub fn new() -> Self {
        let camera = Camera::look_at(Vec3::new(0.0, 5.0, 60.0), Vec3::ZERO, &Lens::default());
        let view = camera.unwrap().view(1920.0, 1080.0).unwrap();
        let mut random = fastrand::Rng::with_seed(2);
        let mut sphere = |_| {
            let center = [(); 3].map(|()| random.f32() * 100.0 - 50.0).into();
            BoundingSphere { center, radius: random.f32() }
        };
        let spheres: Vec<_> = (0..COUNT).map(&mut sphere).collect();
        let packed = |it: &BoundingSphere| Vec3A::from(it.center.to_array()).extend(it.radius);
        let mut cull = Self {
            frustum: view.frustum(),
            peer: Peer::new(glam::Mat4::from_cols_array(&view.view_projection().to_array())),
            peer_spheres: spheres.iter().map(packed).collect(),
            spheres,
            visible: vec![false; COUNT],
        };
        cull.ours();
        let ours = cull.visible.clone();
        cull.peer();
        let differing = ours.iter().zip(&cull.visible).filter(|(a, b)| a != b).count();
        assert!(differing < 5, "the two see different spheres");
        let seen = ours.iter().filter(|seen| **seen).count();
        assert!((COUNT * 2 / 5..COUNT * 2 / 3).contains(&seen), "{seen} are in view");
        cull
    }

    /// The nanoseconds for each sphere.
    pub fn ours(&mut self) -> f64 {
        self.time(|it| it.frustum.sees_spheres(&it.spheres, &mut it.visible).unwrap())
    }

    pub fn peer(&mut self) -> f64 {
        self.time(|it| {
            for (visible, sphere) in it.visible.iter_mut().zip(&it.peer_spheres) {
                *visible = it.peer.sees(Vec3A::from_vec4(*sphere), sphere.w);
            }
        })
    }

    fn time(&mut self, work: impl Fn(&mut Self)) -> f64 {
        let start = Instant::now();
        (0..5).for_each(|_| work(black_box(&mut *self)));
        start.elapsed().as_secs_f64() * 1e9 / (5 * COUNT) as f64
    }
}
