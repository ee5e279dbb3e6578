//! Each camera from start to finish, as a small game would use it.

use crate::prelude::*;

#[apply(both_scalars)]
fn a_platformer_fits_its_rectangle_to_the_window<S: Scalar>() {
    let (player, window) = (v2::<S>(1000.0, 500.0), v2(1708.0, 960.0));
    let fit = fit_rect(
        Rect::about(player, v2(854.0, 480.0)),
        Rect::about(window / n(2.0), window),
        FitMode::Contain,
    );
    let fit = fit.unwrap();
    assert_eq!(player * fit.scale + fit.translation, v2(854.0, 480.0));

    let mut rig = CameraRect::new(CameraRectSettings::default()).unwrap();
    let canvas_at = |rig: &mut CameraRect<S>, player, window: Vec2<S>| {
        rig.update(player, window, n(FRAME)).unwrap().canvas(window.x, window.y).unwrap()
    };
    let (before, after) =
        (canvas_at(&mut rig, player, window), canvas_at(&mut rig, player + v2(100.0, 0.0), window));
    assert_eq!(before.transform().columns[2], fit.translation.map(S::to_f32).to_array());
    let scrolled = |layer: fn(&Canvas<S>) -> Canvas<S>| {
        layer(&before).to_screen(v2(900.0, 400.0)).unwrap().x
            - layer(&after).to_screen(v2(900.0, 400.0)).unwrap().x
    };
    assert_eq!(scrolled(|level| *level), n(200.0));
    assert_eq!(scrolled(|level| level.layer(v2(0.5, 0.5)).unwrap()), n(100.0));
    assert_eq!(scrolled(Canvas::screen_layer), S::ZERO);

    // A taller window shows the same width, and more above and below.
    assert_near(
        canvas_at(&mut rig, player, v2(427.0, 600.0)).visible_rect(),
        [573.0, -100.0, 854.0, 1200.0],
        0.0,
    );
}

#[apply(both_scalars)]
fn players_part_and_a_third_comes_and_goes<S: Scalar>() {
    let mut rig = MultiTarget::<S>::new(MultiTargetSettings::default()).unwrap();
    let mut players = TargetSet::<S>::new(n(0.5)).unwrap();
    [1, 2].into_iter().for_each(|id| players.add(id, Target::default()).unwrap());
    let mut zooms = vec![];
    for frame in 0..600 {
        players.move_to(2, v2(f64::from(frame.min(152)) * 20.0, 0.0)).unwrap();
        match frame {
            200 => players.add(3, v2(0.0, 2480.0).into()).unwrap(),
            400 => players.remove(3).unwrap(),
            _ => {}
        }
        players.advance(n(FRAME)).unwrap();
        let shot = rig.update_with(players.targets(), v2(1280.0, 720.0), n(FRAME)).unwrap();
        let canvas = shot.canvas(n(1280.0), n(720.0)).unwrap();
        for player in players.targets().iter().filter(|it| it.presence == S::ONE) {
            let at = canvas.to_screen(player.position).unwrap().wide();
            assert_eq!(at, at.clamp(DVec2::ZERO, dvec2(1280.0, 720.0)));
        }
        zooms.push(shot.units_per_pixel().to_f64());
    }
    assert_near([zooms[0], zooms[199], zooms[399], zooms[599]], [1.5, 3.0, 4.0, 3.0], 1e-4);
}

#[apply(both_scalars)]
fn a_character_walks_through_a_low_doorway<S: Scalar>() {
    let blocks = [
        (dvec3(-5.8, 2.0, 0.0), dvec3(5.0, 2.0, 0.25)),
        (dvec3(5.8, 2.0, 0.0), dvec3(5.0, 2.0, 0.25)),
    ];
    let blocks = [blocks[0], blocks[1], (dvec3(0.0, 3.0, 0.0), dvec3(0.8, 1.0, 0.25))];
    let level = blocks.map(|(center, half)| {
        Shape::cuboid(narrow::<S>(center), narrow(half), Quat::IDENTITY).unwrap()
    });
    let mut follow = Follow::new(FollowSettings::default()).unwrap();
    follow.look(S::ZERO, n(50.0)).unwrap();
    let (mut feet, mut lengths) = (v3::<S>(0.0, 0.0, 6.0), vec![]);
    for _ in 0..400 {
        feet += follow.forward() * n(3.0 * FRAME);
        let camera = follow.update(feet, n(FRAME), &level).unwrap();
        let (eye, chest) = (camera.position.wide(), feet.wide() + dvec3(0.0, 1.5, 0.0));
        let clearance = |at: DVec3| {
            blocks.map(|(center, half)| ((at - center).abs() - half).max(DVec3::ZERO).length())
        };
        assert!(clearance(eye).iter().all(|room| *room > 0.235));
        let line_of_sight = (0..=100).map(|step| eye.lerp(chest, f64::from(step) / 100.0));
        assert!(line_of_sight.flat_map(clearance).all(|room| room > 0.0));
        lengths.push(eye.distance(camera.focus.wide()));
    }
    assert!(lengths.iter().any(|length| *length < 1.0));
    assert!(lengths.windows(2).all(|pair| pair[1] - pair[0] < 0.5));
    assert_near([lengths[0], lengths[399]], [4.8, 4.8], 1e-3);
}

/// A battle whose camera has some of the three rules.
struct Battle<S: Scalar> {
    camera: Tactics<S>,
    pitch_rule: Option<PitchRule<S>>,
    yaw_rule: Option<YawRule<S>>,
    glide_rule: Option<GlideRule<S>>,
}

