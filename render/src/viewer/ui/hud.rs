//! Words over the scene.

use egui::{Align2, Color32, FontId, Pos2, Rect, Ui, vec2};

use super::ACCENT;
use crate::demos::{Caption, DemoEntry};

const BACKING: Color32 = Color32::from_rgba_premultiplied(12, 14, 19, 232);
/// In points, from the scene's edge.
const INSET: f32 = 12.0;
const EVERY_DEMO: [[&str; 3]; 3] = [
    ["0-9, N", "Select", "Another demo"],
    ["Tab", "Start", "Hide the panel"],
    ["O", "", "Overlays"],
];

/// The labels on things in the scene, and the status line above it.
pub fn caption(ui: &Ui, caption: &Caption, with_status: bool) {
    let scene = ui.available_rect_before_wrap();
    let painter = ui.painter_at(scene);
    let tag = |text: &str, size, color, anchor: Align2, at: Pos2| {
        let wrap = scene.width() - 4.0 * INSET;
        let words = painter.layout(text.into(), FontId::proportional(size), color, wrap);
        let padding = vec2(0.5, 0.25) * size;
        let rect = anchor.anchor_size(at, words.size() + 2.0 * padding);
        painter.rect_filled(rect, 4.0, BACKING);
        painter.galley(rect.min + padding, words, color);
    };
    for label in &caption.labels {
        let ([red, green, blue, _], at) = (label.color, label.pixel / ui.pixels_per_point());
        let color = egui::Rgba::from_rgb(red, green, blue).into();
        tag(&label.text, 12.0, color, Align2::LEFT_BOTTOM, Pos2::new(at.x + 6.0, at.y - 6.0));
    }
    if with_status && !caption.status.is_empty() {
        let corner = scene.min + vec2(INSET, INSET);
        tag(&caption.status, 14.0, Color32::WHITE, Align2::LEFT_TOP, corner);
    }
}

/// A card of the keys, with the pad's buttons beside them if there is a pad.
pub fn controls(ui: &Ui, entry: &DemoEntry, has_gamepad: bool) {
    let scene = ui.available_rect_before_wrap();
    let painter = ui.painter_at(scene);
    let column = |index: usize, color| {
        let cells: Vec<_> =
            entry.controls.iter().chain(&EVERY_DEMO).map(|row| row[index]).collect();
        painter.layout_no_wrap(cells.join("\n"), FontId::proportional(13.0), color)
    };
    let buttons = has_gamepad.then(|| column(1, Color32::LIGHT_BLUE));
    let columns = [Some(column(0, ACCENT)), buttons, Some(column(2, Color32::WHITE))];
    let columns: Vec<_> = columns.into_iter().flatten().collect();
    let width: f32 = columns.iter().map(|words| words.size().x + INSET).sum();
    let size = vec2(width + INSET, columns[0].size().y + 1.5 * INSET);
    let card = Rect::from_min_size(scene.left_bottom() + vec2(INSET, -INSET - size.y), size);
    painter.rect_filled(card, 6.0, BACKING);
    let mut at = card.min + vec2(INSET, 0.75 * INSET);
    for words in columns {
        let advance = words.size().x + INSET;
        painter.galley(at, words, Color32::WHITE);
        at.x += advance;
    }
}
