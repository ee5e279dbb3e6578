//! What the tests share. Expected values are worked out in `f64`, on glam.

pub mod manual;
pub mod replay;

use camrig::prelude::*;
use glam::{DMat4, DQuat, DVec2, DVec3, DVec4};

/// Makes a test of `fn name<S: Scalar>()` for each scalar.
#[macro_export]
macro_rules! both_scalars {
    ($(#[$attribute:meta])* fn $name:ident<S: Scalar>() $body:block) => {
        $(#[$attribute])*
        fn $name<S: camrig::Scalar>() $body

        mod $name {
            #[test]
            fn f32() {
                super::$name::<f32>()
            }

            #[test]
            fn fixed() {
                super::$name::<camrig::Fixed>()
            }
        }
    };
}

/// The nearest scalar.
pub fn n<S: Scalar>(value: f64) -> S {
    S::from_f64(value)
}

/// The nearest 2D vector.
pub fn v2<S: Scalar>(x: f64, y: f64) -> Vec2<S> {
    Vec2::new(n(x), n(y))
}

/// The nearest 3D vector.
pub fn v3<S: Scalar>(x: f64, y: f64, z: f64) -> Vec3<S> {
    Vec3::new(n(x), n(y), n(z))
}

/// The nearest 3D vector to one of glam's.
pub fn narrow<S: Scalar>(vector: DVec3) -> Vec3<S> {
    v3(vector.x, vector.y, vector.z)
}

/// Whether `S` is Q16.16.
pub fn is_fixed<S: Scalar>() -> bool {
    S::LIMIT.to_f64() < 1e6
}

/// One value for `f32` and another for Q16.16.
pub fn by_scalar<S: Scalar>(float: f64, fixed: f64) -> f64 {
    if is_fixed::<S>() { fixed } else { float }
}

/// A seeded number in a range.
pub fn between(random: &mut fastrand::Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * random.f64()
}

/// A seeded point in a cube about the origin.
pub fn within(random: &mut fastrand::Rng, reach: f64) -> DVec3 {
    DVec3::from_array([(); 3].map(|()| between(random, -reach, reach)))
}

/// A camrig value in `f64`.
pub trait Widen {
    /// glam's type for it.
    type Wide;
    /// The exact value.
    fn wide(self) -> Self::Wide;
}

impl<S: Scalar> Widen for Vec2<S> {
    type Wide = DVec2;
    fn wide(self) -> DVec2 {
        self.to_array().map(S::to_f64).into()
    }
}

impl<S: Scalar> Widen for Vec3<S> {
    type Wide = DVec3;
    fn wide(self) -> DVec3 {
        self.to_array().map(S::to_f64).into()
    }
}

impl<S: Scalar> Widen for Quat<S> {
    type Wide = DQuat;
    fn wide(self) -> DQuat {
        DQuat::from_array(self.to_array().map(S::to_f64))
    }
}

impl Widen for Mat4 {
    type Wide = DMat4;
    fn wide(self) -> DMat4 {
        DMat4::from_cols_array(&self.to_array().map(f64::from))
    }
}

/// Anything that is a few numbers.
pub trait Parts {
    /// The numbers, exactly.
    fn parts(&self) -> Vec<f64>;
}

macro_rules! parts {
    ($([$($generics:tt)*] $type:ty: |$it:ident| $parts:expr;)+) => {$(
        impl<$($generics)*> Parts for $type {
            fn parts(&self) -> Vec<f64> {
                let $it = self;
                $parts.to_vec()
            }
        }
    )+};
}

parts! {
    [] f64: |it| [*it];
    [const N: usize] [f64; N]: |it| it;
    [] Vec<f64>: |it| it;
    [] DVec2: |it| it.to_array();
    [] DVec3: |it| it.to_array();
    [] DVec4: |it| it.to_array();
    [] DMat4: |it| it.to_cols_array();
    [] Mat4: |it| it.wide().to_cols_array();
    [S: Scalar] Vec2<S>: |it| it.wide().to_array();
    [S: Scalar] Vec3<S>: |it| it.wide().to_array();
    [S: Scalar] Rect<S>: |it| [it.x, it.y, it.width, it.height].map(S::to_f64);
}

/// Asserts that each number is within `tolerance` of the one expected.
#[track_caller]
pub fn assert_near(actual: impl Parts, expected: impl Parts, tolerance: f64) {
    let (actual, expected) = (actual.parts(), expected.parts());
    let is_near = actual.iter().zip(&expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(
        is_near && actual.len() == expected.len(),
        "{actual:?} is not within {tolerance} of {expected:?}"
    );
}

/// Asserts that two quaternions are the same rotation.
#[track_caller]
pub fn assert_same_rotation<S: Scalar>(actual: Quat<S>, expected: DQuat) {
    let sign = actual.wide().dot(expected).signum();
    assert_near(actual.wide().to_array(), (expected * sign).to_array(), by_scalar::<S>(2e-6, 1e-4));
}

/// Asserts that a call was refused, and for which field.
#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(result: camrig::Result<T>, field: &str) {
    let error = result.unwrap_err();
    assert_eq!(error.field(), field, "{error}");
    assert!(error.to_string().starts_with(field));
}

/// The pixel of a point that must be ahead of the eye.
#[track_caller]
pub fn pixel<S: Scalar>(view: &View<S>, point: Vec3<S>) -> DVec2 {
    view.project(point).unwrap().expect("the point is ahead").wide()
}

/// A rig with its default settings.
pub fn fresh<S: Scalar, R: Rig<S>>() -> R {
    R::new(Default::default()).unwrap()
}

/// The camera at the origin with this lens, looking down -Z.
pub fn at_origin<S: Scalar>(lens: Lens<S>) -> Camera<S> {
    Camera::new(Vec3::ZERO, Quat::IDENTITY, &lens, &Space::default()).unwrap()
}

/// The default orthographic lens.
pub fn orthographic<S: Scalar>() -> Lens<S> {
    Lens { projection: Projection::Orthographic, ..Lens::default() }
}
