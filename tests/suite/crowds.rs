//! Boards whose obstacles come in shapes.

use fastrand::Rng;

use crate::naive::Naive;

/// Strips and squares, with a few crowds, walls, rings and spirals.
pub fn crowded_board(rng: &mut Rng) -> Naive {
    let (narrow, long) = (rng.i64(1..=5), rng.i64(4..60));
    let mut naive = match rng.u8(..5) {
        0 => Naive::new(narrow, long),
        1 => Naive::new(long, narrow),
        2 => Naive::new(rng.i64(4..14), rng.i64(3..14)),
        _ => Naive::new(rng.i64(14..50), rng.i64(14..50)),
    };
    for _ in 0..rng.u8(1..4) {
        let mut centre = naive.random_point(rng);
        if rng.u8(..3) == 0 {
            centre.x = rng.i64(0..2) * (naive.width - 1);
            centre.y = if rng.bool() { rng.i64(0..2) * (naive.height - 1) } else { centre.y };
        }
        let (kind, radius, thickness, percent) =
            (rng.u8(..7), rng.i64(1..12), rng.i64(1..=2), rng.u32(..100));
        let (across, along) = (rng.i64(-2..=2), rng.i64(1..=2));
        for point in naive.points() {
            let (x, y) = (point.x - centre.x, point.y - centre.y);
            let ring = x.abs().max(y.abs());
            // Whole turns of a square spiral are six apart.
            let spiral = if y < x { ring + 3 } else { (x + 3).abs().max((y + 3).abs()) };
            let is_blocked = match kind {
                0 => ring == 0,
                1 => rng.u32(..4000) < percent,
                2 => ring <= radius / 2 && rng.u32(..100) < percent,
                3 => (0..thickness).contains(&x) && y.abs() <= 2 * radius,
                4 => (0..3 * thickness).contains(&(across * x + along * y)) && ring <= radius,
                5 => (0..thickness).contains(&(ring - radius)) && rng.u32(..3000) >= percent,
                _ => ring <= radius + 4 && spiral % 6 < thickness,
            };
            if is_blocked {
                naive.set_blocked(point, true);
            }
        }
    }
    naive
}
