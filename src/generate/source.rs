//! A table as source code.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::{CellBits, NO_ROUTE, Table};
use crate::geometry::{Offset, Point};

/// The language of a generated table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// Items for `include!` or for a module of their own. They need Rust 1.83, and no library.
    Rust,
    /// A header for C99 and C++, which includes nothing.
    C,
}

/// The prefix of a generated table's names. It is an identifier, so it can add no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name<'a>(&'a str);

impl<'a> Name<'a> {
    /// `None` unless `name` is ASCII letters, digits and `_`, and does not start with a digit.
    pub fn new(name: &'a str) -> Option<Name<'a>> {
        let starts_well = name.starts_with(|first: char| !first.is_ascii_digit());
        let is_word = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        (starts_well && is_word).then_some(Name(name))
    }
}

/// The prefix `knight`.
impl Default for Name<'_> {
    fn default() -> Self {
        Name("knight")
    }
}

/// What differs between the languages. In the texts, `$key$` stands for a value.
struct Syntax {
    option: &'static str,
    template: &'static str,
    /// An expression for the cell at `index`, with 4, 8 and 16 bits.
    cell: [&'static str; 3],
    /// The result for a cell that may hold the code for "no route", and for one that cannot.
    result: [&'static str; 2],
    /// The further condition on a lame piece's move. A square is free if it reaches itself.
    leg_is_free: &'static str,
    pair: fn(Offset) -> String,
    byte: fn(u8) -> String,
    line_end: &'static str,
}

const RUST: Syntax = Syntax {
    option: "rust",
    template: include_str!("table.rs.in"),
    cell: [
        "$name$_CELLS[index / 2].rotate_right(index as u32 * 4) & 15",
        "$name$_CELLS[index]",
        "u16::from_le_bytes([$name$_CELLS[2 * index], $name$_CELLS[2 * index + 1]])",
    ],
    result: ["if cell == $no_route$ { None } else { Some($widened$) }", "Some($widened$)"],
    leg_is_free: "\n            && {\
        \n                let leg = from.wrapping_add_signed(dy / 2 * $width$ + dx / 2);\
        \n                $name$_distance(leg, leg).is_some()\
        \n            }",
    pair: |step| format!("({}, {})", step.dx, step.dy),
    // A byte string compiles far faster than a list of numbers.
    byte: |byte| format!("\\x{byte:02x}"),
    line_end: "\\\n",
};

const C: Syntax = Syntax {
    option: "c",
    template: include_str!("table.h.in"),
    cell: [
        "($name$_cells[index / 2] >> (index % 2 * 4)) & 15u",
        "$name$_cells[index]",
        "$name$_cells[2 * index] + 256u * $name$_cells[2 * index + 1]",
    ],
    result: ["cell == $no_route$u ? -1 : (int)cell", "(int)cell"],
    leg_is_free: "\n            && $name$_distance(from + (unsigned)(dy / 2 * $width$ + dx / 2),\
        \n                from + (unsigned)(dy / 2 * $width$ + dx / 2)) == 0",
    pair: |step| format!("{{{}, {}}}", step.dx, step.dy),
    byte: |byte| format!("{byte},"),
    line_end: "\n",
};

impl Table {
    /// Source code that defines `NAME_distance` and `NAME_next`, where the square `x,y` has the
    /// index `y * width + x`. The same table always gives the same bytes.
    pub fn source(&self, language: Language, name: Name<'_>) -> String {
        let mut source = String::with_capacity(self.byte_count() * (LONGEST + 1));
        // Writing to a `String` never returns an error.
        let _ = self.write_source(&mut source, language, name);
        source
    }

    /// Writes [`source`](Table::source) piece by piece. Only the code around the cells is held in
    /// memory, and it is allocated before the first write.
    ///
    /// # Errors
    ///
    /// `out` fails.
    pub fn write_source(
        &self,
        out: &mut impl fmt::Write,
        language: Language,
        Name(name): Name<'_>,
    ) -> fmt::Result {
        let syntax = match language {
            Language::Rust => &RUST,
            Language::C => &C,
        };
        let moves = self.moves_that_fit();
        let pairs = Vec::from_iter(moves.iter().copied().map(syntax.pair));
        let all_reachable = !self.distances.contains(&NO_ROUTE);
        // The first values hold keys themselves, so the order matters.
        let values = [
            ("cell", syntax.cell[self.bits as usize / 8].to_string()),
            ("result", syntax.result[usize::from(all_reachable)].to_string()),
            ("out_of_range", if all_reachable { "return None;" } else { "$no_route$" }.to_string()),
            (
                "widened",
                if self.bits == CellBits::Sixteen { "cell" } else { "cell as u16" }.to_string(),
            ),
            ("leg_is_free", if self.piece.lame { syntax.leg_is_free } else { "" }.to_string()),
            ("piece", self.piece.to_string()),
            ("width", self.width.to_string()),
            ("height", self.height.to_string()),
            ("squares", (self.width * self.height).to_string()),
            ("blocked", self.blocked.len().to_string()),
            ("bytes", self.byte_count().to_string()),
            ("bits", (self.bits as u8).to_string()),
            ("no_route", self.bits.no_route().to_string()),
            ("move_count", moves.len().to_string()),
            ("moves", pairs.join(", ")),
            ("command", self.command(syntax)),
            ("name", name.to_string()),
            ("id", format!("{:#018x}u", fingerprint(&self.command(syntax)))),
        ];
        let filled = values.iter().fold(syntax.template.to_string(), |text, (key, value)| {
            text.replace(&format!("${key}$"), value)
        });
        let (head, tail) = filled.split_once("$cells$\n").unwrap_or_default();
        let spellings = spellings(syntax);
        out.write_str(head)?;
        write_literals(out, self, &spellings, syntax.line_end)?;
        out.write_str(tail)
    }

    /// The distinct moves that the board has room for. C has no empty arrays, so a piece that
    /// cannot move gets the null move, which never brings it closer.
    fn moves_that_fit(&self) -> Vec<Offset> {
        let mut moves = Vec::new();
        for step in self.piece.steps() {
            if step.fits((self.width, self.height)) && !moves.contains(&step) {
                moves.push(step);
            }
        }
        moves.resize(moves.len().max(1), Offset::default());
        moves
    }

    fn command(&self, syntax: &Syntax) -> String {
        let mut command = format!(
            "knight table --lang {} --board {}x{} --piece {} --name $name$",
            syntax.option, self.width, self.height, self.piece
        );
        if self.bits != CellBits::Four {
            command += &format!(" --bits {}", self.bits as u8);
        }
        if !self.blocked.is_empty() {
            let squares = Vec::from_iter(self.blocked.iter().map(Point::to_string));
            command += &format!(" --block '{}'", squares.join(" "));
        }
        command
    }
}

/// Tells tables apart by the commands that make them. This is the 64-bit FNV-1a hash.
fn fingerprint(command: &str) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    command.bytes().fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}

/// The bytes of the longest literal.
const LONGEST: usize = 4;

/// Each byte's literal, padded, and its length. Copying a padded literal and then stepping by its
/// length avoids a call for each byte.
type Spellings = [([u8; LONGEST], usize); 256];

fn spellings(syntax: &Syntax) -> Spellings {
    core::array::from_fn(|byte| {
        let (literal, mut padded) = ((syntax.byte)(byte as u8), [0; LONGEST]);
        padded[..literal.len()].copy_from_slice(literal.as_bytes());
        (padded, literal.len())
    })
}

/// Writes the packed cells as indented lines of literals.
fn write_literals(
    out: &mut impl fmt::Write,
    table: &Table,
    spellings: &Spellings,
    line_end: &str,
) -> fmt::Result {
    const PER_LINE: usize = 24;
    /// Enough lines to make the cost of a write small, and few enough for the stack.
    const PER_WRITE: usize = 32 * PER_LINE;
    const INDENT: &[u8] = b"    ";
    let mut bytes = [0; PER_WRITE];
    let mut text = [0; PER_WRITE * (LONGEST + 1)];
    for cells in table.distances.chunks(PER_WRITE * 8 / table.bits as usize) {
        let mut len = 0;
        let mut append = |padded: &[u8], used: usize| {
            text[len..len + padded.len()].copy_from_slice(padded);
            len += used;
        };
        for line in table.bits.pack(cells, &mut bytes).chunks(PER_LINE) {
            append(INDENT, INDENT.len());
            for &byte in line {
                let (padded, used) = &spellings[usize::from(byte)];
                append(padded, *used);
            }
            append(line_end.as_bytes(), line_end.len());
        }
        out.write_str(str::from_utf8(&text[..len]).map_err(|_| fmt::Error)?)?;
    }
    Ok(())
}
