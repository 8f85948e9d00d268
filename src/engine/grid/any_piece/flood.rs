//! The flood of tiles, for any piece.
//!
//! It differs from the [knight's](crate::engine::grid::flood) in one way. A move that keeps its colour
//! writes the plane that it reads, so a round has two passes, and no square moves twice in it:
//!
//! ```text
//! for each active tile, and each colour that the round can land on
//!     note the free squares that are one move from this end's marks, and have no mark yet
//! for each such patch
//!     if the other end has marked one of its squares, the ends have met: stop
//!     mark them, and list the tiles that they can move into
//! ```

use alloc::vec::Vec;
use core::mem;

use super::horse::Hurdles;
use super::rings::Patch;
use super::rules::Rules;
use super::sieve::Sieve;
use crate::engine::grid::active_tiles::ActiveTiles;
use crate::engine::grid::flood::{Frontier, MissingTile, first_square, load, store};
use crate::engine::grid::layout::{Layout, Tile};
use crate::engine::grid::scratch::{Marks, Workspace};
use crate::error::Error;
use crate::geometry::Point;
use crate::search::{End, memory};
use crate::vector::{self, Isa, Kernel, Vector};

/// One piece on a grid, and the memory for its floods.
pub(super) struct PieceFlood<'a> {
    pub rules: Rules<'a>,
    pub work: Workspace<'a>,
    /// For the horse, once a flood has begun.
    hurdles: Option<Hurdles<'a>>,
    /// Room for one round's patches.
    patches: &'a mut Vec<Patch>,
    patches_len: usize,
    /// Whether the flood began on squares of both colours.
    has_both_colours: bool,
}

pub(super) fn marks_of(end: End) -> Marks {
    if end == End::Start { Marks::Start } else { Marks::Target }
}

#[inline(always)]
pub(super) fn end_of(frontier: &Frontier) -> End {
    if frontier.marks == Marks::Start { End::Start } else { End::Target }
}

pub(super) fn opposite(end: End) -> End {
    if end == End::Start { End::Target } else { End::Start }
}

