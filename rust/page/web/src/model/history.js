// The history certificate: its states, their branches, and the path of the real board through them.
// States count from 1, as in `queens check`.

import { once, parsed } from "#model/data";
import { column, recordAt, word } from "#model/rule";
import { lowered, step } from "#model/step";

/**
 * @typedef {import("#model/step").LocalRecord & { h_in: string, queue: string, h_out: string }} State
 *
 * @typedef {object} Branch
 * @property {string} queue The state's queue, and the symbols that the branch reads after it.
 * @property {string[]} reads The `edgeName`s of those symbols.
 * @property {import("#model/step").Outcome} outcome
 * @property {State} successor
 * @property {number | undefined} next The successor's number, if it is listed.
 */

export const FIRST_COLUMN = 30;
const LONGEST_QUEUE = 12;

/** @param {State} state */
export const describe = ({ w, z, R, D, A, h_in, queue, h_out }) =>
  `w=${w} z=${z} R={${lowered(R)}} D={${lowered(D)}} A={${lowered(A)}} h_in=${h_in} queue=${queue} h_out=${h_out}`;

export const certificate = once(() => {
  /** @type {{ history_length: number, vertices: { word: string, edges: number[] }[] }} */
  const { history_length: length, vertices } = parsed("history-graph.json");
  /** @type {Map<string, number[]>} */
  const graph = new Map();
  for (const { word, edges } of vertices) graph.set(word, lowered([...(graph.get(word) ?? []), ...edges]));
  /** @type {State[]} */
  const states = parsed("states.json").states;
  return { length, graph, states, numbers: new Map(states.map((state, i) => [describe(state), i + 1])) };
});

/** @param {State} state */
export const numberOf = (state) => certificate().numbers.get(describe(state));

/** The vertex in which a walk ends. @param {string} walk */
export const vertexOf = (walk) => walk.slice(-certificate().length);

/** @param {string} vertex @param {number} symbol */
export const edgeName = (vertex, symbol) => `${vertex}-${symbol}`;

/** @param {string} vertex */
export const edgesFrom = (vertex) => certificate().graph.get(vertex) ?? [];

/** The true state before column 30. @returns {State} */
export function initialState() {
  const [{ n, m }, { length }] = [column(FIRST_COLUMN), certificate()];
  return { ...recordAt(n), h_in: word(m - length, m), queue: word(m, n), h_out: word(n - length, n) };
}

/**
 * Runs the step, and branches over the graph's edges whenever it needs another symbol.
 * @param {State} state @param {string[]} reads
 * @returns {Branch[]}
 */
function expand(state, queue = state.queue, reads = []) {
  const outcome = step(state, state.h_in, queue);
  if (outcome) {
    const h_in = vertexOf(state.h_in + queue.slice(0, outcome.mu));
    const h_out = vertexOf(state.h_out + outcome.symbol);
    const successor = { ...outcome.next, h_in, queue: queue.slice(outcome.mu), h_out };
    return [{ queue, reads, outcome, successor, next: numberOf(successor) }];
  }
  if (queue.length >= LONGEST_QUEUE)
    throw new RangeError(`the step still needs a symbol with the queue ${queue}`);
  const vertex = vertexOf(state.h_in + queue);
  return edgesFrom(vertex).flatMap((symbol) =>
    expand(state, queue + symbol, [...reads, edgeName(vertex, symbol)]),
  );
}

/** @type {Branch[][]} */
const expanded = [];

/** @param {number} number */
export const branchesOf = (number) => (expanded[number] ??= expand(certificate().states[number - 1]));

/** The number of the true state before each column from 30 on. @type {(number | undefined)[]} */
const walk = [];

/** The number of the true state before column `n`, and the index of the true branch. @param {number} n */
export function stateBefore(n) {
  if (walk.length === 0) walk.push(numberOf(initialState()));
  for (let x = Math.min(n, FIRST_COLUMN + walk.length - 1); ; x++) {
    const number = walk[x - FIRST_COLUMN];
    if (!number) throw new Error(`states.json lacks the state before column ${x}`);
    const { m } = column(x);
    const branch = branchesOf(number).findIndex(({ queue }) => queue === word(m, m + queue.length));
    if (branch < 0) throw new Error(`history-graph.json lacks the symbols that column ${x} reads`);
    if (x === n) return { number, branch };
    walk[x + 1 - FIRST_COLUMN] = branchesOf(number)[branch].next;
  }
}

/** All that the step of a real column sees and does. @param {number} n */
export function stepAt(n) {
  const { number, branch } = stateBefore(n);
  return {
    real: column(n),
    number,
    state: certificate().states[number - 1],
    branch: branchesOf(number)[branch],
  };
}
