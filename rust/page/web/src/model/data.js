// What `queens explore` puts into the page. `rust/page` writes it.

/**
 * @typedef {object} Data
 * @property {Record<string, string[]>} files The lines of some files of `certificates/`, by name.
 * @property {import("#model/claim").Claim} claim
 * @property {import("#model/claim").Report | null} report
 */

/** @type {Data} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** @param {string} name */
export const file = (name) => data.files[name].join("\n");

/** A certificate's content. @param {string} name @param {string} text */
export function parsed(name, text = file(name)) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`${name} is damaged, and is not JSON`);
  }
}

/**
 * @template T
 * @param {() => T} make
 * @returns {() => T} The same function, which does its work on the first call alone.
 */
export function once(make) {
  /** @type {T | undefined} */
  let made;
  return () => (made ??= make());
}

/** The lines of `SHA256SUMS`. @type {Record<string, string>} */
export const hashes = Object.fromEntries(
  data.files.SHA256SUMS.filter(Boolean).map((line) => line.split("  ").reverse()),
);

/** The certificates that the page carries. */
export const carried = Object.keys(data.files).filter((name) => name !== "SHA256SUMS");

/** Those that differ from their hashes. Browsers offer SHA-256 only to a file, or over HTTPS. */
export const damaged = once(async () => {
  if (!isSecureContext) return undefined;
  const names = [];
  for (const name of carried) {
    const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(file(name)));
    const hash = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    if (hash !== hashes[name]) names.push(name);
  }
  return names;
});
