//! A distance on a grid of one tile. Its flood needs no scratch area, no list and no neighbours,
//! which on so small a board would cost more than the moves.

use core::convert::Infallible;

use super::flood::opposite;
use super::gait::{Gait, landings};
use super::horse;
use super::shifts::{BLANK, Block, Stack};
use crate::engine::grid::layout::{Layout, SIDE, Tile};
use crate::geometry::Point;
use crate::search::{BothEnds, End, Outcome, Trip, meet};
use crate::vector::{Isa, Kernel, Vector};

/// The tile's place in a stack, and in each plane of the grid.
pub(super) const MIDDLE: usize = 1;

pub(super) struct OneTile<'a> {
    pub gait: &'a Gait,
    pub layout: Layout,
    pub free: &'a [Tile],
    pub trip: &'a Trip<'a>,
}

/// The floods from both ends. Arrays are by end, and then by colour.
pub(super) struct Floods<'a, I> {
    isa: I,
    gait: &'a Gait,
    /// The start is free here.
    free: &'a [Stack; 2],
    marks: &'a mut [[Stack; 2]; 2],
    depths: [u64; 2],
    /// A colour that each end reached last.
    colours: [usize; 2],
    sealed: Option<End>,
}

impl Kernel for OneTile<'_> {
    type Output = Outcome;

    #[inline(always)]
    fn run(self, isa: impl Isa) -> Outcome {
        let OneTile { gait, layout, free, trip } = self;
        let add = |stacks: &mut [Stack; 2], square: Point| {
            let place = layout.place(square);
            stacks[place.colour][MIDDLE][place.word % SIDE] |= place.bit;
            place.colour
        };
        let mut open = [*BLANK; 2];
        open[0][MIDDLE] = free[MIDDLE];
        open[1][MIDDLE] = free[layout.tiles + MIDDLE];
        add(&mut open, trip.from);
        let marks = &mut [[*BLANK; 2]; 2];
        let colours = [add(&mut marks[0], trip.from), add(&mut marks[1], trip.to)];
        let floods = &mut Floods::new(isa, gait, &open, marks, colours);
        let Ok(outcome) = meet(floods, trip.max_moves);
        outcome
    }
}

impl<'a, I: Isa> Floods<'a, I> {
    #[inline(always)]
    pub fn new(
        isa: I,
        gait: &'a Gait,
        free: &'a [Stack; 2],
        marks: &'a mut [[Stack; 2]; 2],
        colours: [usize; 2],
    ) -> Self {
        Floods { isa, gait, free, marks, depths: [0; 2], colours, sealed: None }
    }

    /// The squares of one colour that the start has reached.
    #[inline(always)]
    pub fn reached(&self, colour: usize) -> I::Vector {
        self.isa.load(&self.marks[End::Start as usize][colour % 2][MIDDLE])
    }

    /// The squares of `colour` that are one move from this end's marks.
    #[inline(always)]
    fn landings(&self, end: End, colour: usize) -> I::Vector {
        let isa = self.isa;
        let same_colour = Block::of_one_column(&self.marks[end as usize][colour % 2]);
        let other_colour = Block::of_one_column(&self.marks[end as usize][1 - colour % 2]);
        let free = |colour: usize| Block::of_one_column(&self.free[colour % 2]);
        let groups = self.gait.groups(end);
        match (self.gait.piece.is_lame(), end) {
            (true, End::Start) => horse::landings(isa, other_colour, free(colour), colour),
            (true, End::Target) => horse::departures(isa, other_colour, free(colour ^ 1), colour),
            (false, _) => {
                landings(isa, &groups.changing_colour, other_colour, colour)
                    | landings(isa, &groups.keeping_colour, same_colour, colour)
            }
        }
    }
}

impl<I: Isa> BothEnds for Floods<'_, I> {
    type Error = Infallible;

    #[inline(always)]
    fn depth(&self, end: End) -> u64 {
        self.depths[end as usize]
    }

    #[inline(always)]
    fn is_sealed(&self, end: End) -> bool {
        self.sealed == Some(end)
    }

    #[inline(always)]
    fn next_end(&self) -> End {
        if self.depths[0] == self.depths[1] { End::Start } else { End::Target }
    }

    #[inline(always)]
    fn advance(&mut self, end: End) -> Result<bool, Infallible> {
        let isa = self.isa;
        let colours = self.gait.groups(end).colours_after(self.colours[end as usize]);
        self.colours[end as usize] = colours.start;
        self.depths[end as usize] += 1;

        // Neither colour is marked until both are found, so that no square moves twice.
        let mut found = [[0; SIDE]; 2];
        for colour in colours.clone() {
            found[colour % 2] = self.landings(end, colour).words();
        }
        let mut has_moved = false;
        for colour in colours.map(|colour| colour % 2) {
            let landings = isa.load(&found[colour]);
            if landings.meets(isa.load(&self.marks[opposite(end) as usize][colour][MIDDLE])) {
                return Ok(true);
            }
            let marks = &mut self.marks[end as usize][colour][MIDDLE];
            let new = (landings & isa.load(&self.free[colour][MIDDLE])).without(isa.load(marks));
            *marks = (isa.load(marks) | new).words();
            has_moved |= new.meets(new);
        }
        self.sealed = (!has_moved).then_some(end);
        Ok(false)
    }
}
