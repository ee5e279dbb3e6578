//! Every call of every rig.

use crate::subject;

subject! {
    follow: Follow<S> = Follow::new(Default::default());
    |rig, dice, dt| {
        let camera = rig.update(dice.v3(), dt, &dice.obstacles())?;
        let numbers = [rig.yaw(), rig.pitch(), rig.fade()].map(S::to_f64);
        Ok((camera, (numbers, [rig.forward(), rig.right()])))
    };
    rig v3;
    calls: rig.look(dice.angle(), dice.angle()),
        rig.stick(dice.number(), dice.number(), dice.dt()),
        rig.set_angles(dice.angle(), dice.angle()),
        rig.turn_to(dice.angle(), dice.angle()),
        rig.set_heading(dice.angle()),
        rig.set_facing(dice.angle()),
        rig.set_shoulder(dice.share()),
        rig.set_arm_scale(dice.size()),
        rig.update_view(&mut dice.view()?, dice.v3(), dice.dt(), &dice.obstacles()).map(drop),
        rig.set_up(dice.v3(), dice.dt()),
        rig.chase(dice.rotation(), dice.dt()),
        rig.chase_velocity(dice.v3(), dice.dt());
    restless: rig.set_heading(S::ZERO).is_err();
}

subject! {
    first_person: FirstPerson<S> = FirstPerson::new(Default::default());
    |rig, dice, dt| Ok((rig.update(dice.v3(), dt)?, [rig.forward(), rig.right()]));
    rig v3;
    calls: rig.look(dice.angle(), dice.angle()),
        rig.stick(dice.number(), dice.number(), dice.dt()),
        rig.set_angles(dice.angle(), dice.angle()),
        rig.turn_to(dice.angle(), dice.angle()),
        Ok(rig.set_crouching(dice.flag())),
        rig.set_zoom(dice.size()),
        rig.recoil(dice.number(), dice.number());
    restless: false;
}

subject! {
    lock_on: LockOn<S> = LockOn::new(Default::default());
    |rig, dice, dt| {
        rig.update(dice.v3(), dice.maybe(Dice::v3), dice.viewport(), dt, &dice.obstacles())
    };
    rig v3;
    calls: rig.set_yaw(dice.angle());
    restless: false;
}

subject! {
    group: Group<S> = Group::new(Default::default());
    |rig, dice, dt| rig.update(&dice.up_to(4, Dice::sphere), dice.viewport(), dt);
    rig v3;
    calls: rig.set_angles(dice.angle(), dice.angle());
    restless: false;
}

subject! {
    aim: Aim<S> = Aim::new(Default::default());
    |rig, dice, dt| rig.update(dice.v3(), dice.v3(), dice.viewport(), dt);
    rig v3;
    restless: false;
}

subject! {
    rail: Rail<S> = Rail::new(Default::default());
    |rig, dice, dt| {
        let beside = rig.point_at(dice.number())?;
        Ok((rig.update(dice.v3(), dt)?, beside))
    };
    rig v3;
    calls: rig.set_distance(dice.number()),
        rig.set_points(
            &dice.up_to(5, |dice| RailPoint { position: dice.v3(), roll: dice.angle() }),
            dice.flag(),
        );
    restless: rig.settings().mode == RailMode::Speed;
}

subject! {
    orbit: Orbit<S> = Orbit::new(Default::default());
    |rig, dice, dt| rig.update(dt);
    rig v3;
    calls: rig.orbit(dice.angle(), dice.angle()),
        rig.look(dice.angle(), dice.angle()),
        rig.reframe(dice.v3()),
        rig.zoom(dice.size()),
        rig.pan(dice.number(), dice.number()),
        rig.set_target(dice.v3()),
        rig.set_distance(dice.size()),
        rig.set_angles(dice.angle(), dice.angle()),
        rig.zoom_at(dice.pixel(), dice.size(), dice.viewport()),
        rig.drag(dice.v3(), dice.pixel(), dice.viewport()),
        rig.orbit_about(dice.v3(), dice.angle(), dice.angle()),
        rig.fling(dice.v2(), dice.v3(), dice.maybe(Dice::v3)),
        rig.fly(dice.number(), dice.number(), dice.number(), dice.dt()),
        rig.frame(
            &dice.up_to(2, Dice::sphere),
            &dice.up_to(1, Dice::block),
            dice.viewport(),
            dice.share().half(),
        ),
        rig.set_projection([Projection::Perspective, Projection::Orthographic][usize::from(dice.flag())]),
        {
            let (min_yaw, max_yaw) = (Optional::some(dice.angle()), Optional::some(dice.angle()));
            rig.set_settings(OrbitSettings { min_yaw, max_yaw, ..rig.settings() })
        };
    restless: false;
}

