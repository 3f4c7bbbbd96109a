// A screen of the guided proof: why a history graph is needed.

import { FIRST_COLUMN, certificate, stepAt } from "#model/history";
import { grouped } from "#model/number";
import { word } from "#model/rule";
import { isUpperColumn } from "#model/step";
import { h, note, p } from "#parts/dom";
import { Plot, range } from "#parts/plot";
import { edgeTree, tapes } from "#parts/symbols";

const LAST = 300;

/** The symbols up to column `n`, with the stretch that a state forgets. @param {ReturnType<typeof stepAt>} step */
function tape({ real: { n, m }, state }) {
  const plot = new Plot([0, Math.max(n + 1, 100)], [0, 1], 336, 26);
  plot.margin = { left: 8, right: 16, top: 22, bottom: 22 };
  const cells = range(1, n).map((i) =>
    plot.box(isUpperColumn(word(i, i + 1)) ? "upper" : "lower", [i, i + 1], [0, 1]),
  );
  const [read, written] = [m + state.queue.length, n - state.h_out.length];
  return plot.draw(
    `The symbols up to column ${n}`,
    [
      cells,
      plot.box("forgotten", [1, m - state.h_in.length], [0, 1]),
      read < written && plot.box("forgotten", [read, written], [0, 1]),
    ],
    [
      plot.text("reads ↓", m, 1, { anchor: "end", right: 5, down: -11 }),
      plot.text(n < 60 ? "↓ writes" : "writes ↓", n, 1, {
        anchor: n < 60 ? "start" : "end",
        right: n < 60 ? -5 : 7,
        down: -11,
      }),
      plot.below("m", m + 0.5, "strong"),
      plot.below("n", n + 0.5, "strong"),
    ],
  );
}

/** @type {import("#views/proof").Screen} */
export const history = {
  title: "Too much to remember",
  tab: "The graph",
  lead: () =>
    p`The step writes a symbol at $n$, but reads symbols near $m$, which is about $n/φ$. The stretch between them grows without
      end, so no finite memory can hold it.`,
  text: () => [
    p`If the step forgot that stretch altogether, it would have to expect any symbols there, even runs that the board never writes.`,
    p`Ho’s idea is to remember only a rule that the stretch obeys. His **history graph** has words of ${certificate().length}
      symbols as its vertices, and its edges say which symbol may come next. This certificate’s has
      ${grouped(certificate().graph.size)} vertices, and most of them have just one edge.`,
    p`Now the step makes a promise and relies on it. It writes only symbols that the graph allows. What it reads, it wrote
      earlier, so the graph allows that too.`,
    p`A **state** is a record together with the three short words in the picture. When the step needs a symbol that the state
      lacks, it tries each edge of the graph. Each way through is a **branch**, and the real board takes one of them.`,
  ],
  lean: ["key_lemma", "golden_ratio"],
  dial: { name: "column", label: "Column", range: [FIRST_COLUMN, LAST, 1], initial: 122 },

  figure(n) {
    const step = stepAt(n);
    const { state, branch, real } = step;
    const forgotten = n - state.h_out.length - real.m - state.queue.length;
    return {
      picture: h(
        "div",
        { class: "memory" },
        tape(step),
        tapes(state, branch),
        h(
          "div",
          {},
          note("What the graph allows after h_out:"),
          edgeTree(state.h_out, state.h_out + branch.outcome.symbol),
        ),
      ),
      caption: p`The state before column ${n} keeps the bright symbols. It forgets the faded ones${forgotten > 0 && `, though the step has yet to read ${forgotten} of them`}. This step reads or writes those in a frame.`,
      induction: { column: n, at: "The history graph" },
    };
  },
};
