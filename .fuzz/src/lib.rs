//! What the fuzz targets share. To run one, with its dictionary if it has one:
//!
//! ```text
//! cargo fuzz run --sanitizer none map -- -dict=fuzz/dictionaries/map.dict
//! ```

pub mod choices;
#[path = "../../tests/suite/expected.rs"]
pub mod expected;
#[path = "../../tests/suite/naive.rs"]
pub mod naive;
pub mod text;
