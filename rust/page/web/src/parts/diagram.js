// The diagram of what a theorem rests on.

import { shortName } from "#model/claim";
import { h, note, svg } from "#parts/dom";

/** @import { ProofGraph, ProofNode, Theorem } from "#model/claim" */

/** The theorem and all that leads to it, each after its sources. @param {ProofGraph} graph @param {Theorem} theorem */
function ancestors({ nodes, edges }, { name, certificates }) {
  /** @type {{ node: ProofNode, sources: string[] }[]} */
  const found = [];
  const seen = new Set();
  /** @param {string} id */
  function visit(id) {
    const node = nodes.find((node) => node.id === id);
    if (!node || seen.has(id)) return;
    if (node.kind === "certificate" && certificates?.includes(id) === false) return;
    seen.add(id);
    const sources = edges.filter(({ to }) => to === id).map(({ from }) => from);
    sources.forEach(visit);
    found.push({ node, sources: sources.filter((source) => seen.has(source)) });
  }
  visit(name);
  return found;
}

/**
 * Of lemmas that differ by a number alone, and have the same sources and users, keeps the first.
 * @param {ReturnType<typeof ancestors>} rows
 */
function folded(rows) {
  const keys = rows.map(({ node: { id, kind }, sources }) => {
    const users = rows.filter((row) => row.sources.includes(id)).map(({ node }) => node.id);
    return kind === "lemma" ? JSON.stringify([id.replace(/\p{N}+/gu, ""), sources, users]) : id;
  });
  return rows.flatMap((row, i) =>
    keys.indexOf(keys[i]) === i ? [{ ...row, more: keys.filter((key) => key === keys[i]).length - 1 }] : [],
  );
}

/** In pixels. Many lanes share the room, so that the names fit on a phone. */
const [ROW, LANE, ROOM] = [38, 14, 84];

/**
 * One line for each certificate, lemma and theorem. Each keeps a lane down to the last that uses it.
 * @param {ProofGraph} graph @param {Theorem} theorem
 * @param {(id: string) => string | undefined} addressOf
 */
export function diagram(graph, theorem, addressOf) {
  const rows = folded(ancestors(graph, theorem));
  if (rows.length < 2)
    return note(
      rows.length ? "Its proof uses no certificate, and no main lemma." : "The audit drew no diagram of it.",
    );
  /** The row down to which each lane is taken. @type {number[]} */
  const taken = [];
  const lanes = rows.map(({ node }, row) => {
    const ending = taken.indexOf(row);
    const lane = ending >= 0 ? ending : [...taken, 0].findIndex((until) => until <= row);
    taken[lane] = rows.findLastIndex(({ sources }) => sources.includes(node.id));
    return lane;
  });
  const gap = Math.min(LANE, ROOM / taken.length);
  const places = new Map(
    rows.map(({ node: { id, kind } }, row) => [id, { x: 8 + lanes[row] * gap, y: (row + 0.5) * ROW, kind }]),
  );
  const certified = new Set();
  const links = rows.flatMap(({ node, sources }) => {
    if (node.kind === "certificate" || sources.some((id) => certified.has(id))) certified.add(node.id);
    return sources.map((id) => {
      const [a, b] = [places.get(id), places.get(node.id)];
      if (!a || !b) return undefined;
      const bend = Math.max(-10, Math.min(10, b.x - a.x));
      return svg("path", {
        class: certified.has(id) ? "certified" : "",
        d: `M${a.x} ${a.y}V${b.y - 10}q0 10 ${bend} 10H${b.x}`,
      });
    });
  });
  const dots = [...places.values()].map(({ x, y, kind }) =>
    kind === "certificate"
      ? svg("rect", { x: x - 5, y: y - 5, width: 10, height: 10, rx: 2 })
      : svg("circle", { class: kind === "theorem" && "public", cx: x, cy: y, r: 4.5 }),
  );
  const labels = rows.map(({ node: { id, module }, sources, more }) => {
    const [href, name] = [addressOf(id), h("code", {}, shortName(id))];
    return h(
      "li",
      { title: sources.length > 0 && `from ${sources.join(", ")}` },
      href ? h("a", { href }, name) : name,
      h("small", {}, more ? `and ${more} more like it` : module && shortName(module)),
    );
  });
  return h(
    "div",
    {},
    h(
      "div",
      { class: "diagram" },
      svg(
        "svg",
        { width: (taken.length - 1) * gap + 22, height: rows.length * ROW, "aria-hidden": "true" },
        links,
        dots,
      ),
      h("ol", {}, labels),
    ),
    note(
      "Read downward. Squares are certificates, and orange lines carry them. Rings are main lemmas, and dots are public theorems. Drawn from the exported proof.",
    ),
  );
}
