//! What the fuzz targets share. To run one, with its dictionary if it has one:
//!
//! ```text
//! cargo fuzz run --fuzz-dir .fuzz --sanitizer none map -- -dict=.fuzz/dictionaries/map.dict
//! ```

pub mod choices;
#[path = "../../tests/suite/expected.rs"]
pub mod expected;
#[path = "../../tests/suite/naive.rs"]
pub mod naive;
pub mod text;

/// Mounts the command's readers and what they stand on, under the names that they expect.
#[macro_export]
macro_rules! mount_the_command {
    () => {
        #[allow(dead_code, reason = "each target uses a part")]
        #[path = "../../src/bin/knight"]
        mod command {
            pub mod arguments;
            pub mod console;
            pub mod coordinates;
            pub mod decimal;
            pub mod fault;
            pub mod input;
            pub mod judge;
            pub mod marks;
            #[path = "../../search/memory.rs"]
            pub mod memory;
            pub mod options;
            pub mod piece;
            pub mod progress;
            #[allow(unused_imports, reason = "no target shares work")]
            #[path = "../../search/threads.rs"]
            pub mod threads;
        }
        use command::{
            arguments, console, coordinates, decimal, fault, input, marks, memory, options,
            progress, threads,
        };
        use knightpath as error;
        extern crate alloc;
    };
}
