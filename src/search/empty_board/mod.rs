//! Small tables that hold a piece's distances on empty boards of any size.

mod axis;
mod draft;
mod edges;
mod periodic;

pub(crate) use axis::{Axis, Period};
pub(crate) use edges::{EdgeTable, Survey};
pub(crate) use periodic::Periodic;

/// The cell for a pair that has no route.
pub(crate) const NO_ROUTE: u32 = super::queue::UNREACHED;
