// Each mistake as a puzzle: the position before it, with the answer hidden.
import { drawBoard } from "./board.js";
import { button, find, html, markCurrent, put } from "./dom.js";
import { decode, entries, loadGame, locate, moveNumber, play } from "./game.js";
import { listenForMoves } from "./mover.js";
import { forget, record, results } from "./progress.js";
import { jumpTo, place, stepTo } from "./state.js";
import { moveLabel } from "./words.js";

/**
 * @typedef {object} Attempt
 * @property {number} index of the puzzle
 * @property {boolean} [helped] by a hint, the answer or a wrong try
 * @property {number} [selected]
 * @property {string[]} [promotions] to choose from
 * @property {string} [answer] found or given away, which ends the attempt
 * @property {{text: string, look: string}} [message]
 */

export const puzzles = entries.flatMap((entry, index) => entry.puzzles.map((task) => ({ ...task, game: index + 1 })));

/** How many puzzles the list shows at a time. */
const LISTED_PUZZLES = 100;

/** @type {Record<string, string>} */
const PROMOTION_NAMES = { Q: "Queen", R: "Rook", B: "Bishop", N: "Knight" };

/** @type {Attempt} */
let attempt = { index: -1 };

/**
 * The first puzzle after this one, going round, that has not been done; failing that, that needed help; or the next.
 * @param {number} index
 */
function nextToDo(index) {
  const order = puzzles.map((_, offset) => puzzles[(index + 1 + offset) % puzzles.length]);
  return order.find(({ id }) => !results[id]) ?? order.find(({ id }) => results[id] === "helped") ?? order[0];
}

/** @param {{game: number, ply: number}} [puzzle] by default, the one in hand or else the first to do */
export function openPuzzle(puzzle) {
  const { game, ply } = puzzle ?? puzzles[attempt.index] ?? nextToDo(-1) ?? place;
  if (puzzle) attempt = { index: -1 };
  jumpTo({ view: "practise", game, ply });
}

function problem() {
  const game = loadGame(place.game);
  const spot = locate(game, place.ply - 1, []);
  const advice = spot?.next?.advice;
  if (!spot?.next || !advice?.legal || !advice.answers) throw new Error("This move is no puzzle");
  return { game, ...spot, played: spot.next, advice, legal: advice.legal, answers: advice.answers };
}

/** @param {Partial<Attempt>} change */
function updateAttempt(change) {
  attempt = { ...attempt, selected: undefined, promotions: undefined, ...change };
  if (change.answer) record(puzzles[attempt.index].id, attempt.helped ? "helped" : "solved");
  drawPractice();
}

/** @param {string[]} moves */
function tryMove(moves) {
  if (moves.length > 1) return updateAttempt({ promotions: moves, message: { text: "Promote to: ", look: "" } });
  const { answers, played } = problem();
  const [move] = moves;
  const { san } = decode(move);
  if (answers.includes(move)) {
    const text = move === answers[0] ? `Right: ${san} is best.` : `Right: ${san} is about as good as the best move.`;
    return updateAttempt({ answer: move, message: { text, look: "good" } });
  }
  const text = move === played.move ? `${san} is the move of the game.` : `${san} is not it.`;
  updateAttempt({ helped: true, message: { text: `${text} Try again.`, look: "blunder" } });
}

function hint() {
  if (attempt.answer) return;
  const message = { text: "Move the marked piece.", look: "" };
  updateAttempt({ helped: true, selected: decode(problem().answers[0]).from, message });
}

function giveAnswer() {
  if (attempt.answer) return;
  const [answer] = problem().answers;
  updateAttempt({ helped: true, answer, message: { text: `${decode(answer).san} is best.`, look: "" } });
}

function startAgain() {
  if (!confirm("Forget which of this page's puzzles are done?")) return;
  forget(puzzles.map(({ id }) => id));
  openPuzzle(puzzles[0]);
}

