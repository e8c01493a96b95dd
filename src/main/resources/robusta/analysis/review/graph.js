// White's winning chances through the game, with a dot for each marked move.
import { find, put, svg } from "./dom.js";

/** @typedef {import("./game.js").Game} GraphedGame */

/** A click this many pixels from a dot means that dot. */
const SNAP_PIXELS = 12;

/** @type {(game: GraphedGame, ply: number) => number} */
function graphX(game, ply) {
  return ply / Math.max(1, game.line.steps.length);
}

/** @param {GraphedGame} game */
function markedPlies(game) {
  return game.line.steps.flatMap((step, index) => (step.advice ? [index + 1] : []));
}

/** @param {GraphedGame} game */
export function drawGraph(game) {
  const { steps } = game.line;
  const scores = [game.start, ...steps.map((step) => step.score ?? game.start)];
  const points = scores.map((score, ply) => `${graphX(game, ply)} ${0.95 - 0.009 * score.chances}`);
  find("#curve").setAttribute("d", `M0 1L${points.join("L")}H1V1Z`);
  put(
    "#dots",
    markedPlies(game).map((ply) =>
      svg("path", { class: steps[ply - 1].advice?.verdict ?? "", d: `M${points[ply]}h.00001` }),
    ),
  );
}

/** @type {(game: GraphedGame, ply: number) => void} */
export function moveGraphCursor(game, ply) {
  find("#cursor").setAttribute("d", `M${graphX(game, ply)} 0V1`);
}

/** @type {(game: GraphedGame, event: MouseEvent) => number} */
export function plyClicked(game, event) {
  const { left, width } = find("#graph").getBoundingClientRect();
  const share = (event.clientX - left) / width;
  /** @param {number} ply */
  const pixelsTo = (ply) => Math.abs(graphX(game, ply) - share) * width;
  const near = markedPlies(game).filter((ply) => pixelsTo(ply) <= SNAP_PIXELS);
  near.sort((one, other) => pixelsTo(one) - pixelsTo(other));
  return near[0] ?? Math.round(Math.max(0, Math.min(1, share)) * game.line.steps.length);
}
