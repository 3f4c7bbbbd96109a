// Elements are made here and never parsed, so text from a file or an address stays text.

/**
 * @typedef {Node | string | number | false | undefined | null} Leaf
 * @typedef {Leaf | Leaf[] | Leaf[][]} Child
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes
 */

/** The outline of a queen in a box of side 18 around the origin, as in the figures. */
export const QUEEN = "M-6 4l-2-9 4.5 4.5L0-8l3.5 7.5L8-5l-2 9zM-6 5.2h12v2.3h-12z";

/** @param {Child[]} children */
const nodes = (children) =>
  children
    .flat(2)
    .flatMap((child) =>
      child instanceof Node ? [child] : child || child === 0 ? [new Text(`${child}`)] : [],
    );

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== undefined && value !== false) element.setAttribute(name, `${value}`);
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} attributes @param {Child[]} children
 */
export const h = (tag, attributes, ...children) => dress(document.createElement(tag), attributes, children);

/** @param {keyof SVGElementTagNameMap} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes, ...children) =>
  dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} label @param {() => void} onclick @param {Attributes} attributes */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, "data-key": label, ...attributes }, label);

/** Its title is also its place in the address. @param {string} title @param {Child[]} children */
export const card = (title, ...children) =>
  h("section", { class: "card", "aria-label": title, "data-place": title }, h("h3", {}, title), ...children);

/** @param {Child[]} children */
export const note = (...children) => h("p", { class: "note" }, ...children);

/** @param {Child[]} children */
export const warning = (...children) => h("p", { class: "warning" }, ...children);

/** Text with `code`, **bold** and *italics*. @param {string} text */
export const marked = (text) =>
  text.split(/(`[^`]+`|\*\*[^*]+\*\*|\*[^\s*][^*`]*\*)/).map((piece, i) => {
    if (i % 2 === 0) return piece;
    if (piece.startsWith("**")) return h("b", {}, piece.slice(2, -2));
    const inner = piece.slice(1, -1);
    return piece.startsWith("*")
      ? h("i", {}, inner)
      : h("code", { class: inner.length < 24 && "whole" }, inner);
  });

/** A program's message, in which only `code` is a mark. @param {string} text */
export const withCode = (text) =>
  text.split(/`([^`\n]+)`/).map((piece, i) => (i % 2 ? h("code", {}, piece) : piece));

/** A formula in a sentence: its letters are italic, and a short one is never broken. @param {string} text */
const formula = (text) =>
  h(
    "span",
    { class: text.length < 24 ? "math whole" : "math" },
    text.split(/(\p{L}+)/u).map((piece, i) => (i % 2 ? h("i", {}, piece) : piece)),
  );

/**
 * A template for the page's own sentences, with `$formulas$` and the marks of `marked`. What is put
 * into it is taken as it is.
 * @param {TemplateStringsArray} strings @param {(Leaf | Leaf[])[]} values
 * @returns {Leaf[]}
 */
export const prose = (strings, ...values) =>
  strings.flatMap((text, i) => [
    ...text
      .replace(/\s+/g, " ")
      .split("$")
      .flatMap((piece, j) => (j % 2 ? [formula(piece)] : marked(piece))),
    ...[values[i]].flat(),
  ]);

/** A paragraph of `prose`. @param {Parameters<typeof prose>} parts */
export const p = (...parts) => h("p", {}, prose(...parts));

/**
 * Replaces an element's content. The focus passes to the new element with the same `data-key`, so
 * that the keyboard keeps its place.
 * @param {HTMLElement} element @param {Child[]} children
 */
export function refill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  element.replaceChildren(...nodes(children));
  if (!(focused instanceof HTMLElement) || focused === element) return;
  const heir = element.querySelector(`[data-key="${CSS.escape(focused.dataset.key ?? "")}"]`);
  element.tabIndex = -1;
  (focused.isConnected ? focused : heir instanceof HTMLElement ? heir : element).focus({
    preventScroll: true,
  });
}
