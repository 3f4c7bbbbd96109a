import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  assertHas,
  assertInSight,
  at,
  atBothSizes,
  back,
  card,
  reload,
  cardText,
  committed,
  enter,
  press,
  queens,
  scratch,
  visit,
} from "./browser.js";

/** @import { Page } from "playwright-core" */

const lines = committed("certificates/states.json").split("\n");

/** @param {Page} page */
const stateNumber = async (page) => Number(await page.getByRole("textbox", { name: "State" }).inputValue());

/** @param {Page} page */
const title = (page) => page.getByRole("heading", { level: 2 }).innerText();

/** @param {Page} page */
const status = (page) => page.getByRole("status").innerText();

/** What `queens check` says without a state, or an edge as the page names it. @param {string} name */
function commandWithout(name) {
  const [graph, states] = ["history-graph", "states"].map((file) =>
    JSON.parse(committed(`certificates/${file}.json`)),
  );
  const [word, symbol] = name.split("-");
  if (symbol) {
    const { edges } = graph.vertices.find((/** @type {{ word: string }} */ vertex) => vertex.word === word);
    edges.splice(edges.indexOf(Number(symbol)), 1);
  } else states.states.splice(Number(name) - 1, 1);
  const folder = mkdtempSync(join(scratch, "without-"));
  let sums = "";
  for (const [file, content] of Object.entries({ "history-graph.json": graph, "states.json": states })) {
    writeFileSync(join(folder, file), JSON.stringify(content));
    states.graph_sha256 = createHash("sha256").update(JSON.stringify(content)).digest("hex");
    sums += `${states.graph_sha256}  ${file}\n`;
  }
  writeFileSync(join(folder, "SHA256SUMS"), sums);
  return queens("check", folder);
}

test(
  "the states of the real board, and their steps, are those of queens trace",
  at("#induction", async (page) => {
    for (const [first, last] of [
      [30, 1029],
      [999_999, 1_000_000],
    ]) {
      const traces = queens("trace", `${first}`, `${last}`, "--json")
        .split("\n")
        .map((line) => JSON.parse(line));
      const ours = await page.evaluate(
        async (columns) => {
          const { stepAt } = await import("#model/history");
          return columns.map((n) => {
            const { real, state, branch } = stepAt(n);
            const [{ m, d, row }, { w, z, R, D, A }] = [real, state];
            const { symbol, mu, nu, next, refused, choice } = branch.outcome;
            return [
              { w, z, R, D, A },
              m,
              d,
              row,
              choice === "upper",
              symbol,
              mu,
              nu,
              next,
              refused.map(({ line }) => line),
            ];
          });
        },
        traces.map((trace) => trace.column),
      );
      const line = (/** @type {{ line: string }} */ refusal) => refusal.line;
      assert.deepEqual(
        ours,
        traces.map((t) => [
          t.record,
          t.m,
          t.d,
          t.row,
          t.upper,
          t.symbol,
          t.mu,
          t.nu,
          t.next,
          t.refused.map(line),
        ]),
      );
    }
  }),
);

test(
  "Next steps on from column 30, with the state's line and the step in words",
  at("#induction", async (page) => {
    await page.getByRole("button", { name: "Next" }).focus();
    for (const n of Array.from({ length: 24 }, (_, i) => 30 + i)) {
      const { row, refused, record } = JSON.parse(queens("trace", `${n}`, "--json"));
      const [number, words] = [await stateNumber(page), await cardText(page, "The step")];
      assertHas(words, `She takes (${n}, ${row})`);
      for (const { queen, line } of refused) assertHas(words, `(${queen.join(", ")}) holds the ${line}`);
      const state = await cardText(page, "The state");
      assertHas(state, `line ${number + 1}`);
      assertHas(state, lines[number]);
      const { w, z, R, D, A, h_out } = JSON.parse(lines[number].replace(/,$/, ""));
      assert.deepEqual({ w, z, R, D, A }, record);
      assertHas(await cardText(page, "The history graph"), h_out);
      await page.keyboard.press("Enter");
    }
    await reload(page);
    assertHas(await title(page), "Column 54 ");
    await enter(page, "Column", "29");
    assertHas(await page.locator(".field [role=alert]").first().innerText(), "from 30 to 1,000,000");
  }),
);

atBothSizes("the view states the theorem, and says what its letters mean", "#induction", async (page) => {
  await assertInSight(page.getByText("The theorem, golden_ratio"));
  await assertInSight(page.getByText("by induction"));
  assertHas(await title(page), "the base case");
  const text = await page.locator("main").innerText();
  for (const term of [
    "state is",
    "The width",
    "The lead",
    "The rows",
    "The diagonals",
    "The antidiagonals",
    "record sums up",
    "is admissible if",
    "A vertex is",
    "A branch is",
  ])
    assertHas(text, term);
});

