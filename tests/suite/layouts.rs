//! Every layout of a table, compiled, and how one is chosen.

use fastrand::Rng;
use knightpath::generate::{CellBits, Generator, Layout, Level, Table};
use knightpath::{Error, Limit, Piece, Point, Shape};

use crate::compiled::{Case, Stage, check_compiled};
use crate::naive::{HORSE, Naive, PIECES, leaps, move_lists, random_moves};
use crate::run::{knight, knight_with};

type Leap = ((i64, i64), bool);
const KNIGHT: Leap = PIECES[0];
const WAZIR: Leap = PIECES[2];
const CAMEL: Leap = PIECES[4];
const ZEBRA: Leap = PIECES[5];

/// A level with `holes` percent blocked, and up to `goals` goals.
fn stage(
    rng: &mut Rng,
    (width, height): (i64, i64),
    piece: Leap,
    holes: u32,
    goals: usize,
) -> Stage {
    let mut naive = Naive::new(width, height).scattered(rng, holes).with_piece(piece);
    let goals = Vec::from_iter((0..goals).map(|_| naive.random_point(rng)));
    goals.iter().for_each(|&goal| naive.set_blocked(goal, false));
    (naive, goals)
}

/// A table with one level of each size.
fn case(
    rng: &mut Rng,
    layout: Layout,
    piece: Leap,
    sizes: &[(i64, i64)],
    holes: u32,
    goals: usize,
) -> Case {
    Case::new(sizes.iter().map(|&size| stage(rng, size, piece, holes, goals)).collect(), layout)
}

/// The same for a piece with exactly these moves. The layout decides whether it has goals.
fn listed_case(
    rng: &mut Rng,
    layout: Layout,
    moves: &[(i64, i64)],
    sizes: &[(i64, i64)],
    holes: u32,
) -> Case {
    let has_goals = layout == Layout::Goal || (layout == Layout::Full && rng.bool());
    let stages =
        sizes.iter().map(|&size| stage(rng, size, KNIGHT, holes, 2 * usize::from(has_goals)));
    Case::new(
        stages.map(|(naive, goals)| (naive.with_moves(moves.into()), goals)).collect(),
        layout,
    )
}

#[test]
fn each_layout_is_right_and_clean_in_each_language() {
    use Layout::{Full, Goal, Labels, Offsets, Pairs, Search};
    let rng = &mut Rng::with_seed(1);
    let pack = &[(5, 5), (9, 4), (7, 11)];
    let mut cases = vec![
        case(rng, Offsets, KNIGHT, &[(8, 8)], 0, 0),
        case(rng, Offsets, ZEBRA, &[(61, 47)], 0, 0),
        case(rng, Offsets, CAMEL, &[(3, 150)], 0, 0),
        case(rng, Pairs, KNIGHT, &[(14, 13)], 30, 0),
        case(rng, Pairs, HORSE, &[(9, 10)], 15, 0),
        case(rng, Labels, KNIGHT, &[(40, 33)], 30, 0),
        case(rng, Labels, HORSE, pack, 15, 0),
        case(rng, Search, KNIGHT, &[(32, 32)], 30, 0),
        case(rng, Search, HORSE, &[(9, 10)], 15, 0),
        case(rng, Search, CAMEL, &[(12, 7)], 10, 0),
        case(rng, Goal, KNIGHT, &[(70, 50)], 40, 3),
        case(rng, Goal, HORSE, &[(9, 10)], 15, 1),
        case(rng, Full, ZEBRA, &[(9, 9)], 10, 2),
        case(rng, Goal, KNIGHT, pack, 20, 1),
    ];
    cases.extend([Full, Pairs, Search].map(|layout| case(rng, layout, KNIGHT, pack, 20, 0)));
    let [gnu, _, _, forward, lopsided, slanted, _] = &move_lists();
    cases.extend([
        listed_case(rng, Offsets, gnu, &[(31, 23)], 0),
        listed_case(rng, Pairs, forward, pack, 10),
        listed_case(rng, Pairs, slanted, &[(7, 6)], 10),
        listed_case(rng, Labels, gnu, &[(12, 9)], 20),
        listed_case(rng, Search, lopsided, &[(9, 7)], 10),
        listed_case(rng, Goal, lopsided, &[(9, 7)], 10),
    ]);
    check_compiled(&cases);
}

