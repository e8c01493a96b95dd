// Draws the board. A square is one unit wide.
import { find, put, svg } from "./dom.js";
import { decode, EMPTY } from "./game.js";

/**
 * @typedef {object} Scene
 * @property {import("./game.js").Position} position
 * @property {boolean} blackBelow
 * @property {string} [lastMove]
 * @property {{move: string, look: string}[]} [arrows]
 * @property {{sign: string, look: string}} [badge] for the last move
 * @property {number} [selected]
 * @property {number[]} [targets]
 */

let blackIsBelow = false;

/** @param {number} square */
function corner(square) {
  const seen = blackIsBelow ? 63 - square : square;
  return { x: seen % 8, y: 7 - Math.floor(seen / 8) };
}

/**
 * Where a pointer is, in the board's units, and the square there: -1 off the board.
 * @param {PointerEvent} event
 */
export function pointOnBoard(event) {
  const { left, top, width } = find(".board").getBoundingClientRect();
  const [x, y] = [(8 * (event.clientX - left)) / width, (8 * (event.clientY - top)) / width];
  const seen = Math.floor(x) + 8 * (7 - Math.floor(y));
  const inside = Math.min(x, y) >= 0 && Math.max(x, y) < 8;
  return { x, y, square: inside ? (blackIsBelow ? 63 - seen : seen) : -1 };
}

/** @type {(letter: string, square: number) => Element[]} */
function pieceShape(letter, square) {
  const type = letter.toLowerCase();
  const look = { href: `#piece-${type}`, class: letter === type ? "black" : "white", "data-square": square };
  return letter === EMPTY ? [] : [svg("use", { ...look, ...corner(square), width: 1, height: 1 })];
}

/** @param {{move: string, look: string}} arrow */
function arrowShape({ move, look }) {
  const [from, to] = [decode(move).from, decode(move).to].map(corner);
  const tip = Math.hypot(to.x - from.x, to.y - from.y);
  const neck = tip - 0.42;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("path", {
    class: `arrow ${look}`,
    d: `M.2 -.08H${neck}V-.25L${tip} 0L${neck} .25V.08H.2Z`,
    transform: `translate(${from.x + 0.5} ${from.y + 0.5}) rotate(${degrees})`,
  });
}

/** @type {(square: number, badge: {sign: string, look: string}) => Element} */
function badgeShape(square, { sign, look }) {
  const { x, y } = corner(square);
  const shapes = [svg("circle", { r: 0.19 }), svg("text", { y: 0.085 }, [sign])];
  return svg("g", { class: `badge ${look}`, transform: `translate(${x + 0.8} ${y + 0.2})` }, shapes);
}

/** @param {number} square */
function targetShape(square) {
  const { x, y } = corner(square);
  return svg("circle", { class: "target", cx: x + 0.5, cy: y + 0.5, r: 0.14 });
}

/** @type {(square: number, look: string) => Element} */
function highlight(square, look) {
  return svg("rect", { ...corner(square), class: look, width: 1, height: 1 });
}

/** @param {Scene} scene */
export function drawBoard({ position, blackBelow, lastMove = "--", arrows = [], badge, selected, targets = [] }) {
  blackIsBelow = blackBelow;
  const { from, to } = decode(lastMove);
  const ranks = position.squares.join("").match(/.{8}/g) ?? [];
  const placement = ranks.reverse().join("/");
  find(".board").setAttribute(
    "aria-label",
    placement.replace(/\.+/g, (run) => String(run.length)),
  );
  put(".board .pieces", position.squares.flatMap(pieceShape));
  put(".board .highlights", [
    ...(from === to ? [] : [highlight(from, ""), highlight(to, "")]),
    ...(selected === undefined ? [] : [highlight(selected, "selected")]),
  ]);
  put(".board .overlay", [
    ...arrows.filter(({ move }) => move !== "--").map(arrowShape),
    ...targets.map(targetShape),
    ...(badge?.sign ? [badgeShape(to, badge)] : []),
  ]);
  put(".board .files", [blackBelow ? "hgfedcba" : "abcdefgh"]);
  put(".board .ranks", [blackBelow ? "12345678" : "87654321"]);
}
