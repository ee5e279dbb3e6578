use crate::prelude::*;

fn rect<S: Scalar>([x, y, width, height]: [f64; 4]) -> Rect<S> {
    Rect::new(n(x), n(y), n(width), n(height))
}

fn screen<S: Scalar>() -> Vec2<S> {
    v2(800.0, 600.0)
}

fn confined<S: Scalar>(room: [f64; 4], x: f64, pixels_per_unit: f64, roll: f64) -> DVec2 {
    let camera = Camera2d::<S> {
        rotation_degrees: n(roll),
        ..Camera2d::from_pixels_per_unit(v2(x, 0.0), n(pixels_per_unit)).unwrap()
    };
    Bounds::new(rect(room)).unwrap().confine(&camera, screen()).unwrap().center.wide()
}

/// How many pixels the view's corners reach outside a room, on the axes where it could fit.
fn overhang<S: Scalar>(camera: &Camera2d<S>, [x, y, width, height]: [f64; 4]) -> f64 {
    let canvas = camera.canvas(n(800.0), n(600.0)).unwrap();
    let corners = [(0.0, 0.0), (800.0, 0.0), (0.0, 600.0), (800.0, 600.0)]
        .map(|(x, y)| canvas.to_world(v2(x, y)).unwrap().wide());
    let (min, max) = (
        corners.into_iter().reduce(DVec2::min).unwrap(),
        corners.into_iter().reduce(DVec2::max).unwrap(),
    );
    let outside = (dvec2(x, y) - min).max(max - dvec2(x + width, y + height));
    DVec2::select((max - min).cmple(dvec2(width, height)), outside, DVec2::ZERO).max_element()
        * camera.pixels_per_unit().to_f64()
}

#[apply(both_scalars)]
fn a_room_smaller_than_the_view_is_centred<S: Scalar>() {
    assert_eq!(confined::<S>([0.0, 0.0, 500.0, 2000.0], 0.0, 1.0, 0.0), dvec2(250.0, 300.0));
    assert_refused(Bounds::<S>::new(rect([0.0, 0.0, -1.0, 1.0])), "room");
}

#[apply(both_scalars)]
fn bounds_allow_for_zoom_and_rotation<S: Scalar>() {
    let wide = [0.0, -5000.0, 1000.0, 10000.0];
    assert_eq!(
        [(-50.0, 2.0), (5000.0, 2.0), (0.0, 0.5)]
            .map(|(x, zoom)| confined::<S>(wide, x, zoom, 0.0).x),
        [200.0, 800.0, 500.0]
    );
    assert_near(confined::<S>([-600.0, -600.0, 1200.0, 1200.0], 999.0, 1.0, 30.0).x, 103.59, 0.01);
}

