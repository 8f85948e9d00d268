/** The kinds of value that the package takes and gives. */

/** A `number` must be below 2^53. */
export type Integer = number | bigint;

/** A name such as `"e4"`, the number `y * width + x`, or a pair `[x, y]` that counts from 0. */
export type Square = string | Integer | readonly Integer[];

/** A square of an answer, in the form `S` of the question's first, on a board that counts in `N`.
 * Text is answered in pairs on a map, and where the plane has no names. */
export type Like<S extends Square, N extends Integer, Text = string | [N, N]> = S extends string
  ? Text
  : S extends Integer
    ? N
    : [N, N];

/** A name, legs such as `"2,3"`, leapers joined by `+`, or the moves as pairs `[dx, dy]`. */
export type Piece = string | readonly (readonly number[])[];

export interface PlaneOptions {
  blocked?: Iterable<Square>;
  /** The knight, if none is given. */
  piece?: Piece;
}

export interface BoardOptions extends Omit<PlaneOptions, "blocked"> {
  /** Squares or, on the chessboard, a bitboard. */
  blocked?: Iterable<Square> | bigint;
  /** A position. The knight on a start is lifted, the others block, and the last move may capture. */
  fen?: string;
  /** With a `fen`: keep off the squares that the other side attacks. */
  safe?: boolean;
}

export interface MapOptions extends Pick<PlaneOptions, "piece"> {
  /** In text, these cells are free, and all others blocked. */
  free?: string;
  /** In text, these cells are blocked, and all others free. */
  walls?: string;
  /** In text, these cells are free and stand for their squares. By default, those of `"SKEGH"`. */
  marks?: string;
}

export interface Bound {
  /** Anything farther than so many moves has no route. */
  within?: Integer;
}

export interface RoutesOptions extends Bound {
  /** Stop after so many. */
  limit?: Integer;
}

export interface FieldOptions extends Bound {
  /** The distances to the squares, and not from them. */
  toward?: boolean;
}

export interface TourOptions extends Bound {
  /** Do not return to the first stop. */
  open?: boolean;
  /** Keep the order of the stops. */
  inOrder?: boolean;
  /** Settle for a good tour, of up to 2,000 stops. */
  approx?: boolean;
  /** Visit every free square, from the one stop. */
  allSquares?: boolean;
}

export interface Tour<T, N extends Integer> {
  moves: number;
  /** Every square of the walk. */
  route: T[];
  /** The stops in its order. A closed tour has the first again at the end. */
  stops: T[];
  /** The moves from each stop to the next. */
  stretches: N[];
  /** No tour has fewer moves. It is less than `moves` only for an approximate one. */
  lowerBound: N;
}

export interface PictureOptions {
  /** Who sits at the bottom. White, if none is given. */
  view?: "white" | "black";
}

export interface RoutePictureOptions extends PictureOptions {
  /** The squares that were asked about, the start first. By default, the route's ends. */
  stops?: Iterable<Square>;
  /** Show only the question. */
  puzzle?: boolean;
}

export interface SourceOptions {
  /** Store only the way to the nearest of these goals. */
  to?: Iterable<Square>;
  /** The prefix of the functions. `knight`, if none is given. */
  name?: string;
  layout?: "full" | "offsets" | "pairs" | "goal" | "labels" | "search";
  /** Take the fastest layout whose data fits. */
  maxBytes?: Integer;
}
