//! Breadth-first search on a grid, a whole tile at a time.
//!
//! A *flood* starts on one square, and each round marks the free squares that are one move from
//! those that it has marked already. A queue search would handle them one by one. Here the marks
//! are bits, and the 512 squares of one colour in a tile are one vector (see [`layout`]), so a few
//! shifts make the move for all of them.
//!
//! Only a tile next to the latest marks can gain new ones. Such tiles are *active*, and the flood
//! keeps a list of them, so that its cost follows the frontier and not the size of the grid.
//!
//! ```text
//! . . A A A . .      Each letter is a tile.
//! . A A m A A .
//! . A m m m A .      m  marked in earlier rounds, and left alone
//! . A A m A A .      A  active
//! . . A A A . .      .  not reached, and never read
//! ```
//!
//! One round is [`Flood::advance`]:
//!
//! ```text
//! for each active tile
//!     landings = its squares that are one move from this end's marks
//!     new      = the landings that are free, and that this end has not marked
//!     if the other end has marked one of them, the ends have met: stop
//!     mark them
//!     list this tile for the next round, and each neighbour that they can move into
//! ```
//!
//! [`layout`]: super::layout

use core::mem;

use super::active_tiles::{ActiveTiles, Borders, KNIGHT_BORDERS};
use super::landings::{even_rows, landings};
use super::layout::{Layout, SIDE, Tile, column_of};
use super::scratch::{Marks, Workspace, join, scratch_len};
use crate::error::Error;
use crate::geometry::Point;
use crate::route::phase;
use crate::vector::{Isa, Vector};

/// A flood over the free squares of a grid.
pub(super) struct Flood<'a, 'w> {
    pub free: &'a [Tile],
    pub work: &'a mut Workspace<'w>,
    /// Whether to keep what a walk back along the marks needs.
    pub keeps_phases: bool,
}

/// How far the flood from one end has come.
#[derive(Clone, Copy)]
pub(super) struct Frontier {
    pub marks: Marks,
    /// The moves made so far.
    pub depth: u64,
    /// The colour of the squares that were reached last.
    pub colour: usize,
    /// The length of its list of active tiles.
    pub active_tiles: usize,
    /// The active tiles of all its rounds so far, which is a measure of their cost.
    pub visited_tiles: usize,
}

/// A tile lies beyond the memory that was lent. The sizes are checked beforehand, so only storage
/// that shrinks, or a bug, leads here. It is an error, because firmware must not panic.
#[derive(Clone, Copy, Debug)]
pub(super) struct MissingTile;

impl MissingTile {
    pub fn into_error(self, layout: Layout) -> Error {
        Error::TooLittleMemory { needed: scratch_len(layout) }
    }
}

impl Frontier {
    /// Marks `points`, and returns a frontier that is ready to move from them.
    #[inline(always)]
    pub fn begin(
        isa: impl Isa,
        work: &mut Workspace<'_>,
        borders: Borders<'_>,
        marks: Marks,
        points: &[Point],
    ) -> Frontier {
        points.iter().for_each(|&point| work.mark(marks, point));
        let Workspace { layout, state, stamps, lists, .. } = work;
        let list = if marks == Marks::Start { &mut lists[0] } else { &mut lists[1] };
        let mut active = ActiveTiles::new(list, stamps, *layout, state);
        let mut colour = 0;
        for &point in points {
            let place = layout.place(point);
            let mut reached = [0; SIDE];
            reached[place.word % SIDE] = place.bit;
            active.add_around(isa, borders, place.word / SIDE, isa.load(&reached));
            colour = place.colour;
        }
        Frontier { marks, depth: 0, colour, active_tiles: active.len(), visited_tiles: 0 }
    }
}

impl Flood<'_, '_> {
    /// [`Frontier::begin`] for the knight.
    #[inline(always)]
    pub fn begin(&mut self, isa: impl Isa, marks: Marks, point: Point) -> Frontier {
        Frontier::begin(isa, self.work, KNIGHT_BORDERS, marks, &[point])
    }

