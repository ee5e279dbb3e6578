//! The map's script works the pointer, and the chart moves as the arithmetic says.

use glam::{Vec2, vec2};

use crate::play;

#[test]
fn the_chart_zooms_about_the_cursor_is_dragged_and_thrown_and_scrolls_to_its_bounds() {
    let folder = tempfile::tempdir().unwrap();
    let frames = play("map --size 320x180 --frames 1200", folder.path());
    let center = |frame: usize| frames[frame].eye.truncate();
    let near =
        |found: Vec2, expected| assert!(found.distance(expected) < 0.5, "{found} {expected}");

    // Three notches of 1.2 from 4 units a pixel, with the cursor 60 left of centre and 30 up.
    let zoom = 4.0 * 1.728;
    near(center(119), vec2(-60.0, -30.0) * (4.0 - zoom));
    near(center(149) - center(119), vec2(-120.0, 0.0) * zoom);
    // Let go at 240 pixels a second, with a half-life of 0.2 s.
    near(center(299) - center(149), vec2(-240.0 * 0.2 / 2_f32.ln(), 0.0) * zoom);
    // The very corner scrolls a view's height a second each way.
    near(center(359) - center(299), Vec2::splat(-180.0 * zoom));
    near(center(1199), vec2(-7000.0, -4500.0) + vec2(160.0, 90.0) * zoom);
}
