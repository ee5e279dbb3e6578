//! The table of what is measured. A new rig needs one row here, and nothing else.

/// Expands `$row!(name, State, start, |state, game| frame)` for each rig, with `S` as the scalar.
#[macro_export]
macro_rules! for_each_rig {
    ($row:ident) => {
        $row!(follow, Follow<S>, start()?, |rig, game| {
            rig.look(game.mouse.x, game.mouse.y)?;
            game.show(&rig.update(game.hero, game.dt, &NoObstacles))
        });
        $row!(
            follow_with_walls,
            (Follow<S>, [Shape<S>; 4]),
            (start()?, walls()?),
            |(rig, walls), game| {
                rig.look(game.mouse.x, game.mouse.y)?;
                game.show(&rig.update(game.hero, game.dt, walls))?;
                game.pick()
            }
        );
        $row!(first_person, FirstPerson<S>, start()?, |rig, game| {
            rig.look(game.mouse.x, game.mouse.y)?;
            game.show(&rig.update(game.hero, game.dt))
        });
        $row!(lock_on, LockOn<S>, start()?, |rig, game| {
            game.show(&rig.update(game.hero, Some(game.enemy), game.screen, game.dt, &NoObstacles))
        });
        $row!(
            lock_on_with_walls,
            (LockOn<S>, [Shape<S>; 4]),
            (start()?, walls()?),
            |(rig, walls), game| {
                game.show(&rig.update(game.hero, Some(game.enemy), game.screen, game.dt, walls))
            }
        );
        $row!(group, Group<S>, start()?, |rig, game| {
            let member = |center| BoundingSphere { center, radius: S::ONE };
            game.show(&rig.update(&[game.hero, game.enemy].map(member), game.screen, game.dt))
        });
        $row!(aim, Aim<S>, start()?, |rig, game| {
            game.show(&rig.update(game.enemy, game.hero, game.screen, game.dt))
        });
        $row!(rail, Rail<S>, ring_rail()?, |rig, game| {
            game.show(&rig.update(game.hero, game.dt))
        });
        $row!(orbit, Orbit<S>, start()?, |rig, game| {
            rig.orbit(game.mouse.x, game.mouse.y)?;
            game.show(&rig.update(game.dt))
        });
        $row!(tactics, Tactics<S>, start()?, |rig, game| {
            rig.orbit(game.mouse.x, game.mouse.y)?;
            rig.pan(game.stick.x, game.stick.y)?;
            game.show(&rig.update(game.dt))
        });
        $row!(follow2d, Follow2d<S>, start()?, |rig, game| {
            game.show_2d(&rig.update(game.players[0], game.screen, game.dt))
        });
        $row!(platformer, Platformer<S>, Platformer::new()?, |parts, game| {
            parts
                .frame(&game.level, game.players[0], game.screen, game.dt)
                .map(|at| _ = core::hint::black_box(at))
        });
        $row!(map, Map<S>, start()?, |rig, game| {
            rig.drag(game.mouse.x, game.mouse.y)?;
            game.show_2d(&rig.update(game.screen, game.dt))
        });
        $row!(split_screen, SplitScreen<S>, start()?, |rig, game| {
            let [first, second, ..] = game.players;
            game.show_2d(&rig.update(first, second, game.screen, game.dt).map(|[_, half]| half))
        });
        $row!(multi_target, MultiTarget<S>, start()?, |rig, game| {
            game.show_2d(&rig.update(&game.players, game.screen, game.dt))
        });
        $row!(camera_rect, CameraRect<S>, start()?, |rig, game| {
            game.show_2d(&rig.update(game.players[0], game.screen, game.dt))
        });
    };
}
