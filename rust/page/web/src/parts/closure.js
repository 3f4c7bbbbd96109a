// What the check of closure finds, in words and as a tile for each state.

import { faultsOf, spelt } from "#model/closure";
import { branchesOf, certificate } from "#model/history";
import { counted, grouped } from "#model/number";
import { button, h, svg } from "#parts/dom";

/** @import { Removed } from "#model/closure" */

/** `state 3 and the edge 0 from …`, or their number if they are many. @param {Removed} removed */
const removals = (removed) =>
  removed.size > 2 ? `${removed.size} of its states and edges` : [...removed].map(spelt).join(" and ");

/** One sentence on the certificate as it now stands. @param {Removed} removed */
export function verdict(removed) {
  const { length } = faultsOf(removed);
  const subject = removed.size ? `Without ${removals(removed)}, the certificate` : "The certificate";
  return length
    ? [
        `${subject} is `,
        h("b", { class: "bad" }, "not closed"),
        `, and proves nothing: it has ${counted(length, "fault")}.`,
      ]
    : [`${subject} is `, h("b", { class: "good" }, "closed"), ", as your browser has just checked."];
}

/** The sizes of the whole certificate, as `queens check` counts them. */
export function sizes() {
  const { states, graph } = certificate();
  const pairs = states.reduce(
    (sum, _, i) => sum + new Set(branchesOf(i + 1).map(({ next }) => next)).size,
    0,
  );
  const edges = [...graph.values()].flat().length;
  return `${grouped(graph.size)} vertices, ${grouped(edges)} edges, ${grouped(states.length)} states, and ${grouped(pairs)} pairs of a state and a successor`;
}

/** @param {Removed} removed @param {(state: number, branch?: number) => string} addressOf */
export function faultList(removed, addressOf, most = Infinity) {
  const items = faultsOf(removed)
    .slice(0, most)
    .map(({ state, branch, text }) => {
      const name = branch ? `Branch ${branch} of state ${state}` : `State ${state}`;
      return h("li", {}, state && [h("a", { href: addressOf(state, branch) }, name), " "], `${text}.`);
    });
  return items.length > 0 && h("ul", { class: "faults" }, items);
}

/** A button that removes a state or an edge, or puts it back. @param {string} name @param {Removed} removed @param {(name: string) => void} toggle */
export function remover(name, removed, toggle) {
  const verb = removed.has(name) ? "Put back" : "Remove";
  return button(verb, () => toggle(name), {
    class: "quiet",
    "aria-label": `${verb} ${spelt(name)}`,
    "data-key": name,
  });
}

/**
 * A tile for each state. Those that fail have a ring.
 * @param {object} options
 * @param {number} options.across
 * @param {Removed} options.removed
 * @param {number} options.shown The state that has a frame.
 * @param {(state: number) => string} options.kindOf
 * @param {(state: number) => void} [options.choose]
 */
export function tiles({ across, removed, shown, kindOf, choose }) {
  const { length } = certificate().states;
  const at = (/** @type {number} */ state) => ({
    x: (state - 1) % across,
    y: Math.floor((state - 1) / across),
  });
  /** @type {Record<string, string>} */
  const paths = {};
  for (let state = 1; state <= length; state++) {
    const [kind, { x, y }] = [kindOf(state), at(state)];
    if (!removed.has(`${state}`)) paths[kind] = `${paths[kind] ?? ""}M${x} ${y}h.8v.8h-.8z`;
  }
  const failing = new Set(faultsOf(removed).flatMap(({ state }) => state ?? []));
  /** @param {MouseEvent} event */
  function onclick({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM()?.inverse());
    const state = Math.floor(y) * across + Math.floor(x) + 1;
    if (x >= 0 && x < across && state >= 1 && state <= length) choose?.(state);
  }
  const picture = /** @type {SVGSVGElement} */ (
    svg(
      "svg",
      {
        class: choose ? "tiles live" : "tiles",
        viewBox: `-3 -3 ${across + 6} ${Math.ceil(length / across) + 6}`,
        role: "img",
        "aria-label": `A tile for each of the ${grouped(length)} states`,
        onclick,
      },
      Object.entries(paths).map(([kind, d]) => svg("path", { class: kind, d })),
      svg("rect", { x: at(shown).x - 1.1, y: at(shown).y - 1.1, width: 3, height: 3, rx: 0.5 }),
      [...failing].map(at).map(({ x, y }) => svg("circle", { cx: x + 0.4, cy: y + 0.4, r: 2 })),
    )
  );
  return picture;
}
