// Whatever comes from the PGN enters the page as text nodes, never as markup.

/**
 * @typedef {{number: string, san: string, glyph: string, from: number, to: number}} Played
 * @typedef {{fen: string, move: Played}} Suggestion
 * @typedef {{verdict: string, evaluation: string, line: Suggestion[]}} Advice
 * @typedef {{fen: string, move?: Played, evaluation: string, share: number, notes: string, advice?: Advice}} Step
 * @typedef {{name: string, rating: string, accuracy?: number, faults: number[]}} Player
 * @typedef {{players: Player[], result: string, details: string[], steps: Step[]}} Game
 * @typedef {Record<string, string | number>} Attributes
 */

const sources = document.querySelectorAll("script.game");
const board = find(".board");
const chooser = /** @type {HTMLSelectElement} */ (find("#chooser"));

/** @type {Game} */
let game;
let ply = 0;
/** How many moves of the better line are on the board; 0 on the game's own line. */
let detour = 0;
let flipped = false;

/** @param {string} selector */
function find(selector) {
  const found = document.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @type {(node: Element, attributes: Attributes, children: (Node | string)[]) => Element} */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @type {(name: string, attributes: Attributes, ...children: (Node | string)[]) => Element} */
function html(name, attributes, ...children) {
  return fill(document.createElement(name), attributes, children);
}

/** @type {(name: string, attributes: Attributes, ...children: (Node | string)[]) => Element} */
function svg(name, attributes, ...children) {
  return fill(document.createElementNS(board.namespaceURI, name), attributes, children);
}

/** @type {(selector: string, children: (Node | string)[]) => void} */
function put(selector, children) {
  const parent = find(selector);
  parent.replaceChildren();
  for (const child of children) parent.append(child);
}

/** @type {(index: number) => Game} */
function load(index) {
  return JSON.parse(sources[index].textContent);
}

/** @param {Game} of */
function title(of) {
  const result = of.result === "*" ? "" : `, ${of.result.replaceAll("1/2", "½")}`;
  return `${of.players[0].name} – ${of.players[1].name}${result}`;
}

/** @param {Step} step */
function verdictClass(step) {
  return step.advice?.verdict.toLowerCase() ?? "";
}

/** @param {Played} move */
function isBlacks(move) {
  return move.number.endsWith("...");
}

// The board

/** @param {number} square */
function corner(square) {
  const seen = flipped ? 63 - square : square;
  return { x: seen % 8, y: 7 - Math.floor(seen / 8) };
}

/** @param {string} fen */
function pieces(fen) {
  const letters = fen.split(" ")[0].replace(/\d|\//g, (run) => " ".repeat(Number(run) || 0));
  return [...letters].flatMap((letter, index) => {
    const type = letter.toLowerCase();
    const look = { href: `#piece-${type}`, class: letter === type ? "black" : "white", width: 1, height: 1 };
    return letter === " " ? [] : [svg("use", { ...look, ...corner(index ^ 56) })];
  });
}

/** @param {Played} move */
function arrow(move) {
  const from = corner(move.from);
  const to = corner(move.to);
  const tip = Math.hypot(to.x - from.x, to.y - from.y);
  const neck = tip - 0.42;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("path", {
    class: "arrow",
    d: `M.2 -.08H${neck}V-.25L${tip} 0L${neck} .25V.08H.2Z`,
    transform: `translate(${from.x + 0.5} ${from.y + 0.5}) rotate(${degrees})`,
  });
}

/** @type {(move: Played, verdict: string) => Element} */
function badge(move, verdict) {
  const { x, y } = corner(move.to);
  const place = { class: `badge ${verdict}`, transform: `translate(${x + 0.8} ${y + 0.2})` };
  return svg("g", place, svg("circle", { r: 0.19 }), svg("text", { y: 0.085 }, move.glyph));
}

/** @param {Step} step */
function drawBoard(step) {
  const { fen, move } = step.advice && detour > 0 ? step.advice.line[detour - 1] : step;
  const squares = move && move.from !== move.to ? [move.from, move.to] : [];
  const advice = detour === 0 ? step.advice : undefined;
  board.setAttribute("aria-label", fen);
  put(".board .pieces", pieces(fen));
  put(
    ".board .highlights",
    squares.map((square) => svg("rect", { ...corner(square), width: 1, height: 1 })),
  );
  put(".board .overlay", advice && move ? [arrow(advice.line[0].move), badge(move, verdictClass(step))] : []);
  put(".board .files", [flipped ? "hgfedcba" : "abcdefgh"]);
  put(".board .ranks", [flipped ? "12345678" : "87654321"]);
}

// The review beside it

/** @type {(attributes: Attributes, toPly: number, toDetour: number, ...children: (Node | string)[]) => Element} */
function moveButton(attributes, toPly, toDetour, ...children) {
  const button = html("button", { type: "button", class: "move", ...attributes }, ...children);
  button.addEventListener("click", () => show(toPly, toDetour));
  return button;
}

/** @param {Advice} advice */
function betterLine(advice) {
  const buttons = advice.line.map(({ move }, index) => {
    const text = index === 0 || !isBlacks(move) ? `${move.number} ${move.san}` : move.san;
    return moveButton(index + 1 === detour ? { "aria-current": "step" } : {}, ply, index + 1, text);
  });
  return html("p", { class: "better" }, html("span", { class: "muted" }, `Better (${advice.evaluation}):`), ...buttons);
}

/** @param {Step} step */
function drawNote(step) {
  const { move, advice } = step;
  const played = move ? `${move.number} ${move.san}${move.glyph} ${advice?.verdict ?? ""}` : "Start";
  const heading = [html("span", { class: verdictClass(step) }, played), html("span", {}, step.evaluation)];
  put("#note", [
    html("p", { class: "heading" }, ...heading),
    ...(advice ? [betterLine(advice)] : []),
    ...step.notes.split(/\n+/).map((note) => html("p", {}, note)),
  ]);
}

function drawMoves() {
  const cells = game.steps.flatMap((step, index) => {
    const { move } = step;
    if (!move) return [];
    const look = { class: `move ${verdictClass(step)}`, "data-ply": index };
    const button = moveButton(look, index, 0, move.san + move.glyph, html("small", {}, step.evaluation));
    const number = html("span", { class: "muted" }, move.number);
    if (!isBlacks(move)) return [number, button];
    return index === 1 ? [number, html("span", {}), button] : [button];
  });
  put("#moves", cells);
}

/** @param {number} index */
function graphX(index) {
  return index / Math.max(1, game.steps.length - 1);
}

function drawGraph() {
  const points = game.steps.map((step, index) => `${graphX(index)} ${1 - step.share}`);
  find("#curve").setAttribute("d", `M0 1L${points.join("L")}H1V1Z`);
  const dots = game.steps.flatMap((step, index) =>
    step.advice ? [svg("path", { class: verdictClass(step), d: `M${points[index]}h0` })] : [],
  );
  put("#dots", dots);
}

function drawPlayers() {
  const rows = game.players.map((player, colour) => {
    const about = [colour === 0 ? "White" : "Black", player.rating].join(" ");
    const figures = [player.accuracy === undefined ? "–" : `${player.accuracy.toFixed(1)}%`, ...player.faults];
    const name = html("td", {}, `${player.name} `, html("small", { class: "muted" }, about));
    return html("tr", {}, name, ...figures.map((figure) => html("td", {}, String(figure))));
  });
  put("#players", rows);
}

/** Scrolls the list alone: on a phone, scrolling the page would take the board out of sight. */
function markCurrentMove() {
  const list = find("#moves");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const current = /** @type {HTMLElement | null} */ (list.querySelector(`[data-ply="${ply}"]`));
  current?.setAttribute("aria-current", "step");
  list.scrollTop = current ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2 : 0;
}

// Getting about

/** @type {(toPly: number, toDetour?: number) => void} */
function show(toPly, toDetour = 0) {
  ply = Math.max(0, Math.min(game.steps.length - 1, toPly));
  const step = game.steps[ply];
  detour = Math.min(toDetour, step.advice?.line.length ?? 0);
  drawBoard(step);
  drawNote(step);
  markCurrentMove();
  find("#cursor").setAttribute("d", `M${graphX(ply)} 0V1`);
}

/** @param {number} index */
function choose(index) {
  game = load(index);
  document.title = title(game);
  put("#title", [title(game)]);
  put("#details", [game.details.join(" · ")]);
  find("#next-fault").toggleAttribute("disabled", !game.steps.some((step) => step.advice));
  drawMoves();
  drawGraph();
  drawPlayers();
  show(0);
}

function showNextFault() {
  const faults = game.steps.flatMap((step, index) => (step.advice ? [index] : []));
  show(faults.find((index) => index > ply) ?? faults[0] ?? ply);
}

function flip() {
  flipped = !flipped;
  show(ply, detour);
}

/** @type {[button: string, key: string, action: () => void][]} */
const controls = [
  ["#first", "Home", () => show(0)],
  ["#back", "ArrowLeft", () => (detour > 0 ? show(ply, detour - 1) : show(ply - 1))],
  ["#forward", "ArrowRight", () => (detour > 0 ? show(ply, detour + 1) : show(ply + 1))],
  ["#last", "End", () => show(game.steps.length)],
  ["#next-fault", "m", showNextFault],
  ["#flip", "f", flip],
];

function listen() {
  for (const [button, , action] of controls) find(button).addEventListener("click", action);
  document.addEventListener("keydown", (event) => {
    const control = controls.find(([, key]) => key === event.key);
    if (control && !event.ctrlKey && !event.altKey && !event.metaKey) {
      event.preventDefault();
      control[2]();
    }
  });
  const graph = /** @type {HTMLElement} */ (find("#graph"));
  graph.addEventListener("click", (event) => {
    const { left, width } = graph.getBoundingClientRect();
    show(Math.round(((event.clientX - left) / width) * (game.steps.length - 1)));
  });
  chooser.addEventListener("change", () => choose(chooser.selectedIndex));
}

chooser.hidden = sources.length < 2;
if (sources.length > 0) {
  for (let index = 0; index < sources.length; index++)
    chooser.append(new Option(`${index + 1}. ${title(load(index))}`));
  find("main").removeAttribute("hidden");
  listen();
  choose(0);
}
