//! The input and output of the contest problems.

use std::io::{BufWriter, Read, Write};
use std::ops::RangeInclusive;

use knightpath::{Bitboard, Error, Point, Shape, Square};

use crate::decimal::{parse_integer, write_decimal};
use crate::fault::Fault;
use crate::input::tokens::{Source, Tokens, is_blank};

/// A contest's format.
pub struct Format {
    /// The names of the problems that use it.
    pub names: &'static [&'static str],
    /// What a case looks like.
    pub case: &'static str,
    solve: fn(&mut Cases<'_, '_>) -> Result<(), Fault>,
}

/// Every format.
pub const FORMATS: &[Format] = &[
    Format { names: &["uva439", "poj2243"], case: "FROM TO, on 8x8", solve: knight_moves },
    Format {
        names: &["gdoi2003"],
        case: "b, b blocked squares, FROM TO; -1 ends",
        solve: obstacles,
    },
    Format { names: &["queen"], case: "n m kx ky qx qy, from 1", solve: queen },
    Format {
        names: &["poj1915", "boj7562"],
        case: "the number of cases, then n x1 y1 x2 y2, from 0",
        solve: counted,
    },
    Format {
        names: &["grasshopper"],
        case: "rows columns r1 c1 r2 c2, from 1",
        solve: grasshopper,
    },
    Format { names: &["knightstrip"], case: "x y, on the plane; END ends", solve: knight_strip },
];

impl Format {
    /// Answers every case of `input`. `output` is flushed whenever more input is needed.
    pub fn judge(
        &self,
        input: &mut dyn Read,
        output: &mut BufWriter<&mut dyn Write>,
    ) -> Result<(), Fault> {
        (self.solve)(&mut Cases(Tokens::new(Dialogue { input, output })))
    }
}

struct Dialogue<'a, 'w> {
    input: &'a mut dyn Read,
    output: &'a mut BufWriter<&'w mut dyn Write>,
}

impl Source for Dialogue<'_, '_> {
    fn fill(&mut self, buffer: &mut [u8]) -> Result<usize, Fault> {
        self.output.flush()?;
        self.input.fill(buffer)
    }
}

struct Cases<'a, 'w>(Tokens<Dialogue<'a, 'w>>);

const SIDES: RangeInclusive<i128> = 1..=Shape::MAX_SIDE as i128;
const COUNTS: RangeInclusive<i128> = 0..=u64::MAX as i128;

impl Cases<'_, '_> {
    #[inline(always)]
    fn has_more(&mut self) -> Result<bool, Fault> {
        Ok(self.0.skip_while(is_blank)?.is_some())
    }

    #[inline(always)]
    fn square(&mut self) -> Result<Square, Fault> {
        if let Some(square) = self.0.parse_tidy(2, Square::from_ascii) {
            return Ok(square);
        }
        self.has_more()?;
        self.0.parse_until(is_blank, Square::from_ascii, || "a square from a1 to h8")
    }

    /// Two squares, or `None` at the end of the input.
    #[inline(always)]
    fn ends(&mut self) -> Result<Option<(Square, Square)>, Fault> {
        let both = |text: &[u8]| {
            Square::from_ascii(&text[..2])
                .zip(Square::from_ascii(&text[3..]))
                .filter(|_| text[2] == b' ')
        };
        match self.0.parse_tidy(5, both) {
            None if self.has_more()? => Ok(Some((self.square()?, self.square()?))),
            ends => Ok(ends),
        }
    }

    #[inline(always)]
    fn integer(&mut self, what: &str, range: RangeInclusive<i128>) -> Result<i128, Fault> {
        self.has_more()?;
        self.0.parse_until(
            is_blank,
            |token| parse_integer(token).filter(|value| range.contains(value)),
            || format!("{what} from {} to {}", range.start(), range.end()),
        )
    }

    /// Reads two points whose coordinates count from `origin`, and answers for them.
    #[inline(always)]
    fn distance(
        &mut self,
        (width, height): (i128, i128),
        origin: i128,
    ) -> Result<Option<u64>, Fault> {
        let mut ends = [Point::default(); 2];
        for end in &mut ends {
            end.x = (self.integer("a coordinate", origin..=width - 1 + origin)? - origin) as i64;
            end.y = (self.integer("a coordinate", origin..=height - 1 + origin)? - origin) as i64;
        }
        let shape = Shape::new(width as u64, height as u64).ok_or(Error::NoSquares)?;
        Ok(shape.knight_distance(ends[0], ends[1]).map_err(Error::from)?)
    }

    #[inline(always)]
    fn say(&mut self, text: &[u8]) -> Result<(), Fault> {
        Ok(self.0.source.output.write_all(text)?)
    }

