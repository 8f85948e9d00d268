//! The answers that stay native objects.

use std::sync::Arc;

use knightpath::{BoardRoute, Error, Point};
use knightpath_bindings_core::{Fault, FieldAnswer, Form, Squares};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::convert::{self, OrRaise, Value};

#[pyclass(module = "knightpath._native")]
pub struct LazyRoute {
    pub route: BoardRoute,
    pub form: Form,
    pub squares: Arc<Squares>,
}

#[pymethods]
impl LazyRoute {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Value<'py>>> {
        self.route
            .next()
            .map(|point| convert::written(py, &self.squares, point, self.form))
            .transpose()
    }
}

#[pyclass(frozen, module = "knightpath._native")]
pub struct Field {
    pub answer: Arc<FieldAnswer>,
    pub form: Form,
    pub squares: Arc<Squares>,
}

#[pymethods]
impl Field {
    fn size(&self) -> (u64, u64) {
        self.answer.size
    }

    fn corner(&self) -> (i64, i64) {
        let Point { x, y } = self.answer.corner;
        (x, y)
    }

    fn get(&self, square: &Value<'_>) -> PyResult<Option<u64>> {
        Ok(self.answer.field.get(convert::square(&self.squares, square)?.0))
    }

    /// The distances as 32-bit integers, row by row.
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        let (width, height) = self.size();
        let bytes = usize::try_from(width * height * size_of::<i32>() as u64);
        PyByteArray::new_with(
            py,
            bytes.map_err(|_| Fault::from(Error::OutOfMemory)).or_raise()?,
            |bytes| {
                if self.answer.field.size() != self.answer.size {
                    bytes.fill(u8::MAX);
                }
                for (first, cells) in self.answer.runs() {
                    let row = bytes.as_chunks_mut().0[first..].iter_mut();
                    row.zip(cells).for_each(|(place, cell)| *place = cell.to_ne_bytes());
                }
                Ok(())
            },
        )
    }
}
