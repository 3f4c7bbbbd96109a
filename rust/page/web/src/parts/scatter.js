// The first queens as dots, with two lines through the corner.

import { sideOf } from "#model/queens";
import { Plot, ticks } from "#parts/plot";

/**
 * @param {{ x: number, y: number }[]} queens
 * @param {Record<import("#model/queens").Side, [slope: number, name: string]>} lines
 */
export function scatter(queens, lines) {
  const most = queens.length;
  const plot = new Plot([0, most], [0, most], 310, 310);
  const sides = /** @type {const} */ (["upper", "lower"]);
  const size = Math.max(1.6, Math.min(7, 330 / most));
  const [[steep, upper], [flat, lower]] = [lines.upper, lines.lower];
  return plot.draw(
    `The queens of the first ${most} columns, and the lines ${upper} and ${lower}`,
    [
      plot.through("limit", 0, 0, 1),
      sides.map((side) => plot.through(`guide ${side}`, 0, 0, lines[side][0])),
      sides.map((side) =>
        plot.dots(
          side,
          queens.filter((queen) => sideOf(queen) === side),
          size,
        ),
      ),
    ],
    [
      ticks(most - 1).map((i) => [plot.below(i, i), plot.beside(i, i)]),
      plot.text(upper, (0.92 * most) / steep, 0.92 * most, { kind: "upper", anchor: "end", right: -22 }),
      plot.text(lower, 0.97 * most, 0.72 * flat * most, { kind: "lower", anchor: "end", down: 22 }),
    ],
  );
}
