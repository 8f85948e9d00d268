//! Quick proofs that there is no route, for where no table of the plane gives one: a piece whose
//! table costs too much, or a strip that is too thin for the plane's routes.

use alloc::vec::Vec;

use crate::error::Error;
use crate::geometry::{Offset, Piece};
use crate::search::{Trip, memory};

/// A strip of up to this many rows is tested row by row, in well under a millisecond.
const MOST_ROWS: u64 = 1 << 10;

/// Whether the piece could not make the trip even without obstacles.
pub(super) fn rule_out(trip: &Trip) -> Result<bool, Error> {
    let offset = trip.from.offset_to(trip.to);
    Ok(is_behind_all_moves(trip.piece, offset)
        || is_off_the_lattice(trip.piece, offset)
        || is_out_of_step(trip)?)
}

/// Whether the line of one move has all the others on one side, and the offset on the other.
fn is_behind_all_moves(piece: &Piece, offset: Offset) -> bool {
    piece.offsets().any(|line| {
        let side = line.cross(offset).signum();
        side != 0 && piece.offsets().all(|step| line.cross(step).signum() != side)
    })
}

/// Whether no sum of moves, forwards or backwards, makes the offset.
fn is_off_the_lattice(piece: &Piece, offset: Offset) -> bool {
    // Euclid's algorithm on the rows leaves one sum that climbs, and others that keep their row.
    let (mut climb, mut level) = ([0i128; 2], 0);
    for step in piece.offsets() {
        let mut other = [step.dx.into(), step.dy.into()];
        while other[1] != 0 {
            let times = climb[1] / other[1];
            (climb, other) = (other, [climb[0] - times * other[0], climb[1] - times * other[1]]);
        }
        level = common_divisor(level, other[0]);
        climb[0] = climb[0].checked_rem(level).unwrap_or(climb[0]);
    }
    let climbs = i128::from(offset.dy).checked_div(climb[1]).unwrap_or(0);
    climbs * climb[1] != offset.dy.into()
        || !divides(level, i128::from(offset.dx) - climbs * climb[0])
}

/// On a strip, the ways from one row back to itself all advance by multiples of one period. So each
/// row is reached only at certain places along it.
fn is_out_of_step(trip: &Trip) -> Result<bool, Error> {
    let Some((width, height)) =
        trip.shape.size().filter(|_| trip.shape.shorter_side() <= MOST_ROWS)
    else {
        return Ok(false);
    };
    let along_and_across =
        |x: i64, y: i64| if width < height { (i128::from(y), x) } else { (i128::from(x), y) };
    let (start, first_row) = along_and_across(trip.from.x, trip.from.y);
    let (target, last_row) = along_and_across(trip.to.x, trip.to.y);

    let mut places: Vec<Option<i128>> = memory::filled(None, width.min(height) as usize)?;
    places[first_row as usize] = Some(start);
    let mut waiting = memory::collect([(start, first_row)])?;
    let mut period = 0;
    while let Some((place, row)) = waiting.pop() {
        for (ahead, across) in trip.piece.offsets().map(|step| along_and_across(step.dx, step.dy)) {
            match usize::try_from(row + across).ok().and_then(|next| places.get_mut(next)) {
                Some(Some(known)) => period = common_divisor(period, place + ahead - *known),
                Some(vacant) => {
                    *vacant = Some(place + ahead);
                    memory::push(&mut waiting, (place + ahead, row + across))?;
                }
                None => {}
            }
        }
    }
    Ok(places[last_row as usize].is_none_or(|place| !divides(period, target - place)))
}

fn common_divisor(mut first: i128, mut second: i128) -> i128 {
    while second != 0 {
        (first, second) = (second, first % second);
    }
    first.abs()
}

fn divides(divisor: i128, number: i128) -> bool {
    number.checked_rem(divisor).unwrap_or(number) == 0
}
