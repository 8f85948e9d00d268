//! A table as source code.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{CellBits, NO_ROUTE, Table};
use crate::point::{Offset, Point};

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
    pub fn source(&self, language: Language, Name(name): Name<'_>) -> String {
        let syntax = match language {
            Language::Rust => &RUST,
            Language::C => &C,
        };
        let bytes = self.bytes();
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
            ("bytes", bytes.len().to_string()),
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
        [head, &literals(&bytes, syntax), tail].concat()
    }

    /// The distinct moves that the board has room for. C has no empty arrays, so a piece that
    /// cannot move gets the null move, which never brings it closer.
    fn moves_that_fit(&self) -> Vec<Offset> {
        let mut moves = Vec::new();
        for step in self.piece.moves() {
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

/// The bytes as indented lines of literals.
fn literals(bytes: &[u8], syntax: &Syntax) -> String {
    const LONGEST: usize = 4;
    const PER_LINE: usize = 24;
    // Copying a padded literal and then stepping by its length avoids a call for each byte.
    let spellings: [([u8; LONGEST], usize); 256] = core::array::from_fn(|byte| {
        let (literal, mut padded) = ((syntax.byte)(byte as u8), [0; LONGEST]);
        padded[..literal.len()].copy_from_slice(literal.as_bytes());
        (padded, literal.len())
    });
    let mut text = Vec::with_capacity(bytes.len() * (LONGEST + 1));
    let mut line = [0; LONGEST * PER_LINE];
    for chunk in bytes.chunks(PER_LINE) {
        let mut len = 0;
        for &byte in chunk {
            let (padded, used) = spellings[usize::from(byte)];
            line[len..len + LONGEST].copy_from_slice(&padded);
            len += used;
        }
        text.extend_from_slice(b"    ");
        text.extend_from_slice(&line[..len]);
        text.extend_from_slice(syntax.line_end.as_bytes());
    }
    String::from_utf8(text).unwrap_or_default()
}
