// The Theorems view: the statements, the definitions that they use, and the certificates' hashes.

import { claim, report } from "#model/claim";
import { counted } from "#model/number";
import { Query, go } from "#parts/address";
import { verdictCard } from "#parts/audit";
import { addressOf, definitionCard, hashRows, theoremCard } from "#parts/declarations";
import { h, marked, p, refill } from "#parts/dom";

/**
 * @import { Child } from "#parts/dom"
 * @typedef {(name: string, title: string, fill: () => Child) => HTMLElement} Fold A part that opens, and is drawn then.
 */

/**
 * The items by their keys, in order.
 * @template T
 * @param {T[]} items @param {(item: T) => string} keyOf
 */
function grouped(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

/** The main theorem's file comes before the subjects'. @param {import("#model/claim").Definition[]} definitions */
const mainFirst = (definitions) =>
  definitions.toSorted(
    (a, b) => Number(b.file.endsWith("/Statement.lean")) - Number(a.file.endsWith("/Statement.lean")),
  );

/** @returns {import("#main").View} */
export function theorems() {
  const { theorems, definitions } = claim();
  let query = new Query("theorems", {});
  /** @type {string[]} */
  let opened = [];
  /** @type {Map<string, (open: boolean) => void>} */
  const folds = new Map();
  /** @type {{ name: string, title: string, part: boolean }[]} */
  const contents = [];

  /** @type {Fold} */
  function fold(name, title, fill) {
    /** @param {Event} event */
    function onclick(event) {
      event.preventDefault();
      const open = details.open ? opened.filter((other) => other !== name) : [...opened, name];
      go(query.with({ open: open.join(",") }), "adjust");
    }
    const body = h("div", {});
    const details = h("details", {}, h("summary", { onclick }, title), body);
    folds.set(name, (open) => {
      if (open && !body.hasChildNodes()) refill(body, fill());
      details.open = open;
    });
    return details;
  }

  /** A part of the view that the contents list. @param {"h2" | "h3"} tag @param {string} name @param {string} title @param {() => Child[]} fill */
  function section(tag, name, title, fill) {
    contents.push({ name, title: title.replaceAll("`", ""), part: tag === "h2" });
    return h("section", { class: "part" }, h(tag, { "data-place": name }, marked(title)), ...fill());
  }

  const verdict = report && verdictCard(report, fold);
  verdict?.setAttribute("data-place", "audit");
  if (report) contents.push({ name: "audit", title: "The audit", part: true });
  const text = h(
    "div",
    { class: "text" },
    verdict,
    section("h2", "lean/Challenge.lean", "Theorems", () => [
      p`All ${theorems.length} public theorems, as Lean prints them. An underlined name leads to its definition,
        and the others are Lean’s own. \`K\` is any ordered field, such as the reals.`,
      !report && p`To have Lean check them, run \`make certify\` or \`make audit\`.`,
      grouped(theorems, ({ section }) => section ?? "Others").map(([title, group]) =>
        section("h3", title, title, () =>
          group.map((one) => theoremCard(one, fold, (name) => anchors.has(name))),
        ),
      ),
    ]),
    section("h2", "definitions", "Definitions", () => [
      report?.claim && p`These are today’s. The report is of an earlier release, and its own follow them.`,
      grouped(mainFirst(definitions), ({ file }) => file).map(([file, group]) =>
        section("h3", file, file.replace("lean/Queens/", ""), () => group.map(definitionCard)),
      ),
    ]),
    report?.claim &&
      section("h2", "source", "The audited files", () =>
        (report?.claim ?? []).map(({ path, text }) =>
          fold(path, path, () => h("pre", { class: "lean" }, text)),
        ),
      ),
    section("h2", "hashes", "Certificates", () => [
      p`The hashes of the files that Lean’s build reads. The page carries some of those files, and your browser
        hashes them again.`,
      h("dl", { class: "card hashes" }, hashRows()),
    ]),
  );
  /** All that an address can name. @type {Map<string, HTMLElement>} */
  const anchors = new Map(
    [.../** @type {NodeListOf<HTMLElement>} */ (text.querySelectorAll("[data-place]"))].map((element) => [
      `${element.dataset.place}`,
      element,
    ]),
  );
  const cards = [...text.querySelectorAll("article")].map((card) => ({
    card,
    words: [...card.querySelectorAll("h4, p, pre")]
      .map((part) => part.textContent)
      .join(" ")
      .toLowerCase(),
  }));

  /** A name may leave out its namespaces, if only one has that end. @param {string} name */
  function resolve(name) {
    const found = anchors.has(name)
      ? [name]
      : [...anchors.keys()].filter((full) => full.endsWith(`.${name}`));
    if (found.length > 1) throw new RangeError(`It could be ${found.join(" or ")}.`);
    if (found.length === 0) throw new RangeError("No theorem or definition has that name. Try the search.");
    return anchors.get(found[0]);
  }

  /** @param {string} list */
  function parseOpened(list) {
    const unknown = list.split(",").find((name) => !folds.has(name));
    if (unknown !== undefined) throw new RangeError(`Nothing opens by the name “${unknown}”.`);
    return list.split(",");
  }

  /** Leaves the cards that have all the words. @param {string} sought */
  function filter(sought) {
    const terms = sought.toLowerCase().split(/\s+/).filter(Boolean);
    for (const { card, words } of cards) card.hidden = !terms.every((term) => words.includes(term));
    text.classList.toggle("found", terms.length > 0);
    const count = (/** @type {string} */ kind) =>
      counted(text.querySelectorAll(`.${kind}:not([hidden])`).length, kind);
    tally.textContent = terms.length > 0 ? `Found ${count("theorem")} and ${count("definition")}.` : "";
    if (search.value !== sought) search.value = sought;
  }

  function oninput() {
    scrollTo(0, 0);
    go(query.with({ find: search.value, name: undefined }), "adjust");
  }

  function onchange() {
    go(addressOf(menu.value), "jump");
    menu.selectedIndex = 0;
  }

  const search = h("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search the theorems and definitions",
    autocapitalize: "off",
    oninput,
  });
  const tally = h("p", { class: "note", role: "status" });
  // A narrow screen has this menu in place of the list.
  const menu = h(
    "select",
    { "aria-label": "Contents", onchange },
    h("option", { hidden: true }, "Contents"),
    contents.map(({ name, title, part }) => h("option", { value: name }, part ? title : `\u2003${title}`)),
  );
  const list = contents.map(({ name, title, part }) =>
    h("li", { class: part && "main" }, h("a", { href: addressOf(name) }, title)),
  );

  return {
    element: h(
      "div",
      { class: "theorems" },
      h("nav", { class: "contents", "aria-label": "Contents" }, h("ol", {}, list)),
      h("div", {}, h("div", { class: "bar" }, search, menu, tally), text),
    ),
    show(given) {
      query = given;
      opened = query.get("open", parseOpened) ?? [];
      for (const [name, open] of folds) open(opened.includes(name));
      filter(query.get("find", String) ?? "");
      text.querySelector(".sought")?.classList.remove("sought");
      const target = query.get("name", resolve);
      target?.classList.add("sought");
      return target;
    },
  };
}
