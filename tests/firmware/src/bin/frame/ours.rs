//! The follow frame on camrig.

use camrig::prelude::*;

use crate::{Input, SCREEN};

pub struct Ours<S: Scalar> {
    follow: Follow<S>,
    view: View<S>,
}

impl<S: Scalar> Ours<S> {
    pub fn new() -> Self {
        let camera = Camera::look_at(Vec3::ZERO, Vec3::ZERO, &Lens::default()).unwrap();
        let [width, height] = SCREEN.map(S::from_int);
        Self {
            follow: Follow::new(FollowSettings::default()).unwrap(),
            view: camera.view(width, height).unwrap(),
        }
    }

    #[inline(never)]
    pub fn project(&mut self, input: &Input<S>) -> (Vec3<S>, Quat<S>, Option<Vec2<S>>) {
        self.follow.look(input.mouse[0], input.mouse[1]).unwrap();
        let camera = self.follow.update(input.target.into(), input.dt, &NoObstacles).unwrap();
        self.view.set_camera(&camera).unwrap();
        (camera.position, camera.rotation, self.view.project(input.target.into()).unwrap())
    }

    #[inline(never)]
    pub fn matrices(&mut self, input: &Input<S>) -> Matrices {
        self.follow.look(input.mouse[0], input.mouse[1]).unwrap();
        self.follow
            .update_view(&mut self.view, input.target.into(), input.dt, &NoObstacles)
            .unwrap()
    }
}
