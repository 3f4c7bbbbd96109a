// Opens the page that the command writes, from disk, in Chromium. Every test fails on an error in the
// console, or on a request for anything but the page.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/**
 * @import { Browser, BrowserContextOptions, Locator, Page } from "playwright-core"
 * @typedef {BrowserContextOptions & { file?: string }} Options
 */

export const root = fileURLToPath(new URL("../../../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "queens-page-"));
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** A file of the repository. @param {string} path */
export const committed = (path) => readFileSync(join(root, path), "utf8");

/** What the command prints, whether it says yes or no. @param {string[]} args */
export function queens(...args) {
  const run = spawnSync(process.env.QUEENS ?? "queens", args, {
    cwd: root,
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  assert.ok(run.status === 0 || run.status === 1, `queens ${args.join(" ")}: ${run.error ?? run.stderr}`);
  return (run.stdout + run.stderr).trim();
}

export const plainPage = join(scratch, "queens.html");
queens("explore", "-o", plainPage);

/** @param {string} variable @param {string[]} names */
export function program(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path =
    process.env[variable] ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert.ok(path, `Install ${names[0]}, or set ${variable} to its path.`);
  return path;
}

function launch() {
  const off = ["gpu", "quic", "background-networking", "component-update", "sync", "smooth-scrolling"];
  return chromium.launch({
    executablePath: program("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: [...off.map((name) => `--disable-${name}`), "--no-first-run"],
  });
}

/** @type {Browser | undefined} */
let browser;
after(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

/**
 * @param {string} hash @param {(page: Page) => Promise<void>} use @param {Options} options
 * @returns {() => Promise<void>} The body of a test.
 */
export const at =
  (hash, use, { file = plainPage, ...options } = {}) =>
  async () => {
    browser ??= await launch();
    const context = await browser.newContext({ ...DESKTOP, ...options });
    context.setDefaultTimeout(120_000);
    const url = pathToFileURL(file).href;
    /** @type {string[]} */
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "request",
      (request) =>
        request.url().startsWith(url) || request.url().startsWith("data:") || faults.push(request.url()),
    );
    try {
      const page = await context.newPage();
      await page.goto(url + hash);
      await use(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  };

/** A test at both sizes. @param {string} name @param {string} hash @param {(page: Page) => Promise<void>} use @param {Options} options */
export function atBothSizes(name, hash, use, options = {}) {
  test(`${name}, on a desktop`, at(hash, use, options));
  test(`${name}, on a phone`, at(hash, use, { ...PHONE, ...options }));
}

/**
 * Waits until the page is at rest, and the browser has its address. The page's timers fire before a
 * later one that is longer, so a slow machine cannot upset this.
 */
export async function atRest() {
  for (let top; top !== scrollY;) {
    await new Promise(requestAnimationFrame);
    top = scrollY;
    await new Promise(requestAnimationFrame);
    await new Promise((done) => setTimeout(done, 130));
  }
}

/** @param {Page} page */
export const settle = (page) => page.evaluate(atRest);

/** Follows an address within the page, or with none goes Back. @param {Page} page @param {string} [hash] */
export const visit = (page, hash) =>
  page.evaluate(
    (hash) =>
      new Promise((done) => {
        addEventListener("popstate", () => done(null), { once: true });
        if (hash) location.hash = hash;
        else history.back();
      }),
    hash,
  );

/** @param {Page} page */
export const back = (page) => visit(page);

/** @param {Page} page */
export async function reload(page) {
  await settle(page);
  await page.reload();
}

/** @param {Page} page @param {string} name */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/** @param {Page} page @param {string} name */
export const card = (page, name) => page.getByRole("region", { name, exact: true });

/** @param {Page} page @param {string} name */
export const cardText = (page, name) => card(page, name).innerText();

/** @param {Page} page @param {string} name */
export const declaration = (page, name) => page.getByRole("article", { name: `Queens.${name}`, exact: true });

/** What the page says is wrong with its address. @param {Page} page */
export const problems = (page) => page.locator("main > [role=alert]").innerText();

/** @param {Page} page @param {string} label @param {string} text */
export async function enter(page, label, text) {
  const field = page.getByRole("textbox", { name: label });
  await field.fill(text);
  await field.press("Enter");
}

/** @param {Page} page */
export async function assertFitsWidth(page) {
  assert.ok(
    (await page.evaluate(() => document.documentElement.scrollWidth)) <= Number(page.viewportSize()?.width),
  );
}

/** All of it is in the window, and no bar covers it. @param {Locator} locator */
export async function assertInSight(locator) {
  const seen = await locator.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const bar = element.closest(".bar") ? undefined : document.querySelector(".bar")?.getBoundingClientRect();
    const covered = bar && top < bar.bottom - 1 && bottom > bar.top + 1;
    return (
      !covered && bottom > top && top >= -1 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth
    );
  });
  assert.ok(seen, `${locator} is out of sight`);
}

/** @param {string} text @param {string} part */
export const assertHas = (text, part) => assert.ok(text.includes(part), `${part} is not in ${text}`);
