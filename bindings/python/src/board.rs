//! The classes and functions that `knightpath/__init__.py` wraps, and documents.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Instant;

use knightpath::{Bitboard, Point, Square};
use knightpath_bindings_core::{
    self as core, Effort, Fault, Form, PairLayout, PictureOptions, Scene, SourceOptions, Squares,
    TourOptions,
};
use pyo3::buffer::PyBuffer;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyList, PySlice};

use crate::answers::{Field, LazyRoute};
use crate::convert::{self, OrRaise, Value, bound, optional_text, text};
use crate::effort;
use crate::work::{IsWanted, PATIENCE, SharedScene, interruptible};

type List<'py> = Bound<'py, PyList>;
/// The walk, the stops, the moves of each stretch, and the lower bound.
type TourParts<'py> = (List<'py>, List<'py>, Vec<u64>, u128);

/// So few stops are put in order within a millisecond.
const FEW_STOPS: usize = 12;
/// The most pairs that are copied out of an array at once. They stay in the second cache.
const MOST_PAIRS_AT_ONCE: usize = 1 << 13;

/// The fewest moves on the chessboard, or None if there is no route.
///
/// The options are those of `Board` and `Board.distance`.
#[pyfunction]
#[pyo3(signature = (start, target, *, blocked=None, piece=None, fen=None, safe=None, within=None))]
pub fn distance(
    start: &Value<'_>,
    target: &Value<'_>,
    blocked: Option<&Value<'_>>,
    piece: Option<&Value<'_>>,
    fen: Option<&Value<'_>>,
    safe: Option<&Value<'_>>,
    within: Option<&Value<'_>>,
) -> PyResult<Option<u64>> {
    let squares = Squares::new(Some((8, 8)), optional_text(fen)?).or_raise()?;
    let (from, to) = (convert::square(&squares, start)?.0, convert::square(&squares, target)?.0);
    let safe = safe.map_or(Ok(false), Value::is_truthy)?;
    // Making a scene would take longer than the commonest questions do.
    if piece.is_none()
        && fen.is_none()
        && within.is_none()
        && !safe
        && let (Ok(from), Ok(to)) = (Square::try_from(from), Square::try_from(to))
    {
        match blocked
            .map_or(Ok(Some(Bitboard::EMPTY)), |blocked| convert::bitboard(&squares, blocked))?
        {
            Some(Bitboard::EMPTY) => return Ok(Some(from.knight_distance(to).into())),
            Some(blocked) => return Ok(from.knight_distance_avoiding(to, blocked).map(u64::from)),
            None => {}
        }
    }
    convert::scene(&squares, blocked, convert::piece(piece)?, safe)?
        .distance(from, to, bound(within)?)
        .or_raise()
}

#[pyfunction]
pub fn source(
    py: Python<'_>,
    levels: Vec<(PyRef<'_, Board>, Value<'_>)>,
    language: &Value<'_>,
    name: &Value<'_>,
    layout: Option<&Value<'_>>,
    max_bytes: Option<&Value<'_>>,
) -> PyResult<String> {
    let options = SourceOptions {
        language: text(language)?.into(),
        name: text(name)?.into(),
        layout: optional_text(layout)?.map(String::from),
        max_bytes: bound(max_bytes)?,
    };
    let level = |(board, goals): &(PyRef<'_, Board>, Value<'_>)| {
        let goals = board.list(goals)?.0;
        Ok((board.scene.read(py, Scene::clone), goals))
    };
    let levels = levels.iter().map(level).collect::<PyResult<Vec<_>>>()?;
    interruptible(py, move |_| core::source(&levels, &options))?.or_raise()
}

#[pyclass(frozen, module = "knightpath._native")]
pub struct Board {
    squares: Arc<Squares>,
    scene: SharedScene,
}

#[pymethods]
impl Board {
    #[new]
    fn new(
        size: Option<(Value<'_>, Value<'_>)>,
        blocked: Option<&Value<'_>>,
        piece: &Value<'_>,
        fen: Option<&Value<'_>>,
        safe: bool,
    ) -> PyResult<Board> {
        let side = |side: &Value<'_>| convert::integer(side, "a whole number for a side");
        let size = size
            .map(|(width, height)| PyResult::Ok((side(&width)?, side(&height)?)))
            .transpose()?;
        let squares = Squares::new(size, optional_text(fen)?).or_raise()?;
        let scene = convert::scene(&squares, blocked, convert::piece(Some(piece))?, safe)?;
        Ok(Board::of((squares, scene)))
    }

