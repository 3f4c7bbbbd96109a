import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertHas,
  assertInSight,
  at,
  atBothSizes,
  back,
  declaration,
  problems,
  reload,
  settle,
  visit,
} from "./browser.js";
import { claim, hashes } from "./reports.js";

test(
  "every statement and definition has Lean's text and Lean's links, and every hash is there",
  at("#theorems", async (page) => {
    const shown = await page.locator("article").evaluateAll((cards) =>
      cards.map((card) => {
        const links = [...card.querySelectorAll("pre a, .share")].map((link) =>
          decodeURIComponent(`${link.getAttribute("href")}`),
        );
        return [card.ariaLabel, { text: card.querySelector("pre")?.textContent, links }];
      }),
    );
    const stated = [...claim.theorems, ...claim.definitions].map(({ name, text }) => {
      const targets = [name, ...text.flatMap((piece) => (typeof piece === "string" ? [] : [piece[1]]))];
      const words = text.map((piece) => (typeof piece === "string" ? piece : piece[0])).join("");
      return [name, { text: words, links: targets.map((target) => `#theorems?name=${target}`) }];
    });
    assert.deepEqual(Object.fromEntries(shown), Object.fromEntries(stated));
    assertHas(await declaration(page, "A275888").innerText(), "(q : Nat → Nat) (i : Nat)");
    assert.deepEqual(await page.locator(".hashes code").allTextContents(), Object.entries(hashes).flat());
    await page.getByText("in this page, and matches").nth(3).waitFor();
  }),
);

test(
  "each theorem that the board names is there",
  at("#theorems", async (page) => {
    for (const hash of ["#board", "#board?play=3,3"]) {
      await visit(page, hash);
      const links = await page
        .locator("main a")
        .evaluateAll((links) => links.map((link) => `${link.getAttribute("href")}`));
      assert.ok(links.length > 0);
      for (const link of links) {
        await visit(page, link);
        assert.equal(await problems(page), "", link);
      }
    }
  }),
);

atBothSizes(
  "the contents and the search stay within reach, and the place is kept",
  "#theorems?name=nine_queens",
  async (page) => {
    await page.evaluate(() => scrollBy(0, 777));
    await settle(page);
    const top = await page.evaluate(() => scrollY);
    await assertInSight(page.getByRole("searchbox"));
    const [menu, link] = [page.getByRole("combobox"), page.getByRole("link", { name: "The best constants" })];
    const narrow = await menu.isVisible();
    await assertInSight(narrow ? menu : link);
    await (narrow ? menu.selectOption("The best constants") : link.click());
    await assertInSight(page.getByRole("heading", { name: "The best constants" }));
    for (const again of [back, reload]) {
      await again(page);
      assert.ok(Math.abs((await page.evaluate(() => scrollY)) - top) <= 1);
    }
    await page.getByRole("searchbox").fill("no such words");
    assert.equal(await page.getByRole("status").innerText(), "Found 0 theorems and 0 definitions.");
  },
);
