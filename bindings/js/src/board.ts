/** Any board, and its questions. */

import "./load.js";

import { bound, cellsOf, flag, isFlipped, listed, refuse } from "./arguments.js";
import { guarded } from "./errors.js";
import * as native from "./native.js";
import type {
  BoardOptions,
  Bound,
  FieldOptions,
  Integer,
  Like,
  MapOptions,
  PictureOptions,
  Piece,
  PlaneOptions,
  RoutePictureOptions,
  RoutesOptions,
  SourceOptions,
  Square,
  Tour,
  TourOptions,
} from "./types.js";

/** What a board counts in, if its width is a `W`. */
type Counting<W> = W extends bigint ? bigint : number;

/**
 * A rectangle or the plane, with its obstacles and its piece. Keep it for many questions.
 *
 * An obstacle on a start is ignored, and a blocked target has no route: the answer is then `null`.
 * The plane, and a board whose width is a `bigint`, give their moves and squares as `bigint`s.
 */
export class Board<W = number, Text = string | [Counting<W>, Counting<W>]> {
  /** @internal */
  readonly native: native.Board;

  /** A board with sides of up to 10^18. It is 8x8 without a `width`, and square without a `height`. */
  constructor(width?: number, height?: Integer, options?: BoardOptions);
  /** The same, counting in `bigint`s. */
  constructor(width: W & bigint, height?: Integer, options?: BoardOptions);
  /** @internal */
  constructor(made: native.Board);
  constructor(width: Integer | native.Board = 8, height?: Integer, options: BoardOptions = {}) {
    const { blocked = [], piece = "knight", fen, safe, ...unknown } = options;
    refuse(unknown);
    this.native =
      width instanceof native.Board
        ? width
        : guarded(
            () => new native.Board(width, height ?? width, listed(blocked), piece, fen, flag(safe)),
          );
  }

  /** The board without edges, for coordinates within ±10^18. */
  static plane(options: PlaneOptions = {}): Board<bigint> {
    const { blocked = [], piece = "knight", ...unknown } = options;
    refuse(unknown);
    return new Board<bigint>(
      guarded(
        () => new native.Board(undefined, undefined, listed(blocked), piece, undefined, false),
      ),
    );
  }

  /**
   * A map, whose square `[0, 0]` is the first cell of the first row. It is text in any form that the
   * command reads, or rows of numbers or booleans that are 0 or `false` where it is free.
   */
  static fromMap(
    map: string | readonly string[] | readonly ArrayLike<number | boolean>[],
    { piece = "knight", free, walls, marks, ...unknown }: MapOptions = {},
  ): Board {
    refuse(unknown);
    const rows: unknown = typeof map === "string" ? [map] : map;
    if (!Array.isArray(rows)) throw new RangeError("expected a map: text, or an array of rows");
    if (rows.every((row) => typeof row === "string")) {
      return new Board(
        guarded(() => native.Board.from_text(rows.join("\n"), piece, free, walls, marks)),
      );
    } else if ((free ?? walls ?? marks) !== undefined) {
      throw new RangeError("free, walls and marks are for a map of text");
    }
    const { width, cells } = cellsOf(rows);
    return new Board(guarded(() => native.Board.from_cells(width, cells, piece)));
  }

  /** The width and the height, or `null` for the plane. */
  get size(): [Counting<W>, Counting<W>] | null {
    return this.native.size();
  }

  /** The piece that moves. */
  get piece(): string {
    return this.native.piece();
  }

  set piece(piece: Piece) {
    guarded(() => this.native.set_piece(piece));
  }

  /** Puts obstacles on the squares. */
  block(...squares: Square[]): void {
    guarded(() => this.native.set_blocked(squares, true));
  }

  /** Takes any obstacles off the squares. */
  free(...squares: Square[]): void {
    guarded(() => this.native.set_blocked(squares, false));
  }

  /** Whether the square holds an obstacle. The pieces of a FEN are none. */
  isBlocked(square: Square): boolean {
    return guarded(() => this.native.is_blocked(square));
  }

  /** The squares with this mark of a map, or this piece of a FEN. */
  marked(mark: string): (string | [number, number])[] {
    return guarded(() => this.native.marked(mark));
  }

  /**
   * Builds a table that answers distances and next moves without a search, until an edit.
   * It takes up to 2^18 free squares. An empty board and a position need none, and get none.
   */
  prepare(): this {
    guarded(() => this.native.prepare());
    return this;
  }

  /** Whether a table from `prepare` answers. */
  get isPrepared(): boolean {
    return this.native.is_prepared();
  }

  /** The fewest moves. */
  distance(start: Square, target: Square, options: Bound = {}): Counting<W> | null {
    return guarded(() => this.native.distance(start, target, bound(options)));
  }

  /** Where to move first. It is also `null` if the piece is on its target. */
  nextMove<S extends Square>(
    start: S,
    target: Square,
    options: Bound = {},
  ): Like<S, Counting<W>, Text> | null {
    return guarded(() => this.native.next_move(start, target, bound(options)));
  }

  /** The squares of one shortest route, both ends included. */
  route<S extends Square>(
    start: S,
    target: Square,
    options: Bound = {},
  ): Like<S, Counting<W>, Text>[] | null {
    return guarded(() => this.native.route(start, target, bound(options)));
  }

