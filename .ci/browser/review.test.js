// The pages of `annotate games.pgn --player ann` and of `lab`. No check depends on the network's opinion of a move.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { box, check, count, open, text } from "./browsers.js";

/** @typedef {import("puppeteer-core").Page} Page */

const BLUNDER = "review.html#game=3&ply=6";
const BEFORE_BLUNDER = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR";
const AFTER_BLUNDER = "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR";
const TWO_MATES = "review.html#view=practise&game=4&ply=1";

/** @param {Page} page */
function placement(page) {
  return page.$eval(".board", (board) => board.getAttribute("aria-label"));
}

/** @param {Page} page */
function gameAndPly(page) {
  return page.evaluate(() => [
    Number(document.querySelector("select")?.selectedIndex) + 1,
    Number(document.querySelector("#moves [aria-current]")?.getAttribute("data-ply") ?? 0),
  ]);
}

/**
 * With White at the bottom.
 * @type {(page: Page, square: string) => Promise<[number, number]>}
 */
async function centre(page, square) {
  const { x, y, width } = await box(page, ".board");
  return [x + (("abcdefgh".indexOf(square[0]) + 0.5) * width) / 8, y + ((8.5 - Number(square[1])) * width) / 8];
}

/** @type {(page: Page, ...squares: string[]) => Promise<void>} */
async function clickSquares(page, ...squares) {
  for (const square of squares) await page.mouse.click(...(await centre(page, square)));
}

check("keys, buttons, moves and the graph step through the game", "review.html", async (page) => {
  assert.match(await text(page, "#details"), /C41 Philidor Defence/);
  await page.keyboard.press("ArrowRight");
  assert.equal(await placement(page), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR");
  await page.keyboard.press("End");
  assert.equal(await placement(page), "1n1Rkb1r/p4ppp/4q3/4p1B1/4P3/8/PPP2PPP/2K5");
  assert.equal(await text(page, "#score"), "Checkmate");
  await page.click("#back");
  assert.deepEqual(await gameAndPly(page), [1, 32]);
  const listed = await box(page, '[data-ply="27"]');
  await page.click('[data-ply="27"]');
  assert.deepEqual(await box(page, '[data-ply="27"]'), listed, "the list stays where it is");
  assert.match(await text(page, '[data-ply="19"]'), /^Nxb5!!.* ±/);
  await page.click("#flip");
  assert.equal(await count(page, '.pieces [href="#piece-k"][x="5"][y="0"]'), 1);

  await open(page, "review.html#game=4");
  const graph = await box(page, "#graph");
  await page.mouse.click(graph.x + 20, graph.y + 10);
  assert.deepEqual(await gameAndPly(page), [4, 0]);
  await page.mouse.click(graph.x + graph.width - 20, graph.y + 10);
  assert.deepEqual(await gameAndPly(page), [4, 1]);
});

check("the graph snaps to a marked move", "long.html", async (page) => {
  const graph = await box(page, "#graph");
  const plies = await count(page, "#moves .move");
  await page.mouse.click(graph.x + graph.width - 1, graph.y + 10);
  assert.deepEqual(await gameAndPly(page), [1, plies - 1]);
});

check("a link, a reload and Back keep the place", BLUNDER, async (page) => {
  assert.deepEqual(await gameAndPly(page), [3, 6]);
  await page.keyboard.press("ArrowLeft");
  await page.reload();
  assert.deepEqual(await gameAndPly(page), [3, 5]);
  await page.focus("#chooser");
  await page.select("#chooser", "1. Paul Morphy – Duke Karl and Count Isouard, 1-0");
  assert.equal(await page.evaluate(() => document.activeElement?.id), "moves");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await gameAndPly(page), [1, 1]);
  await page.evaluate(() => history.back());
  await page.waitForSelector('[data-ply="5"][aria-current]');
  assert.deepEqual(await gameAndPly(page), [3, 5]);
  await open(page, "review.html#game=99&ply=x&line=7-7&view=none");
  assert.deepEqual(await gameAndPly(page), [6, 0]);
});

check("a blunder has its reason, and lines to enter and leave", BLUNDER, async (page) => {
  assert.equal(await text(page, "#played"), "3... Nf6! ?? Blunder");
  assert.equal(await text(page, "#score"), "White mates in 1 · 1:05 left");
  assert.equal(await text(page, ".reason"), "Nf6 allows Qxf7#.");
  assert.equal(await count(page, '[data-ply="6"] .pencil'), 1);
  await page.click("#detour");
  assert.equal(await placement(page), BEFORE_BLUNDER);
  assert.equal(await count(page, ".arrow"), 1);
  await page.click("#detour");
  assert.equal(await placement(page), AFTER_BLUNDER);
  await page.click('[data-line="0-2.0-1"]');
  await page.keyboard.press("ArrowRight");
  await page.reload();
  assert.equal(await placement(page), "r1bqk1nr/pppp1pbp/2n3p1/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR");
  await page.keyboard.press("Escape");
  assert.equal(await placement(page), AFTER_BLUNDER);
});

