//! Tours.

mod common;

use common::{Report, Target};
use fastrand::Rng;
use knightpath::{Board, Ending, Order, Point, Shape, Square};

fn main() {
    tour(&mut Report::new());
}

fn textbook_held_karp(stops: &[Square]) -> u128 {
    let others = &stops[1..];
    let stretches = Vec::from_iter(
        others
            .iter()
            .map(|&a| Vec::from_iter(others.iter().map(|&b| u16::from(a.knight_distance(b))))),
    );
    let (count, home) =
        (others.len(), |stop: usize| u16::from(stops[0].knight_distance(others[stop])));
    let mut best = vec![u16::MAX / 2; count << count];
    (0..count).for_each(|stop| best[(1 << stop) * count + stop] = home(stop));
    for set in 1..1usize << count {
        for last in (0..count).filter(|last| (set >> last) & 1 == 1) {
            let before = set ^ (1 << last);
            let ways = best[before * count..][..count]
                .iter()
                .zip(&stretches[last])
                .map(|(so_far, stretch)| so_far + stretch);
            best[set * count + last] = ways.fold(best[set * count + last], u16::min);
        }
    }
    (0..count)
        .map(|last| best[((1 << count) - 1) * count + last] + home(last))
        .min()
        .unwrap()
        .into()
}

fn tour(report: &mut Report) {
    let stops = [Rng::with_seed(7).choose_multiple(Square::ALL, 20)];
    let expected = [textbook_held_karp(&stops[0])];
    let board = Board::new(Shape::CHESSBOARD);
    let peer =
        report.time_each("tour, textbook", &stops, &expected, |stops| textbook_held_karp(stops));
    let ours = report.time_each("tour", &stops, &expected, |stops| {
        let points = Vec::from_iter(stops.iter().map(|&stop| Point::from(stop)));
        board.navigator().tour(&points, Order::Best, Ending::Closed).unwrap().unwrap().moves()
    });
    report.row("A tour of 20 stops on 8x8", ours, "Textbook Held-Karp", peer, Target::Faster(80.0));
}
