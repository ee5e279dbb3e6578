use crate::prelude::*;

/// A rig on a screen of some size, with places given as shares of that screen.
struct Game<S: Scalar> {
    rig: Follow2d<S>,
    screen: DVec2,
    random: Rng,
}

impl<S: Scalar> Game<S> {
    fn on_each_screen(settings: Follow2dSettings<S>) -> [Self; 2] {
        [dvec2(240.0, 160.0), dvec2(1920.0, 1080.0)].map(|screen| {
            let mut game =
                Self { rig: Follow2d::new(settings).unwrap(), screen, random: Rng::with_seed(1) };
            game.step(DVec2::ZERO, 0.0);
            game
        })
    }

    fn step(&mut self, target: DVec2, dt: f64) -> DVec2 {
        let (at, screen) = (target * self.screen, v2(self.screen.x, self.screen.y));
        self.rig.update(v2(at.x, at.y), screen, n(dt)).unwrap().center.wide() / self.screen
    }

    /// The camera's centres over uneven frames, from where the target is at each time.
    fn play(&mut self, seconds: f64, target: impl Fn(f64) -> DVec2) -> Vec<(DVec2, DVec2)> {
        let (mut time, mut frames) = (0.0, vec![]);
        while time < seconds {
            let dt = n::<S>(between(&mut self.random, 1.0 / 240.0, 0.05)).to_f64();
            time += dt;
            frames.push((self.step(target(time), dt), target(time)));
        }
        frames
    }
}

#[apply(both_scalars)]
fn the_camera_closes_the_distance_to_each_edge_of_the_dead_zone<S: Scalar>() {
    let [left, right, top, bottom] = [0.02, 0.1, 0.05, 0.15].map(n);
    let settings = Follow2dSettings::<S> {
        dead_zone_left: left,
        dead_zone_right: right,
        dead_zone_top: top,
        dead_zone_bottom: bottom,
        ..Default::default()
    };
    for mut game in Game::on_each_screen(settings) {
        assert_eq!(game.step(dvec2(0.09, -0.04), 1.0), DVec2::ZERO);
        game.step(dvec2(0.3, 0.35), 0.0);
        assert_near(
            game.step(dvec2(0.3, 0.35), 0.6),
            [0.2 * (1.0 - 1.0 / 64.0), 0.2 * (1.0 - 1.0 / 32.0)],
            1e-4,
        );
        game.step(dvec2(0.0, 0.0), 0.0);
        assert_near(game.step(dvec2(0.0, 0.0), 9.0), [0.02, 0.05], 1e-4);
    }
}

#[apply(both_scalars)]
fn a_world_with_y_up_is_the_mirror_image<S: Scalar>() {
    let settings = Follow2dSettings::<S> {
        dead_zone_top: S::ZERO,
        screen_anchor: v2(0.3, 0.7),
        ..Default::default()
    };
    let ([mut down, _], [mut up, _]) = (
        Game::on_each_screen(settings),
        Game::on_each_screen(Follow2dSettings { y_up: true, ..settings }),
    );
    assert_near(down.step(DVec2::ZERO, 0.0), [0.2, -0.2], 1e-4);
    let path = |time: f64| dvec2(time.sin(), (3.0 * time).cos());
    for ((down, _), (up, _)) in
        down.play(3.0, path).into_iter().zip(up.play(3.0, |time| path(time) * dvec2(1.0, -1.0)))
    {
        assert_eq!(down, up * dvec2(1.0, -1.0));
    }
}

#[apply(both_scalars)]
fn a_jump_on_flat_ground_does_not_scroll_and_a_landing_higher_up_does<S: Scalar>() {
    for mut game in Game::<S>::on_each_screen(Follow2dSettings::platformer()) {
        let rest = game.step(DVec2::ZERO, 0.0);
        game.rig.set_grounded(false);
        let jump = |time: f64| dvec2(0.0, -(1.6 * time * (1.0 - time)).max(0.0));
        assert!(game.play(1.0, jump).iter().all(|(center, _)| *center == rest));
        assert_eq!(game.step(dvec2(0.0, -0.3), 9.0), rest);
        game.rig.set_grounded(true);
        assert_near(
            game.play(4.0, |_| dvec2(0.0, -0.3)).pop().unwrap().0,
            rest - dvec2(0.0, 0.3),
            1e-4,
        );
    }
}

