//! A move as an arrow.

use core::fmt;

/// The head's length and half its width, in widths of the shaft.
const HEAD_LENGTH: f64 = 2.8;
const HEAD_HALF_WIDTH: f64 = 1.5;

/// It displays as the path data of its outline. Places are columns and rows, and sizes are in squares.
pub struct Arrow {
    pub from: (i64, i64),
    pub to: (i64, i64),
    pub width: f64,
    /// What it leaves free around the centre of each end.
    pub gap: f64,
}

impl fmt::Display for Arrow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (dx, dy) = ((self.to.0 - self.from.0) as f64, (self.to.1 - self.from.1) as f64);
        let length = square_root(dx * dx + dy * dy);
        let tip = length - self.gap;
        let neck = tip - HEAD_LENGTH * self.width;
        let tail = self.gap.min(neck);
        let (shaft, head) = (self.width / 2.0, HEAD_HALF_WIDTH * self.width);
        let outline = [
            (tail, shaft),
            (neck, shaft),
            (neck, head),
            (tip, 0.0),
            (neck, -head),
            (neck, -shaft),
            (tail, -shaft),
        ];
        for (index, (along, aside)) in outline.into_iter().enumerate() {
            let x = self.from.0 as f64 + 0.5 + (along * dx - aside * dy) / length;
            let y = self.from.1 as f64 + 0.5 + (along * dy + aside * dx) / length;
            write!(f, "{}{x:.2} {y:.2}", if index == 0 { 'M' } else { 'L' })?;
        }
        f.write_str("Z")
    }
}

/// Of a whole number that is at least 1. `core` has a square root only for integers.
fn square_root(value: f64) -> f64 {
    /// Enough for two decimals.
    const SCALE: f64 = 256.0;
    ((value * SCALE * SCALE) as u128).isqrt() as f64 / SCALE
}
