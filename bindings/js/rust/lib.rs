//! The WebAssembly of the JavaScript package. `src/index.ts` wraps and documents it, and gives it types.

#![allow(missing_docs, reason = "`src/index.ts` has them")]

mod convert;

use std::num::NonZeroUsize;
use std::rc::Rc;

use js_sys::{Array, Int32Array};
use knightpath::{BoardRoute, Point};
use knightpath_bindings_core::{
    self as core, Fault, FieldAnswer, Form, PictureOptions, Scene, SourceOptions, Squares,
    TourOptions,
};
use wasm_bindgen::prelude::*;

use convert::{Notation, Thrown, array, bound, integer, optional_text, piece, text};

type Answer<T = JsValue> = Result<T, Thrown>;

#[wasm_bindgen]
pub struct Board {
    notation: Rc<Notation>,
    scene: Scene,
}

#[wasm_bindgen]
impl Board {
    /// With no `width`, it is the plane.
    #[wasm_bindgen(constructor)]
    pub fn new(
        width: &JsValue,
        height: &JsValue,
        blocked: &JsValue,
        mover: &JsValue,
        fen: &JsValue,
        safe: bool,
    ) -> Answer<Board> {
        let side = |side| integer(side, "a board's side");
        let size = if width.is_undefined() { None } else { Some((side(width)?, side(height)?)) };
        let squares = Squares::new(size, optional_text(fen)?.as_deref())?;
        let notation = Notation { squares, is_big: width.as_f64().is_none() };
        let scene =
            Scene::new(&notation.squares, &notation.obstacles(blocked)?, piece(mover)?, safe)?;
        Ok(Board { notation: Rc::new(notation), scene })
    }

    pub fn from_text(
        map: &str,
        mover: &JsValue,
        free: &JsValue,
        walls: &JsValue,
        marks: &JsValue,
    ) -> Answer<Board> {
        let (free, walls, marks) =
            (optional_text(free)?, optional_text(walls)?, optional_text(marks)?);
        Ok(Board::of_map(Scene::from_text(
            map,
            [free.as_deref(), walls.as_deref()],
            marks.as_deref(),
            piece(mover)?,
        )?))
    }

    pub fn from_cells(width: usize, cells: &[u8], mover: &JsValue) -> Answer<Board> {
        Ok(Board::of_map(Scene::from_cells(width, cells, piece(mover)?)?))
    }

    pub fn size(&self) -> Answer {
        let size = self.notation.squares.shape().size();
        Ok(self.notation.written(
            size.map(|(width, height)| Point::new(width as i64, height as i64)),
            Form::Pair,
        )?)
    }

    pub fn piece(&self) -> String {
        self.scene.piece().to_string()
    }

    pub fn set_piece(&mut self, mover: &JsValue) -> Answer<()> {
        Ok(self.scene.set_piece(piece(mover)?)?)
    }

    pub fn set_blocked(&mut self, squares: &JsValue, is_blocked: bool) -> Answer<()> {
        Ok(self.scene.set_blocked(&self.notation.list(squares)?.0, is_blocked)?)
    }

    pub fn is_blocked(&self, square: &JsValue) -> Answer<bool> {
        Ok(self.scene.board().is_blocked(self.notation.square(square)?.0))
    }

    pub fn marked(&self, mark: &JsValue) -> Answer {
        let (points, form) = self.notation.squares.marked(&text(mark)?)?;
        Ok(self.notation.written_list(Some(&points), form)?)
    }

    pub fn prepare(&mut self) -> Answer<()> {
        Ok(self.scene.prepare(NonZeroUsize::MIN, || true)?)
    }

    pub fn is_prepared(&self) -> bool {
        self.scene.is_prepared()
    }

    pub fn distance(&mut self, start: &JsValue, target: &JsValue, within: &JsValue) -> Answer {
        let (from, to, _) = self.ends(start, target)?;
        Ok(self.notation.moves(self.scene.distance(from, to, bound(within)?)?)?)
    }

    pub fn next_move(&mut self, start: &JsValue, target: &JsValue, within: &JsValue) -> Answer {
        let (from, to, form) = self.ends(start, target)?;
        Ok(self.notation.written(self.scene.next_move(from, to, bound(within)?)?, form)?)
    }

    pub fn route(&mut self, start: &JsValue, target: &JsValue, within: &JsValue) -> Answer {
        let (from, to, form) = self.ends(start, target)?;
        Ok(self
            .notation
            .written_list(self.scene.route(from, to, bound(within)?)?.as_deref(), form)?)
    }

    pub fn lazy_route(
        &mut self,
        start: &JsValue,
        target: &JsValue,
        within: &JsValue,
    ) -> Answer<Option<LazyRoute>> {
        let (from, to, form) = self.ends(start, target)?;
        let route = self.scene.lazy_route(from, to, bound(within)?)?;
        Ok(route.map(|route| LazyRoute { route, form, notation: Rc::clone(&self.notation) }))
    }

    pub fn routes(
        &mut self,
        start: &JsValue,
        target: &JsValue,
        within: &JsValue,
        limit: &JsValue,
    ) -> Answer {
        let (from, to, form) = self.ends(start, target)?;
        Ok(self
            .notation
            .written_lists(&self.scene.routes(from, to, bound(within)?, bound(limit)?)?, form)?)
    }