/// Random moves: as they come, with their ways back, or only those that change colour.
fn varied_moves(rng: &mut Rng) -> Vec<(i64, i64)> {
    let reach = rng.choice([1, 2, 3, 4, 12]).unwrap();
    let mut moves = random_moves(rng, reach);
    if rng.bool() {
        moves.iter_mut().for_each(|(dx, dy)| *dx += i64::from((*dx + *dy) % 2 == 0));
    }
    if rng.u8(..3) == 0 {
        moves = moves.iter().take(16).flat_map(|&(dx, dy)| [(dx, dy), (-dx, -dy)]).collect();
    }
    moves
}

/// A table in each layout that takes any piece, for `count` pieces.
fn listed_cases(count: usize) -> Vec<Case> {
    let rng = &mut Rng::with_seed(4);
    let random = Vec::from_iter((0..count).map(|_| varied_moves(rng)));
    let mut cases = Vec::new();
    for moves in move_lists().iter().chain(&random).take(count) {
        for layout in [Layout::Full, Layout::Pairs, Layout::Labels, Layout::Search, Layout::Goal] {
            let levels = rng.choice([1, 1, 3]).unwrap();
            let size =
                |_| if rng.u8(..8) == 0 { (32, 3) } else { (rng.i64(1..=10), rng.i64(1..=10)) };
            let sizes = Vec::from_iter((0..levels).map(size));
            let holes = rng.choice([0, 10, 30, 95]).unwrap();
            cases.push(listed_case(rng, layout, moves, &sizes, holes));
        }
    }
    cases
}

#[test]
#[ignore = "compiles 200 tables three times"]
fn lists_of_moves_are_right_in_every_layout() {
    check_compiled(&listed_cases(40));
}

#[test]
#[ignore = "compiles 48 tables three times"]
fn joined_leapers_are_right_by_offsets() {
    let rng = &mut Rng::with_seed(5);
    let mut cases = Vec::new();
    for _ in 0..12 {
        let legs = Vec::from_iter((0..rng.usize(2..=4)).map(|_| (rng.i64(0..=4), rng.i64(1..=4))));
        for size in [(rng.i64(1..=12), rng.i64(1..=12)), (rng.i64(1..=9), 200), (40, 17), (130, 90)]
        {
            cases.push(listed_case(rng, Layout::Offsets, &leaps(&legs), &[size], 0));
        }
    }
    check_compiled(&cases);
}

#[test]
fn an_offset_without_a_route_costs_a_one_way_piece_no_bits() {
    let level = Level::new(Shape::new(20, 20).unwrap(), []).unwrap();
    let shogi_knight = Piece::from_moves(&[(-1, 2), (1, 2)]).unwrap();
    let mut generator = Generator::new(shogi_knight, [level]).unwrap();
    // A bit for each pair, half a byte for each offset, and two bytes for each square.
    assert!(generator.bytes(Layout::Pairs).unwrap() <= 400 * 400 / 8 + 39 * 39 / 2 + 2 * 400);
}

#[test]
fn full_cells_are_as_wide_as_needed_or_as_asked() {
    use CellBits::{Eight, Four, Sixteen};
    let boards = [
        (Naive::new(1, 1), Four, Four),
        (Naive::new(3, 3), Four, Sixteen),
        (Naive::new(8, 8), Four, Eight),
        (Naive::new(30, 2), Four, Four),
        (Naive::new(31, 2), Eight, Four),
        (Naive::new(9, 10).scattered(&mut Rng::with_seed(1), 15).with_piece(HORSE), Four, Four),
        (Naive::new(1, 255).with_piece(WAZIR), Eight, Four),
        (Naive::new(256, 1).with_piece(WAZIR), Sixteen, Four),
    ];
    check_compiled(&boards.map(|(naive, needed, asked)| {
        let table = Table::new(naive.shape(), naive.piece(), naive.blocked()).unwrap();
        assert_eq!(table.cell_bits(), needed, "{naive:?}");
        Case { stages: vec![(naive, Vec::new())], table: table.widened(asked) }
    }));
}

#[test]
#[ignore = "compiles 117 tables three times"]
fn every_piece_is_right_in_every_layout() {
    let rng = &mut Rng::with_seed(2);
    let mut cases = Vec::new();
    for piece in PIECES {
        let kinds = [
            (Layout::Full, 0),
            (Layout::Pairs, 0),
            (Layout::Labels, 0),
            (Layout::Search, 0),
            (Layout::Goal, 2),
        ];
        for ((layout, goals), levels) in kinds.into_iter().flat_map(|kind| [(kind, 1), (kind, 3)]) {
            let sizes = Vec::from_iter((0..levels).map(|_| (rng.i64(1..=14), rng.i64(1..=14))));
            let holes = rng.u32(..40);
            cases.push(case(rng, layout, piece, &sizes, holes, goals));
        }
        for size in [(rng.i64(1..=12), rng.i64(1..=12)), (rng.i64(1..=9), 200), (90, 70)] {
            cases.push(case(rng, Layout::Offsets, piece, &[size], 0, 0));
        }
    }
    check_compiled(&cases);
}

