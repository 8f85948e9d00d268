//! The property of the empty plane that the waypoint search rests on; see `src/sparse/mod.rs`.
//!
//! Reordering two moves is a swap, so a route is just the number of times it plays each move.

use std::collections::{BTreeMap, BTreeSet, HashMap};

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

#[test]
fn swaps_of_three_moves_lead_from_any_route_to_every_shortest_one() {
    let short = Vec::from_iter(routes(3).into_iter().flatten());
    let length = |route: &Route| route.iter().sum::<u8>();
    let is_swap = |old: &Route, new: &Route| {
        old != new && offset(old) == offset(new) && length(new) <= length(old)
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
    let mut exceptions = HashMap::new();
    for (&(x, y), routes) in by_offset.iter().filter(|((x, y), _)| (0..=*x).contains(y)) {
        // Backwards from one shortest route, to all the routes that can be swapped into it.
        let unswapped = |route: &Route| {
            let possible = swaps.iter().filter(|(_, new)| (0..8).all(|i| new[i] <= route[i]));
            let results =
                possible.map(|(old, new)| std::array::from_fn(|i| route[i] - new[i] + old[i]));
            Vec::from_iter(results.filter(|result| usize::from(length(result)) <= LONGEST))
        };
        let reached = BTreeSet::from_iter(bfs_reach(routes[0], unswapped));
        if reached.len() < routes.len() {
            exceptions
                .insert((x, y), routes.iter().filter(|route| !reached.contains(*route)).count());
        }
    }
    // The one other shortest route to (5,5) is a swap of four moves away.
    assert_eq!(exceptions, HashMap::from([((5, 5), 1)]));
}
