//! Moving AI maps and plain text grids.

#![no_main]

use knightpath::Point;
use knightpath::text::{Map, read_map};
use knightpath_fuzz::text::read_every_way;

/// Whether each cell is blocked, row by row.
fn rows_of(map: &Map) -> Vec<Vec<bool>> {
    let (width, height) = map.grid.shape().size().unwrap();
    let row = |y| (0..width as i64).map(|x| map.grid.is_blocked(Point::new(x, y))).collect();
    (0..height as i64).map(row).collect()
}

/// The cells of a map that is known to be valid, row by row.
fn letters_of(text: &[u8]) -> Vec<Vec<char>> {
    let text = str::from_utf8(text).unwrap().to_ascii_uppercase();
    let body = text.rsplit("MAP").next().unwrap();
    let row = |line: &str| Vec::from_iter(line.chars().filter(|&c| ".0#*1SKEGH@OTW".contains(c)));
    body.split(['\n', '\r']).map(row).filter(|row| !row.is_empty()).collect()
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let mut reading = read_every_way(text, |source, maps| {
        read_map(source).map(|map| maps.push((rows_of(&map), map.start, map.target)))
    });
    let Some((rows, start, target)) = reading.items.pop() else { return };
    let letters = letters_of(text);
    let walls = |row: &Vec<char>| Vec::from_iter(row.iter().map(|&cell| "#*1@OTW".contains(cell)));
    assert_eq!(rows, Vec::from_iter(letters.iter().map(walls)));
    for (mark, kinds) in [(start, "SK"), (target, "EGH")] {
        assert!(mark.is_none_or(|at| kinds.contains(letters[at.y as usize][at.x as usize])));
    }
});
