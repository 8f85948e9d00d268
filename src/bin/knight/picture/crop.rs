//! The part of a board that a drawing shows.

use std::ops::Range;

use knightpath::Point;

use super::{LABELLED_SIDE, MARGIN, Picture, Subject};

const SIDE: i64 = LABELLED_SIDE as i64;

impl<'a> Picture<'a> {
    /// The part around the walk, or around a field's start. The error says why no part will do.
    pub(super) fn cropped(self) -> Result<Picture<'a>, String> {
        let (walk, margin) = match self.subject {
            Subject::Walk(squares) => (squares, MARGIN),
            Subject::Field(_) => (&[][..], SIDE),
        };
        let squares = || walk.iter().chain(self.topic.stops);
        let columns = span(squares().map(|square| square.x));
        let rows = span(squares().map(|square| square.y));
        if length(&columns).max(length(&rows)) > SIDE {
            return Err(format!(
                "the {} {}x{} squares, and a drawing holds {SIDE}x{SIDE}",
                if walk.is_empty() { "stops span" } else { "route spans" },
                length(&columns),
                length(&rows),
            ));
        }
        let (board_width, board_height) = self.board.shape().size().unzip();
        let columns = widened(columns, margin, board_width);
        let rows = widened(rows, margin, board_height);
        Ok(Picture {
            low: Point::new(columns.start, rows.start),
            width: length(&columns),
            height: length(&rows),
            farthest: self.farthest_in(columns, rows),
            ..self
        })
    }

    /// The heat scale of a whole large field would paint a small part in one colour.
    fn farthest_in(&self, columns: Range<i64>, rows: Range<i64>) -> u64 {
        let Subject::Field(cells) = self.subject else { return 0 };
        let points = rows.flat_map(|y| columns.clone().map(move |x| Point::new(x, y)));
        points.filter_map(|point| cells.moves(point)).max().unwrap_or(0)
    }
}

fn span(places: impl Iterator<Item = i64> + Clone) -> Range<i64> {
    places.clone().min().unwrap_or(0)..places.max().unwrap_or(0) + 1
}

fn length(range: &Range<i64>) -> i64 {
    range.end - range.start
}

/// What is drawn along one axis: a short side whole, or else `needed` with the margin that fits.
fn widened(needed: Range<i64>, margin: i64, board_side: Option<u64>) -> Range<i64> {
    let board_side = board_side.map(|side| side as i64);
    if let Some(side @ ..=SIDE) = board_side {
        return 0..side;
    }
    let shown = SIDE.min(length(&needed) + 2 * margin);
    let centred = needed.start - (shown - length(&needed)) / 2;
    let start = board_side.map_or(centred, |side| centred.clamp(0, side - shown));
    start..start + shown
}
