// The address holds all that is seen. SEED and ACTIONS choose another walk, or a longer one.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertHas,
  assertInSight,
  at,
  atBothSizes,
  back,
  cardText,
  declaration,
  problems,
  settle,
  visit,
} from "./browser.js";
import { pageOf, passed } from "./reports.js";

/** @import { Page } from "playwright-core" */

const [SEED, ACTIONS] = [Number(process.env.SEED ?? 1), Number(process.env.ACTIONS ?? 7)];

/** Numbers below a bound, by Park and Miller's generator. @param {number} seed */
function dice(seed) {
  let state = seed * 7919;
  return (/** @type {number} */ bound) => (state = (state * 48271) % 2147483647) % bound;
}

/** All that a reader sees. @param {Page} page */
async function sight(page) {
  await settle(page);
  return page.evaluate(() => {
    const shown = (/** @type {string} */ selector) =>
      [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
    return {
      top: scrollY,
      text: document.body.innerText.split("\n"),
      fields: shown("input").map((input) => /** @type {HTMLInputElement} */ (input).value),
      marks: shown("main :is(a, button, .sought)").map((one) =>
        [one.className, one.getAttribute("href"), one.ariaPressed, one.matches(":disabled")].join(),
      ),
      pictures: shown("svg").map((svg) => new XMLSerializer().serializeToString(svg)),
      canvas: document.querySelector("canvas")?.toDataURL(),
    };
  });
}

/** @typedef {Awaited<ReturnType<typeof sight>>} Sight */

/** @param {Sight} found @param {Sight} expected @param {string} where */
function assertSame({ top, canvas, pictures, ...rest }, expected, where) {
  assert.ok(Math.abs(top - expected.top) <= 1, `${where}: scrolled to ${top}, not ${expected.top}`);
  assert.ok(
    canvas === expected.canvas && `${pictures}` === `${expected.pictures}`,
    `${where}: another picture`,
  );
  assert.deepEqual(rest, { text: expected.text, fields: expected.fields, marks: expected.marks });
}

/** What a reader can do just now. @param {Page} page @param {(bound: number) => number} roll */
async function actions(page, roll) {
  /** @template T @param {T[]} items */
  const pick = (items) => items[roll(items.length)];
  const any = async (/** @type {string} */ selector) => {
    const all = page.locator(`main :is(${selector}):visible`);
    return all.nth(roll(await all.count()));
  };
  const onBoard = async () => {
    await page.locator("canvas").scrollIntoViewIfNeeded();
    const box = await page.locator("canvas").boundingBox();
    assert.ok(box);
    await page.mouse.move(box.x + 60 + roll(200), box.y + 20 + roll(200));
    return box;
  };
  // Go may refuse what is in its field, and that is no state. Enter submits the fields below.
  const controls = "[type=button]:enabled:not([aria-disabled=true]), summary";
  /** Each by what it needs on the screen. @type {[string, () => Promise<unknown>][]} */
  const all = [
    [controls, async () => (await any(controls)).click()],
    [controls, async () => (await any(controls)).click()],
    [
      ".view",
      () => page.evaluate((share) => scrollTo(0, share * document.body.scrollHeight), roll(1000) / 1000),
    ],
    [
      "a",
      async () => {
        const link = await any("a");
        await link.evaluate((link) => link.scrollIntoView({ block: "center" }));
        const [before, from] = [await sight(page), await page.evaluate(() => location.href)];
        const href = await link.getAttribute("href");
        await link.click();
        // A link to the present address leaves nothing to go back to.
        if (from.endsWith(`${href}`)) return;
        await back(page);
        assertSame(await sight(page), before, `Back to ${from}`);
        // The walk follows only the links that stay in its view.
        if (from.includes(`${href}`.split("?")[0])) await link.click();
      },
    ],
    [
      ".field input",
      async () => {
        const field = await any(".field input");
        await field.fill(pick(["47", "2^9", "1,000", "6e3"]));
        await field.press("Enter");
      },
    ],
    ["[type=search]", () => page.getByRole("searchbox").fill(pick(["", "queen", "φ n + 1", "a&b=c"]))],
    [
      "[type=range]",
      async () => {
        await page.getByRole("slider").press(pick(["Home", "End", "PageUp", "ArrowLeft"]));
      },
    ],
    [
      "canvas",
      async () => {
        await onBoard();
        await page.mouse.down();
        await page.mouse.up();
      },
    ],
    [
      "canvas",
      async () => {
        const box = await onBoard();
        await page.mouse.down();
        await page.mouse.move(box.x + roll(250), box.y + roll(250), { steps: 3 });
        await page.mouse.up();
      },
    ],
    [
      "canvas",
      () =>
        page
          .locator("canvas")
          .dispatchEvent("wheel", { deltaY: roll(600) - 300, clientX: 150, clientY: 250 }),
    ],
    [
      "canvas",
      () => page.locator("canvas").press(pick(["ArrowLeft", "ArrowDown", "Shift+ArrowRight", "]", "Enter"])),
    ],
  ];
  const counts = await Promise.all(all.map(([needs]) => page.locator(`main :is(${needs}):visible`).count()));
  return all.filter((_, i) => counts[i] > 0).map(([, act]) => act);
}

const audited = pageOf(passed);
const STARTS = [
  "#proof?screen=4",
  "#board?column=10^30",
  "#board?play=30,12&moves=29,12",
  "#induction?column=53&without=412",
  "#theorems",
];

for (const [i, start] of STARTS.entries()) {
  /** @param {Page} page */
  async function walk(page) {
    const roll = dice(SEED * 10_000 + i * 1000 + Number(page.viewportSize()?.height));
    const other = await page.context().newPage();
    for (let count = 0; count < ACTIONS; count++) {
      const possible = await actions(page, roll);
      await possible[roll(possible.length)]();
      const seen = await sight(page);
      const address = await page.evaluate(() => location.href);
      assert.equal(await problems(page), "", address);
      await other.goto("about:blank");
      await other.goto(address);
      assertSame(await sight(other), seen, address);
    }
  }
  atBothSizes(`after each random action from ${start}, the address shows the same again`, start, walk, {
    file: audited,
  });
}

test(
  "the addresses of the first release still open",
  at("#proof", async (page) => {
    for (const [hash, part] of [
      ["#board?column=10^100", `${10n ** 100n}`],
      ["#board?column=1000&row=1600&zoom=7.36&follow=lower&centre=1200,741", "1,600"],
      ["#board?column=10&row=4&zoom=11.2&play=10,4", "starts on (10, 4)"],
      ["#induction?column=47", "Column 47 is in state"],
      ["#induction?state=412&without=412", "Without state 412,"],
      ["#induction?state=5662&branch=2", "Branch 2 of"],
      ...[
        "Queens.golden_ratio",
        "Queens.IsGreedy",
        "lean/Challenge.lean",
        "lean/Queens/Statement/Game.lean",
        "definitions",
        "hashes",
        "states.json",
        "The%20best%20constants",
      ].map((name) => [`#theorems?name=${name}`, ""]),
    ]) {
      await visit(page, hash);
      assert.equal(await problems(page), "", hash);
      if (part) assertHas(await page.locator("main").innerText(), part);
      else await assertInSight(page.locator(".sought"));
    }
    await visit(page, "#theorems?name=golden_ratio");
    await assertInSight(declaration(page, "golden_ratio"));
  }),
);

atBothSizes(
  "an address that cannot be read gets a message, and its text stays text",
  "#proof",
  async (page) => {
    for (const [hash, cause] of [
      ["#__proto__", "no view “__proto__”"],
      ["#proof?screen=8", "from 1 to 7"],
      ["#proof?colour=<img src=x>", "“colour” means nothing"],
      ["#board?column=<img src=x>", "“column=<img src=x>”: Type a natural number"],
      ["#board?zoom=NaN", "from 0.5 to 96"],
      ["#board?follow=constructor", "upper or lower"],
      ["#board?play=5", "two numbers"],
      ["#board?play=5,5&moves=6,5", "Move 1 is against the rules"],
      ["#induction?without=412,322301212122-9", "no state or edge “322301212122-9”"],
      ["#induction?state=412&branch=length", "natural number"],
      ["#induction?column=29", "from 30 to 1,000,000"],
      ["#theorems?name=<img src=x>", "No theorem or definition has that name"],
      ["#theorems?at=nowhere", "no such place"],
    ]) {
      await visit(page, hash);
      assertHas(await problems(page), cause);
      await assertInSight(page.locator("main > [role=alert]"));
      assert.equal(await page.locator("img").count(), 0);
      assert.equal(await page.locator(".view > *").count(), 1);
    }
  },
);

atBothSizes(
  "a view's tab returns to where it was left, and Back undoes a link",
  "#board?column=1000&row=900&zoom=20&centre=1003,905",
  async (page) => {
    const before = await sight(page);
    await page.getByRole("link", { name: "Theorems" }).click();
    await page.getByRole("link", { name: "Board", exact: true }).first().click();
    assertSame(await sight(page), before, "the tab");
    await page.locator("button.link").first().click();
    assert.match(await cardText(page, "The chosen square"), /^An? \w+ queen/);
    await back(page);
    assertHas(await cardText(page, "The chosen square"), "An attacked square");
    assert.ok((await sight(page)).canvas === before.canvas);
  },
);
