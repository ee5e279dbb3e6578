use crate::prelude::*;

fn full_hd<S: Scalar>(camera: &Camera<S>) -> View<S> {
    camera.view(n(1920.0), n(1080.0)).unwrap()
}

#[apply(both_scalars)]
fn an_empty_viewport_is_refused_and_leaves_no_trace<S: Scalar>() {
    let camera = Camera::<S>::look_at(v3(1.0, 2.0, 3.0), Vec3::ZERO, &Lens::default()).unwrap();
    let matrices = |width, height| camera.view(n(width), n(height)).map(|view| view.matrices());
    let first = matrices(1280.0, 720.0);
    assert_refused(matrices(1280.0, 0.0), "height");
    assert_eq!(matrices(0.0, 0.0).unwrap_err().kind(), ErrorKind::EmptyViewport);
    assert!(matrices(1.0, 720.0).unwrap().inverse_view_projection.wide().is_finite());
    assert_eq!(matrices(1280.0, 720.0), first);
}

#[apply(both_scalars)]
fn an_orthographic_ray_starts_level_with_the_eye<S: Scalar>() {
    let view = Camera::<S>::flat(&Space::default()).unwrap().view(n(1600.0), n(900.0)).unwrap();
    let ray = view.ray(n(1200.0), n(225.0)).unwrap();
    assert_near(ray.origin, [4.4444, 2.5, 10.0], 1e-4);
    assert_eq!(ray.direction, v3(0.0, 0.0, -1.0));
    assert_eq!(view.unproject(n(1200.0), n(225.0), S::ZERO), Ok(ray.origin));
}

#[apply(both_scalars)]
fn an_off_centre_lens_matches_its_frustum<S: Scalar>() {
    let [left, right, bottom, top, near, far] = [0.0, 0.2, -0.05, 0.05, 0.1, 100.0].map(n::<S>);
    let lens =
        Lens::off_center(left, right, bottom, top, near, far, Projection::Perspective).unwrap();
    let centre = full_hd(&at_origin(lens)).ray(n(960.0), n(540.0)).unwrap();
    assert_near(centre.direction, dvec3(1.0, 0.0, -1.0).normalize(), 2e-4);

    use glam::dcamera::rh::proj::directx;
    let expected = [
        (Projection::Perspective, directx::frustum(-1.0, 3.0, 0.5, 2.0, 2.0, 50.0)),
        (Projection::Orthographic, directx::orthographic(-1.0, 3.0, 0.5, 2.0, 2.0, 50.0)),
    ];
    for (projection, matrix) in expected {
        let lens =
            Lens::<S>::off_center(n(-1.0), n(3.0), n(0.5), n(2.0), n(2.0), n(50.0), projection)
                .unwrap();
        let view = full_hd(&at_origin(lens));
        assert_near(view.projection_matrix(), matrix, 5e-5);
        assert_near(view.frustum_corners()[0], [-1.0, 2.0, -2.0], 2e-4);
        assert_near(pixel(&view, v3(3.0, 0.5, -2.0)), [1920.0, 1080.0], 0.1);
    }
}

#[apply(both_scalars)]
fn a_point_behind_the_eye_has_no_pixel<S: Scalar>() {
    let view = full_hd(&at_origin::<S>(Lens::default()));
    assert_near(pixel(&view, v3(1.0, 0.0, -5.0)), [1147.06, 540.0], 0.02);
    assert_eq!([view.project(v3(1.0, 0.0, 5.0)), view.project(v3(1.0, 0.0, 0.0))], [Ok(None); 2]);
    let grazing = pixel(&view, v3(1000.0, 0.0, -1e-4));
    assert!(grazing.is_finite() && grazing.x > 30000.0);

    let reaching_back = full_hd(&at_origin::<S>(Lens { near: n(-2.0), ..orthographic() }));
    assert_eq!(pixel(&reaching_back, v3(0.0, 0.0, 1.0)), dvec2(960.0, 540.0));
    assert_eq!(reaching_back.project(v3(0.0, 0.0, 3.0)), Ok(None));
}

