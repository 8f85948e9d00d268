//! The squares that a command is asked about.

use knightpath::Point;
use knightpath::map::Map;

use crate::arguments::Arguments;
use crate::coordinates::{Coordinates, Notation};
use crate::fault::{Fault, quoted};
use crate::input::lists::{read_operand, read_tidy_operand};
use crate::input::square::Written;
use crate::marks::{Wanted, only_character};
use crate::memory;
use crate::options::{Action, FEN, FROM, Flag, INDEX, MAP, TO, TOWARD, WALLS};

/// The cells that stand for an end or a stop, which a map's reader must know in advance.
pub fn marks_in_use(arguments: &Arguments) -> String {
    let usual: &[&str] = match arguments.command.action {
        _ if !arguments.operands.is_empty() => &[],
        Action::Batch | Action::Judge | Action::Table | Action::Man | Action::Completions => &[],
        Action::Field if arguments.has(TOWARD) => &[Map::TARGET],
        Action::Field | Action::Reach => &[Map::START],
        Action::Path | Action::Distance | Action::Count | Action::Nearest | Action::Tour => {
            &[Map::START, Map::TARGET]
        }
    };
    // With `--walls H`, an H is a hole and not the target.
    let walls = arguments.value(WALLS).unwrap_or_default().to_ascii_uppercase();
    let usual = usual.iter().flat_map(|cells| cells.chars()).filter(|&cell| !walls.contains(cell));
    let operands = arguments.operands.iter().map(String::as_str);
    let words = operands.chain(arguments.values(FROM)).chain(arguments.values(TO));
    words.filter_map(|word| as_mark(word, arguments)).chain(usual).collect()
}

/// The squares of the operands, and how the first is written.
pub fn stops(
    arguments: &Arguments,
    coordinates: &Coordinates,
) -> Result<(Vec<Point>, Notation), Fault> {
    let action = arguments.command.action;
    let (fewest, most, first_of_many) = match action {
        Action::Field => (1, usize::MAX, 0),
        Action::Tour => (1, usize::MAX, 1),
        Action::Nearest => (2, usize::MAX, 1),
        Action::Reach => (1, 1, usize::MAX),
        _ => (2, 2, usize::MAX),
    };
    let mut stops = Stops { coordinates, first_of_many, squares: Vec::new(), notation: None };
    for operand in &arguments.operands {
        if let Some(square) = read_tidy_operand(operand, coordinates) {
            stops.add([square])?;
            continue;
        }
        match as_mark(operand, arguments) {
            Some(mark) => stops.add_marked(Wanted::Typed(mark))?,
            None => stops.add(read_operand(operand, coordinates)?)?,
        }
    }
    if arguments.operands.is_empty() && coordinates.is_map() {
        if !arguments.has(TOWARD) {
            stops.add_marked(Wanted::Start)?;
        }
        if arguments.has(TOWARD) || !matches!(action, Action::Field | Action::Reach) {
            stops.add_marked(Wanted::Target)?;
        }
    }
    match stops.notation {
        Some(notation) if (fewest..=most).contains(&stops.squares.len()) => {
            Ok((stops.squares, notation))
        }
        _ => Err(arguments.misuse()),
    }
}

/// The square that an option such as `--from` gives, if it is given.
pub fn square_of(
    flag: &Flag,
    arguments: &Arguments,
    coordinates: &Coordinates,
) -> Result<Option<Written>, Fault> {
    let Some(word) = arguments.value(flag) else { return Ok(None) };
    let square = match as_mark(word, arguments) {
        Some(mark) => coordinates
            .one_marked(Wanted::Typed(mark))
            .map(|point| (point, coordinates.notation_of_marks())),
        None => read_operand(word, coordinates).and_then(|squares| match squares[..] {
            [square] => Ok(square),
            _ => Err(Fault::input(format!("{} is not one square", quoted(word)))),
        }),
    };
    square.map(Some).map_err(|fault| fault.in_place(flag.name))
}

/// The squares that an option gives in all its values. A mark stands for all its squares.
pub fn squares_of(
    flag: &Flag,
    arguments: &Arguments,
    coordinates: &Coordinates,
) -> Result<Vec<Written>, Fault> {
    let mut squares = Vec::new();
    for word in arguments.values(flag) {
        let added = match as_mark(word, arguments) {
            Some(mark) => coordinates.all_marked(Wanted::Typed(mark)).and_then(|marked| {
                let written =
                    marked.into_iter().map(|square| (square, coordinates.notation_of_marks()));
                Ok(memory::extend(&mut squares, written)?)
            }),
            None => read_operand(word, coordinates).map(|listed| squares.extend(listed)),
        };
        added.map_err(|fault| fault.in_place(flag.name))?;
    }
    Ok(squares)
}

fn as_mark(word: &str, arguments: &Arguments) -> Option<char> {
    let has_marks = arguments.has(MAP) || arguments.has(FEN);
    let is_index = |mark: &char| mark.is_ascii_digit() && arguments.has(INDEX);
    only_character(word.trim().as_bytes()).filter(|mark| has_marks && !is_index(mark))
}

struct Stops<'a> {
    coordinates: &'a Coordinates,
    /// The place from which any number of squares may follow.
    first_of_many: usize,
    squares: Vec<Point>,
    notation: Option<Notation>,
}

impl Stops<'_> {
    fn add(&mut self, squares: impl IntoIterator<Item = Written>) -> Result<(), Fault> {
        for (square, notation) in squares {
            self.notation.get_or_insert(notation);
            memory::push(&mut self.squares, square)?;
        }
        Ok(())
    }

    /// Where there may be many squares, a mark stands for all of its own.
    fn add_marked(&mut self, wanted: Wanted) -> Result<(), Fault> {
        let squares = if self.squares.len() >= self.first_of_many {
            self.coordinates.all_marked(wanted)?
        } else {
            vec![self.coordinates.one_marked(wanted)?]
        };
        let notation = self.coordinates.notation_of_marks();
        self.add(squares.into_iter().map(|square| (square, notation)))
    }
}