check("a game that could not be read keeps its number", "review.html#game=2", async (page) => {
  assert.match(await text(page, "#message"), /^Game 2 could not be read\. games\.pgn:12: 'e4'/);
});

check("markup in names and comments stays text", BLUNDER, async (page) => {
  assert.equal(await page.title(), '</script><b>Zoë</b> – <!-- &amp; "quoted" Ann, 1-0');
  assert.equal(await text(page, "#details"), "</title><i>{{script}}</i> · <u>Opening</u>");
  assert.match(await text(page, "#remarks"), /<img src=x onerror=.*3\.\.\. g6 <u>safe<\/u>/);
  await page.click("#tab-summary");
  assert.match(await text(page, "#summary"), /<!-- &amp; "quoted" Ann.*<u>Opening<\/u> \(Black\)/s);
  assert.equal(await count(page, "b, i, u, img"), 0);
  await page.click('#chart [href="#game=4"] circle');
  await page.waitForSelector('[data-view="game"]');
  assert.deepEqual(await gameAndPly(page), [4, 0]);
});

check("a puzzle hides its answer, takes any good move, and is remembered", TWO_MATES, async (page) => {
  assert.doesNotMatch(await text(page, "#task"), /Qd8|Ra8|mate in/);
  await clickSquares(page, "a1", "a2");
  assert.equal(await text(page, "#feedback"), "Ra2 is not it. Try again.");
  await clickSquares(page, "a1", "a8");
  assert.match(await text(page, "#feedback"), /^Right: Ra8#/);
  await page.reload();
  assert.match(await text(page, "#tally"), /0 solved, 1 with help$/);

  await page.mouse.move(...(await centre(page, "d1")));
  await page.mouse.down();
  await page.mouse.move(...(await centre(page, "d8")), { steps: 2 });
  await page.mouse.up();
  assert.match(await text(page, "#feedback"), /^Right: Qd8#/);
  await page.reload();
  assert.match(await text(page, "#tally"), /1 solved, 0 with help$/);
});

check("a puzzle takes a promotion by touch, and castling", "review.html#view=practise&game=5", async (page) => {
  await page.touchscreen.touchStart(...(await centre(page, "f7")));
  await page.touchscreen.touchMove(...(await centre(page, "f8")));
  await page.touchscreen.touchEnd();
  await page.click("#feedback ::-p-text(Knight)");
  assert.equal(await placement(page), "5Nnb/6pk/7p/8/2B5/8/8/K5R1");
  await page.click("#next-puzzle");
  await clickSquares(page, "e1", "h1");
  assert.equal(await placement(page), "4rkr1/4p1p1/8/8/8/8/8/5RK1");
});

check("a phone shows the board and the moves together, either way up", BLUNDER, async (page) => {
  for (const [width, height] of [
    [320, 568],
    [390, 750],
    [667, 340],
  ]) {
    await page.setViewport({ width, height });
    for (const part of [".board", "#moves", "#note", "#forward"]) {
      const found = await box(page, part);
      const visible = found.height > 0 && found.y + found.height <= height && found.x + found.width <= width;
      assert.ok(visible, `${part} at ${width} by ${height}`);
    }
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width);
  }
  await page.setViewport({ width: 360, height: 640 });
  for (const tab of ["#tab-practise", "#tab-summary"]) {
    await page.click(tab);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360, tab);
  }
});

check("a page of 2,000 games draws only the one that is shown", "review.html", async (page) => {
  const small = readFileSync(`${process.env.PAGES}/review.html`, "utf8");
  const [game] = small.match(/<script type="application\/json" class="entry">.*\n.*\n/) ?? [""];
  writeFileSync(
    `${process.env.PAGES}/large.html`,
    small.replace(game, () => game.repeat(1995)),
  );
  const drawn = await count(page, "main *");
  await open(page, "large.html#game=1995");
  assert.equal(await count(page, "option"), 2000);
  assert.equal(await count(page, "main *"), drawn);
});

check(
  "the page follows the system's light and dark",
  "review.html",
  async (page) => {
    /** @param {string} value */
    const brightness = async (value) => {
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      return Number((await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).match(/\d+/)?.[0]);
    };
    assert.ok((await brightness("dark")) < 50);
    assert.ok((await brightness("light")) > 200);
  },
  "Chromium", // Firefox's driver cannot set the scheme
);

check("the lab answers its question, and keeps the names in sight", "lab.html", async (page) => {
  assert.match(await text(page, "#findings"), /alphabeta saves \d+\.\d% of the nodes of minimax/);
  await page.setViewport({ width: 360, height: 640 });
  const name = await box(page, "#techniques td");
  await page.$eval("#techniques .scroll", (table) => table.scrollTo(300, 0));
  assert.ok((await box(page, "#techniques td + td")).x < name.x, "the figures scroll");
  assert.equal((await box(page, "#techniques td")).x, name.x);
});
