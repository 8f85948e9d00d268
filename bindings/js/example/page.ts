/** The example page. All text goes in as `textContent` or as an attribute, so it stays text. */

import { Board, LimitError } from "../dist/index.js";
import { addressOf, readAddress, side, type State } from "./state.js";

type Tool = "from" | "to" | "blocked";

const GLYPHS = { k: "♚", q: "♛", r: "♜", b: "♝", n: "♞", p: "♟" };
/** Asks for a glyph as text. A phone would otherwise draw the pawn as an emoji. */
const AS_TEXT = "\ufe0e";
const TOOL_KEYS: Record<string, Tool> = { s: "from", t: "to", o: "blocked" };
const ARROW_KEYS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function find<T extends Element = HTMLElement>(selector: string): T {
  return document.querySelector(selector) as T;
}

const input = (name: string): HTMLInputElement => find(`#options [name=${name}]`);
const grid = find("#board");
let state = readAddress(location.hash);
/** The cell of each square, by its name. */
const cells = new Map<string, HTMLElement>();

function nameOf(x: number, y: number): string {
  const letter = (place: number): string => String.fromCharCode(97 + place);
  return `${x < 26 ? "" : "a"}${letter(x % 26)}${y + 1}`;
}

function element(parent: Element, attributes: Record<string, string>, text = ""): HTMLElement {
  const made = parent.appendChild(document.createElement("div"));
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.textContent = text;
  return made;
}

/** Makes the cells, and shows the options. */
function layOut(): void {
  const { width, height } = state;
  grid.replaceChildren();
  cells.clear();
  for (let y = height - 1; y >= 0; y--) {
    const row = element(grid, { role: "row" });
    for (let x = 0; x < width; x++) {
      const name = nameOf(x, y);
      const place = { "data-name": name, "data-x": `${x}`, "data-y": `${y}` };
      cells.set(name, element(row, { role: "gridcell", tabindex: "-1", title: name, ...place }));
    }
  }
  (cells.get(state.from) ?? cells.get("a1"))?.setAttribute("tabindex", "0");
  find("#frame").style.cssText = `--width: ${width}; --height: ${height}`;
  find("#arrows").setAttribute("viewBox", `0 0 ${width} ${height}`);
  for (const name of ["width", "height", "piece", "fen"] as const)
    input(name).value = `${state[name]}`;
  input("safe").checked = state.safe;
}

/** What the package says about the state. After a fault, it has what was known by then. */
interface Findings {
  pieces: Map<string, string>;
  moves: Map<string, number>;
  route: string[];
  summary: string;
  isFault: boolean;
}

function ask({ width, height, piece, fen, safe, from, to, blocked }: State): Findings {
  const found: Findings = {
    pieces: new Map(),
    moves: new Map(),
    route: [],
    summary: "",
    isFault: false,
  };
  let board: Board<number, string> | undefined;
  try {
    board = new Board<number, string>(width, height, {
      piece,
      blocked,
      ...(fen === "" ? {} : { fen, safe }),
    });
    for (const letter of "KQRBNPkqrbnp") {
      for (const square of board.marked(letter)) found.pieces.set(`${square}`, letter);
    }
    board
      .reach(from)
      .forEach((ring, moves) => ring.forEach((square) => found.moves.set(square, moves)));
    found.route = board.route(from, to) ?? [];
    const counted = (number: number | bigint, noun: string): string =>
      `${number.toLocaleString("en")} ${noun}${number == 1 ? "" : "s"}`;
    found.summary =
      found.route.length === 0
        ? `No route from ${from} to ${to}`
        : `${counted(found.route.length - 1, "move")}, by ${counted(board.count(from, to), "shortest route")}`;
  } catch (error) {
    if (!(error instanceof RangeError || error instanceof LimitError)) throw error;
    return { ...found, summary: error.message, isFault: true };
  } finally {
    board?.dispose();
  }
  return found;
}

