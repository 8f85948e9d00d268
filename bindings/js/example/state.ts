/** What the page shows. It lives in the address, so that a link shares it. */

export interface State {
  width: number;
  height: number;
  piece: string;
  fen: string;
  safe: boolean;
  from: string;
  to: string;
  blocked: string[];
}

/** The longest side whose squares a finger can still hit. */
const LONGEST_SIDE = 32;

export function side(text: string | null): number {
  return Math.min(Math.max(Math.trunc(Number(text)) || 8, 1), LONGEST_SIDE);
}

export function readAddress(hash: string): State {
  const values = new URLSearchParams(hash.slice(1));
  return {
    width: side(values.get("width")),
    height: side(values.get("height")),
    piece: values.get("piece") ?? "knight",
    fen: values.get("fen") ?? "",
    safe: values.has("safe"),
    from: values.get("from")?.toLowerCase() ?? "a1",
    to: values.get("to")?.toLowerCase() ?? "h8",
    blocked: values.get("blocked")?.toLowerCase().split(" ") ?? [],
  };
}

export function addressOf({ width, height, piece, fen, safe, from, to, blocked }: State): string {
  const values = new URLSearchParams({ from, to, width: `${width}`, height: `${height}`, piece });
  if (blocked.length > 0) values.set("blocked", blocked.join(" "));
  if (fen !== "") values.set("fen", fen);
  if (safe) values.set("safe", "");
  return `#${values}`;
}
