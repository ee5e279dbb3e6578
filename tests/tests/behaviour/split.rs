use crate::prelude::*;

#[apply(both_scalars)]
fn the_parts_of_a_layout_tile_an_odd_window_on_whole_pixels<S: Scalar>() {
    let window = Rect::<S>::new(n(10.0), n(20.0), n(7.0), n(5.0));
    for (players, layout) in (1..=4)
        .flat_map(|players| [(players, SplitLayout::SideBySide), (players, SplitLayout::Stacked)])
    {
        let parts: Vec<_> = (0..players)
            .map(|player| split_viewport(window, players, player, layout).unwrap().parts())
            .collect();
        for (x, y) in (10..17).flat_map(|x| (20..25).map(move |y| (f64::from(x), f64::from(y)))) {
            let holds = |it: &&Vec<f64>| {
                it[0] <= x && x + 1.0 <= it[0] + it[2] && it[1] <= y && y + 1.0 <= it[1] + it[3]
            };
            assert_eq!(parts.iter().filter(holds).count(), 1);
        }
    }
    assert_near(
        split_viewport(window, 3, 0, SplitLayout::Stacked).unwrap(),
        [10.0, 20.0, 7.0, 2.0],
        0.0,
    );
    assert_refused(split_viewport(window, 2, 2, SplitLayout::Stacked), "player");
}

#[apply(both_scalars)]
fn the_screen_splits_and_merges_with_no_jump_and_each_player_in_their_own_part<S: Scalar>() {
    let (mut random, screen, mut counts) = (Rng::with_seed(1), dvec2(1280.0, 720.0), [0; 2]);
    for case in 0..40 {
        let mut split = SplitScreen::<S>::new(SplitScreenSettings {
            y_up: case % 2 == 0,
            ..Default::default()
        })
        .unwrap();
        let room = Bounds::new(Rect::about(Vec2::ZERO, v2(2500.0, 2500.0))).unwrap();
        split.set_bounds((case % 3 == 0).then_some(&room)).unwrap();
        let [first_pace, second_pace] = [(); 2].map(|()| within(&mut random, 0.6).truncate());
        let (mut time, mut last) = (0.0, [DVec2::ZERO; 2]);
        while time < 15.0 {
            let dt = n::<S>(between(&mut random, 1.0 / 240.0, 0.05));
            time += dt.to_f64();
            let players = [first_pace, second_pace]
                .map(|pace| (pace * time).map(f64::sin) * 1200.0)
                .map(|it| v2::<S>(it.x, it.y));
            let cameras = split.update(players[0], players[1], v2(screen.x, screen.y), dt).unwrap();
            let Divider { point, normal, gap } = split.divider();
            for index in 0..2 {
                let at = cameras[index]
                    .canvas(n(screen.x), n(screen.y))
                    .unwrap()
                    .to_screen(players[index])
                    .unwrap()
                    .wide();
                assert!(
                    at == at.clamp(DVec2::ZERO, screen)
                        && (at - point.wide()).dot(normal.wide()) * [-1.0, 1.0][index] >= 0.0
                );
                // No player moves faster than 1,020 a second.
                assert!(cameras[index].center.wide().distance(last[index]) < 2100.0 * dt.to_f64());
            }
            assert_eq!(gap == S::ZERO, cameras[0] == cameras[1]);
            last = cameras.map(|camera| camera.center.wide());
            counts[usize::from(gap > S::ZERO)] += 1;
        }
    }
    assert!(counts.iter().all(|count| *count > 2000), "{counts:?}");
}

#[apply(both_scalars)]
fn neither_camera_changes_speed_at_a_stroke_as_the_players_part<S: Scalar>() {
    let mut split = SplitScreen::<S>::new(Default::default()).unwrap();
    let mut place = |frame: i32| {
        let player = v2::<S>(f64::from(frame) * 4.0, 0.0);
        split.update(-player, player, v2(1280.0, 720.0), n(FRAME)).unwrap()[1].center.x.to_f64()
    };
    let path: Vec<_> = (0..200).map(&mut place).collect();
    // From rest to the player's 4 pixels a frame, over the 160 pixels of the curve.
    assert!(path.windows(3).all(|at| (at[2] - 2.0 * at[1] + at[0]).abs() < 0.12));
    assert_near([path[60], path[199]], [0.0, 199.0 * 4.0 - 320.0], 0.01);
}
