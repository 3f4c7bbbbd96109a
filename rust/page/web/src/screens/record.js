// A screen of the guided proof: the record, with each field on the board.

import { FIRST_COLUMN, stepAt } from "#model/history";
import { oneOf } from "#parts/address";
import { button, h, p, prose } from "#parts/dom";
import { fieldPicture } from "#parts/pictures";
import { FIELDS, meaningOf, valueOf } from "#parts/state";

/** A column in which each field has something to show. */
const EXAMPLES = { w: 41, z: 58, R: 42, D: 41, A: 42 };

/** @type {import("#views/proof").Screen} */
export const record = {
  title: "What the next queen needs to know",
  tab: "The record",
  lead: () =>
    p`Before column $n$, let $m$ be the lowest free row, and $d$ the first free diagonal below the main one. A lower queen must
      stand on or between those two lines, and there is never much room.`,
  text: () => [
    p`Diagonal $d$ is the squares with $x − y = d$. Those between it and the main one are taken, and so are the rows below $m$. The queen tries the few squares
      that are left, from the bottom. If all are attacked, she is upper. So a small **record** of five fields can sum up the
      earlier lower queens:`,
    h(
      "dl",
      { class: "record" },
      FIELDS.map((field) => h("div", {}, h("dt", {}, h("i", {}, field)), h("dd", {}, meaningOf(field)))),
    ),
    p`Upper queens attack these squares too, but only those near column $m$, or those that hold one of these rows. For them,
      keep a **symbol** $σ(i)$ for each $i$: 2 if the queen of column $i$ is upper, plus 1 if row $i$ holds an upper queen. As
      upper queens take their diagonals in order, $z$ and the symbols near $m$ place them exactly.`,
    p`One **step** reads the record and a few symbols near $m$. From these alone it finds the queen, the new symbol $σ(n)$, and
      the next record. It never needs to know $n$.`,
  ],
  lean: ["Attacks", "rows_once", "diagonals_once"],
  dial: { name: "column", label: "Column", range: [FIRST_COLUMN, 500, 1], initial: EXAMPLES.w },

  figure(n, query, change) {
    const field = query.get("field", oneOf(FIELDS)) ?? "w";
    const { state, real } = stepAt(n);
    const isEmpty = (/** @type {keyof EXAMPLES} */ name) => ["{}", "0"].includes(valueOf(state, name));
    const drawn = {
      w:
        state.w < 0
          ? prose`No square is left, so the queen is upper.`
          : prose`A lower queen can take only a framed square.`,
      z: prose`The last of them stands on the teal diagonal, which meets column $m$ in row $n − z$.`,
      R: prose`Row $m + r$ is taken for each $r$ in $R$.`,
      D: prose`Diagonal $d + k$ is taken for each $k$ in $D$.`,
      A: prose`The square $(n, m + r)$ is attacked for each $r$ in $A$.`,
    };
    return {
      picture: fieldPicture(field, state, real),
      controls: FIELDS.map((other) =>
        button(
          `${other} = ${valueOf(state, other)}`,
          () => change({ field: other, column: isEmpty(other) ? EXAMPLES[other] : n }),
          {
            "aria-pressed": `${other === field}`,
            "data-key": other,
          },
        ),
      ),
      caption: h(
        "p",
        {},
        meaningOf(field),
        " ",
        drawn[field],
        field !== "z" && prose` Row $m$ and diagonal $d$ are dashed.`,
      ),
      induction: { column: n, at: "The state" },
    };
  },
};
