//! The picture, from back to front. Each `scroll` is the layer's pixel at the screen's top left.

use camrig::Cell;
use embedded_graphics::pixelcolor::Gray2;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{PrimitiveStyle, Rectangle, Triangle};

use crate::board::{HEIGHT, Screen, WIDTH};
use crate::level::{TILE, is_rock};

const SKY: Gray2 = Gray2::new(3);
const HILL: Gray2 = Gray2::new(2);
const ROCK: Gray2 = Gray2::new(1);
const HERO: Gray2 = Gray2::new(0);

const HILL_SPACING: i32 = 88;
/// The rows of the peaks, which repeat.
const PEAKS: [i32; 3] = [44, 70, 58];
/// One bit a pixel, facing right.
const HERO_ROWS: [u8; 12] = [
    0b00111100, 0b01111111, 0b01110100, 0b01111110, 0b00111100, 0b01111110, 0b11111111, 0b10111101,
    0b00111100, 0b00100100, 0b01100110, 0b01100111,
];

fn on_screen(x: i32, y: i32, scroll: Cell) -> Point {
    Point::new(x - scroll.column, y - scroll.row)
}

pub fn hills(screen: &mut Screen, scroll: Cell) {
    _ = screen.clear(SKY);
    for hill in scroll.column / HILL_SPACING..=(scroll.column + WIDTH) / HILL_SPACING + 1 {
        let peak = on_screen(hill * HILL_SPACING, PEAKS[hill as usize % PEAKS.len()], scroll);
        let depth = HEIGHT - peak.y;
        let [left, right] = [-depth, depth].map(|side| Point::new(peak.x + side, HEIGHT));
        let fill = PrimitiveStyle::with_fill(HILL);
        _ = Triangle::new(left, peak, right).into_styled(fill).draw(screen);
    }
}

pub fn tiles(screen: &mut Screen, scroll: Cell) {
    for row in scroll.row / TILE..=(scroll.row + HEIGHT) / TILE {
        let columns = scroll.column / TILE..=(scroll.column + WIDTH) / TILE;
        for column in columns.filter(|&column| is_rock(column, row)) {
            let mut block = |x, y, width, height, shade| {
                let corner = on_screen(column * TILE + x, row * TILE + y, scroll);
                _ = screen.fill_solid(&Rectangle::new(corner, Size::new(width, height)), shade);
            };
            block(0, 0, TILE as u32, TILE as u32, ROCK);
            block(3, 7, 3, 1, HILL);
            block(10, 12, 2, 1, HILL);
            if !is_rock(column, row - 1) {
                block(1, 1, TILE as u32 - 2, 2, SKY);
            }
        }
    }
}

pub fn hero(screen: &mut Screen, scroll: Cell, middle: Cell, faces_left: bool) {
    let corner = on_screen(middle.column - 4, middle.row - 6, scroll);
    for (y, bits) in (0..).zip(HERO_ROWS) {
        let bits = if faces_left { bits } else { bits.reverse_bits() };
        let inked = (0..8).filter(|x| bits >> x & 1 == 1);
        _ = screen.draw_iter(inked.map(|x| Pixel(corner + Point::new(x, y), HERO)));
    }
}
