// The cards of the Theorems view.

import { report, shortName } from "#model/claim";
import { carried, damaged, hashes } from "#model/data";
import { address } from "#parts/address";
import { diagram } from "#parts/diagram";
import { h, marked, note, withCode } from "#parts/dom";
import { standing } from "#parts/lean";

/**
 * @import { Definition, Theorem } from "#model/claim"
 * @import { Child } from "#parts/dom"
 * @import { Fold } from "#views/theorems"
 */

/** @param {string} name */
export const addressOf = (name) => address("theorems", { name });

/** @param {Theorem | Definition} declaration @param {string} kind @param {Child} label @param {Child[]} more */
function declarationCard({ name, doc, text }, kind, label, ...more) {
  const code = text.map((piece) =>
    typeof piece === "string" ? piece : h("a", { href: addressOf(piece[1]) }, piece[0]),
  );
  return h(
    "article",
    { class: `card ${kind}`, "aria-label": name, "data-place": name },
    h(
      "div",
      { class: "caption" },
      h("h4", {}, h("code", {}, shortName(name))),
      label,
      h("a", { class: "share", href: addressOf(name), "aria-label": `Link to ${shortName(name)}` }, "Link"),
    ),
    doc && doc.split(/\n\s*\n/).map((paragraph) => h("p", {}, marked(paragraph))),
    h("pre", { class: "lean" }, code),
    ...more,
  );
}

/** @param {Definition} definition */
export const definitionCard = (definition) =>
  declarationCard(definition, "definition", h("small", {}, `line ${definition.line}`));

/** @param {Theorem} theorem @param {Fold} fold @param {(name: string) => boolean} isShown */
export function theoremCard(theorem, fold, isShown) {
  const { name, status, faults = [], axioms } = theorem;
  const mark = standing(theorem);
  const link = (/** @type {string} */ id) => (id !== name && isShown(id) ? addressOf(id) : undefined);
  const { graph } = report ?? {};
  return declarationCard(
    theorem,
    status === "failed" ? "theorem failed" : "theorem",
    mark && h("span", { class: `badge ${mark.kind}` }, mark.words),
    faults.length > 0 &&
      h(
        "ul",
        { class: "faults bad" },
        faults.map((fault) => h("li", {}, withCode(fault))),
      ),
    graph &&
      axioms &&
      fold(name, "What it rests on", () => [
        diagram(graph, theorem, link),
        note(`Axioms: ${axioms.join(", ") || "none"}.`),
      ]),
  );
}

/** Each certificate with its hash: the audit's, if there was one. */
export function hashRows() {
  return Object.entries({ ...hashes, ...report?.hashes }).map(([name, hash]) => {
    const check = h("small", {}, report && !report.hashes?.[name] && "not audited");
    if (carried.includes(name)) {
      damaged().then((names) => {
        if (!names) return;
        const differs = names.includes(name) || hash !== hashes[name];
        const words = differs ? " in this page, and differs" : " in this page, and matches";
        check.append(h("span", { class: differs ? "bad" : "good" }, words));
      });
    }
    return h(
      "div",
      { "data-place": name },
      h("dt", {}, h("code", {}, name), check),
      h("dd", {}, h("code", {}, hash)),
    );
  });
}