atBothSizes(
  "Next takes up a typed column, stays in reach, and says when it ends",
  "#induction",
  async (page) => {
    await page.getByRole("textbox", { name: "Column" }).fill("52");
    await press(page, "Next");
    assertHas(await title(page), "Column 53 ");
    // Upper queens hold the rows 28, 30, 34, 36 and 38.
    assert.equal(await page.locator(".held").count(), 5);
    await visit(page, "#induction?column=53&at=The state");
    await assertInSight(page.getByRole("button", { name: "Next" }));
    await press(page, "Next");
    await assertInSight(card(page, "The state").getByRole("heading"));
    await visit(page, "#induction?column=10^6");
    assertHas(await status(page), "The page plays no further");
    assert.ok(await page.getByRole("button", { name: "Next" }).isDisabled());
  },
);

atBothSizes("a branch is followed in sight, and keeps its column", "#induction?column=53", async (page) => {
  assertHas(await cardText(page, "The branches"), "the real board takes branch 1");
  await page.getByRole("link", { name: "Branch 2" }).click();
  assertHas(await status(page), "not the real one");
  await assertInSight(page.getByRole("img", { name: "The squares near row m" }));
  const next = /state (\d+)/.exec(await status(page))?.[1];
  await press(page, "Next");
  assert.match(await title(page), new RegExp(`^State ${next}\\s+off the board at column 53`));
  await back(page);
  assertHas(await status(page), "Branch 2 of");
  await press(page, "Previous");
  await page
    .locator("tr[aria-current]")
    .getByRole("link", { name: /^state/ })
    .click();
  assertHas(await title(page), "Column 54 ");
});

atBothSizes(
  "an address with an edge removed says so first, and each fault opens a branch that fails",
  "#induction?column=53&without=322301212122-0",
  async (page) => {
    await assertInSight(page.locator(".warning").getByText("Without the edge 0 from 322301212122"));
    await assertInSight(page.locator(".warning .faults"));
    assertHas(await status(page), "reads a removed edge");
    assert.equal(
      await page
        .locator("tr", { hasText: "cut" })
        .getByRole("link", { name: /^state/ })
        .count(),
      0,
    );
    assert.doesNotMatch(await page.locator("main").innerText(), /(certificate|list) is closed/);
    for (let i = 0; i < 3; i++) {
      await card(page, "Closure").locator(".faults a").nth(i).click();
      assertHas(await status(page), "but the graph has no edge 0 from 322301212122");
      assertHas(await page.locator("tr[aria-current]").innerText(), "fails");
    }
  },
);

atBothSizes(
  "a double click removes an edge once, and moves nothing",
  "#induction?column=53&at=The history graph",
  async (page) => {
    const edge = page.locator('[data-key="322301212122-0"]');
    const before = await edge.boundingBox();
    await edge.dblclick();
    assert.equal(await edge.innerText(), "Put back");
    assert.ok(Math.abs(Number((await edge.boundingBox())?.y) - Number(before?.y)) <= 1);
    assertHas(await title(page), "Column 53 ");
  },
);

test(
  "the check counts what the command counts, and finds the faults that it finds",
  at("#induction?column=47", async (page) => {
    const counts = (await page.locator(".result").innerText()).replaceAll(",", "").match(/\d+/g) ?? [];
    const expected = `vertices ${counts[0]}, edges ${counts[1]}, states ${counts[2]}, state edges ${counts[3]}`;
    assertHas(queens("check", "certificates", "--only", "history"), expected);
    assertHas(await cardText(page, "Closure"), "This check only illustrates. The proof is Lean’s");

    const firstFault = () => card(page, "Closure").locator(".faults li").first().innerText();
    for (const name of [`${await stateNumber(page)}`, "230303002322-3"]) {
      await visit(page, `#induction?without=${name}`);
      const { h_in, queue, h_out } = JSON.parse(
        lines[Number(/state (\d+)/.exec(await firstFault())?.[1])].replace(/,$/, ""),
      );
      assertHas(commandWithout(name), `h_in=${h_in} queue=${queue} h_out=${h_out}):`);
    }
    for (const [name, ours, theirs] of [
      [
        `${await stateNumber(page)}`,
        "the state before column 30 is not listed",
        "the initial state is not listed",
      ],
      ["230121212223-0", "takes the edge 0 from 230121212223", "takes the edge 0 from 230121212223"],
    ]) {
      await visit(page, `#induction?without=${name}`);
      assertHas(await firstFault(), ours);
      assertHas(commandWithout(name), theirs);
    }

    // However many the faults, all are listed.
    await visit(page, `#induction?without=${Array.from({ length: 60 }, (_, i) => 100 * i + 1)}`);
    const listed = await card(page, "Closure").locator(".faults li").count();
    assert.ok(listed > 20);
    assertHas(await status(page), `${listed} faults`);
  }),
);

test(
  "a record outside the bounds is rejected",
  at("#board", async (page) => {
    const broken = await page.evaluate(async () => {
      const { brokenBound } = await import("#model/step");
      const changes = [{}, { w: 5 }, { z: -5 }, { R: [0] }, { w: 3 }, { w: -4, z: 0 }, { w: 2, z: 0 }];
      return changes.map((change) => brokenBound({ w: -4, z: -4, R: [], D: [], A: [], ...change }));
    });
    assert.deepEqual(broken, [
      undefined,
      "w ≤ 4",
      "−4 ≤ z ≤ 5",
      "R, D ⊆ {1,2,3,4}",
      "w − |D| ≤ 2",
      "φ − 3 ≤ Y",
      "Y ≤ 1",
    ]);
  }),
);
