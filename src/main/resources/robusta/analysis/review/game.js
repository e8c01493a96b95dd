// The games in the page, and the positions in them. ReviewPage.java and PageGame.java write these types.

/**
 * @typedef {{title: string, side: number, puzzles: {ply: number, id: string}[], problem?: string}} Entry
 * @typedef {{name: string, rating: string, accuracy?: number, faults: number[]}} Player
 * @typedef {{text: string, chances: number}} Score
 * @typedef {{verdict: string, reason: string, better: string[], reply: string[], legal?: string[],
 *   answers?: string[]}} Advice
 * @typedef {{move: string, glyphs?: number[], comment?: string, clock?: number, lines?: Line[], score?: Score,
 *   advice?: Advice}} Step
 * @typedef {{comment?: string, steps: Step[]}} Line
 * @typedef {{players: Player[], details: string[], fen: string, start: Score, line: Line}} Game
 * @typedef {{san: string, from: number, to: number, changes: string}} Move
 *
 * @typedef {{squares: string[], turn: number}} Position Squares run from a1; `turn` is 2 before 1. e4, and then counts.
 * @typedef {{name: string, count: number}} Detour A branch of the last move, and how many of its moves are made.
 * @typedef {{position: Position, last?: Step, next?: Step, length: number}} Spot `length` is that of its line.
 */

export const EMPTY = ".";

const entryScripts = [...document.querySelectorAll("script.entry")];

/** @type {Entry[]} */
export const entries = entryScripts.map((script) => JSON.parse(script.textContent));

/** @type {{number: number, game: Game} | undefined} */
let lastLoaded;

/** @param {number} number the place in the file, from 1, of a game that could be read */
export function loadGame(number) {
  if (lastLoaded?.number !== number) {
    lastLoaded = { number, game: JSON.parse(entryScripts[number - 1].nextElementSibling?.textContent ?? "") };
  }
  return lastLoaded.game;
}

/** @param {string} name */
function squareNamed(name) {
  return "abcdefgh".indexOf(name[0]) + 8 * (Number(name[1]) - 1);
}

/**
 * A null move goes from a1 to a1.
 * @type {(code: string) => Move}
 */
export function decode(code) {
  const [san, path = "a1a1", changes = ""] = code.split(" ");
  return { san, from: squareNamed(path), to: squareNamed(path.slice(2)), changes };
}

/** @type {(position: Position, code: string) => Position} */
export function play(position, code) {
  const { from, to, changes } = decode(code);
  const squares = [...position.squares];
  for (const change of changes.match(/.../g) ?? []) squares[squareNamed(change)] = change[2];
  if (!changes) [squares[from], squares[to]] = [EMPTY, squares[from]];
  return { squares, turn: position.turn + 1 };
}

/** @type {(game: Game) => Position} */
export function startOf(game) {
  const [placement, mover, , , , number] = game.fen.split(" ");
  const ranks = placement.replace(/\d/g, (run) => EMPTY.repeat(Number(run))).split("/");
  return { squares: [...ranks.reverse().join("")], turn: 2 * Number(number) + (mover === "b" ? 1 : 0) };
}

/** @param {number} turn */
export function moveNumber(turn) {
  return `${Math.floor(turn / 2)}${turn % 2 ? "..." : "."}`;
}

/**
 * The reply follows the step's move. The better line and the author's variations, named by number, replace it.
 * @type {(step: Step, name: string) => Line}
 */
export function branchOf(step, name) {
  if (name === "better" || name === "reply") return { steps: (step.advice?.[name] ?? []).map((move) => ({ move })) };
  return step.lines?.[Number(name)] ?? { steps: [] };
}

/**
 * The better line alone can be seen before its first move, so that an arrow can show that move.
 * @param {string} name
 */
export function leastCount(name) {
  return name === "better" ? 0 : 1;
}

/**
 * Undefined if the game has no such place.
 * @type {(game: Game, ply: number, detours: Detour[]) => Spot | undefined}
 */
export function locate(game, ply, detours) {
  let position = startOf(game);
  let before = position;
  /** @type {Spot | undefined} */
  let spot;
  for (const { name, count } of [{ name: "", count: ply }, ...detours]) {
    if (spot && (!spot.last || count < leastCount(name))) return undefined;
    /** @type {Step[]} */
    const steps = spot?.last ? branchOf(spot.last, name).steps : game.line.steps;
    if (count > steps.length || (spot && steps.length === 0)) return undefined;
    if (name !== "reply") position = before;
    for (const step of steps.slice(0, count)) [before, position] = [position, play(position, step.move)];
    spot = { position, last: steps[count - 1], next: steps[count], length: steps.length };
  }
  return spot;
}

/** @param {Step} step */
export function isFault(step) {
  return step.advice !== undefined && step.advice.verdict !== "good";
}
