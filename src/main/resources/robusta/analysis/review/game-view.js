// The view of one game, and the ways of getting about in it.
import { drawBoard } from "./board.js";
import { find, markCurrent, put } from "./dom.js";
import { decode, EMPTY, entries, isFault, leastCount, loadGame, locate } from "./game.js";
import { drawGraph, moveGraphCursor, plyClicked } from "./graph.js";
import { drawMoves, drawPlayers } from "./moves.js";
import { drawNote, markDetour } from "./note.js";
import { place, stepTo } from "./state.js";
import { VERDICTS } from "./words.js";

/** What the lists show. They are left alone while it stays, so that they keep their scroll and their focus. */
const listed = { game: 0, ply: -1 };

function currentSpot() {
  const spot = locate(loadGame(place.game), place.ply, place.detours);
  if (!spot) throw new Error("The game has no such move");
  return spot;
}

function hasBetterLine() {
  return Boolean(loadGame(place.game).line.steps[place.ply - 1]?.advice?.better.length);
}

/**
 * Off the game's own line, the next move. On it, the refutation, and the better move if its piece has not left.
 * @param {import("./game.js").Spot} spot
 */
function arrowsAt({ position, last, next }) {
  const detour = place.detours.at(-1);
  if (detour) return next ? [{ move: next.move, look: detour.name === "reply" ? "threat" : "" }] : [];
  const { better = [], reply = [] } = last?.advice ?? {};
  const standing = better.slice(0, 1).filter((move) => position.squares[decode(move).from] !== EMPTY);
  return [
    ...standing.map((move) => ({ move, look: "" })),
    ...reply.slice(0, 1).map((move) => ({ move, look: "threat" })),
  ];
}

export function drawGame() {
  const game = loadGame(place.game);
  if (listed.game !== place.game) {
    put("#details", [game.details.join(" · ")]);
    find("#next-fault").toggleAttribute("disabled", !game.line.steps.some(isFault));
    drawMoves(game);
    drawGraph(game);
    drawPlayers(game);
  }
  if (listed.game !== place.game || listed.ply !== place.ply) {
    drawNote(game, place.ply);
    find("#remarks").scrollTop = 0;
  }
  Object.assign(listed, { game: place.game, ply: place.ply });

  const spot = currentSpot();
  const look = spot.last?.advice?.verdict ?? "unmarked";
  const detoured = place.detours.length > 0;
  drawBoard({
    position: spot.position,
    blackBelow: (entries[place.game - 1].side === 1) !== place.flipped,
    lastMove: spot.last?.move,
    arrows: arrowsAt(spot),
    badge: { sign: VERDICTS[look].sign, look },
  });
  find("main").classList.toggle("detoured", detoured);
  find("#detour").hidden = !detoured && !hasBetterLine();
  put("#detour", [detoured ? "Back to the game" : "Show better"]);
  markDetour();
  markCurrent("#moves", `[data-ply="${place.ply}"]`);
  if (place.ply === 0) find("#moves").scrollTop = 0;
  moveGraphCursor(game, place.ply);
}

/**
 * Along the line that is on the board. A step back from the start of a branch leaves it.
 * @param {number} plies
 */
function advance(plies) {
  const { length } = currentSpot();
  const detour = place.detours.at(-1);
  if (!detour) return stepTo({ ply: Math.max(0, Math.min(length, place.ply + plies)) });
  const count = Math.min(length, detour.count + plies);
  stepTo({
    detours: [...place.detours.slice(0, -1), ...(count < leastCount(detour.name) ? [] : [{ ...detour, count }])],
  });
}

function showNextFault() {
  const faults = loadGame(place.game).line.steps.flatMap((step, index) => (isFault(step) ? [index + 1] : []));
  stepTo({ ply: faults.find((ply) => ply > place.ply) ?? faults[0] ?? place.ply, detours: [] });
}

function toggleDetour() {
  stepTo({ detours: place.detours.length === 0 && hasBetterLine() ? [{ name: "better", count: 0 }] : [] });
}

/** @type {{button?: string, key: string, action: () => void}[]} */
export const gameControls = [
  { button: "#first", key: "Home", action: () => stepTo({ ply: 0, detours: [] }) },
  { button: "#back", key: "ArrowLeft", action: () => advance(-1) },
  { button: "#forward", key: "ArrowRight", action: () => advance(1) },
  { button: "#last", key: "End", action: () => stepTo({ ply: loadGame(place.game).line.steps.length, detours: [] }) },
  { button: "#next-fault", key: "m", action: showNextFault },
  { button: "#detour", key: "b", action: toggleDetour },
  { button: "#flip", key: "f", action: () => stepTo({ flipped: !place.flipped }) },
  { key: "Escape", action: () => stepTo({ detours: [] }) },
];

find("#graph").addEventListener("click", (event) => {
  stepTo({ ply: plyClicked(loadGame(place.game), event), detours: [] });
});
