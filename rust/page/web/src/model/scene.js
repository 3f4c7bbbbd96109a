// What the Board view shows, as its address spells it.

import { begin, play } from "#model/game";
import { parseNatural } from "#model/number";
import { queenOf } from "#model/queens";

/**
 * @import { Game } from "#model/game"
 * @import { Square } from "#model/queens"
 */

/** @param {Square} square */
export const spell = ({ x, y }) => `${x},${y}`;

/** @template T @param {string} text @param {(part: string) => T} parse */
export function parsePair(text, parse) {
  const parts = text.split(",");
  if (parts.length !== 2) throw new RangeError("Give two numbers with a comma between them.");
  return { x: parse(parts[0]), y: parse(parts[1]) };
}

/** @param {string} text @returns {Square} */
export const parseSquare = (text) => parsePair(text, parseNatural);

/** A reader of decimals in a range. @param {number} least @param {number} most */
export const decimalIn = (least, most) => (/** @type {string} */ text) => {
  if (!(least <= Number(text) && Number(text) <= most))
    throw new RangeError(`Give a number from ${least} to ${most}.`);
  return Number(text);
};

/** The parameters that choose a square. A queen's row is left out. @param {Square} square */
export const choosing = ({ x, y }) => ({
  column: x,
  row: y === queenOf(x).y ? undefined : y,
  hint: undefined,
  digits: undefined,
});

/** The page's replies follow from the reader's moves, so only those are spelt. @param {Game} game */
export const playing = ({ start, turns, piece }) => ({
  ...choosing(piece),
  play: spell(start),
  moves: turns.map(({ move }) => spell(move)).join(";"),
});

/** @param {Square} start @param {string} moves */
export const replay = (start, moves) => moves.split(";").map(parseSquare).reduce(play, begin(start));
