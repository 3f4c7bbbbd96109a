// The first columns, played by the greedy rule itself and from no certificate.

import { lowered } from "#model/step";

export const LAST_COLUMN = 1_000_000;

/** For each column played: its queen's row, its symbol, and `m` and `d` before it. */
const [rows, symbols, freeRows, freeDiagonals] = /** @type {number[][]} */ ([[0], [0], [0], [1]]);

/** One more than the column of the queen on each line. */
const [row, diagonal, antidiagonal] = [2, 2, 3].map((size) => new Int32Array(size * LAST_COLUMN));
const MAIN_DIAGONAL = LAST_COLUMN;
row[0] = diagonal[MAIN_DIAGONAL] = antidiagonal[0] = 1;
let freeUpperDiagonal = 1;

/** The column of the queen, among those played, on each line through a square; or −1. @param {number} x @param {number} y */
export const holders = (x, y) => ({
  row: row[y] - 1,
  diagonal: diagonal[MAIN_DIAGONAL + y - x] - 1,
  antidiagonal: antidiagonal[x + y] - 1,
});

/** The queen's row in column `n`, with the least free row and lower diagonal before it. @param {number} n */
export function column(n) {
  for (let x = rows.length; x <= n; x++) {
    let [m, d] = [freeRows[x - 1], freeDiagonals[x - 1]];
    while (row[m]) m++;
    while (diagonal[MAIN_DIAGONAL - d]) d++;
    while (diagonal[MAIN_DIAGONAL + freeUpperDiagonal]) freeUpperDiagonal++;
    let y = m;
    for (; ; y++) {
      if (y > x - d) y = Math.max(y, x + freeUpperDiagonal);
      if (!row[y] && !diagonal[MAIN_DIAGONAL + y - x] && !antidiagonal[x + y]) break;
    }
    symbols.push((y > x ? 2 : 0) + (row[x] ? 1 : 0));
    row[y] = diagonal[MAIN_DIAGONAL + y - x] = antidiagonal[x + y] = x + 1;
    rows.push(y);
    freeRows.push(m);
    freeDiagonals.push(d);
  }
  return { n, row: rows[n], m: freeRows[n], d: freeDiagonals[n] };
}

/** @typedef {ReturnType<typeof column>} Column */

/** `σ(from), …, σ(to − 1)`. @param {number} from @param {number} to */
export function word(from, to) {
  if (to > rows.length) column(to - 1);
  let text = "";
  for (let i = from; i < to; i++) text += symbols[i];
  return text;
}

/** The record before column `n`, by its definition. @param {number} n */
export function recordAt(n) {
  const { m, d } = column(n);
  const lower = rows.slice(0, n).flatMap((y, x) => (y < x ? [{ x, y }] : []));
  const uppers = rows.slice(0, m).filter((y, x) => y > x).length;
  return {
    w: n - m - d,
    z: n - m - uppers,
    R: lowered(lower.map(({ y }) => y - m)),
    D: lowered(lower.map(({ x, y }) => x - y - d)),
    A: lowered(lower.map(({ x, y }) => x + y - n - m)),
  };
}