#[apply(both_scalars)]
fn pixels_count_from_the_window_not_the_viewport<S: Scalar>() {
    let options = ViewOptions { origin: v2(960.0, 0.0), ..Default::default() };
    let view = at_origin::<S>(Lens::default()).view_with(n(960.0), n(1080.0), &options).unwrap();
    assert_eq!(pixel(&view, v3(0.0, 0.0, -7.0)), dvec2(1440.0, 540.0));
    assert_eq!(view.ray(n(1440.0), n(540.0)).unwrap().direction, v3(0.0, 0.0, -1.0));
    assert_near(pixel(&view, view.frustum_corners()[4]), [960.0, 0.0], 0.05);
}

#[apply(both_scalars)]
fn a_ray_does_not_degrade_far_out_or_with_a_distant_far_plane<S: Scalar>() {
    let lens = Lens { near: S::ONE, far: n::<S>(1e8).at_most(S::LIMIT), ..Lens::default() };
    let ray_from = |at: f64, x, y| {
        let camera = Camera { position: v3(at, at, at), ..at_origin(lens) };
        full_hd(&camera).ray(n(x), n(y)).unwrap().direction
    };
    for at in [1e4, by_scalar::<S>(1e5, 3e4)] {
        assert_eq!(ray_from(at, 1260.0, 340.0), ray_from(0.0, 1260.0, 340.0));
        assert_eq!(ray_from(at, 960.0, 540.0), v3(0.0, 0.0, -1.0));
    }
}

#[apply(both_scalars)]
fn projection_keeps_its_digits_at_the_screens_edge<S: Scalar>() {
    let wide = at_origin::<S>(Lens { ortho_size: n(540.0), ..orthographic() })
        .view(n(3840.0), n(2160.0))
        .unwrap();
    assert_eq!(pixel(&wide, v3(960.0, -540.0, -1.0)), dvec2(3840.0, 2160.0));
    assert_near(wide.view_projection().transform([960.0, 0.0, -1.0, 1.0])[0] as f64, 1.0, 1e-6);

    let mut random = Rng::with_seed(1);
    for fov in [1.0, 10.0, 60.0, 150.0] {
        let view = full_hd(&at_origin::<S>(Lens { fov_degrees: n(fov), ..Lens::default() }));
        let focal = 540.0 / (fov / 2f64).to_radians().tan();
        for _ in 0..2000 {
            let distance = 10f64.powf(between(&mut random, -1.0, 3.5));
            let point =
                narrow::<S>((within(&mut random, 960.0 / focal) * distance).with_z(-distance));
            let exact = point.wide();
            assert_near(
                pixel(&view, point),
                dvec2(960.0, 540.0) + dvec2(-exact.x, exact.y) / exact.z * focal,
                0.1,
            );
        }
    }
}

#[apply(both_scalars)]
fn every_clip_convention_maps_the_planes_and_inverts<S: Scalar>() {
    for case in 0..32 {
        let [is_flat, is_opengl, reversed_depth, infinite_far, flip_y] =
            [0, 1, 2, 3, 4].map(|bit| case >> bit & 1 == 1);
        let lens = Lens { near: S::ONE, far: n(50.0), shift: v2(0.25, -0.5), ..Lens::default() };
        let lens =
            if is_flat { Lens { projection: Projection::Orthographic, ..lens } } else { lens };
        let depth_range = if is_opengl { DepthRange::MinusOneToOne } else { DepthRange::ZeroToOne };
        let options =
            ViewOptions { depth_range, reversed_depth, infinite_far, flip_y, ..Default::default() };
        let camera = Camera::<S>::look_at(v3(3.0, 2.0, 5.0), v3(-1.0, 0.0, 0.0), &lens).unwrap();
        let view = camera.view_with(n(800.0), n(600.0), &options).unwrap();
        let forward = view.view_projection().wide();
        assert_near(view.projection_matrix().wide() * view.view_matrix().wide(), forward, 1e-5);
        assert_near(view.inverse_view_projection().wide() * forward, DMat4::IDENTITY, 2e-5);

        let low = if is_opengl { -1.0 } else { 0.0 };
        let (at_near, at_far) = if reversed_depth { (1.0, low) } else { (low, 1.0) };
        let far_share = if infinite_far && !is_flat { 1.0 - 1.0 / 50.0 } else { 1.0 };
        for (distance, depth) in [(1.0, at_near), (50.0, at_near + (at_far - at_near) * far_share)]
        {
            let point = view.unproject(n(600.0), n(150.0), n(distance)).unwrap().wide();
            let expected = [0.5, if flip_y { -0.5 } else { 0.5 }, depth];
            assert_near(forward.project_point3(point), expected, by_scalar::<S>(1e-5, 1e-3));
            assert_near(f64::from(view.distance_at_depth(depth as f32).unwrap()), distance, 1e-3);
        }
        assert!(view.distance_at_depth(at_far as f32).unwrap() >= 49.999);
    }
}

