//! A large board as a few SVG paths, coarse enough to keep the file small.

use crate::memory::{self, Text};
use knightpath::{Error, Point};

use super::{HEAT, Picture, Subject, WALL, hex};

/// The patches of the finest raster, along its longer side.
const FINEST: i64 = 1024;
/// A raster is halved until its paths take at most this many bytes.
const MOST_BYTES: usize = 200_000;
/// A patch that is partly blocked gets one of this many shades.
const SHADES: usize = 4;

/// What a square block of the board holds.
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

    /// The path that paints it: the shades of walls, and then the heats.
    fn layer(self) -> Option<usize> {
        match self.heat {
            Some(heat) if 2.0 * self.blocked <= self.squares => Some(SHADES + usize::from(heat)),
            _ => ((self.blocked / self.squares * SHADES as f32).ceil() as usize)
                .min(SHADES)
                .checked_sub(1),
        }
    }
}

/// Paints the obstacles and the heat, at one unit a square.
pub fn paint(svg: &mut Text, picture: &Picture<'_>) -> Result<(), Error> {
    let mut block = (picture.width.max(picture.height) + FINEST - 1) / FINEST;
    let mut patches = survey(picture, block)?;
    loop {
        let paths = paths(&patches)?;
        let paths = paths.as_str();
        if paths.len() <= MOST_BYTES {
            return writeln!(
                svg,
                "<g transform=\"scale({block}) translate(0 .5)\" stroke-width=\"1.05\" shape-rendering=\"crispEdges\">\n{paths}</g>"
            );
        }
        (patches, block) = (halved(&patches)?, 2 * block);
    }
}

/// One patch for each 2x2 patches.
fn halved(patches: &[Vec<Patch>]) -> Result<Vec<Vec<Patch>>, Error> {
    let mut coarser = Vec::new();
    for rows in patches.chunks(2) {
        let mut merged = memory::filled(Patch::default(), rows[0].len().div_ceil(2))?;
        for (column, &patch) in rows.iter().flat_map(|row| row.iter().enumerate()) {
            merged[column / 2].absorb(patch);
        }
        memory::push(&mut coarser, merged)?;
    }
    Ok(coarser)
}

/// One patch for each `block` x `block` squares. A walk's picture costs only its obstacles.
fn survey(picture: &Picture<'_>, block: i64) -> Result<Vec<Vec<Patch>>, Error> {
    let Picture { low, width, height, .. } = *picture;
    let sides = |side: i64| {
        (0..(side + block - 1) / block).map(move |index| (side - index * block).min(block) as f32)
    };
    let empty = |squares| Patch { squares, ..Patch::default() };
    let mut patches = Vec::new();
    for rows in sides(height) {
        let row = memory::collect(sides(width).map(|columns| empty(rows * columns)))?;
        memory::push(&mut patches, row)?;
    }
    if let Subject::Field(cells) = picture.subject {
        for row in 0..height {
            for (patch, first) in
                patches[(row / block) as usize].iter_mut().zip((0..).step_by(block as usize))
            {
                let moves = (first..width.min(first + block))
                    .filter_map(|column| cells.moves(picture.point_at(column, row)));
                patch.absorb(Patch {
                    heat: moves.min().map(|moves| picture.heat(moves) as u8),
                    ..Patch::default()
                });
            }
        }
    }
    picture.board.for_each_obstacle(
        low,
        Point::new(low.x + width - 1, low.y + height - 1),
        |obstacle| {
            let (column, row) = picture.place_of(obstacle);
            patches[(row / block) as usize][(column / block) as usize].blocked += 1.0;
        },
    );
    Ok(patches)
}

/// One path for each layer, with a horizontal stroke for each run of its patches.
fn paths(patches: &[Vec<Patch>]) -> Result<Text, Error> {
    let mut layers: [(Text, (i64, i64)); SHADES + HEAT.len()] = Default::default();
    for (y, row) in (0i64..).zip(patches) {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a.layer() == b.layer()) {
            let end = x + run.len() as i64;
            if let Some((path, pen)) = run[0].layer().map(|layer| &mut layers[layer]) {
                write!(path, "m{} {}h{}", x - pen.0, y - pen.1, run.len())?;
                *pen = (end, y);
            }
            x = end;
        }
    }
    let mut paths = Text::default();
    let strokes = layers.iter().map(|(path, _)| path.as_str());
    for (layer, path) in strokes.enumerate().filter(|(_, path)| !path.is_empty()) {
        let (color, opacity) = match layer.checked_sub(SHADES) {
            Some(heat) => (HEAT[heat], 1.0),
            None => (WALL, (layer + 1) as f32 / SHADES as f32),
        };
        writeln!(paths, r#"<path stroke="{}" opacity="{opacity}" d="{path}"/>"#, hex(color))?;
    }
    Ok(paths)
}
