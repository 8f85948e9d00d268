//! A large board as a few SVG paths, coarse enough to keep the file small.
//!
//! The board is cut into square patches, and each patch gets one paint: a shade for its share of
//! obstacles, or a colour of the heat scale. Each paint is one path, with a stroke for every run of
//! its patches along a row. While the paths are too long, 2x2 patches merge into one.

use alloc::vec::Vec;
use core::fmt;

use super::color::{self, Color, HEAT, Hex, WALL};
use super::{Picture, Subject};
use crate::error::Error;
use crate::route::Field;
use crate::search::memory::{self, Text};

/// The pixels along the longer side. Smaller patches than one a pixel would not be seen.
pub const PIXELS: u64 = 1024;
/// The most that the paths may take, so that a file stays small enough for a web page.
const MOST_BYTES: usize = 200_000;
/// A patch that is partly blocked gets one of this many shades.
const SHADES: usize = 4;
/// The paints are numbered: first the shades, and then the heat scale.
const PAINTS: usize = SHADES + HEAT.len();
/// With more distances than this, rings in their own colours would be too thin to see, so the
/// scale is stretched over them all.
const MOST_RINGS: u64 = 64;
/// In patches. A little over 1, so that no seam shows between rows.
const STROKE_WIDTH: f64 = 1.05;

/// The obstacles and the heat of a picture. It displays as an SVG group, at one unit a square.
#[derive(Clone, Debug)]
pub struct Raster {
    /// The squares along the side of a patch.
    patch_side: u64,
    paths: Text,
}

impl Raster {
    pub fn new(picture: &Picture<'_>) -> Result<Raster, Error> {
        let mut patches = Patches::finest(picture)?;
        loop {
            let paths = patches.paths()?;
            if paths.as_str().len() <= MOST_BYTES {
                return Ok(Raster { patch_side: patches.side, paths });
            }
            patches = patches.merged()?;
        }
    }
}

impl fmt::Display for Raster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Half a patch down puts each stroke along the middle of its row.
        writeln!(
            f,
            "<g transform=\"scale({}) translate(0 .5)\" stroke-width=\"{STROKE_WIDTH}\" \
             shape-rendering=\"crispEdges\">\n{}</g>",
            self.patch_side,
            self.paths.as_str(),
        )
    }
}

/// What a patch holds. The counts are floats, since on the plane they can pass any integer's range.
#[derive(Clone, Copy, Default)]
struct Patch {
    squares: f32,
    blocked: f32,
    /// The lowest place on the heat scale.
    heat: Option<u8>,
}

impl Patch {
    fn absorb(&mut self, other: Patch) {
        self.squares += other.squares;
        self.blocked += other.blocked;
        self.heat = self.heat.into_iter().chain(other.heat).min();
    }

    /// The number of its paint, or `None` if it is bare.
    fn paint(self) -> Option<usize> {
        let is_mostly_free = 2.0 * self.blocked <= self.squares;
        match self.heat {
            Some(heat) if is_mostly_free => Some(SHADES + usize::from(heat)),
            _ if self.blocked == 0.0 => None,
            _ => {
                // This rounds up, so that a single obstacle shows.
                let darkness = self.blocked / self.squares * SHADES as f32;
                (0..SHADES).rfind(|&shade| (shade as f32) < darkness)
            }
        }
    }
}

/// The colour and the opacity of a paint.
fn look_of(paint: usize) -> (Color, f32) {
    match paint.checked_sub(SHADES) {
        Some(heat) => (HEAT[heat], 1.0),
        None => (WALL, (paint + 1) as f32 / SHADES as f32),
    }
}

/// A picture cut into patches.
struct Patches {
    /// The squares along the side of a patch. The last column and row may have fewer.
    side: u64,
    rows: Vec<Vec<Patch>>,
}