    #[staticmethod]
    fn from_text(
        map: &Value<'_>,
        piece: &Value<'_>,
        free: Option<&Value<'_>>,
        walls: Option<&Value<'_>>,
        marks: Option<&Value<'_>>,
    ) -> PyResult<Board> {
        let (py, map, piece) = (map.py(), text(map)?, convert::piece(Some(piece))?);
        let (legend, marks) =
            ([optional_text(free)?, optional_text(walls)?], optional_text(marks)?);
        py.detach(|| Scene::from_text(map, legend, marks, piece)).map(Board::of).or_raise()
    }

    #[staticmethod]
    fn from_cells(width: usize, cells: &[u8], piece: &Value<'_>) -> PyResult<Board> {
        let (py, piece) = (piece.py(), convert::piece(Some(piece))?);
        py.detach(|| Scene::from_cells(width, cells, piece)).map(Board::of).or_raise()
    }

    fn copy(&self, py: Python<'_>) -> Board {
        Board {
            squares: Arc::clone(&self.squares),
            scene: SharedScene::new(self.scene.read(py, Scene::clone)),
        }
    }

    fn size(&self) -> Option<(u64, u64)> {
        self.squares.shape().size()
    }

    fn piece(&self, py: Python<'_>) -> String {
        self.scene.read(py, Scene::piece).to_string()
    }

    fn set_piece(&self, piece: &Value<'_>) -> PyResult<()> {
        let (py, piece) = (piece.py(), convert::piece(Some(piece))?);
        self.scene.edit(py, |scene| scene.set_piece(piece))
    }

    fn set_blocked(&self, squares: &Value<'_>, is_blocked: bool) -> PyResult<()> {
        let points = self.list(squares)?.0;
        self.scene.edit(squares.py(), |scene| scene.set_blocked(&points, is_blocked))
    }

    fn is_blocked(&self, square: &Value<'_>) -> PyResult<bool> {
        let point = self.one(square)?.0;
        Ok(self.scene.read(square.py(), |scene| scene.board().is_blocked(point)))
    }

