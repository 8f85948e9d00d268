//! The knight's and the horse's floods on a grid of so few tiles that a round can visit them all.
//!
//! In a narrow maze a [flood](crate::engine::grid::flood) visits three or four tiles a round, and
//! mostly waits: it cannot know which come next until it has moved the last. A *sweep* keeps no
//! list, so none of its branches depends on the map. It works on planes of a fixed size, which need
//! no bounds checks, and moves a whole row of tiles at once, so that neighbours share their loads.
//!
//! It serves only distances and fields, whose answers do not depend on how they are found. A route
//! depends on where the ends meet, and must be the same on a CPU that does not sweep.

use core::convert::Infallible;

use super::flood::{marks_of, opposite};
use super::horse;
use super::shifts::{BLANK, Block, Stack};
use crate::engine::grid::field::{BothColours, Digits};
use crate::engine::grid::landings::{even_rows, landings_among, padded_rows};
use crate::engine::grid::layout::{Layout, SIDE, Tile};
use crate::engine::grid::scratch::Workspace;
use crate::error::Error;
use crate::geometry::Point;
use crate::search::{BothEnds, End, Outcome, Trip, meet};
use crate::vector::{self, Isa, Kernel, Vector};

/// The most tiles along a side. A round's cost grows with the grid: in the caves of 96x96, the
/// horse's sweep already takes as long as its flood with a list.
const MOST_TILES: usize = 3;

/// The squares of one colour, column by column. A blank tile lies below and above each column.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Plane<const COLUMNS: usize>([[Tile; MOST_TILES + 2]; COLUMNS]);

impl<const COLUMNS: usize> Plane<COLUMNS> {
    const BLANK: Self = Plane([[[0; SIDE]; MOST_TILES + 2]; COLUMNS]);

    #[inline(always)]
    fn tile(&self, column: usize, row: usize) -> &Tile {
        &self.0[column][row + 1]
    }

    #[inline(always)]
    fn tile_mut(&mut self, column: usize, row: usize) -> &mut Tile {
        &mut self.0[column][row + 1]
    }

    /// The stack around a tile, and those to its left and its right.
    #[inline(always)]
    fn stacks(&self, column: usize, row: usize) -> [&Stack; 3] {
        let stack = |column: usize| {
            self.0.get(column).and_then(|tiles| tiles[row..].first_chunk()).unwrap_or(BLANK)
        };
        [stack(column.wrapping_sub(1)), stack(column), stack(column + 1)]
    }

    #[inline(always)]
    fn add(&mut self, layout: Layout, square: Point) {
        let (x, y) = (square.x as usize, square.y as usize);
        self.tile_mut(x / SIDE, y / SIDE)[y % SIDE] |= layout.place(square).bit;
    }
}

/// The outcome of a knight's trip between distinct ends, if a sweep suits the grid and the CPU.
#[inline]
pub(in crate::engine::grid) fn knight_distance(
    free: &[Tile],
    work: &mut Workspace<'_>,
    trip: &Trip,
) -> Option<Outcome> {
    try_sweep(work.layout, Distance::<false> { free, work, trip })
}

/// The same for the horse.
#[inline]
pub(super) fn horse_distance(
    free: &[Tile],
    work: &mut Workspace<'_>,
    trip: &Trip,
) -> Option<Outcome> {
    try_sweep(work.layout, Distance::<true> { free, work, trip })
}

/// The distances of a knight's field, if a sweep suits the grid and the CPU. The squares that it
/// reached are left in `work`, as the start's marks.
#[inline]
pub(in crate::engine::grid) fn knight_field(
    free: &[Tile],
    work: &mut Workspace<'_>,
    from: Point,
    max_moves: u64,
) -> Option<Result<Digits, Error>> {
    try_sweep(work.layout, KnightField { free, work, from, max_moves })
}

/// Work that is compiled once for each number of columns of tiles.
trait Query {
    type Output;

    fn run<const COLUMNS: usize>(self, isa: impl Isa) -> Self::Output;
}

/// Each width is a kernel of its own. As one, they took 2 MB of stack in a debug build.
#[inline]
fn try_sweep<Q: Query>(layout: Layout, query: Q) -> Option<Q::Output> {
    struct WithColumns<Q, const COLUMNS: usize>(Q);

    impl<Q: Query, const COLUMNS: usize> Kernel for WithColumns<Q, COLUMNS> {
        type Output = Option<Q::Output>;

        #[inline(always)]
        fn run(self, isa: impl Isa) -> Self::Output {
            // With narrower vectors, the tiles that a list skips cost twice as much or more.
            if isa.has_512_bits() { Some(self.0.run::<COLUMNS>(isa)) } else { None }
        }
    }

    match (layout.width.div_ceil(SIDE), layout.height.div_ceil(SIDE)) {
        (1, ..=MOST_TILES) => vector::dispatch(WithColumns::<Q, 1>(query)),
        (2, ..=MOST_TILES) => vector::dispatch(WithColumns::<Q, 2>(query)),
        (3, ..=MOST_TILES) => vector::dispatch(WithColumns::<Q, 3>(query)),
        _ => None,
    }
}

