//! The named pieces on empty rectangles, and any single leaper on the plane, without an allocator.
//!
//! On a board that is two moves wide, the edges lengthen only short trips. The plane's table answers
//! for the others, and guides a search of a few moves for those.

use super::distance as knight_distance;
use crate::error::Error;
use crate::geometry::{Leaper, Piece, Point, Shape};
use crate::route::{Downhill, Routes, lowest_move};
use crate::search::plane::{LongLeaper, STRAY_MOVES};
use crate::tables::{NamedPlane, named_plane};

/// On a board of this many times a piece's reach, it can go wherever it can on the plane.
const WIDE_REACHES: u64 = 2;

impl Shape {
    /// The fewest moves of a piece on this board when it is empty, in time that does not depend on
    /// the distance. `None` means that there is no route.
    ///
    /// ```
    /// use knightpath::{Error, Piece, Point, Shape};
    ///
    /// const FAR: Point = Point::new(5_000_000_000, 5_000_000_000);
    /// const MOVES: Result<Option<u64>, Error> = Shape::PLANE.distance(&Piece::ZEBRA, Point::new(0, 0), FAR);
    /// assert_eq!(MOVES, Ok(Some(2_000_000_000)));
    /// ```
    ///
    /// # Errors
    ///
    /// An end is off the board, or [`Error::NeedsSearch`]: this answers for the knight and the horse
    /// on any board, for the other named pieces if both sides are at least twice their longest leg,
    /// and for any single leaper on the plane. A [`Navigator`](crate::Navigator) answers for all.
    #[inline(always)]
    pub const fn distance(
        self,
        piece: &Piece,
        from: Point,
        to: Point,
    ) -> Result<Option<u64>, Error> {
        if let Err(stray) = self.check_ends(from, to) {
            return Err(Error::OffBoard(stray.0));
        }
        match piece_distance(self, piece, from, to) {
            Some(moves) => Ok(moves),
            None => Err(Error::NeedsSearch),
        }
    }

    /// The shortest routes of a piece on this board when it is empty, or `None` if there are none.
    /// A route of any length streams in constant memory.
    ///
    /// # Errors
    ///
    /// As for [`Shape::distance`].
    #[inline]
    pub const fn routes(
        self,
        piece: &Piece,
        from: Point,
        to: Point,
    ) -> Result<Option<Routes<Point, PieceGuide>>, Error> {
        match self.distance(piece, from, to) {
            Ok(Some(moves)) => Ok(Some(Routes {
                guide: PieceGuide { shape: self, piece: *piece, target: to },
                from,
                moves,
            })),
            Ok(None) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Whether both squares are so far from the edges that their distance is the plane's.
    #[inline]
    pub(crate) const fn is_open_around(self, [from, to]: [Point; 2], reach: u64) -> bool {
        let margin = STRAY_MOVES * reach;
        self.has_room_around(from, margin) && self.has_room_around(to, margin)
    }
}

/// The [`Guide`](crate::Guide) of any piece's routes on an empty rectangle, or the plane.
#[derive(Clone, Copy, Debug)]
pub struct PieceGuide {
    shape: Shape,
    piece: Piece,
    target: Point,
}

impl Downhill<Point> for PieceGuide {
    #[inline]
    fn best_move(&self, at: Point, left: u64, after: Option<Point>) -> Option<Point> {
        let PieceGuide { shape, piece, target } = self;
        let named = named_plane(piece).filter(|named| {
            !is_far(named, at.offset_to(*target).spans().0.saturating_sub(named.reach))
        });
        lowest_move(piece.offsets(), at, after, |_, next| {
            shape.has_square_in_range(next)
                && match named {
                    // To test one number of moves is quicker than to find the least.
                    Some(named) => has_route(*shape, named, next, *target, left),
                    None => piece_distance(*shape, piece, next, *target) == Some(Some(left)),
                }
        })
    }
}

/// The answer, or `None` if it needs a search. That depends only on the shape and the piece.
#[inline(always)]
pub(crate) const fn piece_distance(
    shape: Shape,
    piece: &Piece,
    from: Point,
    to: Point,
) -> Option<Option<u64>> {
    let leaper = piece.as_leaper();
    if let Some(Leaper::KNIGHT | Leaper::HORSE) = leaper {
        return Some(knight_distance(shape, from, to));
    }
    let (long, short) = from.offset_to(to).spans();
    if let Some(named) = named_plane(piece)
        && shape.shorter_side() >= WIDE_REACHES * named.reach
        && let Some(moves) = named.shortcut.distance(long, short)
    {
        return Some(Some(moves));
    }
    distance_without_shortcut(&shape, piece, from, to)
}

#[inline(never)]
const fn distance_without_shortcut(
    shape: &Shape,
    piece: &Piece,
    from: Point,
    to: Point,
) -> Option<Option<u64>> {
    let offset = from.offset_to(to);
    match (named_plane(piece), piece.as_leaper()) {
        (Some(named), _) if shape.shorter_side() >= WIDE_REACHES * named.reach => {
            Some(match named.table.distance(offset) {
                Some(fewest) if !is_far(named, offset.spans().0) => {
                    Some(near_distance(*shape, named, from, to, fewest))
                }
                moves => moves,
            })
        }
        (None, Some(leaper)) if shape.size().is_none() => {
            Some(LongLeaper::new(leaper).distance(offset))
        }
        _ => None,
    }
}

/// An edge lengthens no trip with so long a span. The tests hold each named piece to this on every
/// narrow board, where such trips are longest.
const fn is_far(named: &NamedPlane, span: u64) -> bool {
    span > named.reach * named.reach
}

/// Tries each number of moves from the plane's up. Expects a route.
const fn near_distance(
    shape: Shape,
    named: &NamedPlane,
    from: Point,
    to: Point,
    mut moves: u64,
) -> u64 {
    if !shape.is_open_around([from, to], named.reach) {
        while !has_route(shape, named, from, to, moves) {
            moves += 1;
        }
    }
    moves
}

/// Whether some route has at most `moves` moves, by a search depth first.
const fn has_route(shape: Shape, named: &NamedPlane, from: Point, to: Point, moves: u64) -> bool {
    match named.table.distance(from.offset_to(to)) {
        Some(0) => return true,
        Some(fewest) if fewest <= moves => {}
        _ => return false,
    }
    let mut index = 0;
    while let Some(step) = named.piece.step(index) {
        let next = from.plus(step);
        if shape.has_square(next) && has_route(shape, named, next, to, moves - 1) {
            return true;
        }
        index += 1;
    }
    false
}