#[apply(both_scalars)]
fn no_pixel_outside_the_room_shows_while_zooming_turning_blending_or_shaking<S: Scalar>() {
    let mut random = Rng::with_seed(1);
    for _ in 0..30 {
        let room = [
            -900.0,
            -700.0,
            between(&mut random, 700.0, 3000.0).round(),
            between(&mut random, 700.0, 3000.0).round(),
        ];
        let bounds = Bounds::<S>::new(rect(room)).unwrap();
        let mut follow = Follow2d::new(Follow2dSettings::platformer()).unwrap();
        let mut map =
            Map::new(MapSettings { max_units_per_pixel: n(2.0), ..Default::default() }).unwrap();
        let (mut group, mut plain) = (
            MultiTarget::new(Default::default()).unwrap(),
            CameraRect::new(Default::default()).unwrap(),
        );
        let mut split = SplitScreen::new(Default::default()).unwrap();
        let it = Some(&bounds);
        follow
            .set_bounds(it)
            .and(map.set_bounds(it))
            .and(group.set_bounds(it))
            .and(plain.set_bounds(it))
            .and(split.set_bounds(it))
            .unwrap();
        let (mut director, mut snap) = (
            Director::new(Default::default()).unwrap(),
            PixelSnap::new(Default::default()).unwrap(),
        );
        let mut shake =
            Shake::new(ShakeSettings { trauma_offset: v3(30.0, 30.0, 0.0), ..Default::default() })
                .unwrap();
        let mut player = Vec2::ZERO;
        for frame in 0..300 {
            let dt = n(between(&mut random, 1.0 / 240.0, 0.05));
            if frame % 30 == 0 {
                player =
                    v2(between(&mut random, -1000.0, 2200.0), between(&mut random, -800.0, 2400.0));
                director.activate(random.u32(..6)).and(shake.add_trauma(n(0.8))).unwrap();
                map.zoom_at(
                    v2(800.0 * random.f64(), 0.0),
                    n(between(&mut random, 0.4, 2.5)),
                    screen(),
                )
                .and(map.fling(player))
                .unwrap();
            }
            map.set_settings(MapSettings {
                rotation_degrees: n(f64::from(frame)),
                ..map.settings()
            })
            .unwrap();
            let [first, second] = split.update(player, -player, screen(), dt).unwrap();
            let cameras = [
                follow.update(player, screen(), dt),
                map.update(screen(), dt),
                group.update(&[player], screen(), dt),
                plain.update(player, screen(), dt),
                Ok(first),
                Ok(second),
            ]
            .map(Result::unwrap);
            let shaken = shake.update_2d(&director.update_2d(&cameras, dt).unwrap(), dt).unwrap();
            let last = bounds.confine(&shaken, screen()).unwrap();
            let snapped = snap.update(&last, screen(), Some(player), it).unwrap();
            for camera in cameras.iter().chain([&last]) {
                assert!(overhang(camera, room) < 0.05, "{camera:?} {room:?}");
            }
            // A turned view may fit with less than a texel to spare, and then no whole texel does.
            let spare = snapped.canvas(n(800.0), n(600.0)).unwrap().visible_rect().size().wide()
                - dvec2(room[2], room[3]);
            assert!(
                overhang(&snapped, room) < 0.05 || spare.abs().min_element() < 1.0,
                "{snapped:?} {room:?}"
            );
        }
    }
}

#[apply(both_scalars)]
fn a_doorway_is_calm_and_a_change_of_room_is_smooth_and_timed<S: Scalar>() {
    // A corridor, a room beyond its end, and a shaft that overlaps the corridor to make a T.
    let level =
        [[0.0, 0.0, 3000.0, 600.0], [3000.0, 0.0, 800.0, 600.0], [1000.0, 0.0, 800.0, 3000.0]];
    let (mut rooms, mut follow) =
        (Rooms::<S>::new(Default::default()).unwrap(), Follow2d::new(Default::default()).unwrap());
    let mut last = None;
    let mut walk = |from: DVec2, to: DVec2, frames: u32| {
        let mut changing = 0;
        for frame in 0..=frames {
            let at = from.lerp(to, f64::from(frame) / f64::from(frames));
            let bounds = rooms.update(&level.map(rect), v2(at.x, at.y), n(FRAME)).unwrap();
            follow.set_bounds(Some(&bounds)).unwrap();
            let camera = follow.update(v2(at.x, at.y), screen(), n(FRAME)).unwrap();
            assert_eq!(bounds.confine(&camera, screen()), Ok(camera));
            assert!(
                last.replace(camera.center.wide())
                    .is_none_or(|last| last.distance(camera.center.wide()) < 45.0)
            );
            assert!(
                !rooms.is_settled()
                    || overhang(&camera, level[rooms.room().unwrap() as usize]) <= 0.0
            );
            changing += u32::from(!rooms.is_settled());
        }
        (rooms.room().unwrap(), changing)
    };
    let at = |x| dvec2(x, 300.0);
    for _ in 0..5 {
        assert_eq!(
            [walk(at(2994.0), at(3006.0), 10), walk(at(3006.0), at(2994.0), 10)],
            [(0, 0); 2]
        );
    }
    assert_eq!(walk(at(2994.0), at(3200.0), 60), (1, 29));
    assert_eq!(walk(at(3200.0), at(1400.0), 400), (0, 29));
    assert_eq!(walk(at(1400.0), dvec2(1400.0, 2000.0), 400), (2, 29));
    assert_eq!(walk(dvec2(1400.0, 2000.0), at(1400.0), 400), (2, 0));
}

