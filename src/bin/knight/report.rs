//! Answers as plain lines or as JSON.
//!
//! No text of the user's reaches the output: squares are written anew from their coordinates.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use knightpath::Point;

use crate::arguments::Arguments;
use crate::cells::{Cell, Cells};
use crate::coordinates::Notation;
use crate::decimal::write_decimal;
use crate::fault::Fault;
use crate::options::{Action, JSON};
use crate::scene::Scene;

/// Receives the squares of a walk, one by one.
pub type Visit<'a> = &'a mut dyn FnMut(Point) -> Result<(), Fault>;

/// The squares that an answer is about, and how the user wrote the first.
#[derive(Clone, Copy)]
pub struct Topic<'a> {
    pub stops: &'a [Point],
    pub notation: Notation,
    pub tour: Option<TourFacts<'a>>,
}

/// What JSON says of a tour beside its stops and its route.
#[derive(Clone, Copy)]
pub struct TourFacts<'a> {
    /// The moves from each stop to the next.
    pub stretches: &'a [u64],
    /// Given for `--approx`.
    pub lower_bound: Option<u128>,
}

impl TourFacts<'_> {
    fn write_json(self, out: &mut impl Write) -> io::Result<()> {
        if let Some(bound) = self.lower_bound {
            write!(out, r#","lower_bound":"{bound}""#)?;
        }
        out.write_all(br#","stretches":["#)?;
        for (index, moves) in self.stretches.iter().enumerate() {
            write!(out, r#"{}"{moves}""#, if index == 0 { "" } else { "," })?;
        }
        out.write_all(b"]")
    }
}

/// Writes the answers of one command.
pub struct Report<'a> {
    scene: &'a Scene,
    action: Action,
    json: bool,
    /// The words for "no route".
    unreachable: String,
}

const UNREACHABLE: &str = "unreachable";

impl<'a> Report<'a> {
    pub fn new(arguments: &Arguments, scene: &'a Scene) -> Report<'a> {
        let json = arguments.has(JSON);
        let unreachable = match scene.within {
            Some(moves) if json || io::stdout().is_terminal() => {
                format!("not within {moves} moves")
            }
            _ => UNREACHABLE.into(),
        };
        Report { scene, action: arguments.command.action, json, unreachable }
    }

    #[inline]
    pub fn distance(
        &self,
        out: &mut impl Write,
        topic: Topic<'_>,
        moves: Option<u64>,
    ) -> io::Result<()> {
        match moves {
            _ if self.json => {
                self.open_object(out, topic, moves.map(u128::from))?;
                out.write_all(b"}")?;
            }
            Some(moves) => write_decimal(out, moves)?,
            None => out.write_all(self.unreachable.as_bytes())?,
        }
        out.write_all(b"\n")
    }

    /// `counted` is the length of the routes, and their number.
    pub fn count(
        &self,
        out: &mut impl Write,
        topic: Topic<'_>,
        counted: Option<(u64, impl Display)>,
    ) -> io::Result<()> {
        let routes: &dyn Display = counted.as_ref().map_or(&0, |(_, routes)| routes);
        if self.json {
            self.open_object(out, topic, counted.as_ref().map(|&(moves, _)| moves.into()))?;
            writeln!(out, r#","count":"{routes}"}}"#)
        } else if counted.is_none() && self.unreachable != UNREACHABLE {
            writeln!(out, "0 ({})", self.unreachable)
        } else {
            writeln!(out, "{routes}")
        }
    }

    /// A route or a tour. `walk` visits its squares, which are streamed.
    pub fn walk(
        &self,
        out: &mut impl Write,
        topic: Topic<'_>,
        moves: Option<u128>,
        walk: impl FnOnce(Visit<'_>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let Some(moves) = moves else { return Ok(self.distance(out, topic, None)?) };
        if self.json {
            self.open_object(out, topic, Some(moves))?;
            topic.tour.map_or(Ok(()), |facts| facts.write_json(out))?;
            out.write_all(br#","route":[""#)?;
        } else if self.action == Action::Tour {
            writeln!(out, "{moves}")?;
        }
        let mut is_first = true;
        walk(&mut |square| {
            match (std::mem::replace(&mut is_first, false), self.json) {
                (true, _) => {}
                (false, true) => out.write_all(br#"",""#)?,
                (false, false) => out.write_all(b" ")?,
            }
            Ok(self.scene.coordinates.write(out, square, topic.notation)?)
        })?;
        Ok(out.write_all(if self.json { b"\"]}\n" } else { b"\n" })?)
    }

    pub fn field(
        &self,
        out: &mut impl Write,
        topic: Topic<'_>,
        cells: &Cells<'_>,
        is_toward: bool,
    ) -> io::Result<()> {
        let [blocked, unreachable, between, new_row, end] = if self.json {
            [r##""#""##, "null", ",", "],[", "]]}\n"]
        } else {
            ["#", "-", " ", "\n", "\n"]
        }
        .map(str::as_bytes);
        let ((width, height), low) = (cells.size, cells.corner.unwrap_or_default());
        if self.json {
            let show = |&square: &Point| self.scene.coordinates.show(square, topic.notation);
            let (role, from) = (if is_toward { "to" } else { "from" }, show(&topic.stops[0]));
            let all = Vec::from_iter(topic.stops.iter().map(show)).join(r#"",""#);
            let others = if topic.stops.len() > 1 {
                format!(r#""squares":["{all}"],"#)
            } else {
                String::new()
            };
            let corner = cells
                .corner
                .map(|corner| format!(r#""corner":"{}","#, show(&corner)))
                .unwrap_or_default();
            let bound = self
                .scene
                .within
                .map(|_| format!(r#""reason":"{}","#, self.unreachable))
                .unwrap_or_default();
            write!(out, r#"{{"{role}":"{from}",{others}{corner}"#)?;
            write!(out, r#""width":{width},"height":{height},{bound}"rows":[["#)?;
        }
        for row in 0..height {
            let y = self.scene.flipped(row, height);
            for x in 0..width {
                match cells.get(Point::new(low.x + x, low.y + y)) {
                    Cell::Moves(moves) => write_decimal(out, moves)?,
                    Cell::Blocked => out.write_all(blocked)?,
                    Cell::Unreachable => out.write_all(unreachable)?,
                }
                if x + 1 < width {
                    out.write_all(&[between[0]])?;
                }
            }
            out.write_all(if row + 1 < height { new_row } else { end })?;
        }
        Ok(())
    }

    /// On a terminal, says what a field's dashes mean when `--within` is given.
    pub fn field_legend(&self, out: &mut impl Write) -> io::Result<()> {
        if self.json || self.unreachable == UNREACHABLE {
            Ok(())
        } else {
            writeln!(out, "- is {}", self.unreachable)
        }
    }

    /// Moves are a string, since they can pass 2^53, where a JavaScript number would round.
    fn open_object(
        &self,
        out: &mut impl Write,
        topic: Topic<'_>,
        moves: Option<u128>,
    ) -> io::Result<()> {
        let is_tour = self.action == Action::Tour;
        let [start, between, end] = if is_tour {
            [r#"{"stops":[""#, r#"",""#, r#""]"#]
        } else {
            [r#"{"from":""#, r#"","to":""#, r#"""#]
        };
        for (index, &stop) in topic.stops.iter().enumerate() {
            out.write_all(if index == 0 { start } else { between }.as_bytes())?;
            self.scene.coordinates.write(out, stop, topic.notation)?;
        }
        match moves {
            Some(moves) => write!(out, r#"{end},"moves":"{moves}""#),
            None => write!(out, r#"{end},"moves":null,"reason":"{}""#, self.unreachable),
        }
    }
}
