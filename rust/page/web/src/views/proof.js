// The Proof view: the argument of `docs/proof.md` in seven screens, each with a live picture.

import { between } from "#model/number";
import { Query, address, go } from "#parts/address";
import { button, h, refill } from "#parts/dom";
import { leanList } from "#parts/lean";
import { bounds } from "#screens/bounds";
import { closure } from "#screens/closure";
import { history } from "#screens/history";
import { lines } from "#screens/lines";
import { ratio } from "#screens/ratio";
import { record } from "#screens/record";
import { rule } from "#screens/rule";

/**
 * @import { Params } from "#parts/address"
 * @import { Child } from "#parts/dom"
 *
 * @typedef {object} Dial The number that a screen's slider sets.
 * @property {string} name Its parameter in the address.
 * @property {string} label
 * @property {[least: number, most: number, step: number]} range
 * @property {number} initial
 * @property {(value: number) => string} [spell]
 *
 * @typedef {object} Figure
 * @property {Child} picture
 * @property {Child} caption
 * @property {Child} [controls]
 * @property {Params} [induction] The same thing in the Induction view.
 *
 * @typedef {object} Screen
 * @property {string} title
 * @property {string} tab
 * @property {() => Child} lead The text before the figure.
 * @property {() => Child} text
 * @property {string[]} lean The statements that it is about.
 * @property {Dial} dial
 * @property {(value: number, query: Query, change: (changes: Params) => void) => Figure} figure
 */

const SCREENS = [rule, lines, ratio, record, history, closure, bounds];

/** @param {number} number */
const addressOf = (number) => address("proof", { screen: number });

/** @param {number} number */
function steps(number) {
  const items = SCREENS.map(({ tab }, i) => {
    const attributes = {
      href: addressOf(i + 1),
      "aria-label": `${i + 1} ${tab}`,
      "aria-current": i + 1 === number && "step",
    };
    return h("li", {}, h("a", attributes, h("b", {}, i + 1), " ", h("span", {}, tab)));
  });
  return h("nav", { class: "steps", "aria-label": "The screens of the proof" }, h("ol", {}, items));
}

/** @param {number} number */
function onward(number) {
  const [before, after] = [SCREENS[number - 2], SCREENS[number]];
  return h(
    "div",
    { class: "onward" },
    before && h("a", { class: "button", href: addressOf(number - 1) }, "‹ Back"),
    h(
      "a",
      { class: "button primary", href: after ? addressOf(number + 1) : address("board") },
      after ? `Next: ${after.tab} ›` : "Roam the board ›",
    ),
  );
}

/** @returns {import("#main").View} */
export function proof() {
  let query = new Query("proof", {});
  /** @type {Screen | undefined} */
  let shown;
  const change = (/** @type {Params} */ changes) => go(query.with(changes), "adjust");
  const turn = () => shown && change({ [shown.dial.name]: slider.value });

  /** @param {1 | -1} way */
  function nudge(way) {
    slider.stepUp(way);
    turn();
  }

  const slider = h("input", { type: "range", id: "dial", oninput: turn });
  const label = h("label", { for: "dial" });
  const picture = h("div", { class: "picture" });
  const controls = h("div", { class: "group choices" });
  const caption = h("figcaption", { "aria-live": "polite" });
  const figure = h(
    "figure",
    { class: "card", "data-place": "picture" },
    picture,
    h(
      "div",
      { class: "dial" },
      label,
      button("‹", () => nudge(-1), { "aria-label": "Less" }),
      slider,
      button("›", () => nudge(1), { "aria-label": "More" }),
    ),
    controls,
    caption,
  );
  const induction = h("a", {});
  const element = h("div", { class: "proof" });

  /** @param {Screen} screen @param {number} number */
  function open({ title, lead, text, lean, dial }, number) {
    [slider.min, slider.max, slider.step] = dial.range.map(String);
    refill(
      element,
      steps(number),
      h("div", { class: "lead" }, h("h2", {}, title), lead()),
      figure,
      h(
        "div",
        { class: "rest", "data-place": "text" },
        text(),
        h("div", { class: "note further" }, h("p", {}, "In Lean: ", leanList(lean)), h("p", {}, induction)),
        onward(number),
      ),
    );
  }

  return {
    element,
    show(given) {
      query = given;
      const number = query.get("screen", between(1, SCREENS.length)) ?? 1;
      const screen = SCREENS[number - 1];
      if (screen !== shown) open(screen, number);
      shown = screen;
      const { name, range, initial, spell = String } = screen.dial;
      const value = query.get(name, between(range[0], range[1])) ?? initial;
      const drawn = screen.figure(value, query, change);
      slider.value = `${value}`;
      slider.ariaValueText = spell(value);
      refill(label, screen.dial.label, " ", h("b", {}, spell(value)));
      refill(picture, drawn.picture);
      refill(controls, drawn.controls);
      refill(caption, drawn.caption);
      induction.text = drawn.induction ? "See it in the Induction view" : "Look ahead to the Induction view";
      induction.href = address("induction", drawn.induction);
    },
  };
}
