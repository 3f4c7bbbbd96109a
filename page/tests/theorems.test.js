import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  PHONE,
  assertFitsWidth,
  assertHas,
  at,
  cardText,
  committed,
  queens,
  root,
  scratch,
  visit,
} from "./browser.js";

/** @import { Page } from "playwright-core" */

const sums = committed("certificates/SHA256SUMS")
  .trim()
  .split("\n")
  .map((line) => line.split("  "));
const hashes = Object.fromEntries(sums.map(([hash, name]) => [name, hash]));

/** @param {Page} page @param {string} name */
const declaration = (page, name) => page.getByRole("article", { name: `Queens.${name}`, exact: true });

/** The names that each declaration's code links to. @param {Page} page @returns {Promise<Record<string, string[]>>} */
const links = (page) =>
  page.locator("article").evaluateAll((articles) => {
    const target = (/** @type {Element} */ link) =>
      decodeURIComponent(link.getAttribute("href")?.split("=")[1] ?? "");
    return Object.fromEntries(
      articles.map((one) => [one.ariaLabel, [...one.querySelectorAll("pre a:not(.own)")].map(target)]),
    );
  });

test(
  "every statement is shown as Challenge.lean has it, with every hash",
  at(
    "#theorems",
    async (page) => {
      const stated = [
        ...committed("lean/Queens/Challenge.lean").matchAll(/^(theorem [^]*?)\s*:=\s*(?:by\s+)?sorry$/gm),
      ].map((found) => found[1]);
      assert.ok(stated.length > 40);
      assert.deepEqual(await page.locator("article.theorem pre").allTextContents(), stated);
      assert.deepEqual(await page.locator(".hashes code").allTextContents(), Object.entries(hashes).flat());
      await page.getByText("in this page, and matches").nth(2).waitFor();
      await assertFitsWidth(page);
    },
    PHONE,
  ),
);

test(
  "names lead to their definitions, and Back returns",
  at("#theorems", async (page) => {
    await declaration(page, "key_lemma").getByRole("link", { name: "IsGreedy" }).click();
    await page.waitForSelector('[aria-label="Queens.IsGreedy"]:focus');
    await page.goBack();
    await page.waitForSelector('[aria-label="Queens.key_lemma"]:focus');

    const found = await links(page);
    /** @param {string} name */
    const from = (name) =>
      [...new Set(found[`Queens.${name}`])].map((target) => target.replace(/^Queens\.(Boards\.)?/, ""));
    assert.deepEqual(from("golden_ratio"), ["IsGreedy", "IsGolden", "AbsLt"]);
    assert.deepEqual(from("Boards.nine_queens"), ["Board", "Board.Peaceful", "Piece", "Board.count", "Cell"]);
    assert.deepEqual(from("upper_density"), ["IsGreedy", "IsGolden", "upperCount"]);
    assert.deepEqual(from("first_four"), ["IsGreedy", "Oeis.IsNext", "A275888"]);
    // A bound variable or a function of Lean's own may share a name with one of ours.
    assert.deepEqual(from("antidiagonal_scan"), ["IsGreedy", "IsScan"]);
    assert.deepEqual(from("Boards.sum"), []);
    const constructors = await page.evaluate(async () => {
      const { Names, parse } = await import("#model/lean");
      const blocks = parse(
        "inductive A | x\ninductive B | x\ndef f (a : A) := a\ndef g (b : B) := b\ndef both : A × B := (f .x, g .x)",
      );
      return new Names(blocks)
        .tokens(blocks[4])
        .filter(({ text }) => text === ".x")
        .map(({ target }) => target?.name);
    });
    assert.deepEqual(constructors, ["A", "B"]);
    assert.deepEqual(
      Object.values(found)
        .flat()
        .filter((name) => !(name in found)),
      [],
    );
  }),
);

test(
  "so does each theorem that the other views name",
  at("#theorems", async (page) => {
    const declared = Object.keys(await links(page));
    for (const hash of ["#board", "#board?play=3,3", "#induction"]) {
      await visit(page, hash);
      const named = await page.locator('main a[href^="#theorems"]').allInnerTexts();
      assert.ok(named.length > 0);
      for (const name of named) assert.ok(declared.includes(`Queens.${name}`), name);
    }
  }),
);

/** A page with a report of a failure. */
function failedAudit() {
  const node = (/** @type {string} */ id, /** @type {string} */ kind) => ({ id, kind, module: null });
  const nodes = [
    node("states.json", "certificate"),
    node("<img src=x>", "lemma"),
    node("unused", "lemma"),
    node("Queens.golden_ratio", "theorem"),
  ];
  const report = {
    ...{ format: "queens-audit", version: 1, verdict: "failed", tools: {}, hashes },
    steps: [{ name: "axioms", status: "failed", detail: "</script><img src=x>" }],
    theorems: [{ name: "Queens.golden_ratio", axioms: ["sorryAx"] }],
    graph: {
      nodes,
      edges: [
        [0, 1],
        [0, 2],
        [1, 3],
      ].map(([from, to]) => ({ from: nodes[from].id, to: nodes[to].id })),
    },
  };
  const [json, file] = ["audit.json", "audit.html"].map((name) => join(scratch, name));
  writeFileSync(json, JSON.stringify(report));
  queens("explore", "--audit", json, "-o", file);
  return file;
}

test(
  "a report adds its verdict and its diagram, as text",
  at(
    "",
    async (page) => {
      assert.match(await cardText(page, "The audit"), /^The audit failed[^]*<\/script><img src=x>/);
      await declaration(page, "golden_ratio").getByText("Axioms: sorryAx.").waitFor();
      assert.deepEqual(await page.locator(".diagram code").allInnerTexts(), [
        "states.json",
        "<img src=x>",
        "golden_ratio",
      ]);
      assert.equal(await page.locator(".diagram path").count(), 2);
      await visit(page, "#board");
      assertHas(await page.getByRole("banner").innerText(), "Audit failed");
    },
    { file: failedAudit() },
  ),
);

/** A page whose `states.json` has lost its first brace. */
function damaged() {
  const file = join(scratch, "damaged.html");
  const html = readFileSync(join(scratch, "queens.html"), "utf8");
  writeFileSync(file, html.replace('"certificates/states.json":"{', '"certificates/states.json":"'));
  return file;
}

test(
  "a damaged certificate is noticed, and spoils only its own view",
  at(
    "#induction",
    async (page) => {
      assertHas(await page.getByRole("alert").innerText(), "This view cannot be shown");
      await visit(page, "#theorems");
      assertHas(await page.locator(".hashes dt:has(.bad)").innerText(), "states.json");
    },
    { file: damaged() },
  ),
);

const audited = join(root, "build/audit.html");
const skip = !existsSync(audited) && "make audit has not been run";

test(
  "the page of make audit has its verdict, and links each statement to all that Lean says it reaches",
  { skip },
  at(
    "",
    async (page) => {
      /** @type {{ verdict: string, theorems: { name: string, definitions: string[] }[] }} */
      const { verdict, theorems } = JSON.parse(committed("build/audit.json"));
      assert.ok(readFileSync(audited).length < 2_000_000);
      assertHas(await page.getByRole("banner").innerText(), `Audit ${verdict}`);
      await declaration(page, "golden_ratio").locator(".diagram").getByText("states.json").waitFor();
      const found = await links(page);
      for (const { name, definitions } of theorems) {
        const reached = new Set(found[name]);
        for (const definition of reached) found[definition].forEach((next) => reached.add(next));
        assert.deepEqual(
          definitions.filter((one) => one in found && !reached.has(one)),
          [],
          name,
        );
      }
    },
    { file: audited },
  ),
);