  /** The same route a square at a time, so that it can have any length. */
  lazyRoute<S extends Square>(
    start: S,
    target: Square,
    options: Bound = {},
  ): Generator<Like<S, Counting<W>, Text>> | null {
    const route = guarded(() => this.native.lazy_route(start, target, bound(options)));
    return route === undefined ? null : squaresOf(route);
  }

  /** Every shortest route. */
  routes<S extends Square>(
    start: S,
    target: Square,
    { within, limit, ...unknown }: RoutesOptions = {},
  ): Like<S, Counting<W>, Text>[][] {
    refuse(unknown);
    return guarded(() => this.native.routes(start, target, within, limit));
  }

  /** The number of shortest routes. */
  count(start: Square, target: Square, options: Bound = {}): bigint {
    return BigInt(guarded(() => this.native.count(start, target, bound(options))));
  }

  /** The squares at each distance, from the start's own on. */
  reach<S extends Square>(start: S, options: Bound = {}): Like<S, Counting<W>, Text>[][] {
    return guarded(() => this.native.reach(start, bound(options)));
  }

  /** A route to the nearest target. A tie goes to the one listed first. */
  nearest<S extends Square>(
    start: S,
    targets: Iterable<Square>,
    options: Bound = {},
  ): Like<S, Counting<W>, Text>[] | null {
    return guarded(() => this.native.nearest(start, listed(targets), bound(options)));
  }

  /** The distance from the nearest of the squares to every other. */
  field(
    squares: Iterable<Square>,
    { toward, within, ...unknown }: FieldOptions = {},
  ): Field<Counting<W>> {
    refuse(unknown);
    return new Field(
      guarded(() => this.native.field(listed(squares), flag(toward), within)),
      this.native,
    );
  }

  /** The shortest walk from the first stop through the others, and back. */
  tour<S extends Square>(
    stops: Iterable<S>,
    options: TourOptions = {},
  ): Tour<Like<S, Counting<W>, Text>, Counting<W>> | null {
    const { open, inOrder, approx, allSquares, within, ...unknown } = options;
    refuse(unknown);
    const found = guarded(() =>
      this.native.tour(
        listed(stops),
        flag(open),
        flag(inOrder),
        flag(approx),
        flag(allSquares),
        within,
      ),
    );
    if (found === null) return null;
    const [route, order, stretches, lowerBound] = found;
    return { moves: route.length - 1, route, stops: order, stretches, lowerBound };
  }

  /** A picture of a route or a tour on this board. */
  svg(route: readonly Square[], options: RoutePictureOptions = {}): string {
    if (!Array.isArray(route)) throw new RangeError("expected a route: an array of squares");
    const { stops = [route[0], route.at(-1)], puzzle } = options;
    return guarded(() =>
      this.native.draw_walk(listed(stops), flag(puzzle) ? undefined : route, isFlipped(options)),
    );
  }

  /** Gives the board's memory back now, and not when it is collected. It must not be used again. */
  dispose(): void {
    this.native.free();
  }
}

function* squaresOf<T>(route: native.LazyRoute): Generator<T> {
  for (let square; (square = guarded(() => route.next_square())) !== null;) yield square;
}

/** The distance to, or from, each square of a rectangle. */
export class Field<N extends Integer = number> {
  readonly #field: native.Field;
  readonly #board: native.Board;
  /** The rectangle is the board. On a huge one, it is only what `within` moves can span. */
  readonly width: number;
  readonly height: number;
  /** The rectangle's lowest square. */
  readonly corner: [N, N];

  /** @internal */
  constructor(field: native.Field, board: native.Board) {
    this.#field = field;
    this.#board = board;
    [this.width = 0, this.height = 0] = field.size();
    this.corner = guarded(() => field.corner());
  }

  /** The distance of a square, or `null` if it is blocked or has no route. */
  get(square: Square): number | null {
    return guarded(() => this.#field.get(square)) ?? null;
  }

  /** The distances row by row from the corner, with -1 where there is none. */
  toArray(): Int32Array {
    const cells = new Int32Array(this.width * this.height);
    this.#field.copy_to(cells);
    return cells;
  }

  /** A heat map, on the board as it is now. */
  svg(options: PictureOptions = {}): string {
    return guarded(() => this.#board.draw_field(this.#field, isFlipped(options)));
  }

  /** Gives the field's memory back now, and not when it is collected. It must not be used again. */
  dispose(): void {
    this.#field.free();
  }
}

/** A lookup table for the boards as source code, as `knight table` writes it. */
export function source(
  language: "rust" | "c",
  boards: Iterable<Board<number, unknown> | Board<bigint, unknown>>,
  { to = [], name = "knight", layout, maxBytes, ...unknown }: SourceOptions = {},
): string {
  refuse(unknown);
  const all = listed(boards);
  if (!Array.isArray(all) || !all.every((board) => board instanceof Board)) {
    throw new RangeError("expected a collection of boards");
  }
  const levels = new native.Levels();
  try {
    const goals = listed(to);
    for (const board of all) guarded(() => levels.add(board.native, goals));
    return guarded(() => levels.source(language, name, layout, maxBytes));
  } finally {
    levels.free();
  }
}
