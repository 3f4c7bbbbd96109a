import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  assertHas,
  assertInSight,
  at,
  atBothSizes,
  back,
  press,
  problems,
  queens,
  visit,
} from "./browser.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
const caption = (page) => page.locator("figcaption").innerText();

atBothSizes("each screen links to Lean and into the Induction view", "#board", async (page) => {
  for (let screen = 1; screen <= 7; screen++) {
    await visit(page, `#proof?screen=${screen}`);
    const links = await page
      .locator(".further a")
      .evaluateAll((links) => links.map((link) => `${link.getAttribute("href")}`));
    assert.deepEqual([...new Set(links.map((link) => link.split("?")[0]))], ["#theorems", "#induction"]);
    for (const link of links) {
      await visit(page, link);
      assert.equal(await problems(page), "", link);
    }
  }
});

test(
  "the captions say what the command computes",
  at("#proof?column=12", async (page) => {
    assertHas(await caption(page), `q(12) = ${queens("row", "12")}.`);
    assert.equal(await page.locator(".cross").count(), Number(queens("row", "12")));

    await visit(page, "#proof?screen=2&columns=500");
    const phi = (1 + Math.sqrt(5)) / 2;
    const rows = queens("rows", "--count", "500").split("\n").map(Number);
    const furthest = Math.max(...rows.map((y, x) => (y < x ? Math.abs(y - x / phi) : 0)));
    assertHas(await caption(page), `lower ones by at most ${(Math.ceil(100 * furthest) / 100).toFixed(2)}`);

    for (const [share, verdict] of [
      [616, "too many"],
      [618, "just right"],
      [620, "too few"],
    ]) {
      await visit(page, `#proof?screen=3&share=${share}`);
      assertHas(await caption(page), `${verdict}`);
    }

    for (const n of [30, 58, 400]) {
      await visit(page, `#proof?screen=7&column=${n}`);
      const [Y, before, after] = ((await caption(page)).replaceAll("−", "-").match(/-?\d\.\d+/g) ?? [])
        .slice(1)
        .map(Number);
      assert.ok(Math.abs(Y - before / phi - after) < 0.002);
      assert.ok(Math.abs(rows.slice(0, n).filter((y, x) => y > x).length - (n - 1) / phi - after) < 0.001);
    }
  }),
);

atBothSizes("each field of the record is drawn on the board", "#proof?screen=4", async (page) => {
  for (const field of ["z", "R", "D", "A", "w"]) {
    await page.locator(`[data-key="${field}"]`).click();
    const n = await page.getByRole("slider").inputValue();
    const value = JSON.parse(queens("trace", n, "--json")).record[field];
    const members = Array.isArray(value) ? value.map((member) => `${member} ∈ ${field}`) : [field];
    assert.ok(members.length > 0);
    const labels = await page.locator(".picture text").allTextContents();
    for (const member of members) assert.ok(labels.includes(member), member);
    assertHas(await page.locator("[aria-pressed=true]").innerText(), [value].flat().join(", "));
  }
});

atBothSizes(
  "without a state, the proof says that it fails, and where",
  "#proof?screen=6&column=47",
  async (page) => {
    assertHas(await caption(page), "The certificate is closed");
    await page.getByRole("button", { name: /^Remove state/ }).click();
    assert.match(await caption(page), /^Without state \d+, the certificate is not closed/);
    await page.locator("figcaption a").click();
    assert.match(await page.getByRole("status").innerText(), /ends in state \d+, which is removed/);
    await back(page);
    await press(page, "Put it all back");
    assertHas(await caption(page), "The certificate is closed");
  },
);

test(
  "on a phone, each picture is in sight together with its controls and its caption",
  at(
    "",
    async (page) => {
      for (let screen = 1; screen <= 7; screen++) {
        await visit(page, `#proof?screen=${screen}&at=picture`);
        await press(page, "More");
        await assertInSight(page.locator("figure"));
      }
    },
    PHONE,
  ),
);
