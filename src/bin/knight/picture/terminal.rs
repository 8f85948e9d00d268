//! A picture as text.

use std::io::{self, Write};

use super::{HEAT, MOVE, Mark, Picture, STOP, Subject, WALL};

/// Cells and row labels take at least this many characters, which suits every board up to 32x32.
const NARROWEST: usize = 2;
/// Cells widen for column labels up to this long. Longer labels are written downwards.
const LONGEST_LEVEL_LABEL: usize = 3;

pub fn draw(out: &mut impl Write, picture: &Picture<'_>, color: bool) -> io::Result<()> {
    let highest = match picture.subject {
        Subject::Walk(squares) => squares.len().saturating_sub(1) as u64,
        Subject::Field(_) => picture.farthest,
    };
    let labels_at = |column, row| picture.labels(picture.point_at(column, row));
    let column_labels = Vec::from_iter((0..picture.width).map(|column| labels_at(column, 0).0));
    let row_labels = Vec::from_iter((0..picture.height).map(|row| labels_at(0, row).1));
    let indent = longest(&row_labels).max(NARROWEST);
    let mut digits = highest.to_string().len().max(NARROWEST);
    if longest(&column_labels) <= LONGEST_LEVEL_LABEL {
        digits = digits.max(longest(&column_labels));
    }
    for (row, label) in (0..).zip(&row_labels) {
        write!(out, "{label:>indent$} ")?;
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
    for line in label_lines(column_labels, digits) {
        let cells = String::from_iter(line.iter().map(|text| format!(" {text:>digits$}")));
        writeln!(out, "{:indent$}{}", "", cells.trim_end())?;
    }
    Ok(())
}

fn longest(labels: &[String]) -> usize {
    labels.iter().map(String::len).max().unwrap_or(0)
}

/// The labels as one line if they fit their cells, and otherwise as a line for each character.
fn label_lines(labels: Vec<String>, cell_width: usize) -> Vec<Vec<String>> {
    let length = longest(&labels);
    if length <= cell_width {
        return vec![labels];
    }
    let padded = Vec::from_iter(labels.iter().map(|label| format!("{label:>length$}")));
    let line = |index| padded.iter().map(|label| label[index..=index].to_string()).collect();
    (0..length).map(line).collect()
}

/// The nearest entry of the 6x6x6 colour cube, which more terminals have than true colour.
fn nearest_color(rgb: [u8; 3]) -> u8 {
    let level = |value: u8| if value < 48 { 0 } else { (value.saturating_sub(35) / 40).max(1) };
    16 + rgb.into_iter().fold(0, |index, value| index * 6 + level(value))
}
