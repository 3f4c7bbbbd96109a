// A screen of the guided proof: the two lines, and the theorem.

import { PHI, decimal, grouped } from "#model/number";
import { SLOPE, firstQueens, sideOf } from "#model/queens";
import { h, p } from "#parts/dom";
import { scatter } from "#parts/scatter";

/** @type {import("#views/proof").Screen} */
export const lines = {
  title: "The queens keep to two lines",
  tab: "The theorem",
  lead: () =>
    p`Step back, and the queens fall on two straight lines. Their slopes are the golden ratio $φ = (1 + √5)/2 ≈ 1.618$, and its
      inverse $1/φ ≈ 0.618$.`,
  text: () => [
    h(
      "div",
      { class: "claim" },
      p`**Theorem.** In every column $n$,`,
      p`an upper queen has $|q(n) − nφ| < 5/φ$,`,
      p`a lower queen has $|q(n) − n/φ| < 4 + 5/φ$.`,
    ),
    p`So no queen is ever more than about 3 rows from the upper line, or 7 from the lower one. The error does not grow at all,
      even in column 10¹⁰⁰.`,
    p`Dekking, Shallit and Sloane conjectured this in 2020, and Boon Suan Ho proved it in 2026. No picture can prove it, since a
      picture ends. The plan is to find a finite description of all that can ever happen, and have a computer check that.`,
  ],
  lean: ["golden_ratio"],
  dial: { name: "columns", label: "Columns", range: [20, 2000, 20], initial: 60, spell: grouped },

  figure(count) {
    const queens = firstQueens(count);
    /** @param {import("#model/queens").Side} side */
    function furthest(side) {
      const distances = queens
        .filter((queen) => sideOf(queen) === side)
        .map(({ x, y }) => Math.abs(y - x * SLOPE[side]));
      return decimal(Math.ceil(100 * Math.max(...distances)) / 100, 2);
    }
    return {
      picture: scatter(queens, { upper: [SLOPE.upper, "y = xφ"], lower: [SLOPE.lower, "y = x/φ"] }),
      caption: p`In these columns the upper queens stray by at most ${furthest("upper")} rows, and the lower ones by at most
        ${furthest("lower")}. The theorem allows about ${decimal(5 / PHI, 2)} and ${decimal(4 + 5 / PHI, 2)}.`,
    };
  },
};
