//! The editor's script works the pointer, and the ground under it stays there.

use glam::{Vec2, Vec3, vec2, vec3};

use crate::{Traced, play};

const SIZE: Vec2 = vec2(320.0, 180.0);
const FOV: f32 = 50.0;

#[test]
fn the_editor_zooms_pans_and_orbits_by_the_point_under_the_cursor() {
    let folder = tempfile::tempdir().unwrap();
    let frames = play("editor --size 320x180 --frames 660", folder.path());
    let ray = frames[209].view(FOV).ray(150.0, 100.0).unwrap();
    let ground =
        Vec3::from((ray.origin - ray.direction * (ray.origin.y / ray.direction.y)).to_array());
    let strays = |frame: &Traced, x| (frame.shows(ground, FOV) * SIZE).distance(vec2(x, 100.0));

    assert!(frames[259].eye.distance(ground) < frames[209].eye.distance(ground) / 2.0);
    assert!(frames[210..260].iter().all(|frame| strays(frame, 150.0) < 1.0));
    // The pan has taken it 40 pixels right, and it stays through the orbit and the coasting.
    assert!(frames[339..480].iter().all(|frame| strays(frame, 190.0) < 1.0));
    let yaw = |frame: usize| frames[frame].angles[0];
    assert!(yaw(349) - yaw(389) > 8.0 && yaw(400) - yaw(479) > 0.5);

    let selected = vec3(6.0, 3.0, 3.5);
    assert!(frames[539].shows(selected, FOV).distance(Vec2::splat(0.5)) < 0.02);
    let (before, after) = (frames[599], frames[659]);
    assert!(after.eye.distance(selected) > before.eye.distance(selected) + 2.0);
    assert_eq!(before.angles, after.angles);
}