subject! {
    tactics: Tactics<S> = Tactics::new(Default::default());
    |rig, dice, dt| rig.update(dt);
    rig v3;
    calls: rig.orbit(dice.angle(), dice.angle()),
        rig.pan(dice.number(), dice.number()),
        Ok(rig.zoom(dice.whole())),
        Ok(rig.set_zoom_step(dice.index())),
        rig.set_pivot(dice.v3()),
        rig.set_angles(dice.angle(), dice.angle()),
        rig.glide_to(dice.v3()),
        rig.set_pitch_limit(dice.maybe(Dice::angle)),
        rig.align_yaw(dice.angle()),
        Ok(rig.set_yaw_locked(dice.flag())),
        PitchRule::new(dice.maybe(Dice::angle))?.apply(&dice.settings(), rig),
        YawRule::new().apply(&dice.settings(), rig),
        GlideRule::new().apply(&dice.settings(), rig);
    restless: false;
}

subject! {
    follow2d: Follow2d<S> = Follow2d::new(Follow2dSettings::platformer());
    |rig, dice, dt| rig.update(dice.pixel(), dice.viewport(), dt);
    rig v2;
    calls: rig.set_bounds(dice.maybe(Dice::bounds).as_ref()),
        Ok(rig.set_grounded(dice.flag())),
        rig.set_peek(dice.share()),
        rig.set_velocity(dice.maybe(Dice::v2));
    restless: rig.set_velocity(None).is_err() || rig.settings().auto_scroll != Vec2::ZERO;
}

subject! {
    map: Map<S> = Map::new(Default::default());
    |rig, dice, dt| rig.update(dice.viewport(), dt);
    rig v2;
    calls: rig.set_bounds(dice.maybe(Dice::bounds).as_ref()),
        rig.drag(dice.number(), dice.number()),
        rig.fling(dice.pixel()),
        rig.edge_scroll(dice.pixel(), dice.viewport(), dice.dt()),
        rig.zoom_at(dice.pixel(), dice.size(), dice.viewport()),
        rig.pinch(dice.pixel(), dice.v2(), dice.size(), dice.viewport()),
        rig.set_center(dice.pixel());
    restless: false;
}

subject! {
    multi_target: MultiTarget<S> = MultiTarget::new(Default::default());
    |rig, dice, dt| match dice.flag() {
        true => rig.update(&dice.up_to(4, Dice::pixel), dice.viewport(), dt),
        false => rig.update_with(&dice.up_to(4, Dice::target), dice.viewport(), dt),
    };
    rig v2;
    calls: rig.set_bounds(dice.maybe(Dice::bounds).as_ref());
    restless: false;
}

subject! {
    camera_rect: CameraRect<S> = CameraRect::new(Default::default());
    |rig, dice, dt| rig.update(dice.pixel(), dice.viewport(), dt);
    rig v2;
    calls: rig.set_bounds(dice.maybe(Dice::bounds).as_ref());
    restless: false;
}

subject! {
    split_screen: SplitScreen<S> = SplitScreen::new(Default::default());
    |rig, dice, dt| {
        let cameras = rig.update(dice.pixel(), dice.pixel(), dice.viewport(), dt)?;
        let Divider { point, normal, gap } = rig.divider();
        Ok((cameras, ([point, normal], gap.to_f64())))
    };
    rig v2;
    calls: rig.set_bounds(dice.maybe(Dice::bounds).as_ref());
    restless: false;
}
