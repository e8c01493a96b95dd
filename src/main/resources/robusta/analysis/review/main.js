// Chooses the view, and hands keys and buttons to it.
import { find, put } from "./dom.js";
import { entries } from "./game.js";
import { drawGame, gameControls } from "./game-view.js";
import { drawPractice, openPuzzle, practiceControls, puzzles } from "./practise-view.js";
import { jumpTo, place, watchPlace } from "./state.js";

const chooser = /** @type {HTMLSelectElement} */ (find("#chooser"));

/** What the page shows: the place's view, or a message where that has nothing to show. */
function shownView() {
  if (place.view === "summary") return "summary";
  const hasContent = place.view === "practise" ? puzzles.length > 0 : entries[place.game - 1]?.problem === undefined;
  return hasContent && entries.length > 0 ? place.view : "message";
}

function message() {
  if (entries.length === 0) return "No game was reviewed.";
  if (place.view === "practise") return "These games hold no mistake to practise.";
  return `Game ${place.game} could not be read. ${entries[place.game - 1].problem}`;
}

function drawPage() {
  const view = shownView();
  document.body.dataset.view = view;
  find("main").classList.remove("detoured");
  if (view === "game") drawGame();
  if (view === "practise") drawPractice();
  if (view === "message") put("#message", [message()]);
  const title = entries[place.game - 1]?.title ?? "Game review";
  document.title = place.view === "game" ? title : find(`#tab-${place.view}`).textContent;
  put("#title", [title]);
  chooser.selectedIndex = place.game - 1;
  for (const tab of find("#tabs").children) tab.setAttribute("aria-pressed", String(tab.id === `tab-${place.view}`));
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const view = shownView();
  const controls = view === "game" ? gameControls : view === "practise" ? practiceControls : [];
  const control = controls.find(({ key }) => key === event.key);
  if (!control || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  if (view === "game" || !event.repeat) control.action();
}

const options = document.createDocumentFragment();
for (const [index, entry] of entries.entries()) options.append(new Option(`${index + 1}. ${entry.title}`));
chooser.append(options);
chooser.hidden = entries.length < 2;
chooser.addEventListener("change", () => {
  jumpTo({ view: "game", game: chooser.selectedIndex + 1, ply: 0 });
  find("#moves").focus({ preventScroll: true }); // or the keys would go on choosing games
});

for (const control of [...gameControls, ...practiceControls]) {
  if (control.button) find(control.button).addEventListener("click", control.action);
}
document.addEventListener("keydown", pressKey);
// From a puzzle, the game opens before the mistake, where it does not give the answer away.
find("#tab-game").addEventListener("click", () =>
  jumpTo({ view: "game", ply: place.view === "practise" ? Math.max(0, place.ply - 1) : place.ply }),
);
find("#tab-practise").addEventListener("click", () => openPuzzle());
find("#tab-summary").addEventListener("click", () => jumpTo({ view: "summary" }));
find("#tab-summary").hidden = !document.querySelector("#summary");
matchMedia("(orientation: landscape)").addEventListener("change", drawPage); // the lists change their height
watchPlace(drawPage);