    /// Makes one more move from `end`, and tells `visit` each tile that gains squares, their colour,
    /// and those that it had before. Stops at a square that the other end has reached, and returns it.
    #[inline(always)]
    pub fn advance<I: Isa>(
        &mut self,
        isa: I,
        end: &mut Frontier,
        mut visit: impl FnMut(usize, usize, I::Vector),
    ) -> Result<Option<Point>, MissingTile> {
        end.depth += 1;
        end.colour ^= 1;
        end.visited_tiles = end.visited_tiles.saturating_add(end.active_tiles);

        let Workspace { layout, state, marks, stamps, lists, marked, .. } = &mut *self.work;
        let [start_list, target_list, next_list] = lists;
        let (list, other_end) = if end.marks == Marks::Start {
            (start_list, Marks::Target)
        } else {
            (target_list, Marks::Start)
        };
        let layout = *layout;
        let marks = &mut **marks;
        let colour = end.colour;
        let planes = Planes::new(layout, end.marks, other_end, colour);
        let sets_phase = self.keeps_phases && phase(end.depth) == 1;
        let free = self.free.get(colour * layout.tiles..).ok_or(MissingTile)?;
        let even_rows = even_rows(isa, colour);
        let mut next = ActiveTiles::new(next_list, stamps, layout, state);

        for &tile in list.get(..end.active_tiles).ok_or(MissingTile)? {
            let tile = join(tile) as usize;
            let landings =
                landings(isa, layout, planes.source_rows(layout, marks)?, tile, even_rows);
            let ours = load(isa, marks, planes.ours + tile)?;
            let theirs = load(isa, marks, planes.theirs + tile)?;
            // The other end's marks count as free, since the start may stand on an obstacle.
            let open = (load(isa, free, tile)? | theirs).without(ours);
            if !landings.meets(open) {
                continue;
            }
            let new = landings & open;
            if new.meets(theirs) {
                let shared = (new & theirs).words();
                return Ok(Some(first_square(layout.corner(tile), colour, &shared)));
            }
            store(marks, planes.ours + tile, ours | new)?;
            if sets_phase {
                let phases = load(isa, marks, planes.phases + tile)?;
                store(marks, planes.phases + tile, phases | new)?;
            }
            marked.add(tile, state);
            visit(tile, colour, ours);
            next.add_around(isa, KNIGHT_BORDERS, tile, new);
        }
        end.active_tiles = next.len();
        mem::swap(list, next_list);
        Ok(None)
    }
}

/// The planes of marks that one round uses, each as the index of its first tile.
struct Planes {
    /// The moving end's marks on the colour that it leaves.
    source: usize,
    /// The moving end's marks on the colour that it lands on.
    ours: usize,
    /// The other end's marks on that colour.
    theirs: usize,
    /// The [`phase`] bits of that colour.
    phases: usize,
}

impl Planes {
    /// For a move by `end` that lands on `colour`.
    #[inline(always)]
    fn new(layout: Layout, end: Marks, other_end: Marks, colour: usize) -> Planes {
        let plane = |marks: Marks, colour: usize| marks.first_tile(layout) + colour * layout.tiles;
        Planes {
            source: plane(end, colour ^ 1),
            ours: plane(end, colour),
            theirs: plane(other_end, colour),
            phases: plane(Marks::Phase, colour),
        }
    }

    /// The source plane, and the blank tile after it, which gives its last tile rows above.
    #[inline(always)]
    fn source_rows<'a>(&self, layout: Layout, marks: &'a [Tile]) -> Result<&'a [u16], MissingTile> {
        let tiles = marks.get(self.source..self.source + layout.tiles + 1).ok_or(MissingTile)?;
        Ok(tiles.as_flattened())
    }
}

#[inline(always)]
pub(super) fn load<I: Isa>(isa: I, tiles: &[Tile], index: usize) -> Result<I::Vector, MissingTile> {
    Ok(isa.load(tiles.get(index).ok_or(MissingTile)?))
}

#[inline(always)]
pub(super) fn store(
    tiles: &mut [Tile],
    index: usize,
    squares: impl Vector,
) -> Result<(), MissingTile> {
    *tiles.get_mut(index).ok_or(MissingTile)? = squares.words();
    Ok(())
}

/// The lowest of `squares`, of which there is at least one, in the tile whose corner is `(x, y)`.
#[cold]
pub(super) fn first_square((x, y): (usize, usize), colour: usize, squares: &Tile) -> Point {
    let row = squares.iter().take_while(|&&bits| bits == 0).count();
    let bit = squares[row % SIDE].trailing_zeros();
    Point::new((x + column_of(bit, row, colour)) as i64, (y + row) as i64)
}
