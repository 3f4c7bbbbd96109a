// The main path through each view.

import assert from "node:assert/strict";
import {
  assertFitsWidth,
  assertHas,
  assertInSight,
  atBothSizes,
  back,
  cardText,
  declaration,
  enter,
  press,
  problems,
  queens,
  reload,
  settle,
} from "./browser.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
const title = (page) => page.getByRole("heading", { level: 2 }).innerText();

atBothSizes("the page opens on the proof, and each of its screens has a live picture", "", async (page) => {
  const titles = new Set();
  for (let screen = 1; screen <= 7; screen++) {
    await assertInSight(page.getByRole("heading", { level: 2 }));
    titles.add(await title(page));
    const picture = () =>
      page.locator(".picture").evaluate((element) => new XMLSerializer().serializeToString(element));
    const before = await picture();
    await press(page, "More");
    assert.notEqual(await picture(), before);
    assert.doesNotMatch(await page.locator("main").innerText(), /NaN|undefined|[$*`]|\[object/);
    await assertFitsWidth(page);
    await page.locator(".onward .primary").click();
  }
  assert.equal(titles.size, 7);
  await back(page);
  assert.equal(await title(page), "The error cannot grow");
});

atBothSizes("a game is won by the hints, and stays won", "#board", async (page) => {
  await enter(page, "Column", "10^100");
  assertHas(await cardText(page, "The chosen square"), queens("row", "10^100"));
  await page.getByRole("textbox", { name: "Row" }).fill("4");
  await enter(page, "Column", "10");
  await press(page, "Play from this square");
  const status = page.getByRole("status");
  for (let turn = 0; turn < 10 && !(await status.innerText()).includes("You win"); turn++) {
    await press(page, "Hint");
    await press(page, "Move here");
    for (const part of [status, page.getByRole("application")]) await assertInSight(part);
  }
  const won = await cardText(page, "The game");
  assertHas(won, "You win");
  await reload(page);
  assert.equal(await cardText(page, "The game"), won);
  await press(page, "Undo");
  assertHas(await status.innerText(), "Your turn");
});

atBothSizes("the induction steps on, and a removal is seen at once", "#induction?column=52", async (page) => {
  await press(page, "Next");
  assertHas(await title(page), "Column 53 ");
  assertHas(await page.getByRole("status").innerText(), "The list is closed");
  await press(page, "Remove the edge 0 from 322301212122");
  await assertInSight(page.getByRole("status"));
  assertHas(await page.getByRole("status").innerText(), "Not closed: 3 faults");
  await reload(page);
  assertHas(await page.getByRole("status").innerText(), "Not closed: 3 faults");
  await back(page);
  assertHas(await page.getByRole("status").innerText(), "The list is closed");
  await assertFitsWidth(page);
});

atBothSizes(
  "a theorem is found, its names lead to their definitions, and Back returns",
  "#theorems",
  async (page) => {
    await page.getByRole("searchbox").fill("Diagonal lowerCount");
    await assertInSight(declaration(page, "key_lemma").getByRole("heading"));
    assert.equal(await declaration(page, "golden_ratio").count(), 0);
    await declaration(page, "key_lemma").getByRole("link", { name: "IsGreedy" }).click();
    await assertInSight(declaration(page, "IsGreedy"));
    await back(page);
    assert.equal(await page.getByRole("searchbox").inputValue(), "Diagonal lowerCount");
    await page.getByRole("link", { name: "Link to key_lemma", exact: true }).click();
    await settle(page);
    assert.equal(await page.evaluate(() => location.hash), "#theorems?name=Queens.key_lemma");
    await assertInSight(declaration(page, "key_lemma"));
    assert.equal(await problems(page), "");
    await assertFitsWidth(page);
  },
);
