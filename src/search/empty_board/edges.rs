//! What the edges of an empty rectangle do to a piece's distances.
//!
//! On a wide board they lengthen only some short trips near an edge, and the plane has the answer
//! for the rest. On a small or thin one they can lengthen any. Either way, the distance depends only
//! on the [kind](super::axis) of the ends on each axis, so it fits a table of kinds by kinds.
//!
//! The table is found by searching a *model*: the board itself, or one whose long sides are cut
//! down to where every arrangement of two ends and the edges still occurs.

use alloc::vec::Vec;
use core::iter::successors;

use super::draft::Draft;
use super::{Axis, Periodic};
use crate::error::{Error, Limit};
use crate::geometry::{Piece, Point};
use crate::search::queue::QueueSearch;
use crate::search::{End, memory};

/// The most squares that the searches of one model may visit in all: some seconds of work.
const MOST_WORK: u64 = Limit::TableWork.maximum() as u64;
/// On a wide board, an edge makes no difference to an end that is this many moves' reach away.
/// That is checked for each table, and a board where it fails counts as thin.
const DEEPEST_ROOM: usize = 2;
/// A model's side has this many reaches besides the plane's table: for each edge the deepest room
/// and a move, and a move beyond each end of the longest span.
const MODEL_REACHES: usize = 2 * (DEEPEST_ROOM + 1) + 2;

/// The distance for each kind on the x axis and each on the y axis.
#[derive(Clone, Debug)]
pub(crate) struct EdgeTable {
    pub axes: [Axis; 2],
    /// At `x_kind * y_kinds + y_kind`.
    pub cells: Vec<u32>,
}

/// Every trip of a model that is longer than on the plane.
pub(crate) struct Survey {
    model: Model,
    /// On each axis, one more than the longest span of those trips.
    pub spans: [usize; 2],
    /// The spans, both above 0, and the moves that they all share, if each has an end in a corner
    /// and every such trip is one of them. So it is for the knight on any board from 5x5 up.
    pub corner_rule: Option<([usize; 2], u32)>,
}

#[derive(Clone, Copy)]
struct Model {
    piece: Piece,
    sides: [usize; 2],
    /// Which sides are cut down.
    is_cut: [bool; 2],
    /// Starts that are this far from every edge are not searched.
    depth: usize,
}

impl Survey {
    /// `None` if the board is too thin for the plane's distances, or too much work.
    pub fn new(
        size: (usize, usize),
        piece: Piece,
        plane: &Periodic,
    ) -> Result<Option<Survey>, Error> {
        let reach = piece.reach() as usize;
        let longest = plane.side() as usize + MODEL_REACHES * reach;
        let mut model = Model::new(size, piece, longest);
        if model.is_cut == [true; 2] {
            model.depth = (DEEPEST_ROOM + 1) * reach;
        }
        if !model.is_affordable() {
            return Ok(None);
        }
        let [width, height] = model.sides;
        let origin = Point::default();
        let on_plane =
            memory::collect(model.squares().map(|to| plane.distance(origin.offset_to(to))))?;
        let (mut spans, mut first, mut is_corner_rule) = ([0; 2], None, true);
        model.for_each_pair([width, height], |from, to, moves| {
            let (x, y) = (from[0].abs_diff(to[0]), from[1].abs_diff(to[1]));
            if moves != on_plane[y * width + x] {
                spans = [spans[0].max(x + 1), spans[1].max(y + 1)];
                is_corner_rule &= *first.get_or_insert(([x, y], moves)) == ([x, y], moves)
                    && (model.is_corner(from) || model.is_corner(to));
            }
            true
        })?;
        let is_local = (0..2).all(|axis| !model.is_cut[axis] || spans[axis] as i64 <= plane.side());
        // The corners are mirror images, so all trips from one with those spans are alike.
        let corner_rule = first.filter(|&([x, y], _)| is_corner_rule && x > 0 && y > 0);
        Ok(is_local.then_some(Survey { model, spans, corner_rule }))
    }