impl Patches {
    /// For a route this visits only the obstacles, so the picture may be of any size.
    fn finest(picture: &Picture<'_>) -> Result<Patches, Error> {
        let mut patches = Patches::bare(picture.size())?;
        if let Subject::Field(field) = picture.subject {
            patches.add_heat(picture, field);
        }
        patches.add_obstacles(picture);
        Ok(patches)
    }

    fn bare((width, height): (u64, u64)) -> Result<Patches, Error> {
        let side = width.max(height).div_ceil(PIXELS);
        let cut = |length: u64| {
            (0..length.div_ceil(side)).map(move |index| (length - index * side).min(side) as f32)
        };
        let mut rows = Vec::new();
        for patch_height in cut(height) {
            let areas = cut(width).map(|patch_width| patch_height * patch_width);
            let row = memory::collect(areas.map(|squares| Patch { squares, ..Patch::default() }))?;
            memory::push(&mut rows, row)?;
        }
        Ok(Patches { side, rows })
    }

    fn add_heat(&mut self, picture: &Picture<'_>, field: &Field) {
        let (_, height) = picture.size();
        let is_fine = picture.farthest <= MOST_RINGS && self.side == 1;
        let place_in_scale = if is_fine { color::heat } else { color::band };
        for row in 0..height {
            for (index, patch) in (0..).zip(&mut self.rows[(row / self.side) as usize]) {
                let columns = index * self.side..(index + 1) * self.side;
                let points = columns.map_while(|column| picture.point_at(column, row));
                let nearest = points.filter_map(|point| field.get(point)).min();
                let heat = nearest.map(|moves| place_in_scale(moves, picture.farthest) as u8);
                patch.absorb(Patch { heat, ..Patch::default() });
            }
        }
    }

    fn add_obstacles(&mut self, picture: &Picture<'_>) {
        let side = self.side as i64;
        picture.board.for_each_obstacle(picture.frame.low(), picture.frame.high(), |obstacle| {
            let (column, row) = picture.place_of(obstacle);
            self.rows[(row / side) as usize][(column / side) as usize].blocked += 1.0;
        });
    }

    /// One patch for each 2x2 patches.
    fn merged(&self) -> Result<Patches, Error> {
        let mut rows = Vec::new();
        for pair in self.rows.chunks(2) {
            let mut merged = memory::filled(Patch::default(), pair[0].len().div_ceil(2))?;
            for (column, &patch) in pair.iter().flat_map(|row| row.iter().enumerate()) {
                merged[column / 2].absorb(patch);
            }
            memory::push(&mut rows, merged)?;
        }
        Ok(Patches { side: 2 * self.side, rows })
    }

    /// A `<path>` for each paint that is used.
    fn paths(&self) -> Result<Text, Error> {
        let mut paths = Text::default();
        for (paint, pen) in self.trace()?.iter().enumerate() {
            let (color, opacity) = look_of(paint);
            let strokes = pen.strokes.as_str();
            if !strokes.is_empty() {
                let color = Hex(color);
                writeln!(paths, r#"<path stroke="{color}" opacity="{opacity}" d="{strokes}"/>"#)?;
            }
        }
        Ok(paths)
    }

    /// Draws each run of patches with the pen of its paint.
    fn trace(&self) -> Result<[Pen; PAINTS], Error> {
        let mut pens: [Pen; PAINTS] = Default::default();
        for (y, row) in (0..).zip(&self.rows) {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a.paint() == b.paint()) {
                let length = run.len() as i64;
                if let Some(paint) = run[0].paint() {
                    pens[paint].stroke(x, y, length)?;
                }
                x += length;
            }
        }
        Ok(pens)
    }
}

/// The data of one path. Each stroke is placed from the end of the last, which takes fewer digits.
#[derive(Default)]
struct Pen {
    strokes: Text,
    x: i64,
    y: i64,
}

impl Pen {
    fn stroke(&mut self, x: i64, y: i64, length: i64) -> Result<(), Error> {
        write!(self.strokes, "m{} {}h{length}", x - self.x, y - self.y)?;
        (self.x, self.y) = (x + length, y);
        Ok(())
    }
}
