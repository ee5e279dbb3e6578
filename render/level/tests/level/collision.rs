use camrig::prelude::*;

use crate::sample::{load, wall};

const BACK: [f64; 3] = [0.0, 0.0, 1.0];

/// Sweeps 10 units at the wall, which stands at z = 3 and spans -4 to 4.
fn sweep<S: Scalar>(origin: [f64; 3], direction: [f64; 3], radius: f64) -> Hit<S> {
    let [origin, direction] = [origin, direction].map(|vector| vector.map(S::from_f64).into());
    let sweep = Sweep { origin, direction, reach: S::from_int(10), radius: S::from_f64(radius) };
    load(&wall()).unwrap().sweep(&sweep)
}

fn stops_where_geometry_says<S: Scalar>() {
    let cases = [
        ("a face", [1.0, 0.0, 0.0], BACK, 0.5, 2.5),
        ("its other side", [1.0, 0.0, 7.0], [0.0, 0.0, -1.0], 0.5, 3.5),
        ("a slant", [0.0; 3], [0.8, 0.0, 0.6], 0.6, 4.0),
        ("a ray at the seam", [0.3, 0.3, 0.0], BACK, 0.0, 3.0),
        ("an edge, by 3-4-5", [4.3, 0.0, 0.0], BACK, 0.5, 2.6),
        ("a corner, by 2-3-6-7", [4.2, 4.3, 0.0], BACK, 0.7, 2.4),
        ("touching", [0.0, 0.0, 2.7], BACK, 0.3, 0.0),
    ];
    for (name, origin, direction, radius, expected) in cases {
        let Hit::At(travel) = sweep::<S>(origin, direction, radius) else { panic!("{name}") };
        assert!((travel.to_f64() - expected).abs() < 1e-4, "{name}: {travel}");
    }
    assert_eq!(sweep::<S>([4.6, 0.0, 0.0], BACK, 0.5), Hit::Clear);
    assert_eq!(sweep::<S>([0.0, 0.0, -8.0], BACK, 0.5), Hit::Clear);
    assert_eq!(sweep::<S>([0.0, 0.0, 2.8], BACK, 0.3), Hit::Inside);
    // Touching, it may slide across the seam or leave.
    assert_eq!(sweep::<S>([-3.0, 0.0, 2.7], [1.0, 0.0, 0.0], 0.3), Hit::Clear);
    assert_eq!(sweep::<S>([0.0, 0.0, 2.7], [0.0, 0.0, -1.0], 0.3), Hit::Clear);
}

#[test]
fn a_sphere_stops_where_geometry_says() {
    stops_where_geometry_says::<f32>();
    stops_where_geometry_says::<Fixed>();
}

fn eye_distance<S: Scalar>() -> f64 {
    let (margin, probe_radius) = (S::from_f64(0.5), Optional::some(S::from_f64(0.25)));
    let mut follow =
        Follow::new(FollowSettings { margin, probe_radius, ..Default::default() }).unwrap();
    follow.update(Vec3::ZERO, S::ZERO, &load(&wall()).unwrap()).unwrap().position.z.to_f64()
}

#[test]
fn the_follow_camera_stays_its_probe_and_margin_from_the_wall() {
    for distance in [eye_distance::<f32>(), eye_distance::<Fixed>()] {
        assert!((distance - (3.0 - 0.25 - 0.5)).abs() < 1e-3, "{distance}");
    }
}

#[test]
fn each_of_many_triangles_is_found() {
    // Flat, scattered over a grid of 40 by 25, and each at its own height.
    let foot = |index: u16| [index * 7 % 40, index % 13, index / 40].map(f32::from);
    let triangles =
        (0..1000).map(foot).map(|[x, y, z]| [[x, y, z], [x, y, z + 0.5], [x + 0.5, y, z]]);
    let collider = camrig_level::Collider::new(triangles).unwrap();
    for [x, y, z] in (0..1000).map(foot) {
        let (origin, direction) = (Vec3::new(x + 0.1, 20.0, z + 0.1), Vec3::new(0.0, -1.0, 0.0));
        let hit = collider.sweep(&Sweep { origin, direction, reach: 30.0, radius: 0.25 });
        assert_eq!(hit, Hit::At(20.0 - 0.25 - y));
    }
}
