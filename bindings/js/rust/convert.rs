//! JavaScript's values to the library's, and back.

use js_sys::{Array, BigInt, Number};
use knightpath::{Bitboard, Piece, Point, Shape};
use knightpath_bindings_core::{Fault, Form, Given, Squares, Written, push, read_piece};
use wasm_bindgen::prelude::*;

/// A [`Fault`] on its way to being thrown.
pub struct Thrown(Fault);

impl From<Fault> for Thrown {
    fn from(fault: Fault) -> Thrown {
        Thrown(fault)
    }
}

/// It is thrown as whether it is a limit, and its message. `index.ts` makes the exception.
impl From<Thrown> for JsValue {
    fn from(Thrown(fault): Thrown) -> JsValue {
        let (Fault::Input(message) | Fault::Limit(message)) = &fault;
        Array::of2(&matches!(fault, Fault::Limit(_)).into(), &message.into()).into()
    }
}

fn refusal(expected: &str) -> Fault {
    Fault::input(format_args!("expected {expected}"))
}

/// A `bigint`, or a `number` that is exact.
pub fn integer(value: &JsValue, expected: &str) -> Result<i128, Fault> {
    match value.as_f64() {
        Some(number) if number.fract() == 0.0 && number.abs() <= Number::MAX_SAFE_INTEGER => {
            Ok((number as i64).into())
        }
        Some(_) => {
            Err(refusal(&format!("{expected}; a number must be whole, and a BigInt from 2^53")))
        }
        None => value.clone().try_into().map_err(|_| refusal(expected)),
    }
}

/// A number that is not negative, if one is given. One past 64 bits is as good as the largest.
pub fn bound(value: &JsValue) -> Result<Option<u64>, Fault> {
    const EXPECTED: &str = "a whole number from 0";
    if value.is_undefined() {
        return Ok(None);
    }
    match integer(value, EXPECTED)? {
        number @ 0.. => Ok(Some(number.try_into().unwrap_or(u64::MAX))),
        _ => Err(refusal(EXPECTED)),
    }
}

pub fn text(value: &JsValue) -> Result<String, Fault> {
    value.as_string().ok_or_else(|| refusal("a string"))
}

pub fn optional_text(value: &JsValue) -> Result<Option<String>, Fault> {
    if value.is_undefined() { Ok(None) } else { text(value).map(Some) }
}

fn pair(value: &JsValue, expected: &str) -> Result<(i64, i64), Fault> {
    let array = value
        .dyn_ref::<Array>()
        .filter(|array| array.length() == 2)
        .ok_or_else(|| refusal(expected))?;
    let coordinate =
        |index| integer(&array.get(index), expected)?.try_into().map_err(|_| refusal(expected));
    Ok((coordinate(0)?, coordinate(1)?))
}

fn items(value: &JsValue, expected: &str) -> Result<impl Iterator<Item = JsValue>, Fault> {
    Ok(value.dyn_ref::<Array>().ok_or_else(|| refusal(expected))?.iter())
}

/// A piece by its name, or by its moves.
pub fn piece(value: &JsValue) -> Result<Piece, Fault> {
    const EXPECTED: &str = "a piece: a name, legs such as '2,3', or an array of moves [dx, dy]";
    if let Some(name) = value.as_string() {
        return read_piece(&name);
    }
    let mut moves = Vec::new();
    items(value, EXPECTED)?.try_for_each(|step| push(&mut moves, pair(&step, EXPECTED)?))?;
    Piece::from_moves(&moves).map_err(Fault::input)
}

/// Reads and writes the squares and the numbers of one board.
pub struct Notation {
    pub squares: Squares,
    /// Whether its answers' numbers are `bigint`s.
    pub is_big: bool,
}

impl Notation {
    pub fn square(&self, value: &JsValue) -> Result<(Point, Form), Fault> {
        const EXPECTED: &str = "a square: a name, a pair [x, y] or a number";
        if let Some(text) = value.as_string() {
            self.squares.read(Given::Text(&text))
        } else if Array::is_array(value) {
            let (x, y) = pair(value, EXPECTED)?;
            self.squares.read(Given::Pair(x, y))
        } else {
            self.squares.read(Given::Index(integer(value, EXPECTED)?))
        }
    }

    /// An array of squares, and the form of the first.
    pub fn list(&self, value: &JsValue) -> Result<(Vec<Point>, Form), Fault> {
        let (mut points, mut first_form) = (Vec::new(), None);
        for item in items(value, "a collection of squares")? {
            let (point, form) = self.square(&item)?;
            push(&mut points, point)?;
            first_form.get_or_insert(form);
        }
        Ok((points, first_form.unwrap_or(Form::Pair)))
    }

    /// An array of squares or, on the chessboard, a bitboard.
    pub fn obstacles(&self, value: &JsValue) -> Result<Vec<Point>, Fault> {
        if !value.is_bigint() || self.squares.shape() != Shape::CHESSBOARD {
            return Ok(self.list(value)?.0);
        }
        let bits = value.clone().try_into().map_err(|_| refusal("a bitboard of 64 bits"))?;
        Ok(Bitboard(bits).into_iter().map(Point::from).collect())
    }

    pub fn number(&self, number: i128) -> Result<JsValue, Fault> {
        if self.is_big {
            Ok(BigInt::from(number).into())
        } else if number.unsigned_abs() <= Number::MAX_SAFE_INTEGER as u128 {
            Ok((number as i64 as f64).into())
        } else {
            Err(Fault::input("the answer passes 2^53: give the board's width as a BigInt"))
        }
    }

    pub fn moves(&self, moves: Option<u64>) -> Result<JsValue, Fault> {
        moves.map_or(Ok(JsValue::NULL), |moves| self.number(moves.into()))
    }

    pub fn written(&self, point: Option<Point>, form: Form) -> Result<JsValue, Fault> {
        match point.map(|point| self.squares.write(point, form)) {
            None => Ok(JsValue::NULL),
            Some(Written::Name(name)) => Ok(name.to_string().into()),
            Some(Written::Pair(x, y)) => {
                Ok(Array::of2(&self.number(x.into())?, &self.number(y.into())?).into())
            }
            Some(Written::Index(index)) => self.number(index),
        }
    }

    pub fn written_list(&self, points: Option<&[Point]>, form: Form) -> Result<JsValue, Fault> {
        let written = |points: &[Point]| {
            array(&mut points.iter().map(|&point| self.written(Some(point), form)))
        };
        points.map_or(Ok(JsValue::NULL), written)
    }

    pub fn written_lists(&self, lists: &[Vec<Point>], form: Form) -> Result<JsValue, Fault> {
        array(&mut lists.iter().map(|points| self.written_list(Some(points), form)))
    }
}

pub fn array(items: &mut dyn Iterator<Item = Result<JsValue, Fault>>) -> Result<JsValue, Fault> {
    let array = Array::new();
    for item in items {
        array.push(&item?);
    }
    Ok(array.into())
}
