//! Breadth-first search that moves the 512 squares of a tile at once, and visits only live tiles.

use core::mem;

use super::layout::{SIDE, Tile, column_of};
use super::scratch::{Marks, Workspace, join, split};
use crate::outcome::Outcome;
use crate::point::Point;
use crate::route::phase;

/// A tile's rows, with the two below and the two above.
type Halo = [u16; SIDE + 4];

/// One end of a flood.
#[derive(Clone, Copy)]
pub(super) struct End {
    marks: Marks,
    /// The moves made so far.
    pub depth: u64,
    /// The colour of the squares that were reached last.
    colour: usize,
    /// The length of its list of tiles.
    pub live: usize,
}

/// A flood over the free squares of a grid.
pub(super) struct Flood<'a, 'w> {
    pub free: &'a [Tile],
    pub work: &'a mut Workspace<'w>,
    /// Whether to keep what a walk back along the marks needs.
    pub keeps_phases: bool,
}

/// How a flood from both ends finishes.
pub(super) struct Meeting {
    pub outcome: Outcome,
    /// A square on a shortest route, and its distance from the start, if the ends met.
    pub square: Point,
    pub from_start: u64,
}

impl Flood<'_, '_> {
    /// Floods from two distinct ends, always on from the one with fewer live tiles, but no more
    /// than `start_depth` moves from the start.
    #[inline(always)]
    pub fn meet(&mut self, from: Point, to: Point, start_depth: u64, max_moves: u64) -> Meeting {
        let (mut start, mut target) =
            (self.begin(Marks::Start, from), self.begin(Marks::Target, to));
        let mut square = from;
        let outcome = loop {
            let end = if start.live == 0 {
                break Outcome::StartSealed(start.depth);
            } else if target.live == 0 {
                break Outcome::TargetSealed(target.depth);
            } else if start.depth + target.depth == max_moves {
                break Outcome::TooFar;
            } else if start.depth < start_depth
                && (start.live, start.depth) < (target.live, target.depth)
            {
                &mut start
            } else {
                &mut target
            };
            if let Some(met) = self.advance(end, |_, _, _| {}) {
                square = met;
                break Outcome::Met(start.depth + target.depth);
            }
        };
        Meeting { outcome, square, from_start: start.depth }
    }

    #[inline(always)]
    pub fn begin(&mut self, marks: Marks, point: Point) -> End {
        self.work.mark(marks, point);
        let place = self.work.layout.place(point);
        let mut reached = [0; SIDE];
        reached[place.word % SIDE] = place.bit;
        let mut next = self.next_list();
        next.wake_around(place.word / SIDE, &reached);
        let mut end = End { marks, depth: 0, colour: place.colour, live: next.len };
        self.adopt_next_list(&mut end);
        end
    }

    /// Makes one more move from `end`, and passes each tile's new squares to `visit`, with the
    /// tile and the colour. Stops at a square that the other end has reached, and returns it.
    #[inline(always)]
    pub fn advance(
        &mut self,
        end: &mut End,
        mut visit: impl FnMut(usize, usize, &Tile),
    ) -> Option<Point> {
        end.depth += 1;
        end.colour ^= 1;
        let Workspace { layout, state, marks, stamps, lists: [ahead, behind, spare], dirt, .. } =
            &mut *self.work;
        let (layout, colour) = (*layout, end.colour);
        let (list, other) =
            if end.marks == Marks::Start { (ahead, Marks::Target) } else { (behind, Marks::Start) };
        let plane = |marks: Marks, colour: usize| marks.first_tile(layout) + colour * layout.tiles;
        let (source, own, other, phases) = (
            plane(end.marks, colour ^ 1),
            plane(end.marks, colour),
            plane(other, colour),
            plane(Marks::Phase, colour),
        );
        let sets_phase = self.keeps_phases && phase(end.depth) == 1;
        let free = self.free.get(colour * layout.tiles..)?;
        state.clock += 1;
        let mut next = NextList {
            tiles: spare,
            len: 0,
            stamps,
            clock: state.clock,
            column_tiles: layout.column_tiles,
        };

        for &tile in list.get(..end.live)? {
            let tile = join(tile) as usize;
            let rows = marks.get(source..source + layout.tiles + 1)?.as_flattened();
            let halo = |tile: usize| -> &Halo {
                let start = tile.wrapping_mul(SIDE).wrapping_sub(2);
                rows.get(start..).and_then(<[u16]>::first_chunk).unwrap_or(&[0; SIDE + 4])
            };
            let landings = landings(
                halo(tile.wrapping_sub(layout.column_tiles)),
                halo(tile),
                halo(tile + layout.column_tiles),
                colour,
            );
            let (free, seen) = (free.get(tile)?, marks.get_mut(own + tile)?);
            let mut new = [0; SIDE];
            for row in 0..SIDE {
                new[row] = landings[row] & free[row] & !seen[row];
            }
            if is_empty(&new) {
                continue;
            }
            add(seen, &new);
            dirt.add(tile, state);
            let mut met = *marks.get(other + tile)?;
            for row in 0..SIDE {
                met[row] &= new[row];
            }
            if !is_empty(&met) {
                return first_square(layout.corner(tile), colour, &met);
            }
            if sets_phase {
                add(marks.get_mut(phases + tile)?, &new);
            }
            visit(tile, colour, &new);
            next.wake_around(tile, &new);
        }
        end.live = next.len;
        self.adopt_next_list(end);
        None
    }

