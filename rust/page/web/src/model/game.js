// The game whose losing squares are the greedy queens'.

import { attackers, lineBetween, queenOf } from "#model/queens";

/**
 * @import { Square } from "#model/queens"
 * @typedef {{ move: Square, reply?: Square }} Turn
 * @typedef {{ start: Square, turns: Turn[], piece: Square }} Game
 */

/** @param {Square} a @param {Square} b */
export const same = (a, b) => a.x === b.x && a.y === b.y;

/** The one square from which there is no move. @param {Square} square */
export const isCorner = ({ x, y }) => x + y === 0n;

/** Whether one move leads from a square to another. @param {Square} from @param {Square} to */
export const allows = (from, to) => (to.x === from.x ? to.y < from.y : lineBetween(to, from) !== undefined);

/** A move to a greedy queen. There is none from her own square. @param {Square} from */
export function winningMove(from) {
  const queen = queenOf(from.x);
  if (queen.y === from.y) return undefined;
  return queen.y < from.y ? queen : attackers(from)[0].queen;
}

/** @param {Square} start @returns {Game} */
export const begin = (start) => ({ start, turns: [], piece: start });

/** The game after the reader's move and the page's reply. @param {Game} game @param {Square} move @returns {Game} */
export function play({ start, turns, piece }, move) {
  if (!allows(piece, move)) throw new RangeError(`Move ${turns.length + 1} is against the rules.`);
  // From a losing square, one step leaves the most room for a slip.
  const reply = isCorner(move) ? undefined : (winningMove(move) ?? { x: move.x - 1n, y: move.y });
  return { start, turns: [...turns, { move, reply }], piece: reply ?? move };
}
