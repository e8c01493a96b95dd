// Marks, glyphs, scores and clocks, as a reader is shown them.
import { html } from "./dom.js";
import { decode } from "./game.js";

/** @type {Record<string, {word: string, sign: string}>} */
export const VERDICTS = {
  good: { word: "Good move", sign: "!" },
  unmarked: { word: "", sign: "" },
  inaccuracy: { word: "Inaccuracy", sign: "?!" },
  mistake: { word: "Mistake", sign: "?" },
  blunder: { word: "Blunder", sign: "??" },
};

const SUFFIXES = ["", "!", "?", "!!", "??", "!?", "?!"];

/** Each row is the numbers of a glyph, its sign and its meaning. Where there are two, the second is Black's. */
const GLYPH_ROWS = `7 8|□|The only move
9|worst|The worst move
10 11 12|=|An equal position
13|∞|An unclear position
14|⩲|White is slightly better
15|⩱|Black is slightly better
16|±|White is better
17|∓|Black is better
18 20|+−|White is winning
19 21|−+|Black is winning
22 23|⨀|Zugzwang
26 27|○|More space
32 33|⟳|A lead in development
36 37|↑|The initiative
40 41|→|An attack
44 45|=∞|Compensation
132 133|⇆|Counterplay
136 137 138 139|⊕|Time trouble
140|∆|With the idea
141|∇|Aimed against
142|⌓|Better is
143|≤|Worse is
145|RR|An editor's comment
146|N|A novelty`
  .split("\n")
  .map((row) => row.split("|"));

/** @param {number} number */
function glyph(number) {
  const row = GLYPH_ROWS.find(([numbers]) => numbers.split(" ").includes(String(number)));
  return html("abbr", { title: row?.[2] ?? "A glyph without a sign" }, [row?.[1] ?? `$${number}`]);
}

/**
 * The move with all of the author's glyphs, and then our mark unless the author gave the same.
 * @type {(step: import("./game.js").Step) => import("./dom.js").Child[]}
 */
export function moveLabel(step) {
  const glyphs = step.glyphs ?? [];
  const verdict = step.advice?.verdict ?? "unmarked";
  const { sign } = VERDICTS[verdict];
  const authors = glyphs.map((number) => SUFFIXES[number] ?? "").join("");
  const differs = authors !== "" && sign !== "" && authors !== sign;
  const ours = html("span", { class: `chip ${verdict}`, title: "Robusta's mark" }, [sign]);
  return [
    html("span", { class: differs ? "" : verdict }, [decode(step.move).san + (authors || sign)]),
    ...(differs ? [" ", ours] : []),
    ...glyphs.filter((number) => number >= SUFFIXES.length).flatMap((number) => [" ", glyph(number)]),
  ];
}

/** @type {(score: import("./game.js").Score, brief?: boolean) => string} */
export function scoreText({ text, chances }, brief = false) {
  if (!text.startsWith("#")) return text.replace("-", "−");
  const moves = Math.abs(Number(text.slice(1)));
  if (brief) return moves === 0 ? "mate" : `mate in ${moves}`;
  return moves === 0 ? "Checkmate" : `${chances > 50 ? "White" : "Black"} mates in ${moves}`;
}

/** @param {number} seconds */
export function clockText(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = [minutes, rest].map((part) => String(part).padStart(2, "0"));
  return hours > 0 ? [hours, ...padded].join(":") : `${minutes}:${padded[1]}`;
}
