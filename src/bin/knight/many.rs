//! `knight reach` and `knight nearest`.

use std::io::Write;

use knightpath::Point;

use crate::Output;
use crate::commands::{Query, Verdict};
use crate::fault::Fault;
use crate::options::{COUNT, JSON};
use crate::report::Topic;

pub fn nearest(query: &Query<'_>, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    let (from, targets) = (query.stops[0], &query.stops[1..]);
    let (to, route) =
        query.search(|navigator| match navigator.toward(targets).nearest(from)? {
            Some(nearest) => Ok::<_, Fault>((
                targets[nearest.index],
                navigator.route(from, targets[nearest.index])?,
            )),
            None => Ok((targets[0], None)),
        })?;
    let moves = route.as_ref().map(|route| route.moves().into());
    let topic = Topic { stops: &[from, to], ..query.topic() };
    query.show_walk(out, topic, moves, |visit| route.into_iter().flatten().try_for_each(visit))
}

pub fn reach(query: &Query<'_>, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    let Query { scene, board, .. } = *query;
    if board.shape().size().is_none() && scene.within.is_none() {
        return Err(Fault::input("a range on the plane has no end: give --within"));
    }
    let mut lines = RingLines { query, moves: 0 };
    if let Some(chess) = &scene.chess {
        chess.rings(query.stops[0])?.iter().try_for_each(|ring| lines.write(out, ring))?;
    } else {
        query.search(|navigator| {
            navigator.for_each_ring(query.stops[0], u64::MAX, |ring| lines.write(out, ring))
        })?;
    }
    if query.arguments.has(JSON) {
        out.write_all(b"]}\n")?;
    }
    Ok(Verdict::Answered)
}

/// Writes the rings of a range, one after another.
struct RingLines<'a> {
    query: &'a Query<'a>,
    /// The distance of the next.
    moves: u64,
}

impl RingLines<'_> {
    fn write(&mut self, out: &mut impl Write, ring: &[Point]) -> Result<(), Fault> {
        let Query { arguments, scene, stops, .. } = *self.query;
        let (moves, count, notation) = (self.moves, ring.len(), self.query.topic().notation);
        self.moves += 1;
        let is_json = arguments.has(JSON);
        if !is_json {
            write!(out, "{moves} {count}")?;
        } else if moves == 0 {
            let from = scene.coordinates.show(stops[0], notation);
            write!(out, r#"{{"from":"{from}","rings":[{{"moves":"0","count":"1""#)?;
        } else {
            write!(out, r#",{{"moves":"{moves}","count":"{count}""#)?;
        }
        if !arguments.has(COUNT) {
            let [first, between, last] =
                if is_json { [r#","squares":[""#, r#"",""#, r#""]"#] } else { [" ", " ", ""] };
            for (index, &square) in ring.iter().enumerate() {
                out.write_all(if index == 0 { first } else { between }.as_bytes())?;
                scene.coordinates.write(out, square, notation)?;
            }
            out.write_all(last.as_bytes())?;
        }
        Ok(out.write_all(if is_json { b"}" } else { b"\n" })?)
    }
}
