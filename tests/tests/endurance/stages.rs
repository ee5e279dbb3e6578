//! Every call of what runs around rigs, and of the parts that they are made of.

use crate::subject;

subject! {
    director: Director<S> = Director::new(Default::default());
    |stage, dice, dt| stage.update(&dice.up_to(4, Dice::camera), dt);
    has settings;
    calls: stage.activate(dice.index()),
        stage.activate(dice.index()),
        stage.deactivate(dice.index()),
        stage.set_priority(dice.index(), dice.whole() / 3),
        stage.set_blend(dice.maybe(Dice::index), dice.maybe(Dice::index), &dice.settings()),
        stage.update_2d(&dice.up_to(4, Dice::flat_camera), dice.dt()).map(drop),
        Ok(if dice.below(8) == 0 { stage.cut() }),
        stage.rebase(dice.v3()),
        stage.set_settings(dice.changed(stage.settings()));
    restless: false;
}

subject! {
    flat_director: Director<S> = Director::new(Default::default());
    |stage, dice, dt| stage.update_2d(&dice.up_to(4, Dice::flat_camera), dt);
    calls: stage.activate(dice.index()),
        stage.rebase(dice.v3()),
        stage.set_settings(dice.changed(stage.settings()));
    restless: false;
}

subject! {
    shake: Shake<S> = Shake::new(Default::default());
    |stage, dice, dt| match dice.flag() {
        true => Ok((Some(stage.update(&dice.camera(), dt)?), None)),
        false => Ok((None, Some(stage.update_2d(&dice.flat_camera(), dt)?))),
    };
    has settings;
    calls: stage.add_trauma(dice.share()),
        stage.add_impulse(&Impulse { kick: dice.v3(), fov_kick: dice.number(), ..dice.settings() }),
        Ok(if dice.below(8) == 0 { stage.cut() }),
        stage.rebase(dice.v3()),
        stage.set_settings(dice.changed(stage.settings()));
    restless: {
        let ShakeSettings { handheld_offset, handheld_turn, trauma_decay, .. } = stage.settings();
        handheld_offset + handheld_turn != Vec3::ZERO || trauma_decay == S::ZERO
    };
}

subject! {
    confiner: Confiner<S> = Confiner::new(Default::default());
    |stage, dice, dt| stage.update(&dice.camera(), dt, &dice.obstacles());
    has settings;
    calls: Ok(stage.cut()),
        stage.rebase(dice.v3()),
        stage.set_settings(dice.changed(stage.settings()));
    restless: false;
}

subject! {
    lens_motion: LensMotion<S> = LensMotion::new(Default::default());
    |stage, dice, dt| Ok((stage.update(&dice.camera(), dice.viewport(), dt)?, stage.zoom().to_f64()));
    has settings;
    calls: stage.set_zoom(dice.size()),
        Ok(stage.cut()),
        stage.set_settings(dice.changed(stage.settings()));
    restless: false;
}

subject! {
    interpolator: Interpolator<S> = Ok(Interpolator::new());
    |stage, dice, dt| {
        let fraction = dice.share();
        let flat = || stage.at_2d(fraction).map(|camera| (None, Some(camera)));
        stage.at(fraction).map(|camera| (Some(camera), None)).or_else(|_| flat())
    };
    calls: stage.push(&dice.camera()),
        stage.push(&dice.camera()),
        stage.push_2d(&dice.flat_camera()),
        Ok(stage.cut()),
        stage.rebase(dice.v3());
}

subject! {
    temporal: Temporal<S> = Temporal::new(None);
    |stage, dice, dt| {
        let frame = stage.update(&dice.view()?);
        Ok((frame.jitter, frame.previous_view_projection))
    };
    calls: Ok(stage.cut()),
        stage.rebase(dice.v3()),
        Temporal::new(Some(dice.index())).map(|fresh| *stage = fresh);
}

subject! {
    pixel_snap: PixelSnap<S> = PixelSnap::new(Default::default());
    |stage, dice, dt| {
        let (camera, viewport) = (dice.flat_camera(), dice.viewport());
        let (sprite, bounds) = (dice.maybe(Dice::v2), dice.maybe(Dice::bounds));
        Ok((stage.update(&camera, viewport, sprite, bounds.as_ref())?, stage.remainder()))
    };
    has settings;
    calls: Ok(stage.cut()),
        stage.texel(dice.v2(), dice.flag()).map(drop),
        stage.layer_scroll(dice.v2()).map(drop),
        stage.set_settings(dice.changed(stage.settings()));
}

subject! {
    isometric_snap: PixelSnap<S> = PixelSnap::new(Default::default());
    |stage, dice, dt| {
        let mut camera = dice.camera();
        camera.lens.projection = Projection::Orthographic;
        stage.update_3d(&camera, dice.viewport())
    };
    calls: stage.set_settings(dice.changed(stage.settings()));
}

subject! {
    rooms: Rooms<S> = Rooms::new(Default::default());
    |stage, dice, dt| stage.update(&dice.up_to(4, Dice::rect), dice.pixel(), dt);
    has settings;
    calls: Ok(stage.cut()),
        stage.rebase(dice.v2()),
        stage.set_settings(dice.changed(stage.settings()));
    restless: false;
}

subject! {
    scene: Scene<S, 4> = Scene::new(&Space::default());
    |scene, dice, dt| scene.active_camera();
    calls: scene.add(scene.active_node().filter(|_| dice.flag()), &dice.settings()).and_then(|node| {
            scene.set_camera(node, &Lens::default())
        }),
        scene.remove(dice.index()),
        scene.set_parent(dice.index(), dice.maybe(Dice::index)),
        scene.set_transform(dice.index(), &dice.settings()),
        scene.set_active(dice.index(), dice.flag()),
        scene.set_camera(dice.index(), &dice.settings()),
        scene.remove_camera(dice.index()),
        scene.set_enabled(dice.index(), dice.flag()),
        scene.rebase(dice.v3());
}

subject! {
    target_set: TargetSet<S, 3> = TargetSet::new(n(0.2));
    |set, dice, dt| set.advance(dt).map(|()| set.targets().to_vec());
    calls: set.add(dice.index().into(), dice.target()),
        set.move_to(dice.index().into(), dice.v2()),
        set.set(dice.index().into(), dice.target()),
        set.remove(dice.index().into()),
        set.rebase(dice.v2()),
        TargetSet::new(dice.number()).map(|fresh| *set = fresh);
}

subject! {
    spring_arm: SpringArm<S> = SpringArm::new(n(0.5), n(0.25), n(0.1));
    |arm, dice, dt| {
        let pose = arm.update(dice.v3(), dice.v3(), dice.v3(), dice.size(), dt, &dice.obstacles())?;
        Ok(([pose.pivot, pose.eye], pose.length.to_f64()))
    };
    calls: Ok(arm.cut()),
        SpringArm::new(dice.share(), dice.share(), dice.number()).map(|fresh| *arm = fresh);
    restless: false;
}

subject! {
    damper: Damper<S> = Damper::new(n(0.1));
    |damper, dice, dt| damper.update(dice.number(), dt).map(S::to_f64);
    calls: Ok(damper.cut()),
        damper.warp(dice.number()),
        Damper::new(dice.number()).map(|fresh| *damper = fresh);
    restless: false;
}

subject! {
    point_damper: PointDamper<S> = PointDamper::spring(n(0.1));
    |damper, dice, dt| damper.update(dice.v3(), dt);
    calls: Ok(damper.cut()),
        damper.warp(dice.v3()),
        PointDamper::spring(dice.number()).map(|fresh| *damper = fresh);
    restless: false;
}