function show(): void {
  const { pieces, moves, route, summary, isFault } = ask(state);
  const farthest = Math.max(1, ...moves.values());
  for (const [name, cell] of cells) {
    const distance = moves.get(name);
    const roles = {
      from: name === state.from,
      to: name === state.to,
      blocked: state.blocked.includes(name),
    };
    const letter = pieces.get(name) ?? (roles.from ? "N" : undefined);
    cell.replaceChildren();
    Object.entries({ ...roles, reached: distance !== undefined }).forEach(([role, has]) =>
      cell.classList.toggle(role, has),
    );
    cell.style.setProperty("--heat", `${(distance ?? 0) / farthest}`);
    element(cell, { class: "moves" }, `${distance ?? ""}`);
    const isOnTheEdge = cell.dataset.x === "0" || cell.dataset.y === "0";
    if (isOnTheEdge || route.includes(name)) element(cell, { class: "name" }, name);
    if (letter !== undefined) {
      const kind = letter.toLowerCase() as keyof typeof GLYPHS;
      element(cell, { class: letter === kind ? "piece" : "piece white" }, GLYPHS[kind] + AS_TEXT);
    }
    const facts = [name, roles.from && "start", roles.to && "target", roles.blocked && "obstacle"];
    facts.push(
      pieces.has(name) && `piece ${letter}`,
      distance === undefined ? "no route" : `distance ${distance}`,
    );
    cell.setAttribute("aria-label", facts.filter(Boolean).join(", "));
  }
  const centre = (name: string): string => {
    const { x, y } = cells.get(name)?.dataset ?? {};
    return `${Number(x) + 0.5},${state.height - Number(y) - 0.5}`;
  };
  find("#arrows polyline").setAttribute(
    "points",
    route
      .filter((name) => cells.has(name))
      .map(centre)
      .join(" "),
  );
  find("#answer").textContent = summary;
  find("#answer").classList.toggle("fault", isFault);
  find("#route").textContent = route.join(" ");
  find("#share").setAttribute("href", addressOf(state));
}

function change(part: Partial<State>): void {
  state = { ...state, ...part };
  history.replaceState(null, "", addressOf(state));
  show();
}

function use(tool: Tool, cell: HTMLElement): void {
  const name = cell.dataset.name ?? "";
  const others = state.blocked.filter((square) => square !== name);
  if (tool !== "blocked") {
    change({ [tool]: name, blocked: others });
  } else if (name !== state.from) {
    change({ blocked: state.blocked.includes(name) ? others : [...others, name] });
  }
}

function focus(cell: HTMLElement): void {
  cells.forEach((other) => other.setAttribute("tabindex", other === cell ? "0" : "-1"));
  cell.focus();
}

const chosenTool = (): Tool => find<HTMLInputElement>("#tools :checked").value as Tool;
const cellOf = (event: Event): HTMLElement | null =>
  (event.target as Element).closest("[role=gridcell]");

grid.addEventListener("click", (event) => {
  const cell = cellOf(event);
  if (cell === null) return;
  focus(cell);
  use(chosenTool(), cell);
});

grid.addEventListener("keydown", (event) => {
  const cell = cellOf(event);
  const step = ARROW_KEYS[event.key];
  const tool =
    event.key === "Enter" || event.key === " " ? chosenTool() : TOOL_KEYS[event.key.toLowerCase()];
  if (cell === null || event.ctrlKey || event.metaKey || event.altKey || !(step ?? tool)) return;
  event.preventDefault();
  if (step)
    focus(
      cells.get(nameOf(Number(cell.dataset.x) + step[0], Number(cell.dataset.y) + step[1])) ?? cell,
    );
  if (tool) use(tool, cell);
});

/** A new size keeps the squares that are still on the board. */
function resize(width: number, height: number): void {
  if (width === state.width && height === state.height) return;
  state = { ...state, width, height };
  layOut();
  change({
    from: cells.has(state.from) ? state.from : "a1",
    to: cells.has(state.to) ? state.to : nameOf(width - 1, height - 1),
    blocked: state.blocked.filter((name) => cells.has(name)),
  });
}

/** A position is for the knight on 8x8, and starts on a knight of the side to move if there is one. */
function setPosition(fen: string): void {
  change({ fen });
  if (fen === "") return;
  resize(8, 8);
  state.piece = input("piece").value = "knight";
  const knight = /\sb\b/i.test(fen) ? "n" : "N";
  const knights = [...ask(state).pieces]
    .filter(([, letter]) => letter === knight)
    .map(([name]) => name);
  change({ from: knights.includes(state.from) ? state.from : (knights[0] ?? state.from) });
}

for (const name of ["width", "height"]) {
  input(name).addEventListener("change", () =>
    resize(side(input("width").value), side(input("height").value)),
  );
}
input("piece").addEventListener("input", () => change({ piece: input("piece").value }));
input("fen").addEventListener("input", () => setPosition(input("fen").value.trim()));
input("safe").addEventListener("change", () => change({ safe: input("safe").checked }));
find("#clear").addEventListener("click", () => change({ blocked: [] }));
find("#options").addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", () => {
  state = readAddress(location.hash);
  layOut();
  show();
});

layOut();
show();
