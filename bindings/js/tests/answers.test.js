// Every question against the naive search, and the forms, numbers and errors of the interface.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as knightpath from "knightpath";

import { Naive, random } from "./naive.js";

const { Board, LimitError } = knightpath;
const FEN = "7N/8/8/3q4/8/8/8/8";

/** Runs `check` on seeded random boards. It gets a way to draw a square. */
function onRandomBoards(name, check) {
  test(name, () => {
    for (let seed = 0; seed < 60; seed++) {
      const below = random(seed * 7919);
      const naive = new Naive(below);
      const board = new Board(naive.width, naive.height, {
        blocked: naive.blocked,
        piece: naive.piece,
      });
      check(naive, seed % 3 === 0 ? board.prepare() : board, () => below(naive.squares.length));
    }
  });
}

onRandomBoards("trips", (naive, board, square) => {
  const start = square();
  const { distances, counts } = naive.search(start);
  const targets = Array.from({ length: 20 }, square);
  for (const target of targets) {
    const moves = distances.get(target) ?? null;
    assert.equal(board.distance(start, target), moves);
    assert.equal(board.distance(start, target, { within: 3 }), moves > 3 ? null : moves);
    assert.equal(board.count(start, target), counts.get(target) ?? 0n);
    const [route, some] = [board.route(start, target), board.routes(start, target, { limit: 5 })];
    assert.equal(new Set(some.map(String)).size, Math.min(5, Number(counts.get(target) ?? 0)));
    assert.equal(route === null, moves === null);
    for (const one of route === null ? [] : [route, [...board.lazyRoute(start, target)], ...some]) {
      assert.deepEqual(
        [one[0], one.at(-1), one.length, naive.isWalk(one)],
        [start, target, moves + 1, true],
      );
    }
    assert.equal(distances.get(board.nextMove(start, target)), moves > 0 ? 1 : undefined);
  }
  const reached = targets.filter((target) => distances.has(target));
  const [nearest] = reached.sort((a, b) => distances.get(a) - distances.get(b));
  assert.equal(board.nearest(start, targets)?.at(-1), nearest);
});

onRandomBoards("ranges, fields and edits", (naive, board, square) => {
  const [start, added, freed] = [square(), square(), square()];
  board.block(added);
  board.free(freed);
  naive.blocked.add(added).delete(freed);
  const { distances } = naive.search(start);
  assert.equal(board.distance(start, freed), distances.get(freed) ?? null);
  const rings = board.reach(start);
  assert.deepEqual(
    new Map(rings.flatMap((ring, moves) => ring.map((at) => [at, moves]))),
    distances,
  );
  const field = board.field([start]);
  assert.deepEqual(
    [...field.toArray()],
    naive.squares.map((at) => distances.get(at) ?? -1),
  );
  assert.equal(field.get(freed), distances.get(freed) ?? null);
  if (!naive.blocked.has(start)) {
    assert.equal(board.field([freed], { toward: true }).get(start), distances.get(freed) ?? null);
  }
});

onRandomBoards("tours", (naive, board, square) => {
  const [a, b, c, d] = Array.from({ length: 4 }, square);
  board.free(a, b, c, d);
  [a, b, c, d].forEach((stop) => naive.blocked.delete(stop));
  const fields = new Map([a, b, c, d].map((stop) => [stop, naive.search(stop).distances]));
  const length = (order) =>
    order
      .slice(1)
      .reduce((sum, stop, place) => sum + (fields.get(order[place]).get(stop) ?? Infinity), 0);
  const orders = [
    [b, c, d],
    [b, d, c],
    [c, b, d],
    [c, d, b],
    [d, b, c],
    [d, c, b],
  ];
  const tour = board.tour([a, b, c, d]);
  assert.equal(
    tour?.moves ?? Infinity,
    Math.min(...orders.map((order) => length([a, ...order, a]))),
  );
  assert.ok(tour === null || (naive.isWalk(tour.route) && length(tour.stops) === tour.lowerBound));
  assert.equal(
    board.tour([a, b, c, d], { open: true, inOrder: true })?.moves ?? Infinity,
    length([a, b, c, d]),
  );
});

test("the manual's examples give what their comments say", async () => {
  const manual = readFileSync(process.env.KNIGHTPATH_MANUAL ?? "../../docs/javascript.md", "utf8");
  const code = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, block]) => block).join("\n");
  const checked = code
    .replaceAll(/^import (.*) from "knightpath";$/gm, "const $1 = knightpath;")
    .replaceAll(/^(.*); \/\/ (.*)$/gm, "assert.deepEqual($1, $2);");
  assert.ok(checked.split("assert.").length > 10);
  new Function("knightpath", "assert", checked)(knightpath, assert);
});

