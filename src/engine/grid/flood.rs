//! Breadth-first search that moves the 512 squares of a tile at once, and visits only live tiles.

use core::mem;

use super::layout::{Layout, SIDE, Tile, column_of};
use super::scratch::{Marks, State, Workspace, join, scratch_len, split};
use crate::error::Error;
use crate::geometry::Point;
use crate::route::phase;
use crate::search::{BothEnds, End, Outcome, meet};
use crate::vector::{Isa, Kernel, Vector};

/// A tile's rows, with the two below and the two above.
type Halo = [u16; SIDE + 4];

/// One end of a flood.
#[derive(Clone, Copy)]
pub(super) struct Frontier {
    marks: Marks,
    /// The moves made so far.
    pub depth: u64,
    /// The colour of the squares that were reached last.
    colour: usize,
    /// The length of its list of tiles.
    pub live: usize,
    /// The tiles that it has visited.
    work: usize,
}

impl Frontier {
    /// The end with fewer live tiles moves, but it must not starve one that is nearly sealed in.
    fn moves_before(&self, other: &Frontier) -> bool {
        let is_starved = |end: &Frontier, by: &Frontier| end.work + 32 < by.work / 8;
        is_starved(self, other)
            || (!is_starved(other, self) && (self.live, self.depth) < (other.live, other.depth))
    }
}

/// A flood over the free squares of a grid.
pub(super) struct Flood<'a, 'w> {
    pub free: &'a [Tile],
    pub work: &'a mut Workspace<'w>,
    /// Whether to keep what a walk back along the marks needs.
    pub keeps_phases: bool,
}

/// Floods from two distinct ends in turn.
pub(super) struct Meet<'a, 'w> {
    pub flood: Flood<'a, 'w>,
    pub from: Point,
    pub to: Point,
    /// The most moves to make from the start.
    pub start_depth: u64,
    pub max_moves: u64,
}

/// How a flood from both ends finishes.
pub(super) struct Meeting {
    pub outcome: Outcome,
    /// A square on a shortest route, and its distance from the start, if the ends met.
    pub square: Point,
    pub from_start: u64,
}

impl Kernel for Meet<'_, '_> {
    type Output = Result<Meeting, MissingTile>;

    #[inline(always)]
    fn run(self, isa: impl Isa) -> Result<Meeting, MissingTile> {
        let Meet { mut flood, from, to, start_depth, max_moves } = self;
        let start = flood.begin(isa, Marks::Start, from);
        let target = flood.begin(isa, Marks::Target, to);
        let mut both = Frontiers { isa, flood, start, target, start_depth, square: from };
        let outcome = meet(&mut both, max_moves)?;
        Ok(Meeting { outcome, square: both.square, from_start: both.start.depth })
    }
}

/// A flood from both ends, under way.
struct Frontiers<'a, 'w, I> {
    isa: I,
    flood: Flood<'a, 'w>,
    start: Frontier,
    target: Frontier,
    start_depth: u64,
    /// Where they met, once they have.
    square: Point,
}

impl<I: Isa> BothEnds for Frontiers<'_, '_, I> {
    type Error = MissingTile;

    #[inline(always)]
    fn depth(&self, end: End) -> u64 {
        if end == End::Start { self.start.depth } else { self.target.depth }
    }

    #[inline(always)]
    fn is_sealed(&self, end: End) -> bool {
        (if end == End::Start { self.start.live } else { self.target.live }) == 0
    }

    #[inline(always)]
    fn next_end(&self) -> End {
        let may_move = self.start.depth < self.start_depth;
        if self.start.moves_before(&self.target) && may_move { End::Start } else { End::Target }
    }

    #[inline(always)]
    fn advance(&mut self, end: End) -> Result<bool, MissingTile> {
        let frontier = if end == End::Start { &mut self.start } else { &mut self.target };
        let met = self.flood.advance(self.isa, frontier, |_, _, _| {})?;
        self.square = met.unwrap_or(self.square);
        Ok(met.is_some())
    }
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

impl Flood<'_, '_> {
    #[inline(always)]
    pub fn begin(&mut self, isa: impl Isa, marks: Marks, point: Point) -> Frontier {
        self.work.mark(marks, point);
        let place = self.work.layout.place(point);
        let mut reached = [0; SIDE];
        reached[place.word % SIDE] = place.bit;
        let Workspace { layout, state, stamps, lists, .. } = &mut *self.work;
        let list = if marks == Marks::Start { &mut lists[0] } else { &mut lists[1] };
        let mut next = NextList::new(list, stamps, *layout, state);
        next.wake_around(isa, place.word / SIDE, isa.load(&reached));
        Frontier { marks, depth: 0, colour: place.colour, live: next.len, work: 0 }
    }

