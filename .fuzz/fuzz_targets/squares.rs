//! Single squares, lists of squares and batches.

#![no_main]

knightpath_fuzz::mount_the_command!();

use coordinates::{Coordinates, Notation, Numbering};
use fault::Fault;
use input::command_line::read_arguments;
use input::lists::{SquareList, TypedList, read_operand};
use input::questions::{Line, Questions, SharedEnd};
use input::tokens::Tokens;
use knightpath::map::Map;
use knightpath::{Point, Shape};
use knightpath_fuzz::text::{checked_message, read_every_way};
use marks::Marks;

const SHAPES: [Shape; 4] = [
    Shape::PLANE,
    Shape::CHESSBOARD,
    Shape::new(703, 27).unwrap(),
    Shape::new(Shape::MAX_SIDE, Shape::MAX_SIDE).unwrap(),
];

libfuzzer_sys::fuzz_target!(|input: (u8, u8, bool, bool, &[u8])| {
    let (shape, numbering, from_one, on_map, text) = input;
    let shape = SHAPES[usize::from(shape) % SHAPES.len()];
    let numbering = match (numbering % 3, shape.size()) {
        (1, _) => Numbering::RowColumn,
        (2, Some((width, _))) => Numbering::Index { width },
        _ => Numbering::ColumnRow,
    };
    let map: Map = "S.E\n..E".parse().unwrap();
    let marks = if on_map { Marks::Cells(map.marks) } else { Marks::None };
    let coordinates = &Coordinates::new(shape, numbering, from_one, marks);

    let list = read_every_way(text, |source, squares| {
        let mut list = SquareList::new(Tokens::new(source), coordinates);
        while let Some((square, _)) = list.read()? {
            squares.push(square);
        }
        Ok::<_, Fault>(())
    });
    for &square in &list.items {
        assert!(shape.contains(square));
        for notation in [Notation::Numbers, coordinates.notation_of_marks()] {
            let again = read_operand(&coordinates.show(square, notation), coordinates).unwrap();
            assert!(matches!(again[..], [(again, _)] if again == square));
        }
    }

    for shared in [SharedEnd::None, SharedEnd::To(Point::new(0, 0))] {
        let batch = read_every_way(text, |source, questions| {
            let mut tokens = Tokens::new(source);
            let mut lines = Questions::begin(&mut tokens, coordinates, shared)?;
            while let Some(line) = lines.read(&mut tokens)? {
                match line {
                    Line::Plain(question) => questions.push(question),
                    Line::Command(command) => {
                        let arguments = read_arguments(&mut tokens, command, &mut Vec::new())?;
                        assert_eq!(arguments.command.name, command.name);
                        assert!(arguments.path(options::SVG).is_none());
                    }
                }
            }
            Ok::<_, Fault>(())
        });
        assert!(batch.items.is_sorted_by(|earlier, later| earlier.line < later.line));
        let per_line = if shared == SharedEnd::None { 2 } else { 1 };
        let ends =
            batch.items.iter().flat_map(|asked| [asked.from, asked.to].into_iter().take(per_line));
        assert!(ends.clone().all(|end| shape.contains(end)));
        if list.fault.is_none() && batch.fault.is_none() && !text.contains(&b'#') {
            assert!(list.items.ends_with(&Vec::from_iter(ends)), "a batch and a list disagree");
        }
    }

    if let Ok(text) = str::from_utf8(text) {
        let mut quick = TypedList::new(text, coordinates);
        let mut full = SquareList::new(Tokens::over(text), coordinates);
        while let Ok(Some(square)) = full.read() {
            assert_eq!(quick.read().unwrap(), Some(square));
        }
    }

    if let Ok(operand) = str::from_utf8(text)
        && let Ok(squares) = read_operand(operand, coordinates).map_err(checked_message)
    {
        assert!(squares.iter().all(|&(square, _)| shape.contains(square)));
    }
});
