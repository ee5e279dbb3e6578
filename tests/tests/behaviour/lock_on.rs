use crate::prelude::*;

struct Duel<S: Scalar> {
    rig: LockOn<S>,
    random: Rng,
    viewport: Vec2<S>,
    last: Option<Camera<S>>,
}

impl<S: Scalar> Duel<S> {
    fn new(seed: u64) -> Self {
        let viewport = if seed % 5 == 4 { v2(900.0, 1200.0) } else { v2(1600.0, 900.0) };
        Self {
            viewport,
            rig: LockOn::new(LockOnSettings::default()).unwrap(),
            random: Rng::with_seed(seed),
            last: None,
        }
    }

    /// Plays uneven frames. Gives the eye's top speed, and checks the turn's cap and what is on screen.
    fn play(
        &mut self,
        seconds: f64,
        shows_enemy: bool,
        places: impl Fn(f64) -> (DVec3, Option<DVec3>),
    ) -> f64 {
        let (mut time, mut fastest) = (0.0, 0f64);
        let viewport = self.viewport;
        while time < seconds {
            let dt = n::<S>(between(&mut self.random, 1.0 / 240.0, 0.05));
            time += dt.to_f64();
            let (player, enemy) = places(time);
            let camera = self
                .rig
                .update(narrow(player), enemy.map(narrow), viewport, dt, &NoObstacles)
                .unwrap();
            let frustum = camera.view(viewport.x, viewport.y).unwrap().frustum();
            for feet in enemy.filter(|_| shows_enemy).into_iter().chain([player]) {
                assert_eq!(
                    [feet, feet + DVec3::Y * 1.8].map(|it| frustum.sees_point(narrow(it))),
                    [Ok(true); 2]
                );
            }
            if let Some(last) = self.last.replace(camera) {
                let turned = camera.right().wide().distance(last.right().wide()).to_degrees();
                assert!(turned <= 150.0 * dt.to_f64() + 0.02);
                fastest = fastest
                    .max(camera.position.wide().distance(last.position.wide()) / dt.to_f64());
            }
        }
        fastest
    }
}

#[apply(both_scalars)]
fn the_camera_starts_behind_the_player_and_to_one_side<S: Scalar>() {
    let mut duel = Duel::<S>::new(1);
    duel.play(0.1, true, |_| (DVec3::ZERO, Some(dvec3(-6.0, 0.0, 0.0))));
    assert_near(duel.rig.yaw().to_f64(), 128.0, 1e-3);
    let eye = duel.last.unwrap().position.wide();
    assert!(eye.x > 1.0 && eye.z < -0.5, "{eye}");
}

#[apply(both_scalars)]
fn both_fighters_stay_on_screen_as_they_circle_and_leap<S: Scalar>() {
    for seed in 0..30 {
        let mut random = Rng::with_seed(seed);
        let [pace, reach, other_pace, other_reach] =
            [1.5, 6.0, 1.5, 8.0].map(|most| within(&mut random, most));
        let wander = |time: f64, pace: DVec3, reach: DVec3| {
            ((pace * time).map(f64::sin) * reach).max(dvec3(-99.0, 0.0, -99.0))
        };
        Duel::<S>::new(seed).play(8.0, true, |time| {
            (wander(time, pace, reach), Some(wander(time + 3.0, other_pace, other_reach)))
        });
    }
}

#[apply(both_scalars)]
fn an_enemy_passing_overhead_or_through_causes_no_flip<S: Scalar>() {
    for height in [0.0, 5.0] {
        let mut duel = Duel::<S>::new(2);
        duel.play(1.0, true, |_| (DVec3::ZERO, Some(dvec3(0.0, height, -5.0))));
        // From 5 ahead to 1 behind. Facing it outright would turn the camera by 180.
        duel.play(0.6, true, |time| {
            (DVec3::ZERO, Some(dvec3(0.0, height, -5.0 + 10.0 * time.min(0.6))))
        });
        assert_near(duel.rig.yaw().to_f64(), 38.0, 8.0);
    }
}

#[apply(both_scalars)]
fn switching_and_releasing_do_not_swing<S: Scalar>() {
    let mut duel = Duel::<S>::new(3);
    duel.play(1.0, true, |_| (DVec3::ZERO, Some(dvec3(0.0, 0.0, -6.0))));
    assert!(duel.play(0.01, false, |_| (DVec3::ZERO, Some(dvec3(6.0, 0.0, -3.0)))) < 3.0);
    assert!(duel.play(6.0, false, |_| (DVec3::ZERO, Some(dvec3(6.0, 0.0, -3.0)))) < 15.0);
    let yaw = duel.rig.yaw();
    assert_near(yaw.to_f64(), 38.0 - 2f64.atan().to_degrees(), 0.01);
    assert!(duel.play(8.0, false, |_| (DVec3::ZERO, None)) < 8.0);
    assert!(duel.rig.yaw() == yaw && duel.rig.is_settled());
}

