//! The native part of the Python package. `knightpath/_native.pyi` has its types.

mod answers;
mod board;
mod convert;
mod effort;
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
    use super::answers::{Field, LazyRoute};
    #[pymodule_export]
    use super::board::{Board, distance, source};
}