    fn marked<'py>(&self, mark: &Value<'py>) -> PyResult<List<'py>> {
        let (points, form) = self.squares.marked(text(mark)?).or_raise()?;
        self.write(mark.py(), &points, form)
    }

    fn prepare(&self, threads: &Value<'_>) -> PyResult<()> {
        let count =
            bound(Some(threads))?.and_then(|count| NonZeroUsize::new(count.try_into().ok()?));
        let count = count.ok_or_else(|| PyValueError::new_err("expected at least one thread"))?;
        self.scene.run(
            threads.py(),
            |_| Effort::Long,
            move |scene, is_wanted| scene.prepare(count, is_wanted),
        )
    }

    fn is_prepared(&self, py: Python<'_>) -> bool {
        self.scene.read(py, Scene::is_prepared)
    }

    fn distance(
        &self,
        start: &Value<'_>,
        target: &Value<'_>,
        within: Option<&Value<'_>>,
    ) -> PyResult<Option<u64>> {
        Ok(self.trip(start, target, within, Scene::effort_of_a_trip, Scene::distance)?.0)
    }

    fn next_move<'py>(
        &self,
        start: &Value<'py>,
        target: &Value<'_>,
        within: Option<&Value<'_>>,
    ) -> PyResult<Option<Value<'py>>> {
        let (next, form) =
            self.trip(start, target, within, Scene::effort_of_a_trip, Scene::next_move)?;
        next.map(|next| convert::written(start.py(), &self.squares, next, form)).transpose()
    }

    fn route<'py>(
        &self,
        start: &Value<'py>,
        target: &Value<'_>,
        within: Option<&Value<'_>>,
    ) -> PyResult<Option<List<'py>>> {
        let (route, form) = self.trip(start, target, within, effort::of_a_route, Scene::route)?;
        route.map(|route| self.write(start.py(), &route, form)).transpose()
    }

    fn lazy_route(
        &self,
        start: &Value<'_>,
        target: &Value<'_>,
        within: Option<&Value<'_>>,
    ) -> PyResult<Option<LazyRoute>> {
        let (route, form) =
            self.trip(start, target, within, effort::of_a_route, Scene::lazy_route)?;
        Ok(route.map(|route| LazyRoute { route, form, squares: Arc::clone(&self.squares) }))
    }

    fn routes<'py>(
        &self,
        start: &Value<'py>,
        target: &Value<'_>,
        within: Option<&Value<'_>>,
        limit: Option<&Value<'_>>,
    ) -> PyResult<Vec<List<'py>>> {
        let limit = bound(limit)?;
        let ask = move |scene: &mut Scene, from, to, within| scene.routes(from, to, within, limit);
        let (routes, form) = self.trip(start, target, within, effort::of_all_routes, ask)?;
        routes.into_iter().map(|route| self.write(start.py(), &route, form)).collect()
    }

    fn count<'py>(
        &self,
        start: &Value<'py>,
        target: &Value<'_>,
        within: Option<&Value<'_>>,
    ) -> PyResult<Value<'py>> {
        let (count, _) = self.trip(start, target, within, effort::of_all_routes, Scene::count)?;
        let py = start.py();
        if let [] | [_] = count.limbs() {
            return Ok(PyInt::new(py, count.limbs().iter().sum::<u64>()).into_any());
        }
        let bytes = Vec::from_iter(count.limbs().iter().flat_map(|limb| limb.to_le_bytes()));
        py.get_type::<PyInt>().call_method1("from_bytes", (PyBytes::new(py, &bytes), "little"))
    }

    fn reach<'py>(
        &self,
        start: &Value<'py>,
        within: Option<&Value<'_>>,
    ) -> PyResult<Vec<List<'py>>> {
        let (py, (from, form), within) = (start.py(), self.one(start)?, bound(within)?);
        let rings = self.scene.run(
            py,
            |scene| effort::of_a_range(scene, within),
            move |scene, _| scene.reach(from, within),
        )?;
        rings.into_iter().map(|ring| self.write(py, &ring, form)).collect()
    }

    fn nearest<'py>(
        &self,
        start: &Value<'py>,
        targets: &Value<'_>,
        within: Option<&Value<'_>>,
    ) -> PyResult<Option<List<'py>>> {
        let (py, (from, form), within) = (start.py(), self.one(start)?, bound(within)?);
        let (targets, their_form) = self.list(targets)?;
        form.check_targets(their_form, targets.len()).or_raise()?;
        let route = self.scene.run(py, Scene::effort_to_flood, move |scene, _| {
            scene.nearest(from, &targets, within)
        })?;
        route.map(|route| self.write(py, &route, form)).transpose()
    }

    fn field(
        &self,
        squares: &Value<'_>,
        toward: bool,
        within: Option<&Value<'_>>,
    ) -> PyResult<Field> {
        let ((points, form), within) = (self.list(squares)?, bound(within)?);
        let answer = self.scene.run(squares.py(), Scene::effort_to_flood, move |scene, _| {
            scene.field(points, toward, within)
        })?;
        Ok(Field { answer: Arc::new(answer), form, squares: Arc::clone(&self.squares) })
    }

    fn tour<'py>(
        &self,
        stops: &Value<'py>,
        kinds: [bool; 4],
        within: Option<&Value<'_>>,
    ) -> PyResult<Option<TourParts<'py>>> {
        let (py, (stops, form), within) = (stops.py(), self.list(stops)?, bound(within)?);
        let [open, in_order, approx, all_squares] = kinds;
        let options = TourOptions { open, in_order, approx, all_squares };
        let is_small = stops.len() <= FEW_STOPS && !all_squares;
        let effort =
            |scene: &Scene| if is_small { effort::of_all_routes(scene) } else { Effort::Long };
        let found =
            self.scene.run(py, effort, move |scene, _| scene.tour(&stops, options, within))?;
        let Some((tour, walk)) = found else { return Ok(None) };
        let (walk, stops) = (self.write(py, &walk, form)?, self.write(py, tour.stops(), form)?);
        Ok(Some((walk, stops, tour.stretches().into(), tour.lower_bound())))
    }

    /// Fills the flat array `answers` from `numbers`, which has two or four for each.
    fn distances(
        &self,
        numbers: &Value<'_>,
        answers: &Value<'_>,
        within: Option<&Value<'_>>,
    ) -> PyResult<()> {
        let (py, pairs, within) = (numbers.py(), answers.len()?, bound(within)?);
        let layout =
            if numbers.len()? == 2 * pairs { PairLayout::Indices } else { PairLayout::Coordinates };
        let part = |array: &Value<'_>, start: usize, len: usize| {
            PyBuffer::<i64>::get(&array.get_item(PySlice::new(
                py,
                start as isize,
                (start + len) as isize,
                1,
            ))?)
        };
        // The pairs go in shares that grow while they are quick, with a look for Ctrl-C after each.
        let (mut done, mut share) = (0, 1);
        let (mut asked, mut found) = (Vec::new(), Vec::new());
        while done < pairs {
            let (started, count) = (Instant::now(), share.min(pairs - done));
            asked.resize(count * layout as usize, 0);
            found.resize(count, 0);
            part(numbers, done * layout as usize, asked.len())?.copy_to_slice(py, &mut asked)?;
            let squares = Arc::clone(&self.squares);
            let answer = move |scene: &mut Scene, _: IsWanted<'_>| {
                scene.distances(&squares, (&asked, layout), within, &mut found)?;
                Ok((asked, found))
            };
            (asked, found) =
                self.scene.run(py, |scene| scene.effort_of_a_trip().max(Effort::Brief), answer)?;
            part(answers, done, count)?.copy_from_slice(py, &found)?;
            done += count;
            py.check_signals()?;
            share = if started.elapsed() < PATIENCE {
                MOST_PAIRS_AT_ONCE.min(2 * share)
            } else {
                share.div_ceil(2)
            };
        }
        Ok(())
    }

    fn draw_walk(
        &self,
        stops: &Value<'_>,
        walk: Option<&Value<'_>>,
        flipped: bool,
    ) -> PyResult<String> {
        let (py, (stops, form)) = (stops.py(), self.list(stops)?);
        let walk = walk.map(|walk| self.list(walk)).transpose()?.map(|(walk, _)| walk);
        let (squares, options) =
            (Arc::clone(&self.squares), PictureOptions { form, is_flipped: flipped });
        self.scene.run(py, Scene::effort_to_flood, move |scene, _| {
            scene.draw_walk(&squares, &stops, walk.as_deref(), options)
        })
    }

    fn draw_field(&self, py: Python<'_>, field: &Field, flipped: bool) -> PyResult<String> {
        let (squares, answer) = (Arc::clone(&self.squares), Arc::clone(&field.answer));
        let options = PictureOptions { form: field.form, is_flipped: flipped };
        self.scene.run(py, Scene::effort_to_flood, move |scene, _| {
            scene.draw_field(&squares, &answer, options)
        })
    }
}

