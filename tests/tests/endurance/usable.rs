//! What counts as a result that a game can draw with.

use crate::prelude::*;

pub trait Usable: PartialEq + std::fmt::Debug {
    fn is_usable(&self) -> bool;
}

macro_rules! usable {
    ($([$($generics:tt)*] $type:ty: |$it:ident| $test:expr;)+) => {$(
        impl<$($generics)*> Usable for $type {
            fn is_usable(&self) -> bool {
                let $it = self;
                $test
            }
        }
    )+};
}

usable! {
    [] f64: |it| it.is_finite();
    [] Mat4: |it| it.wide().is_finite();
    [S: Scalar] Vec2<S>: |it| it.wide().is_finite();
    [S: Scalar] Vec3<S>: |it| it.wide().is_finite();
    [S: Scalar] Rect<S>: |it| it.parts().iter().all(f64::is_usable);
    [S: Scalar] Quat<S>: |it| (it.wide().length() - 1.0).abs() < 1e-3;
    [T: Usable] Option<T>: |it| it.iter().all(T::is_usable);
    [T: Usable, const N: usize] [T; N]: |it| it.iter().all(T::is_usable);
    [T: Usable] Vec<T>: |it| it.iter().all(T::is_usable);
    [A: Usable, B: Usable] (A, B): |it| it.0.is_usable() && it.1.is_usable();
    [S: Scalar] View<S>: |it| [it.view_projection(), it.inverse_view_projection()].is_usable();
    [S: Scalar] Canvas<S>: |it| [it.matrix(), it.inverse_transform().to_mat4()].is_usable();
    [S: Scalar] Bounds<S>: |it| Bounds::new(it.room).is_ok() && it.previous.is_usable();
    [S: Scalar] Target<S>: |it| it.validate().is_ok();
    // Inputs near the limit may add up to a place beyond it, which a view refuses. It is a number still.
    [S: Scalar] Camera<S>: |it| {
        let view = Camera { position: Vec3::ZERO, ..*it }.view(n(1280.0), n(720.0));
        [it.position, it.focus, it.anchor].is_usable()
            && it.rotation.is_usable()
            && view.is_ok_and(|view| view.is_usable())
    };
    [S: Scalar] Camera2d<S>: |it| {
        let canvas = Camera2d { center: Vec2::ZERO, ..*it }.canvas(n(320.0), n(180.0));
        it.center.is_usable() && canvas.is_ok_and(|canvas| canvas.is_usable())
    };
}
