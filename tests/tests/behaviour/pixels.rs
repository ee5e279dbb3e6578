use crate::prelude::*;

fn at<S: Scalar>(x: f64) -> Camera2d<S> {
    Camera2d::new(v2(x, 0.0), S::ONE).unwrap()
}

#[apply(both_scalars)]
fn halves_round_alike_on_both_sides_of_zero_and_on_odd_viewports<S: Scalar>() {
    let fresh = PixelSnap::<S>::new(Default::default()).unwrap();
    let halves = [-1.5, -0.5, 0.5, 1.5];
    assert_eq!(halves.map(|x| fresh.texel(v2(x, 0.0), false).unwrap().column), [-1, 0, 1, 2]);
    for (width, expected) in [(320.0, [-161, -160, -159, -158]), (321.0, [-162, -161, -160, -159])]
    {
        let scroll = |x| {
            let mut snap = fresh;
            let canvas = snap
                .update(&at(x), v2(width, 180.0), None, None)
                .unwrap()
                .canvas(n(width), n(180.0))
                .unwrap();
            assert_eq!(canvas.to_screen(Vec2::ZERO).unwrap().x, S::from_int(-snap.scroll().column));
            assert_eq!(snap.remainder().x, n(x - width / 2.0 - f64::from(snap.scroll().column)));
            snap.scroll().column
        };
        assert_eq!(halves.map(scroll), expected);
    }
}

#[apply(both_scalars)]
fn still_sprites_keep_their_gap_under_a_creeping_camera<S: Scalar>() {
    let mut snap = PixelSnap::<S>::new(Default::default()).unwrap();
    for step in 0..50 {
        let canvas = snap
            .update(&at(f64::from(step) * 0.3), v2(320.0, 180.0), None, None)
            .unwrap()
            .canvas(n(320.0), n(180.0))
            .unwrap();
        let [first, second] =
            [0.0, 10.3].map(|x| (canvas.to_screen(v2(x, 0.0)).unwrap().wide().x + 0.5).floor());
        assert_eq!(second - first, 10.0);
    }
}

#[apply(both_scalars)]
fn a_steady_runner_keeps_one_pixel_and_the_level_never_jitters<S: Scalar>() {
    let mut random = Rng::with_seed(1);
    for case in 0..60 {
        // Sixteen texels a unit, magnified three times, far enough out to pass Q16.16 in texels.
        let (y_up, speed, screen) =
            (case % 2 == 0, between(&mut random, -9.0, 9.0), v2::<S>(961.0, 540.0));
        let mut follow = Follow2d::new(Follow2dSettings {
            pixels_per_unit: n(48.0),
            y_up,
            ..Default::default()
        })
        .unwrap();
        let (mut snap, mut time, mut columns, mut last) = (
            PixelSnap::new(PixelSnapSettings { texels_per_unit: n(16.0) }).unwrap(),
            0.0,
            vec![],
            None,
        );
        while time < 12.0 {
            let dt = n::<S>(between(&mut random, 1.0 / 240.0, 0.05));
            time += dt.to_f64();
            let player =
                v2(by_scalar::<S>(100.0, 3000.0) + (speed + speed.signum()) * time.min(9.0), 7.3);
            snap.update(&follow.update(player, screen, dt).unwrap(), screen, Some(player), None)
                .unwrap();
            let Cell { column, row } = snap.scroll();
            assert!(
                last.replace(column).is_none_or(|last| f64::from(column - last) * speed >= 0.0)
            );
            assert!(snap.remainder().wide().abs().max_element() < 1.2);
            assert_eq!(snap.texel(player, y_up).unwrap().row - row, 90);
            if (3.0..9.0).contains(&time) {
                columns.push(snap.texel(player, y_up).unwrap().column - column);
            }
        }
        assert!(columns.iter().all(|column| *column == columns[0]), "{columns:?}");
        assert_eq!((snap.magnification(), snap.size()), (3, Cell { column: 321, row: 180 }));
    }
}

#[apply(both_scalars)]
fn a_still_camera_holds_the_level_still_while_the_player_moves<S: Scalar>() {
    let mut snap = PixelSnap::<S>::new(Default::default()).unwrap();
    let mut scroll = |step| {
        snap.update(&at(0.4), v2(320.0, 180.0), Some(v2(f64::from(step) * 0.37, 0.0)), None)
            .unwrap()
            .center
    };
    let first = scroll(0);
    assert!((1..100).all(|step| scroll(step) == first));
}

#[apply(both_scalars)]
fn scales_become_whole_and_layers_scroll_by_whole_texels<S: Scalar>() {
    let mut snap = PixelSnap::<S>::new(PixelSnapSettings { texels_per_unit: n(16.0) }).unwrap();
    for (pixels_per_unit, whole) in [(5.0, 16.0), (48.0, 48.0), (40.0, 48.0)] {
        let camera = Camera2d::from_pixels_per_unit(v2(3000.0, -10.0), n(pixels_per_unit)).unwrap();
        assert_eq!(
            snap.update(&camera, v2(960.0, 540.0), None, None).unwrap().pixels_per_unit(),
            n(whole)
        );
    }
    assert_eq!(snap.scroll(), Cell { column: 47840, row: -250 });
    assert_eq!(snap.layer_scroll(v2(0.5, 0.25)), Ok(Cell { column: 23920, row: -62 }));
}

#[apply(both_scalars)]
fn an_isometric_view_snaps_along_its_own_axes<S: Scalar>() {
    let (mut tactics, mut snap) = (
        Tactics::<S>::new(Default::default()).unwrap(),
        PixelSnap::new(PixelSnapSettings { texels_per_unit: n(64.0) }).unwrap(),
    );
    tactics.set_angles(n(45.0), n(-30.0)).unwrap();
    tactics.zoom(1);
    for _ in 0..200 {
        tactics.pan(n(0.0037), n(0.011)).unwrap();
        let camera = snap.update_3d(&tactics.update(n(FRAME)).unwrap(), v2(1280.0, 720.0)).unwrap();
        let texel = pixel(&camera.view(n(1280.0), n(720.0)).unwrap(), Vec3::ZERO) / 2.0;
        assert_near(texel, texel.round(), 0.01);
        assert_eq!(camera.lens.ortho_size, n(5.625 / 2.0));
    }
    assert_refused(snap.update_3d(&at_origin(Lens::default()), v2(1280.0, 720.0)), "camera");
}

#[apply(both_scalars)]
fn snapping_the_narrowest_view_leaves_a_valid_lens<S: Scalar>() {
    let camera = at_origin::<S>(Lens { ortho_size: n(0.0001), ..orthographic() });
    let mut snap = PixelSnap::new(PixelSnapSettings { texels_per_unit: n(1024.0) }).unwrap();
    assert_eq!(snap.update_3d(&camera, v2(1280.0, 720.0)).unwrap().lens.validate(), Ok(()));
}
