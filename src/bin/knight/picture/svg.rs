//! A picture as SVG, at one unit a square. It holds numbers and fixed glyphs, and no user's text.

use std::fmt::Write;

use knightpath::Point;

use super::{HEAT, LABELLED_SIDE, LIGHT, MOVE, Mark, Picture, STOP, Subject, WALL, hex, raster};

pub fn render(picture: &Picture<'_>) -> String {
    let (width, height) = (picture.width as f64, picture.height as f64);
    let side = width.max(height);
    let is_labelled = side <= LABELLED_SIDE as f64;
    let (margin, pixels) =
        if is_labelled { (0.6, (896.0 / side).min(48.0)) } else { (side / 100.0, 1024.0 / side) };
    let (outer_width, outer_height) = (width + 2.0 * margin, height + 2.0 * margin);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{:.0}\" height=\"{:.0}\" \
         viewBox=\"-{margin} -{margin} {outer_width:.2} {outer_height:.2}\" font-family=\"sans-serif\" text-anchor=\"middle\">\n\
         <rect x=\"-{margin}\" y=\"-{margin}\" width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n",
        outer_width * pixels,
        outer_height * pixels,
        hex(LIGHT),
    );
    let walk = if let Subject::Walk(squares) = picture.subject { squares } else { &[] };
    if is_labelled {
        let (grounds, marks) = squares(picture);
        svg.extend([grounds, line(picture, walk, 0.09), marks, labels(picture)]);
    } else {
        svg.extend([raster::paint(picture), line(picture, walk, (side / 300.0).max(0.2))]);
        for &stop in picture.topic.stops {
            svg += &disc(picture.place_of(stop), (side / 130.0).max(0.45), STOP);
        }
    }
    svg + "</svg>\n"
}

/// What lies under the walk's line, and what lies over it.
fn squares(picture: &Picture<'_>) -> (String, String) {
    let (mut grounds, mut marks) = (String::new(), String::new());
    for place @ (column, row) in
        (0..picture.height).flat_map(|row| (0..picture.width).map(move |column| (column, row)))
    {
        let point = picture.point_at(column, row);
        let mut fill = Picture::chequer(point);
        match picture.mark(point) {
            Mark::Free => {}
            Mark::Blocked => fill = WALL,
            Mark::Attacked => marks += &text(place, 0.4, STOP, "×"),
            Mark::Unreached => marks += &text(place, 0.5, STOP, "–"),
            Mark::Piece(letter) => {
                let glyph = "KQRBNPkqrbnp".chars().zip('♔'..).find(|&(known, _)| known == letter);
                marks += &text(place, 0.9, [0; 3], glyph.map_or(letter, |(_, glyph)| glyph));
            }
            Mark::Move(number, is_stop) => {
                marks += &disc(place, 0.33, if is_stop { STOP } else { MOVE });
                marks += &text(place, if number < 100 { 0.38 } else { 0.27 }, [255; 3], number);
            }
            Mark::Heat(moves, heat) => {
                fill = HEAT[heat];
                marks += &text(place, 0.42, [0; 3], moves);
            }
        }
        if fill != LIGHT {
            let _ = writeln!(
                grounds,
                r#"<rect x="{column}" y="{row}" width="1" height="1" fill="{}"/>"#,
                hex(fill)
            );
        }
    }
    (format!("<g shape-rendering=\"crispEdges\">\n{grounds}</g>\n"), marks)
}

fn labels(picture: &Picture<'_>) -> String {
    let at = |column, row| picture.labels(picture.point_at(column, row));
    // Longer labels, as on a window of a huge board, would run into each other.
    let label = |place, label: String| {
        if label.len() <= 3 { text(place, 0.3, WALL, label) } else { String::new() }
    };
    let columns = String::from_iter(
        (0..picture.width).map(|column| label((column, picture.height), at(column, 0).0)),
    );
    let rows = String::from_iter((0..picture.height).map(|row| label((-1, row), at(0, row).1)));
    format!(
        "<g transform=\"translate(0 -.2)\">\n{columns}</g>\n<g transform=\"translate(.2 0)\">\n{rows}</g>\n"
    )
}

fn line(picture: &Picture<'_>, walk: &[Point], thickness: f64) -> String {
    let Some(&first) = walk.first() else { return String::new() };
    let (x, y) = picture.place_of(first);
    let mut path = format!("M{x}.5 {y}.5");
    for pair in walk.windows(2) {
        let (from, to) = (picture.place_of(pair[0]), picture.place_of(pair[1]));
        let _ = write!(path, "l{} {}", to.0 - from.0, to.1 - from.1);
    }
    format!(
        "<path fill=\"none\" stroke=\"{}\" stroke-width=\"{thickness:.2}\" stroke-linejoin=\"round\" d=\"{path}\"/>\n",
        hex(MOVE)
    )
}

fn disc((column, row): (i64, i64), radius: f64, color: [u8; 3]) -> String {
    format!(
        "<circle cx=\"{column}.5\" cy=\"{row}.5\" r=\"{radius:.2}\" fill=\"{}\"/>\n",
        hex(color)
    )
}

/// Set large and scaled down, since browsers round or raise tiny font sizes.
fn text(
    (column, row): (i64, i64),
    size: f64,
    color: [u8; 3],
    content: impl std::fmt::Display,
) -> String {
    let (x, y, size) = (column * 100 + 50, row as f64 * 100.0 + 50.0 + size * 36.0, size * 100.0);
    format!(
        "<text transform=\"scale(.01)\" x=\"{x}\" y=\"{y:.0}\" font-size=\"{size:.0}\" fill=\"{}\">{content}</text>\n",
        hex(color)
    )
}