test("answers have the form of the first square", () => {
  assert.deepEqual(knightpath.route("A1", 27), ["a1", "c2", "d4"]);
  assert.deepEqual(knightpath.route(0n, "d4"), [0, 10, 27]);
  assert.deepEqual(knightpath.nextMove([0, 0], "d4"), [2, 1]);
  assert.equal(knightpath.distance("b1", "d2", { blocked: 0xffff00000000ffffn }), null);
});

test("a board with a BigInt width counts in BigInts, and no number is ever rounded", () => {
  const side = 10n ** 18n;
  assert.equal(new Board(side).nextMove(side * side - 1n, 0), side * side - 2n * side - 2n);
  assert.equal(Board.plane({ blocked: [[2, 1]] }).distance([0, 0], [side, 3]), side / 2n + 1n);
  assert.deepEqual(Board.plane().lazyRoute([0, 0], [side, side]).next().value, [0n, 0n]);
  assert.equal(new Board(100, 100, { piece: "0,1" }).count(0, 9999).toString().length, 59);
  assert.throws(() => new Board(1e15).nextMove(10n ** 29n, 0), /BigInt/);
  assert.throws(() => Board.plane().distance([0, 0], [1e18, 0]), /BigInt/);
});

test("a bounded field keeps its coordinates", () => {
  const cells = knightpath.field([28], { within: 1 }).toArray();
  assert.deepEqual([cells.length, cells[28], cells[45], cells[0]], [64, 0, 1, -1]);
});

test("every form of a map", () => {
  const rows = ["S..#", ".#..", "...E"];
  const cells = rows.map((row) => Array.from(row, (cell) => cell === "#"));
  const forms = [
    rows,
    `\ufeff${rows.join("\r\n")}`,
    cells,
    cells.map((row) => Uint8Array.from(row)),
  ];
  for (const form of forms) {
    assert.deepEqual(
      [...Board.fromMap(form).field([0]).toArray()],
      [0, 3, 2, -1, 3, -1, 1, 2, 2, 1, 4, 3],
    );
  }
  assert.deepEqual(Board.fromMap("A~x\nx~B", { walls: "x", marks: "AB" }).marked("B"), [[2, 1]]);
});

test("positions, pictures and source", () => {
  const board = new Board(8, 8, { fen: FEN, safe: true });
  const route = board.route("N", "c8");
  assert.deepEqual(route, ["h8", "g6", "e7", "c8"]);
  const pictures = [{}, { view: "black" }, { puzzle: true }].map((options) =>
    board.svg(route, options),
  );
  pictures.push(knightpath.field(["N"], { fen: FEN }).svg());
  assert.equal(new Set(pictures.filter((picture) => picture.startsWith("<svg"))).size, 4);
  assert.match(knightpath.source("c", [new Board()], { name: "chess" }), /int chess_distance/);
  assert.equal(new Set(knightpath.tour(["a1"], { allSquares: true }).route).size, 64);
});

test("bad input is a RangeError, and a limit a LimitError", () => {
  const squares = [
    "i1",
    "",
    "x",
    64,
    -1,
    1.5,
    NaN,
    10n ** 40n,
    true,
    null,
    undefined,
    {},
    [1],
    [8, 0],
    ["0", 0],
  ];
  const bad = [
    ...squares.map((square) => () => knightpath.distance("a1", square)),
    ...[
      { piece: "rook" },
      { piece: [] },
      { fen: "8/8" },
      { safe: true },
      { blocked: "a1" },
      { within: -1 },
    ].map((options) => () => knightpath.route("a1", "h8", options)),
    ...[7, "..\n.", [[0], [0, 0]], [[".", "#"]], []].map((map) => () => Board.fromMap(map)),
    () => new Board(0),
    () => new Board().distance("a1", "h8", { blocked: ["b3"] }),
    () => knightpath.tour(["a1", "h8"], { open: "true" }),
    () => knightpath.nearest([0, 0], [3, 3]),
    () => knightpath.source("c", new Board()),
    () => Board.fromMap(Buffer.from("..\n..")),
    () => new Board(null),
    () => Board.plane().reach("a1"),
    () => knightpath.tour([]),
    () => knightpath.source("c", [new Board()], { name: "a; b" }),
  ];
  bad.forEach((call) => assert.throws(call, RangeError, String(call)));
  assert.throws(() => Board.plane().route([0, 0], [1e15, 0]), LimitError);
  assert.throws(() => new Board(1e6).field([0]), LimitError);
  assert.equal(knightpath.distance("a1", "h8"), 6);
});
