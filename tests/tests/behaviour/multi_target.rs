use crate::prelude::*;

fn rig<S: Scalar>(centering: Centering) -> MultiTarget<S> {
    MultiTarget::new(MultiTargetSettings { centering, ..Default::default() }).unwrap()
}

fn shoot<S: Scalar>(rig: &mut MultiTarget<S>, targets: &[Target<S>]) -> Camera2d<S> {
    rig.update_with(targets, v2(1280.0, 720.0), n(FRAME)).unwrap()
}

fn at<S: Scalar>(x: f64, y: f64) -> Target<S> {
    v2(x, y).into()
}

#[apply(both_scalars)]
fn the_order_of_targets_does_not_matter<S: Scalar>() {
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    for order in orders {
        let shot = shoot::<S>(
            &mut rig(Centering::Box),
            &order.map(|index| at([0.0, 100.0, 400.0][index], 0.0)),
        );
        assert_eq!((shot.center, shot.units_per_pixel()), (v2(200.0, 0.0), n(1.5)));
        let shot = shoot::<S>(
            &mut rig(Centering::Box),
            &order.map(|index| at([0.0, 0.0, 3040.0][index], 0.0)),
        );
        assert_eq!((shot.center, shot.units_per_pixel()), (v2(1520.0, 0.0), n(3.0)));
    }
}

#[apply(both_scalars)]
fn one_target_is_a_group_like_any_other<S: Scalar>() {
    let alone = shoot::<S>(&mut rig(Centering::Box), &[at(7.0, 8.0)]);
    assert_eq!((alone.center, alone.units_per_pixel()), (v2(7.0, 8.0), n(1.5)));
    assert_eq!(shoot(&mut rig(Centering::Box), &[at(7.0, 8.0); 2]), alone);
    let giant =
        shoot::<S>(&mut rig(Centering::Box), &[Target { radius: n(520.0), ..at(7.0, 8.0) }]);
    assert_eq!(giant.units_per_pixel(), n(2.0));
}

#[apply(both_scalars)]
fn the_weighted_mean_sizes_the_view_about_itself<S: Scalar>() {
    let targets = [Target { weight: n(3.0), ..at(0.0, 0.0) }, at(2000.0, 0.0)];
    let shot = shoot::<S>(&mut rig(Centering::WeightedMean), &targets);
    assert_near(shot.center, [500.0, 0.0], 1e-3);
    assert_near(shot.units_per_pixel().to_f64(), (1500.0 + 400.0) / 640.0, 1e-4);
    let crowd = vec![Target { weight: n(1000.0), ..at::<S>(30000.0, 0.0) }; 10_000];
    assert_eq!(shoot(&mut rig(Centering::WeightedMean), &crowd).center, v2(30000.0, 0.0));
}

#[apply(both_scalars)]
fn with_nobody_to_show_the_camera_holds<S: Scalar>() {
    for nobody in [vec![], vec![Target { weight: S::ZERO, ..at(900.0, 0.0) }]] {
        let mut rig = rig::<S>(Centering::Box);
        let settled = shoot(&mut rig, &[at(50.0, 20.0)]);
        (0..600).for_each(|_| assert_eq!(shoot(&mut rig, &nobody), settled));
        let moving = shoot(&mut rig, &[at(0.0, 0.0), at(3000.0, 0.0)]);
        assert_eq!(shoot(&mut rig, &nobody), moving);
        assert!(rig.is_settled());
    }
}

#[apply(both_scalars)]
fn nobody_leaves_the_screen_unless_the_shot_says_so<S: Scalar>() {
    let (mut random, mut cut_off) = (Rng::with_seed(1), 0);
    for _ in 0..100 {
        let mut rig = MultiTarget::<S>::new(MultiTargetSettings {
            margin: v2(1.0, 1.0) * n([0.0, 100.0][random.usize(..2)]),
            half_life: S::ONE,
            zoom_half_life: S::ONE,
            centering: [Centering::Box, Centering::WeightedMean][random.usize(..2)],
            ..Default::default()
        })
        .unwrap();
        let (mut targets, mut screen) = (vec![], DVec2::ZERO);
        for _ in 0..40 {
            screen = dvec2(f64::from(random.u32(500..2000)), f64::from(random.u32(500..2000)));
            let (middle, count) = (within(&mut random, 20000.0), random.usize(1..6));
            let mut target = |_| {
                let place = middle + within(&mut random, 2500.0);
                Target {
                    radius: n(50.0 * random.f64()),
                    weight: n(0.1 + random.f64()),
                    ..at(place.x, place.y)
                }
            };
            targets = (0..count).map(&mut target).collect();
            let shot = rig.update_with(&targets, v2(screen.x, screen.y), n(FRAME)).unwrap();
            let (half_view, zoom) =
                (screen * shot.units_per_pixel().to_f64() / 2.0, shot.units_per_pixel());
            let reach = |it: &Target<S>| {
                (it.position.wide() - shot.center.wide()).abs() + it.radius.to_f64()
            };
            assert_eq!(
                targets.iter().all(|it| reach(it).cmple(half_view).all()),
                !shot.targets_cut_off
            );
            assert!(zoom >= n(1.5) && zoom <= n(5.0));
            cut_off += u32::from(shot.targets_cut_off);
        }
        (0..3)
            .for_each(|_| _ = rig.update_with(&targets, v2(screen.x, screen.y), n(100.0)).unwrap());
        assert!(rig.is_settled());
    }
    assert!((100..2000).contains(&cut_off), "{cut_off}");
}

