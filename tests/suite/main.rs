//! The library and the command, against a naive search that shares no code with them.

mod batches;
mod chessboard;
mod command;
#[cfg_attr(not(knightpath_all_tests), allow(dead_code, reason = "`layouts` uses the rest"))]
mod compiled;
mod decimal;
mod empty_boards;
mod expected;
mod far;
mod far_pieces;
#[cfg(all(knightpath_all_tests, target_os = "linux"))]
mod faults;
mod grids;
mod judge;
#[cfg(knightpath_all_tests)]
mod layouts;
mod legends;
mod long_counts;
mod manual;
mod many;
mod maps;
#[cfg(all(knightpath_all_tests, target_os = "linux"))]
mod memory;
mod naive;
mod ownership;
mod pictures;
mod piece_maps;
mod piece_text;
mod pieces;
mod plane;
mod positions;
mod prepared;
mod routes;
mod run;
#[cfg(all(knightpath_all_tests, target_os = "linux"))]
mod saving;
mod small;
mod spellings;
#[cfg(knightpath_all_tests)]
mod swaps;
mod tables;
mod tours;