    /// The table for the trips whose spans are below [`Survey::spans`].
    pub fn table(&self) -> Result<Option<EdgeTable>, Error> {
        let reach = self.model.piece.reach() as usize;
        let most_room =
            if self.model.is_cut == [false; 2] { usize::MAX } else { DEEPEST_ROOM * reach };
        self.model.filled(self.spans, most_room)?.map(Draft::merged).transpose()
    }
}

impl EdgeTable {
    /// The table for every trip on a board that is small or thin. `None` if it is neither enough.
    pub fn whole(size: (usize, usize), piece: Piece) -> Result<Option<EdgeTable>, Error> {
        let reach = (piece.reach() as usize).min(size.0.max(size.1));
        let mut longest = (2 * MODEL_REACHES * reach).max(size.0.min(size.1));
        loop {
            let model = Model::new(size, piece, longest);
            let long_axis = model.is_cut.iter().position(|&is_cut| is_cut);
            let Some(mut draft) = model.filled(model.sides, usize::MAX)? else { return Ok(None) };
            if long_axis.is_none_or(|axis| draft.find_period(axis, reach)) {
                return draft.merged().map(Some);
            }
            longest *= 2;
        }
    }
}

impl Model {
    fn new((width, height): (usize, usize), piece: Piece, longest: usize) -> Model {
        let sides = [width, height];
        Model {
            piece,
            sides: sides.map(|side| side.min(longest)),
            is_cut: sides.map(|side| side > longest),
            depth: usize::MAX,
        }
    }

    fn squares(self) -> impl Iterator<Item = Point> {
        let [width, height] = self.sides.map(|side| side as i64);
        (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    /// One quarter of the board stands for its mirror images.
    fn starts(self) -> impl Iterator<Item = Point> {
        let quarter = Model { sides: self.sides.map(|side| side.div_ceil(2)), ..self };
        quarter.squares().filter(move |start| (start.x.min(start.y) as usize) < self.depth)
    }

    fn is_affordable(self) -> bool {
        let squares = self.sides[0] as u64 * self.sides[1] as u64;
        self.starts().nth((MOST_WORK / squares) as usize).is_none()
    }

    fn is_corner(self, square: [usize; 2]) -> bool {
        (0..2).all(|axis| square[axis] == 0 || square[axis] == self.sides[axis] - 1)
    }

    /// Passes `visit` each trip from a start whose spans are below `spans`, with its distance,
    /// until it returns `false`. Returns whether it never did.
    fn for_each_pair(
        self,
        spans: [usize; 2],
        mut visit: impl FnMut([usize; 2], [usize; 2], u32) -> bool,
    ) -> Result<bool, Error> {
        let [width, height] = self.sides;
        let mut search = QueueSearch::new((width, height), &self.piece)?;
        for start in self.starts() {
            let field = search.field(start, End::Start, u64::MAX)?;
            let from = [start.x as usize, start.y as usize];
            let near = |axis: usize| {
                (from[axis] + 1).saturating_sub(spans[axis])
                    ..self.sides[axis].min(from[axis] + spans[axis])
            };
            if !near(1).all(|y| near(0).all(|x| visit(from, [x, y], field[y * width + x]))) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A table with little more than the least room for which the keys decide the distance.
    fn filled(self, spans: [usize; 2], most_room: usize) -> Result<Option<Draft>, Error> {
        // Each try can cost all the searches, so the room grows by a quarter at a time.
        let wider = |&room: &usize| (room < most_room).then(|| most_room.min(room + 1 + room / 4));
        for room in successors(Some(0), wider).take_while(|_| self.is_affordable()) {
            let Some(mut draft) = Draft::new(self.sides, spans, room)? else { break };
            // A piece's way back is as long, and that brings in the starts that are not searched.
            if self.for_each_pair(spans, |from, to, moves| {
                draft.set(from, to, moves) && draft.set(to, from, moves)
            })? {
                return Ok(Some(draft));
            }
        }
        Ok(None)
    }
}
