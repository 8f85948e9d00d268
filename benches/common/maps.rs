//! Maps of the kinds in the Moving AI set: generated here, or read from a folder.

use std::fs;
use std::path::Path;

use fastrand::Rng;

use super::peers::Map;

pub const FOLDER: &str = "KNIGHTPATH_MAPS";

/// The maps in the folder that [`FOLDER`] names, or else generated ones.
pub fn all() -> Vec<(String, Map)> {
    if let Some(folder) = std::env::var_os(FOLDER) {
        return read_folder(folder.as_ref());
    }
    let maps = [
        ("Random, 10%", random(512, 10)),
        ("Random, 25%", random(512, 25)),
        ("Random, 40%", random(512, 40)),
        ("Rooms", rooms(512, 16)),
        ("Maze, thin walls", maze(512, 2, 1)),
        ("Maze, thick walls", maze(512, 8, 2)),
        ("Maze, small and narrow", maze(96, 3, 2)),
        ("City", city(512)),
        ("Game, small", caves(64)),
        ("Game", caves(384)),
        ("Game, large", caves(1024)),
    ];
    maps.map(|(kind, map)| (format!("{kind}, {0}x{0}", map.width), map)).into()
}

fn read_folder(folder: &Path) -> Vec<(String, Map)> {
    let mut paths =
        Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "map"));
    paths.sort();
    let read = |path: &Path| {
        let text = fs::read_to_string(path).unwrap();
        let rows = Vec::from_iter(
            text.lines().skip(4).map(|row| row.trim().as_bytes()).filter(|row| !row.is_empty()),
        );
        Map::from_fn(rows[0].len() as i32, rows.len() as i32, |x, y| {
            !b".GS".contains(&rows[y as usize][x as usize])
        })
    };
    paths.iter().map(|path| (path.file_stem().unwrap().display().to_string(), read(path))).collect()
}

pub fn random(side: i32, percent: u8) -> Map {
    let mut rng = Rng::with_seed(1);
    Map::from_fn(side, side, |_, _| rng.u8(..100) < percent)
}

fn rooms(side: i32, room: i32) -> Map {
    let mut rng = Rng::with_seed(2);
    Map::from_fn(side, side, |x, y| (x % room == 0 || y % room == 0) && rng.i32(0..room) > 0)
}

/// A maze with one way between any two cells. Walls two thick cannot be jumped.
fn maze(side: i32, corridor: i32, wall: i32) -> Map {
    let (pitch, mut rng) = (corridor + wall, Rng::with_seed(3));
    let cells = side / pitch;
    let mut map = Map::from_fn(side, side, |_, _| true);
    let mut stack = vec![((0, 0), (0, 0))];
    while let Some((from, (x, y))) = stack.pop() {
        if (0..cells).contains(&x)
            && (0..cells).contains(&y)
            && !map.is_free((x * pitch, y * pitch))
        {
            let span = |a: i32, b: i32| a.min(b) * pitch..a.max(b) * pitch + corridor;
            span(from.1, y).for_each(|row| {
                span(from.0, x)
                    .for_each(|column| map.blocked[(row * side + column) as usize] = false)
            });
            let mut neighbours = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
            rng.shuffle(&mut neighbours);
            stack.extend(neighbours.map(|next| ((x, y), next)));
        }
    }
    map
}

/// Blocks of houses on a slanted street plan, with some left open.
pub fn city(side: i32) -> Map {
    Map::from_fn(side, side, |x, y| {
        let (along, across) = (5 * x + 2 * y, 5 * y - 2 * x + 2 * side);
        let mut block = Rng::with_seed((along / 190 * 100_003 + across / 130) as u64);
        block.u8(..100) < 70 && along % 190 > block.i32(25..70) && across % 130 > block.i32(25..50)
    })
}

/// Halls joined by winding passages.
fn caves(side: i32) -> Map {
    let (mut map, mut rng) = (Map::from_fn(side, side, |_, _| true), Rng::with_seed(4));
    let mut dug = vec![(side / 2, side / 2)];
    for _ in 0..side * side / 1500 + 4 {
        let ((mut x, mut y), mut heading) =
            (dug[rng.usize(dug.len() * 3 / 4..dug.len())], rng.f32() * 6.3);
        for step in (0..20).rev() {
            heading += rng.f32() - 0.5;
            x = (x + (3.0 * heading.cos()) as i32).rem_euclid(side);
            y = (y + (3.0 * heading.sin()) as i32).rem_euclid(side);
            let radius = if step == 0 { rng.i32(4..14) } else { 2 };
            let span = |centre: i32| (centre - radius).max(0)..(centre + radius).min(side);
            span(y).for_each(|row| {
                span(x).for_each(|column| map.blocked[(row * side + column) as usize] = false)
            });
        }
        dug.push((x, y));
    }
    map
}
