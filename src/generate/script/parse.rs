//! Turns a script into a program, by recursive descent.
//!
//! A function is parsed when it is first called, and constants are worked out on the spot. Scripts
//! are part of this crate, so a mistake in one needs no message: it makes these functions `None`.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::tokens::Tokens;
use super::{Array, Expression, Function, Local, Operator, Program, Script, Statement};

const LEVEL: &str = "level";

impl Script {
    /// The functions with these names, and all that they use.
    pub fn parse(self, entries: &[&str], has_levels: bool) -> Option<Program> {
        let Script { text, constants, arrays } = self;
        let mut parser = Parser {
            definitions: definitions(&text)?,
            constants: &constants,
            unused_arrays: arrays,
            has_levels,
            program: Program { functions: Vec::new(), arrays: Vec::new() },
        };
        entries.iter().try_for_each(|name| parser.function(name).map(drop))?;
        Some(parser.program)
    }
}

/// The name of each function, and where its comments start.
fn definitions(text: &str) -> Option<Vec<(&str, Tokens<'_>)>> {
    let (mut tokens, mut definitions) = (Tokens(text), Vec::new());
    while !tokens.peek().is_empty() {
        let start = tokens;
        while tokens.comment().is_some() {}
        tokens.expect("fn")?;
        definitions.push((tokens.take(), start));
        tokens.skip_block()?;
    }
    Some(definitions)
}

struct Parser<'a> {
    definitions: Vec<(&'a str, Tokens<'a>)>,
    constants: &'a [(String, Vec<u32>)],
    unused_arrays: Vec<Array>,
    has_levels: bool,
    program: Program,
}

impl<'a> Parser<'a> {
    fn function(&mut self, name: &str) -> Option<usize> {
        if let Some(index) = self.program.function(name) {
            return Some(index);
        }
        let (_, tokens) = *self.definitions.iter().find(|(known, _)| *known == name)?;
        let function = Body { parser: self, tokens, locals: Vec::new() }.function()?;
        self.program.functions.push(function);
        Some(self.program.functions.len() - 1)
    }

    /// An array that the layout defines, or one that holds a constant's value for each level.
    fn array(&mut self, name: &str) -> Option<usize> {
        if let Some(index) = self.program.arrays.iter().position(|array| array.name == name) {
            return Some(index);
        }
        let array = match self.unused_arrays.iter().position(|array| array.name == name) {
            Some(index) => self.unused_arrays.remove(index),
            None => Array::new(name, 8, self.constant(name)?.iter().copied()).ok()?,
        };
        self.program.arrays.push(array);
        Some(self.program.arrays.len() - 1)
    }

    fn constant(&self, name: &str) -> Option<&'a [u32]> {
        self.constants.iter().find(|(known, _)| known == name).map(|(_, values)| &values[..])
    }
}

/// The parser of one function.
struct Body<'p, 'a> {
    parser: &'p mut Parser<'a>,
    tokens: Tokens<'a>,
    locals: Vec<Local>,
}

impl Body<'_, '_> {
    fn function(mut self) -> Option<Function> {
        let comments = core::iter::from_fn(|| self.tokens.comment()).map(String::from).collect();
        self.tokens.expect("fn")?;
        let name = self.tokens.take().into();
        let parameters = self.list(|body| Some(body.declare()))?.len();
        let body = self.block()?;
        Some(Function { name, comments, parameters, locals: self.locals, body })
    }

    /// Parameters or arguments, in brackets.
    fn list<T>(&mut self, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        self.tokens.expect("(")?;
        while !self.tokens.eat(")") {
            if self.parser.has_levels || !self.tokens.eat(LEVEL) {
                items.push(item(self)?);
            }
            self.tokens.eat(",");
        }
        Some(items)
    }

    fn declare(&mut self) -> usize {
        let name = self.tokens.take().into();
        self.locals.push(Local { name, len: None, is_assigned: false, is_read: false });
        self.locals.len() - 1
    }

    fn local(&self, name: &str) -> Option<usize> {
        self.locals.iter().rposition(|local| local.name == name)
    }

    fn block(&mut self) -> Option<Vec<Statement>> {
        let mut block = Vec::new();
        self.tokens.expect("{")?;
        while !self.tokens.eat("}") {
            if let Some(Statement::Return(_)) = block.last() {
                // An `if` on a constant has returned, so the rest cannot be reached.
                self.skip_statement()?;
            } else if self.tokens.eat("if") {
                block.append(&mut self.branches()?);
            } else {
                block.push(self.statement()?);
            }
        }
        Some(block)
    }

    fn skip_statement(&mut self) -> Option<()> {
        match self.tokens.peek() {
            "" => None,
            "{" => self.tokens.skip_block(),
            token => self.tokens.expect(token),
        }
    }

