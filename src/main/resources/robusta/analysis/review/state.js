// Where the reader is. It lives in the address, so that a reload, a link and Back all lead there.
import { entries, loadGame, locate } from "./game.js";

/**
 * @typedef {"game" | "practise" | "summary"} View
 * @typedef {{view: View, game: number, ply: number, detours: import("./game.js").Detour[], flipped: boolean}} Place
 */

/** @type {Place} */
export let place = readAddress();

/** @type {() => void} */
let redraw = () => {};

/** Browsers limit how often the address may change, and a key that is held down would pass that limit. */
let keyIsHeld = false;

/** @type {(text: string | null, least: number, most: number) => number} */
function clamped(text, least, most) {
  return Math.max(least, Math.min(most, Math.trunc(Number(text)) || 0));
}

/**
 * An address from an older page, or one that was mistyped, leads to the nearest place that exists.
 * @returns {Place}
 */
function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const named = fields.get("view");
  const view = named === "practise" || (named === "summary" && document.querySelector("#summary")) ? named : "game";
  const number = clamped(fields.get("game"), 1, entries.length);
  const game = entries.length === 0 || entries[number - 1].problem ? undefined : loadGame(number);
  const ply = clamped(fields.get("ply"), 0, game?.line.steps.length ?? 0);
  const detours = [...(fields.get("line") ?? "").matchAll(/(\w+)-(\d+)/g)].map(([, name, count]) => ({
    name,
    count: Number(count),
  }));
  const exists = game && locate(game, ply, detours);
  return { view, game: number, ply, detours: exists ? detours : [], flipped: fields.has("flip") };
}

/** @param {import("./game.js").Detour[]} detours */
export function detourKey(detours) {
  return detours.map(({ name, count }) => `${name}-${count}`).join(".");
}

function address() {
  const fields = [
    place.view !== "game" && `view=${place.view}`,
    `game=${place.game}`,
    place.ply > 0 && `ply=${place.ply}`,
    place.detours.length > 0 && `line=${detourKey(place.detours)}`,
    place.flipped && "flip",
  ];
  return `#${fields.filter(Boolean).join("&")}`;
}

/**
 * A step within a game or a puzzle, which leaves no entry in the history.
 * @param {Partial<Place>} change
 */
export function stepTo(change) {
  place = { ...place, ...change };
  redraw();
  if (!keyIsHeld) history.replaceState(null, "", address());
}

/**
 * A jump to another game, puzzle or view, which Back undoes.
 * @param {Partial<Place>} change
 */
export function jumpTo(change) {
  const left = address();
  place = { ...place, detours: [], flipped: false, ...change };
  if (address() !== left) history.pushState(null, "", address());
  redraw();
}

/** @param {() => void} draw is called at once, and after every change of place */
export function watchPlace(draw) {
  redraw = draw;
  addEventListener("hashchange", () => {
    place = readAddress();
    redraw();
  });
  /** @param {boolean} held */
  const noteKey = (held) => {
    if (keyIsHeld && !held) history.replaceState(null, "", address());
    keyIsHeld = held;
  };
  addEventListener("keydown", (event) => noteKey(event.repeat), { capture: true });
  addEventListener("keyup", () => noteKey(false));
  addEventListener("blur", () => noteKey(false));
  redraw();
}
