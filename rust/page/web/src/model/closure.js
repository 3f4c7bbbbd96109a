// Whether the states and the graph are closed, with some of them left out.

import {
  FIRST_COLUMN,
  branchesOf,
  certificate,
  describe,
  edgeName,
  edgesFrom,
  initialState,
  numberOf,
  vertexOf,
} from "#model/history";
import { word } from "#model/rule";
import { brokenBound } from "#model/step";

/**
 * @import { Branch } from "#model/history"
 * @typedef {Set<string>} Removed The numbers of states, and the `edgeName`s, that are left out.
 * @typedef {{ text: string, state?: number, branch?: number }} Fault The branch counts from 1.
 */

/** Reads the removals of an address. @param {string} text @returns {Removed} */
export function parseRemoved(text) {
  const names = text.split(",");
  for (const name of names) {
    const [, state, vertex, symbol] = /^(?:([1-9]\d*)|(\d+)-(\d))$/.exec(name) ?? [];
    if (Number(state) <= certificate().states.length || edgesFrom(vertex).includes(Number(symbol))) continue;
    throw new RangeError(`The certificate has no state or edge “${name}”.`);
  }
  return new Set(names);
}

/** The removals of an address, after one more or one less. @param {Removed} removed @param {string} name */
export const toggled = (removed, name) =>
  (removed.has(name) ? [...removed].filter((other) => other !== name) : [...removed, name]).join(",");

/** A state or an edge in words. @param {string} name */
export const spelt = (name) =>
  name.replace(/^(\d+)-(\d)$/, "the edge $2 from $1").replace(/^\d+$/, "state $&");

/** @param {string} vertex @param {number} symbol @param {Removed} removed */
const hasEdge = (vertex, symbol, removed) =>
  edgesFrom(vertex).includes(symbol) && !removed.has(edgeName(vertex, symbol));

/** A branch that reads a removed edge is never tried. @param {Branch} branch @param {Removed} removed */
export const isCut = ({ reads }, removed) => reads.some((edge) => removed.has(edge));

/** How a branch of a state breaks closure, if it does. @param {number} number @param {Branch} branch @param {Removed} removed */
export function faultOfBranch(number, { outcome: { symbol }, successor, next }, removed) {
  const { h_out } = certificate().states[number - 1];
  if (!hasEdge(h_out, symbol, removed))
    return `writes the symbol ${symbol}, but the graph has no edge ${symbol} from ${h_out}`;
  if (!next) return `ends in a state that is not listed: ${describe(successor)}`;
  return removed.has(`${next}`) ? `ends in state ${next}, which is removed` : undefined;
}

/** @param {number} state @param {Removed} removed @returns {Fault[]} */
function faultsOfState(state, removed) {
  const bound = brokenBound(certificate().states[state - 1]);
  if (bound) return [{ state, text: `has a record that breaks the bound ${bound}` }];
  try {
    return branchesOf(state).flatMap((branch, i) => {
      const text = !isCut(branch, removed) && faultOfBranch(state, branch, removed);
      return text ? [{ state, branch: i + 1, text }] : [];
    });
  } catch (error) {
    if (error instanceof RangeError) return [{ state, text: `is stuck: ${error.message}` }];
    throw error;
  }
}

/** What fails before any state is expanded. @param {Removed} removed @returns {Fault[]} */
function faultsOfStart(removed) {
  const { graph, length } = certificate();
  const faults = [];
  for (let i = length + 1; i < FIRST_COLUMN; i++) {
    const [vertex, symbol] = [word(i - length, i), Number(word(i, i + 1))];
    if (hasEdge(vertex, symbol, removed)) continue;
    faults.push(`The base case fails: column ${i} takes the edge ${symbol} from ${vertex}, which is missing`);
  }
  const first = numberOf(initialState());
  if (!first || removed.has(`${first}`))
    faults.push(`The base case fails: the state before column ${FIRST_COLUMN} is not listed`);
  for (const [vertex, symbols] of graph) {
    for (const symbol of symbols) {
      const target = vertexOf(vertex + symbol);
      if (!graph.has(target) && hasEdge(vertex, symbol, removed))
        faults.push(`The edge ${symbol} from ${vertex} leads to ${target}, which is not a vertex`);
    }
  }
  return faults.map((text) => ({ text }));
}

/** The last check, since a reader who steps through the columns keeps the same removals. */
let last = { key: /** @type {string | undefined} */ (undefined), faults: /** @type {Fault[]} */ ([]) };

/** Every way in which the certificate is not closed. @param {Removed} removed */
export function faultsOf(removed) {
  const key = `${[...removed]}`;
  if (key !== last.key) {
    const ofStates = certificate().states.flatMap((_, i) =>
      removed.has(`${i + 1}`) ? [] : faultsOfState(i + 1, removed),
    );
    last = { key, faults: [...faultsOfStart(removed), ...ofStates] };
  }
  return last.faults;
}
