//! A picture as SVG.
//!
//! One unit is one square, and so are the sizes below unless they say otherwise. They are matters
//! of taste: nothing depends on them but the look.

use core::fmt::{self, Display, Formatter};

use super::arrow::Arrow;
use super::color::{self, BLACK, Color, EBONY, Hex, LIGHT, MOVE, START, STOP, WALL, WHITE};
use super::raster::{self, Raster};
use super::{Label, Mark, Picture, Tile, pieces};
use crate::error::Error;
use crate::geometry::Point;

/// The pixels of a labelled square, unless the longer side would pass [`MOST_LABELLED_PIXELS`].
const SQUARE_PIXELS: f64 = 48.0;
const MOST_LABELLED_PIXELS: f64 = 896.0;
/// The border that holds the labels.
const LABELLED_BORDER: f64 = 0.6;
/// Longer labels, as on a part of a huge board, would run into each other, and are left out.
const LONGEST_LABEL: usize = 3;
const LINE_WIDTH: f64 = 0.09;
const DISC_RADIUS: f64 = 0.27;
/// An arrow stops this far from the centre of a square, just clear of its disc.
const ARROW_GAP: f64 = 0.31;
/// Beside a piece, a number is a smaller disc, this far toward the corner of its square.
const BADGE_SCALE: f64 = 0.7;
const BADGE_SHIFT: f64 = 0.3;
/// The frame around the start, and the ring around another stop.
const STOP_LINE_WIDTH: f64 = 0.08;
const STOP_RADIUS: f64 = 0.44;

/// The sizes of text.
mod font {
    pub const LABEL: f64 = 0.3;
    pub const ATTACKED: f64 = 0.4;
    pub const UNREACHED: f64 = 0.5;
    pub const DISTANCE: f64 = 0.42;
    pub const MOVE: f64 = 0.32;
    /// For a move's number of three digits or more, which must still fit its disc.
    pub const LONG_MOVE: f64 = 0.22;
}

/// On a raster a square may be less than a pixel, so a size is a share of the longer side.
struct Share {
    /// How many times it goes into that side.
    parts: f64,
    least: f64,
}

const RASTER_BORDER: Share = Share { parts: 100.0, least: 0.0 };
const RASTER_LINE_WIDTH: Share = Share { parts: 300.0, least: 0.2 };
const RASTER_DISC_RADIUS: Share = Share { parts: 130.0, least: 0.45 };

impl Share {
    fn of(self, side: f64) -> f64 {
        (side / self.parts).max(self.least)
    }
}

/// A column and a row. Those of a label lie just outside the picture.
type Place = (i64, i64);

/// A [`Picture`] that displays as an SVG document, with no further allocation.
///
/// The document holds only numbers, the names of squares and fixed shapes, so it is safe to embed.
#[derive(Clone, Debug)]
pub struct Svg<'a> {
    picture: Picture<'a>,
    /// `None` if the picture is small enough to draw square by square.
    raster: Option<Raster>,
}

impl<'a> Picture<'a> {
    /// The picture as SVG.
    ///
    /// With sides of up to [`Picture::LABELLED_SIDE`] it has every tile and the labels. A larger one
    /// has the route's line, the stops, and at most 200 kB for the obstacles and a field's colours.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`].
    pub fn svg(&self) -> Result<Svg<'a>, Error> {
        let (width, height) = self.size();
        let is_large = width.max(height) > Picture::LABELLED_SIDE;
        let raster = is_large.then(|| Raster::new(self)).transpose()?;
        Ok(Svg { picture: self.clone(), raster })
    }
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let picture = &self.picture;
        let (width, height) = picture.size();
        let side = width.max(height) as f64;
        // What comes later is painted on top.
        if let Some(raster) = &self.raster {
            open(f, picture, RASTER_BORDER.of(side), raster::PIXELS as f64 / side)?;
            raster.fmt(f)?;
            line(f, picture, RASTER_LINE_WIDTH.of(side))?;
            raster_stops(f, picture, side)?;
        } else {
            open(f, picture, LABELLED_BORDER, (MOST_LABELLED_PIXELS / side).min(SQUARE_PIXELS))?;
            squares(f, picture)?;
            tiles(picture).try_for_each(|tile| stop_and_piece(f, picture, tile))?;
            arrows(f, picture.route(), picture, LINE_WIDTH, ARROW_GAP)?;
            tiles(picture).try_for_each(|tile| number(f, picture.place_of(tile.point), tile))?;
            labels(f, picture)?;
        }
        writeln!(f, "</svg>")
    }
}

