/** Checks and unpacks what callers pass. The WebAssembly checks squares, pieces and numbers. */

import type { Bound, Integer, PictureOptions } from "./types.js";

/** An option that does not apply would otherwise be ignored, and give another question's answer. */
export function refuse(unknown: object): void {
  for (const name in unknown) throw new RangeError(`the option ${name} does not apply here`);
}

export function bound({ within, ...unknown }: Bound): Integer | undefined {
  refuse(unknown);
  return within;
}

export function flag(value: unknown = false): boolean {
  if (typeof value !== "boolean") throw new RangeError("expected true or false");
  return value;
}

/** A collection as an array. Anything else, such as a string, is left for the WebAssembly to refuse. */
export function listed(value: unknown): unknown {
  const isCollection = typeof value === "object" && value !== null && Symbol.iterator in value;
  return isCollection && !Array.isArray(value) ? Array.from(value as Iterable<unknown>) : value;
}

export function isFlipped({ view = "white" }: PictureOptions): boolean {
  if (view !== "white" && view !== "black")
    throw new RangeError("expected the view white or black");
  return view === "black";
}

/** A grid's width, and a byte for each cell that is 0 where it is free. */
export function cellsOf(rows: readonly unknown[]): { width: number; cells: Uint8Array } {
  const refusal =
    "expected a map: text, or rows of one length whose numbers are 0 where it is free";
  const width = (rows[0] as ArrayLike<unknown> | undefined)?.length ?? 0;
  const cells = new Uint8Array(width * rows.length);
  (rows as (ArrayLike<unknown> | undefined)[]).forEach((row, y) => {
    if (row?.length !== width) throw new RangeError(refusal);
    for (let x = 0; x < width; x++) {
      const cell = row[x];
      if (typeof cell !== "number" && typeof cell !== "boolean") throw new RangeError(refusal);
      cells[y * width + x] = cell ? 1 : 0;
    }
  });
  return { width, cells };
}
