// Plain breadth-first search: the source of the expected values.

/** A seeded source of whole numbers below a bound. */
export function random(seed) {
  let state = seed + 1;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export function leaps(a, b) {
  const signs = ([x, y]) => [
    [x, y],
    [-x, y],
    [x, -y],
    [-x, -y],
  ];
  return [
    [a, b],
    [b, a],
  ].flatMap(signs);
}

const ONE_WAY = [
  [3, 1],
  [-1, 2],
  [-1, -2],
  [0, -1],
];
const PIECES = [
  ["knight", leaps(1, 2)],
  ["knight", leaps(1, 2)],
  ["horse", leaps(1, 2)],
  ["2,3", leaps(2, 3)],
  [ONE_WAY, ONE_WAY],
];

/** A random board, whose squares are the numbers `y * width + x`. */
export class Naive {
  constructor(below) {
    [this.width, this.height] = [
      [8, 8],
      [3 + below(12), 3 + below(12)],
      [70, 66],
    ][below(3)];
    [this.piece, this.steps] = PIECES[below(PIECES.length)];
    const percent = [0, 15, 40][below(3)];
    this.squares = Array.from({ length: this.width * this.height }, (_, square) => square);
    this.blocked = new Set(this.squares.filter(() => below(100) < percent));
  }

  moves(at, start) {
    const [x, y] = [at % this.width, Math.floor(at / this.width)];
    const isFree = (dx, dy) => {
      const square = at + dy * this.width + dx;
      const isInside = x + dx >= 0 && x + dx < this.width && y + dy >= 0 && y + dy < this.height;
      return isInside && (square === start || !this.blocked.has(square));
    };
    const isClear = (dx, dy) =>
      this.piece !== "horse" || isFree(Math.trunc(dx / 2), Math.trunc(dy / 2));
    return this.steps
      .filter(([dx, dy]) => isFree(dx, dy) && isClear(dx, dy))
      .map(([dx, dy]) => at + dy * this.width + dx);
  }

  /** The distance to each square that can be reached, and the number of shortest routes. */
  search(start) {
    const [distances, counts] = [new Map([[start, 0]]), new Map([[start, 1n]])];
    for (const [at, moves] of distances) {
      for (const next of this.moves(at, start)) {
        if (!distances.has(next)) distances.set(next, moves + 1);
        if (distances.get(next) === moves + 1)
          counts.set(next, (counts.get(next) ?? 0n) + counts.get(at));
      }
    }
    return { distances, counts };
  }

  isWalk(squares) {
    return squares
      .slice(1)
      .every((next, place) => this.moves(squares[place], squares[0]).includes(next));
  }
}
