//! The native part of the Python package. `knightpath/_native.pyi` has its types.

mod board;
mod convert;
mod work;

use pyo3::exceptions::PyException;
use pyo3::prelude::*;

pyo3::create_exception!(
    knightpath,
    LimitError,
    PyException,
    "The question is valid, but its answer is past a limit of work or memory, and so is not known."
);

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::LimitError;
    #[pymodule_export]
    use super::board::{Board, Field, LazyRoute, distance, source};
}
