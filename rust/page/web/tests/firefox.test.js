// The main path through each view, in Firefox. Playwright drives only its own build of that.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { DESKTOP, assertHas, atRest, plainPage, program, queens } from "./browser.js";

const PATIENCE = 120_000;

const browser = await launch({
  browser: "firefox",
  executablePath: program("FIREFOX", ["firefox-esr", "firefox"]),
  defaultViewport: DESKTOP.viewport,
  timeout: PATIENCE,
  // These keep it off the network.
  extraPrefsFirefox: {
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "dom.push.connection.enabled": false,
  },
});
after(() => browser.close());
const page = await browser.newPage();
page.setDefaultTimeout(PATIENCE);

/** @type {unknown[]} */
const faults = [];
page.on("pageerror", (error) => faults.push(error));

/** @param {string} name @param {string} hash @param {() => Promise<void>} use */
const path = (name, hash, use) =>
  test(`in Firefox, ${name}`, async () => {
    await page.goto("about:blank");
    await page.goto(pathToFileURL(plainPage).href + hash);
    await use();
    assert.deepEqual(faults.splice(0), []);
  });

/** @param {string} selector */
const text = (selector) => page.$eval(selector, (element) => /** @type {HTMLElement} */ (element).innerText);

/** @param {string} label */
const press = (label) => page.click(`[aria-label="${label}"], [data-key="${label}"]`);

async function reload() {
  await page.evaluate(atRest);
  await page.reload();
}

const back = () =>
  page.evaluate(
    () =>
      new Promise((done) => {
        addEventListener("popstate", () => done(null), { once: true });
        history.back();
      }),
  );

/** How far below the top of the window a declaration begins. @param {string} name */
const depth = (name) =>
  page.$eval(`[aria-label="Queens.${name}"]`, (card) => Math.round(card.getBoundingClientRect().top));

path("the proof's seven screens are live", "", async () => {
  for (let screen = 1; screen <= 7; screen++) {
    assertHas(await text(".steps [aria-current]"), `${screen}`);
    const before = await text("figure");
    await press("More");
    assert.notEqual(await text("figure"), before);
    await page.click(".onward .primary");
  }
  await back();
  assert.equal(await text("h2"), "The error cannot grow");
});

path("the board is painted, and a won game stays won", "#board?column=10^100", async () => {
  assertHas(await text(".place"), queens("row", "10^100"));
  await page.evaluate(atRest);
  const isTeal = await page.$eval("canvas", (canvas) => {
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
    return pixels && new Uint32Array(pixels.buffer).includes(0xff85850b);
  });
  assert.ok(isTeal);
  await page.$eval("input", (input) => input.select());
  for (const key of /** @type {const} */ (["1", "0", "Tab", "4", "Enter"])) await page.keyboard.press(key);
  await press("Play from this square");
  for (let turn = 0; turn < 10 && !(await text(".turn")).includes("You win"); turn++) {
    await press("Hint");
    await press("Move here");
  }
  await reload();
  assertHas(await text(".turn"), "You win");
});

path("the induction steps on, and fails without an edge", "#induction?column=52", async () => {
  await press("Next");
  assertHas(await text("h2"), "Column 53 ");
  await press("Remove the edge 0 from 322301212122");
  await reload();
  assertHas(await text("[role=status]"), "Not closed: 3 faults");
  await back();
  assertHas(await text("[role=status]"), "The list is closed");
});

path("a theorem is found, and Back returns to it from a definition", "#theorems", async () => {
  await page.type("[type=search]", "key_lemma");
  assert.match(await text("[role=status]"), /^Found [1-9] theorem/);
  await press("Link to key_lemma");
  const top = await depth("key_lemma");
  await page.click('[aria-label="Queens.key_lemma"] pre a');
  assert.ok(Math.abs((await depth("IsGreedy")) - top) <= 1);
  await back();
  await reload();
  assert.equal(await depth("key_lemma"), top);
});
