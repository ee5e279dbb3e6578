use crate::prelude::*;

/// The least room, as a share of the view, between the shapes and any edge.
fn least_room<S: Scalar>(
    camera: &Camera<S>,
    viewport: DVec2,
    spheres: &[BoundingSphere<S>],
    padding: f64,
) -> f64 {
    let matrix = camera.view(n(viewport.x), n(viewport.y)).unwrap().view_projection().wide();
    let planes = [0, 1].into_iter().flat_map(|axis| {
        [1.0, -1.0].map(|sign| matrix.row(3) * (1.0 - 2.0 * padding) + matrix.row(axis) * sign)
    });
    let room = |plane: glam::DVec4, it: &BoundingSphere<S>| {
        let center = it.center.wide().extend(1.0);
        (plane.dot(center) - it.radius.to_f64() * plane.truncate().length())
            / matrix.row(3).dot(center)
            / 2.0
    };
    planes
        .flat_map(|plane| spheres.iter().map(move |it| room(plane, it)))
        .fold(f64::INFINITY, f64::min)
}

fn random_spheres<S: Scalar>(random: &mut Rng, count: usize) -> Vec<BoundingSphere<S>> {
    let sphere = |_| BoundingSphere {
        center: narrow(within(random, 5.0)),
        radius: n(f64::from(random.u8(..3)) * random.f64()),
    };
    (0..count).map(sphere).collect()
}

#[apply(both_scalars)]
fn a_portrait_screen_fits_by_its_width_only_where_it_must<S: Scalar>() {
    let (camera, portrait) = (at_origin::<S>(Lens::default()), v2(900.0, 1600.0));
    let ball = [BoundingSphere { center: Vec3::ZERO, radius: S::ONE }];
    assert_near(
        camera.framed(&ball, &[], portrait, &Framing::default()).unwrap().position,
        [0.0, 0.0, 3.2375],
        3e-4,
    );
    let card = [BoundingBox { min: v3(-0.1, -1.0, 0.0), max: v3(0.1, 1.0, 0.0) }];
    assert_near(
        camera.framed(&[], &card, portrait, &Framing::default()).unwrap().position,
        [0.0, 0.0, 1.7321],
        3e-4,
    );
    assert_eq!(camera.framed(&[], &[], portrait, &Framing::default()), Ok(camera));
}

#[apply(both_scalars)]
fn framing_holds_everything_and_touches_an_edge<S: Scalar>() {
    let mut random = Rng::with_seed(1);
    for case in 0..600 {
        let lens = if case % 2 == 0 {
            Lens { fov_degrees: n(between(&mut random, 20.0, 100.0)), ..Lens::default() }
        } else {
            orthographic()
        };
        let lens = Lens { shift: v2([0.0, 0.15][random.usize(..2)], 0.0), ..lens };
        let camera = Camera::<S>::look_at(
            narrow(within(&mut random, 1.0).normalize() * 20.0),
            Vec3::ZERO,
            &lens,
        )
        .unwrap();
        let (viewport, padding) =
            ([dvec2(3200.0, 900.0), dvec2(900.0, 1600.0)][random.usize(..2)], 0.2 * random.f64());
        let framing = Framing {
            mode: [FramingMode::Dolly, FramingMode::Zoom][random.usize(..2)],
            padding: n(padding),
        };
        let spheres = random_spheres(&mut random, 3 + case % 5);
        let framed = camera.framed(&spheres, &[], v2(viewport.x, viewport.y), &framing).unwrap();
        assert_eq!(framed.rotation, camera.rotation);

        let depth = |it: &BoundingSphere<S>| {
            (it.center.wide() - framed.position.wide()).dot(framed.forward().wide())
                - it.radius.to_f64()
        };
        let nearest = spheres.iter().map(depth).fold(f64::INFINITY, f64::min);
        let (room, tolerance) =
            (least_room(&framed, viewport, &spheres, padding), by_scalar::<S>(1e-4, 3e-3));
        assert!(room > -tolerance && nearest > 0.099, "{room} {nearest}");
        assert!(room < tolerance || nearest < 0.101, "{room} {nearest}");
    }
}