#[apply(both_scalars)]
fn a_wall_pushes_the_eye_toward_the_chest<S: Scalar>() {
    let wall = [Shape::plane(v3(0.0, 0.0, -1.0), n(-1.5)).unwrap()];
    let camera = Duel::<S>::new(4)
        .rig
        .update(Vec3::ZERO, Some(v3(0.0, 0.0, -2.0)), v2(16.0, 9.0), S::ZERO, &wall)
        .unwrap();
    assert!(camera.position.z > n(0.5) && camera.position.z < n(1.5 - 0.2355));
}

#[apply(both_scalars)]
fn an_impossible_answer_from_the_host_changes_nothing<S: Scalar>() {
    let mut duel = Duel::<S>::new(4);
    duel.play(0.5, false, |_| (DVec3::ZERO, None));
    let (before, host) = (duel.rig, |_: &Sweep<S>| Hit::At(-S::ONE));
    let enemy = Some(v3(6.0, 0.0, -3.0));
    let refused = duel.rig.update(v3(1.0, 0.0, 0.0), enemy, duel.viewport, n(FRAME), &host);
    assert_eq!(refused.unwrap_err().kind(), ErrorKind::BadSweep);
    assert_eq!(duel.rig, before);
}

#[apply(both_scalars)]
fn a_circling_enemy_leads_by_the_same_angle_under_uneven_frames<S: Scalar>() {
    // At half of `close_range`, turning runs at half its pace.
    for (radius, pace) in [(6.0, 1.0), (1.25, 0.5)] {
        let (mut duel, speed) = (Duel::<S>::new(5), 40f64);
        let enemy =
            |time: f64| DQuat::from_rotation_y(speed.to_radians() * time) * -DVec3::Z * radius;
        let mut time = 0.0;
        while time < 6.0 {
            let dt = n::<S>(between(&mut duel.random, 1.0 / 240.0, 0.05));
            time += dt.to_f64();
            let enemy = Some(narrow(enemy(time)));
            duel.rig.update(Vec3::ZERO, enemy, duel.viewport, dt, &NoObstacles).unwrap();
        }
        let behind = (38.0 + speed * time - duel.rig.yaw().to_f64()).rem_euclid(360.0);
        assert_near(behind, speed * 0.15 / 2f64.ln() / pace, 0.02);
    }
}

#[apply(both_scalars)]
fn the_turn_ends_exactly_where_a_cut_would_put_it<S: Scalar>() {
    let (Duel { mut rig, viewport, .. }, enemy) = (Duel::<S>::new(1), Some(v3(-6.0, 0.0, 1.0)));
    let mut after_cut = rig;
    after_cut.update(Vec3::ZERO, enemy, viewport, S::ZERO, &NoObstacles).unwrap();
    rig.set_yaw(S::ZERO).unwrap();
    for _ in 0..8 * 240 {
        rig.update(Vec3::ZERO, enemy, viewport, n(1.0 / 240.0), &NoObstacles).unwrap();
    }
    assert!(rig.is_settled() && rig.yaw() == after_cut.yaw());
}

#[apply(both_scalars)]
fn the_near_plane_stays_out_of_a_wall_and_a_chest_in_one_is_flagged<S: Scalar>() {
    let wall = [Shape::plane(v3(0.0, 0.0, -1.0), n(-0.3)).unwrap()];
    let settings = LockOnSettings { margin: S::ZERO, ..Default::default() };
    let (mut rig, viewport) = (LockOn::<S>::new(settings).unwrap(), v2(3200.0, 900.0));
    for frame in 0..720 {
        let enemy = DQuat::from_rotation_y(f64::from(frame).to_radians()) * DVec3::X * 9.0;
        let camera =
            rig.update(Vec3::ZERO, Some(narrow(enemy)), viewport, n(FRAME), &wall).unwrap();
        let corners = camera.view(viewport.x, viewport.y).unwrap().frustum_corners();
        assert!(!camera.started_inside && corners[..4].iter().all(|corner| corner.z < n(0.301)));
    }
    let camera = rig.update(v3(0.0, 0.0, 0.2), None, viewport, n(FRAME), &wall).unwrap();
    assert!(camera.started_inside && camera.position == camera.anchor);
}
