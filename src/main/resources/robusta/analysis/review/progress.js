// Which puzzles are done. The browser keeps this; where it refuses to, it lasts until the page is closed.

/** @typedef {Record<string, "solved" | "helped">} Results by the puzzle's id */

/** The number is the version of what is stored. */
const STORAGE_KEY = "robusta-practice-1";

/** @type {Results} */
export let results = stored() ?? {};

/** @returns {Results | undefined} */
function stored() {
  try {
    return { ...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}") };
  } catch {
    return undefined;
  }
}

/** @param {(latest: Results) => void} change */
function updateResults(change) {
  results = stored() ?? results; // another tab may have solved some
  change(results);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(results));
  } catch {
    // Nothing can be done about it, and practice can go on.
  }
}

/** @type {(id: string, result: Results[string]) => void} */
export function record(id, result) {
  updateResults((latest) => {
    latest[id] = result;
  });
}

/** @param {string[]} ids */
export function forget(ids) {
  updateResults((latest) => {
    for (const id of ids) delete latest[id];
  });
}