/// Strips, single squares, levels without a free square, and pieces that cannot move.
fn odd_cases() -> Vec<Case> {
    let rng = &mut Rng::with_seed(3);
    let odd_case = |&piece: &Leap| {
        let layout = rng.choice(Layout::ALL.iter().copied()).unwrap();
        let levels = if layout != Layout::Offsets && rng.bool() { 2 } else { 1 };
        let strip = |_| {
            let (short, long) = (rng.i64(1..=4), rng.choice([1, 2, 5, 17, 32]).unwrap());
            if rng.bool() { (short, long) } else { (long, short) }
        };
        let sizes = Vec::from_iter((0..levels).map(strip));
        let holes =
            if layout == Layout::Offsets { 0 } else { rng.choice([0, 20, 60, 100]).unwrap() };
        case(rng, layout, piece, &sizes, holes, usize::from(layout == Layout::Goal))
    };
    PIECES.iter().cycle().take(200).map(odd_case).collect()
}

#[test]
#[ignore = "compiles 200 tables three times"]
fn odd_levels_are_right_and_clean() {
    check_compiled(&odd_cases());
}

fn generator(side: u64, blocked: &[Point]) -> Generator {
    let level = Level::new(Shape::new(side, side).unwrap(), blocked.iter().copied());
    Generator::new(Piece::KNIGHT, [level.unwrap()]).unwrap()
}

#[test]
fn the_default_is_the_smallest_and_a_budget_buys_speed() {
    assert_eq!(generator(8, &[]).smallest(), Ok(Layout::Offsets));
    assert_eq!(generator(70, &[Point::new(3, 3)]).smallest(), Ok(Layout::Labels));
    let mut level = generator(20, &[Point::new(3, 3)]);
    assert_eq!(level.smallest(), Ok(Layout::Pairs));
    for layout in [Layout::Full, Layout::Pairs, Layout::Search] {
        let bytes = level.bytes(layout).unwrap();
        assert_eq!(level.fastest_within(bytes), Ok(Some(layout)));
        assert_ne!(level.fastest_within(bytes - 1), Ok(Some(layout)));
        assert_eq!(level.clone().table(layout).unwrap().bytes(), bytes);
    }
}

#[test]
fn each_layout_has_its_limit() {
    let hole = &[Point::new(3, 3)];
    let refusal = |side, blocked, layout| generator(side, blocked).bytes(layout).unwrap_err();
    assert_eq!(refusal(65, hole, Layout::Full), Limit::TableSquares.into());
    assert_eq!(refusal(65, hole, Layout::Pairs), Limit::TableFreeSquares.into());
    assert_eq!(refusal(513, hole, Layout::Labels), Limit::LabelSquares.into());
    assert_eq!(refusal(33, hole, Layout::Search), Limit::SearchSide.into());
    assert_eq!(refusal(4097, &[], Layout::Offsets), Limit::TableSide.into());
    assert!(matches!(refusal(8, hole, Layout::Offsets), Error::Unsuited(_)));
    assert!(matches!(refusal(8, hole, Layout::Goal), Error::Unsuited(_)));
}

#[test]
fn a_refusal_names_what_would_work() {
    let table = |options: &str| knight(&format!("table --lang c {options}"));
    table("--board 20 --block d4 --max-bytes 10").meets_limit("--layout search");
    table("--board 65 --layout full").meets_limit("offsets");
    table("--board 500 --block d4 --max-bytes 1000").meets_limit("labels");
    table("--board 600 --block d4").meets_limit("--to");
    table("--board 500 --block d4 --layout pairs").meets_limit("labels");
    table("--board 1x70000 --piece 0,1 --to 0,0").meets_limit("65535");
    table("--layout offsets --block d4").refuses(&["pairs"]);
    table("--layout offsets --moves 1,2").refuses(&["leapers", "pairs"]);
    table("--board 600 --moves 1,2").meets_limit("--to");
    table("--board 100 --moves 1,2 --layout offsets").refuses(&["leapers", "--to"]);
    table("--layout pairs --bits 8").refuses(&["--bits", "full"]);
    table("--bits 16 --max-bytes 10").meets_limit("8208");
    table("--layout tiny").refuses(&["tiny", "--help"]);
    table("--block d4 --to d4").refuses(&["d4", "blocked"]);
    knight_with("table --lang c --map input.txt --map absent.txt", "...\n...\n")
        .refuses(&["absent.txt"]);
}
