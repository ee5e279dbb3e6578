use crate::prelude::*;

fn tactics<S: Scalar>() -> Tactics<S> {
    Tactics::new(TacticsSettings::default()).unwrap()
}

/// Updates until the camera settles, and counts the frames.
fn frames_to_settle<S: Scalar>(tactics: &mut Tactics<S>, dt: f64) -> usize {
    (1..1000).find(|_| tactics.update(n(dt)).is_ok() && tactics.is_settled()).unwrap()
}

#[apply(both_scalars)]
fn panning_is_relative_to_the_view_and_level<S: Scalar>() {
    let mut tactics = tactics::<S>();
    tactics.orbit(n(90.0), n(-45.0)).unwrap();
    tactics.pan(n(2.0), n(3.0)).unwrap();
    assert_near(tactics.pivot(), [-3.0, 0.0, -2.0], 2e-4);
}

#[apply(both_scalars)]
fn zoom_steps_through_the_view_heights<S: Scalar>() {
    let mut tactics = tactics::<S>();
    for (steps, height) in [(0, 11.25), (1, 7.5), (i32::MAX, 5.625), (-1, 7.5), (i32::MIN, 22.5)] {
        tactics.zoom(steps);
        assert_eq!(tactics.update(S::ZERO).unwrap().lens.ortho_size, n(height / 2.0));
    }
}

#[apply(both_scalars)]
fn events_fire_on_real_changes_only_and_during_eases<S: Scalar>() {
    let mut tactics = tactics::<S>();
    let mut after = |act: fn(&mut Tactics<S>) -> camrig::Result| {
        act(&mut tactics).unwrap();
        tactics.update(n(FRAME)).unwrap();
        (tactics.events().yaw_changed, tactics.events().pitch_changed)
    };
    assert_eq!(after(|it| it.orbit(S::ZERO, n(5.0))), (false, false));
    assert_eq!(after(|it| it.orbit(n(5.0), S::ZERO)), (true, false));
    assert_eq!(after(|it| it.set_pitch_limit(Some(n(-3.0)))), (false, true));
    assert_eq!(after(|it| it.align_yaw(n(8.0))), (true, true));
    assert_eq!(after(|it| it.pan(S::ONE, S::ONE)), (false, false));
}

#[apply(both_scalars)]
fn a_pitch_limit_eases_in_holds_against_input_and_lifts_in_place<S: Scalar>() {
    let mut tactics = tactics::<S>();
    tactics.set_pitch_limit(Some(n(-25.0))).unwrap();
    for frame in 1..=30 {
        tactics.orbit(S::ZERO, n(10.0)).unwrap();
        tactics.update(n(FRAME)).unwrap();
        assert_near(tactics.pitch().to_f64(), (-1.5 * f64::from(frame)).max(-25.0), 0.01);
    }
    tactics.set_pitch_limit(None).unwrap();
    tactics.update(S::ONE).unwrap();
    assert_eq!(tactics.pitch(), n(-25.0));
    tactics.orbit(S::ZERO, n(-100.0)).unwrap();
    assert_eq!(tactics.pitch(), n(-45.0));
}

#[apply(both_scalars)]
fn a_yaw_lock_leaves_tilting_free_while_alignment_goes_the_short_way<S: Scalar>() {
    let mut tactics = tactics::<S>();
    tactics.set_angles(n(165.0), S::ZERO).unwrap();
    tactics.set_yaw_locked(true);
    tactics.align_yaw(n(-165.0)).unwrap();
    tactics.orbit(n(40.0), n(-10.0)).unwrap();
    assert!(!tactics.is_aligned() && [tactics.yaw(), tactics.pitch()] == [n(165.0), n(-10.0)]);
    assert_eq!(frames_to_settle(&mut tactics, FRAME), 10);
    assert_eq!(tactics.yaw(), n(-165.0));
}

#[apply(both_scalars)]
fn a_glide_ends_on_the_frame_that_a_user_counts<S: Scalar>() {
    for (distance, rate, frames) in
        [(1.0, 60, 15), (100.0, 60, 48), (11.25, 60, 30), (100.0, 240, 192), (1.0, 144, 36)]
    {
        let mut tactics = tactics::<S>();
        tactics.glide_to(v3(distance, 0.0, 0.0)).unwrap();
        assert_eq!(frames_to_settle(&mut tactics, 1.0 / f64::from(rate)), frames);
        assert_eq!(tactics.pivot(), v3(distance, 0.0, 0.0));
    }
}

#[apply(both_scalars)]
fn a_glide_is_a_sine_ease_that_a_hitch_cannot_skip<S: Scalar>() {
    let mut tactics = tactics::<S>();
    for frame in 1..=15 {
        tactics.glide_to(v3(11.25, 0.0, 0.0)).unwrap();
        let expected = 11.25 * (1.0 - (f64::from(frame) * 12.0).to_radians().cos()) / 2.0;
        assert_near(
            tactics.update(n(2.0)).unwrap().focus.x.to_f64(),
            expected,
            by_scalar::<S>(1e-4, 0.01),
        );
    }
    assert!(!tactics.is_gliding());
}

