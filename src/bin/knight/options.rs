//! The one table of commands and options. It drives both parsing and help.

/// What the user asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Distance,
    Batch,
    Judge,
    Table,
}

use Action::{Batch, Distance, Judge, Table};

/// A command, as its help describes it.
#[derive(Debug)]
pub struct Command {
    pub action: Action,
    pub name: &'static str,
    pub operands: &'static str,
    pub summary: &'static str,
    pub examples: &'static [&'static str],
}

pub const COMMANDS: &[Command] = &[
    Command {
        action: Distance,
        name: "distance",
        operands: "FROM TO",
        summary: "The fewest moves",
        examples: &["distance a1 h8 --block b3,d4", "distance 0,0 -7,1000000000000 --board inf"],
    },
    Command {
        action: Batch,
        name: "batch",
        operands: "[FILE]",
        summary: "The distance for each line FROM TO",
        examples: &["batch questions.txt --board 1000"],
    },
    Command {
        action: Judge,
        name: "judge",
        operands: "FORMAT [FILE]",
        summary: "The expected output of a contest problem",
        examples: &["judge gdoi2003 cases.in"],
    },
    Command {
        action: Table,
        name: "table",
        operands: "",
        summary: "Source code of a lookup table",
        examples: &["table --lang c --board 9x10 --piece horse --name horse --output horse.h"],
    },
];

/// An option.
#[derive(Debug)]
pub struct Flag {
    pub name: &'static str,
    /// What help calls the value. Empty for a switch.
    pub value: &'static str,
    pub repeats: bool,
    pub actions: &'static [Action],
    pub summary: &'static str,
}

macro_rules! flags {
    ($($id:ident $name:literal $value:literal $($repeats:ident)?, $actions:expr, $summary:literal;)*) => {
        $(pub const $id: &Flag = &Flag {
            name: $name,
            value: $value,
            repeats: !stringify!($($repeats)?).is_empty(),
            actions: $actions,
            summary: $summary,
        };)*
        pub const FLAGS: &[&Flag] = &[$($id),*];
    };
}

const QUERIES: &[Action] = &[Distance, Batch];
const BOARDS: &[Action] = &[Distance, Batch, Table];

flags! {
    BOARD "--board" "SIZE", BOARDS, "8 (default), 10x8 for width x height, or inf; a side is 1 to 10^18";
    BLOCK "--block" "LIST" repeats, BOARDS, "Blocked squares: c2,b3 or '2,1 1,2'; repeatable";
    BLOCK_FILE "--block-file" "FILE" repeats, BOARDS, "The same list, from a file";
    PIECE "--piece" "P", BOARDS, "knight (default), camel, zebra, giraffe, horse, or a leaper A,B";
    ORIGIN "--origin" "0|1", BOARDS, "Where the coordinates of x,y start; default 0";
    WITHIN "--within" "M", QUERIES, "Treat anything farther than M moves as unreachable";
    LANG "--lang" "rust|c", &[Table], "The table's language; required";
    NAME "--name" "NAME", &[Table], "The prefix of the table's functions; default knight";
    BITS "--bits" "4|8|16", &[Table], "Bits in a cell; default the fewest that suffice";
    OUTPUT "--output" "FILE", &[Table], "Write the table to a file";
}
