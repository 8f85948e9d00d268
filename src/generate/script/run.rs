//! Runs a program, so that the generator can check the very logic that it writes.
//!
//! It is stricter than C. An overflow, an index out of range or the reading of an element that was
//! never set makes the result `None`.

use alloc::vec::Vec;

use super::{Expression, Function, Operator, Program, Statement};
use crate::error::Error;
use crate::search::memory;

pub(crate) struct Machine<'a> {
    program: &'a Program,
    /// The locals of the functions that are running. An array's local is the index of its first
    /// element, and its elements lie above the locals.
    stack: Vec<Option<u32>>,
    /// The turns of all loops so far, as a measure of work.
    pub turns: u64,
}

/// A function that is running.
#[derive(Clone, Copy)]
struct Frame<'a> {
    function: &'a Function,
    /// Where its locals start.
    base: usize,
}

enum Flow {
    Onward,
    Return(u32),
}

impl<'a> Machine<'a> {
    pub fn new(program: &'a Program) -> Result<Machine<'a>, Error> {
        // No function calls itself, so the stack never holds more than all their locals, and
        // as many arguments.
        let locals = program.functions.iter().flat_map(|function| &function.locals);
        let most = locals.map(|local| 2 + local.len.unwrap_or(0) as usize).sum();
        Ok(Machine { program, stack: memory::with_capacity(most)?, turns: 0 })
    }

    pub fn call(&mut self, function: usize, arguments: impl Iterator<Item = u32>) -> Option<u32> {
        self.stack.clear();
        self.stack.extend(arguments.map(Some));
        self.enter(function, 0)
    }

    /// Runs a function whose arguments are on the stack from `base` up.
    fn enter(&mut self, function: usize, base: usize) -> Option<u32> {
        let function = &self.program.functions[function];
        self.stack.resize(base + function.locals.len(), None);
        let flow = self.block(&function.body, Frame { function, base })?;
        self.stack.truncate(base);
        if let Flow::Return(value) = flow { Some(value) } else { None }
    }

    fn block(&mut self, block: &[Statement], frame: Frame<'_>) -> Option<Flow> {
        for statement in block {
            if let Flow::Return(value) = self.statement(statement, frame)? {
                return Some(Flow::Return(value));
            }
        }
        Some(Flow::Onward)
    }

    fn statement(&mut self, statement: &Statement, frame: Frame<'_>) -> Option<Flow> {
        match statement {
            Statement::Comment(_) => {}
            Statement::Let(local, value) | Statement::Assign(local, value) => {
                self.stack[frame.base + local] = Some(self.value(value, frame)?);
            }
            Statement::LetArray(local) => {
                let first = self.stack.len();
                self.stack[frame.base + local] = Some(first as u32);
                self.stack.resize(first + frame.function.locals[*local].len? as usize, None);
            }
            Statement::AssignElement(local, index, value) => {
                let place = self.place(*local, index, frame)?;
                self.stack[place] = Some(self.value(value, frame)?);
            }
            Statement::If(condition, then, otherwise) => {
                let branch = if self.value(condition, frame)? != 0 { then } else { otherwise };
                return self.block(branch, frame);
            }
            Statement::While(condition, body) => {
                while self.value(condition, frame)? != 0 {
                    self.turns += 1;
                    if let Flow::Return(value) = self.block(body, frame)? {
                        return Some(Flow::Return(value));
                    }
                }
            }
            Statement::Return(value) => return self.value(value, frame).map(Flow::Return),
        }
        Some(Flow::Onward)
    }

    /// Where on the stack an element of a local array is.
    fn place(&mut self, local: usize, index: &Expression, frame: Frame<'_>) -> Option<usize> {
        let index = self.value(index, frame)?;
        let first = self.stack[frame.base + local]?;
        (index < frame.function.locals[local].len?).then(|| (first + index) as usize)
    }

    fn value(&mut self, expression: &Expression, frame: Frame<'_>) -> Option<u32> {
        match expression {
            Expression::Number(value) => Some(*value),
            Expression::Local(local) => self.stack[frame.base + local],
            Expression::LocalElement(local, index) => {
                let place = self.place(*local, index, frame)?;
                self.stack[place]
            }
            Expression::Element(array, index) => {
                let index = self.value(index, frame)?;
                self.program.arrays[*array].get(index as usize)
            }
            Expression::Call(function, arguments) => {
                let base = self.stack.len();
                for argument in arguments {
                    let value = self.value(argument, frame)?;
                    self.stack.push(Some(value));
                }
                self.enter(*function, base)
            }
            Expression::Complement(operand) => Some(!self.value(operand, frame)?),
            Expression::Binary(operator, operands) => {
                let [left, right] = &**operands;
                match (operator, self.value(left, frame)?) {
                    (Operator::Both, 0) => Some(0),
                    (Operator::Either, 1) => Some(1),
                    (_, left) => operator.apply(left, self.value(right, frame)?),
                }
            }
        }
    }
}
