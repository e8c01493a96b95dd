// Opens the pages that `run` wrote into PAGES, in the browsers that CHROMIUM and FIREFOX name.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

/** @typedef {import("puppeteer-core").Page} Page */

export const WIDE = { width: 1200, height: 800 };

const QUIET_CHROMIUM = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
const AS_ROOT = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** @type {Record<string, import("puppeteer-core").LaunchOptions>} */
const LAUNCHES = {
  Chromium: { executablePath: process.env.CHROMIUM, args: [...QUIET_CHROMIUM, ...AS_ROOT] },
  Firefox: { browser: "firefox", executablePath: process.env.FIREFOX },
};

/** One tab in each browser serves every check, since a new one costs more than most checks. */
const tabs = await Promise.all(
  Object.entries(LAUNCHES).map(async ([name, options]) => {
    const browser = await puppeteer.launch({ ...options, timeout: 120_000 });
    const page = await browser.newPage();
    /** @type {string[]} */
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(String(error)));
    page.on("console", (message) => troubles.push(message.text()));
    page.on("request", (request) => /^(file|data|about):/.test(request.url()) || troubles.push(request.url()));
    return { name, browser, page, troubles };
  }),
);
after(() => Promise.all(tabs.map(({ browser }) => browser.close())));

let visits = 0;

/**
 * Loads a page such as `review.html#game=2` afresh.
 * @type {(page: Page, address: string) => Promise<unknown>}
 */
export function open(page, address) {
  const url = new URL(address, pathToFileURL(`${process.env.PAGES}/`));
  url.search = `visit=${++visits}`;
  return page.goto(url.href);
}

/**
 * Every check also fails on an error in the page, and on a request to the network.
 * @type {(title: string, address: string, steps: (page: Page) => Promise<void>, only?: string) => void}
 */
export function check(title, address, steps, only) {
  for (const { name, page, troubles } of tabs.filter((tab) => !only || tab.name === only)) {
    test(`${name}: ${title}`, async () => {
      troubles.length = 0;
      await page.setViewport(WIDE);
      await open(page, address);
      await steps(page);
      assert.deepEqual(troubles, []);
    });
  }
}

/** @type {(page: Page, selector: string) => Promise<string>} */
export function text(page, selector) {
  return page.$eval(selector, (element) => element.textContent);
}

/** @type {(page: Page, selector: string) => Promise<{x: number, y: number, width: number, height: number}>} */
export function box(page, selector) {
  return page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
}

/** @type {(page: Page, selector: string) => Promise<number>} */
export function count(page, selector) {
  return page.evaluate((all) => document.querySelectorAll(all).length, selector);
}
