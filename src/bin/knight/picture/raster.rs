//! A large board as a few SVG paths, coarse enough to keep the file small.

use std::fmt::Write;

use super::{HEAT, Mark, Picture, WALL, hex};

/// The patches of the finest raster, along its longer side.
const FINEST: i64 = 1024;
/// A raster is halved until its paths take at most this many bytes.
const MOST_BYTES: usize = 200_000;
/// A patch that is partly blocked gets one of this many shades.
const SHADES: usize = 4;

/// What a square block of the board holds.
#[derive(Clone, Copy, Default)]
struct Patch {
    squares: u32,
    blocked: u32,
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
            Some(heat) if 2 * self.blocked <= self.squares => Some(SHADES + usize::from(heat)),
            _ => (u64::from(self.blocked) * SHADES as u64)
                .div_ceil(self.squares.max(1).into())
                .checked_sub(1)
                .map(|shade| shade as usize),
        }
    }
}

/// Paints the obstacles and the heat, at one unit a square.
pub fn paint(picture: &Picture<'_>) -> String {
    let mut block = (picture.width.max(picture.height) + FINEST - 1) / FINEST;
    let mut patches =
        gather(picture.width as usize, picture.height as usize, block as usize, |column, row| {
            let mark = picture.ground(picture.point_at(column as i64, row as i64));
            let heat = if let Mark::Heat(_, heat) = mark { Some(heat as u8) } else { None };
            Patch { squares: 1, blocked: matches!(mark, Mark::Blocked).into(), heat }
        });
    loop {
        let paths = paths(&patches);
        if paths.len() <= MOST_BYTES {
            return format!(
                "<g transform=\"scale({block}) translate(0 .5)\" stroke-width=\"1.05\" shape-rendering=\"crispEdges\">\n{paths}</g>\n"
            );
        }
        patches = gather(patches[0].len(), patches.len(), 2, |column, row| patches[row][column]);
        block *= 2;
    }
}

/// Merges each `block` x `block` of the source into one patch.
fn gather(
    width: usize,
    height: usize,
    block: usize,
    source: impl Fn(usize, usize) -> Patch,
) -> Vec<Vec<Patch>> {
    let mut patches = vec![vec![Patch::default(); width.div_ceil(block)]; height.div_ceil(block)];
    for row in 0..height {
        for (patch, first) in patches[row / block].iter_mut().zip((0..).step_by(block)) {
            (first..width.min(first + block)).for_each(|column| patch.absorb(source(column, row)));
        }
    }
    patches
}

/// One path for each layer, with a horizontal stroke for each run of its patches.
fn paths(patches: &[Vec<Patch>]) -> String {
    let mut layers = vec![(String::new(), (0, 0)); SHADES + HEAT.len()];
    for (y, row) in (0i64..).zip(patches) {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a.layer() == b.layer()) {
            let end = x + run.len() as i64;
            if let Some((path, pen)) = run[0].layer().map(|layer| &mut layers[layer]) {
                let _ = write!(path, "m{} {}h{}", x - pen.0, y - pen.1, run.len());
                *pen = (end, y);
            }
            x = end;
        }
    }
    let path = |(layer, (path, _)): (usize, &(String, _))| {
        let (color, opacity) = match layer.checked_sub(SHADES) {
            Some(heat) => (HEAT[heat], 1.0),
            None => (WALL, (layer + 1) as f32 / SHADES as f32),
        };
        format!("<path stroke=\"{}\" opacity=\"{opacity}\" d=\"{path}\"/>\n", hex(color))
    };
    layers.iter().enumerate().filter(|(_, (path, _))| !path.is_empty()).map(path).collect()
}
