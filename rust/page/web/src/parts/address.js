// An address is `#view?name=value&…`. It is the page's only state: a control changes the address,
// and the view draws what the address says.

/**
 * @typedef {Record<string, string | number | bigint | undefined>} Params
 *
 * @typedef {"jump" | "step" | "adjust"} Move A jump scrolls to its target, and the others stay where
 * the reader is. Back undoes a jump or a step, and passes over adjustments.
 */

/** Browsers limit how often the address may change: to once in so many milliseconds, at worst. */
const PAUSE = 120;

/** The address. The browser's is at most one pause behind it. */
let hash = location.hash;
let timer = 0;
/** @type {{ show: (move: Move) => void, changed: () => void }} */
let listeners;

/** @param {typeof listeners} given */
export function listen(given) {
  listeners = given;
  addEventListener("popstate", () => {
    hash = location.hash;
    listeners.show("jump");
  });
}

export function read() {
  const [view, ...query] = hash.slice(1).split("?");
  // A typed `+` is a sum here, and no space.
  const params = new URLSearchParams(query.join("?").replaceAll("+", "%2B"));
  return { view, params: Object.fromEntries(params) };
}

/** @param {string} view @param {Params} params */
export function address(view, params = {}) {
  const given = Object.entries(params).filter(([, value]) => value !== undefined && value !== "");
  const encode = (/** @type {unknown} */ text) =>
    encodeURIComponent(`${text}`).replace(/%(2C|2F|3B|5E)/g, decodeURIComponent);
  const query = given.map((pair) => pair.map(encode).join("=")).join("&");
  return query ? `#${view}?${query}` : `#${view}`;
}

function flush() {
  if (hash !== location.hash) history.replaceState(null, "", hash);
}

function throttle() {
  const behind = hash !== location.hash;
  flush();
  timer = behind ? window.setTimeout(throttle, PAUSE) : 0;
}

/** Records what is shown already. @param {string} next */
export function remember(next) {
  hash = next;
  if (!timer) throttle();
  listeners.changed();
}

/** @param {string} next @param {Move} move */
export function go(next, move) {
  if (move === "adjust" || next === hash) remember(next);
  else {
    flush();
    history.pushState(null, "", next);
    hash = location.hash;
  }
  listeners.show(move);
}

/** Reads the parameters of an address, and keeps a sentence for each that cannot be read. */
export class Query {
  /** The text of each parameter that was read. @type {Record<string, string>} */
  accepted = {};
  /** @type {string[]} */
  #refusals = [];
  #unread;

  /** @param {string} view @param {Record<string, string>} params */
  constructor(view, params) {
    this.view = view;
    this.#unread = new Map(Object.entries(params).filter(([, text]) => text !== ""));
  }

  /**
   * @template T
   * @param {string} name @param {(text: string) => T} parse It refuses with a `RangeError`.
   */
  get(name, parse) {
    const text = this.#unread.get(name);
    if (text === undefined) return undefined;
    this.#unread.delete(name);
    try {
      const value = parse(text);
      this.accepted[name] = text;
      return value;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#refusals.push(`“${name}=${text.length > 60 ? `${text.slice(0, 60)}…` : text}”: ${error.message}`);
      return undefined;
    }
  }

  problems() {
    const unknown = [...this.#unread.keys()].map((name) => `“${name}” means nothing here.`);
    return [...this.#refusals, ...unknown];
  }

  /** This address with some changes, and less its place and what could not be read. @param {Params} changes */
  with(changes) {
    return address(this.view, { ...this.accepted, at: undefined, ...changes });
  }
}

/**
 * A reader of one of these words.
 * @template {string} T
 * @param {readonly T[]} words
 */
export const oneOf = (words) => (/** @type {string} */ text) => {
  const word = words.find((word) => word === text);
  if (!word) throw new RangeError(`It can be ${words.join(" or ")}.`);
  return word;
};
