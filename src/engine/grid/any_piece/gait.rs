//! A piece's moves, in the forms that the probe and the flood need.

use alloc::vec::Vec;
use core::ops::Range;

use super::shifts::{Block, Shift, Ways};
use crate::engine::grid::active_tiles::borders;
use crate::engine::grid::layout::Tile;
use crate::engine::probe::Headings;
use crate::error::Error;
use crate::geometry::{Offset, Piece};
use crate::search::{End, memory};
use crate::vector::Isa;

pub(super) struct Gait {
    pub piece: Piece,
    pub headings: Headings,
    /// The [`Borders`](crate::engine::grid::active_tiles::Borders) of its moves.
    pub borders: [Tile; 4],
    forwards: Groups,
    backwards: Groups,
}

/// All the moves of a flood in one direction.
pub(super) struct Groups {
    pub keeping_colour: Vec<MoveGroup>,
    pub changing_colour: Vec<MoveGroup>,
}

/// Up to four moves that share one [`Shift`]: one or two values of `dy`, and a `dx`, its opposite,
/// or both. A leaper is two groups.
#[derive(Clone, Copy)]
pub(super) struct MoveGroup {
    /// By the colour that the moves land on.
    shifts: [Shift; 2],
    /// Where they come from, in rows above the landing. The two may be the same.
    rows: [i8; 2],
    columns: u8,
    ways: Ways,
}

impl Gait {
    /// Expects no move to span more than [`LONGEST_SPAN`](super::LONGEST_SPAN).
    pub fn new(piece: &Piece) -> Result<Gait, Error> {
        let headings = Headings::new(piece);
        let steps = headings.steps().iter().copied();
        let longest = |span: fn(Offset) -> i64| {
            steps.clone().map(|step| span(step).unsigned_abs() as usize).fold(0, usize::max)
        };
        Ok(Gait {
            piece: *piece,
            borders: borders(longest(|step| step.dx), longest(|step| step.dy)),
            forwards: Groups::new(steps.clone())?,
            backwards: Groups::new(steps.clone().map(Offset::reversed))?,
            headings,
        })
    }

    /// The moves of a flood from this end.
    #[inline(always)]
    pub fn groups(&self, end: End) -> &Groups {
        if end == End::Start { &self.forwards } else { &self.backwards }
    }

    pub fn always_changes_colour(&self) -> bool {
        self.forwards.keeping_colour.is_empty()
    }
}

impl Groups {
    /// The colours that a round can land on, if `colour` is one that the round before landed on.
    #[inline(always)]
    pub fn colours_after(&self, colour: usize) -> Range<usize> {
        match (self.keeping_colour.is_empty(), self.changing_colour.is_empty()) {
            (true, _) => colour ^ 1..(colour ^ 1) + 1,
            (_, true) => colour..colour + 1,
            _ => 0..2,
        }
    }

    fn new(steps: impl Iterator<Item = Offset> + Clone) -> Result<Groups, Error> {
        let mut groups = Groups { keeping_colour: Vec::new(), changing_colour: Vec::new() };
        for Offset { dx, dy } in steps.clone() {
            let has = |dx: i64| steps.clone().any(|step| step == Offset { dx, dy });
            let ways = Ways { right: has(dx.abs()), left: has(-dx.abs()) };
            let is_added_with_its_mirror_image = dx < 0 && ways.right;
            if is_added_with_its_mirror_image {
                continue;
            }
            let Groups { keeping_colour, changing_colour } = &mut groups;
            let list = if (dx + dy) % 2 == 0 { keeping_colour } else { changing_colour };
            add_to_a_group(list, dx.unsigned_abs() as u8, ways, -dy as i8)?;
        }
        Ok(groups)
    }
}

fn add_to_a_group(
    groups: &mut Vec<MoveGroup>,
    columns: u8,
    ways: Ways,
    rows: i8,
) -> Result<(), Error> {
    let has_room = |group: &&mut MoveGroup| {
        group.columns == columns && group.ways == ways && group.rows[0] == group.rows[1]
    };
    if let Some(group) = groups.iter_mut().find(has_room) {
        group.rows[1] = rows;
        return Ok(());
    }
    let shifts = Shift::by_colour(columns.into(), ways);
    memory::push(groups, MoveGroup { shifts, rows: [rows; 2], columns, ways })
}

/// The squares of `colour`, in the middle of `source`, that one of the moves reaches from it.
#[inline(always)]
pub(super) fn landings<I: Isa>(
    isa: I,
    groups: &[MoveGroup],
    source: Block<'_>,
    colour: usize,
) -> I::Vector {
    let mut all = isa.alternating([0; 2]);
    for group in groups {
        all = all | source.bands(isa, group.rows).shifted(isa, &group.shifts[colour % 2]);
    }
    all
}
