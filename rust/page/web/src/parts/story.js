// One branch of the step in words, as `queens trace` tells it.

import { holders } from "#model/rule";
import { h } from "#parts/dom";

/**
 * @import { Branch, State } from "#model/history"
 * @import { Column } from "#model/rule"
 * @import { Refusal } from "#model/step"
 */

/** How the step learns of an attack without seeing the board. @param {Refusal} refusal @param {string} row */
function reason({ side, line, h }, row) {
  if (side === "lower")
    return `The record knows: ${{ row: "r ∈ R", antidiagonal: "r ∈ A", diagonal: "w − r ∈ D" }[line]}.`;
  return h === undefined
    ? `The symbols tell: σ(${row}) is odd.`
    : `The symbols tell: she stands in column m ${h < 0 ? "−" : "+"} ${Math.abs(h)}, and z places her there.`;
}

/** @param {State} state @param {Branch} branch @param {Column} [real] The column, if the state is a true one. */
export function story({ w }, { outcome }, real) {
  const { refused, choice, symbol, mu, nu } = outcome;
  const n = real?.n ?? "n";
  const row = (/** @type {number} */ r) => (real ? `${real.m + r}` : r ? `m + ${r}` : "m");
  /** @param {Refusal} refusal */
  const attacker = ({ r, side, line }) => {
    if (!real) return side === "upper" ? "an upper queen" : "a lower queen";
    const x = holders(real.n, real.m + r)[line];
    return `the ${side} queen (${x}, ${real.m + r + { row: 0, diagonal: x - real.n, antidiagonal: real.n - x }[line]})`;
  };
  const tries = refused.map((refusal) => {
    const { r, line } = refusal;
    const words = `r = ${r}: ${attacker(refusal)} holds the ${line} of (${n}, ${row(r)}). `;
    return [words, h("small", {}, reason(refusal, row(r)))];
  });
  if (choice !== "upper") tries.push([`r = ${choice}: (${n}, ${row(choice)}) is free.`]);
  const rows = w ? `rows ${row(0)} to ${row(w)}` : `row ${row(0)}`;
  const side = choice === "upper" ? "upper" : "lower";
  const square = real
    ? `(${n}, ${real.row})`
    : choice === "upper"
      ? "the first free upper diagonal"
      : `(n, ${row(choice)})`;

  return h(
    "ol",
    { class: "story" },
    h(
      "li",
      {},
      real
        ? `The lowest free row is m = ${real.m}, and the first free lower diagonal is d = ${real.d}. `
        : "Before column n, the lowest free row is m, and the first free lower diagonal is d. ",
      w < 0
        ? "As the width w is negative, each square below the main diagonal is on a taken row or diagonal."
        : `That leaves a lower queen only ${rows}. The step tries row m + r, from r = 0 up.`,
      tries.length > 0 &&
        h(
          "ul",
          {},
          tries.map((words) => h("li", {}, words)),
        ),
    ),
    h("li", {}, "So the queen is ", h("b", { class: side }, side), `. She takes ${square}.`),
    h(
      "li",
      {},
      `Row ${n} holds ${symbol % 2 ? "an" : "no"} upper queen, so the step writes the symbol σ(${n}) = ${symbol}.`,
    ),
    h("li", {}, `Then m grows by ${mu} and d by ${nu}, and the record is measured afresh.`),
  );
}
