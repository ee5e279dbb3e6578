use crate::prelude::*;

/// A random shape, and the distance from it to a point outside.
fn random_shape<S: Scalar>(random: &mut Rng) -> (Shape<S>, Box<dyn Fn(DVec3) -> f64>) {
    let (a, b, radius) = (within(random, 2.0), within(random, 2.0), between(random, 0.2, 1.5));
    let turn = DQuat::from_scaled_axis(within(random, 2.0));
    let (shape, distance): (_, Box<dyn Fn(DVec3) -> f64>) = match random.u8(..4) {
        0 => {
            let normal = turn * DVec3::Y;
            (
                Shape::plane(narrow(normal * 3.0), n(-3.0 * radius)),
                Box::new(move |at| at.dot(normal) + radius),
            )
        }
        1 => (Shape::sphere(narrow(a), n(radius)), Box::new(move |at| at.distance(a) - radius)),
        2 => {
            let nearest = move |at: DVec3| {
                a.lerp(b, ((at - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0))
            };
            (
                Shape::capsule(narrow(a), narrow(b), n(radius)),
                Box::new(move |at| at.distance(nearest(at)) - radius),
            )
        }
        _ => {
            let distance = move |at: DVec3| {
                let beyond = (turn.inverse() * (at - a)).abs() - b.abs();
                beyond.max(DVec3::ZERO).length() + beyond.max_element().min(0.0)
            };
            (
                Shape::cuboid(narrow(a), narrow(b.abs()), turn.to_array().map(n).into()),
                Box::new(distance),
            )
        }
    };
    (shape.unwrap(), distance)
}

#[apply(both_scalars)]
fn a_sweep_stops_where_the_sphere_first_touches<S: Scalar>() {
    let (mut random, tolerance, mut seen) = (Rng::with_seed(1), by_scalar::<S>(2e-5, 1e-3), [0; 3]);
    for _ in 0..3000 {
        let (shape, distance) = random_shape::<S>(&mut random);
        let origin = within(&mut random, 5.0);
        let direction = (within(&mut random, 2.0) - origin).normalize();
        let radius = if random.bool() { 0.0 } else { random.f64() };
        let gap = |travel: f64| distance(origin + direction * travel) - radius;
        let sweep = Sweep {
            origin: narrow(origin),
            direction: narrow(direction),
            reach: n(8.0),
            radius: n(radius),
        };
        let (kind, free) = match shape.sweep(&sweep) {
            Hit::Inside => {
                assert!(gap(0.0) < 0.0);
                seen[0] += 1;
                continue;
            }
            Hit::Clear => (1, 8.0),
            Hit::At(travel) => {
                assert_near(gap(travel.to_f64()), 0.0, tolerance);
                (2, travel.to_f64())
            }
        };
        seen[kind] += 1;
        assert!((0..=200).all(|step| gap(free * f64::from(step) / 200.0) > -tolerance));
    }
    assert!(seen.iter().all(|count| *count > 200), "{seen:?}");
}

#[apply(both_scalars)]
fn a_sweep_of_any_length_meets_a_shape_beside_its_start<S: Scalar>() {
    let ball = Shape::<S>::sphere(v3(1.0, 0.0, 0.0), n(0.25)).unwrap();
    let wall = Shape::plane(v3(1.0, 0.0, 0.0), n(0.01)).unwrap();
    let sweep = Sweep {
        origin: Vec3::ZERO,
        direction: v3(1.0, 0.0, 0.0),
        reach: S::LIMIT,
        radius: S::ZERO,
    };
    assert_eq!([ball.sweep(&sweep), wall.sweep(&sweep)], [Hit::At(n(0.75)), Hit::Inside]);
}

#[apply(both_scalars)]
fn a_degenerate_shape_is_refused<S: Scalar>() {
    assert_refused(Shape::plane(Vec3::ZERO, S::ONE), "normal");
    assert_refused(Shape::sphere(Vec3::ZERO, -S::ONE), "radius");
    assert_refused(
        Shape::<S>::cuboid(Vec3::ZERO, v3(1.0, -1.0, 1.0), Quat::IDENTITY),
        "half_extents",
    );
    assert_refused(Shape::cuboid(Vec3::ZERO, Vec3::ZERO, [S::ZERO; 4].into()), "rotation");
}
