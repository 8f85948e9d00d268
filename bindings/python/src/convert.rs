//! Python's values to the library's, and back. A value that will not do is a `ValueError`.

use knightpath::{Bitboard, Piece, Point, Shape};
use knightpath_bindings_core::{Fault, Form, Given, Scene, Squares, Written, push, read_piece};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyInt, PyIterator, PyList, PyString, PyTuple};

use crate::LimitError;

/// Any Python value.
pub type Value<'py> = Bound<'py, PyAny>;

/// Long lists look for Ctrl-C after this many squares: about a millisecond.
const SQUARES_BETWEEN_SIGNALS: usize = 1 << 14;

/// Turns a [`Fault`] into its exception.
pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Fault> {
    #[inline]
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|fault| match fault {
            Fault::Input(message) => PyValueError::new_err(message),
            Fault::Limit(message) => LimitError::new_err(message),
        })
    }
}

/// Says what was `expected` in place of `value`, unless `cause` is no fault of the value.
#[cold]
fn refusal(expected: &str, value: &Value<'_>, cause: Option<PyErr>) -> PyErr {
    let py = value.py();
    let is_about_the_value = |cause: &PyErr| {
        cause.is_instance_of::<PyTypeError>(py)
            || cause.is_instance_of::<PyOverflowError>(py)
            || cause.is_instance_of::<PyValueError>(py)
    };
    match cause {
        Some(cause) if !is_about_the_value(&cause) => cause,
        _ => {
            let shown = value.repr().map(|text| text.to_string()).unwrap_or_default();
            PyValueError::new_err(format!("expected {expected}, not {shown:.72}"))
        }
    }
}

#[inline]
pub fn integer(value: &Value<'_>, expected: &str) -> PyResult<i128> {
    if value.is_instance_of::<PyBool>() {
        return Err(refusal(expected, value, None));
    }
    // The stable interface reads 128 bits far more slowly than 64.
    let wide = |_| value.extract::<i128>().map_err(|cause| refusal(expected, value, Some(cause)));
    value.extract::<i64>().map(i128::from).or_else(wide)
}

/// A number that is not negative, if one is given. One past 64 bits is as good as the largest.
#[inline]
pub fn bound(value: Option<&Value<'_>>) -> PyResult<Option<u64>> {
    const EXPECTED: &str = "a whole number from 0";
    let read = |value| match integer(value, EXPECTED)? {
        number @ 0.. => Ok(number.try_into().unwrap_or(u64::MAX)),
        _ => Err(refusal(EXPECTED, value, None)),
    };
    value.map(read).transpose()
}

#[inline]
pub fn text<'a>(value: &'a Value<'_>) -> PyResult<&'a str> {
    let text = value.cast::<PyString>().map_err(|_| refusal("a string", value, None))?;
    text.to_str()
}

pub fn optional_text<'a>(value: Option<&'a Value<'_>>) -> PyResult<Option<&'a str>> {
    value.map(text).transpose()
}

fn pair(value: &Value<'_>, expected: &str) -> PyResult<(i64, i64)> {
    let read = || match value.cast::<PyTuple>() {
        Ok(tuple) => tuple.extract(),
        Err(_) if value.len()? == 2 && !value.is_instance_of::<PyBytes>() => {
            Ok((value.get_item(0)?.extract()?, value.get_item(1)?.extract()?))
        }
        Err(error) => Err(error.into()),
    };
    read().map_err(|cause| refusal(expected, value, Some(cause)))
}

/// A square, and its form.
#[inline]
pub fn square(squares: &Squares, value: &Value<'_>) -> PyResult<(Point, Form)> {
    const EXPECTED: &str = "a square: a name, a pair (x, y) or a number";
    let given = if value.is_exact_instance_of::<PyInt>() {
        Given::Index(integer(value, EXPECTED)?)
    } else if let Ok(text) = value.cast::<PyString>() {
        Given::Text(text.to_str()?)
    } else if value.len().is_ok() {
        let (x, y) = pair(value, EXPECTED)?;
        Given::Pair(x, y)
    } else {
        Given::Index(integer(value, EXPECTED)?)
    };
    squares.read(given).or_raise()
}

