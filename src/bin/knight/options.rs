//! The one table of commands and options. It drives parsing, help, the man page and completions.

/// What the user asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Distance,
    Path,
    Count,
    Field,
    Reach,
    Nearest,
    Tour,
    Batch,
    Judge,
    Table,
    Man,
    Completions,
}

use Action::{
    Batch, Completions, Count, Distance, Field, Judge, Man, Nearest, Path, Reach, Table, Tour,
};

/// A command, as its help describes it.
#[derive(Debug)]
pub struct Command {
    pub action: Action,
    pub name: &'static str,
    pub operands: &'static str,
    pub summary: &'static str,
    pub examples: &'static [&'static str],
}

/// The command that is meant when the line starts with a square.
pub const DEFAULT: &Command = &COMMANDS[0];

pub const COMMANDS: &[Command] = &[
    Command {
        action: Path,
        name: "path",
        operands: "FROM TO",
        summary: "A shortest route; the word 'path' may be left out",
        examples: &["a1 h8", "path a1 d4 --all", "path h8 c8 --safe --fen 7N/8/8/3q4/8/8/8/8"],
    },
    Command {
        action: Distance,
        name: "distance",
        operands: "FROM TO",
        summary: "The fewest moves",
        examples: &["distance a1 h8 --block b3,d4", "distance 0,0 -7,1000000000000 --board inf"],
    },
    Command {
        action: Count,
        name: "count",
        operands: "FROM TO",
        summary: "The number of shortest routes",
        examples: &["count a1 t20 --board 20"],
    },
    Command {
        action: Field,
        name: "field",
        operands: "SQUARE...",
        summary: "The distance from the nearest of the squares to every other",
        examples: &[
            "field d4 --piece zebra",
            "field d4 --piece knight+0,1",
            "field a8 h8 --toward --moves '1,2 -1,2'",
            "field 0,0 --board inf --within 2",
        ],
    },
    Command {
        action: Reach,
        name: "reach",
        operands: "FROM",
        summary: "The squares at each distance",
        examples: &["reach d4 --within 2", "reach 0,0 --board inf --within 9 --count"],
    },
    Command {
        action: Nearest,
        name: "nearest",
        operands: "FROM TARGET...",
        summary: "A route to the nearest target; a tie goes to the first",
        examples: &["nearest d4 h8 a2 g1", "nearest N p --fen 7p/8/8/8/8/1p6/8/N7"],
    },
    Command {
        action: Tour,
        name: "tour",
        operands: "STOP...",
        summary: "The shortest walk through every stop, and back to the first",
        examples: &[
            "tour a1 h8 a8 h1",
            "tour 3 1 --open --map pawns.txt",
            "tour b1 c3 e5 g6 --open --in-order",
        ],
    },
    Command {
        action: Batch,
        name: "batch",
        operands: "[FILE]",
        summary: "An answer for each line: FROM TO, a whole command, or with --map a Moving AI scenario's",
        examples: &[
            "batch questions.txt --board 1000",
            "batch arena.map.scen --map arena.map --threads 4",
            "batch questions.txt --map arena.map --prepare",
        ],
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
        examples: &[
            "table --lang c --board 9x10 --piece horse --name horse --output horse.h",
            "table --lang c --map one.txt --map two.txt --layout search",
            "table --lang rust --map maze.txt --to E",
        ],
    },
    Command {
        action: Man,
        name: "man",
        operands: "",
        summary: "The man page",
        examples: &["man | man -l -"],
    },
    Command {
        action: Completions,
        name: "completions",
        operands: "SHELL",
        summary: "A script that completes this command in bash, zsh or fish",
        examples: &["completions fish > ~/.config/fish/completions/knight.fish"],
    },
];

/// The commands that a line of a batch may start with.
pub const LINE_COMMANDS: [&str; 5] = ["path", "distance", "count", "nearest", "tour"];

impl Command {
    /// The command with this name, in any letter case.
    pub fn named(word: &[u8]) -> Option<&'static Command> {
        COMMANDS.iter().find(|command| word.eq_ignore_ascii_case(command.name.as_bytes()))
    }

    /// The options that apply to it.
    pub fn flags(&self) -> impl Iterator<Item = &'static Flag> {
        FLAGS.iter().copied().filter(|flag| flag.actions.contains(&self.action))
    }

    /// The place of `[FILE]` among the operands, if the command takes one.
    pub fn file_operand(&self) -> Option<usize> {
        self.operands.split(' ').position(|operand| operand == "[FILE]")
    }
}

/// An option.
#[derive(Debug)]
pub struct Flag {
    pub name: &'static str,
    /// What help calls the value. Empty for a switch.
    pub value: &'static str,
    /// The commands to which it may be given more than once.
    pub repeats_in: &'static [Action],
    pub actions: &'static [Action],
    pub summary: &'static str,
}

impl Flag {
    pub fn names_a_file(&self) -> bool {
        self.value == "FILE"
    }
}

macro_rules! flags {
    ($($id:ident $name:literal $value:literal $(repeats in $repeats:expr)?, $actions:expr, $summary:expr;)*) => {
        $(pub const $id: &Flag = &Flag {
            name: $name,
            value: $value,
            repeats_in: [$($repeats,)? NEVER][0],
            actions: $actions,
            summary: $summary,
        };)*
        pub const FLAGS: &[&Flag] = &[$($id),*];
    };
}

