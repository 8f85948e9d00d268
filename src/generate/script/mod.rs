//! The small language in which each layout's lookup is written, once.
//!
//! A script is parsed into a [`Program`], which is then written as C or as Rust, and which the
//! generator also runs, to check the table. It looks like Rust with every type left out:
//!
//! ```text
//! /// The distance between two squares.
//! fn distance(level, from, to) {
//!     let index = from * SQUARES + to;
//!     if HAS_OFFSET {
//!         return CELLS[FIRST_CELL + index];
//!     }
//!     return CELLS[index];
//! }
//! ```
//!
//! | Piece | Meaning |
//! |---|---|
//! | Values | Every one is a `u32`. Only `+%`, `-%` and `*%` may overflow. There is no division |
//! | Statements | `let`, `let mut`, `=`, `+=` and its like, `if`, `else`, `while`, `return` and `// comments` |
//! | `let mut words = [_; N];` | An array on the stack. Each element is set before it is read |
//! | `NAME` | A constant that the layout defines. If it differs between levels, it is read from an array |
//! | `NAME[index]` | An element of an [`Array`] that the layout defines |
//! | `level` | Left out of parameters and arguments, unless there are several levels |
//!
//! An `if` on a constant keeps only the branch that is taken, and a function or an array that is
//! never used is left out. So one script serves every variant of a layout, and pays for none.

mod array;
mod operator;
mod parse;
mod run;
mod tokens;

use alloc::string::String;
use alloc::{boxed::Box, vec::Vec};

pub(super) use array::{Array, bits_for};
pub(super) use operator::Operator;
pub(super) use run::Machine;

/// What a layout hands to the parser.
#[derive(Default)]
pub(super) struct Script {
    /// The functions, in any order. Of two with one name, the first is used.
    pub text: String,
    /// Each with one value, or with one for each level.
    constants: Vec<(String, Vec<u32>)>,
    /// Of two with one name, the first is used.
    arrays: Vec<Array>,
}

impl Script {
    pub fn define(&mut self, name: &str, value: usize) {
        self.define_by_level(name, [value]);
    }

    pub fn define_flag(&mut self, name: &str, is_set: bool) {
        self.define(name, is_set.into());
    }

    pub fn define_by_level(&mut self, name: &str, values: impl IntoIterator<Item = usize>) {
        self.constants.push((name.into(), values.into_iter().map(|value| value as u32).collect()));
    }

    pub fn bytes(&self) -> usize {
        self.arrays.iter().map(Array::written_bytes).sum()
    }

    pub fn add(&mut self, array: Array) {
        self.arrays.push(array);
    }
}

/// A parsed script. A function comes after those that it calls.
#[derive(Clone, Debug)]
pub(super) struct Program {
    pub functions: Vec<Function>,
    pub arrays: Vec<Array>,
}

impl Program {
    pub fn function(&self, name: &str) -> Option<usize> {
        self.functions.iter().position(|function| function.name == name)
    }

    /// Makes the function of this name, if there is one, return another constant.
    pub fn redefine(&mut self, name: &str, value: u32) {
        if let Some(function) = self.function(name) {
            self.functions[function].body = [Statement::Return(Expression::Number(value))].into();
        }
    }

    /// The bytes of all the arrays.
    pub fn bytes(&self) -> usize {
        self.arrays.iter().map(Array::written_bytes).sum()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Function {
    pub name: String,
    pub comments: Vec<String>,
    /// How many of the first `locals` are parameters.
    pub parameters: usize,
    pub locals: Vec<Local>,
    pub body: Vec<Statement>,
}

#[derive(Clone, Debug)]
pub(super) struct Local {
    pub name: String,
    /// The elements, if it is an array.
    pub len: Option<u32>,
    pub is_assigned: bool,
    pub is_read: bool,
}

/// A `usize` in these is an index into the function's locals, or the program's functions or arrays.
#[derive(Clone, Debug)]
pub(super) enum Statement {
    Comment(String),
    Let(usize, Expression),
    LetArray(usize),
    Assign(usize, Expression),
    AssignElement(usize, Expression, Expression),
    If(Expression, Vec<Statement>, Vec<Statement>),
    While(Expression, Vec<Statement>),
    Return(Expression),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Expression {
    Number(u32),
    Local(usize),
    LocalElement(usize, Box<Expression>),
    Element(usize, Box<Expression>),
    Call(usize, Vec<Expression>),
    /// Flips every bit.
    Complement(Box<Expression>),
    Binary(Operator, Box<[Expression; 2]>),
}
