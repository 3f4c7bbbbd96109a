// What there is to say of the chosen square.

import { grouped, short } from "#model/number";
import { attackers, queenOf, sideOf } from "#model/queens";
import { button, h, p } from "#parts/dom";
import { lean } from "#parts/lean";

/** @import { Square } from "#model/queens" */

/** @param {Square} square */
export const named = ({ x, y }) => `(${short(x)}, ${short(y)})`;

/** In full, however long. @param {string} name @param {bigint} value */
function coordinate(name, value) {
  const long = value >= 10n ** 18n;
  return h(
    "div",
    { class: long && "long" },
    h("dt", {}, name),
    h("dd", {}, long ? `${value}` : grouped(value)),
  );
}

/** The queens that attack a square: from earlier columns, and from below. @param {Square} square */
export function threats(square) {
  const own = queenOf(square.x);
  return [...attackers(square).map(({ queen }) => queen), ...(own.y < square.y ? [own] : [])];
}

/** @param {Square} square @param {{ visit: (queen: Square) => void, play: () => void }} on */
export function summary(square, { visit, play }) {
  const own = queenOf(square.x);
  const isQueen = own.y === square.y;
  const found = attackers(square);
  const link = (/** @type {Square} */ to) =>
    button(named(to), () => visit(to), { class: `link ${sideOf(to)}` });
  const kind = square.x ? `${sideOf(square) === "upper" ? "An upper" : "A lower"} queen` : "The first queen";
  const title = isQueen ? kind : found.length ? "An attacked square" : "A square above the queen";
  return [
    h(
      "div",
      { class: "heading" },
      h("h2", { class: isQueen && sideOf(square) }, title),
      button("Play", play, { "aria-label": "Play from this square" }),
    ),
    h("dl", { class: "place" }, coordinate("column", square.x), coordinate("row", square.y)),
    ...found.map(({ queen, line }) => p`The queen on ${link(queen)} attacks it along its ${line}.`),
    isQueen
      ? p`This is the greedy square: the lowest of its column that no earlier queen attacks. However far you go,
          the queens stay near the two lines, by ${lean("golden_ratio")}.`
      : p`The queen of this column is ${own.y < square.y ? "below" : "above"} it, on ${link(own)}.`,
  ];
}