const QUERIES: &[Action] = &[Path, Distance, Count, Field, Reach, Nearest, Tour, Batch];
const BOARDS: &[Action] = &[Path, Distance, Count, Field, Reach, Nearest, Tour, Batch, Table];
const TABLE: &[Action] = &[Table];
const NEVER: &[Action] = &[];
const PICTURES: &[Action] = &[Path, Field, Nearest, Tour];

flags! {
    BOARD "--board" "SIZE", BOARDS, "8 (default), 10x8 for width x height, or inf; a side is 1 to 10^18";
    BLOCK "--block" "LIST" repeats in BOARDS, BOARDS, "Blocked squares: c2,b3 or '2,1 1,2'; repeatable";
    BLOCK_FILE "--block-file" "FILE" repeats in BOARDS, BOARDS, "The same list, from a file";
    FEN "--fen" "FEN", QUERIES, "A chess position: its pieces block, and an enemy on the target is captured";
    SAFE "--safe" "", QUERIES, "With --fen: never land on a square that the other side attacks";
    MAP "--map" "FILE" repeats in TABLE, BOARDS, "A Moving AI map, or a text grid whose marks S and E can stand for FROM TO; for table, one for each level";
    FREE "--free" "CHARS", BOARDS, "With --map: these cells are free, and all others blocked";
    WALLS "--walls" "CHARS", BOARDS, "With --map: these cells are blocked, and all others free";
    PIECE "--piece" "P", BOARDS, concat!(env!("KNIGHTPATH_PIECE_NAMES"), ", a leaper A,B, or several joined by +; default knight");
    MOVES "--moves" "LIST", BOARDS, "The piece's exact moves, up to 32: '1,2 -1,2'. It may go one way only";
    ORIGIN "--origin" "0|1", BOARDS, "Where the coordinates of x,y start; default 0";
    ROW_COL "--row-col" "", BOARDS, "Pairs are row,column, in and out, and the first row is shown first";
    INDEX "--index" "", BOARDS, "Squares are the numbers y * width + x, in and out";
    WITHIN "--within" "M", QUERIES, "Treat anything farther than M moves as unreachable";
    JSON "--json" "", QUERIES, "One JSON object for each answer";
    FROM "--from" "SQUARE", &[Batch], "The start for every line, which then gives only the target";
    TO "--to" "SQUARE" repeats in TABLE, &[Batch, Table], "The target for every line of a batch; for table, a goal, and repeatable";
    THREADS "--threads" "N", &[Batch, Table], "Workers; default 1. The output is the same for any number";
    PREPARE "--prepare" "", &[Batch], "First build a table that answers FROM TO without a search; for up to 2^18 free squares";
    ALL "--all" "", &[Path], "Every shortest route, one a line";
    LIMIT "--limit" "N", &[Path], "With --all: stop after N routes";
    TOWARD "--toward" "", &[Field], "The distances to the squares, and not from them";
    COUNT "--count" "", &[Reach], "Only the number of squares at each distance";
    OPEN "--open" "", &[Tour], "Do not return to the first stop";
    IN_ORDER "--in-order" "", &[Tour], "Keep the given order; then there may be any number of stops";
    ALL_SQUARES "--all-squares" "", &[Tour], "Visit every free square, starting from the one stop";
    APPROX "--approx" "", &[Tour], "The best tour found for up to 2,000 stops, and a proven lower bound";
    DRAW "--draw" "", PICTURES, "Draw also into a pipe, and on a large board the part around the route";
    VIEW "--view" "SIDE", PICTURES, "white (default) or black: who sits at the bottom of the picture";
    PUZZLE "--puzzle" "", &[Path, Nearest, Tour], "Leave the solution out of the picture";
    COLOR "--color" "WHEN", PICTURES, "auto (default; follows NO_COLOR), always or never";
    SVG "--svg" "FILE", PICTURES, "Save the picture";
    LANG "--lang" "rust|c", TABLE, "The table's language; required";
    NAME "--name" "NAME", TABLE, "The prefix of the table's functions; default knight";
    LAYOUT "--layout" "LAYOUT", TABLE, "full, offsets, pairs, goal, labels or search; default the smallest that does not search";
    MAX_BYTES "--max-bytes" "N", TABLE, "Take the fastest layout whose data fits in N bytes";
    BITS "--bits" "4|8|16", TABLE, "Bits in a cell of the full layout, which this implies; default the fewest that suffice";
    OUTPUT "--output" "FILE", TABLE, "Write the table to a file";
}

/// The first of each pair means nothing without the second.
pub const NEEDS: &[(&Flag, &Flag)] = &[(SAFE, FEN), (LIMIT, ALL), (FREE, MAP), (WALLS, MAP)];

/// Options that cannot both be honoured.
pub const CONFLICTS: &[(&Flag, &Flag)] = &[
    (FEN, PIECE),
    (FEN, MOVES),
    (PIECE, MOVES),
    (FEN, MAP),
    (MAP, BOARD),
    (INDEX, ROW_COL),
    (INDEX, ORIGIN),
    (FROM, TO),
    (IN_ORDER, ALL_SQUARES),
    (IN_ORDER, APPROX),
    (JSON, DRAW),
    (ALL, DRAW),
    (ALL, SVG),
    (ALL, VIEW),
    (ALL, PUZZLE),
];
