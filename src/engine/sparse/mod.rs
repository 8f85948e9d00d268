//! The knight among listed obstacles on huge boards, at a cost that follows the obstacles and not
//! the distance.
//!
//! Away from obstacles a knight moves as on the empty board, where a formula gives the distance. So
//! only the *waypoints* need a search: the two ends, and the free squares within two moves of an
//! obstacle. Waypoints one move apart are joined by that move. Two that are farther apart are
//! joined by a *link*, as long as their distance on the empty board, if no obstacle lies on any of
//! that board's shortest routes between them.
//!
//! ```text
//!                     w w w                    w w w w
//! start --- link --- w w # w w ---- link ---- w w # # w w --- link --- target
//!                     w w w                    w w w w
//!
//! #  an obstacle      w  a waypoint
//! ```
//!
//! [`waypoints`] searches this graph, and [`lazy`] picks the few obstacles that it needs to know.
//!
//! # Why a shortest path of the graph is a shortest route
//!
//! **No path is too short.** A link stands for a real route, since no obstacle is in its way.
//!
//! **Some path is short enough.** Of the shortest routes, take one that lands on the most
//! waypoints, and look at a stretch of it from one waypoint to the next. It must be a link:
//!
//! 1. A *swap* replaces a few consecutive moves of the stretch by as many or fewer with the same
//!    ends. Each new square must be within two moves of a square that the old moves, in some order,
//!    pass on the way.
//! 2. The squares that they pass are no waypoints, so no obstacle is within two moves of them. The
//!    new squares are therefore free.
//! 3. The route was shortest, so the swap did not shorten it. It had the most waypoints, so the new
//!    squares are no waypoints either. The same therefore holds for a further swap.
//! 4. On the empty board, swaps lead from any route to every shortest one. So the stretch is as
//!    short as on the empty board, and all routes of that length are free: it is a link.
//!
//! None of those routes lands on a waypoint. That is why the search may skip a link whose first or
//! last move can.
//!
//! The claim about swaps in 4 is checked by computer, not proven. `tests/suite/swaps.rs` checks it
//! for every route of up to 14 moves on the plane, where swaps of three moves suffice but for one
//! of four, with the offset (5,5). Edges and strips rest on the two million pairs of this module's
//! differential test. It fails on 3x3, whose squares form one ring, so small boards use the grid.

mod costs;
mod known;
mod lazy;
mod links;
mod list;
mod list_probe;
mod runs;
#[cfg(test)]
mod tests;
mod waypoints;
mod zone;

pub(crate) use list::ObstacleList;
pub(super) use {lazy::LazySearch, runs::Run};
