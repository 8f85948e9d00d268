// A distance on each map, beside a queue search over typed arrays. `npm run bench` uses generated maps,
// and `npm run bench -- FOLDER` that folder's `.map` files.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { Bench } from "tinybench";

import { Board } from "../dist/index.js";
import { leaps, random } from "./naive.js";

/** Each map's name, and its rows with 1 for an obstacle. */
function maps(folder) {
  if (folder === undefined) {
    const below = random(1);
    const grid = (cell) => Array.from({ length: 512 }, () => Array.from({ length: 512 }, cell));
    return [10, 25, 40].map((percent) => [
      `Random, ${percent}%`,
      grid(() => +(below(100) < percent)),
    ]);
  }
  const rowsOf = (name) => readFileSync(join(folder, name), "utf8").trim().split(/\r?\n/).slice(4);
  return readdirSync(folder)
    .filter((name) => name.endsWith(".map"))
    .map((name) => [
      name,
      rowsOf(name).map((row) => Array.from(row, (cell) => +!".GS".includes(cell))),
    ]);
}

/** A margin of obstacles spares it any test for the edges, and it has no branch to mispredict. */
function queueSearch(rows) {
  const stride = rows[0].length + 2;
  const index = ([x, y]) => (y + 2) * stride + x + 2;
  const empty = new Uint8Array((rows.length + 4) * stride + 4);
  rows.forEach((row, y) => row.forEach((cell, x) => (empty[index([x, y])] = 1 - cell)));
  const steps = Int32Array.from(leaps(1, 2), ([dx, dy]) => dy * stride + dx);
  const [open, queue] = [empty.slice(), new Int32Array(empty.length + 1)];
  return (from, to) => {
    open.set(empty);
    const target = index(to);
    open[(queue[0] = index(from))] = 0;
    for (let moves = 0, head = 0, tail = 1; head < tail; moves++) {
      if (open[target] === 0) return moves;
      for (const end = tail; head < end; head++) {
        const at = queue[head];
        for (let step = 0; step < 8; step++) {
          const next = at + steps[step];
          queue[tail] = next;
          tail += open[next];
          open[next] = 0;
        }
      }
    }
    return null;
  };
}

const gains = [];
for (const [name, rows] of maps(process.argv[2])) {
  const below = random(2);
  const free = rows.flatMap((row, y) => row.flatMap((cell, x) => (cell ? [] : [[x, y]])));
  const pairs = Array.from({ length: 200 }, () => [
    free[below(free.length)],
    free[below(free.length)],
  ]);
  const [board, search] = [Board.fromMap(rows), queueSearch(rows)];
  const ours = () => pairs.map(([from, to]) => board.distance(from, to));
  const theirs = () => pairs.map(([from, to]) => search(from, to));
  assert.deepEqual(ours(), theirs());

  // A board that is asked the same pairs again would learn them, so each run starts with an edit.
  const forget = () => (board.piece = "knight");
  const bench = new Bench({ time: 500, iterations: 5, warmupIterations: 2 });
  const tasks = bench.add("ours", ours, { beforeEach: forget }).add("theirs", theirs).runSync();
  const [time, peer] = tasks.map(({ result }) => (1000 * result.latency.p50) / pairs.length);
  gains.push(peer / time);
  console.log(`| ${name} | ${time.toFixed(1)} µs | ${(peer / time).toFixed(1)}x faster |`);
}
const mean = Math.exp(gains.reduce((sum, gain) => sum + Math.log(gain), 0) / gains.length);
console.log(`| Geometric mean | | ${mean.toFixed(1)}x faster (5x) |`);
