//! The readers of text: all of them stream, and all of them stand on one tokenizer.

pub mod command_line;
pub mod lists;
pub mod map_file;
pub mod preamble;
pub mod questions;
pub mod scenario;
pub mod square;
pub mod tokens;
