//! The property of the empty plane that the waypoint search rests on; see `src/engine/sparse/mod.rs`.
//!
//! Reordering two moves is a swap, so a route is just the number of times it plays each move.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::bfs_reach;

const MOVES: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const LONGEST: usize = 14;

type Route = [u8; 8];

/// The routes of each length up to `longest`.
fn routes(longest: usize) -> Vec<BTreeSet<Route>> {
    let longer = |routes: &BTreeSet<Route>| {
        let with =
            |route: &Route, step: usize| std::array::from_fn(|i| route[i] + u8::from(i == step));
        Some(routes.iter().flat_map(|route| (0..8).map(move |step| with(route, step))).collect())
    };
    std::iter::successors(Some(BTreeSet::from([[0; 8]])), longer).take(longest + 1).collect()
}

fn offset(route: &Route) -> (i32, i32) {
    route.iter().zip(MOVES).fold((0, 0), |(x, y), (&times, (dx, dy))| {
        (x + i32::from(times) * dx, y + i32::from(times) * dy)
    })
}

fn length(route: &Route) -> u8 {
    route.iter().sum()
}

/// The squares that the route passes between its ends, in any order of its moves.
fn interior<'a>(route: &'a Route, short: &'a [Route]) -> impl Iterator<Item = (i32, i32)> {
    let is_start = move |part: &&Route| {
        (1..length(route)).contains(&length(part)) && (0..8).all(|i| part[i] <= route[i])
    };
    short.iter().filter(is_start).map(offset)
}

#[test]
fn swaps_lead_from_any_route_to_every_shortest_one() {
    let short = Vec::from_iter(routes(4).into_iter().flatten());
    let two_moves =
        BTreeSet::from_iter(short.iter().filter(|route| length(route) <= 2).map(offset));
    let is_swap = |old: &Route, new: &Route| {
        let is_near_old =
            |(x, y)| interior(old, &short).any(|(u, v)| two_moves.contains(&(x - u, y - v)));
        let is_short = length(old) <= 3 || matches!(offset(old), (5 | -5, 5 | -5));
        is_short
            && offset(old) == offset(new)
            && length(new) <= length(old)
            && interior(new, &short).all(is_near_old)
    };
    let swaps =
        Vec::from_iter(short.iter().flat_map(|old| {
            short.iter().filter(|new| is_swap(old, new)).map(move |new| (old, new))
        }));

    let mut by_offset: BTreeMap<_, Vec<Route>> = BTreeMap::new();
    routes(LONGEST)
        .into_iter()
        .flatten()
        .for_each(|route| by_offset.entry(offset(&route)).or_default().push(route));
    for (&(x, y), routes) in by_offset.iter().filter(|((x, y), _)| (0..=*x).contains(y)) {
        // Backwards from one shortest route, to all the routes that can be swapped into it.
        let unswapped = |route: &Route| {
            let possible = swaps.iter().filter(|(_, new)| (0..8).all(|i| new[i] <= route[i]));
            let results =
                possible.map(|(old, new)| std::array::from_fn(|i| route[i] - new[i] + old[i]));
            Vec::from_iter(results.filter(|result| usize::from(length(result)) <= LONGEST))
        };
        assert_eq!(bfs_reach(routes[0], unswapped).count(), routes.len(), "offset {x},{y}");
    }
}