struct Distance<'a, 'w, const IS_HORSE: bool> {
    free: &'a [Tile],
    work: &'a mut Workspace<'w>,
    trip: &'a Trip<'a>,
}

impl<const IS_HORSE: bool> Query for Distance<'_, '_, IS_HORSE> {
    type Output = Outcome;

    #[inline(always)]
    fn run<const COLUMNS: usize>(self, isa: impl Isa) -> Outcome {
        let Distance { free, work, trip } = self;
        let planes = &mut Planes::blank();
        let mut sweep = Sweep::<_, COLUMNS, IS_HORSE>::new(isa, work.layout, free, planes);
        sweep.begin(End::Start, trip.from);
        sweep.begin(End::Target, trip.to);
        let Ok(outcome) = meet(&mut sweep, trip.max_moves);
        // A navigator counts the marked tiles, to learn whether a board is worth preparing.
        sweep.copy_marks(work);
        outcome
    }
}

struct KnightField<'a, 'w> {
    free: &'a [Tile],
    work: &'a mut Workspace<'w>,
    from: Point,
    max_moves: u64,
}

impl Query for KnightField<'_, '_> {
    type Output = Result<Digits, Error>;

    #[inline(always)]
    fn run<const COLUMNS: usize>(self, isa: impl Isa) -> Result<Digits, Error> {
        let KnightField { free, work, from, max_moves } = self;
        let layout = work.layout;
        let mut digits = Digits::new(layout, true)?;
        let planes = &mut Planes::blank();
        let mut sweep = Sweep::<_, COLUMNS, false>::new(isa, layout, free, planes);
        sweep.begin(End::Start, from);
        let mut latest_by_colour = [0; 2];
        while sweep.sealed.is_none() && sweep.depth(End::Start) < max_moves {
            let (moves, colour) = (sweep.depth(End::Start) + 1, sweep.next_colour(End::Start));
            latest_by_colour[colour] = moves as u32;
            digits.make_room(layout, moves)?;
            if let Some(changing) = digits.plane_that_changes_at(moves) {
                sweep.flip_reached(changing, colour);
            }
            sweep.round::<true>();
        }
        digits.set_all_latest(latest_by_colour);
        sweep.copy_marks(work);
        Ok(digits)
    }
}

/// Arrays are by end, and then by colour.
struct Planes<const COLUMNS: usize> {
    /// The start is free here, since the horse has left it when it could be a hurdle.
    free: [Plane<COLUMNS>; 2],
    marks: [[Plane<COLUMNS>; 2]; 2],
}

impl<const COLUMNS: usize> Planes<COLUMNS> {
    #[inline(always)]
    fn blank() -> Self {
        const { Planes { free: [Plane::BLANK; 2], marks: [[Plane::BLANK; 2]; 2] } }
    }
}

/// The floods from both ends, under way.
struct Sweep<'a, I, const COLUMNS: usize, const IS_HORSE: bool> {
    isa: I,
    layout: Layout,
    planes: &'a mut Planes<COLUMNS>,
    depths: [u64; 2],
    /// The colour of each end's own square.
    first_colours: [usize; 2],
    sealed: Option<End>,
}

impl<'a, I: Isa, const COLUMNS: usize, const IS_HORSE: bool> Sweep<'a, I, COLUMNS, IS_HORSE> {
    /// Expects blank `planes`.
    #[inline(always)]
    fn new(isa: I, layout: Layout, free: &[Tile], planes: &'a mut Planes<COLUMNS>) -> Self {
        let sweep =
            Sweep { isa, layout, planes, depths: [0; 2], first_colours: [0; 2], sealed: None };
        for column in 0..COLUMNS {
            for row in 0..sweep.rows() {
                let tile = sweep.index_in_grid(column, row);
                for (colour, plane) in sweep.planes.free.iter_mut().enumerate() {
                    *plane.tile_mut(column, row) = free[colour * layout.tiles + tile];
                }
            }
        }
        sweep
    }

    #[inline(always)]
    fn begin(&mut self, end: End, square: Point) {
        let colour = self.layout.place(square).colour;
        self.first_colours[end as usize] = colour;
        self.planes.marks[end as usize][colour].add(self.layout, square);
        if end == End::Start {
            self.planes.free[colour].add(self.layout, square);
        }
    }

    /// The rows of tiles. The limit only shows the compiler that they are within a plane.
    #[inline(always)]
    fn rows(&self) -> usize {
        (self.layout.column_tiles - 1).min(MOST_TILES)
    }

    #[inline(always)]
    fn index_in_grid(&self, column: usize, row: usize) -> usize {
        column * self.layout.column_tiles + 1 + row
    }

