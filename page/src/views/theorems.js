// The Theorems view: `Challenge.lean`, the definitions that it uses, and the certificates' hashes.

import { data, file } from "#model/data";
import { Names, parse } from "#model/lean";
import { address, remember } from "#parts/address";
import { diagram, verdictCard } from "#parts/audit";
import { h, note } from "#parts/dom";

/** @import { Block } from "#model/lean" */

const CHALLENGE = "lean/Queens/Challenge.lean";

/** @param {string} name */
const addressOf = (name) => address("theorems", { name });

/** @param {string} text */
async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @returns {import("#main").View} */
export function theorems() {
  const statements = Object.keys(data.files).filter((path) => path.endsWith(".lean") && path !== CHALLENGE);
  const sources = [CHALLENGE, ...statements].map((path) => ({ path, blocks: parse(file(path)) }));
  const names = new Names(sources.flatMap(({ blocks }) => blocks));
  /** All that an address can name. @type {Map<string, HTMLElement>} */
  const anchors = new Map();
  const contents = h("ol", {});

  /** @param {string} name @param {HTMLElement} element */
  function anchor(name, element) {
    anchors.set(name, element);
    element.tabIndex = -1;
    return element;
  }

  /** A heading that the contents list. @param {string} name @param {string} title @param {"h2" | "h3"} tag */
  function heading(name, title, tag) {
    title = title.replaceAll("`", "");
    contents.append(h("li", { class: tag === "h2" && "part" }, h("a", { href: addressOf(name) }, title)));
    return anchor(name, h(tag, {}, title));
  }

  /** The emphasis and code of a comment. @param {string} text @param {Block} block */
  const inline = (text, block) =>
    text.split(/(`[^`]+`|\*\*.+?\*\*|\*\w[^*`]*\*)/).map((piece, i) => {
      if (i % 2 === 0) return piece;
      if (piece.startsWith("**")) return h("b", {}, piece.slice(2, -2));
      const inner = piece.slice(1, -1);
      if (piece.startsWith("*")) return h("i", {}, inner);
      const target = Object.hasOwn(data.files, `lean/${inner}`)
        ? `lean/${inner}`
        : names.find(inner, block)?.name;
      const code = h("code", { class: inner.length < 24 && "whole" }, inner);
      return target && target !== block.name ? h("a", { href: addressOf(target) }, code) : code;
    });

  /** @param {Block} block */
  const code = (block, text = block.text) =>
    h(
      "pre",
      { class: block.kind === "context" ? "context" : "lean" },
      names.tokens(block, text).map(({ text, kind, target }) => {
        if (!target) return kind ? h("span", { class: kind }, text) : text;
        return h(
          "a",
          {
            class: target === block && "own",
            href: addressOf(target.name),
            title: target !== block && target.doc,
          },
          text,
        );
      }),
    );

  /** The axioms that the audit found, and the diagram, which is drawn when it is first opened. @param {string} name */
  function proof(name) {
    const { audit } = data;
    const axioms = audit?.theorems.find((theorem) => theorem.name === name)?.axioms;
    if (!audit || !axioms) return undefined;
    const link = (/** @type {string} */ id) => (anchors.has(id) && id !== name ? addressOf(id) : undefined);
    const details = h("details", {}, h("summary", {}, "What it rests on"));
    const fill = () =>
      details.append(diagram(audit.graph, name, link), note(`Axioms: ${axioms.join(", ") || "none"}.`));
    details.addEventListener("toggle", fill, { once: true });
    details.open = name === audit.theorems[0].name;
    return details;
  }

  /** @param {Block} block @param {string} path */
  function render(block, path) {
    const isClaim = path === CHALLENGE;
    if (block.kind === "context") return /^(import|set_option) /.test(block.text) ? [] : [code(block)];
    if (block.kind === "prose") {
      return block.text.split(/\n\s*\n/).map((paragraph) => {
        const [, level, title] = /^(#+) (.*)/s.exec(paragraph) ?? [];
        if (!level) return h("p", {}, inline(paragraph, block));
        if (level === "#") return isClaim ? undefined : heading(path, title.split(":")[0], "h3");
        return level === "##" && isClaim ? heading(title, title, "h3") : h("h4", {}, inline(title, block));
      });
    }
    const text = isClaim ? block.text.replace(/ :=\s+sorry$/, "") : block.text;
    const parts = [block.doc && h("p", {}, inline(block.doc, block)), code(block, text), proof(block.name)];
    // So that Back returns to the declaration whose link was followed.
    const onclick = (/** @type {Event} */ { target }) =>
      target instanceof Element && target.closest("a") && remember(addressOf(block.name));
    return [
      anchor(
        block.name,
        h("article", { class: `card ${block.kind}`, "aria-label": block.name, onclick }, parts),
      ),
    ];
  }

  /** @param {{ path: string, blocks: Block[] }} source */
  function section({ path, blocks }) {
    // The opening comment of the claim speaks of its `sorry`s, which are not shown.
    const opening = path === CHALLENGE && blocks.find(({ kind }) => kind === "prose");
    const parts = blocks.filter((block) => block !== opening).flatMap((block) => render(block, path));
    anchors.get(path)?.append(h("small", {}, path));
    return h("section", {}, parts);
  }

  function hashes() {
    const rows = Object.entries(data.hashes).map(([name, hash]) => {
      const [check, text] = [h("small", {}), data.files[`certificates/${name}`]];
      // Browsers offer SHA-256 only to a file, or to a page that came over HTTPS.
      if (text !== undefined && isSecureContext) {
        sha256(text).then((found) => {
          check.className = found === hash ? "good" : "bad";
          check.textContent = found === hash ? "in this page, and matches" : "in this page, and differs";
        });
      }
      return anchor(
        name,
        h("div", {}, h("dt", {}, h("code", {}, name), check), h("dd", {}, h("code", {}, hash))),
      );
    });
    return h("dl", { class: "card hashes" }, rows);
  }

  const [claim, ...definitions] = sources;
  const count = claim.blocks.filter(({ kind }) => kind === "theorem").length;
  const text = h(
    "div",
    { class: "text" },
    data.audit && anchor("audit", verdictCard(data.audit)),
    heading(CHALLENGE, "Theorems", "h2"),
    h(
      "p",
      {},
      `All ${count} public theorems, word for word, less their proofs. A name that is underlined leads to its definition; the others are Lean’s own. `,
      !data.audit && [
        "To have Lean check them, run ",
        h("code", {}, "make certify"),
        " or ",
        h("code", {}, "make audit"),
        ".",
      ],
    ),
    section(claim),
    heading("definitions", "Definitions", "h2"),
    definitions.map(section),
    heading("hashes", "Certificates", "h2"),
    h(
      "p",
      {},
      "The hashes in ",
      h("code", {}, "SHA256SUMS"),
      ", which Lean’s build compares with the files that it reads. The page carries three of those files, and your browser hashes them again.",
    ),
    hashes(),
  );
  const menu = h(
    "details",
    { class: "contents", open: matchMedia("(min-width: 900px)").matches },
    h("summary", {}, "Contents"),
    contents,
  );

  return {
    element: h("div", { class: "theorems" }, menu, text),
    show(params) {
      text.querySelector(".sought")?.classList.remove("sought");
      const target = anchors.get(params.get("name") ?? "");
      target?.classList.add("sought");
      target?.scrollIntoView();
      target?.focus({ preventScroll: true });
    },
  };
}