    /// What follows `if`: one statement or, for a constant, those of the branch that is taken.
    fn branches(&mut self) -> Option<Vec<Statement>> {
        let condition = self.expression(0)?;
        if condition == Expression::Number(0) {
            self.tokens.skip_block()?;
            return self.otherwise();
        }
        let then = self.block()?;
        if let Expression::Number(_) = condition {
            while self.tokens.eat("else") {
                self.tokens.skip_block()?;
            }
            return Some(then);
        }
        Some([Statement::If(condition, then, self.otherwise()?)].into())
    }

    fn otherwise(&mut self) -> Option<Vec<Statement>> {
        if !self.tokens.eat("else") {
            Some(Vec::new())
        } else if self.tokens.eat("if") {
            self.branches()
        } else {
            self.block()
        }
    }

    fn statement(&mut self) -> Option<Statement> {
        if let Some(comment) = self.tokens.comment() {
            return Some(Statement::Comment(comment.into()));
        }
        let statement = match self.tokens.take() {
            "while" => return Some(Statement::While(self.expression(0)?, self.block()?)),
            "return" => Statement::Return(self.expression(0)?),
            "let" => self.declaration()?,
            name => self.assignment(self.local(name)?)?,
        };
        self.tokens.expect(";").map(|()| statement)
    }

    fn declaration(&mut self) -> Option<Statement> {
        self.tokens.eat("mut");
        let local = self.declare();
        self.tokens.expect("=")?;
        if !self.tokens.eat("[") {
            return Some(Statement::Let(local, self.expression(0)?));
        }
        self.tokens.expect("_")?;
        self.tokens.expect(";")?;
        let Expression::Number(len) = self.expression(0)? else { return None };
        self.locals[local].len = Some(len);
        self.tokens.expect("]").map(|()| Statement::LetArray(local))
    }

    /// `a += b` becomes `a = a + b`.
    fn assignment(&mut self, local: usize) -> Option<Statement> {
        self.locals[local].is_assigned = true;
        let index = if self.locals[local].len.is_some() { Some(self.index()?) } else { None };
        let operator = Operator::parse(self.tokens.take().strip_suffix('=')?);
        let mut value = self.expression(0)?;
        if let Some(operator) = operator {
            let element = index.clone().map(|index| Expression::LocalElement(local, index));
            value = combine(operator, element.unwrap_or(Expression::Local(local)), value);
        }
        Some(match index {
            Some(index) => Statement::AssignElement(local, *index, value),
            None => Statement::Assign(local, value),
        })
    }

    fn index(&mut self) -> Option<Box<Expression>> {
        self.tokens.expect("[")?;
        let index = self.expression(0)?;
        self.tokens.expect("]").map(|()| Box::new(index))
    }

    /// An expression whose operators have at least this precedence.
    fn expression(&mut self, precedence: usize) -> Option<Expression> {
        let mut left = self.operand()?;
        while let Some(operator) =
            Operator::parse(self.tokens.peek()).filter(|next| next.precedence() >= precedence)
        {
            self.tokens.take();
            left = combine(operator, left, self.expression(operator.precedence() + 1)?);
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<Expression> {
        match self.tokens.take() {
            "(" => {
                let inner = self.expression(0)?;
                self.tokens.expect(")").map(|()| inner)
            }
            "!" => Some(match self.operand()? {
                Expression::Number(value) => Expression::Number(!value),
                operand => Expression::Complement(Box::new(operand)),
            }),
            word if word.starts_with(|first: char| first.is_ascii_digit()) => {
                let (digits, radix) =
                    word.strip_prefix("0x").map_or((word, 10), |digits| (digits, 16));
                u32::from_str_radix(digits, radix).ok().map(Expression::Number)
            }
            name => self.named(name),
        }
    }

    fn named(&mut self, name: &str) -> Option<Expression> {
        if self.tokens.peek() == "(" {
            return Some(Expression::Call(
                self.parser.function(name)?,
                self.list(|body| body.expression(0))?,
            ));
        }
        if let Some(local) = self.local(name) {
            self.locals[local].is_read = true;
            return Some(match self.locals[local].len {
                Some(_) => Expression::LocalElement(local, self.index()?),
                None => Expression::Local(local),
            });
        }
        match self.parser.constant(name) {
            Some([first, rest @ ..]) if rest.iter().all(|value| value == first) => {
                Some(Expression::Number(*first))
            }
            Some(_) => {
                Some(Expression::Element(self.parser.array(name)?, Box::new(self.named(LEVEL)?)))
            }
            None => Some(Expression::Element(self.parser.array(name)?, self.index()?)),
        }
    }
}

/// The operation, or its result if constants decide it.
fn combine(operator: Operator, left: Expression, right: Expression) -> Expression {
    let is_neutral =
        |operand: &Expression| operator.neutral().map(Expression::Number).as_ref() == Some(operand);
    if let (Expression::Number(a), Expression::Number(b)) = (&left, &right)
        && let Some(result) = operator.apply(*a, *b)
    {
        Expression::Number(result)
    } else if is_neutral(&right) {
        left
    } else if is_neutral(&left) && operator.commutes() {
        right
    } else {
        Expression::Binary(operator, Box::new([left, right]))
    }
}
