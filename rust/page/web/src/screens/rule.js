// A screen of the guided proof: the greedy rule, one column at a time.

import { attackers, firstQueens, sideOf } from "#model/queens";
import { p } from "#parts/dom";
import { Plot, range, ticks } from "#parts/plot";

/** @type {import("#views/proof").Screen} */
export const rule = {
  title: "One queen in each column",
  tab: "The rule",
  lead: () =>
    p`Take a chessboard that goes on for ever, up and to the right. Go through its columns from the left, and in each put a
      queen on the lowest square that no earlier queen attacks.`,
  text: () => [
    p`Count the columns and rows from 0, and write $q(n)$ for the row of the queen in column $n$. The rows begin
      ${firstQueens(11)
        .map(({ y }) => y)
        .join(", ")}. An earlier queen can attack along a row, along a *diagonal*, which
      rises, or along an *antidiagonal*, which falls.`,
    p`Call a queen **upper** if she stands above the main diagonal $y = x$, and **lower** if she stands below it. On this page
      upper queens are teal, and lower ones orange.`,
    p`Each queen depends on all those before her, so there is no plain reason for any order to last. Yet it lasts for ever.
      These seven screens show why, in about ten minutes.`,
  ],
  lean: ["IsGreedy", "greedy_exists", "greedy_unique"],
  dial: { name: "column", label: "Column", range: [0, 12, 1], initial: 11 },

  figure(n) {
    const plot = Plot.board([0, 19], [0, 19], 16);
    plot.margin.left = 26;
    const queens = firstQueens(n + 1);
    const row = queens[n].y;
    const colour = (/** @type {Parameters<typeof sideOf>[0]} */ queen) => (queen.x ? sideOf(queen) : "first");
    const refusals = range(0, row - 1).map((y) => {
      const [{ queen }] = attackers({ x: BigInt(n), y: BigInt(y) });
      return [
        plot.line(`trace ${colour(queen)}`, Number(queen.x), Number(queen.y), n, y),
        plot.cross(colour(queen), n, y),
      ];
    });
    return {
      picture: plot.draw(
        `The queens up to column ${n}`,
        [
          plot.chequers(),
          plot.through("limit", 0, 0, 1),
          refusals,
          queens.map((queen) => plot.queen(colour(queen), queen.x, queen.y)),
          plot.square("candidate", n, row, 0.5),
        ],
        [ticks(18).map((i) => [plot.below(i, i), plot.beside(i, i)]), plot.text("y = x", 17, 15)],
      ),
      caption: row
        ? p`In column ${n}, a line joins each crossed square to a queen that attacks it. Row ${row} is the first that is safe,
            so $q$(${n}) = ${row}.`
        : p`Nothing attacks the corner, so $q(0) = 0$.`,
    };
  },
};