#[apply(both_scalars)]
fn a_set_refuses_duplicates_stale_ids_and_overflow<S: Scalar>() {
    let mut set = TargetSet::<S, 2>::new(S::ONE).unwrap();
    set.add(1, at(1.0, 0.0)).unwrap();
    set.add(2, at(2.0, 0.0)).unwrap();
    assert_eq!(set.add(2, at(9.0, 0.0)).unwrap_err().kind(), ErrorKind::Conflict);
    assert_eq!(set.add(3, at(3.0, 0.0)).unwrap_err().kind(), ErrorKind::Full);
    set.advance(S::ZERO).unwrap();
    set.remove(1).unwrap();
    set.add(3, at(3.0, 0.0)).unwrap();
    for stale in [set.move_to(1, Vec2::ZERO), set.set(1, Target::default()), set.remove(1)] {
        assert_eq!(stale.unwrap_err().kind(), ErrorKind::NotFound);
    }
    set.move_to(3, v2(4.0, 0.0)).unwrap();
    set.rebase(v2(0.0, 5.0)).unwrap();
    assert_eq!(set.targets(), [at(2.0, 5.0), Target { presence: S::ZERO, ..at(4.0, 5.0) }]);
}

#[apply(both_scalars)]
fn joining_and_leaving_do_not_pop<S: Scalar>() {
    let (mut rig, mut set) = (rig::<S>(Centering::Box), TargetSet::<S>::new(n(0.8)).unwrap());
    set.add(1, at(0.0, 0.0)).unwrap();
    set.advance(S::ZERO).unwrap();
    let mut last = shoot(&mut rig, set.targets());
    let mut play = |set: &mut TargetSet<S>, frames| {
        for _ in 0..frames {
            set.advance(n(FRAME)).unwrap();
            let shot = shoot(&mut rig, set.targets());
            // With no fade, the first frame would move over 1,000.
            assert!((shot.center.x - last.center.x).abs() < n(80.0));
            assert!((shot.units_per_pixel() - last.units_per_pixel()).abs() < n(0.15));
            last = shot;
        }
        last.center
    };
    set.add(2, at(3000.0, 0.0)).unwrap();
    play(&mut set, 47);
    assert!(set.targets()[1].presence < S::ONE);
    play(&mut set, 1);
    assert_eq!(set.targets()[1].presence, S::ONE);
    set.remove(2).unwrap();
    play(&mut set, 20);
    set.add(2, at(3000.0, 0.0)).unwrap();
    assert_eq!(play(&mut set, 100), v2(1500.0, 0.0));
    set.remove(1).unwrap();
    assert_eq!(play(&mut set, 100), v2(3000.0, 0.0));
    assert_eq!(set.targets().len(), 1);
}

#[apply(both_scalars)]
fn a_fade_ends_on_the_frame_that_a_user_counts<S: Scalar>() {
    for (seconds, frames) in [(0.25, 15), (0.8, 48), (-0.0, 0)] {
        let mut set = TargetSet::<S>::new(n(seconds)).unwrap();
        set.add(1, Target::default()).unwrap();
        set.advance(n(FRAME)).unwrap();
        assert_eq!(set.targets()[0].presence, S::ONE);
        set.remove(1).unwrap();
        for _ in 0..frames {
            assert_eq!(set.targets().len(), 1);
            set.advance(n(FRAME)).unwrap();
        }
        assert!(set.targets().is_empty());
    }
}

#[apply(both_scalars)]
fn a_full_set_drops_the_faintest_leaver_for_a_newcomer<S: Scalar>() {
    let mut set = TargetSet::<S, 2>::new(S::ONE).unwrap();
    for id in [1, 2] {
        set.add(id, v2::<S>(id as f64, 0.0).into()).unwrap();
    }
    set.advance(n(2.0)).unwrap();
    for id in [2, 1] {
        set.remove(id).unwrap();
        set.advance(n(0.25)).unwrap();
    }
    set.add(3, v2::<S>(3.0, 0.0).into()).unwrap();
    let mut places: Vec<_> = set.targets().iter().map(|it| it.position.x.to_f64()).collect();
    places.sort_by(f64::total_cmp);
    assert_eq!(places, [1.0, 3.0]);
}

#[apply(both_scalars)]
fn replacing_a_target_keeps_its_fade<S: Scalar>() {
    let mut set = TargetSet::<S, 2>::new(S::ONE).unwrap();
    for id in [1, 2] {
        set.add(id, at(0.0, 0.0)).and(set.advance(n(0.25))).unwrap();
    }
    let presence = set.targets()[1].presence;
    set.set(2, at(5.0, 5.0)).unwrap();
    assert!(presence < S::ONE && set.targets()[1] == Target { presence, ..at(5.0, 5.0) });
}
