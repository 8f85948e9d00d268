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

const EMPTY = new Board<number, string>();

function onChessboard<O extends BoardOptions, T>(
  options: O,
  ask: (board: Board<number, string>, rest: Omit<O, keyof BoardOptions>) => T,
): T {
  const { blocked, piece, fen, safe, ...rest } = options;
  if ((blocked ?? piece ?? fen ?? safe) === undefined) return ask(EMPTY, rest);
  const board = new Board<number, string>(8, 8, { blocked, piece, fen, safe });
  try {
    return ask(board, rest);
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
  return onChessboard(options, (board, rest) => board.distance(start, target, rest));
}

/** Where to move first. */
export function nextMove<S extends Square>(
  start: S,
  target: Square,
  options: BoardOptions & Bound = {},
): Like<S, number, string> | null {
  return onChessboard(options, (board, rest) => board.nextMove(start, target, rest));
}

/** The squares of one shortest route, both ends included. */
export function route<S extends Square>(
  start: S,
  target: Square,
  options: BoardOptions & Bound = {},
): Like<S, number, string>[] | null {
  return onChessboard(options, (board, rest) => board.route(start, target, rest));
}

/** Every shortest route. */
export function routes<S extends Square>(
  start: S,
  target: Square,
  options: BoardOptions & RoutesOptions = {},
): Like<S, number, string>[][] {
  return onChessboard(options, (board, rest) => board.routes(start, target, rest));
}

/** The number of shortest routes. */
export function count(start: Square, target: Square, options: BoardOptions & Bound = {}): bigint {
  return onChessboard(options, (board, rest) => board.count(start, target, rest));
}

/** The squares at each distance. */
export function reach<S extends Square>(
  start: S,
  options: BoardOptions & Bound = {},
): Like<S, number, string>[][] {
  return onChessboard(options, (board, rest) => board.reach(start, rest));
}

/** A route to the nearest target. */
export function nearest<S extends Square>(
  start: S,
  targets: Iterable<Square>,
  options: BoardOptions & Bound = {},
): Like<S, number, string>[] | null {
  return onChessboard(options, (board, rest) => board.nearest(start, targets, rest));
}

/** The distance from the nearest of the squares to every other. */
export function field(squares: Iterable<Square>, options: BoardOptions & FieldOptions = {}): Field {
  // The field keeps its board, to draw it.
  const { toward, within, ...board } = options;
  return new Board(8, 8, board).field(squares, { toward, within });
}

/** The shortest walk from the first stop through the others, and back. */
export function tour<S extends Square>(
  stops: Iterable<S>,
  options: BoardOptions & TourOptions = {},
): Tour<Like<S, number, string>, number> | null {
  return onChessboard(options, (board, rest) => board.tour(stops, rest));
}
