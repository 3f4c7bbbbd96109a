// The theorems and their definitions as Lean prints them, and what an audit found of each.

import { carried, data, hashes, once } from "#model/data";

/**
 * @typedef {(string | [shown: string, definition: string])[]} Text A declaration, cut at its links.
 * @typedef {{ name: string, file: string, line: number, doc: string | null, text: Text }} Definition
 * @typedef {{ theorems: Theorem[], definitions: Definition[] }} Claim
 *
 * @typedef {object} Theorem The fields from `status` on are an audit's.
 * @property {string} name
 * @property {string} [section]
 * @property {string | null} [doc]
 * @property {Text} text
 * @property {"passed" | "failed" | "unchecked"} [status]
 * @property {string[]} [faults]
 * @property {string[] | null} [axioms]
 * @property {string[]} [certificates]
 *
 * @typedef {{ name: string, status: string, detail: string }} Check
 * @typedef {{ id: string, kind: string, module: string | null }} ProofNode
 * @typedef {{ nodes: ProofNode[], edges: { from: string, to: string }[] }} ProofGraph
 *
 * @typedef {object} Report `build/audit.json`.
 * @property {1 | 2} version
 * @property {"passed" | "failed" | "incomplete"} verdict
 * @property {"all" | "history"} [scope]
 * @property {string} date
 * @property {string | null} commit
 * @property {boolean | null} clean
 * @property {string | null} warning
 * @property {Record<string, string>} tools
 * @property {Check[]} steps
 * @property {Check[]} kernels
 * @property {{ file: string, sha256: string, declarations: number } | null} export
 * @property {Record<string, string>} hashes
 * @property {(Theorem & { statement?: string })[]} theorems Version 1 has `statement` for `text`.
 * @property {Definition[]} definitions Version 1 has `claim` in their place.
 * @property {{ path: string, text: string }[]} [claim]
 * @property {ProofGraph} graph
 */

export const { report } = data;

/** Version 1 judged no single theorem, but its faults name them. @param {Report} report @returns {Claim} */
function fromVersion1({ verdict, steps, theorems }) {
  const lines = steps.flatMap(({ status, detail }) => (status === "failed" ? detail.split("\n") : []));
  return {
    theorems: theorems.map(({ name, statement, axioms }) => {
      const faults = lines.filter((line) => line.split(/[\s`:,]+/).includes(name));
      const status = faults.length > 0 ? "failed" : verdict === "passed" ? "passed" : "unchecked";
      return { name, text: [`${statement}`], axioms, status, faults };
    }),
    definitions: [],
  };
}

/**
 * @template {{ name: string }} T
 * @param {T[]} ours @param {T[]} audited
 */
function overlaid(ours, audited) {
  const all = new Map(ours.map((entry) => [entry.name, entry]));
  for (const entry of audited) all.set(entry.name, { ...all.get(entry.name), ...entry });
  return [...all.values()];
}

/** A verdict stands only beside what it is about, so the report's text replaces the page's own. */
export const claim = once(() => {
  if (!report) return data.claim;
  const audited = report.version === 1 ? fromVersion1(report) : report;
  return {
    theorems: overlaid(data.claim.theorems, audited.theorems),
    definitions: overlaid(data.claim.definitions, audited.definitions),
  };
});

/** @param {string} name */
export const shortName = (name) => name.replace(/^Queens\./, "");

/** The certificates in the page of which the audit saw another version. */
export const unaudited = () =>
  carried.filter((name) => report?.hashes?.[name] && report.hashes[name] !== hashes[name]);
