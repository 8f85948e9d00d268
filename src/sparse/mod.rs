//! Listed obstacles on huge boards.

mod list;

pub(crate) use list::ObstacleList;
