//! The field of distances on a grid.

use alloc::vec;

use super::flood::Flood;
use super::layout::{SIDE, column_of};
use super::scratch::Marks;
use super::search::Search;
use crate::bfs::UNREACHED;
use crate::field::Field;
use crate::point::Point;
use crate::vector;

impl Search<'_> {
    pub fn field(mut self, from: Point, max_moves: u64) -> Field {
        let layout = self.work.layout;
        let mut cells = vec![UNREACHED; layout.width * layout.height];
        cells[from.y as usize * layout.width + from.x as usize] = 0;
        let mut flood = Flood { free: self.free, work: &mut self.work, keeps_phases: false };
        vector::widest(
            #[inline(always)]
            || {
                let mut end = flood.begin(Marks::Start, from);
                while end.live > 0 && end.depth < max_moves {
                    let moves = end.depth as u32 + 1;
                    flood.advance(
                        &mut end,
                        #[inline(always)]
                        |tile, colour, new| {
                            let (x, y) = layout.corner(tile);
                            let cells = &mut cells[y * layout.width + x..];
                            for (first_row, rows) in
                                (0..SIDE).step_by(4).zip(new.as_chunks::<4>().0)
                            {
                                let mut bits = rows
                                    .iter()
                                    .rev()
                                    .fold(0, |bits, &row| (bits << 16) | u64::from(row));
                                while bits != 0 {
                                    let (row, bit) = (
                                        first_row + bits.trailing_zeros() as usize / 16,
                                        bits.trailing_zeros() % 16,
                                    );
                                    cells[row * layout.width + column_of(bit, row, colour)] = moves;
                                    bits &= bits - 1;
                                }
                            }
                        },
                    );
                }
            },
        );
        Field { size: (layout.width, layout.height), cells }
    }
}