    #[inline(always)]
    fn say_number(&mut self, number: u64) -> Result<(), Fault> {
        Ok(write_decimal(self.0.source.output, number)?)
    }

    #[inline(always)]
    fn say_distance(&mut self, distance: Option<u64>, otherwise: &[u8]) -> Result<(), Fault> {
        match distance {
            Some(moves) => self.say_number(moves)?,
            None => self.say(otherwise)?,
        }
        self.say(b"\n")
    }
}

fn knight_moves(cases: &mut Cases<'_, '_>) -> Result<(), Fault> {
    while let Some((from, to)) = cases.ends()? {
        // Whole words, since patching single bytes into a line stalls the copy that follows.
        let word = |text: &[u8; 8]| u64::from_le_bytes(*text);
        let name = |square: Square| u64::from(u16::from_le_bytes(square.to_ascii()));
        let squares = name(from) | word(b"\0\0 to \0\0") | (name(to) << 48);
        let moves = word(b" takes 0") + (u64::from(from.knight_distance(to)) << 56);
        cases.say(b"To get from ")?;
        cases.say(&squares.to_le_bytes())?;
        cases.say(&moves.to_le_bytes())?;
        cases.say(b" knight moves.\n")?;
    }
    Ok(())
}

fn obstacles(cases: &mut Cases<'_, '_>) -> Result<(), Fault> {
    let mut board = 0;
    while cases.has_more()? {
        let count = cases.integer("a number of obstacles", -1..=u32::MAX.into())?;
        let Ok(count) = u32::try_from(count) else { break };
        let mut blocked = Bitboard::EMPTY;
        for _ in 0..count {
            blocked |= cases.square()?;
        }
        let (from, to) = (cases.square()?, cases.square()?);
        board += 1;
        cases.say(b"Board ")?;
        cases.say_number(board)?;
        cases.say(b": ")?;
        match from.knight_distance_avoiding(to, blocked) {
            Some(moves) => {
                cases.say_number(moves.into())?;
                cases.say(b" moves\n")?;
            }
            None => cases.say(b"not reachable\n")?,
        }
    }
    Ok(())
}

fn queen(cases: &mut Cases<'_, '_>) -> Result<(), Fault> {
    while cases.has_more()? {
        let side = cases.integer("a side", SIDES)?;
        let allowed = cases.integer("a number of moves", COUNTS)? as u64;
        if cases.distance((side, side), 1)?.is_some_and(|moves| moves <= allowed) {
            cases.say(b"Knight can reach Queen within ")?;
        } else {
            cases.say(b"Knight cannot reach Queen within ")?;
        }
        cases.say_number(allowed)?;
        cases.say(b" moves!\n")?;
    }
    Ok(())
}

fn counted(cases: &mut Cases<'_, '_>) -> Result<(), Fault> {
    if !cases.has_more()? {
        return Ok(());
    }
    let count = cases.integer("a number of cases", COUNTS)?;
    for done in 0..count {
        if !cases.has_more()? {
            return Err(cases.0.unexpected(0, &format_args!("case {} of {count}", done + 1)));
        }
        let side = cases.integer("a side", SIDES)?;
        let distance = cases.distance((side, side), 0)?;
        cases.say_distance(distance, b"-1")?;
    }
    if cases.has_more()? {
        let expected = format_args!("the end of the input, as the number of cases is {count}");
        return Err(cases.0.unexpected(0, &expected));
    }
    Ok(())
}

fn grasshopper(cases: &mut Cases<'_, '_>) -> Result<(), Fault> {
    while cases.has_more()? {
        // Rows come first throughout, and transposing a board changes no distance.
        let size = (
            cases.integer("a number of rows", SIDES)?,
            cases.integer("a number of columns", SIDES)?,
        );
        let distance = cases.distance(size, 1)?;
        cases.say_distance(distance, b"impossible")?;
    }
    Ok(())
}

fn knight_strip(cases: &mut Cases<'_, '_>) -> Result<(), Fault> {
    let reach = -SIDES.end()..=*SIDES.end();
    while let Some(first) = cases.0.skip_while(is_blank)? {
        if first.is_ascii_alphabetic() {
            let is_end = |word: &[u8]| word.eq_ignore_ascii_case(b"END").then_some(());
            return cases.0.parse_until(is_blank, is_end, || "a coordinate or END");
        }
        let x = cases.integer("a coordinate", reach.clone())? as i64;
        let y = cases.integer("a coordinate", reach.clone())? as i64;
        let moves = Shape::PLANE.knight_distance(Point::default(), Point::new(x, y));
        cases.say_distance(moves.map_err(Error::from)?, b"")?;
    }
    Ok(())
}
