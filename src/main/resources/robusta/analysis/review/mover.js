// Lets the user move a piece, by two clicks or taps, or by dragging it.
import { pointOnBoard } from "./board.js";
import { find } from "./dom.js";
import { decode } from "./game.js";

/**
 * @typedef {object} Hand
 * @property {() => string[]} legal the moves that may be made now
 * @property {() => number | undefined} selected
 * @property {(square: number | undefined) => void} select must draw the board again
 * @property {(moves: string[]) => void} move is given several moves only for a promotion
 */

/** @type {(hand: Hand, from: number | undefined, to: number) => string[]} */
function movesBetween(hand, from, to) {
  return hand.legal().filter((code) => {
    const move = decode(code);
    if (move.from !== from) return false;
    // A king also castles by being put on its rook.
    const rook = move.san.startsWith("O-O") && find(".board").querySelector(`[data-square="${to}"][href="#piece-r"]`);
    const name = "abcdefgh"[to % 8] + (1 + Math.floor(to / 8));
    return move.to === to || (rook && move.changes.includes(name));
  });
}

/** @param {Hand} hand */
export function listenForMoves(hand) {
  const board = find(".board");
  /** @type {{from: number, wasSelected: boolean} | undefined} */
  let drag;

  board.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || hand.legal().length === 0) return;
    const { square } = pointOnBoard(event);
    const moves = movesBetween(hand, hand.selected(), square);
    if (moves.length > 0) return hand.move(moves);
    const canMove = hand.legal().some((code) => decode(code).from === square);
    drag = canMove ? { from: square, wasSelected: square === hand.selected() } : undefined;
    board.setPointerCapture(event.pointerId);
    hand.select(drag?.from);
  });

  board.addEventListener("pointermove", (event) => {
    const piece = drag && board.querySelector(`[data-square="${drag.from}"]`);
    if (!piece) return;
    const { x, y } = pointOnBoard(event);
    piece.setAttribute("x", String(x - 0.5));
    piece.setAttribute("y", String(y - 0.5));
    if (piece.nextSibling) piece.parentNode?.append(piece); // above the others
  });

  /** @param {number} square */
  const drop = (square) => {
    if (!drag) return;
    const { from, wasSelected } = drag;
    drag = undefined;
    const moves = movesBetween(hand, from, square);
    if (moves.length > 0) hand.move(moves);
    else hand.select(square === from && !wasSelected ? from : undefined);
  };
  board.addEventListener("pointerup", (event) => drop(pointOnBoard(event).square));
  board.addEventListener("pointercancel", () => drop(-1));
}
