// A screen of the guided proof: the count of rows that only the golden ratio fits.

import { decimal } from "#model/number";
import { firstQueens } from "#model/queens";
import { h, p } from "#parts/dom";
import { scatter } from "#parts/scatter";

/** @type {import("#views/proof").Screen} */
export const ratio = {
  title: "Why the golden ratio",
  tab: "Why φ",
  lead: () =>
    p`Suppose that a share $θ$ of the queens is upper, and that the queens take the diagonals in order, outward from the main
      one. That fixes both slopes. Move the slider until every row has just one queen.`,
  text: () => [
    p`By column $n$ the upper queens have used $θn$ diagonals, so they have climbed to row $(1 + θ)n$. The lower ones have used
      $(1 − θ)n$, which leaves them at row $θn$.`,
    p`Now count rows. The upper line gains $1 + θ$ rows for every $θ$ queens, and the lower line $θ$ rows for every $1 − θ$. If
      each row is to hold one queen, then`,
    h("div", { class: "claim" }, p`$θ/(1 + θ) + (1 − θ)/θ = 1$,`, p`that is, $θ² + θ = 1$, and $θ = 1/φ$.`),
    p`This is not yet a proof. The upper queens do take their diagonals in order, since the next one always offers a safe
      square. But a lower queen often skips a diagonal, and a later one fills it. The hard part is to show that they are never
      more than four places out of order.`,
  ],
  lean: ["upper_density", "rows_once", "key_lemma"],
  dial: {
    name: "share",
    label: "θ =",
    range: [540, 700, 2],
    initial: 570,
    spell: (share) => decimal(share / 1000, 3),
  },

  figure(share) {
    const theta = share / 1000;
    const [upper, lower] = [(100 * theta) / (1 + theta), (100 * (1 - theta)) / theta];
    const excess = upper + lower - 100;
    const part = (/** @type {string} */ side, /** @type {number} */ rows) =>
      h("i", { class: side, style: `width: ${0.8 * rows}%` });
    const verdict = Math.abs(excess) < 0.05 ? "just right" : excess > 0 ? "too many" : "too few";
    return {
      picture: [
        scatter(firstQueens(100), { upper: [1 + theta, "y = (1 + θ)x"], lower: [theta, "y = θx"] }),
        h("div", { class: "meter" }, part("upper", upper), part("lower", lower), h("small", {}, "100 rows")),
      ],
      caption: p`The dots are the real queens. On these lines, 100 rows would get ${decimal(upper, 1)} upper queens and
        ${decimal(lower, 1)} lower ones: ${h("b", {}, verdict)}.`,
    };
  },
};
