// Drives the page that `robusta annotate games.pgn --html` wrote. REVIEW_PAGE is its path, CHROMIUM the browser's.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const address = pathToFileURL(process.env.REVIEW_PAGE ?? "review.html").href;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] });
after(() => browser.close());

/**
 * Every check also fails on an error in the page, and on a request for anything but the page.
 * @type {(name: string, device: import("playwright-core").BrowserContextOptions, steps: (page: Page) => Promise<void>) => void}
 */
function check(name, device, steps) {
  test(name, async () => {
    const page = await browser.newPage({ offline: true, ...device });
    /** @type {string[]} */
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => troubles.push(message.text()));
    page.on("request", (request) => request.url() === address || troubles.push(request.url()));
    await page.goto(address);
    await steps(page);
    await page.close();
    assert.deepEqual(troubles, []);
  });
}

/** @param {Page} page */
function currentPly(page) {
  return page.locator("#moves [aria-current]").getAttribute("data-ply");
}

/** @type {(page: Page, x: number, y: number) => Promise<string | null>} */
function pieceAt(page, x, y) {
  return page.locator(`.pieces use[x="${x}"][y="${y}"]`).getAttribute("href");
}

/** @param {Page} page */
async function brightness(page) {
  const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  return Number(colour.match(/\d+/)?.[0]);
}

check("keys, buttons and moves step through the game", {}, async (page) => {
  assert.equal(await page.locator(".pieces use").count(), 32);
  await page.keyboard.press("ArrowRight");
  assert.equal(await pieceAt(page, 4, 4), "#piece-p");
  await page.keyboard.press("End");
  assert.equal(await pieceAt(page, 3, 0), "#piece-r");
  await page.click("#back");
  assert.equal(await currentPly(page), "32");
  await page.click("#moves >> text=O-O-O");
  assert.equal(await pieceAt(page, 2, 7), "#piece-k");
  await page.click("#flip");
  assert.equal(await pieceAt(page, 5, 0), "#piece-k");
});

check("the graph jumps to the move clicked", {}, async (page) => {
  const graph = await page.locator("#graph").boundingBox();
  assert.ok(graph);
  await page.click("#graph", { position: { x: (graph.width * 11) / 33, y: 20 } });
  assert.equal(await currentPly(page), "11");
});

check("a blunder is marked, with an arrow and a better line to play through", {}, async (page) => {
  await page.selectOption("#chooser", { index: 1 });
  await page.click("#moves .blunder >> text=Nf6??");
  assert.equal(await page.locator(".board .arrow").count(), 1);
  const played = await page.getAttribute(".board", "aria-label");
  await page.locator(".better button").first().click();
  assert.notEqual(await page.getAttribute(".board", "aria-label"), played);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.getAttribute(".board", "aria-label"), played);
});

check("markup in names and comments stays text", {}, async (page) => {
  await page.selectOption("#chooser", { index: 1 });
  await page.click('[data-ply="6"]');
  assert.equal(await page.title(), '</script><b>Zoë</b> – <!-- &amp; "quoted", 1-0');
  assert.equal(await page.textContent("#details"), "</title><i>{{script}}</i>");
  assert.match(await page.innerText("#note"), /<img src=x onerror=.*\(3\.\.\. g6 <u>safe<\/u>\)/s);
  assert.equal(await page.locator("b, i, u, img").count(), 0);
});

check("the page is light by day", { colorScheme: "light" }, async (page) => {
  assert.ok((await brightness(page)) > 200);
});

check("it fits a phone, in the dark", { viewport: { width: 320, height: 640 }, colorScheme: "dark" }, async (page) => {
  await page.selectOption("#chooser", { index: 1 });
  await page.click('[data-ply="6"]');
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  assert.ok(((await page.locator(".board").boundingBox())?.width ?? 0) >= 290);
  assert.ok((await brightness(page)) < 50);
});
