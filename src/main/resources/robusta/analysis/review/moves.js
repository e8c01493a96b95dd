// The list of moves, and the table of the two players.
import { button, html, put } from "./dom.js";
import { moveNumber, startOf } from "./game.js";
import { stepTo } from "./state.js";
import { clockText, moveLabel, scoreText } from "./words.js";

/** @type {(step: import("./game.js").Step, ply: number) => Element} */
function moveCell(step, ply) {
  const annotated = step.comment || step.lines;
  const pencil = html("span", { class: "pencil", title: "The author has a comment or a variation" }, [" ✎"]);
  const clock = step.clock === undefined ? [] : [html("small", { class: "clock" }, [clockText(step.clock)])];
  return button({ class: "move", "data-ply": ply }, () => stepTo({ ply, detours: [] }), [
    html("span", { class: "name" }, [...moveLabel(step), ...(annotated ? [pencil] : [])]),
    html("small", { class: "score" }, [step.score ? scoreText(step.score, true) : ""]),
    ...clock,
  ]);
}

/** @param {import("./game.js").Game} game */
export function drawMoves(game) {
  const { turn } = startOf(game);
  const cells = game.line.steps.flatMap((step, index) => {
    const cell = moveCell(step, index + 1);
    const isWhites = (turn + index) % 2 === 0;
    if (!isWhites && index > 0) return [cell];
    return [
      html("span", { class: "muted" }, [moveNumber(turn + index)]),
      ...(isWhites ? [] : [html("span", {})]),
      cell,
    ];
  });
  put("#moves", cells);
}

/** @param {import("./game.js").Game} game */
export function drawPlayers(game) {
  const rows = game.players.map((player, colour) => {
    const about = html("small", { class: "muted" }, [`${colour === 0 ? "White" : "Black"} ${player.rating}`]);
    const figures = [player.accuracy === undefined ? "–" : `${player.accuracy.toFixed(1)}%`, ...player.faults];
    const cells = figures.map((figure) => html("td", {}, [String(figure)]));
    return html("tr", {}, [html("td", {}, [`${player.name} `, about]), ...cells]);
  });
  put("#players tbody", rows);
}