    #[inline(always)]
    fn next_list(&mut self) -> NextList<'_> {
        let Workspace { layout, state, stamps, lists: [.., spare], .. } = &mut *self.work;
        state.clock += 1;
        NextList {
            tiles: spare,
            len: 0,
            stamps,
            clock: state.clock,
            column_tiles: layout.column_tiles,
        }
    }

    #[inline(always)]
    fn adopt_next_list(&mut self, end: &mut End) {
        let [ahead, behind, spare] = &mut self.work.lists;
        mem::swap(if end.marks == Marks::Start { ahead } else { behind }, spare);
    }
}

/// The squares of `colour` in a tile that are one move from the other colour's set squares.
#[inline(always)]
fn landings(left: &Halo, middle: &Halo, right: &Halo, colour: usize) -> Tile {
    /// Rows in which a colour's squares have an even x, for colour 0 from index 0.
    const EVEN: [u16; SIDE + 1] = {
        let (mut masks, mut row) = ([0; SIDE + 1], 0);
        while row < masks.len() {
            masks[row] = u16::MAX;
            row += 2;
        }
        masks
    };
    let mut landings = [0; SIDE];
    for row in 0..SIDE {
        // Two columns are one bit. One column is no bit or one, by the evenness of the row.
        let even = EVEN[row + colour % 2];
        let two_rows = |halo: &Halo| halo[row] | halo[row + 4];
        let sideways =
            |halo: &Halo, mask: u16| halo[row + 1] | halo[row + 3] | (two_rows(halo) & mask);
        landings[row] = two_rows(middle)
            | (sideways(middle, even) << 1)
            | (sideways(left, even) >> 15)
            | (sideways(middle, !even) >> 1)
            | (sideways(right, !even) << 15);
    }
    landings
}

#[inline(always)]
fn columns(tile: &Tile) -> u16 {
    tile.iter().fold(0, |all, row| all | row)
}

#[inline(always)]
fn is_empty(tile: &Tile) -> bool {
    columns(tile) == 0
}

#[inline(always)]
fn add(tile: &mut Tile, squares: &Tile) {
    for row in 0..SIDE {
        tile[row] |= squares[row];
    }
}

fn first_square((x, y): (usize, usize), colour: usize, squares: &Tile) -> Option<Point> {
    let (row, bits) = squares.iter().enumerate().find(|(_, bits)| **bits != 0)?;
    Some(Point::new((x + column_of(bits.trailing_zeros(), row, colour)) as i64, (y + row) as i64))
}

/// The tiles that the next move can reach, each listed once.
struct NextList<'a> {
    tiles: &'a mut [[u16; 2]],
    len: usize,
    stamps: &'a mut [[u16; 2]],
    clock: u32,
    column_tiles: usize,
}

impl NextList<'_> {
    /// Lists `tile`, and each neighbour that is within a move of the squares just `reached` in it.
    #[inline(always)]
    fn wake_around(&mut self, tile: usize, reached: &Tile) {
        let bands =
            [reached[0] | reached[1], columns(reached), reached[SIDE - 2] | reached[SIDE - 1]];
        for (band, tile) in bands.into_iter().zip([tile - 1, tile, tile + 1]) {
            if band != 0 {
                self.wake(tile, true);
                self.wake(tile.wrapping_sub(self.column_tiles), band & 1 != 0);
                self.wake(tile + self.column_tiles, band >> 15 != 0);
            }
        }
    }

    #[inline(always)]
    fn wake(&mut self, tile: usize, is_reached: bool) {
        if is_reached
            && let (Some(stamp), Some(slot)) =
                (self.stamps.get_mut(tile), self.tiles.get_mut(self.len))
        {
            *slot = split(tile as u32);
            self.len += usize::from(join(mem::replace(stamp, split(self.clock))) != self.clock);
        }
    }
}
