//! A program's functions as source code. The two languages differ only in what [`Dialect`] asks.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use crate::generate::script::{Expression, Function, Local, Operator, Program, Statement};

pub(super) trait Dialect {
    /// The indents of a function itself.
    const DEPTH: usize;

    /// A function's lines up to its first statement.
    fn opening(&self, function: &Function) -> Vec<String>;
    /// The name to call a function by, or to read an array's element by.
    fn callee(&self, name: &str) -> String;
    fn number(&self, value: u32) -> String;
    /// The start of a statement that declares a variable, up to its `=`.
    fn declaration(&self, local: &Local) -> String;
    fn array_declaration(&self, name: &str, len: u32) -> String;
    fn element(&self, array: &str, index: &str) -> String;
    fn element_assignment(&self, array: &str, index: &str, value: &str) -> String;
    fn condition(&self, condition: &str) -> String;
    fn complement(&self) -> char;
    /// A function that applies the operator, if the language's own symbol does not do.
    fn function_for(&self, operator: Operator) -> Option<&'static str>;
    /// A number that is about to be shifted.
    fn shifted(&self, number: String) -> String;
}

/// Writes every function, each after an empty line.
pub(super) fn write<D: Dialect>(
    out: &mut dyn Write,
    program: &Program,
    dialect: &D,
) -> fmt::Result {
    for function in &program.functions {
        let mut printer = Printer { out, program, function, dialect, depth: D::DEPTH };
        printer.out.write_str("\n")?;
        function.comments.iter().try_for_each(|comment| printer.line(&format!("// {comment}")))?;
        dialect.opening(function).iter().try_for_each(|line| printer.line(line))?;
        printer.block(&function.body)?;
        printer.line("}")?;
    }
    Ok(())
}

struct Printer<'a, D> {
    out: &'a mut dyn Write,
    program: &'a Program,
    function: &'a Function,
    dialect: &'a D,
    depth: usize,
}

impl<D: Dialect> Printer<'_, D> {
    fn line(&mut self, text: &str) -> fmt::Result {
        writeln!(self.out, "{:indent$}{text}", "", indent = 4 * self.depth)
    }

    fn block(&mut self, block: &[Statement]) -> fmt::Result {
        self.depth += 1;
        block.iter().try_for_each(|statement| self.statement(statement))?;
        self.depth -= 1;
        Ok(())
    }

    fn statement(&mut self, statement: &Statement) -> fmt::Result {
        let (dialect, locals) = (self.dialect, &self.function.locals);
        let line = match statement {
            Statement::Comment(comment) => format!("// {comment}"),
            // Nothing has side effects, and C would warn of it.
            Statement::Let(local, _) if !locals[*local].is_read => return Ok(()),
            Statement::Let(local, value) => {
                format!("{} = {};", dialect.declaration(&locals[*local]), self.text(value))
            }
            Statement::LetArray(local) => {
                dialect.array_declaration(&locals[*local].name, locals[*local].len.unwrap_or(0))
            }
            Statement::Assign(local, value) => self.assignment(*local, value),
            Statement::AssignElement(local, index, value) => dialect.element_assignment(
                &locals[*local].name,
                &self.text(index),
                &self.text(value),
            ),
            Statement::If(condition, then, otherwise) => {
                self.line(&format!("if {} {{", dialect.condition(&self.text(condition))))?;
                self.block(then)?;
                if !otherwise.is_empty() {
                    self.line("} else {")?;
                    self.block(otherwise)?;
                }
                "}".into()
            }
            Statement::While(condition, body) => {
                self.line(&format!("while {} {{", dialect.condition(&self.text(condition))))?;
                self.block(body)?;
                "}".into()
            }
            Statement::Return(value) => format!("return {};", self.text(value)),
        };
        self.line(&line)
    }

    fn assignment(&self, local: usize, value: &Expression) -> String {
        let name = &self.function.locals[local].name;
        match value {
            Expression::Binary(operator, operands)
                if operands[0] == Expression::Local(local)
                    && self.dialect.function_for(*operator).is_none() =>
            {
                format!("{name} {}= {};", operator.symbol(), self.text(&operands[1]))
            }
            _ => format!("{name} = {};", self.text(value)),
        }
    }

    fn text(&self, expression: &Expression) -> String {
        let dialect = self.dialect;
        let call = |callee: &str, arguments: &[Expression]| {
            format!(
                "{callee}({})",
                Vec::from_iter(arguments.iter().map(|argument| self.text(argument))).join(", ")
            )
        };
        match expression {
            Expression::Number(value) => dialect.number(*value),
            Expression::Local(local) => self.function.locals[*local].name.clone(),
            Expression::LocalElement(local, index) => {
                dialect.element(&self.function.locals[*local].name, &self.text(index))
            }
            Expression::Element(array, index) => {
                format!(
                    "{}({})",
                    dialect.callee(&reader_of(&self.program.arrays[*array].name)),
                    self.text(index)
                )
            }
            Expression::Call(function, arguments) => {
                call(&dialect.callee(&self.program.functions[*function].name), arguments)
            }
            Expression::Complement(operand) => {
                format!("{}{}", dialect.complement(), self.operand(operand, None))
            }
            Expression::Binary(operator, operands) => match dialect.function_for(*operator) {
                Some(function) => call(function, &**operands),
                None => self.operation(*operator, operands),
            },
        }
    }

    fn operation(&self, operator: Operator, [left, right]: &[Expression; 2]) -> String {
        let mut left_text = self.operand(left, Some((operator, true)));
        if matches!(
            (operator, left),
            (Operator::ShiftUp | Operator::ShiftDown, Expression::Number(_))
        ) {
            left_text = self.dialect.shifted(left_text);
        }
        format!(
            "{left_text} {} {}",
            operator.symbol(),
            self.operand(right, Some((operator, false)))
        )
    }

    /// An operand of `outer`, and whether it is the left one. C and Rust rank some operators
    /// differently, so it gets brackets unless every reader would group it rightly.
    fn operand(&self, operand: &Expression, outer: Option<(Operator, bool)>) -> String {
        let text = self.text(operand);
        let Expression::Binary(inner, _) = operand else { return text };
        let is_clear = |(outer, is_left): (Operator, bool)| {
            let is_tighter = inner.precedence() > outer.precedence();
            let continues = is_left
                && inner.precedence() == outer.precedence()
                && (inner.is_arithmetic() || *inner == outer);
            continues
                || (is_tighter
                    && inner.is_arithmetic()
                    && (outer.is_arithmetic() || outer.is_comparison()))
                || (is_tighter && inner.is_comparison())
        };
        if self.dialect.function_for(*inner).is_some() || outer.is_some_and(is_clear) {
            text
        } else {
            format!("({text})")
        }
    }
}

/// The function that reads an element of the array with this name.
pub(super) fn reader_of(array: &str) -> String {
    format!("{}_at", array.to_ascii_lowercase())
}
