// The queen of any column, exactly, from `automaton.json`, and how far she can be from her line.

import { file, once, parsed } from "#model/data";
import { PHI } from "#model/number";

/**
 * @typedef {{ x: bigint, y: bigint }} Square
 * @typedef {"upper" | "lower"} Side
 * @typedef {{ id: number, next: number[], upper: number, offset: number }} RowState
 */

export const SLOPE = { upper: PHI, lower: 1 / PHI };

export const automaton = once(() => {
  /** @type {RowState[]} */
  const states = parsed("automaton.json").states;
  return states.sort((a, b) => a.id - b.id);
});

/** `⌊nφ⌋`, for `n ≥ 0`. @param {bigint} n */
function timesPhi(n) {
  const square = 5n * n * n;
  let root = 3n * n;
  while (root * root > square) root = (root + square / root) / 2n;
  return (n + root) / 2n;
}

/** How far a square is above a line. @param {Square} square @param {Side} side */
export function distance({ x, y }, side) {
  const bits = 40n;
  const line = x < 0n ? -timesPhi(-x << bits) : timesPhi(x << bits);
  return Number(((side === "upper" ? y : y + x) << bits) - line) / 2 ** Number(bits);
}

/** The constants of `best_bounds`: the extreme ends of the states' intervals, each plus its offset. */
export const bestBounds = once(() => {
  const name = "automaton-intervals.json";
  /** The numbers are too long for doubles. @type {{ denominator: string, intervals: { id: string, lo: string[], hi: string[] }[] }} */
  const { denominator, intervals } = parsed(name, file(name).replace(/(?<=[:,[])-?\d+/g, '"$&"'));
  /** @type {Record<Side, number[]>} */
  const ends = { upper: [], lower: [] };
  // The start stands for column 0 alone, which is neither upper nor lower.
  for (const { id, lo, hi } of intervals.filter(({ id }) => id !== "0")) {
    const { upper, offset } = automaton()[Number(id)];
    for (const [a, b] of [lo, hi]) {
      const end = distance({ x: -BigInt(b), y: BigInt(a) }, "upper") / Number(denominator);
      ends[upper ? "upper" : "lower"].push(end + offset);
    }
  }
  const hull = (/** @type {Side} */ side) => [Math.min(...ends[side]), Math.max(...ends[side])];
  return { upper: hull("upper"), lower: hull("lower") };
});

/** The row in which a line crosses a column. @param {bigint} x @param {Side} side */
export const rowOnLine = (x, side) => timesPhi(x) - (side === "upper" ? 0n : x);

/** @param {{ x: bigint | number, y: bigint | number }} queen @returns {Side} */
export const sideOf = ({ x, y }) => (y >= x ? "upper" : "lower");

const fibonacci = [1n, 1n, 2n];

/**
 * The Zeckendorf digits of a column, the state after each, and `G(n) = ⌊(n + 1)/φ⌋`.
 * @param {bigint} x
 */
export function run(x) {
  while (fibonacci[fibonacci.length - 1] <= x) fibonacci.push(fibonacci.slice(-2).reduce((a, b) => a + b));
  const [digits, states] = [/** @type {number[]} */ ([]), [automaton()[0]]];
  let [rest, g] = [x, 0n];
  for (let place = fibonacci.findIndex((f) => f > x) - 1; place > 0; place--) {
    const digit = Number(fibonacci[place] <= rest);
    if (digit) [rest, g] = [rest - fibonacci[place], g + fibonacci[place - 1]];
    states.push(automaton()[states[digits.length].next[digit]]);
    digits.push(digit);
  }
  return { digits, states, g };
}

/** The queens of consecutive columns, by counting in Zeckendorf digits. @param {bigint} first @param {number} count */
export function queensFrom(first, count) {
  let x = first < 0n ? 0n : first;
  const start = run(x);
  // Leading zeros keep the start state, and leave room for the carries.
  const digits = [...Array(40).fill(0), ...start.digits];
  const states = [...Array(40).fill(start.states[0]), ...start.states];
  /** @type {Square[]} */
  const queens = [];
  for (let g = start.g; queens.length < count; x++) {
    const { upper, offset } = states[digits.length];
    queens.push({ x, y: g + BigInt(offset) + BigInt(upper) * x });
    let place = digits.length - 1;
    if (!digits[place]) g++;
    while (digits[place] || digits[place - 1]) place--;
    digits.fill(0, place)[place] = 1;
    for (; place < digits.length; place++) states[place + 1] = automaton()[states[place].next[digits[place]]];
  }
  return queens;
}

/** @param {bigint} x */
export const queenOf = (x) => queensFrom(x, 1)[0];

/** The nearest queen of a side, after or before a column. @param {bigint} x @param {1 | -1} way @param {Side} side */
export function nextOnLine(x, way, side) {
  const near = queensFrom(x - 8n, 17).filter((queen) => sideOf(queen) === side);
  return way > 0 ? near.find((queen) => queen.x > x) : near.findLast((queen) => queen.x < x);
}

/** The line along which the first square, in an earlier column, attacks the second. @param {Square} a @param {Square} b */
export function lineBetween(a, b) {
  if (a.x >= b.x) return undefined;
  if (a.y === b.y) return "row";
  if (a.y - a.x === b.y - b.x) return "diagonal";
  return a.x + a.y === b.x + b.y ? "antidiagonal" : undefined;
}

/** The queens of earlier columns that attack a square. @param {Square} square */
export function attackers(square) {
  const { x, y } = square;
  // The columns in which its row, diagonal and antidiagonal meet the two lines. By `best_bounds` a
  // queen there is less than 4φ² columns away.
  const diagonal = y >= x ? timesPhi(y - x) : timesPhi(x - y) + x - y;
  const sum = rowOnLine(x + y, "lower");
  const columns = [timesPhi(y), timesPhi(y) - y, diagonal, x + y - sum, sum];
  const near = columns.flatMap((column) => queensFrom(column - 12n, 25));
  return /** @type {const} */ (["row", "diagonal", "antidiagonal"]).flatMap((line) => {
    const queen = near.find((queen) => lineBetween(queen, square) === line);
    return queen ? [{ queen, line }] : [];
  });
}

/** The queens of the first columns, in numbers. @param {number} count */
export const firstQueens = (count) =>
  queensFrom(0n, count).map(({ x, y }) => ({ x: Number(x), y: Number(y) }));
