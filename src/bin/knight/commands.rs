//! What each command does.

use knightpath::{Board, Error, Point, Shape};

use crate::arguments::{Arguments, choose};
use crate::coordinates::Notation;
use crate::fault::{Fault, note};
use crate::judge::FORMATS;
use crate::memory;
use crate::options::{ALL, Action, LIMIT};
use crate::picture::{Pictures, Subject};
use crate::report::{Report, Topic, Visit};
use crate::scene::Scene;
use crate::{Output, batch, files, operands, progress, table, tour};

/// How a command that ran to its end turned out. The value is the exit status.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Answered = 0,
    Unreachable = 1,
}

impl Verdict {
    fn of<T>(answer: &Option<T>) -> Verdict {
        if answer.is_some() { Verdict::Answered } else { Verdict::Unreachable }
    }
}

pub fn run(arguments: &Arguments, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    let answer = match arguments.command.action {
        Action::Batch => return batch::run(arguments, out).map(|()| Verdict::Answered),
        Action::Table => return table::run(arguments, out).map(|()| Verdict::Answered),
        Action::Judge => return judge(arguments, out).map(|()| Verdict::Answered),
        Action::Distance => distance,
        Action::Path if arguments.has(ALL) => all_paths,
        Action::Path => path,
        Action::Count => count,
        Action::Field => field,
        Action::Tour => tour::run,
    };
    let scene = &Scene::new(arguments)?;
    let (stops, notation) = operands::stops(arguments, &scene.coordinates)?;
    scene.check_start(stops[0], notation)?;
    let board = &*scene.board_for(stops[0], &stops[1..])?;
    let (report, pictures) = (Report::new(arguments, scene), Pictures::new(arguments, scene)?);
    let query = Query { arguments, scene, board, stops: &stops, notation, report, pictures };
    let verdict = answer(&query, out)?;
    if verdict == Verdict::Unreachable {
        query.note_blocked_stop();
    }
    Ok(verdict)
}

/// A question about given squares, with everything that is needed to answer it.
pub struct Query<'a> {
    pub arguments: &'a Arguments,
    pub scene: &'a Scene,
    pub board: &'a Board,
    pub stops: &'a [Point],
    notation: Notation,
    report: Report<'a>,
    pictures: Pictures<'a>,
}

impl Query<'_> {
    fn ends(&self) -> (Point, Point) {
        (self.stops[0], self.stops[self.stops.len() - 1])
    }

    /// Nothing on the chessboard takes long enough to start a progress thread for.
    pub fn searching<T>(&self, search: impl FnOnce() -> T) -> T {
        if self.board.shape() == Shape::CHESSBOARD {
            search()
        } else {
            progress::during("searching", search)
        }
    }

    pub fn topic(&self) -> Topic<'_> {
        Topic { stops: self.stops, notation: self.notation, tour: None }
    }

    /// Says so if a blocked square is why there is no route.
    fn note_blocked_stop(&self) {
        let role = if self.arguments.command.action == Action::Tour { "stop" } else { "target" };
        if let Some(&blocked) = self.stops[1..].iter().find(|&&stop| self.board.is_blocked(stop)) {
            note(self.scene.say_blocked(role, blocked, self.notation));
        }
    }

    /// Draws a walk if pictures are wanted, and writes it. `walk` visits its squares, once.
    pub fn show_walk(
        &self,
        out: &mut Output<'_>,
        topic: Topic<'_>,
        moves: Option<u128>,
        walk: impl FnOnce(Visit<'_>) -> Result<(), Fault>,
    ) -> Result<Verdict, Fault> {
        if self.pictures.wants_walk_of(moves.unwrap_or(0))? {
            let mut squares = Vec::new();
            walk(&mut |square| Ok(memory::push(&mut squares, square)?))?;
            self.pictures.show(out, self.board, topic, Subject::Walk(&squares))?;
            self.report.walk(out, topic, moves, |visit| squares.into_iter().try_for_each(visit))?;
        } else {
            self.report.walk(out, topic, moves, walk)?;
        }
        Ok(Verdict::of(&moves))
    }
}

fn distance(query: &Query<'_>, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    let (from, to) = query.ends();
    let moves = query.searching(|| query.scene.navigator(query.board).distance(from, to))?;
    query.report.distance(out, query.topic(), moves)?;
    Ok(Verdict::of(&moves))
}

fn path(query: &Query<'_>, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    let ((from, to), mut navigator) = (query.ends(), query.scene.navigator(query.board));
    let route = query.searching(|| navigator.route(from, to))?;
    let moves = route.as_ref().map(|route| route.moves().into());
    query.show_walk(out, query.topic(), moves, |visit| {
        route.into_iter().flatten().try_for_each(visit)
    })
}

fn all_paths(query: &Query<'_>, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    let ((from, to), mut navigator) = (query.ends(), query.scene.navigator(query.board));
    let limit = query.arguments.number(LIMIT)?.unwrap_or(u64::MAX);
    let routes = query.searching(|| navigator.routes(from, to))?;
    match &routes {
        None => query.report.walk(out, query.topic(), None, |_| Ok(()))?,
        Some(routes) => {
            for (_, route) in (0..limit).zip(routes.try_all()) {
                let mut route = route?;
                let moves = Some(route.moves().into());
                query.report.walk(out, query.topic(), moves, |visit| route.try_for_each(visit))?;
            }
        }
    }
    Ok(Verdict::of(&routes))
}

fn count(query: &Query<'_>, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    let ((from, to), mut navigator) = (query.ends(), query.scene.navigator(query.board));
    let routes = query.searching(|| navigator.routes(from, to))?;
    let counted =
        routes.map(|routes| Ok::<_, Error>((routes.distance(), routes.count()?))).transpose()?;
    query.report.count(out, query.topic(), counted)?;
    Ok(Verdict::of(&counted))
}

fn field(query: &Query<'_>, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    let cells = query.searching(|| query.scene.cells(query.board, query.stops[0]))?;
    if !query.pictures.show(out, query.board, query.topic(), Subject::Field(&cells))? {
        query.report.field(out, query.topic(), &cells)?;
    }
    query.report.field_legend(out)?;
    Ok(Verdict::Answered)
}

fn judge(arguments: &Arguments, out: &mut Output<'_>) -> Result<(), Fault> {
    let [name] = &arguments.operands[..] else { return Err(arguments.misuse()) };
    let formats =
        FORMATS.iter().flat_map(|format| format.names.iter().map(move |&name| (name, format)));
    let format = choose("format", name, formats)?;
    files::read(files::or_standard(arguments.file.as_deref()), |input| format.judge(input, out))
}
