//! A picture as SVG, at one unit a square. It holds numbers and fixed glyphs, and no user's text.

use std::fmt::Display;

use crate::memory::Text;
use knightpath::{Error, Point};

use super::{HEAT, LABELLED_SIDE, LIGHT, MOVE, Mark, Picture, STOP, Subject, WALL, hex, raster};

pub fn render(picture: &Picture<'_>) -> Result<Text, Error> {
    let (width, height) = (picture.width as f64, picture.height as f64);
    let side = width.max(height);
    let is_labelled = side <= LABELLED_SIDE as f64;
    let (margin, pixels) =
        if is_labelled { (0.6, (896.0 / side).min(48.0)) } else { (side / 100.0, 1024.0 / side) };
    let (outer_width, outer_height) = (width + 2.0 * margin, height + 2.0 * margin);
    let mut svg = Text::default();
    writeln!(
        svg,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{:.0}\" height=\"{:.0}\" \
         viewBox=\"-{margin} -{margin} {outer_width:.2} {outer_height:.2}\" font-family=\"sans-serif\" text-anchor=\"middle\">\n\
         <rect x=\"-{margin}\" y=\"-{margin}\" width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>",
        outer_width * pixels,
        outer_height * pixels,
        hex(LIGHT),
    )?;
    let walk = if let Subject::Walk(squares) = picture.subject { squares } else { &[] };
    if is_labelled {
        let marks = squares(&mut svg, picture)?;
        line(&mut svg, picture, walk, 0.09)?;
        write!(svg, "{}", marks.as_str())?;
        labels(&mut svg, picture)?;
    } else {
        raster::paint(&mut svg, picture)?;
        line(&mut svg, picture, walk, (side / 300.0).max(0.2))?;
        for &stop in picture.topic.stops {
            disc(&mut svg, picture.place_of(stop), (side / 130.0).max(0.45), STOP)?;
        }
    }
    writeln!(svg, "</svg>")?;
    Ok(svg)
}

/// Writes what lies under the walk's line, and returns what lies over it.
fn squares(svg: &mut Text, picture: &Picture<'_>) -> Result<Text, Error> {
    let mut marks = Text::default();
    writeln!(svg, r#"<g shape-rendering="crispEdges">"#)?;
    for place @ (column, row) in
        (0..picture.height).flat_map(|row| (0..picture.width).map(move |column| (column, row)))
    {
        let point = picture.point_at(column, row);
        let mut fill = Picture::chequer(point);
        match picture.mark(point) {
            Mark::Free => {}
            Mark::Blocked => fill = WALL,
            Mark::Attacked => text(&mut marks, place, 0.4, STOP, "×")?,
            Mark::Unreached => text(&mut marks, place, 0.5, STOP, "–")?,
            Mark::Piece(letter) => {
                let glyph = "KQRBNPkqrbnp".chars().zip('♔'..).find(|&(known, _)| known == letter);
                text(&mut marks, place, 0.9, [0; 3], glyph.map_or(letter, |(_, glyph)| glyph))?;
            }
            Mark::Move(number, is_stop) => {
                disc(&mut marks, place, 0.33, if is_stop { STOP } else { MOVE })?;
                text(&mut marks, place, if number < 100 { 0.38 } else { 0.27 }, [255; 3], number)?;
            }
            Mark::Heat(moves, heat) => {
                fill = HEAT[heat];
                text(&mut marks, place, 0.42, [0; 3], moves)?;
            }
        }
        if fill != LIGHT {
            writeln!(
                svg,
                r#"<rect x="{column}" y="{row}" width="1" height="1" fill="{}"/>"#,
                hex(fill)
            )?;
        }
    }
    writeln!(svg, "</g>")?;
    Ok(marks)
}

fn labels(svg: &mut Text, picture: &Picture<'_>) -> Result<(), Error> {
    let at = |column, row| picture.labels(picture.point_at(column, row));
    // Longer labels, as on a window of a huge board, would run into each other.
    let label = |svg: &mut Text, place, label: String| {
        if label.len() <= 3 { text(svg, place, 0.3, WALL, label) } else { Ok(()) }
    };
    writeln!(svg, r#"<g transform="translate(0 -.2)">"#)?;
    for column in 0..picture.width {
        label(svg, (column, picture.height), at(column, 0).0)?;
    }
    writeln!(svg, "</g>\n<g transform=\"translate(.2 0)\">")?;
    for row in 0..picture.height {
        label(svg, (-1, row), at(0, row).1)?;
    }
    writeln!(svg, "</g>")
}

fn line(
    svg: &mut Text,
    picture: &Picture<'_>,
    walk: &[Point],
    thickness: f64,
) -> Result<(), Error> {
    let Some(&first) = walk.first() else { return Ok(()) };
    let (x, y) = picture.place_of(first);
    write!(
        svg,
        r#"<path fill="none" stroke="{}" stroke-width="{thickness:.2}" stroke-linejoin="round" d="M{x}.5 {y}.5"#,
        hex(MOVE)
    )?;
    for pair in walk.windows(2) {
        let (from, to) = (picture.place_of(pair[0]), picture.place_of(pair[1]));
        write!(svg, "l{} {}", to.0 - from.0, to.1 - from.1)?;
    }
    writeln!(svg, "\"/>")
}

fn disc(
    svg: &mut Text,
    (column, row): (i64, i64),
    radius: f64,
    color: [u8; 3],
) -> Result<(), Error> {
    writeln!(svg, r#"<circle cx="{column}.5" cy="{row}.5" r="{radius:.2}" fill="{}"/>"#, hex(color))
}

/// Set large and scaled down, since browsers round or raise tiny font sizes.
fn text(
    svg: &mut Text,
    (column, row): (i64, i64),
    size: f64,
    color: [u8; 3],
    content: impl Display,
) -> Result<(), Error> {
    let (x, y, size) = (column * 100 + 50, row as f64 * 100.0 + 50.0 + size * 36.0, size * 100.0);
    writeln!(
        svg,
        r#"<text transform="scale(.01)" x="{x}" y="{y:.0}" font-size="{size:.0}" fill="{}">{content}</text>"#,
        hex(color)
    )
}
