// Pages made from reports of audits, and from a damaged certificate.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { committed, plainPage, queens, scratch } from "./browser.js";

/** @type {import("#model/claim").Claim} */
export const claim = JSON.parse(committed("rust/page/claim.json"));

/** @type {Record<string, string>} */
export const hashes = Object.fromEntries(
  committed("certificates/SHA256SUMS")
    .trim()
    .split("\n")
    .map((line) => line.split("  ").reverse()),
);

/** @param {string} id @param {string} kind */
const node = (id, kind) => ({ id, kind, module: null });

/** Two theorems whose lemma is in a module that reads two certificates. */
const graph = {
  nodes: [
    node("states.json", "certificate"),
    node("automaton.json", "certificate"),
    node("<img src=x>", "lemma"),
    node("unused", "lemma"),
    node("Queens.golden_ratio", "theorem"),
  ],
  edges: [
    ["states.json", "<img src=x>"],
    ["automaton.json", "<img src=x>"],
    ["states.json", "unused"],
    ["<img src=x>", "Queens.golden_ratio"],
  ].map(([from, to]) => ({ from, to })),
};

/** An audit that passed, with one kernel. */
export const passed = {
  ...{ format: "queens-audit", version: 2, scope: "all", verdict: "passed", date: "2027-01-02T09:00:00Z" },
  ...{ commit: null, clean: null, warning: null, tools: { lean: "4.33.0" }, hashes, graph },
  steps: [{ name: "replay", status: "passed", detail: "every declaration" }],
  kernels: [
    { name: "lean", status: "accepted", detail: "every declaration" },
    { name: "nanoda", status: "not run", detail: "none was found; `make audit KERNEL=PATH` names one" },
  ],
  export: { file: "build/proof.ndjson", sha256: "e".repeat(64), bytes: 1, declarations: 12345 },
  theorems: claim.theorems.map((theorem) => ({
    ...theorem,
    ...{ status: "passed", faults: [], axioms: ["propext"], certificates: ["states.json"] },
  })),
  definitions: claim.definitions,
};

/** An audit in which the main theorem failed. */
export const failed = {
  ...passed,
  verdict: "failed",
  steps: [
    { name: "axioms", status: "failed", detail: "`Queens.golden_ratio` rests on </script><img src=x>" },
  ],
  hashes: { ...hashes, "states.json": "0".repeat(64) },
  theorems: passed.theorems.map((theorem, i) =>
    i
      ? theorem
      : {
          ...theorem,
          text: ["theorem as audited"],
          status: "failed",
          faults: ["rests on sorryAx"],
          axioms: ["sorryAx"],
        },
  ),
};

let pages = 0;

/** @param {object} report */
export function pageOf(report) {
  const name = join(scratch, `audit-${++pages}`);
  writeFileSync(`${name}.json`, JSON.stringify(report));
  queens("explore", "--audit", `${name}.json`, "-o", `${name}.html`);
  return `${name}.html`;
}

/** The page, with some text of a certificate changed. @param {string} from @param {string} to */
export function damagedPage(from, to) {
  const file = join(scratch, `damaged-${++pages}.html`);
  const [old, fresh] = [from, to].map((text) => JSON.stringify(text).slice(1, -1));
  writeFileSync(file, readFileSync(plainPage, "utf8").replace(old, fresh));
  return file;
}
