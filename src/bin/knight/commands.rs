//! What each command does.

use std::borrow::Cow;
use std::cell::RefCell;

use knightpath::{Board, Error, Navigator, Point, Shape};

use crate::arguments::{Arguments, choose};
use crate::coordinates::Notation;
use crate::fault::{Fault, note};
use crate::judge::FORMATS;
use crate::memory;
use crate::options::{ALL, Action, LIMIT, TOWARD};
use crate::picture::{Pictures, Subject};
use crate::report::{Report, Topic, Visit};
use crate::scene::Scene;
use crate::{Output, batch, completions, files, man, many, operands, progress, table, tour};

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
    match arguments.command.action {
        Action::Batch => batch::run(arguments, out).map(|()| Verdict::Answered),
        Action::Table => table::run(arguments, out).map(|()| Verdict::Answered),
        Action::Man => man::run(arguments, out).map(|()| Verdict::Answered),
        Action::Completions => completions::run(arguments, out).map(|()| Verdict::Answered),
        Action::Judge => judge(arguments, out).map(|()| Verdict::Answered),
        _ => ask(arguments, &Scene::new(arguments)?, None, out, &mut |words| note(words())),
    }
}

/// Is told that a stop is blocked. It gets a way to make the words, which it may not need.
pub type OnBlocked<'a> = &'a mut dyn FnMut(&dyn Fn() -> String);

/// Answers a command about squares of `scene`. `kept` is a navigator for that scene's board.
pub fn ask(
    arguments: &Arguments,
    scene: &Scene,
    kept: Option<&RefCell<Navigator<'static>>>,
    out: &mut Output<'_>,
    on_blocked: OnBlocked<'_>,
) -> Result<Verdict, Fault> {
    let answer = match arguments.command.action {
        Action::Batch | Action::Table | Action::Judge | Action::Man | Action::Completions => {
            return Err(arguments.misuse());
        }
        Action::Distance => distance,
        Action::Path if arguments.has(ALL) => all_paths,
        Action::Path => path,
        Action::Count => count,
        Action::Field => field,
        Action::Reach => many::reach,
        Action::Nearest => many::nearest,
        Action::Tour => tour::run,
    };
    let (stops, notation) = operands::stops(arguments, &scene.coordinates)?;
    let board = &scene.board_for_stops(arguments, &stops, notation)?;
    let kept = kept.filter(|_| matches!(board, Cow::Borrowed(_)));
    let (report, pictures) = (Report::new(arguments, scene), Pictures::new(arguments, scene)?);
    let query = Query { arguments, scene, board, stops: &stops, notation, report, pictures, kept };
    let verdict = query.during("writing", || answer(&query, out))?;
    if verdict == Verdict::Unreachable {
        query.note_blocked_stop(on_blocked);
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
    kept: Option<&'a RefCell<Navigator<'static>>>,
}

impl Query<'_> {
    fn ends(&self) -> (Point, Point) {
        (self.stops[0], self.stops[self.stops.len() - 1])
    }

    /// Runs `work`, which shows as `activity` if it takes long. On the chessboard only a tour or a
    /// list of routes can take long enough to start a progress thread for.
    fn during<T>(&self, activity: &'static str, work: impl FnOnce() -> T) -> T {
        let is_quick = self.board.shape() == Shape::CHESSBOARD
            && self.arguments.command.action != Action::Tour
            && !self.arguments.has(ALL);
        if is_quick { work() } else { progress::during(activity, work) }
    }

    pub fn searching<T>(&self, search: impl FnOnce() -> T) -> T {
        self.during("searching", search)
    }

    /// Lends `work` a navigator for the board: in a batch, the one that earlier lines have used.
    /// Calls must not nest.
    pub fn with_navigator<T>(&self, work: impl FnOnce(&mut Navigator<'_>) -> T) -> T {
        match self.kept {
            Some(kept) => work(&mut kept.borrow_mut()),
            None => work(&mut self.scene.navigator(self.board)),
        }
    }

    /// Puts one question to the navigator.
    pub fn search<T>(&self, search: impl FnOnce(&mut Navigator<'_>) -> T) -> T {
        self.searching(|| self.with_navigator(search))
    }

    pub fn topic(&self) -> Topic<'_> {
        Topic { stops: self.stops, notation: self.notation, tour: None }
    }

    /// Says so if a blocked square is why there is no route.
    fn note_blocked_stop(&self, on_blocked: OnBlocked<'_>) {
        let role = if self.arguments.command.action == Action::Tour { "stop" } else { "target" };
        if let Some(&blocked) = self.stops[1..].iter().find(|&&stop| self.board.is_blocked(stop)) {
            on_blocked(&|| self.scene.say_blocked(role, blocked, self.notation));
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
            // A picture picks out the squares that were asked about, whichever the walk visits.
            self.pictures.show(out, self.board, self.topic(), Subject::Walk(&squares))?;
            self.report.walk(out, topic, moves, |visit| squares.into_iter().try_for_each(visit))?;
        } else {
            self.report.walk(out, topic, moves, walk)?;
        }
        Ok(Verdict::of(&moves))
    }
}

fn distance(query: &Query<'_>, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    let (from, to) = query.ends();
    let moves = query.search(|navigator| navigator.distance(from, to))?;
    query.report.distance(out, query.topic(), moves)?;
    Ok(Verdict::of(&moves))
}

fn path(query: &Query<'_>, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    let (from, to) = query.ends();
    let route = query.search(|navigator| navigator.route(from, to))?;
    let moves = route.as_ref().map(|route| route.moves().into());
    query.show_walk(out, query.topic(), moves, |visit| {
        route.into_iter().flatten().try_for_each(visit)
    })
}

fn all_paths(query: &Query<'_>, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    let (from, to) = query.ends();
    let limit = query.arguments.number(LIMIT)?.unwrap_or(u64::MAX);
    let routes = query.search(|navigator| navigator.routes(from, to))?;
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
    let (from, to) = query.ends();
    let routes = query.search(|navigator| navigator.routes(from, to))?;
    let counted = routes.as_ref().map(|routes| {
        let count = query.during("counting", || routes.exact_count())?;
        Ok::<_, Error>((routes.distance(), count))
    });
    query.report.count(out, query.topic(), counted.transpose()?)?;
    Ok(Verdict::of(&routes))
}

fn field(query: &Query<'_>, out: &mut Output<'_>) -> Result<Verdict, Fault> {
    let Query { arguments, scene, board, stops, .. } = *query;
    let is_toward = arguments.has(TOWARD);
    let cells = query.searching(|| {
        if is_toward { scene.cells_toward(board, stops) } else { scene.cells_from(board, stops) }
    })?;
    if let Some(&goal) = stops.iter().find(|&&goal| is_toward && board.is_blocked(goal)) {
        note(scene.say_blocked("target", goal, query.notation));
    }
    if !query.pictures.show(out, query.board, query.topic(), Subject::Field(&cells))? {
        query.report.field(out, query.topic(), &cells, is_toward)?;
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
