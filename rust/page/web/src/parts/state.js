// The cards of the Induction view that show one state of the certificate.

import { faultOfBranch, isCut } from "#model/closure";
import { data } from "#model/data";
import { branchesOf, vertexOf } from "#model/history";
import { decimal, short } from "#model/number";
import { brokenBound, drift } from "#model/step";
import { card, h, note, p, prose } from "#parts/dom";
import { overview, stepPicture } from "#parts/pictures";
import { edgeTree, symbols, tapes } from "#parts/symbols";

/**
 * @import { Removed } from "#model/closure"
 * @import { Branch, State } from "#model/history"
 * @import { Column } from "#model/rule"
 * @import { Child } from "#parts/dom"
 *
 * @typedef {object} Shown
 * @property {number} number
 * @property {State} state
 * @property {Branch} branch
 * @property {Branch} [truth] The branch that the real board takes, if a column has led here.
 * @property {Column} [real] That column, if its branch is the one shown.
 * @property {Removed} removed
 */

/** The fields of the record. */
export const FIELDS = /** @type {const} */ (["w", "z", "R", "D", "A"]);

/** @param {State} state @param {(typeof FIELDS)[number]} field */
export function valueOf(state, field) {
  const value = state[field];
  return typeof value === "number" ? short(value) : `{${value.join(", ")}}`;
}

/** @param {(typeof FIELDS)[number]} field */
export const meaningOf = (field) =>
  ({
    w: prose`The **width**, $n − m − d$: how far above row $m$ diagonal $d$ meets column $n$.`,
    z: prose`The **lead**: $n − m$, less the number of upper queens left of column $m$.`,
    R: prose`The **rows** that lower queens hold, counted from $m$.`,
    D: prose`The **diagonals** that lower queens hold, counted from $d$.`,
    A: prose`The **antidiagonals** that lower queens hold, counted from that of $(n, m)$.`,
  })[field];

/** What makes a record admissible. */
export const admissible = () =>
  prose`$w ≤ 4$, $−4 ≤ z ≤ 5$, $R$ and $D$ lie in {1, 2, 3, 4}, $w − |D| ≤ 2$, and $Y = w − |D| + 1 − z/φ$ lies between
    $φ − 3$ and 1`;

/** @param {Shown} shown */
export const boardCard = ({ state, branch, real }) =>
  card(
    "The board",
    h("div", { class: "pictures" }, stepPicture(state, branch, real), real && overview(real)),
    note(
      prose`Column $n$ is to be filled. The dashed lines are the lowest free row $m$, and the first free diagonal $d$ below
        the main one. A lower queen needs a framed square between them. Earlier lower queens hold the orange lines, which the record lists in $R$, $D$ and $A$, and
        upper queens the teal rows`,
      real
        ? prose`. The upper queens that reach this far stand near column $m$, so the step reads there.`
        : prose`, as far as the symbols $σ$ beside them tell. A state does not know where the queens stand.`,
    ),
  );

/** @param {Shown} shown @param {(name: string) => Child} remover */
export function stateCard({ number, state, branch, removed }, remover) {
  const json = JSON.stringify(state);
  const lines = data.files["states.json"];
  const line = lines.findIndex((line) => line.startsWith(json));
  const broken = brokenBound(state);
  return card(
    "The state",
    p`Its **record** sums up the earlier queens. What lies below $m$ or $d$ never matters again, and is dropped.`,
    h(
      "dl",
      { class: "record" },
      FIELDS.map((field) =>
        h(
          "div",
          {},
          h("dt", {}, h("i", {}, field), ` = ${valueOf(state, field)}`),
          h("dd", {}, meaningOf(field)),
        ),
      ),
    ),
    note(
      prose`A record is **admissible** if ${admissible()}. `,
      broken
        ? h("b", { class: "bad" }, `This one breaks ${broken}.`)
        : prose`This one is, with $Y$ = ${decimal(drift(state), 2)}.`,
    ),
    p`Its **symbols** tell of the upper queens. $σ(i)$ is 2 if the queen of column $i$ is upper (teal), plus 1 if row $i$
      holds an upper queen (underlined). This branch reads or writes the framed ones.`,
    tapes(state, branch),
    h(
      "div",
      { class: "caption" },
      h("span", {}, h("code", {}, "states.json"), line >= 0 && `, line ${line + 1}`),
      remover(`${number}`),
    ),
    h("pre", { class: `line ${removed.has(`${number}`) ? "removed" : ""}` }, lines[line] ?? json),
  );
}

/** @param {Shown} shown @param {(name: string) => Child} control */
export function graphCard({ number, state, branch, removed }, control) {
  const read = state.h_in + state.queue;
  /** @param {string} walk */
  const goesOn = (walk) =>
    branchesOf(number).some(({ queue }) => (state.h_in + queue).slice(0, -1).startsWith(walk));
  return card(
    "The history graph",
    p`A **vertex** is a word of ${vertexOf(read).length} symbols, and its **edges** are the symbols that may come next. The
      step writes only along edges, so it need expect no others when it reads.`,
    h(
      "div",
      { class: "trees" },
      h(
        "div",
        {},
        goesOn(read)
          ? [
              note("The step needs more symbols, and each edge is a way on."),
              edgeTree(read, state.h_in + branch.queue, { goesOn, removed, control }),
            ]
          : note("The queue is long enough, so no edge is read."),
      ),
      h(
        "div",
        {},
        note("The symbol that it writes must be an edge."),
        edgeTree(state.h_out, state.h_out + branch.outcome.symbol, { removed, control }),
      ),
    ),
  );
}

/** @param {Shown} shown @param {{ to: (index: number) => string, after: (branch: Branch) => string | undefined }} addresses */
export function branchesCard({ number, state, branch: current, truth, removed }, { to, after }) {
  const all = branchesOf(number);
  const rows = all.map((branch, i) => {
    const { queue, outcome, next } = branch;
    const [cut, href] = [isCut(branch, removed), after(branch)];
    const end = next ? `state ${next}` : "no listed state";
    const fails = faultOfBranch(number, branch, removed) && h("b", { class: "bad" }, " fails");
    return h(
      "tr",
      { "aria-current": branch === current && "true" },
      h(
        "th",
        { scope: "row" },
        h("a", { href: to(i), class: cut && "removed", "aria-label": `Branch ${i + 1}` }, i + 1),
        branch === truth && h("small", {}, " real"),
      ),
      h("td", {}, queue === state.queue ? "nothing" : symbols(queue.slice(state.queue.length))),
      h("td", {}, outcome.choice === "upper" ? "upper" : `row m+${outcome.choice}`),
      h("td", {}, symbols(`${outcome.symbol}`)),
      h("td", {}, cut ? h("b", { class: "bad" }, "cut") : [href ? h("a", { href }, end) : end, fails]),
    );
  });
  const head = ["branch", "reads", "queen", "writes", "leads to"].map((name) =>
    h("th", { scope: "col" }, name),
  );
  return card(
    "The branches",
    note(
      "A branch is one way in which the symbols that the step reads may go on. ",
      truth
        ? `In this column the real board takes branch ${all.indexOf(truth) + 1}.`
        : "Which one the real board takes depends on the column.",
      all.some((branch) => isCut(branch, removed)) && " One that reads a removed edge is cut.",
    ),
    h("table", { class: "branches" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
  );
}
