// Fields for numbers.

import { h } from "#parts/dom";

let fields = 0;

/**
 * A field with its message beside it.
 * @template T
 */
export class Field {
  /** What the address put there. */
  #shown = "";

  /** @param {string} label @param {(text: string) => T} parse It refuses with a `RangeError`. @param {string} [placeholder] */
  constructor(label, parse, placeholder) {
    const id = `field-${++fields}`;
    this.parse = parse;
    this.message = h("span", { class: "message", id: `${id}-message`, role: "alert" });
    const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
    this.input = h("input", { id, placeholder, "aria-describedby": this.message.id, ...plain });
    this.element = h("div", { class: "field" }, h("label", { for: id }, label), this.input, this.message);
  }

  get text() {
    return this.input.value.trim();
  }

  /** Whether the reader has typed something that has not been used yet. */
  get typed() {
    return this.text !== this.#shown.trim();
  }

  /** @param {string | bigint | number} value */
  show(value) {
    this.input.value = this.#shown = `${value}`;
    this.#say("");
  }

  /** The value in the field. If there is none, says why. */
  read() {
    try {
      this.#say("");
      return this.parse(this.text);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#say(error.message);
      return undefined;
    }
  }

  /** @param {string} message */
  #say(message) {
    this.input.ariaInvalid = `${message !== ""}`;
    this.message.textContent = message;
  }
}

/** @param {() => void} submit @param {import("#parts/dom").Child[]} children */
export function form(submit, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { class: "group", onsubmit }, ...children);
}
