// Words of symbols, and the edges of the history graph.

import { edgeName, edgesFrom, vertexOf } from "#model/history";
import { isUpperColumn, isUpperRow } from "#model/step";
import { h, prose } from "#parts/dom";

/**
 * @import { Removed } from "#model/closure"
 * @import { Branch, State } from "#model/history"
 * @import { Child } from "#parts/dom"
 */

/** @param {string} word @param {string} kind */
export const symbols = (word, kind = "") =>
  [...word].map((symbol) => {
    const side = isUpperColumn(symbol) ? "upper" : "lower";
    return h("span", { class: `symbol ${side} ${isUpperRow(symbol) ? "odd" : ""} ${kind}` }, symbol);
  });

/** A state's three words. The symbols that a branch adds are framed. @param {State} state @param {Branch} branch */
export function tapes({ h_in, queue, h_out }, branch) {
  /** @param {string} name @param {Child} meaning @param {string} word */
  const tape = (name, meaning, word, added = "") =>
    h(
      "div",
      {},
      h("dt", {}, h("code", {}, name), " ", meaning),
      h("dd", {}, symbols(word), symbols(added, "new")),
    );
  return h(
    "dl",
    { class: "tapes" },
    tape("h_in", prose`the symbols just before $m$`, h_in),
    tape("queue", prose`those read so far from $m$ on`, queue, branch.queue.slice(queue.length)),
    tape("h_out", prose`the symbols just before $n$`, h_out, `${branch.outcome.symbol}`),
  );
}

/**
 * The vertex in which a walk ends, and the edges that leave it.
 * @param {string} root
 * @param {string} taken The walk to pick out.
 * @param {object} options
 * @param {(walk: string) => boolean} [options.goesOn] Whether to show the edges after this walk too.
 * @param {Removed} [options.removed]
 * @param {(edge: string) => Child} [options.control]
 */
export function edgeTree(root, taken, { goesOn, removed, control } = {}) {
  const vertex = (/** @type {string} */ walk) => h("code", { class: "vertex" }, vertexOf(walk));
  /** @param {string} walk @returns {HTMLElement} */
  function edges(walk) {
    const items = edgesFrom(vertexOf(walk)).map((symbol) => {
      const [name, next] = [edgeName(vertexOf(walk), symbol), walk + symbol];
      const kind = removed?.has(name) ? "removed" : taken.startsWith(next) ? "taken" : "";
      const edge = h("span", { class: kind }, symbols(`${symbol}`), " → ", vertex(next));
      return h("li", {}, h("div", { class: "edge" }, edge, control?.(name)), goesOn?.(next) && edges(next));
    });
    return h("ul", {}, items);
  }
  return h("div", { class: "tree" }, vertex(root), edges(root));
}
