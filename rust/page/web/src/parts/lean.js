// Links to the statements in Lean.

import { claim, report, shortName } from "#model/claim";
import { address } from "#parts/address";
import { h } from "#parts/dom";

/** What the audit, if there was one, says of a theorem. @param {import("#model/claim").Theorem} theorem */
export function standing({ status }) {
  if (!report) return undefined;
  if (status === "failed") return { kind: "bad", words: "failed the audit" };
  if (status === "unchecked") return { kind: "unsure", words: "not checked in full" };
  if (!status) return { kind: "unsure", words: "not audited" };
  return report.verdict === "passed"
    ? { kind: "good", words: "passed the audit" }
    : { kind: "unsure", words: "no fault of its own" };
}

/** A link to a theorem or a definition. It warns of a theorem that did not pass. @param {string} name */
export function lean(name) {
  const full = `Queens.${shortName(name)}`;
  const theorem = claim().theorems.find((theorem) => theorem.name === full);
  const mark = theorem && theorem.status !== "passed" && standing(theorem);
  return h(
    "span",
    {},
    h("a", { href: address("theorems", { name: full }) }, h("code", {}, shortName(name))),
    mark && h("small", { class: mark.kind }, ` (${mark.words})`),
  );
}

/** @param {string[]} names */
export const leanList = (names) => names.flatMap((name, i) => [i > 0 && ", ", lean(name)]);