    /// Makes one more move from `end`, and passes each tile's new squares to `visit`, with the
    /// tile and the colour. Stops at a square that the other end has reached, and returns it.
    #[inline(always)]
    pub fn advance<I: Isa>(
        &mut self,
        isa: I,
        end: &mut Frontier,
        mut visit: impl FnMut(usize, usize, I::Vector),
    ) -> Result<Option<Point>, MissingTile> {
        end.depth += 1;
        end.colour ^= 1;
        end.work = end.work.saturating_add(end.live);
        let Workspace { layout, state, marks, stamps, lists: [ahead, behind, spare], dirt, .. } =
            &mut *self.work;
        let (layout, marks, colour) = (*layout, &mut **marks, end.colour);
        let (list, other) =
            if end.marks == Marks::Start { (ahead, Marks::Target) } else { (behind, Marks::Start) };
        let plane = |marks: Marks, colour: usize| marks.first_tile(layout) + colour * layout.tiles;
        let (source, own) = (plane(end.marks, colour ^ 1), plane(end.marks, colour));
        let (other, phases) = (plane(other, colour), plane(Marks::Phase, colour));
        let sets_phase = self.keeps_phases && phase(end.depth) == 1;
        let free = self.free.get(colour * layout.tiles..).ok_or(MissingTile)?;
        let even_rows = isa.load(&EVEN_ROWS[colour % 2]);
        let mut next = NextList::new(spare, stamps, layout, state);

        for &tile in list.get(..end.live).ok_or(MissingTile)? {
            let tile = join(tile) as usize;
            let rows =
                marks.get(source..source + layout.tiles + 1).ok_or(MissingTile)?.as_flattened();
            let (left, right) =
                (tile.wrapping_sub(layout.column_tiles), tile + layout.column_tiles);
            let landings =
                landings(isa, [halo(rows, left), halo(rows, tile), halo(rows, right)], even_rows);
            let seen = isa.load(marks.get(own + tile).ok_or(MissingTile)?);
            // The other end's marks count as free, since the start may stand on an obstacle.
            let theirs = isa.load(marks.get(other + tile).ok_or(MissingTile)?);
            let open = (isa.load(free.get(tile).ok_or(MissingTile)?) | theirs).without(seen);
            if !landings.meets(open) {
                continue;
            }
            let new = landings & open;
            if new.meets(theirs) {
                return Ok(Some(first_square(
                    layout.corner(tile),
                    colour,
                    &(new & theirs).words(),
                )));
            }
            *marks.get_mut(own + tile).ok_or(MissingTile)? = (seen | new).words();
            if sets_phase {
                let phases = marks.get_mut(phases + tile).ok_or(MissingTile)?;
                *phases = (isa.load(phases) | new).words();
            }
            dirt.add(tile, state);
            visit(tile, colour, new);
            next.wake_around(isa, tile, new);
        }
        end.live = next.len;
        mem::swap(list, spare);
        Ok(None)
    }
}

/// A tile with `bits` in every `stride`th row from `first` to before `end`.
const fn mask(bits: u16, mut first: usize, end: usize, stride: usize) -> Tile {
    let mut mask = [0; SIDE];
    while first < end {
        mask[first] = bits;
        first += stride;
    }
    mask
}

/// For each colour, the rows in which its squares have an even `x`.
static EVEN_ROWS: [Tile; 2] = [mask(!0, 0, SIDE, 2), mask(!0, 1, SIDE, 2)];

/// The squares within a move of each edge of a tile.
const LEFT: Tile = mask(1, 0, SIDE, 1);
const RIGHT: Tile = mask(1 << 15, 0, SIDE, 1);
const BOTTOM: Tile = mask(!0, 0, 2, 1);
const TOP: Tile = mask(!0, SIDE - 2, SIDE, 1);

/// Beyond the plane there are no marks.
#[inline(always)]
fn halo(rows: &[u16], tile: usize) -> &Halo {
    let halo = rows.windows(SIDE + 4).nth(tile.wrapping_mul(SIDE).wrapping_sub(2));
    halo.and_then(<[u16]>::first_chunk).unwrap_or(&[0; SIDE + 4])
}

/// The squares of a tile that are one move from the other colour's squares in and around it.
#[inline(always)]
fn landings<I: Isa>(isa: I, [left, middle, right]: [&Halo; 3], even_rows: I::Vector) -> I::Vector {
    /// The squares that are `rows` rows below or above.
    #[inline(always)]
    fn apart<I: Isa>(isa: I, halo: &Halo, rows: usize) -> I::Vector {
        let from = |first: usize| halo[first..].first_chunk().unwrap_or(&[0; SIDE]);
        isa.load(from(2 - rows)) | isa.load(from(2 + rows))
    }
    // Two columns are one bit away. One column is no bit away and one bit, whose side alternates.
    let (one_row, two_rows) = (apart(isa, middle, 1), apart(isa, middle, 2));
    two_rows
        | (one_row | (two_rows & even_rows)).shifted_up(1)
        | (one_row | two_rows.without(even_rows)).shifted_down(1)
        | (apart(isa, left, 1) | (apart(isa, left, 2) & even_rows)).shifted_down(15)
        | (apart(isa, right, 1) | apart(isa, right, 2).without(even_rows)).shifted_up(15)
}

/// The lowest of `squares`, of which there is at least one.
#[cold]
fn first_square((x, y): (usize, usize), colour: usize, squares: &Tile) -> Point {
    let row = squares.iter().take_while(|&&bits| bits == 0).count();
    let bit = squares[row % SIDE].trailing_zeros();
    Point::new((x + column_of(bit, row, colour)) as i64, (y + row) as i64)
}

/// The tiles that the next move can reach, each listed once.
struct NextList<'a> {
    tiles: &'a mut [[u16; 2]],
    len: usize,
    stamps: &'a mut [[u16; 2]],
    clock: u32,
    column_tiles: usize,
}

