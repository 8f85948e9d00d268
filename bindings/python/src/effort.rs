//! How long each kind of question may take, which decides how it is run.

use knightpath_bindings_core::{Effort, Scene};

/// A table does not help with a whole route, and one that needs no search can still be long.
pub fn of_a_route(scene: &Scene) -> Effort {
    scene.effort_to_flood().min(scene.effort_of_a_trip().max(Effort::Brief))
}

/// Listing or counting them, or a small tour.
pub fn of_all_routes(scene: &Scene) -> Effort {
    if scene.effort_to_flood() == Effort::Slight { Effort::Brief } else { Effort::Long }
}

/// A short range costs what it reaches, on any board.
pub fn of_a_range(scene: &Scene, within: Option<u64>) -> Effort {
    /// A range of this many squares a side is at most a map of four million.
    const SHORT: u64 = 1000;
    let reach = scene.piece().moves().map(|(dx, dy)| dx.abs().max(dy.abs())).fold(1, i64::max);
    let is_short = within.is_some_and(|moves| moves <= SHORT / reach as u64);
    scene.effort_to_flood().min(if is_short { Effort::Brief } else { Effort::Long })
}
