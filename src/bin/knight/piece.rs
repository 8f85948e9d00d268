//! `--piece` and `--moves`.

use knightpath::Piece;

use crate::arguments::{Arguments, unreadable};
use crate::fault::Fault;
use crate::options::{MOVES, PIECE, ROW_COL};

/// The piece that the options describe.
pub fn chosen_piece(arguments: &Arguments) -> Result<Piece, Fault> {
    let piece = match arguments.value(MOVES) {
        // The library tells a list of moves from a leaper's legs by its brackets.
        Some(list) => {
            format!("[{list}]").parse().map_err(|error| unreadable(MOVES, list, error))?
        }
        None => arguments.read(PIECE)?.unwrap_or(Piece::KNIGHT),
    };
    Ok(if arguments.has(ROW_COL) { transposed(piece) } else { piece })
}

/// The piece whose moves have their two numbers swapped.
fn transposed(piece: Piece) -> Piece {
    let swapped = Vec::from_iter(piece.moves().map(|(dx, dy)| (dy, dx)));
    // The horse and the longest leapers are no list of moves, and swapping changes neither.
    if piece == Piece::HORSE { piece } else { Piece::from_moves(&swapped).unwrap_or(piece) }
}
