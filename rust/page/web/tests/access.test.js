// Every screen passes axe-core's rules: on a desktop in the light, and on a phone in the dark.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, at, visit } from "./browser.js";
import { failed, pageOf } from "./reports.js";

const SCREENS = [
  ...[1, 2, 3, 4, 5, 7].map((screen) => `#proof?screen=${screen}`),
  "#proof?screen=6&without=412",
  "#board?column=10^100",
  "#board?column=10&row=4&zoom=none",
  "#board?play=30,12&moves=29,12",
  "#induction?column=53&without=322301212122-0",
  "#theorems?open=checks,tools,Queens.golden_ratio",
];

const file = pageOf(failed);

for (const [name, options] of Object.entries({
  desktop: DESKTOP,
  phone: { ...PHONE, colorScheme: /** @type {const} */ ("dark") },
})) {
  /** @param {import("playwright-core").Page} page */
  async function check(page) {
    await page.evaluate(axe.source);
    const found = [];
    for (const hash of SCREENS) {
      await visit(page, hash);
      const faults = await page.evaluate(async () => {
        // The later cards are like the first, and would take a minute.
        document
          .querySelectorAll("article:nth-of-type(n + 3), .part .part:nth-of-type(n + 2)")
          .forEach((card) => card.remove());
        const checker = /** @type {typeof axe} */ (Reflect.get(window, "axe"));
        const { violations } = await checker.run({ resultTypes: ["violations"] });
        return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
      });
      found.push(...faults.map((fault) => `${hash}: ${fault}`));
    }
    assert.deepEqual(found, []);
  }
  test(`axe-core finds no fault on a ${name}`, at("", check, { file, ...options }));
}