impl Board {
    fn of((squares, scene): (Squares, Scene)) -> Board {
        Board { squares: Arc::new(squares), scene: SharedScene::new(scene) }
    }

    fn one(&self, square: &Value<'_>) -> PyResult<(Point, Form)> {
        convert::square(&self.squares, square)
    }

    fn list(&self, squares: &Value<'_>) -> PyResult<(Vec<Point>, Form)> {
        convert::square_list(&self.squares, squares)
    }

    fn write<'py>(&self, py: Python<'py>, points: &[Point], form: Form) -> PyResult<List<'py>> {
        convert::written_list(py, &self.squares, points, form)
    }

    /// Asks a question about two squares. Also returns the form of the first.
    #[inline]
    fn trip<T: Send + 'static>(
        &self,
        start: &Value<'_>,
        target: &Value<'_>,
        within: Option<&Value<'_>>,
        effort: impl FnOnce(&Scene) -> Effort,
        ask: impl FnOnce(&mut Scene, Point, Point, Option<u64>) -> Result<T, Fault> + Send + 'static,
    ) -> PyResult<(T, Form)> {
        let ((from, form), (to, _), within) = (self.one(start)?, self.one(target)?, bound(within)?);
        Ok((
            self.scene.run(start.py(), effort, move |scene, _| ask(scene, from, to, within))?,
            form,
        ))
    }
}