impl<S: Scalar> Battle<S> {
    /// One second of a phase, with the player turning the camera by this much each frame.
    fn play(&mut self, number: u32, phase: Phase, focus: Vec3<S>, yaw: f64, pitch: f64) -> View<S> {
        let turn = Turn { number, phase, is_player: true, focus };
        for _ in 0..60 {
            self.pitch_rule.iter().for_each(|rule| rule.apply(&turn, &mut self.camera).unwrap());
            self.yaw_rule.iter_mut().for_each(|rule| rule.apply(&turn, &mut self.camera).unwrap());
            self.glide_rule
                .iter_mut()
                .for_each(|rule| rule.apply(&turn, &mut self.camera).unwrap());
            self.camera.orbit(n(yaw), n(pitch)).unwrap();
            self.camera.update(n(FRAME)).unwrap();
        }
        assert!(self.camera.is_settled());
        self.camera.update(S::ZERO).unwrap().view(n(1280.0), n(720.0)).unwrap()
    }
}

#[apply(both_scalars)]
fn a_tactics_turn_with_all_rules_and_without_each<S: Scalar>() {
    for [limits, aligns, glides] in
        [[true; 3], [false, true, true], [true, false, true], [true, true, false]]
    {
        let mut battle = Battle::<S> {
            camera: Tactics::new(TacticsSettings::default()).unwrap(),
            pitch_rule: limits.then(|| PitchRule::new(None).unwrap()),
            yaw_rule: aligns.then(YawRule::new),
            glide_rule: glides.then(GlideRule::new),
        };
        let (knight, cell, archer) = (v3(2.5, 0.0, 1.5), v3(4.5, 0.0, -0.5), v3(-8.5, 0.0, 6.5));
        let shown = |unit| if glides { unit } else { Vec3::ZERO };

        battle.play(1, Phase::Menu, knight, 1.5, 0.0);
        assert_eq!((battle.camera.pivot(), battle.camera.yaw()), (shown(knight), n(90.0)));

        // The player pushes the camera flat while picking.
        let view = battle.play(1, Phase::Picking, knight, 0.0, 1.0);
        let cursor = pixel(&view, cell);
        let picked = view.pick_cell(n(cursor.x), n(cursor.y), S::ONE, S::ZERO).unwrap();
        assert_eq!(picked, limits.then_some(Cell { column: 4, row: -1 }));

        battle.play(1, Phase::Menu, knight, 0.0, 0.0);
        assert_eq!(battle.camera.pitch(), n(if limits { -25.0 } else { 0.0 }));

        // The player tries to turn and tilt during the move.
        battle.play(1, Phase::Acting, knight, 0.25, -1.0);
        assert_eq!(
            [battle.camera.yaw(), battle.camera.pitch()],
            [n(if aligns { 60.0 } else { 105.0 }), n(-45.0)]
        );
        assert_eq!(battle.camera.is_yaw_locked(), aligns);

        // It lands, and then takes the move back, with no change of phase.
        for place in [cell, knight] {
            battle.play(1, Phase::Menu, place, 0.0, 0.0);
            assert!(battle.camera.pivot() == shown(place) && !battle.camera.is_yaw_locked());
        }

        battle.play(2, Phase::Menu, archer, 0.0, 0.0);
        assert_eq!(battle.camera.pivot(), shown(archer));
    }
}

#[apply(both_scalars)]
fn an_editor_previews_a_camera_and_then_plays_through_it<S: Scalar>() {
    let space = Space::default();
    let mut scene = Scene::<S>::new(&space).unwrap();
    let hero =
        scene.add(None, &Transform { position: v3(4.0, 0.0, 0.0), ..Default::default() }).unwrap();
    let chase = scene
        .add(Some(hero), &Transform { position: v3(0.0, 2.0, 6.0), ..Default::default() })
        .unwrap();
    scene.set_camera(chase, &Lens { far: n(20.0), ..Lens::default() }).unwrap();
    let flat = Camera::flat(&space).unwrap();
    let map =
        scene.add(None, &Transform { position: flat.position, ..Default::default() }).unwrap();
    scene.set_camera(map, &flat.lens).unwrap();

    // Editing: orbit about the selected camera, with its gizmo in view and its picture in an inset.
    let (mut orbit, selected) =
        (Orbit::new(OrbitSettings::default()).unwrap(), scene.camera(chase).unwrap());
    orbit.reframe(selected.position).unwrap();
    orbit.orbit(n(120.0), n(-50.0)).unwrap();
    let editor = orbit.update(n(FRAME)).unwrap().view(n(1280.0), n(720.0)).unwrap();
    assert_near(pixel(&editor, selected.position), [640.0, 360.0], 0.1);
    let corner = ViewOptions { origin: v2(960.0, 540.0), ..Default::default() };
    let inset = selected.view_with(n(320.0), n(180.0), &corner).unwrap();
    assert!(
        inset.frustum_corners()[..4].iter().all(|it| editor.frustum().sees_point(*it) == Ok(true))
    );
    assert_near(pixel(&inset, v3(4.0, 2.0, 0.0)), [1120.0, 630.0], 0.01);

    // Playing: the first camera draws until a script switches to the map.
    let eye = |scene: &Scene<S>| {
        let view = scene.active_camera().unwrap().unwrap().view(n(1280.0), n(720.0)).unwrap();
        let cascades = view.cascades(v3(1.0, -3.0, 1.0), &CascadeSettings::default()).unwrap();
        let uniform = view.uniform_with(Some(&cascades), &Shading::default()).unwrap();
        assert_eq!(uniform.cascade_count, 4.0);
        uniform.eye
    };
    assert_eq!(eye(&scene), [4.0, 2.0, 6.0]);
    scene.set_enabled(chase, false).unwrap();
    assert_eq!(eye(&scene), [0.0, 0.0, 10.0]);
    assert_eq!((flat.lens.ortho_size, flat.lens.far), (n(5.0), n(100.0)));
}
