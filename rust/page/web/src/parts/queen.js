// What there is to say of one queen: how the automaton finds her, and how far she is from her line.

import { decimal, grouped, short } from "#model/number";
import { automaton, bestBounds, distance, run, sideOf } from "#model/queens";
import { button, card, h, note } from "#parts/dom";
import { lean } from "#parts/lean";

/** @import { Square } from "#model/queens" */

/** A longer run shows only its two ends, until the reader asks for it all. */
const MOST_DIGITS = 26;

const PLACES = 6;

/** @param {number} value @param {(value: number) => number} round */
const signed = (value, round) =>
  (value < 0 ? "" : "+") + decimal(round(value * 10 ** PLACES) / 10 ** PLACES, PLACES);

/** @param {Square} queen @param {(() => void) | undefined} showAll Nothing, if the reader has asked already. */
export function digitsCard({ x, y }, showAll) {
  const { digits, states, g } = run(x);
  const { id, upper, offset } = states[digits.length];
  const cell = (/** @type {number} */ i) =>
    h("li", { class: digits[i] ? "one" : "" }, h("b", {}, digits[i]), h("small", {}, states[i + 1].id));
  const places = [...digits.keys()];
  const list = h(
    "ol",
    { class: "run", "aria-label": "Each digit, and the state after it" },
    showAll && digits.length > MOST_DIGITS
      ? [
          ...places.slice(0, 7).map(cell),
          h("li", { class: "more" }, button(`all ${grouped(digits.length)}`, showAll)),
          ...places.slice(-9).map(cell),
        ]
      : places.map(cell),
  );

  return card(
    "Her digits, through the automaton",
    note(
      digits.length
        ? "The Zeckendorf digits write the column n as a sum of Fibonacci numbers. Under each is the state that it leads to, "
        : "Column 0 has no digits. The automaton stays in its first state, ",
      `one of ${grouped(automaton().length)}.`,
    ),
    list,
    h(
      "p",
      {},
      `State ${id} has the outputs c = ${short(offset)} and u = ${upper}, so by `,
      lean("row_formula"),
      ":",
    ),
    h(
      "p",
      { class: "formula" },
      "q(n) = ⌊(n + 1)/φ⌋ + c + u·n",
      h("br", {}),
      `= ${short(g)} ${offset < 0 ? "−" : "+"} ${Math.abs(offset)} + ${short(BigInt(upper) * x)} = `,
      h("b", {}, short(y)),
    ),
  );
}

/** @param {Square} queen */
export function distanceCard(queen) {
  const side = sideOf(queen);
  const [value, [least, most]] = [distance(queen, side), bestBounds()[side]];
  const left = (/** @type {number} */ at) => `left: ${(100 * (at - least)) / (most - least)}%`;
  return card(
    "Her distance from her line",
    h(
      "p",
      { class: "formula" },
      side === "upper" ? "q(n) − nφ = " : "q(n) − n/φ = ",
      h("b", {}, signed(value, Math.round)),
    ),
    h(
      "div",
      { class: `gauge ${side}` },
      h("i", { class: "zero", style: left(0) }),
      h("i", { class: "value", style: left(value) }),
      h("span", {}, signed(least, Math.floor)),
      h("span", {}, signed(most, Math.ceil)),
    ),
    note(
      `Every ${side} queen is between these bounds, by `,
      lean("best_bounds"),
      ". They are read from the certificate, and rounded outwards. The tick is the line.",
    ),
  );
}
