// A screen of the guided proof: the base case, closure and the induction.

import { parseRemoved } from "#model/closure";
import { FIRST_COLUMN, certificate, stateBefore } from "#model/history";
import { counted, grouped } from "#model/number";
import { address } from "#parts/address";
import { faultList, tiles, verdict } from "#parts/closure";
import { button, h, p } from "#parts/dom";
import { range } from "#parts/plot";
import { admissible } from "#parts/state";

/** @type {import("#views/proof").Screen} */
export const closure = {
  title: "A list that the board never leaves",
  tab: "Closure",
  lead: () =>
    p`The **certificate** is the graph and a list of ${grouped(certificate().states.length)} states. A computer found it, but it
      does not matter how. It only has to be **closed**: to pass three finite checks.`,
  text: () => [
    h(
      "ol",
      { class: "checks" },
      h(
        "li",
        {},
        p`**The base case.** Play the first ${FIRST_COLUMN} columns by the rule. The graph allows their symbols, and the state that they leave is listed.`,
      ),
      h(
        "li",
        {},
        p`**The step.** Every branch of every listed state writes a symbol that the graph allows, and ends in a listed state.`,
      ),
      h("li", {}, p`**The bounds.** Every listed record is **admissible**: ${admissible()}.`),
    ),
    p`Then comes the induction. Suppose that the true state before column $n$ is listed, and that the graph allows all the
      symbols so far. Whatever the step reads is among those, so the real board takes a branch that was checked. That branch
      writes an allowed symbol and ends in a listed state, and so the same holds before column $n + 1$.`,
    p`So if the certificate is closed, every record from column ${FIRST_COLUMN} on is admissible. Take one state out, and see
      the check fail.`,
  ],
  lean: ["first_thirty", "key_lemma"],
  dial: { name: "column", label: "Column", range: [FIRST_COLUMN, 3000, 1], initial: 800, spell: grouped },

  figure(n, query, change) {
    const removed = query.get("without", parseRemoved) ?? new Set();
    const { without } = query.accepted;
    const met = new Set(range(FIRST_COLUMN, n).map((x) => stateBefore(x).number));
    const { number } = stateBefore(n);
    const kindOf = (/** @type {number} */ state) => (met.has(state) ? "upper" : "unmet");
    return {
      picture: tiles({ across: 100, removed, shown: number, kindOf }),
      controls: removed.size
        ? button("Put it all back", () => change({ without: undefined }), { "data-key": "remove" })
        : button(`Remove state ${number}`, () => change({ without: number }), { "data-key": "remove" }),
      caption: [
        h("p", {}, verdict(removed)),
        faultList(
          removed,
          (state, branch) => address("induction", { state, branch, without, at: "The board" }),
          1,
        ),
        p`Each tile is a state. By column ${grouped(n)} the real board has met ${counted(met.size, "state")}, in teal, and it is now in
          state ${number}, in the frame.`,
      ],
      induction: { column: n, without, at: "Closure" },
    };
  },
};