/// The items of a collection. A string is none, though Python would take it apart.
fn items<'py>(value: &Value<'py>, expected: &str) -> PyResult<Bound<'py, PyIterator>> {
    if value.is_instance_of::<PyString>() {
        return Err(refusal(expected, value, None));
    }
    value.try_iter().map_err(|cause| refusal(expected, value, Some(cause)))
}

/// A collection of squares, and the form of the first.
pub fn square_list(squares: &Squares, value: &Value<'_>) -> PyResult<(Vec<Point>, Form)> {
    let (mut points, mut first_form) = (Vec::new(), None);
    for item in items(value, "a collection of squares")? {
        let (point, form) = square(squares, &item?)?;
        push(&mut points, point).or_raise()?;
        first_form.get_or_insert(form);
        if points.len().is_multiple_of(SQUARES_BETWEEN_SIGNALS) {
            value.py().check_signals()?;
        }
    }
    Ok((points, first_form.unwrap_or(Form::Pair)))
}

/// The obstacles, if they are given as a bitboard.
#[inline]
pub fn bitboard(squares: &Squares, value: &Value<'_>) -> PyResult<Option<Bitboard>> {
    if !value.is_instance_of::<PyInt>() {
        return Ok(None);
    } else if squares.shape() != Shape::CHESSBOARD {
        return Err(refusal("a collection of squares, since a bitboard is for 8x8", value, None));
    }
    let bits =
        value.extract().map_err(|cause| refusal("a bitboard of 64 bits", value, Some(cause)))?;
    Ok(Some(Bitboard(bits)))
}

/// A piece by its name, or by its moves. The knight if none is given.
pub fn piece(value: Option<&Value<'_>>) -> PyResult<Piece> {
    const EXPECTED: &str = "a piece: a name, legs such as '2,3', or a list of moves (dx, dy)";
    let Some(value) = value else { return Ok(Piece::KNIGHT) };
    if value.is_instance_of::<PyString>() {
        return read_piece(text(value)?).or_raise();
    }
    let mut moves = Vec::new();
    for step in items(value, EXPECTED)? {
        push(&mut moves, pair(&step?, EXPECTED)?).or_raise()?;
    }
    Piece::from_moves(&moves).map_err(Fault::input).or_raise()
}

/// The board of these `squares`.
pub fn scene(
    squares: &Squares,
    blocked: Option<&Value<'_>>,
    piece: Piece,
    is_safe: bool,
) -> PyResult<Scene> {
    let blocked = match blocked {
        None => Vec::new(),
        Some(blocked) => match bitboard(squares, blocked)? {
            Some(bits) => bits.into_iter().map(Point::from).collect(),
            None => square_list(squares, blocked)?.0,
        },
    };
    Scene::new(squares, &blocked, piece, is_safe).or_raise()
}

pub fn written<'py>(
    py: Python<'py>,
    squares: &Squares,
    point: Point,
    form: Form,
) -> PyResult<Value<'py>> {
    match squares.write(point, form) {
        Written::Name(name) => name.to_string().into_bound_py_any(py),
        Written::Pair(x, y) => (x, y).into_bound_py_any(py),
        Written::Index(index) => match i64::try_from(index) {
            Ok(index) => index.into_bound_py_any(py),
            Err(_) => index.into_bound_py_any(py),
        },
    }
}

pub fn written_list<'py>(
    py: Python<'py>,
    squares: &Squares,
    points: &[Point],
    form: Form,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    for points in points.chunks(SQUARES_BETWEEN_SIGNALS) {
        py.check_signals()?;
        points.iter().try_for_each(|&point| list.append(written(py, squares, point, form)?))?;
    }
    Ok(list)
}
