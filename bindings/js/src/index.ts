/**
 * How does a knight get from here to there? This package answers exactly.
 *
 * The functions here put one question to the chessboard, and `Board` is for any other. An answer's
 * squares have the form of the question's first, and `null` means that there is no route. Bad input
 * is a `RangeError`, and a question that is too much work is a `LimitError`.
 */

import { Board, type Field } from "./board.js";
import type {
  BoardOptions,
  Bound,
  FieldOptions,
  Like,
  RoutesOptions,
  Square,
  Tour,
  TourOptions,
} from "./types.js";

export { Board, Field, source } from "./board.js";
export { LimitError } from "./errors.js";
export type * from "./types.js";

const EMPTY = new Board();

function onChessboard<T>(options: BoardOptions, ask: (board: Board) => T): T {
  if ((options.blocked ?? options.piece ?? options.fen ?? options.safe) === undefined)
    return ask(EMPTY);
  const board = new Board(8, 8, options);
  try {
    return ask(board);
  } finally {
    board.dispose();
  }
}

/** The fewest moves. */
export function distance(
  start: Square,
  target: Square,
  options: BoardOptions & Bound = {},
): number | null {
  return onChessboard(options, (board) => board.distance(start, target, options));
}

/** Where to move first. */
export function nextMove<S extends Square>(
  start: S,
  target: Square,
  options: BoardOptions & Bound = {},
): Like<S, number> | null {
  return onChessboard(options, (board) => board.nextMove(start, target, options));
}

/** The squares of one shortest route, both ends included. */
export function route<S extends Square>(
  start: S,
  target: Square,
  options: BoardOptions & Bound = {},
): Like<S, number>[] | null {
  return onChessboard(options, (board) => board.route(start, target, options));
}

/** Every shortest route. */
export function routes<S extends Square>(
  start: S,
  target: Square,
  options: BoardOptions & RoutesOptions = {},
): Like<S, number>[][] {
  return onChessboard(options, (board) => board.routes(start, target, options));
}

/** The number of shortest routes. */
export function count(start: Square, target: Square, options: BoardOptions & Bound = {}): bigint {
  return onChessboard(options, (board) => board.count(start, target, options));
}

/** The squares at each distance. */
export function reach<S extends Square>(
  start: S,
  options: BoardOptions & Bound = {},
): Like<S, number>[][] {
  return onChessboard(options, (board) => board.reach(start, options));
}

/** A route to the nearest target. */
export function nearest<S extends Square>(
  start: S,
  targets: Iterable<Square>,
  options: BoardOptions & Bound = {},
): Like<S, number>[] | null {
  return onChessboard(options, (board) => board.nearest(start, targets, options));
}

/** The distance from the nearest of the squares to every other. */
export function field(squares: Iterable<Square>, options: BoardOptions & FieldOptions = {}): Field {
  // The field keeps its board, to draw it.
  return new Board(8, 8, options).field(squares, options);
}

/** The shortest walk from the first stop through the others, and back. */
export function tour<S extends Square>(
  stops: Iterable<S>,
  options: BoardOptions & TourOptions = {},
): Tour<Like<S, number>, number> | null {
  return onChessboard(options, (board) => board.tour(stops, options));
}
