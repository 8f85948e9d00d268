//! The outlines of the chess pieces, so that a picture needs no font for them.
//!
//! Each is path data for a square of 100 units. Later parts lie on top of earlier ones.

const PAWN: &[&str] = &[
    "M34 80Q43 66 43 50H57Q57 66 66 80Z",
    "M36 52V45H64V52Z",
    "M50 19a14 14 0 1 0 .1 0Z",
    "M27 88V83Q27 78 33 78H67Q73 78 73 83V88Z",
];
const KNIGHT: &[&str] = &[
    "M32 80Q32 64 47 55L46 47Q39 49 34 52L28 58Q22 59 17 53L16 47L31 27L36 22L35 10L45 18L50 10L55 20Q78 30 75 80Z",
    "M37 31a2 2 0 1 0 .1 0ZM57 30Q68 44 66 70Q68 44 57 30Z",
    BASE,
];
const BISHOP: &[&str] = &[
    "M34 80Q42 72 42 62H58Q58 72 66 80Z",
    "M50 20Q70 36 66 50Q64 58 58 60H42Q36 58 34 50Q30 36 50 20ZM57 32L48 46Z",
    "M35 65V59H65V65Z",
    "M50 10a6 6 0 1 0 .1 0Z",
    BASE,
];
const ROOK: &[&str] =
    &["M31 80L35 38H65L69 80Z", "M26 16H37V25H45V16H55V25H63V16H74V35L67 41H33L26 35Z", BASE];
const QUEEN: &[&str] = &[
    "M30 80L16 31L34 52L36 21L46 50L50 16L54 50L64 21L66 52L84 31L70 80Z",
    "M16 24a4 4 0 1 0 .1 0ZM35 15a4 4 0 1 0 .1 0ZM50 9a4 4 0 1 0 .1 0ZM65 15a4 4 0 1 0 .1 0ZM84 24a4 4 0 1 0 .1 0ZM27 68H73Z",
    BASE,
];
const KING: &[&str] = &[
    "M46 38V25H38V17H46V8H54V17H62V25H54V38Z",
    "M31 80L21 52Q19 36 35 36Q44 36 50 43Q56 36 65 36Q81 36 79 52L69 80ZM50 43V68ZM27 68H73Z",
    BASE,
];
const BASE: &str = "M22 88V83Q22 78 28 78H72Q78 78 78 83V88Z";

/// The parts of the piece with this FEN letter.
pub fn outline(letter: char) -> &'static [&'static str] {
    match letter.to_ascii_lowercase() {
        'p' => PAWN,
        'b' => BISHOP,
        'r' => ROOK,
        'q' => QUEEN,
        'k' => KING,
        _ => KNIGHT,
    }
}
