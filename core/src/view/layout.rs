//! Fixed split-screen layouts.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Rect, Scalar};

/// How a window is first divided.
#[apply(choice)]
pub enum SplitLayout {
    /// Into left and right.
    SideBySide,
    /// Into top and bottom.
    Stacked,
}

/// The part of a window for `player`, counted from 0, of one to four `players`.
///
/// Of three, the first has a whole half. Parts meet on whole pixels, with no gap or overlap.
pub fn split_viewport<S: Scalar>(
    window: Rect<S>,
    players: u32,
    player: u32,
    layout: SplitLayout,
) -> Result<Rect<S>> {
    require!(window.is_valid(), OutOfRange, "window", "must be finite, with no negative size");
    require!((1..=4).contains(&players), OutOfRange, "players", "must be from 1 to 4");
    require!(player < players, OutOfRange, "player", "must be less than players");
    let part = |start: S, size: S, is_second| {
        let first = S::from_int(size.floor_div(S::from_int(2)));
        if is_second { (start + first, size - first) } else { (start, first) }
    };
    let half = |rect: Rect<S>, is_across: bool, is_second: bool| {
        let ((x, width), (y, height)) =
            (part(rect.x, rect.width, is_second), part(rect.y, rect.height, is_second));
        if is_across { Rect { x, width, ..rect } } else { Rect { y, height, ..rect } }
    };
    let is_across = layout == SplitLayout::SideBySide;
    Ok(match (players, player) {
        (1, _) => window,
        (2, _) | (3, 0) => half(window, is_across, player == 1),
        (3, _) => half(half(window, is_across, true), !is_across, player == 2),
        _ => half(half(window, false, player >= 2), true, player % 2 == 1),
    })
}
