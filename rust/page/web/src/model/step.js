// One step of the greedy rule, from the record and the symbols near `m` alone. It follows
// `step` in Lean and in `rust/greedy/src/step.rs`. A word is a string of digits.

import { PHI } from "#model/number";

/**
 * @typedef {{ w: number, z: number, R: number[], D: number[], A: number[] }} LocalRecord
 *
 * @typedef {object} Refusal Why the square `(n, m + r)` is passed over.
 * @property {number} r
 * @property {"upper" | "lower"} side The kind of the queen that attacks it.
 * @property {"row" | "diagonal" | "antidiagonal"} line
 * @property {number} [h] An upper queen on its antidiagonal is in column `m + h`.
 *
 * @typedef {object} Outcome
 * @property {Refusal[]} refused
 * @property {number | "upper"} choice `r`, for a queen in row `m + r`.
 * @property {number} symbol `σ(n)`.
 * @property {number} mu How far the least free row moves.
 * @property {number} nu How far the least free lower diagonal moves.
 * @property {LocalRecord} next
 */

const LOOK_BACK = 4;

/** @param {string} symbol */
export const isUpperColumn = (symbol) => Number(symbol) >= 2;
/** @param {string} symbol */
export const isUpperRow = (symbol) => Number(symbol) % 2 === 1;

/** A set in increasing order, less `amount`, and without what is then negative. @param {number[]} set */
export const lowered = (set, amount = 0) =>
  [...new Set(set)]
    .map((member) => member - amount)
    .filter((member) => member >= 0)
    .sort((a, b) => a - b);

/**
 * The visible upper column `m + h` with `slope·h + g(h) = target`. Slope 1 asks about its queen's
 * row, and slope 2 about her antidiagonal.
 * @param {string} before @param {string} queue @param {1 | 2} slope @param {number} target
 */
function meets(before, queue, slope, target) {
  for (let h = 0, g = 0; h < queue.length; h++) {
    if (isUpperColumn(queue[h]) && slope * h + ++g === target) return h;
  }
  for (let h = -1, g = 0; h >= -LOOK_BACK; h--) {
    if (isUpperColumn(before[before.length + h]) && slope * h + g-- === target) return h;
  }
  return undefined;
}

/**
 * Places the queen of column `n`.
 * @param {LocalRecord} record
 * @param {string} before The symbols up to `σ(m − 1)`.
 * @param {string} queue The symbols from `σ(m)` on.
 * @returns {Outcome | undefined} Nothing, if it needs another symbol.
 */
export function step({ w, z, R, D, A }, before, queue) {
  if (queue.length < z) return undefined;
  /** @type {Refusal[]} */
  const refused = [];
  /** @type {Outcome["choice"]} */
  let choice = "upper";
  for (let r = 0; r <= w && choice === "upper"; r++) {
    if (R.includes(r)) refused.push({ r, side: "lower", line: "row" });
    else if (A.includes(r)) refused.push({ r, side: "lower", line: "antidiagonal" });
    else if (D.includes(w - r)) refused.push({ r, side: "lower", line: "diagonal" });
    else if (queue.length < 1 + Math.max(r, Math.floor((z + r) / 2))) return undefined;
    else if (isUpperRow(queue[r])) refused.push({ r, side: "upper", line: "row" });
    else {
      const h = meets(before, queue, 2, z + r);
      if (h === undefined) choice = r;
      else refused.push({ r, side: "upper", line: "antidiagonal", h });
    }
  }
  if (choice !== "upper") [R, D, A] = [R.concat(choice), D.concat(w - choice), A.concat(choice)];

  let [mu, nu] = [0, 0];
  while (mu < queue.length && (isUpperRow(queue[mu]) || R.includes(mu))) mu++;
  if (mu === queue.length) return undefined;
  while (D.includes(nu)) nu++;
  const uppers = [...queue.slice(0, mu)].filter(isUpperColumn).length;
  const next = {
    w: w + 1 - mu - nu,
    z: z + 1 - mu - uppers,
    R: lowered(R, mu),
    D: lowered(D, nu),
    A: lowered(A, mu + 1),
  };
  const symbol = (choice === "upper" ? 2 : 0) + (meets(before, queue, 1, z) === undefined ? 0 : 1);
  return { refused, choice, symbol, mu, nu, next };
}

/** `Y`: what a step adds to the error in the count of upper queens. @param {LocalRecord} record */
export const drift = ({ w, z, D }) => w - D.length + 1 - z / PHI;

/** The first bound of an admissible record that this one breaks. @param {LocalRecord} record */
export function brokenBound({ w, z, R, D }) {
  /** `a < bφ`, in integers. @param {number} a @param {number} b */
  const ltTimesGolden = (a, b) => (2 * a - b) * Math.abs(2 * a - b) < 5 * b * Math.abs(b);
  const excess = w - lowered(D).length;
  const bounds = {
    "w ≤ 4": w <= 4,
    "−4 ≤ z ≤ 5": -4 <= z && z <= 5,
    "R, D ⊆ {1,2,3,4}": [...R, ...D].every((member) => 1 <= member && member <= 4),
    "w − |D| ≤ 2": excess <= 2,
    "φ − 3 ≤ Y": !ltTimesGolden(excess + z + 4, z + 1),
    "Y ≤ 1": !ltTimesGolden(-excess - z, -z),
  };
  return Object.entries(bounds).find(([, holds]) => !holds)?.[0];
}
