//! Moving AI maps and text grids, with several legends.

#![no_main]

knightpath_fuzz::mount_the_command!();

use input::map_file::read_map;
use knightpath::Point;
use knightpath::map::{Legend, Map};
use knightpath_fuzz::text::read_every_way;

/// Each legend with the cells that it knows, and those of them that are walls. All are upper case.
const LEGENDS: [(Legend<'_>, &str, &str); 4] = [
    (Legend::new(), ".0#*1SKEGH@OTW", "#*1@OTW"),
    (Legend::new().free("1").walls("0█"), "01█", "0█"),
    (Legend::new().free("·2").walls("3").marks("?"), "·23?", "3"),
    (Legend::new().marks("13"), ".0#*13SKEGH@OTW", "#*@OTW"),
];

/// Whether each cell is blocked, row by row.
fn walls_of(map: &Map) -> Vec<bool> {
    let (width, height) = map.grid.shape().size().unwrap();
    let row = |y| (0..width as i64).map(move |x| map.grid.is_blocked(Point::new(x, y)));
    (0..height as i64).flat_map(row).collect()
}

libfuzzer_sys::fuzz_target!(|input: (u8, &[u8])| {
    let (text, (legend, known, walls)) = (input.1, LEGENDS[usize::from(input.0) % LEGENDS.len()]);
    let summary = |map: Map| {
        let marks = map.marks.iter().map(|mark| (mark.point, mark.cell.to_ascii_uppercase()));
        (map.grid.shape(), walls_of(&map), Vec::from_iter(marks))
    };
    let mut reading = read_every_way(text, |source, maps| {
        read_map(source, legend).map(|map| maps.push(summary(map)))
    });
    let Ok(text) = str::from_utf8(text) else { return assert!(reading.fault.is_some()) };
    let streamed = reading.items.pop();
    assert_eq!(Map::read(text, legend).ok().map(summary), streamed, "in one piece");

    // Whatever stands above the grid, its cells are the last of the known characters.
    let Some((shape, blocked, marks)) = streamed else { return };
    let text = text.to_ascii_uppercase();
    let declared = text.split_once("SEP=").and_then(|(_, rest)| rest.chars().next());
    let is_cell = |&cell: &char| {
        known.contains(cell) && !(Some(cell) == declared && cell.is_ascii_punctuation())
    };
    let cells = Vec::from_iter(text.chars().filter(is_cell));
    let cells = &cells[cells.len() - blocked.len()..];
    assert_eq!(blocked, Vec::from_iter(cells.iter().map(|&cell| walls.contains(cell))));
    let (width, _) = shape.size().unwrap();
    assert!(marks.iter().all(|(at, cell)| cells[(at.y * width as i64 + at.x) as usize] == *cell));
});