#[apply(both_scalars)]
fn a_long_fall_into_another_room_never_loses_the_player<S: Scalar>() {
    let (mut random, screen) = (Rng::with_seed(2), v2::<S>(320.0, 180.0));
    // Down a shaft that overlaps the corridor, and then one that only meets it.
    for (top, hysteresis) in [(0.0, 0.0), (180.0, 8.0)].repeat(20) {
        let level = [[0.0, 0.0, 1000.0, 180.0], [680.0, top, 320.0, 3000.0]].map(rect::<S>);
        let mut rooms = Rooms::new(Default::default()).unwrap();
        let mut follow = Follow2d::new(Follow2dSettings::platformer()).unwrap();
        let (speed, rate) = (between(&mut random, 100.0, 900.0), between(&mut random, 20.0, 240.0));
        rooms.update(&level, v2(100.0, 100.0), S::ZERO).unwrap();
        follow.set_grounded(false);
        let (mut y, mut unseen) = (100.0, 0.0);
        while y < 2000.0 {
            let dt = between(&mut random, 0.8, 1.2) / rate;
            y += speed * dt;
            let bounds = rooms.update(&level, v2(840.0, y), n(dt)).unwrap();
            follow.set_bounds(Some(&bounds)).unwrap();
            let camera = follow.update(v2(840.0, y), screen, n(dt)).unwrap();
            let below = y - camera.center.y.to_f64() - 90.0;
            // The change starts on the first frame that finds the player past the edge.
            assert!(below < hysteresis + 1.2 * speed / rate, "{below} below at {speed} a second");
            unseen += if below > 0.0 { speed * dt } else { 0.0 };
        }
        assert!(unseen < 2.0 * hysteresis + 4.0 * speed / rate, "it fell {unseen} unseen");
    }
}

#[apply(both_scalars)]
fn the_view_glides_to_a_target_that_appears_in_a_far_room<S: Scalar>() {
    let level = [0.0, 5000.0].map(|x| rect::<S>([x, 0.0, 800.0, 600.0]));
    let mut rooms = Rooms::new(Default::default()).unwrap();
    rooms.update(&level, v2(400.0, 300.0), S::ZERO).unwrap();
    let camera = Camera2d::new(v2(5400.0, 300.0), S::ONE).unwrap();
    // Fixed-point timers count each frame half a step long, since `dt` may have been rounded down.
    let counted = 1.0 / 64.0 + if S::IS_FLOAT { 0.0 } else { 0.5 / 65536.0 };
    for frame in 1..=32 {
        let bounds = rooms.update(&level, camera.center, n(1.0 / 64.0)).unwrap();
        let share = (f64::from(frame) * counted / 0.5).min(1.0);
        let eased = (1.0 - (share * std::f64::consts::PI).cos()) / 2.0;
        assert_near(
            bounds.guide(&camera, screen()).unwrap().center,
            [400.0 + 5000.0 * eased, 300.0],
            0.5,
        );
    }
}

fn bounded_map<S: Scalar>(settings: MapSettings<S>, room: [f64; 4]) -> Map<S> {
    let mut map = Map::new(settings).unwrap();
    map.set_bounds(Some(&Bounds::new(rect(room)).unwrap())).unwrap();
    map.update(screen(), S::ZERO).unwrap();
    map
}

#[apply(both_scalars)]
fn a_map_comes_straight_back_from_its_edge<S: Scalar>() {
    let mut map = bounded_map::<S>(MapSettings::default(), [0.0, -900.0, 1000.0, 1800.0]);
    for drag in [-200.0, -1000.0, 10.0] {
        map.drag(n(drag), S::ZERO).unwrap();
    }
    assert_eq!(map.update(screen(), n(FRAME)).unwrap().center, v2(590.0, 0.0));
}

#[apply(both_scalars)]
fn zooming_holds_the_cursors_point_within_the_limit_and_the_bounds_win<S: Scalar>() {
    let settings = MapSettings::<S> {
        start_units_per_pixel: n(0.625),
        min_units_per_pixel: n(0.5),
        ..Default::default()
    };
    let mut map = bounded_map(settings, [-2000.0, -2000.0, 2300.0, 4000.0]);
    for _ in 0..2 {
        map.zoom_at(v2(600.0, 300.0), n(2.0), screen()).unwrap();
        for _ in 0..200 {
            let canvas =
                map.update(screen(), n(FRAME)).unwrap().canvas(n(800.0), n(600.0)).unwrap();
            assert_near(canvas.to_screen(v2(125.0, 0.0)).unwrap(), [600.0, 300.0], 0.05);
        }
        let camera = map.update(screen(), S::ZERO).unwrap();
        assert_eq!((camera.center, camera.pixels_per_unit()), (v2(25.0, 0.0), n(2.0)));
    }
    map.zoom_at(v2(0.0, 300.0), n(0.25), screen()).unwrap();
    assert_eq!(map.update(screen(), n(9.0)).unwrap().center, v2(300.0 - 800.0, 0.0));
}