#[apply(both_scalars)]
fn a_new_goal_keeps_the_velocity_and_panning_cancels<S: Scalar>() {
    let (mut tactics, dt) = (tactics::<S>(), 1.0 / 1024.0);
    let velocity = |tactics: &mut Tactics<S>| {
        let before = tactics.pivot().wide();
        (tactics.update(n(dt)).unwrap().focus.wide() - before) / dt
    };
    for goal in [v3(10.0, 0.0, 0.0), v3(-5.0, 0.0, 8.0), v3(0.0, 2.0, -9.0)] {
        let before = velocity(&mut tactics);
        tactics.glide_to(goal).unwrap();
        assert_near(velocity(&mut tactics), before, 1.0);
        assert!((0..200).map(|_| velocity(&mut tactics)).fold(0.0, |_, it| it.length()) > 10.0);
    }
    tactics.pan(S::ZERO, S::ZERO).unwrap();
    assert!(tactics.is_gliding());
    let place = tactics.pivot();
    tactics.pan(S::ONE, S::ZERO).unwrap();
    assert_near(tactics.update(S::ONE).unwrap().focus, place + v3(1.0, 0.0, 0.0), 1e-5);
}

#[apply(both_scalars)]
fn cells_count_down_from_zero_and_a_flat_view_picks_none<S: Scalar>() {
    let mut tactics = tactics::<S>();
    let flat = tactics.update(S::ZERO).unwrap().view(n(1280.0), n(720.0)).unwrap();
    assert_eq!(
        [100.0, 360.0, 600.0].map(|y| flat.pick_cell(n(640.0), n(y), S::ONE, S::ZERO)),
        [Ok(None); 3]
    );
    tactics.orbit(n(45.0), n(-30.0)).unwrap();
    let view = tactics.update(S::ZERO).unwrap().view(n(1280.0), n(720.0)).unwrap();
    let at = pixel(&view, v3(-0.5, 1.0, 4.5));
    assert_eq!(
        view.pick_cell(n(at.x), n(at.y), n(2.0), S::ONE),
        Ok(Some(Cell { column: -1, row: 2 }))
    );
}

#[apply(both_scalars)]
fn the_rules_ignore_an_enemys_picking_and_unlock_when_the_unit_vanishes<S: Scalar>() {
    let (mut tactics, mut yaw_rule) = (tactics::<S>(), YawRule::new());
    let enemy = |phase| Turn { phase, is_player: false, ..Turn::default() };
    PitchRule::new(None).unwrap().apply(&enemy(Phase::Picking), &mut tactics).unwrap();
    assert!(tactics.is_settled());
    yaw_rule.apply(&enemy(Phase::Acting), &mut tactics).unwrap();
    assert!(tactics.is_yaw_locked());
    yaw_rule.apply(&enemy(Phase::NoUnit), &mut tactics).unwrap();
    assert!(!tactics.is_yaw_locked());
}

#[apply(both_scalars)]
fn the_glide_rule_leaves_a_panned_camera_alone_until_something_happens<S: Scalar>() {
    let (mut tactics, mut rule) = (tactics::<S>(), GlideRule::new());
    let mut glides = |number, phase| {
        tactics.pan(S::ONE, S::ZERO).unwrap();
        rule.apply(
            &Turn { number, phase, is_player: true, focus: v3(0.0, 0.0, 5.0) },
            &mut tactics,
        )
        .unwrap();
        tactics.is_gliding()
    };
    use Phase::*;
    let script = [
        (0, Menu, true),
        (0, Menu, false),
        (0, Picking, true),
        (0, Acting, false),
        (0, Menu, true),
    ];
    for (number, phase, expected) in script.into_iter().chain([(1, Menu, true), (1, NoUnit, false)])
    {
        assert_eq!(glides(number, phase), expected, "{number} {phase:?}");
    }
}

#[apply(both_scalars)]
fn a_move_of_the_origin_is_no_reason_to_glide<S: Scalar>() {
    let (mut tactics, mut rule, shift) = (tactics::<S>(), GlideRule::new(), v3(7.0, 0.0, 0.0));
    let turn = Turn { number: 0, phase: Phase::Menu, is_player: true, focus: v3(0.0, 0.0, 5.0) };
    rule.apply(&turn, &mut tactics).unwrap();
    tactics.pan(S::ONE, S::ZERO).unwrap();
    rule.rebase(shift).and(tactics.rebase(shift)).unwrap();
    rule.apply(&Turn { focus: turn.focus + shift, ..turn }, &mut tactics).unwrap();
    assert!(!tactics.is_gliding());
}
