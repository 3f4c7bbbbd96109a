// The pages of audits, and of a damaged certificate.

import assert from "node:assert/strict";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  assertFitsWidth,
  assertHas,
  assertInSight,
  at,
  atBothSizes,
  card,
  cardText,
  committed,
  declaration,
  problems,
  root,
  visit,
} from "./browser.js";
import { claim, damagedPage, failed, hashes, pageOf, passed } from "./reports.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page @param {string} name */
const mark = (page, name) => declaration(page, name).locator(".badge").innerText();

/** @param {Page} page @param {string} name */
async function restsOn(page, name) {
  await declaration(page, name).getByText("What it rests on").click();
  return declaration(page, name).locator(".diagram code").allInnerTexts();
}

const oneKernel = pageOf(passed);

atBothSizes(
  "the first card says which kernels ran, and a diagram has only its theorem's certificates",
  "",
  async (page) => {
    assert.ok(statSync(oneKernel).size < 2_000_000);
    await assertInSight(card(page, "The audit").getByText("1 kernel accepted the proof: lean."));
    assert.match(await cardText(page, "The audit"), /nanoda\s+not run[^]*SHA-256 e{64}/);
    assert.equal(await mark(page, "golden_ratio"), "passed the audit");
    assert.deepEqual(await restsOn(page, "golden_ratio"), ["states.json", "<img src=x>", "golden_ratio"]);
    assert.equal(await page.locator(".diagram path").count(), 2);
    await assertFitsWidth(page);
  },
  { file: oneKernel },
);

test(
  "an audit of the main theorem alone, by two kernels, says so",
  at(
    "",
    async (page) => {
      assertHas(await page.getByRole("banner").innerText(), "main theorem only");
      assert.match(
        await cardText(page, "The audit"),
        /Only the golden-ratio theorem[^]*2 kernels accepted the proof: lean and nanoda/,
      );
      assert.equal(await mark(page, "golden_ratio"), "passed the audit");
      assert.equal(await mark(page, "best_bounds"), "not audited");
      assertHas(await page.locator('[data-place="automaton.json"]').innerText(), "not audited");
      await visit(page, "#board");
      assertHas(await cardText(page, "Her distance from her line"), "best_bounds (not audited)");
    },
    {
      file: pageOf({
        ...passed,
        scope: "history",
        theorems: passed.theorems.slice(0, 3),
        hashes: { "states.json": hashes["states.json"], "history-graph.json": hashes["history-graph.json"] },
        kernels: passed.kernels.map((kernel) => ({ ...kernel, status: "accepted" })),
      }),
    },
  ),
);

atBothSizes(
  "a failed audit marks its theorem wherever that is named",
  "#theorems?name=Queens.golden_ratio",
  async (page) => {
    await assertInSight(declaration(page, "golden_ratio").getByText("failed the audit"));
    assert.match(
      await declaration(page, "golden_ratio").innerText(),
      /theorem as audited\s+rests on sorryAx/,
    );
    assert.equal(await mark(page, "key_lemma"), "no fault of its own");
    assert.match(await cardText(page, "The audit"), /^The audit failed[^]*<\/script><img src=x>/);
    for (const hash of ["#proof?screen=2", "#board", "#induction"]) {
      await visit(page, hash);
      await assertInSight(page.getByText("as claimed, and not as proved. It read another states.json"));
      assertHas(await page.locator(".view").innerText(), "golden_ratio (failed the audit)");
      await assertFitsWidth(page);
    }
  },
  { file: pageOf(failed) },
);

test(
  "an audit that failed before it reached the theorems leaves them not audited",
  at(
    "",
    async (page) => {
      assert.match(
        await cardText(page, "The audit"),
        /No kernel accepted the proof[^]*No proof was exported/,
      );
      assert.equal(await page.getByText("not audited", { exact: true }).count(), claim.theorems.length);
    },
    { file: pageOf({ ...failed, theorems: [], definitions: [], kernels: [], export: null, hashes }) },
  ),
);

for (const [report, expected] of /** @type {const} */ ([
  [passed, "passed the audit"],
  [failed, "failed the audit"],
])) {
  const stored = {
    ...report,
    ...{ version: 1, scope: undefined, definitions: { "Queens.Statement": ["Queens.IsGreedy"] } },
    theorems: [
      {
        name: "Queens.golden_ratio",
        statement: "as it was stated",
        definitions: [],
        module: null,
        axioms: [],
      },
    ],
    claim: [{ path: "lean/Challenge.lean", text: "the source of then" }],
  };
  test(
    `a ${report.verdict} report of version 1 opens, with its own statements`,
    at(
      "#theorems?open=lean/Challenge.lean",
      async (page) => {
        assert.equal(await mark(page, "golden_ratio"), expected);
        assert.equal(await declaration(page, "golden_ratio").locator("pre").innerText(), "as it was stated");
        assert.equal(await mark(page, "key_lemma"), "not audited");
        assertHas(await page.locator("main").innerText(), "the source of then");
      },
      { file: pageOf(stored) },
    ),
  );
}

atBothSizes(
  "a certificate that is no longer JSON is named, and spoils only what draws on it",
  "#induction",
  async (page) => {
    assertHas(await problems(page), "states.json is damaged");
    await visit(page, "#proof");
    await assertInSight(page.getByText("The hash of states.json is wrong"));
    assert.equal(await problems(page), "");
    await visit(page, "#theorems");
    assertHas(await page.locator(".hashes dt:has(.bad)").innerText(), "states.json");
  },
  { file: damagedPage('{"format":"queens-states"', '"format":"queens-states"') },
);

atBothSizes(
  "a certificate with a wrong state is not called closed",
  "#induction",
  async (page) => {
    await page.getByText("The hash of states.json is wrong").waitFor();
    assertHas(await page.getByRole("status").innerText(), "Not closed");
    assert.match(
      await cardText(page, "Closure"),
      /State 1 has a record that breaks the bound w ≤ 4[^]*ends in a state that is not listed/,
    );
    await visit(page, "#proof?screen=6");
    assertHas(await page.locator("figcaption").innerText(), "The certificate is not closed");
  },
  { file: damagedPage('{"w":-4,"z":-4,', '{"w":5,"z":-4,') },
);

const audited = join(root, "build/audit.html");

test(
  "the page of make audit has its verdict, and each theorem's certificates",
  { skip: !existsSync(audited) && "make audit has not been run" },
  at(
    "",
    async (page) => {
      /** @type {import("#model/claim").Report} */
      const { verdict, scope } = JSON.parse(committed("build/audit.json"));
      assert.ok(statSync(audited).size < 2_000_000);
      assertHas(await page.getByRole("banner").innerText(), `Audit ${verdict}`);
      const files = async (/** @type {string} */ name) =>
        (await restsOn(page, name)).filter((id) => id in hashes).sort();
      assert.deepEqual(await files("golden_ratio"), ["history-graph.json", "states.json"]);
      if (scope !== "history")
        assert.deepEqual(await files("Boards.nine_queens"), ["boards/nine-queens.json"]);
    },
    { file: audited },
  ),
);
