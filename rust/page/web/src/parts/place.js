// How far the reader has scrolled, as `at=NAME~SHARE` in the address: the element with that
// `data-place` is at the top of the window, less that share of its height. Unlike a count of pixels,
// this means the same on another screen.

import { address, read, remember } from "#parts/address";

/** @typedef {{ element: HTMLElement, share: number }} Place */

/** Where the view is when its address has no `at`. @type {Place} */
let home = { element: document.body, share: 0 };
/** The scroll that the address describes. */
let recorded = 0;

/** @returns {HTMLElement[]} */
const places = () =>
  [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-place]"))].filter(
    (element) => element.offsetHeight > 0,
  );

/** The height in the window at which a place is shown, below any bar that sticks to the top. */
const edge = () => (document.querySelector(".bar")?.clientHeight ?? 0) + 12;

/** @param {Place} place */
function scrollOf({ element, share }) {
  const { top, height } = element.getBoundingClientRect();
  const most = document.documentElement.scrollHeight - document.documentElement.clientHeight;
  return Math.max(0, Math.min(most, Math.round(scrollY + top + share * height - edge())));
}

/** @param {string} text @returns {Place} */
export function parsePlace(text) {
  const [name, share = "0"] = text.split("~");
  const element = places().find(({ dataset }) => dataset.place === name);
  if (!element || !Number.isFinite(Number(share))) throw new RangeError("This view has no such place.");
  return { element, share: Number(share) };
}

/** The last place that begins above the edge. @returns {Place} */
function here() {
  const line = edge();
  const boxes = places().map((element) => ({ element, box: element.getBoundingClientRect() }));
  const { element, box } = boxes.reduce((best, next) =>
    next.box.top <= line + 1 && next.box.top > best.box.top ? next : best,
  );
  return { element, share: scrollY > 0 ? (line - box.top) / box.height : 0 };
}

/** @param {Place} place */
const spell = ({ element, share }) =>
  `${element.dataset.place}~${Number(share.toFixed(4))}`.replace(/~0$/, "");

function record() {
  recorded = scrollY;
  const { view, params } = read();
  remember(
    address(view, { ...params, at: Math.abs(scrollY - scrollOf(home)) < 1 ? undefined : spell(here()) }),
  );
}

/** Records the place, if the reader has scrolled. */
export function notice() {
  if (scrollY !== recorded) record();
}

/** Scrolls to a place, or else to the view's own target. @param {HTMLElement} target @param {Place | undefined} place */
export function arrive(target, place) {
  home = { element: target, share: 0 };
  scrollTo(0, scrollOf(place ?? home));
  recorded = scrollY;
}

/**
 * Keeps the control in use under the finger while the view changes. If that control goes, or sticks
 * to the window anyway, keeps what is at the edge.
 * @returns {(target: HTMLElement) => void} To be called after the change.
 */
export function hold() {
  const control = /** @type {HTMLElement} */ (document.activeElement);
  const marks = [control.closest(".bar") ? undefined : control, here().element].flatMap((element) =>
    element && element !== document.body ? [{ element, top: element.getBoundingClientRect().top }] : [],
  );
  /** The element, or the one that has replaced it. @param {HTMLElement} element */
  function heir(element) {
    if (element.isConnected) return element;
    const { key, place } = element.dataset;
    return document.querySelector(
      key ? `[data-key="${CSS.escape(key)}"]` : `[data-place="${CSS.escape(place ?? "")}"]`,
    );
  }
  return (target) => {
    const mark = marks.find(({ element }) => heir(element)?.getClientRects().length);
    if (mark && scrollY > 0) scrollBy(0, (heir(mark.element)?.getBoundingClientRect().top ?? 0) - mark.top);
    home = { element: target, share: 0 };
    record();
  };
}
