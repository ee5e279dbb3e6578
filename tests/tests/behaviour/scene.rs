use crate::prelude::*;

fn scene<S: Scalar>() -> Scene<S, 4> {
    Scene::new(&Space::default()).unwrap()
}

fn add_camera<S: Scalar>(scene: &mut Scene<S, 4>, parent: Option<u32>, position: Vec3<S>) -> u32 {
    let node = scene.add(parent, &Transform { position, ..Default::default() }).unwrap();
    scene.set_camera(node, &Lens::default()).unwrap();
    node
}

#[apply(both_scalars)]
fn the_first_camera_that_is_enabled_and_active_all_the_way_up_draws<S: Scalar>() {
    let mut scene = scene::<S>();
    assert_eq!(scene.active_camera(), Ok(None));
    let top = scene.add(None, &Transform::default()).unwrap();
    let middle = scene.add(Some(top), &Transform::default()).unwrap();
    let (first, second) = (
        add_camera(&mut scene, Some(middle), Vec3::ZERO),
        add_camera(&mut scene, None, Vec3::ZERO),
    );
    assert_eq!(scene.active_node(), Some(first));
    scene.set_active(top, false).unwrap();
    assert_eq!(scene.active_node(), Some(second));
    scene.set_enabled(second, false).unwrap();
    assert_eq!(scene.active_node(), None);
    scene.set_parent(first, None).unwrap();
    assert_eq!(scene.active_node(), Some(first));
    scene.remove_camera(first).unwrap();
    assert_eq!(scene.active_node(), None);
    assert_refused(scene.camera(first), "node");
}

#[apply(both_scalars)]
fn a_parents_scale_moves_the_camera_but_does_not_scale_its_view<S: Scalar>() {
    let (mut scene, mut random) = (scene::<S>(), Rng::with_seed(1));
    let (mut parent, mut world, mut turn) = (None, DMat4::IDENTITY, DQuat::IDENTITY);
    for _ in 0..3 {
        let (position, scale) = (within(&mut random, 5.0), within(&mut random, 2.0));
        let rotation = DQuat::from_scaled_axis(within(&mut random, 2.0));
        let transform = Transform {
            position: narrow(position),
            rotation: rotation.to_array().map(n).into(),
            scale: narrow(scale),
        };
        parent = Some(scene.add(parent, &transform).unwrap());
        (world, turn) = (
            world * DMat4::from_scale_rotation_translation(scale, rotation, position),
            turn * rotation,
        );
    }
    add_camera(&mut scene, parent, v3(0.0, 1.0, 2.0));
    let shift = v3(10.0, 0.0, 0.0);
    scene.rebase(shift).unwrap();
    let view = scene.active_camera().unwrap().unwrap().view(S::ONE, S::ONE).unwrap();
    let pose = DMat4::from_rotation_translation(
        turn,
        world.transform_point3(dvec3(0.0, 1.0, 2.0)) + shift.wide(),
    );
    assert_near(view.view_matrix(), pose.inverse(), by_scalar::<S>(2e-5, 3e-3));
}

#[apply(both_scalars)]
fn cycles_stale_ids_and_overflow_are_refused<S: Scalar>() {
    let mut scene = scene::<S>();
    let top = add_camera(&mut scene, None, Vec3::ZERO);
    let middle = add_camera(&mut scene, Some(top), Vec3::ZERO);
    let bottom = add_camera(&mut scene, Some(middle), Vec3::ZERO);
    let other = add_camera(&mut scene, None, Vec3::ZERO);
    let before = scene.clone();
    assert_refused(scene.set_parent(top, Some(bottom)), "parent");
    assert_refused(scene.set_parent(top, Some(top)), "parent");
    assert_refused(scene.set_parent(top, Some(99)), "parent");
    assert_eq!(scene.add(None, &Transform::default()).unwrap_err().kind(), ErrorKind::Full);
    assert_eq!(scene, before);

    scene.remove(top).unwrap();
    let newcomer = add_camera(&mut scene, None, Vec3::ZERO);
    for stale in [top, middle, bottom] {
        assert!(stale != newcomer);
        assert_refused(scene.set_active(stale, true), "node");
    }
    assert_eq!(scene.active_node(), Some(other));
}