    /// In decimal.
    pub fn count(&mut self, start: &JsValue, target: &JsValue, within: &JsValue) -> Answer<String> {
        let (from, to, _) = self.ends(start, target)?;
        Ok(self.scene.count(from, to, bound(within)?)?.to_string())
    }

    pub fn reach(&mut self, start: &JsValue, within: &JsValue) -> Answer {
        let (from, form) = self.notation.square(start)?;
        Ok(self.notation.written_lists(&self.scene.reach(from, bound(within)?)?, form)?)
    }

    pub fn nearest(&mut self, start: &JsValue, targets: &JsValue, within: &JsValue) -> Answer {
        let (from, form) = self.notation.square(start)?;
        let (targets, their_form) = self.notation.list(targets)?;
        form.check_targets(their_form, targets.len())?;
        let route = self.scene.nearest(from, &targets, bound(within)?)?;
        Ok(self.notation.written_list(route.as_deref(), form)?)
    }

    pub fn field(&mut self, squares: &JsValue, toward: bool, within: &JsValue) -> Answer<Field> {
        let (points, form) = self.notation.list(squares)?;
        let answer = self.scene.field(points, toward, bound(within)?)?;
        Ok(Field { answer, form, notation: Rc::clone(&self.notation) })
    }

    /// The walk, the stops, the moves of each stretch, and the lower bound.
    pub fn tour(
        &mut self,
        stops: &JsValue,
        open: bool,
        in_order: bool,
        approx: bool,
        all_squares: bool,
        within: &JsValue,
    ) -> Answer {
        let (notation, options) =
            (&self.notation, TourOptions { open, in_order, approx, all_squares });
        let (stops, form) = notation.list(stops)?;
        let Some((tour, walk)) = self.scene.tour(&stops, options, bound(within)?)? else {
            return Ok(JsValue::NULL);
        };
        let parts = Array::of4(
            &notation.written_list(Some(&walk), form)?,
            &notation.written_list(Some(tour.stops()), form)?,
            &array(&mut tour.stretches().iter().map(|&moves| notation.moves(Some(moves))))?,
            &notation.number(tour.lower_bound() as i128)?,
        );
        Ok(parts.into())
    }

    pub fn draw_walk(&self, stops: &JsValue, walk: &JsValue, is_flipped: bool) -> Answer<String> {
        let (stops, form) = self.notation.list(stops)?;
        let walk = if walk.is_undefined() { None } else { Some(self.notation.list(walk)?.0) };
        let options = PictureOptions { form, is_flipped };
        Ok(self.scene.draw_walk(&self.notation.squares, &stops, walk.as_deref(), options)?)
    }

    pub fn draw_field(&self, field: &Field, is_flipped: bool) -> Answer<String> {
        let options = PictureOptions { form: field.form, is_flipped };
        Ok(self.scene.draw_field(&self.notation.squares, &field.answer, options)?)
    }
}

impl Board {
    fn of_map((squares, scene): (Squares, Scene)) -> Board {
        Board { notation: Rc::new(Notation { squares, is_big: false }), scene }
    }

    fn ends(&self, start: &JsValue, target: &JsValue) -> Result<(Point, Point, Form), Fault> {
        let (from, form) = self.notation.square(start)?;
        Ok((from, self.notation.square(target)?.0, form))
    }
}

#[wasm_bindgen]
pub struct LazyRoute {
    route: BoardRoute,
    form: Form,
    notation: Rc<Notation>,
}

#[wasm_bindgen]
impl LazyRoute {
    pub fn next_square(&mut self) -> Answer {
        Ok(self.notation.written(self.route.next(), self.form)?)
    }
}

#[wasm_bindgen]
pub struct Field {
    answer: FieldAnswer,
    form: Form,
    notation: Rc<Notation>,
}

#[wasm_bindgen]
impl Field {
    pub fn size(&self) -> Vec<u32> {
        let (width, height) = self.answer.size;
        vec![width as u32, height as u32]
    }

    pub fn corner(&self) -> Answer {
        Ok(self.notation.written(Some(self.answer.corner), Form::Pair)?)
    }

    pub fn get(&self, square: &JsValue) -> Answer<Option<u32>> {
        Ok(self.answer.field.get(self.notation.square(square)?.0).map(|moves| moves as u32))
    }

    pub fn copy_to(&self, cells: &Int32Array) {
        let mut row = Vec::new();
        cells.fill(-1, 0, cells.length());
        for (first, distances) in self.answer.runs() {
            row.clear();
            row.extend(distances);
            let first = first as u32;
            cells.subarray(first, first + row.len() as u32).copy_from(&row);
        }
    }
}

/// The levels of a table.
#[wasm_bindgen]
#[derive(Default)]
pub struct Levels(Vec<(Scene, Vec<Point>)>);

#[wasm_bindgen]
impl Levels {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Levels {
        Levels::default()
    }

    pub fn add(&mut self, board: &Board, goals: &JsValue) -> Answer<()> {
        self.0.push((board.scene.clone(), board.notation.list(goals)?.0));
        Ok(())
    }

    pub fn source(
        &self,
        language: &JsValue,
        name: &JsValue,
        layout: &JsValue,
        max_bytes: &JsValue,
    ) -> Answer<String> {
        let (language, name) = (text(language)?, text(name)?);
        let options = SourceOptions {
            language,
            name,
            layout: optional_text(layout)?,
            max_bytes: bound(max_bytes)?,
        };
        Ok(core::source(&self.0, &options)?)
    }
}