impl<'a> NextList<'a> {
    #[inline(always)]
    fn new(
        tiles: &'a mut [[u16; 2]],
        stamps: &'a mut [[u16; 2]],
        layout: Layout,
        state: &mut State,
    ) -> Self {
        state.clock += 1;
        NextList { tiles, len: 0, stamps, clock: state.clock, column_tiles: layout.column_tiles }
    }

    /// Lists `tile`, and each neighbour that is within a move of the squares just `reached` in it.
    #[inline(always)]
    fn wake_around<I: Isa>(&mut self, isa: I, tile: usize, reached: I::Vector) {
        let (left, right) = (tile.wrapping_sub(self.column_tiles), tile + self.column_tiles);
        let (at_left, at_right) = (reached & isa.load(&LEFT), reached & isa.load(&RIGHT));
        let (bottom, top) = (isa.load(&BOTTOM), isa.load(&TOP));
        self.wake(tile, true);
        self.wake(tile.wrapping_sub(1), reached.meets(bottom));
        self.wake(tile + 1, reached.meets(top));
        self.wake(left, at_left.meets(at_left));
        self.wake(right, at_right.meets(at_right));
        if (at_left | at_right).meets(bottom | top) {
            self.wake(left.wrapping_sub(1), at_left.meets(bottom));
            self.wake(left.wrapping_add(1), at_left.meets(top));
            self.wake(right - 1, at_right.meets(bottom));
            self.wake(right + 1, at_right.meets(top));
        }
    }

    /// Without a branch, since a wrong guess would have to wait for the whole vector step.
    #[inline(always)]
    fn wake(&mut self, tile: usize, is_reached: bool) {
        if let (Some(stamp), Some(slot)) = (self.stamps.get_mut(tile), self.tiles.get_mut(self.len))
        {
            let (old, new) = (
                join(*stamp),
                core::hint::select_unpredictable(is_reached, self.clock, join(*stamp)),
            );
            (*slot, *stamp) = (split(tile as u32), split(new));
            self.len += usize::from(old != new);
        }
    }
}