/// Opens the document, and paints a light board on a white page. A square takes `pixels` a side.
fn open(f: &mut Formatter<'_>, picture: &Picture<'_>, border: f64, pixels: f64) -> fmt::Result {
    let (width, height) = picture.size();
    let (width, height) = (width as f64, height as f64);
    let (page_width, page_height) = (width + 2.0 * border, height + 2.0 * border);
    writeln!(
        f,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{:.0}\" height=\"{:.0}\" \
         viewBox=\"-{border} -{border} {page_width:.2} {page_height:.2}\" \
         font-family=\"sans-serif\" text-anchor=\"middle\">",
        page_width * pixels,
        page_height * pixels,
    )?;
    writeln!(f, r##"<rect x="-{border}" y="-{border}" width="100%" height="100%" fill="#fff"/>"##)?;
    writeln!(f, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, Hex(LIGHT))
}

/// Row by row, from the top left.
fn tiles(picture: &Picture<'_>) -> impl Iterator<Item = Tile> {
    let (width, height) = picture.size();
    (0..height).flat_map(move |row| (0..width).filter_map(move |column| picture.tile(column, row)))
}

/// Paints the squares that are not light.
fn squares(f: &mut Formatter<'_>, picture: &Picture<'_>) -> fmt::Result {
    writeln!(f, r#"<g shape-rendering="crispEdges">"#)?;
    for tile in tiles(picture) {
        let has_disc = matches!(tile.mark, Mark::Move(_) | Mark::Stop(_) | Mark::Target);
        let fill = if has_disc { color::chequer(tile.point) } else { tile.color };
        if fill != LIGHT {
            let (x, y) = picture.place_of(tile.point);
            writeln!(f, r#"<rect x="{x}" y="{y}" width="1" height="1" fill="{}"/>"#, Hex(fill))?;
        }
    }
    writeln!(f, "</g>")
}

/// A square frame around the start, a ring around any other stop, and a chess piece.
fn stop_and_piece(f: &mut Formatter<'_>, picture: &Picture<'_>, tile: Tile) -> fmt::Result {
    let (x, y) = picture.place_of(tile.point);
    let is_start = picture.is_start(tile.point);
    if is_start || picture.stops.contains(&tile.point) {
        let (color, rounding) = if is_start { (START, 0.0) } else { (STOP, STOP_RADIUS) };
        let (corner, side, color) = (0.5 - STOP_RADIUS, 2.0 * STOP_RADIUS, Hex(color));
        writeln!(
            f,
            "<rect x=\"{:.2}\" y=\"{:.2}\" width=\"{side}\" height=\"{side}\" rx=\"{rounding}\" \
             fill=\"{color}\" fill-opacity=\".25\" stroke=\"{color}\" stroke-width=\"{STOP_LINE_WIDTH}\"/>",
            x as f64 + corner,
            y as f64 + corner,
        )?;
    }
    let Some(letter) = tile.piece else { return Ok(()) };
    let fill = Hex(if letter.is_ascii_uppercase() { WHITE } else { EBONY });
    write!(
        f,
        "<g class=\"piece-{letter}\" transform=\"translate({x} {y}) scale(.01)\" fill=\"{fill}\" \
         stroke=\"#000\" stroke-width=\"3\" stroke-linejoin=\"round\">",
    )?;
    pieces::outline(letter).iter().try_for_each(|part| write!(f, r#"<path d="{part}"/>"#))?;
    writeln!(f, "</g>")
}

/// Where a piece stands, the number goes into the corner of the square.
fn number(f: &mut Formatter<'_>, place @ (x, y): Place, tile: Tile) -> fmt::Result {
    let (number, color) = match tile.mark {
        Mark::Free | Mark::Blocked | Mark::Piece(_) | Mark::Target => return Ok(()),
        Mark::Attacked => return text(f, place, font::ATTACKED, STOP, '×'),
        Mark::Unreached => return text(f, place, font::UNREACHED, STOP, '–'),
        Mark::Distance(moves) if tile.piece.is_none() => {
            return text(f, place, font::DISTANCE, BLACK, moves);
        }
        Mark::Stop(0) | Mark::Move(0) if tile.piece.is_some() => return Ok(()),
        Mark::Distance(moves) => (moves, MOVE),
        Mark::Move(number) | Mark::Stop(number) => (number, tile.color),
    };
    let (shift, scale) = if tile.piece.is_some() { (BADGE_SHIFT, BADGE_SCALE) } else { (0.0, 1.0) };
    let corner = |at: i64, shift: f64| at as f64 + 0.5 + shift - scale / 2.0;
    write!(
        f,
        r#"<g transform="translate({:.2} {:.2}) scale({scale})">"#,
        corner(x, shift),
        corner(y, -shift)
    )?;
    disc(f, (0, 0), DISC_RADIUS, color)?;
    text(f, (0, 0), if number < 100 { font::MOVE } else { font::LONG_MOVE }, WHITE, number)?;
    writeln!(f, "</g>")
}

/// An arrow for each move between these squares.
fn arrows(
    f: &mut Formatter<'_>,
    squares: &[Point],
    picture: &Picture<'_>,
    width: f64,
    gap: f64,
) -> fmt::Result {
    if squares.len() < 2 {
        return Ok(());
    }
    write!(f, r#"<path class="arrows" fill="{}" fill-opacity=".85" d=""#, Hex(MOVE))?;
    for ends in squares.windows(2).filter(|ends| ends[0] != ends[1]) {
        Arrow { from: picture.place_of(ends[0]), to: picture.place_of(ends[1]), width, gap }
            .fmt(f)?;
    }
    writeln!(f, "\"/>")
}

/// The stops of a large picture, and one arrowhead where the route ends.
fn raster_stops(f: &mut Formatter<'_>, picture: &Picture<'_>, side: f64) -> fmt::Result {
    let radius = RASTER_DISC_RADIUS.of(side);
    for &stop in picture.stops.iter().rev() {
        disc(f, picture.place_of(stop), radius, if picture.is_start(stop) { START } else { STOP })?;
    }
    let route = picture.route();
    arrows(
        f,
        &route[route.len().saturating_sub(2)..],
        picture,
        2.0 * RASTER_LINE_WIDTH.of(side),
        radius,
    )
}

/// Writes the labels below the board and to its left, each set moved a little towards it.
fn labels(f: &mut Formatter<'_>, picture: &Picture<'_>) -> fmt::Result {
    let (width, height) = picture.size();
    writeln!(f, r#"<g transform="translate(0 -.2)">"#)?;
    for column in 0..width {
        label(f, (column as i64, height as i64), picture.column_label(column))?;
    }
    writeln!(f, "</g>")?;
    writeln!(f, r#"<g transform="translate(.2 0)">"#)?;
    for row in 0..height {
        label(f, (-1, row as i64), picture.row_label(row))?;
    }
    writeln!(f, "</g>")
}

fn label(f: &mut Formatter<'_>, place: Place, label: Option<Label>) -> fmt::Result {
    match label {
        Some(label) if label.len() <= LONGEST_LABEL => text(f, place, font::LABEL, WALL, label),
        _ => Ok(()),
    }
}

/// Joins the centres of the route's squares.
fn line(f: &mut Formatter<'_>, picture: &Picture<'_>, width: f64) -> fmt::Result {
    let mut places = picture.route().iter().map(|&square| picture.place_of(square));
    let Some((mut x, mut y)) = places.next() else { return Ok(()) };
    write!(
        f,
        "<path fill=\"none\" stroke=\"{}\" stroke-width=\"{width:.2}\" \
         stroke-linejoin=\"round\" d=\"M{x}.5 {y}.5",
        Hex(MOVE),
    )?;
    for (next_x, next_y) in places {
        write!(f, "l{} {}", next_x - x, next_y - y)?;
        (x, y) = (next_x, next_y);
    }
    writeln!(f, "\"/>")
}

fn disc(f: &mut Formatter<'_>, (x, y): Place, radius: f64, color: Color) -> fmt::Result {
    writeln!(f, r#"<circle cx="{x}.5" cy="{y}.5" r="{radius:.2}" fill="{}"/>"#, Hex(color))
}

/// Centres text on a square.
fn text(
    f: &mut Formatter<'_>,
    (column, row): Place,
    size: f64,
    color: Color,
    content: impl Display,
) -> fmt::Result {
    /// Browsers round or raise tiny font sizes, so text is set in hundredths and scaled down.
    const SQUARE: f64 = 100.0;
    /// From the middle of a digit down to its baseline, in hundredths of the font's size.
    const DROP: f64 = 36.0;
    let x = (column as f64 + 0.5) * SQUARE;
    let y = (row as f64 + 0.5) * SQUARE + size * DROP;
    writeln!(
        f,
        "<text transform=\"scale(.01)\" x=\"{x:.0}\" y=\"{y:.0}\" font-size=\"{:.0}\" \
         fill=\"{}\">{content}</text>",
        size * SQUARE,
        Hex(color),
    )
}