#[apply(both_scalars)]
fn depth_reads_back_as_distance_with_the_far_plane_in_place<S: Scalar>() {
    let view = full_hd(&at_origin::<S>(Lens::default()));
    assert_near(f64::from(view.distance_at_depth(0.990099).unwrap()), 10.0, 1e-3);
    assert_near(f64::from(view.distance_at_depth(1.0).unwrap()), 1000.0, 2.0);
    assert_refused(view.distance_at_depth(-0.5), "depth");
}

#[apply(both_scalars)]
fn a_kept_view_equals_a_new_one<S: Scalar>() {
    let mut kept = full_hd(&at_origin::<S>(Lens::default()));
    for lens in [Lens::default(), orthographic(), Lens { fov_degrees: n(30.0), ..Lens::default() }]
    {
        let camera = Camera::look_at(v3(1.0, 2.0, 3.0), Vec3::ZERO, &lens).unwrap();
        kept.set_camera(&camera).unwrap();
        assert_eq!(kept, full_hd(&camera));
        assert_refused(
            kept.set_camera(&Camera { lens: Lens { far: S::ZERO, ..lens }, ..at_origin(lens) }),
            "far",
        );
        assert_eq!(kept, full_hd(&camera));
        assert_near(eye_from_view_matrix(&kept.view_matrix()).unwrap(), [1.0, 2.0, 3.0], 1e-5);
    }
    assert_refused(eye_from_view_matrix(&kept.view_projection()), "matrix");
}

#[apply(both_scalars)]
fn the_uniform_is_116_floats_in_the_stated_order<S: Scalar>() {
    let view =
        full_hd(&Camera::<S>::look_at(v3(1.0, 2.0, 3.0), Vec3::ZERO, &Lens::default()).unwrap());
    let cascades = view
        .cascades(v3(1.0, -2.0, 0.0), &CascadeSettings { count: 3, ..Default::default() })
        .unwrap();
    let shading = Shading {
        sky_zenith: v3(2.0, 3.0, 4.0),
        sky_horizon: v3(5.0, 6.0, 7.0),
        sky_ground: v3(8.0, 9.0, 10.0),
        ssao: true,
        tone_mapping: ToneMapping::Linear,
    };
    let floats = |uniform: Uniform| bytemuck::cast_slice::<_, f32>(&[uniform]).to_vec();
    let expected = [
        &view.view_projection().to_array()[..],
        &[1.0, 2.0, 3.0, 3.0],
        &view.inverse_view_projection().to_array(),
        bytemuck::cast_slice(&cascades.matrices),
        &cascades.splits,
        &[2.0, 3.0, 4.0, 1.0, 5.0, 6.0, 7.0, 0.0, 8.0, 9.0, 10.0, 0.0],
    ];
    assert_eq!(size_of::<Uniform>(), 464);
    assert_eq!(floats(view.uniform_with(Some(&cascades), &shading).unwrap()), expected.concat());
    let aces = Shading { tone_mapping: ToneMapping::Aces, ..Shading::default() };
    let aces = floats(view.uniform_with(None, &aces).unwrap());
    assert_eq!([aces[19], aces[107], aces[111], floats(view.uniform())[111]], [0.0, 0.0, 1.0, 0.0]);
}
