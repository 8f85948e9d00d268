//! A picture as text.

use std::io::{self, Write};

use super::{HEAT, MOVE, Mark, Picture, STOP, Subject, WALL};

pub fn draw(out: &mut impl Write, picture: &Picture<'_>, color: bool) -> io::Result<()> {
    let highest = match picture.subject {
        Subject::Walk(squares) => squares.len().saturating_sub(1) as u64,
        Subject::Field(_) => picture.farthest,
    };
    let digits = highest.to_string().len().max(2);
    for row in 0..picture.height {
        write!(out, "{:>2} ", picture.labels(picture.point_at(0, row)).1)?;
        for point in (0..picture.width).map(|column| picture.point_at(column, row)) {
            let ground = Picture::chequer(point);
            let (text, background, is_dark) = match picture.mark(point) {
                Mark::Free => (if color { "" } else { "." }.into(), ground, false),
                Mark::Blocked => ("#".into(), WALL, true),
                Mark::Attacked => ("x".into(), ground, false),
                Mark::Piece(letter) => (letter.to_string(), ground, false),
                Mark::Move(number, is_stop) => {
                    (number.to_string(), if is_stop { STOP } else { MOVE }, true)
                }
                Mark::Unreached => ("-".into(), ground, false),
                Mark::Heat(moves, heat) => (moves.to_string(), HEAT[heat], false),
            };
            if color {
                let ink = if is_dark { 231 } else { 16 };
                write!(
                    out,
                    "\x1b[38;5;{ink};48;5;{}m{text:>digits$} \x1b[0m",
                    nearest_color(background)
                )?;
            } else {
                write!(out, "{}{text:>digits$}", if point.x == picture.low.x { "" } else { " " })?;
            }
        }
        writeln!(out)?;
    }
    write!(out, "  ")?;
    for column in 0..picture.width {
        write!(out, " {:>digits$}", picture.labels(picture.point_at(column, 0)).0)?;
    }
    writeln!(out)
}

/// The nearest entry of the 6x6x6 colour cube, which more terminals have than true colour.
fn nearest_color(rgb: [u8; 3]) -> u8 {
    let level = |value: u8| if value < 48 { 0 } else { (value.saturating_sub(35) / 40).max(1) };
    16 + rgb.into_iter().fold(0, |index, value| index * 6 + level(value))
}
