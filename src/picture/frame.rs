//! The part of a board that a picture shows, and where each square of it goes.

use core::fmt;

use super::{Picture, Subject};
use crate::geometry::{Point, Shape};

/// The longest side that a route's picture shows whole. The usual game maps are within it.
const LONGEST_WHOLE_SIDE: u64 = 2048;
/// The squares shown on each side of a route, when the board is not: a knight's leap, and one more.
const MARGIN: i64 = 3;
const CROPPED_SIDE: i64 = Picture::LABELLED_SIDE as i64;

/// The way in which `y` grows in a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rows {
    /// The lowest `y` is at the bottom, as on a chessboard.
    #[default]
    Up,
    /// The lowest `y` is at the top, as in a map's file or a matrix.
    Down,
}

/// Who sits at the bottom of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    /// The lowest `x` is on the left.
    #[default]
    White,
    /// The board is turned half a circle.
    Black,
}

/// The route and the stops are too far apart for [`Picture::cropped`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge {
    /// The columns that they need.
    pub width: u64,
    /// The rows that they need.
    pub height: u64,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{} squares do not fit a cropped picture", self.width, self.height)
    }
}

impl core::error::Error for TooLarge {}

/// A rectangle of squares. It is never empty.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    x: Interval,
    y: Interval,
}

impl Frame {
    pub fn of_size((width, height): (u64, u64)) -> Frame {
        Frame { x: Interval::whole(width), y: Interval::whole(height) }
    }

    pub fn for_route(shape: Shape, route: &[Point], stops: &[Point]) -> Frame {
        let needed = Frame::around(route.iter().chain(stops).copied());
        let (width, height) = shape.size().unzip();
        Frame { x: needed.x.for_route(width), y: needed.y.for_route(height) }
    }

    /// The smallest frame that holds the points, or `0,0` if there are none.
    pub fn around(mut points: impl Iterator<Item = Point>) -> Frame {
        let first = points.next().unwrap_or_default();
        let frame = Frame { x: Interval::at(first.x), y: Interval::at(first.y) };
        points.fold(frame, |Frame { x, y }, at| Frame { x: x.with(at.x), y: y.with(at.y) })
    }

    pub fn size(self) -> (u64, u64) {
        (self.x.len() as u64, self.y.len() as u64)
    }

    pub fn low(self) -> Point {
        Point::new(self.x.low, self.y.low)
    }

    pub fn high(self) -> Point {
        Point::new(self.x.high, self.y.high)
    }

    fn points(self) -> impl Iterator<Item = Point> {
        let Frame { x, y } = self;
        (y.low..=y.high).flat_map(move |y| (x.low..=x.high).map(move |x| Point::new(x, y)))
    }
}

/// A frame along one axis, with both ends included. A `side` is the board's length along that axis,
/// or `None` on the plane.
#[derive(Clone, Copy, Debug)]
struct Interval {
    low: i64,
    high: i64,
}

impl Interval {
    fn whole(side: u64) -> Interval {
        Interval { low: 0, high: side as i64 - 1 }
    }

    fn at(place: i64) -> Interval {
        Interval { low: place, high: place }
    }

    fn with(self, place: i64) -> Interval {
        Interval { low: self.low.min(place), high: self.high.max(place) }
    }

    fn len(self) -> i64 {
        self.high - self.low + 1
    }

    /// The whole side, or if that is too long, this interval and a margin.
    fn for_route(self, side: Option<u64>) -> Interval {
        let (low, high) = (self.low - MARGIN, self.high + MARGIN);
        match side {
            Some(side @ ..=LONGEST_WHOLE_SIDE) => Interval::whole(side),
            Some(side) => Interval { low: low.max(0), high: high.min(side as i64 - 1) },
            None => Interval { low, high },
        }
    }

    /// A short side whole, or else this interval with as much of `margin` as a crop has room for.
    /// At the board's edge, the margin moves to the other end.
    fn for_crop(self, margin: i64, side: Option<u64>) -> Interval {
        if let Some(side @ ..=Picture::LABELLED_SIDE) = side {
            return Interval::whole(side);
        }
        let shown = CROPPED_SIDE.min(self.len() + 2 * margin);
        let centred = self.low - (shown - self.len()) / 2;
        let low = side.map_or(centred, |side| centred.clamp(0, side as i64 - shown));
        Interval { low, high: low + shown - 1 }
    }
}

impl<'a> Picture<'a> {
    /// The part around the route and the stops, or around a field's start, with sides of at most
    /// [`Picture::LABELLED_SIDE`]. Set the stops first, since they decide what is shown.
    ///
    /// # Errors
    ///
    /// The route and the stops need more than that.
    pub fn cropped(self) -> Result<Picture<'a>, TooLarge> {
        let (start, margin) = match self.subject {
            Subject::Field(_) if self.size().0.max(self.size().1) <= Picture::LABELLED_SIDE => {
                return Ok(self);
            }
            Subject::Route(_) | Subject::Puzzle => (None, MARGIN),
            // Every square of a field has something to show, so it takes all the room.
            Subject::Field(field) => (field.iter().find(|&(_, moves)| moves == 0), CROPPED_SIDE),
        };
        let squares = self.route().iter().chain(self.stops).copied();
        let needed = Frame::around(squares.chain(start.map(|(square, _)| square)));
        let (width, height) = needed.size();
        if width.max(height) > Picture::LABELLED_SIDE {
            return Err(TooLarge { width, height });
        }
        let (board_width, board_height) = self.board.shape().size().unzip();
        let x = needed.x.for_crop(margin, board_width);
        let y = needed.y.for_crop(margin, board_height);
        let frame = Frame { x, y };
        Ok(Picture { frame, farthest: self.farthest_in(frame), ..self })
    }

    /// The heat scale of a whole large field would paint a small part in one colour.
    fn farthest_in(&self, frame: Frame) -> u64 {
        let Subject::Field(field) = self.subject else { return 0 };
        frame.points().filter_map(|point| field.get(point)).max().unwrap_or(0)
    }

    /// The square in this column and row, if the picture has them.
    #[inline]
    pub(super) fn point_at(&self, column: u64, row: u64) -> Option<Point> {
        let Frame { x, y } = self.frame;
        let (width, height) = self.size();
        let (column, row) =
            (column < width && row < height).then(|| self.turned(column as i64, row as i64))?;
        Some(match self.rows {
            Rows::Up => Point::new(x.low + column, y.high - row),
            Rows::Down => Point::new(x.low + column, y.low + row),
        })
    }

    /// The column and the row of a square.
    #[inline]
    pub(super) fn place_of(&self, point: Point) -> (i64, i64) {
        let Frame { x, y } = self.frame;
        match self.rows {
            Rows::Up => self.turned(point.x - x.low, y.high - point.y),
            Rows::Down => self.turned(point.x - x.low, point.y - y.low),
        }
    }

    /// From White's view to the picture's, or back.
    #[inline]
    fn turned(&self, column: i64, row: i64) -> (i64, i64) {
        match self.view {
            View::White => (column, row),
            View::Black => (self.frame.x.len() - 1 - column, self.frame.y.len() - 1 - row),
        }
    }
}