impl<'a> PieceFlood<'a> {
    #[inline(always)]
    pub fn new(
        rules: Rules<'a>,
        work: Workspace<'a>,
        patches: &'a mut Vec<Patch>,
    ) -> PieceFlood<'a> {
        PieceFlood { rules, work, hurdles: None, patches, patches_len: 0, has_both_colours: false }
    }

    /// Marks `square`, and returns a frontier that is ready to move from it as this end does.
    pub fn begin(&mut self, end: End, square: Point) -> Frontier {
        self.begin_on_all(end, &[square])
    }

    /// [`PieceFlood::begin`] for any number of squares.
    pub fn begin_on_all(&mut self, end: End, squares: &[Point]) -> Frontier {
        struct Begin<'b, 'a>(&'b mut PieceFlood<'a>, Marks, &'b [Point]);

        impl Kernel for Begin<'_, '_> {
            type Output = Frontier;

            #[inline(always)]
            fn run(self, isa: impl Isa) -> Frontier {
                let Begin(flood, marks, squares) = self;
                let borders = flood.rules.gait.borders.each_ref();
                Frontier::begin(isa, &mut flood.work, borders, marks, squares)
            }
        }

        if self.rules.gait.piece.is_lame() && self.hurdles.is_none() {
            self.hurdles = Some(Hurdles::new(self.work.layout, self.rules.free, self.rules.start));
        }
        self.has_both_colours =
            squares.windows(2).any(|pair| (pair[0].x ^ pair[0].y ^ pair[1].x ^ pair[1].y) & 1 == 1);
        vector::dispatch(Begin(self, marks_of(end), squares))
    }

    /// Whether the distances of one colour are all even, and those of the other all odd.
    pub fn alternates_colours(&self) -> bool {
        self.rules.gait.always_changes_colour() && !self.has_both_colours
    }

    /// Gives squares the marks of an end that will not move, so that the other stops on them.
    pub fn mark_goal(&mut self, end: End, goal: &[Patch]) {
        let Workspace { layout, state, marks, marked, .. } = &mut self.work;
        for patch in goal {
            let plane = marks_of(end).first_tile(*layout) + patch.colour() * layout.tiles;
            marks[plane + patch.tile()] = patch.squares;
            marked.add(patch.tile(), state);
        }
    }

    /// Makes one more move. Stops at a square that the other end has reached, and returns it.
    ///
    /// Each round picks its instruction set anew, so that one copy serves every kind of query.
    #[inline(always)]
    pub fn advance(&mut self, frontier: &mut Frontier) -> Result<Option<Point>, Error> {
        let most_patches = 2 * frontier.active_tiles;
        if let Some(more @ 1..) = most_patches.checked_sub(self.patches.len()) {
            memory::extend(self.patches, core::iter::repeat_n(Patch::BLANK, more))?;
        }
        frontier.depth += 1;
        frontier.visited_tiles = frontier.visited_tiles.saturating_add(frontier.active_tiles);
        let layout = self.work.layout;
        vector::dispatch(Round(self, frontier)).map_err(|missing| missing.into_error(layout))
    }

    /// The squares that the latest round found.
    #[inline(always)]
    pub fn latest_ring(&self) -> &[Patch] {
        &self.patches[..self.patches_len]
    }

    /// The same, to be put in another order.
    pub fn latest_ring_mut(&mut self) -> &mut [Patch] {
        &mut self.patches[..self.patches_len]
    }

    /// The first pass.
    #[inline(always)]
    fn find_ring<I: Isa>(&mut self, isa: I, frontier: &mut Frontier) -> Result<(), MissingTile> {
        let end = end_of(frontier);
        let Workspace { layout, marks, lists, .. } = &self.work;
        let layout = *layout;
        let active = lists[end as usize].get(..frontier.active_tiles).ok_or(MissingTile)?;
        let groups = self.rules.gait.groups(end);
        let mut len = 0;
        for colour in
            if self.has_both_colours { 0..2 } else { groups.colours_after(frontier.colour) }
        {
            frontier.colour = colour;
            let sieve = Sieve {
                isa,
                layout,
                active,
                colour,
                free: self.rules.free.get(colour * layout.tiles..).ok_or(MissingTile)?,
                ours: plane(layout, marks, marks_of(end), colour)?,
                ours_of_other_colour: plane(layout, marks, marks_of(end), colour ^ 1)?,
                theirs: plane(layout, marks, marks_of(opposite(end)), colour)?,
            };
            let patches = self.patches.get_mut(len..).ok_or(MissingTile)?;
            len += match (&self.hurdles, end) {
                (None, _) => sieve.for_leaps(groups, patches)?,
                (Some(hurdles), End::Start) => sieve.for_horse_forwards(hurdles, patches)?,
                (Some(hurdles), End::Target) => sieve.for_horse_backwards(hurdles, patches)?,
            };
        }
        self.patches_len = len;
        Ok(())
    }

    /// The second pass.
    #[inline(always)]
    fn mark_ring(
        &mut self,
        isa: impl Isa,
        frontier: &mut Frontier,
    ) -> Result<Option<Point>, MissingTile> {
        let end = end_of(frontier);
        let Workspace { layout, state, marks, stamps, lists, marked, .. } = &mut self.work;
        let layout = *layout;
        let marks = &mut **marks;
        let [start_list, target_list, next_list] = lists;
        let ours = marks_of(end).first_tile(layout);
        let theirs = marks_of(opposite(end)).first_tile(layout);
        let mut next = ActiveTiles::new(next_list, stamps, layout, state);
        for patch in &self.patches[..self.patches_len] {
            let tile = patch.tile();
            let place = patch.colour() * layout.tiles + tile;
            let new = isa.load(&patch.squares);
            let shared = new & load(isa, marks, theirs + place)?;
            if shared.meets(shared) {
                let corner = layout.corner(tile);
                return Ok(Some(first_square(corner, patch.colour(), &shared.words())));
            }
            store(marks, ours + place, load(isa, marks, ours + place)? | new)?;
            marked.add(tile, state);
            next.add_around(isa, self.rules.gait.borders.each_ref(), tile, new);
        }
        frontier.active_tiles = next.len();
        mem::swap(if end == End::Start { start_list } else { target_list }, next_list);
        Ok(None)
    }
}

struct Round<'b, 'a>(&'b mut PieceFlood<'a>, &'b mut Frontier);

impl Kernel for Round<'_, '_> {
    type Output = Result<Option<Point>, MissingTile>;

    #[inline(always)]
    fn run(self, isa: impl Isa) -> Self::Output {
        let Round(flood, frontier) = self;
        flood.find_ring(isa, frontier)?;
        flood.mark_ring(isa, frontier)
    }
}

/// One plane of marks, and the blank tile after it, which gives its last tile rows above.
#[inline(always)]
fn plane(
    layout: Layout,
    all_marks: &[Tile],
    marks: Marks,
    colour: usize,
) -> Result<&[Tile], MissingTile> {
    let first = marks.first_tile(layout) + colour * layout.tiles;
    all_marks.get(first..first + layout.tiles + 1).ok_or(MissingTile)
}
