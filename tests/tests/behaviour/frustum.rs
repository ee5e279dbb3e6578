use crate::prelude::*;

#[apply(both_scalars)]
fn a_point_is_seen_exactly_when_clip_space_keeps_it<S: Scalar>() {
    let mut random = Rng::with_seed(1);
    for lens in [Lens::default(), orthographic()] {
        let lens = Lens { near: S::ONE, far: n(15.0), shift: v2(0.3, -0.2), ..lens };
        let camera = Camera::<S>::look_at(v3(2.0, 3.0, 8.0), Vec3::ZERO, &lens).unwrap();
        let options = ViewOptions { origin: v2(100.0, 50.0), ..Default::default() };
        let view = camera.view_with(n(800.0), n(600.0), &options).unwrap();
        let (matrix, frustum, mut seen) = (view.view_projection().wide(), view.frustum(), 0);
        for _ in 0..5000 {
            let point = within(&mut random, 12.0);
            let clip = matrix * point.extend(1.0);
            let room =
                (clip.w - clip.x.abs()).min(clip.w - clip.y.abs()).min(clip.z).min(clip.w - clip.z);
            assert!(frustum.sees_point(narrow(point)) == Ok(room > 0.0) || room.abs() < 1e-3);
            seen += u32::from(room > 0.0);
        }
        assert!(seen > 200);
    }
}

#[apply(both_scalars)]
fn a_slice_gets_the_same_answers_as_its_shapes<S: Scalar>() {
    let frustum = at_origin::<S>(Lens::default()).view(n(16.0), n(9.0)).unwrap().frustum();
    let mut random = Rng::with_seed(2);
    let mut sphere = |_| BoundingSphere {
        center: narrow(within(&mut random, 30.0)),
        radius: n(5.0 * random.f64()),
    };
    let mut spheres: [_; 203] = std::array::from_fn(&mut sphere);
    let boxes = spheres
        .map(|it| BoundingBox { min: it.center, max: it.center + v3(1.0, 2.0, 3.0) * it.radius });
    let mut visible = [false; 203];
    frustum.sees_spheres(&spheres, &mut visible).unwrap();
    assert_eq!(visible, spheres.map(|it| frustum.sees_sphere(it.center, it.radius).unwrap()));
    frustum.sees_boxes(&boxes, &mut visible).unwrap();
    assert_eq!(visible, boxes.map(|it| frustum.sees_box(it.min, it.max).unwrap()));
    assert!(visible.contains(&true) && visible.contains(&false));

    assert_refused(frustum.sees_spheres(&spheres[1..], &mut visible), "visible");
    spheres[202].radius = -S::ONE;
    assert_refused(frustum.sees_spheres(&spheres, &mut visible), "spheres");
    assert_refused(frustum.sees_box(v3(1.0, 0.0, 0.0), Vec3::ZERO), "min");
}

#[apply(both_scalars)]
fn an_infinite_view_culls_nothing_for_being_far<S: Scalar>() {
    for infinite_far in [false, true] {
        let options = ViewOptions { infinite_far, ..Default::default() };
        let view = at_origin::<S>(Lens::default()).view_with(S::ONE, S::ONE, &options).unwrap();
        assert_eq!(view.frustum().sees_point(v3(0.0, 0.0, -5000.0)), Ok(infinite_far));
    }
}
