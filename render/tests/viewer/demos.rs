//! Each demo's script shows its camera's point.

use glam::{Vec3, vec3};

use crate::{demos, load_png, load_run, play};

#[test]
fn fixed_point_plays_every_script_nearly_as_f32_does() {
    let folder = tempfile::tempdir().unwrap();
    let mut ever_differs = false;
    for demo in demos() {
        let [float, fixed] = ["", "--fixed"].map(|scalar| {
            play(&format!("{demo} {scalar} --size 64x36 --frames 200"), folder.path())
        });
        assert_eq!((float.len(), fixed.len()), (200, 200));
        for (float, fixed) in float.iter().zip(&fixed) {
            assert!(float.eye.distance(fixed.eye) < 0.05, "{demo}: {float:?} and {fixed:?}");
        }
        ever_differs |= float != fixed;
    }
    assert!(ever_differs, "--fixed changed nothing");
}

#[test]
fn the_group_camera_keeps_every_boat_on_screen() {
    let folder = tempfile::tempdir().unwrap();
    let instant = "half_life = 0\nzoom_half_life = 0\nmax_units_per_pixel = 1000";
    std::fs::write(folder.path().join("p.toml"), instant).unwrap();
    play("multi-target --preset p.toml --size 480x270 --frames 300", folder.path());
    let (_, rgba) = load_png(&folder.path().join("a.png"));
    for hull in [0xF0483C_u32, 0xFFC83D, 0x9D6BFF, 0xFF8FC0] {
        let is_hull =
            |pixel: &[u8]| (0..3).all(|at| pixel[at].abs_diff(hull.to_be_bytes()[at + 1]) < 3);
        assert!(rgba.chunks(4).any(is_hull), "no boat is {hull:x}");
    }
}

#[test]
fn the_fitted_rectangle_is_centred_on_the_runner_between_bars() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("p.toml"), "size = [400, 400]").unwrap();
    let frames =
        play("fit --preset p.toml --size 300x100 --frames 40 --record r.csv", folder.path());
    let target = &load_run(&folder.path().join("r.csv"))[39];
    assert!(
        frames[39].eye.truncate().distance([target["target_x"], target["target_y"]].into()) < 1e-3
    );

    // A square in a 300x100 picture covers columns 100 to 199. The sky there is bright.
    let (_, rgba) = load_png(&folder.path().join("a.png"));
    let lit: Vec<_> = (0..300).filter(|column| rgba[(20 * 300 + column) * 4] > 110).collect();
    assert_eq!(lit, Vec::from_iter(100..200));
}

#[test]
fn the_tactics_rules_tilt_align_and_glide() {
    let folder = tempfile::tempdir().unwrap();
    let frames = play("tactics --size 64x36 --frames 360", folder.path());
    // Picking starts on frame 40, and the move on frame 170.
    assert_eq!([frames[39].angles, frames[59].angles], [[45.0, -12.0], [45.0, -25.0]]);
    assert_eq!([frames[169].angles[0], frames[200].angles[0]], [85.0, 60.0]);

    // The turn has passed to the unit on cell (-3, -2), and the eye is 60 from its middle.
    let [yaw, pitch] = frames[345].angles.map(f32::to_radians);
    let back = vec3(yaw.sin() * pitch.cos(), -pitch.sin(), yaw.cos() * pitch.cos());
    assert!((frames[345].eye - back * 60.0).distance(vec3(-2.5, 0.0, -1.5)) < 0.01);
}

#[test]
fn the_game_view_shows_the_first_enabled_camera() {
    let folder = tempfile::tempdir().unwrap();
    let frames = play("editor --size 64x36 --frames 181", folder.path());
    assert!(frames[..120].iter().all(|frame| (frame.eye.distance(Vec3::ZERO) - 26.0).abs() < 0.01));
    assert_eq!([frames[120].eye, frames[180].eye], [vec3(6.0, 3.0, 3.5), vec3(6.0, 5.0, -4.5)]);
}
