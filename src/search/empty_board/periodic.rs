//! Any piece on the empty plane, from a small table.
//!
//! Far from the start, a shortest route is almost all made of the two moves that point most nearly
//! at the target: two neighbouring corners of the convex hull of the moves. Write the offset as
//! α·m + β·n with those two.
//!
//! ```text
//!            n        . offset         Taking away whole copies of m and n, until only a few of
//!           /     . '                  each are left, shortens the route by exactly the number
//!          /  . '                      that was taken. What is left is near the origin, where a
//!   origin ---------- m                table has the answer.
//! ```
//!
//! How many must be left depends on the piece, so each number is tried until the table proves
//! itself: a function that is 0 at the origin, and elsewhere one more than at its lowest neighbour,
//! is the distance. Beyond a border around the table those cases only repeat.

use alloc::vec::Vec;

use super::NO_ROUTE;
use crate::error::Error;
use crate::geometry::{Offset, Piece, Point};
use crate::search::queue::QueueSearch;
use crate::search::{End, memory};

/// The longest span that a table holds. It is enough for every leaper with legs up to 16, of which
/// (15,16) needs the most: 961.
const LONGEST_SIDE: i64 = 1024;

/// The offsets between two neighbouring corners of the hull, of which the second is to the left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cone {
    pub first: Offset,
    pub second: Offset,
}

/// The distances for offsets whose spans are `long` ≥ `short`. The rest are their mirror images.
#[derive(Clone, Debug)]
pub(crate) struct Periodic {
    /// Those that hold such offsets, from right to left.
    pub cones: Vec<Cone>,
    /// The copies of each corner that are not taken away.
    pub kept: i64,
    /// A triangle: the cell for two spans is at `long * (long + 1) / 2 + short`.
    pub cells: Vec<u32>,
}

/// Positive if `b` points to the left of `a`.
fn cross(a: Offset, b: Offset) -> i64 {
    a.dx * b.dy - a.dy * b.dx
}

impl Cone {
    /// α and β are whole numbers divided by this.
    pub fn area(self) -> i64 {
        cross(self.first, self.second)
    }

    /// No offset with α and β below 1 has a span this long.
    fn extent(self) -> i64 {
        (self.first.dx + self.second.dx).max(self.first.dy.abs() + self.second.dy)
    }
}

impl Periodic {
    /// `None` if the piece's moves are too long for a table.
    pub fn new(piece: Piece) -> Result<Option<Periodic>, Error> {
        if piece.reach() > LONGEST_SIDE as u64 {
            return Ok(None);
        }
        let moves = memory::collect(piece.offsets())?;
        let mut table = Periodic { cones: cones(&moves)?, kept: 0, cells: Vec::new() };
        let mut searched_side = 0;
        while table.side() <= LONGEST_SIDE {
            if table.side() > searched_side {
                searched_side = (2 * table.side()).min(LONGEST_SIDE);
                table.cells = searched_triangle(piece, searched_side)?;
            }
            if table.proves_itself(&moves) {
                table.cells.truncate(place(table.side(), 0));
                return Ok(Some(table));
            }
            table.kept += 1;
        }
        Ok(None)
    }

    /// The spans in the table are below this.
    pub fn side(&self) -> i64 {
        self.side_for(self.kept + 1)
    }

    /// The fewest moves, or [`NO_ROUTE`]. Expects spans below 2^31.
    pub fn distance(&self, offset: Offset) -> u32 {
        let (long, short) = offset.spans();
        let offset = Offset { dx: long as i64, dy: short as i64 };
        let Some(&cone) = self.cones.iter().find(|cone| cross(offset, cone.second) >= 0) else {
            return NO_ROUTE;
        };
        let Cone { first, second } = cone;
        let firsts = (cross(offset, second) / cone.area() - self.kept).max(0);
        let seconds = (cross(first, offset) / cone.area() - self.kept).max(0);
        let rest = Offset {
            dx: offset.dx - firsts * first.dx - seconds * second.dx,
            dy: offset.dy - firsts * first.dy - seconds * second.dy,
        };
        let (long, short) = rest.spans();
        self.cells[place(long as i64, short as i64)].saturating_add((firsts + seconds) as u32)
    }

    fn side_for(&self, copies: i64) -> i64 {
        copies * self.cones.iter().map(|cone| cone.extent()).fold(1, i64::max)
    }

    fn proves_itself(&self, moves: &[Offset]) -> bool {
        // The most that one move changes α or β. A neighbour may lie in the next cone, hence twice.
        let change = |cone: &Cone| {
            let products =
                moves.iter().flat_map(|&step| [cross(step, cone.first), cross(step, cone.second)]);
            products.fold(0, i64::max) / cone.area() + 1
        };
        let border = 2 * self.cones.iter().map(change).fold(0, i64::max);
        let is_right = |Offset { dx, dy }: Offset| {
            let neighbour =
                |step: &Offset| self.distance(Offset { dx: dx + step.dx, dy: dy + step.dy });
            self.distance(Offset { dx, dy })
                == moves.iter().map(neighbour).fold(NO_ROUTE, u32::min).saturating_add(1)
        };
        (1..self.side_for(self.kept + 1 + border))
            .all(|dx| (0..=dx).all(|dy| is_right(Offset { dx, dy })))
    }
}

fn place(long: i64, short: i64) -> usize {
    (long * (long + 1) / 2 + short) as usize
}

/// The cones that hold offsets with `dx` > `dy` > 0.
fn cones(moves: &[Offset]) -> Result<Vec<Cone>, Error> {
    let is_on_hull = |&Cone { first, second }: &Cone| {
        let from = |corner: Offset, step: Offset| Offset {
            dx: step.dx - corner.dx,
            dy: step.dy - corner.dy,
        };
        moves.iter().all(|&step| match cross(from(first, second), from(first, step)) {
            0 => cross(first, step) >= 0 && cross(step, second) >= 0,
            side => side > 0,
        })
    };
    let pairs =
        moves.iter().flat_map(|&first| moves.iter().map(move |&second| Cone { first, second }));
    let is_in_octant = |cone: &Cone| cone.first.dx > cone.first.dy.max(0) && cone.second.dy > 0;
    let mut cones = memory::collect(
        pairs.filter(|cone| cone.area() > 0 && is_in_octant(cone) && is_on_hull(cone)),
    )?;
    cones.sort_unstable_by_key(|cone| cone.second.dy);
    Ok(cones)
}

/// The triangle for spans below `side`, by search. Any cell that the box's edges spoil is caught
/// by the proof.
fn searched_triangle(piece: Piece, side: i64) -> Result<Vec<u32>, Error> {
    let margin = 3 * piece.reach() as i64;
    let width = side + 2 * margin;
    let mut search = QueueSearch::new((width as usize, width as usize), piece)?;
    let field = search.field(Point::new(margin, margin), End::Start, u64::MAX)?;
    let spans = (0..side).flat_map(|long| (0..=long).map(move |short| (long, short)));
    memory::collect(
        spans.map(|(long, short)| field[((margin + short) * width + margin + long) as usize]),
    )
}
