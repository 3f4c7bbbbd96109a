// Shows the view that the address names.

import { report, unaudited } from "#model/claim";
import { damaged } from "#model/data";
import { Query, address, go, listen, read } from "#parts/address";
import { verdictBadge } from "#parts/audit";
import { h, refill, warning } from "#parts/dom";
import { arrive, hold, notice, parsePlace } from "#parts/place";
import { board } from "#views/board";
import { induction } from "#views/induction";
import { proof } from "#views/proof";
import { theorems } from "#views/theorems";

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(query: Query) => HTMLElement | void} show It may name the element to scroll to.
 */

/** @type {Map<string, () => View>} */
const makers = new Map(Object.entries({ proof, board, induction, theorems }));
/** @type {Map<string, View>} */
const views = new Map();
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const tabs = [...document.querySelectorAll("a")];
const doubts = h("div", { class: "notices" });
const problems = h("div", { class: "notices", role: "alert" });
const stage = h("div", { class: "view" });

function current() {
  const { view } = read();
  return makers.has(view) ? view : report ? "theorems" : "proof";
}

/** The tab of each view leads back to where the reader left it. */
function markTabs() {
  for (const tab of tabs) {
    const open = tab.hash.split("?")[0] === `#${current()}`;
    tab.ariaCurrent = open ? "page" : null;
    if (!open) continue;
    tab.href = address(current(), read().params);
    document.title = `${tab.text} · Golden Queens`;
  }
}

/** Draws the view, and says what is wrong with its address. */
function draw() {
  const [name, asked] = [current(), read()];
  const query = new Query(name, asked.params);
  try {
    const view = views.get(name) ?? /** @type {() => View} */ (makers.get(name))();
    views.set(name, view);
    if (!view.element.isConnected) stage.replaceChildren(view.element);
    const target = view.show(query) ?? document.body;
    const place = query.get("at", parsePlace);
    const unread = [
      asked.view && asked.view !== name && `There is no view “${asked.view}”.`,
      ...query.problems(),
    ];
    const message = unread.filter(Boolean).join(" ");
    refill(problems, message && warning(h("b", {}, "Part of this address was left out. "), message));
    return { target: message ? document.body : target, place };
  } catch (error) {
    stage.replaceChildren();
    refill(problems, warning(`This view cannot be shown: ${/** @type {Error} */ (error).message}.`));
    return { target: document.body };
  }
}

/** @param {import("#parts/address").Move} move */
function show(move) {
  const release = move !== "jump" && hold();
  const { target, place } = draw();
  if (release) release(target);
  else {
    arrive(target, place);
    // The keyboard goes on from what the reader came for.
    const start = target === document.body ? (place?.element ?? main) : target;
    start.tabIndex = -1;
    if (document.activeElement !== document.body || start !== main) start.focus({ preventScroll: true });
  }
  markTabs();
}

/** What the last click was on. @type {string | null | undefined} */
let clicked;

/** @param {MouseEvent} event */
function onClick(event) {
  const control = /** @type {Element} */ (event.target).closest("a, button");
  const before = clicked;
  clicked = control?.ariaLabel ?? control?.textContent;
  if (event.detail > 1 && clicked !== before) {
    // The first click of a double click has put something else under the pointer.
    event.preventDefault();
    event.stopPropagation();
  } else if (control instanceof HTMLAnchorElement && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    notice();
    go(control.hash, "jump");
  }
}

main.append(doubts, problems, stage);
if (report) document.querySelector("header")?.append(verdictBadge(report));
refill(
  doubts,
  report?.verdict === "failed" &&
    warning(
      h("b", {}, "The audit failed. "),
      "Read what follows as claimed, and not as proved.",
      unaudited().map((name) => ` It read another ${name} than this page shows.`),
    ),
);
damaged().then((names) => {
  if (!names?.length) return;
  const cause = `The hash of ${names.join(" and of ")} is wrong, so do not trust what is drawn from it.`;
  doubts.append(warning(h("b", {}, "This page is damaged. "), cause));
});

history.scrollRestoration = "manual";
addEventListener("click", onClick, true);
addEventListener("scroll", notice);
listen({ show, changed: markTabs });
show("jump");