function explanation() {
  const { position, advice, answers } = problem();
  const line = advice.better.map((move, index) => {
    const turn = position.turn + index;
    return (index === 0 || turn % 2 === 0 ? `${moveNumber(turn)} ` : "") + decode(move).san;
  });
  const others = answers.slice(1).map((move) => decode(move).san);
  const texts = [advice.reason, `Best: ${line.join(" ")}`, others.length > 0 ? `Also good: ${others.join(", ")}` : ""];
  return texts.filter(Boolean).map((text) => html("p", {}, [text]));
}

function drawTask() {
  const { game, position, played } = problem();
  const colour = position.turn % 2;
  const choices = (attempt.promotions ?? []).map((move) =>
    button({}, () => tryMove([move]), [PROMOTION_NAMES[decode(move).san.split("=")[1][0]]]),
  );
  put("#task", [
    html("p", { class: "heading" }, [`${colour ? "Black" : "White"} to move`]),
    html("p", {}, [
      `${game.players[colour].name} played ${moveNumber(position.turn)} `,
      ...moveLabel({ move: played.move, advice: played.advice }),
      attempt.answer ? "" : " Find a better move.",
    ]),
    html("p", { id: "feedback", class: attempt.message?.look ?? "" }, [attempt.message?.text ?? "", ...choices]),
    ...(attempt.answer ? explanation() : []),
  ]);
}

function drawPuzzleList() {
  /** @param {string} result */
  const count = (result) => puzzles.filter(({ id }) => results[id] === result).length;
  put("#tally", [
    `Puzzle ${attempt.index + 1} of ${puzzles.length}: ${count("solved")} solved, ${count("helped")} with help`,
  ]);
  const first = attempt.index - (attempt.index % LISTED_PUZZLES);
  const chips = puzzles.slice(first, first + LISTED_PUZZLES).map((puzzle, offset) => {
    const result = results[puzzle.id] ?? "open";
    const look = { class: result, title: `Game ${puzzle.game}: ${result}`, "data-puzzle": first + offset };
    return button(look, () => openPuzzle(puzzle), [String(first + offset + 1)]);
  });
  const { scrollTop } = find("#puzzles");
  put("#puzzles", chips);
  find("#puzzles").scrollTop = scrollTop;
  markCurrent("#puzzles", `[data-puzzle="${attempt.index}"]`);
}

/** The page must have a puzzle. An address that names none leads to the first to do. */
export function drawPractice() {
  const index = puzzles.findIndex(({ game, ply }) => game === place.game && ply === place.ply);
  if (index < 0) {
    const { game, ply } = puzzles.find((puzzle) => puzzle.game === place.game && !results[puzzle.id]) ?? nextToDo(-1);
    return stepTo({ game, ply, detours: [] });
  }
  if (index !== attempt.index) attempt = { index };
  const { position, last, played, legal } = problem();
  const { answer, selected } = attempt;
  drawBoard({
    position: answer ? play(position, answer) : position,
    blackBelow: position.turn % 2 === 1,
    lastMove: answer ?? last?.move,
    arrows: answer ? [] : [{ move: played.move, look: "threat faint" }],
    selected,
    targets: [...new Set(legal.map(decode).flatMap(({ from, to }) => (from === selected ? [to] : [])))],
  });
  drawTask();
  drawPuzzleList();
  for (const help of ["#hint", "#answer"]) find(help).toggleAttribute("disabled", Boolean(answer));
  find("#next-puzzle").classList.toggle("primary", Boolean(answer));
}

/** @type {{button?: string, key?: string, action: () => void}[]} */
export const practiceControls = [
  { button: "#hint", key: "h", action: hint },
  { button: "#answer", key: "a", action: giveAnswer },
  { button: "#in-game", key: "g", action: () => jumpTo({ view: "game" }) },
  { button: "#next-puzzle", key: "ArrowRight", action: () => openPuzzle(nextToDo(attempt.index)) },
  { key: "ArrowLeft", action: () => openPuzzle(puzzles.at(attempt.index - 1)) },
  { button: "#start-again", action: startAgain },
];

listenForMoves({
  legal: () => (place.view === "practise" && !attempt.answer ? problem().legal : []),
  selected: () => attempt.selected,
  select: (selected) => updateAttempt({ selected, message: undefined }),
  move: tryMove,
});
