// Numbers as people type and read them. The spellings are those that the `queens` command reads.

export const PHI = (1 + Math.sqrt(5)) / 2;

const MAX_DIGITS = 1001;
const LIMIT = 10n ** BigInt(MAX_DIGITS);
const MAX_OPERATORS = 16;

const tooLong = () => new RangeError("That is past this page’s limit of 1,001 digits.");

/** @param {bigint} value */
function limited(value) {
  if (value >= LIMIT) throw tooLong();
  return value;
}

/** @param {bigint} base @param {bigint} exponent */
function power(base, exponent) {
  if (base <= 1n && exponent > 0n) return base;
  // Refuse before computing: the power has at least this many bits.
  if (exponent * BigInt(base.toString(2).length - 1) > 4 * MAX_DIGITS) throw tooLong();
  return limited(base ** exponent);
}

/** `1,000`, `2.5e9` and the like. The sign of a negative exponent arrives as `~`. @param {string} text */
function literal(text) {
  if (/^\d{1,3}\.000$/.test(text)) throw new RangeError("That is ambiguous: leave out the point.");
  const parts = /^(\d+(?:_\d+)*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?(?:e(~?\d+))?$/.exec(text);
  if (!parts) throw new RangeError("Type a natural number, such as 47, 1,000 or 10^100.");
  const [, whole, fraction = "", exponent = "0"] = parts;
  const value = limited(BigInt(whole.replace(/[_,]/g, "") + fraction));
  const shift = BigInt(exponent.replace("~", "-")) - BigInt(fraction.length);
  if (shift >= 0n) return limited(value * power(10n, shift));
  if (value % power(10n, -shift)) throw new RangeError("That is not a whole number.");
  return value / power(10n, -shift);
}

/** @param {string} text */
function product(text) {
  /** @param {string} factor */
  const tower = (factor) =>
    factor
      .split("^")
      .map((part) => literal(part.trim()))
      .reduceRight((exponent, base) => power(base, exponent));
  return text.split("*").reduce((value, factor) => limited(value * tower(factor)), 1n);
}

/**
 * Reads `3*10^9-1` exactly, or throws a `RangeError` that says why not.
 * @param {string} typed
 */
export function parseNatural(typed) {
  if (typed.length > 4 * MAX_DIGITS) throw tooLong();
  const text = typed.trim().toLowerCase().replaceAll("**", "^").replaceAll("−", "-");
  const plain = text.replaceAll("e+", "e").replaceAll("e-", "e~");
  if (plain.split(/[-+*^]/).length > MAX_OPERATORS + 1) {
    throw new RangeError(`That has more than ${MAX_OPERATORS} operators.`);
  }
  let sum = 0n;
  for (const term of plain.split(/(?=[-+])/)) {
    sum += term.startsWith("-") ? -product(term.slice(1)) : product(term.replace("+", ""));
  }
  if (sum < 0n) throw new RangeError("That is negative. The board starts at 0.");
  return limited(sum);
}

/** With commas, and a true minus sign. @param {bigint | number} value */
export const grouped = (value) => value.toLocaleString("en-US").replace("-", "−");

/** With a true minus sign. @param {number} value @param {number} places */
export const decimal = (value, places) => value.toFixed(places).replace("-", "−");

/** `1 fault` or `2 faults`. @param {number} count @param {string} noun */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A reader of the numbers in a range. @param {number} least @param {number} most */
export const between = (least, most) => (/** @type {string} */ text) => {
  const value = parseNatural(text);
  if (value < least || value > most) throw new RangeError(`Type a number from ${least} to ${grouped(most)}.`);
  return Number(value);
};

/** The ends alone of a number that is too long for a sentence. @param {bigint | number} value */
export function short(value) {
  const text = `${value}`.replace("-", "−");
  return text.length <= 16 ? text : `${text.slice(0, 5)}…${text.slice(-5)}`;
}