#[apply(both_scalars)]
fn a_group_of_one_keeps_the_least_distance<S: Scalar>() {
    let one = BoundingSphere { center: v3::<S>(1.0, 2.0, 3.0), radius: S::ZERO };
    for members in [&[one][..], &[one, one]] {
        let mut group =
            Group::new(GroupSettings { min_distance: n(50.0), ..Default::default() }).unwrap();
        let camera = group.update(members, v2(1280.0, 720.0), n(FRAME)).unwrap();
        assert_eq!(camera.position, v3(1.0, 2.0, 53.0));
        (0..600)
            .for_each(|_| assert_eq!(group.update(&[], v2(1280.0, 720.0), n(FRAME)), Ok(camera)));
    }
}

#[apply(both_scalars)]
fn a_group_loses_nobody_unless_it_says_so<S: Scalar>() {
    let (mut random, mut cut_off) = (Rng::with_seed(2), 0);
    for lens in [Lens::default(), orthographic()] {
        let mut group =
            Group::<S>::new(GroupSettings { lens, max_distance: n(25.0), ..Default::default() })
                .unwrap();
        for _ in 0..2000 {
            let viewport = [dvec2(1600.0, 900.0), dvec2(700.0, 1600.0)][random.usize(..2)];
            group
                .set_angles(
                    n(between(&mut random, 0.0, 360.0)),
                    n(between(&mut random, -80.0, 0.0)),
                )
                .unwrap();
            let spheres = random_spheres(&mut random, 4);
            let camera = group
                .update(
                    &spheres,
                    v2(viewport.x, viewport.y),
                    n(between(&mut random, 1.0 / 240.0, 0.05)),
                )
                .unwrap();
            assert!(least_room(&camera, viewport, &spheres, 0.0) > 0.0 || group.is_cut_off());
            cut_off += u32::from(group.is_cut_off());
        }
    }
    assert!((1..400).contains(&cut_off), "{cut_off}");
}

#[apply(both_scalars)]
fn the_far_plane_makes_room_for_what_is_framed<S: Scalar>() {
    let moon = [BoundingSphere { center: v3::<S>(0.0, 0.0, -2000.0), radius: n(600.0) }];
    for lens in [Lens::default(), orthographic()] {
        for mode in [FramingMode::Dolly, FramingMode::Zoom] {
            let framing = Framing { mode, ..Default::default() };
            let camera = at_origin(lens).framed(&moon, &[], v2(16.0, 9.0), &framing).unwrap();
            assert!(camera.position.z - camera.lens.far < n(-2600.0));
        }
    }
}

#[apply(both_scalars)]
fn zooming_refuses_what_is_behind_the_eye<S: Scalar>() {
    let behind = [BoundingSphere { center: v3::<S>(0.0, 0.0, 5.0), radius: S::ONE }];
    let framing = Framing { mode: FramingMode::Zoom, ..Default::default() };
    let framed = at_origin(Lens::default()).framed(&behind, &[], v2(16.0, 9.0), &framing);
    assert_refused(framed, "spheres");
}

#[apply(both_scalars)]
fn the_order_of_a_groups_members_does_not_matter<S: Scalar>() {
    let mut spheres = random_spheres::<S>(&mut Rng::with_seed(3), 5);
    let eye = |spheres: &[_]| {
        let mut group = Group::<S>::new(GroupSettings::default()).unwrap();
        group.set_angles(n(30.0), n(-20.0)).unwrap();
        group.update(spheres, v2(1280.0, 720.0), S::ZERO).unwrap().position
    };
    let first = eye(&spheres);
    for _ in 0..5 {
        spheres.rotate_left(1);
        assert_near(eye(&spheres), first, by_scalar::<S>(1e-5, 2e-3));
    }
}

#[apply(both_scalars)]
fn a_group_held_back_by_its_near_plane_comes_to_rest<S: Scalar>() {
    let mut random = Rng::with_seed(4);
    let lens = Lens { fov_degrees: n(150.0), near: n(3.0), ..Lens::default() };
    let mut group = Group::<S>::new(GroupSettings { lens, ..Default::default() }).unwrap();
    for _ in 0..100 {
        group.set_angles(n(between(&mut random, 0.0, 360.0)), n(-20.0)).unwrap();
        let spheres = random_spheres(&mut random, 4);
        (0..4).for_each(|_| _ = group.update(&spheres, v2(1280.0, 720.0), n(30.0)).unwrap());
        assert!(group.is_settled());
    }
}
