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
use crate::options::{Action, FEN, FROM, Flag, INDEX, MAP, TO, WALLS};

/// The cells that stand for an end or a stop, which a map's reader must know in advance.
pub fn marks_in_use(arguments: &Arguments) -> String {
    let usual: &[&str] = match arguments.command.action {
        _ if !arguments.operands.is_empty() => &[],
        Action::Batch | Action::Judge | Action::Table => &[],
        Action::Field => &[Map::START],
        Action::Path | Action::Distance | Action::Count | Action::Tour => {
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
    let mut stops =
        Stops { coordinates, is_tour: action == Action::Tour, squares: Vec::new(), notation: None };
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
        stops.add_marked(Wanted::Start)?;
        if action != Action::Field {
            stops.add_marked(Wanted::Target)?;
        }
    }
    let wanted = if action == Action::Field { 1 } else { 2 };
    match stops.notation {
        Some(notation) if stops.is_tour || stops.squares.len() == wanted => {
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
    is_tour: bool,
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

    /// Among the later stops of a tour, a mark stands for all its squares.
    fn add_marked(&mut self, wanted: Wanted) -> Result<(), Fault> {
        let squares = if self.is_tour && !self.squares.is_empty() {
            self.coordinates.all_marked(wanted)?
        } else {
            vec![self.coordinates.one_marked(wanted)?]
        };
        let notation = self.coordinates.notation_of_marks();
        self.add(squares.into_iter().map(|square| (square, notation)))
    }
}
