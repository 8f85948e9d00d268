//! The colours of a picture.

use core::fmt;

use crate::geometry::Point;

/// Red, green and blue.
pub type Color = [u8; 3];

pub const BLACK: Color = [0, 0, 0];
pub const WHITE: Color = [255, 255, 255];
/// The body of a black piece, on which a black outline still shows.
pub const EBONY: Color = [55, 52, 58];
pub const LIGHT: Color = [242, 235, 215];
pub const DARK: Color = [205, 185, 150];
pub const WALL: Color = [70, 70, 80];
pub const MOVE: Color = [0, 95, 175];
pub const START: Color = [0, 135, 95];
pub const STOP: Color = [175, 40, 40];

/// The heat scale, from near to far. All are light enough for black text.
pub const HEAT: [Color; 8] = [
    [255, 255, 215],
    [255, 255, 135],
    [255, 215, 95],
    [255, 175, 95],
    [255, 135, 95],
    [215, 135, 175],
    [175, 135, 215],
    [135, 135, 255],
];

/// The colour of a bare square. As on a chessboard, a1 is dark.
pub fn chequer(point: Point) -> Color {
    if (point.x + point.y) % 2 == 0 { DARK } else { LIGHT }
}

/// The place in [`HEAT`] for a distance. Past its length the scale starts again, so that
/// neighbouring distances never share a colour.
pub fn heat(moves: u64, farthest: u64) -> usize {
    let colors = HEAT.len() as u64;
    if farthest < colors { band(moves, farthest) } else { (moves % colors) as usize }
}

/// The nearest place in [`HEAT`] for a distance, on a scale that ends at `farthest`.
pub fn band(moves: u64, farthest: u64) -> usize {
    let last = HEAT.len() as u64 - 1;
    let rounded = moves.saturating_mul(last).saturating_add(farthest / 2) / farthest.max(1);
    rounded.min(last) as usize
}

/// Displays a colour as `#rrggbb`.
pub struct Hex(pub Color);

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Hex([red, green, blue]) = self;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
