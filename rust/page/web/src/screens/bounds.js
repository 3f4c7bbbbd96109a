// A screen of the guided proof: from admissible records to the theorem.

import { FIRST_COLUMN, stepAt } from "#model/history";
import { PHI, decimal } from "#model/number";
import { firstQueens } from "#model/queens";
import { drift } from "#model/step";
import { h, p } from "#parts/dom";
import { Plot, ticks } from "#parts/plot";

const LAST = 400;

/** `ε(x)` for each column up to the last. */
function errors() {
  let uppers = 0;
  return firstQueens(LAST + 1).map(({ x, y }) => ({ x, y: (uppers += Number(y > x)) - x / PHI }));
}

/** @type {import("#views/proof").Screen} */
export const bounds = {
  title: "The error cannot grow",
  tab: "The bounds",
  lead: () =>
    p`Let $U(x)$ count the upper queens up to column $x$, and let $ε(x) = U(x) − x/φ$ be the error of our guess that their
      share is $1/φ$. Each error is an earlier one, shrunk, plus a bounded amount.`,
  text: () => [
    p`Count the lower queens by their diagonals: there are $d − 1 + |D|$ of them before column $n$. The others, bar the first, are
      upper. With the definition of $z$, this turns into`,
    h("div", { class: "claim" }, p`$ε(n − 1) = Y − ε(m − 1)/φ$,`, p`where $Y = w − |D| + 1 − z/φ$.`),
    p`This is $θ² + θ = 1$ again, now with its error terms. An admissible record has $Y$ between $φ − 3$ and 1. So if the earlier
      error lies between $−2φ$ and 3, the later one does too. The first ${FIRST_COLUMN} columns are checked one by one, and
      induction does the rest.`,
    p`An upper queen stands on diagonal $U(n)$, so her distance from her line is just $ε(n)$. A lower queen’s differs from that by
      how far out of order her diagonal is, and the record bounds this by four. A little arithmetic gives $5/φ$ and $4 + 5/φ$,
      and that is the theorem. ∎`,
    p`The queens keep well inside these bounds. A second certificate finds the best ones.`,
  ],
  lean: ["upper_density", "key_lemma", "golden_ratio", "best_bounds"],
  dial: { name: "column", label: "Column", range: [FIRST_COLUMN, LAST, 1], initial: 310 },

  figure(n) {
    const plot = new Plot([0, LAST + 10], [-3.8, 3.6], 310, 270);
    const points = errors();
    const { state, real } = stepAt(n);
    const [now, then] = [points[n - 1], points[real.m - 1]];
    const [Y, before, after] = [drift(state), then.y, now.y].map((value) => decimal(value, 3));
    return {
      picture: plot.draw(
        `The error in each of the first ${LAST} columns, between its bounds`,
        [
          plot.box("held upper", plot.xs, [-2 * PHI, 3]),
          plot.through("limit", 0, 0, 0),
          plot.dots("upper earlier", points, 2.4),
          plot.line("measure", then.x, then.y, now.x, now.y),
          plot.line("limit", then.x, then.y, then.x, -2.2),
          plot.line("limit", now.x, now.y, now.x, 2.2),
          plot.dots("first", [now, then], 8),
        ],
        [
          ticks(LAST).map((x) => plot.below(x, x)),
          [plot.beside(3, 3), plot.beside(0, 0), plot.beside("−2φ", -2 * PHI)],
          plot.text("ε(x)", LAST, -2.7, { kind: "upper", anchor: "end" }),
          plot.text("m − 1", then.x, -2.2, { kind: "strong", down: 10 }),
          plot.text("n − 1", now.x, 2.2, { kind: "strong", down: -10 }),
        ],
      ),
      caption: p`Before column ${n}, $m$ = ${real.m} and the record gives $Y$ = ${Y}. So $ε$(${now.x}) = ${Y} − (${before})/$φ$, which is
        about ${after}.`,
      induction: { column: n, at: "The state" },
    };
  },
};
