//! Answers as SVG.

use knightpath::picture::{Labels, Picture, Rows, View};
use knightpath::{Board, Error, Point};

use crate::{Fault, FieldAnswer, Form, Scene, Squares};

/// How to draw.
#[derive(Clone, Copy, Debug)]
pub struct PictureOptions {
    /// The form of the question's squares, which picks the labels.
    pub form: Form,
    /// Whether Black sits at the bottom.
    pub is_flipped: bool,
}

impl Scene {
    /// A picture of a walk, or with no `walk` of the puzzle alone. The first stop is the start.
    pub fn draw_walk(
        &self,
        squares: &Squares,
        stops: &[Point],
        walk: Option<&[Point]>,
        options: PictureOptions,
    ) -> Result<String, Fault> {
        if walk.is_some_and(|walk| walk.len() as u64 > Picture::MOST_MOVES + 1) {
            return Err(Fault::Limit(format!(
                "past the limit of {} moves in a picture",
                Picture::MOST_MOVES
            )));
        }
        let (&start, targets) =
            stops.split_first().ok_or_else(|| Fault::input("a picture needs a start"))?;
        let met = self.problem(None).map(|problem| problem.board(start, targets)).transpose()?;
        let board = self.board().try_clone()?.with_piece(self.piece());
        let picture = match walk {
            Some(walk) => {
                Picture::of_route(&board, walk).and_then(|picture| picture.with_stops(stops))
            }
            None => Picture::of_puzzle(&board, stops),
        };
        finish(picture.map_err(Error::from)?, squares, met.as_ref(), options)
    }

    /// A picture of one of this scene's fields.
    pub fn draw_field(
        &self,
        squares: &Squares,
        answer: &FieldAnswer,
        options: PictureOptions,
    ) -> Result<String, Fault> {
        let met = self.problem(None).map(|problem| match answer.is_toward {
            true => problem.board_toward(&answer.squares),
            false => problem.board(answer.squares[0], &[]),
        });
        let picture = Picture::of_field(self.board(), &answer.field);
        let picture = picture.ok_or_else(|| Fault::input("the field is of another board"))?;
        let picture = picture.with_stops(&answer.squares).map_err(Error::from)?;
        finish(picture, squares, met.transpose()?.as_ref(), options)
    }
}

/// `met` is the board as the knight of a position meets it.
fn finish(
    picture: Picture<'_>,
    squares: &Squares,
    met: Option<&Board>,
    options: PictureOptions,
) -> Result<String, Fault> {
    let is_map = squares.map_marks.is_some();
    let mut picture = picture
        .with_rows(if is_map { Rows::Down } else { Rows::Up })
        .with_labels(if is_map || options.form == Form::Pair {
            Labels::Numbers
        } else {
            Labels::Names
        })
        .with_view(if options.is_flipped { View::Black } else { View::White });
    if let Some((position, met)) = squares.position.zip(met) {
        picture = picture.with_position(position, met);
    }
    Ok(picture.svg()?.to_string())
}
