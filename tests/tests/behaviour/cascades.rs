use crate::prelude::*;

fn view<S: Scalar>(eye: DVec3, yaw: f64, lens: &Lens<S>) -> View<S> {
    let ahead = DQuat::from_rotation_y(yaw.to_radians()) * dvec3(0.0, -3.0, -10.0);
    Camera::look_at(narrow(eye), narrow(eye + ahead), lens)
        .unwrap()
        .view(n(1600.0), n(900.0))
        .unwrap()
}

fn holds(matrix: Mat4, point: DVec3) -> bool {
    let clip = matrix.wide().project_point3(point);
    clip == clip.clamp(dvec3(-1.0, -1.0, 0.0), DVec3::ONE)
}

#[apply(both_scalars)]
fn shadow_edges_hold_still_as_the_camera_moves_and_turns<S: Scalar>() {
    for lens in [Lens::default(), orthographic()] {
        let at = |step: f64| {
            let view = view::<S>(dvec3(0.001 * step, 5.0, 0.0007 * step), 0.36 * step, &lens);
            view.cascades(v3(0.3, -1.0, 0.4), &CascadeSettings::default()).unwrap()
        };
        let texel =
            |matrix: Mat4| matrix.wide().project_point3(dvec3(1.2, 0.0, -3.4)).truncate() * 1024.0;
        let first = at(0.0);
        for cascades in (1..=1000).map(|step| at(f64::from(step))) {
            assert_eq!(cascades.texel_sizes, first.texel_sizes);
            for (now, then) in cascades.matrices.into_iter().zip(first.matrices) {
                let moved = texel(now) - texel(then);
                assert_near(moved, moved.round(), 0.01);
            }
        }
        let across = first.matrices[0].wide().row(0).truncate().length();
        assert_near(f64::from(first.texel_sizes[0]), 2.0 / across / 2048.0, 1e-7);
    }
}

#[apply(both_scalars)]
fn every_visible_point_lies_in_the_cascade_that_its_distance_selects<S: Scalar>() {
    let mut random = Rng::with_seed(1);
    for _ in 0..200 {
        let mut lens =
            Lens { fov_degrees: n(between(&mut random, 10.0, 140.0)), ..Lens::default() };
        if random.bool() {
            let near = n([0.1, -30.0][random.usize(..2)]);
            lens = Lens { ortho_size: n(between(&mut random, 1.0, 60.0)), near, ..orthographic() };
        }
        lens.shift = v2([0.0, 0.7][random.usize(..2)], 0.0);
        let view = view::<S>(within(&mut random, 100.0), between(&mut random, 0.0, 360.0), &lens);
        let settings = CascadeSettings {
            count: random.u32(1..=4),
            split_bias: n(random.f64()),
            ..Default::default()
        };
        let cascades = view.cascades(narrow(within(&mut random, 1.0)), &settings).unwrap();
        assert_near(f64::from(cascades.splits[settings.count as usize - 1]), 100.0, 1e-4);
        for _ in 0..200 {
            // Corners half the time, where radial and planar distances differ most.
            let share = |random: &mut Rng| {
                if random.bool() { random.f64() } else { f64::from(random.u8(..2)) }
            };
            let (x, y) = (1600.0 * share(&mut random), 900.0 * share(&mut random));
            let depth = between(&mut random, lens.near.to_f64(), 100.0) * random.f64();
            let point = view.unproject(n(x), n(y), n(depth)).unwrap().wide();
            let distance = point.distance(view.eye().wide()) as f32;
            if let Some(index) = cascades.splits.iter().position(|split| distance < *split) {
                assert!(holds(cascades.matrices[index], point), "{lens:?} {point}");
            }
        }
    }
}

#[apply(both_scalars)]
fn a_roof_out_of_view_still_casts_under_a_vertical_sun<S: Scalar>() {
    let view = view::<S>(dvec3(0.0, 1.0, 0.0), 0.0, &Lens::default());
    let nearest =
        view.cascades(v3(0.0, -1.0, 0.0), &CascadeSettings::default()).unwrap().matrices[0];
    let (floor, roof) = (dvec3(0.0, 0.0, -3.0), dvec3(0.0, 100.0, -3.0));
    assert!(holds(nearest, floor) && holds(nearest, roof));
    assert!(nearest.wide().project_point3(roof).z < nearest.wide().project_point3(floor).z);
    assert_refused(view.cascades(Vec3::ZERO, &CascadeSettings::default()), "light_direction");
}

#[apply(both_scalars)]
fn a_cascades_frustum_holds_what_its_matrix_keeps<S: Scalar>() {
    let view = view::<S>(dvec3(30.0, 5.0, -20.0), 40.0, &Lens::default());
    let cascades = view.cascades(v3(0.3, -1.0, 0.4), &CascadeSettings::default()).unwrap();
    for (index, matrix) in (0..).zip(cascades.matrices) {
        let frustum = view.cascade_frustum(&cascades, index).unwrap();
        for face in [DVec3::X, DVec3::Y, DVec3::Z, -DVec3::X, -DVec3::Y, -DVec3::Z] {
            for (share, inside) in [(0.99, true), (1.01, false)] {
                let clip = dvec3(0.0, 0.0, 0.5) + face * dvec3(1.0, 1.0, 0.5) * share;
                let point = matrix.wide().inverse().project_point3(clip);
                assert_eq!(frustum.sees_point(narrow(point)).unwrap(), inside);
            }
        }
    }
    assert!(view.cascade_frustum(&cascades, 4).is_err());
}