#[apply(both_scalars)]
fn a_long_fall_never_loses_the_player<S: Scalar>() {
    for mut game in Game::<S>::on_each_screen(Follow2dSettings::platformer()) {
        game.rig.set_grounded(false);
        let frames = game.play(3.0, |time| dvec2(0.0, 2.5 * time * time));
        assert!(frames.iter().all(|(center, player)| player.y - center.y <= 0.38 + 1e-4));
    }
}

#[apply(both_scalars)]
fn tapping_does_not_swing_the_view_and_a_real_turn_does<S: Scalar>() {
    for mut game in Game::<S>::on_each_screen(Follow2dSettings::platformer()) {
        let taps = game.play(4.0, |time| dvec2(0.045 * (time * 15.0).sin(), 0.0));
        assert!(taps.iter().all(|(center, _)| (center.x - 0.18).abs() < 1e-4));
        let (center, player) =
            game.play(8.0, |time| dvec2(-0.3 * time.min(1.0), 0.0)).pop().unwrap();
        assert_near(center.x - player.x, -0.18 + 0.05, 1e-3);
    }
}

#[apply(both_scalars)]
fn looking_ahead_is_capped_and_may_come_from_the_game<S: Scalar>() {
    let settings = Follow2dSettings::<S> {
        look_ahead_seconds: n(0.5),
        half_life: Vec2::ZERO,
        dead_zone_right: S::ZERO,
        ..Default::default()
    };
    for (speed, lead) in [(0.2, 0.1), (0.9, 0.15)] {
        let [mut filtered, mut supplied] = Game::on_each_screen(settings);
        let (center, player) = filtered.play(5.0, |time| dvec2(speed * time, 0.0)).pop().unwrap();
        assert_near(center.x - player.x, lead, 1e-3);
        supplied.rig.set_velocity(Some(v2(speed * 1920.0, 0.0))).unwrap();
        assert_near(supplied.step(DVec2::ZERO, 9.0).x, lead, 1e-3);
    }
}

#[apply(both_scalars)]
fn a_peek_looks_up_and_comes_back<S: Scalar>() {
    let [mut game, _] = Game::<S>::on_each_screen(Follow2dSettings::platformer());
    for (peek, y) in [(-1.0, 0.11), (0.5, -0.265), (0.0, -0.14)] {
        game.rig.set_peek(n(peek)).unwrap();
        assert_near(game.play(8.0, |_| DVec2::ZERO).pop().unwrap().0.y, y, 1e-4);
    }
}

#[apply(both_scalars)]
fn one_way_scrolling_never_goes_back_and_automatic_scrolling_never_waits<S: Scalar>() {
    let [mut game, _] = Game::<S>::on_each_screen(Follow2dSettings {
        one_way: OneWay::Right,
        ..Default::default()
    });
    let frames = game.play(9.0, |time| dvec2(0.3 * time + (2.0 * time).sin(), 0.0));
    assert!(
        frames.windows(2).all(|pair| pair[1].0.x >= pair[0].0.x - 1e-6)
            && frames.last().unwrap().0.x > 2.5
    );

    let scrolling = Follow2dSettings {
        auto_scroll: v2(60.0, 0.0),
        half_life: Vec2::ZERO,
        ..Default::default()
    };
    let [mut game, _] = Game::<S>::on_each_screen(scrolling);
    game.rig
        .set_bounds(Some(
            &Bounds::new(Rect::new(n(-120.0), n(-500.0), n(720.0), n(1000.0))).unwrap(),
        ))
        .unwrap();
    assert_near(game.step(dvec2(-5.0, 1.0), 2.0), [0.5, 0.92], 1e-4);
    assert_near(game.step(dvec2(-5.0, 1.0), 20.0).x, 2.0, 1e-4);
}

#[apply(both_scalars)]
fn a_soft_stop_slows_before_the_bounds<S: Scalar>() {
    let stop = |soft_stop| {
        let [mut game, _] =
            Game::<S>::on_each_screen(Follow2dSettings { soft_stop, ..Default::default() });
        game.rig
            .set_bounds(Some(
                &Bounds::new(Rect::new(n(-120.0), n(-80.0), n(480.0), n(160.0))).unwrap(),
            ))
            .unwrap();
        let centers: Vec<_> = (1..400)
            .map(|frame| game.step(dvec2((f64::from(frame) * 0.01).min(1.35), 0.0), FRAME).x)
            .collect();
        assert!(centers.iter().all(|x| *x <= 1.0) && centers[398] == 1.0);
        centers
            .windows(3)
            .skip(50)
            .map(|it| (it[2] - 2.0 * it[1] + it[0]).abs())
            .fold(0.0, f64::max)
    };
    assert!(stop(true) < 0.0015 && stop(false) > 0.004);
}