    /// The colour that this end's next move lands on.
    #[inline(always)]
    fn next_colour(&self, end: End) -> usize {
        (self.first_colours[end as usize] + self.depths[end as usize] as usize + 1) % 2
    }

    /// The squares of `colour` in a tile that are one move from this end's marks.
    #[inline(always)]
    fn landings<const FROM_START: bool>(
        &self,
        colour: usize,
        column: usize,
        row: usize,
    ) -> I::Vector {
        let (isa, Planes { free, marks }) = (self.isa, &*self.planes);
        let source = marks[end(FROM_START) as usize][colour ^ 1].stacks(column, row);
        let hurdles = |colour: usize| Block(free[colour].stacks(column, row));
        if IS_HORSE && FROM_START {
            horse::landings(isa, Block(source), hurdles(colour), colour)
        } else if IS_HORSE {
            horse::departures(isa, Block(source), hurdles(colour ^ 1), colour)
        } else {
            let rows = |side: usize| padded_rows(source[side].as_flattened(), 1);
            landings_among(isa, [rows(0), rows(1), rows(2)], even_rows(isa, colour))
        }
    }

    /// Makes one more move, and returns whether it landed on the other end's marks. Each end has
    /// its own copy, in which its planes have fixed addresses.
    #[inline(always)]
    fn round<const FROM_START: bool>(&mut self) -> bool {
        let end = end(FROM_START);
        let (isa, colour) = (self.isa, self.next_colour(end));
        let blank = isa.alternating([0; 2]);
        let (mut all_new, mut shared) = (blank, blank);
        for row in 0..self.rows() {
            // Written out: the compiler would leave a loop, in which neighbours share nothing.
            let landings: [_; MOST_TILES] = [
                self.landings::<FROM_START>(colour, 0, row),
                self.landings::<FROM_START>(colour, 1, row),
                self.landings::<FROM_START>(colour, 2, row),
            ];
            let Planes { free, marks } = &mut *self.planes;
            for (column, &landings) in landings.iter().enumerate().take(COLUMNS) {
                let theirs = marks[opposite(end) as usize][colour].tile(column, row);
                shared = shared | (landings & isa.load(theirs));
                let ours = marks[end as usize][colour].tile_mut(column, row);
                let new =
                    (landings & isa.load(free[colour].tile(column, row))).without(isa.load(ours));
                *ours = (isa.load(ours) | new).words();
                all_new = all_new | new;
            }
        }
        self.depths[end as usize] += 1;
        self.sealed = (!all_new.meets(all_new)).then_some(end);
        shared.meets(shared)
    }

    /// Flips the squares of `colour` that the start has reached, in a plane of a field's digits.
    #[inline(always)]
    fn flip_reached(&self, digits: &mut [BothColours], colour: usize) {
        let reached = &self.planes.marks[End::Start as usize][colour];
        for column in 0..COLUMNS {
            let tiles = &mut digits[self.index_in_grid(column, 0)..][..self.rows()];
            for (row, tile) in tiles.iter_mut().enumerate() {
                tile.flip(self.isa, colour, self.isa.load(reached.tile(column, row)));
            }
        }
    }

    /// Leaves the marks in `work`, as a flood with a list would.
    #[inline(always)]
    fn copy_marks(&self, work: &mut Workspace<'_>) {
        let layout = self.layout;
        for column in 0..COLUMNS {
            for row in 0..self.rows() {
                let tile = self.index_in_grid(column, row);
                let mut any = self.isa.alternating([0; 2]);
                for end in [End::Start, End::Target] {
                    for (colour, plane) in self.planes.marks[end as usize].iter().enumerate() {
                        let squares = self.isa.load(plane.tile(column, row));
                        let first_tile = marks_of(end).first_tile(layout) + colour * layout.tiles;
                        work.marks[first_tile + tile] = squares.words();
                        any = any | squares;
                    }
                }
                if any.meets(any) {
                    work.marked.add(tile, work.state);
                }
            }
        }
    }
}

impl<I: Isa, const COLUMNS: usize, const IS_HORSE: bool> BothEnds
    for Sweep<'_, I, COLUMNS, IS_HORSE>
{
    type Error = Infallible;

    #[inline(always)]
    fn depth(&self, end: End) -> u64 {
        self.depths[end as usize]
    }

    #[inline(always)]
    fn is_sealed(&self, end: End) -> bool {
        self.sealed == Some(end)
    }

    /// Every round costs the same. With strict turns, none has to wait for the one before it.
    #[inline(always)]
    fn next_end(&self) -> End {
        if self.depths[0] == self.depths[1] { End::Start } else { End::Target }
    }

    #[inline(always)]
    fn advance(&mut self, end: End) -> Result<bool, Infallible> {
        Ok(if end == End::Start { self.round::<true>() } else { self.round::<false>() })
    }
}

/// The end that a constant parameter stands for, since that cannot be an enum.
const fn end(is_start: bool) -> End {
    if is_start { End::Start } else { End::Target }
}
