// What is said of the current move: our verdict and lines, then the author's comment and variations.
import { button, html, markCurrent, put } from "./dom.js";
import { branchOf, moveNumber, startOf } from "./game.js";
import { detourKey, place, stepTo } from "./state.js";
import { clockText, moveLabel, scoreText, VERDICTS } from "./words.js";

/** @typedef {import("./dom.js").Child} NotePart */

/**
 * A branch as running text, with a button for each move. `turn` is that of its first move.
 * @type {(parent: import("./game.js").Step, name: string, turn: number, way: import("./game.js").Detour[]) => NotePart[]}
 */
function branchParts(parent, name, turn, way) {
  const { comment, steps } = branchOf(parent, name);
  const moves = steps.flatMap((step, index) => {
    const detours = [...way, { name, count: index + 1 }];
    const previous = steps[index - 1];
    const numbered = (turn + index) % 2 === 0 || !previous || previous.comment || previous.lines;
    const label = [numbered ? `${moveNumber(turn + index)} ` : "", ...moveLabel(step)];
    return [
      button({ class: "move", "data-line": detourKey(detours) }, () => stepTo({ detours }), label),
      step.comment ? ` ${step.comment} ` : "",
      ...(step.lines ?? []).map((_, number) =>
        html("span", { class: "nested" }, [" (", ...branchParts(step, String(number), turn + index, detours), ") "]),
      ),
    ];
  });
  return [comment ? `${comment} ` : "", ...moves];
}

/** @type {(step: import("./game.js").Step, name: string, turn: number, title: string) => Element[]} */
function branchRow(step, name, turn, title) {
  const { comment, steps } = branchOf(step, name);
  const parts = [html("span", { class: "muted" }, [`${title} `]), ...branchParts(step, name, turn, [])];
  return steps.length > 0 || comment ? [html("p", { class: `line-${name}` }, parts)] : [];
}

/** @type {(text: string | undefined, look: string) => Element[]} */
function paragraph(text, look) {
  return text ? [html("p", { class: look }, [text])] : [];
}

/** @type {(game: import("./game.js").Game, ply: number) => void} */
export function drawNote(game, ply) {
  const step = game.line.steps[ply - 1];
  if (!step) {
    put("#played", ["Start"]);
    put("#score", [scoreText(game.start)]);
    return put("#remarks", paragraph(game.line.comment, "comment"));
  }
  const turn = startOf(game).turn + ply - 1;
  const verdict = step.advice?.verdict ?? "unmarked";
  const word = html("span", { class: verdict }, [VERDICTS[verdict].word]);
  const clock = step.clock === undefined ? "" : ` · ${clockText(step.clock)} left`;
  put("#played", [`${moveNumber(turn)} `, ...moveLabel(step), " ", word]);
  put("#score", [scoreText(step.score ?? game.start) + clock]);
  put("#remarks", [
    ...paragraph(step.advice?.reason, "reason"),
    ...branchRow(step, "better", turn, `Better (${scoreText(game.line.steps[ply - 2]?.score ?? game.start, true)}):`),
    ...branchRow(step, "reply", turn + 1, "Refutation:"),
    ...paragraph(step.comment, "comment"),
    ...(step.lines ?? []).flatMap((_, number) => branchRow(step, String(number), turn, "Variation:")),
  ]);
}

export function markDetour() {
  markCurrent("#remarks", `[data-line="${detourKey(place.detours)}"]`);
}
