//! Single squares, lists of squares and lists of questions.

#![no_main]

use knightpath::Shape;
use knightpath::text::{Coordinates, Notation, Tokens, read_question, read_square};
use knightpath_fuzz::text::{checked_message, read_every_way};

const SHAPES: [Shape; 4] = [
    Shape::PLANE,
    Shape::CHESSBOARD,
    Shape::new(703, 27).unwrap(),
    Shape::new(Shape::MAX_SIDE, Shape::MAX_SIDE).unwrap(),
];

libfuzzer_sys::fuzz_target!(|input: (u8, bool, bool, &[u8])| {
    let (shape, from_one, on_map, text) = input;
    let shape = SHAPES[usize::from(shape) % SHAPES.len()];
    let coordinates = Coordinates::new(shape, from_one, on_map);

    let list = read_every_way(text, |source, squares| {
        let mut tokens = Tokens::new(source);
        while let Some(square) = read_square(&mut tokens, &coordinates)? {
            squares.push(square);
        }
        Ok(())
    });
    for &square in &list.items {
        assert!(shape.contains(square));
        for notation in [Notation::Pair, if on_map { Notation::Pair } else { Notation::Name }] {
            assert_eq!(coordinates.parse(&coordinates.show(square, notation)).unwrap().0, square);
        }
    }

    let batch = read_every_way(text, |source, questions| {
        let mut tokens = Tokens::new(source);
        while let Some(question) = read_question(&mut tokens, &coordinates)? {
            questions.push(question);
        }
        Ok(())
    });
    let ends = Vec::from_iter(batch.items.iter().flat_map(|question| [question.from, question.to]));
    assert!(list.items.starts_with(&ends), "a batch is also a list");
    assert!(batch.items.is_sorted_by(|earlier, later| earlier.line < later.line));

    if let Ok(argument) = str::from_utf8(text)
        && let Ok((square, _)) = coordinates.parse(argument).map_err(checked_message)
    {
        assert_eq!((list.items, list.fault), (vec![square], None));
    }
});