#[apply(both_scalars)]
fn a_map_follows_fingers_flings_and_edges_at_any_rotation<S: Scalar>() {
    let mut map =
        Map::<S>::new(MapSettings { rotation_degrees: n(40.0), y_up: true, ..Default::default() })
            .unwrap();
    let origin = |map: &mut Map<S>, dt| {
        map.update(screen(), n(dt))
            .unwrap()
            .canvas(n(800.0), n(600.0))
            .unwrap()
            .to_screen(Vec2::ZERO)
            .unwrap()
    };
    map.pinch(v2(500.0, 340.0), v2(20.0, 40.0), n(2.0), screen()).unwrap();
    assert_near(origin(&mut map, 0.0), [340.0, 340.0], 0.02);
    map.fling(v2(0.0, 200.0 * 2f64.ln())).unwrap();
    assert_near(
        [origin(&mut map, 0.2).y, origin(&mut map, 9.0).y].map(S::to_f64),
        [360.0, 380.0],
        0.02,
    );
    map.edge_scroll(v2(788.0, 300.0), screen(), n(0.25)).unwrap();
    assert_near(origin(&mut map, 0.0), [340.0 - 75.0, 380.0], 0.05);
}

#[apply(both_scalars)]
fn an_orbits_target_stays_in_its_box<S: Scalar>() {
    let bounds =
        BoxBounds { has_bounds: true, bounds_max: v3(5.0, 5.0, 5.0), ..Default::default() };
    let mut orbit = Orbit::<S>::new(OrbitSettings { bounds, ..Default::default() }).unwrap();
    orbit.pan(n(50.0), S::ZERO).and(orbit.pan(-S::ONE, S::ZERO)).unwrap();
    assert_eq!(orbit.update(S::ZERO).unwrap().focus, v3(4.0, 0.0, 0.0));
    orbit.fling(Vec2::ZERO, v3(0.0, 90.0, 0.0), None).unwrap();
    assert_eq!(orbit.update(S::ONE).unwrap().focus, v3(4.0, 5.0, 0.0));
}

#[apply(both_scalars)]
fn a_bad_previous_room_is_refused_even_once_it_has_been_left<S: Scalar>() {
    let room = Rect::new(S::ZERO, S::ZERO, n(900.0), n(900.0));
    let previous = Rect { x: n(f64::NAN), width: -S::ONE, ..room };
    let mut map = Map::<S>::new(MapSettings::default()).unwrap();
    assert_refused(map.set_bounds(Some(&Bounds { room, previous, progress: S::ONE })), "room");
}

#[apply(both_scalars)]
fn rooms_are_not_at_rest_between_two_changes_in_a_row<S: Scalar>() {
    let level = [0.0, 100.0, 200.0].map(|x| Rect::new(n(x), S::ZERO, n(100.0), n(100.0)));
    let mut rooms = Rooms::<S>::new(RoomsSettings::default()).unwrap();
    for x in [50.0, 150.0] {
        rooms.update(&level, v2(x, 50.0), n(FRAME)).unwrap();
    }
    while !rooms.is_settled() {
        rooms.update(&level, v2(250.0, 50.0), n(FRAME)).unwrap();
    }
    assert_eq!(rooms.room(), Some(2));
}

#[apply(both_scalars)]
fn a_map_stops_at_its_zoom_limits_and_at_the_end_of_the_world<S: Scalar>() {
    let (mut map, window) = (Map::<S>::new(MapSettings::default()).unwrap(), v2(800.0, 600.0));
    for (count, factor, expected) in [(200, 2.0, 0.125), (1, 0.5, 0.25), (200, 0.5, 8.0)] {
        (0..count).for_each(|_| map.zoom_at(v2(400.0, 300.0), n(factor), window).unwrap());
        assert_eq!(map.update(window, n(30.0)).unwrap().units_per_pixel(), n(expected));
    }
    map.drag(-S::LIMIT, S::ZERO).unwrap();
    assert_eq!(map.update(window, S::ZERO).unwrap().center.x, S::LIMIT);
}
