//! A picture as text.

use std::io::{self, Write};

use knightpath::picture::{Label, Mark, Picture, Tile};

/// Cells and row labels take at least this many characters, which suits every board up to 32x32.
const NARROWEST: usize = 2;
/// Cells widen for column labels up to this long. Longer labels are written downwards.
const LONGEST_LEVEL_LABEL: usize = 3;
/// The last and the first entry of the terminal's colour cube.
const WHITE: u8 = 231;
const BLACK: u8 = 16;

/// Draws a cropped picture. Its cells have room for the number `moves`, and for every distance.
pub fn draw(
    out: &mut impl Write,
    picture: &Picture<'_>,
    moves: u64,
    color: bool,
) -> io::Result<()> {
    let (width, height) = picture.size();
    let row_of_tiles =
        |row| Vec::from_iter((0..width).filter_map(|column| picture.tile(column, row)));
    let rows = Vec::from_iter((0..height).map(row_of_tiles));
    let column_labels = texts((0..width).filter_map(|column| picture.column_label(column)));
    let row_labels = texts((0..height).filter_map(|row| picture.row_label(row)));
    let indent = longest(&row_labels).max(NARROWEST);
    let highest = rows.iter().flatten().filter_map(distance).fold(moves, u64::max);
    let mut digits = highest.to_string().len().max(NARROWEST);
    if longest(&column_labels) <= LONGEST_LEVEL_LABEL {
        digits = digits.max(longest(&column_labels));
    }
    for (tiles, label) in rows.iter().zip(&row_labels) {
        write!(out, "{label:>indent$}{}", if color { " " } else { "" })?;
        for &tile in tiles {
            if color {
                write_in_color(out, tile, digits)?;
            } else {
                write!(out, " {:>digits$}", text_of(tile))?;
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

fn write_in_color(out: &mut impl Write, tile: Tile, digits: usize) -> io::Result<()> {
    let text = if tile.mark == Mark::Free { String::new() } else { text_of(tile) };
    let (ink, background) = match tile.mark {
        // A piece's cell has the colour of its side.
        Mark::Piece(letter) if letter.is_ascii_uppercase() => (BLACK, WHITE),
        Mark::Piece(_) => (WHITE, BLACK),
        Mark::Blocked | Mark::Move(_) | Mark::Stop(_) | Mark::Target => {
            (WHITE, nearest_color(tile.color))
        }
        _ => (BLACK, nearest_color(tile.color)),
    };
    write!(out, "\x1b[38;5;{ink};48;5;{background}m{text:>digits$} \x1b[0m")
}

fn text_of(tile: Tile) -> String {
    match tile.mark {
        Mark::Free => ".".into(),
        Mark::Blocked => "#".into(),
        Mark::Attacked => "x".into(),
        Mark::Unreached => "-".into(),
        Mark::Target => ['*'].into_iter().chain(tile.piece).collect(),
        Mark::Piece(letter) => letter.into(),
        Mark::Move(number) | Mark::Stop(number) | Mark::Distance(number) => number.to_string(),
    }
}

fn distance(tile: &Tile) -> Option<u64> {
    if let Mark::Distance(moves) = tile.mark { Some(moves) } else { None }
}

fn texts(labels: impl Iterator<Item = Label>) -> Vec<String> {
    labels.map(|label| label.to_string()).collect()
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
    // A channel's six levels are 0, 95, 135, 175, 215 and 255.
    let level = |value: u8| if value < 48 { 0 } else { (value.saturating_sub(35) / 40).max(1) };
    BLACK + rgb.into_iter().fold(0, |index, value| index * 6 + level(value))
}
