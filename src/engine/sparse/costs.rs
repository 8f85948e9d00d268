//! What the parts of the search among waypoints cost, in the steps of a [budget](crate::engine::budget).
//!
//! The costs are estimates from what each part does. They decide whose turn it is and when the
//! limit is reached, but never a distance. A quarter and four times the cost of an offer, of
//! settling or of a dead end changed no workload by more than 1%.

/// To lay out the waypoints around one obstacle: up to 40 squares, each with 8 moves to look up.
/// At a nearby wall, 128 cost 31% more, and 2,048 cost 6% less.
pub(super) const STEPS_PER_OBSTACLE: u64 = 512;
/// To queue a waypoint, and take it out again: a distance, and two passes through the heap.
pub(super) const STEPS_PER_OFFER: u64 = 16;
/// To settle a waypoint: 8 neighbours to look up and compare.
pub(super) const STEPS_PER_SETTLING: u64 = 32;
/// To test whether an obstacle is in a link's way: one distance to each end.
pub(super) const STEPS_PER_LINK_TEST: u64 = 2;
/// For each listed obstacle, to pick the nearest: one pass to measure, and one to select.
pub(super) const STEPS_PER_RANKING: u64 = 2;
/// For the probe to enter a dead end, try its 8 moves, and remember it.
pub(super) const STEPS_PER_DEAD_END: u64 = 64;
