// The game's controls, and what it has to say.

import { allows, isCorner, same, winningMove } from "#model/game";
import { button, h, note, prose, refill } from "#parts/dom";
import { lean } from "#parts/lean";
import { named } from "#parts/square";

/**
 * @import { Game, Turn } from "#model/game"
 * @import { Square } from "#model/queens"
 */

/** @param {Turn} turn */
const told = ({ move, reply }) =>
  `You move to ${named(move)}.${reply ? ` The page moves to ${named(reply)}.` : ""}`;

/** @param {Game} game @param {Square} chosen @param {boolean} hinted */
function prompt({ turns, piece }, chosen, hinted) {
  if (isCorner(piece))
    return turns.length > 0 && !turns.at(-1)?.reply
      ? "The page cannot move. You win!"
      : "You cannot move, so you lose.";
  if (hinted) {
    const best = winningMove(piece);
    return best ? `A move to ${named(best)} wins.` : "Every move from here loses to best play.";
  }
  if (same(chosen, piece)) return "Your turn: tap a square on a gold line.";
  return allows(piece, chosen)
    ? `You can move to ${named(chosen)}.`
    : `${named(chosen)} is not on a gold line.`;
}

/** Its buttons never change places, so that none comes under a finger unasked. @param {Record<"undo" | "hint" | "move" | "end", () => void>} on */
export function gameCard(on) {
  const [undo, hint] = [button("Undo", on.undo), button("Hint", on.hint)];
  const move = button("Move here", on.move, { class: "primary" });
  const status = h("div", { class: "turn", role: "status" });
  const log = h("ol", { class: "log", "aria-label": "The earlier moves" });
  const element = h(
    "section",
    { class: "card game", "aria-label": "The game" },
    h("div", { class: "group" }, undo, hint, move, button("End", on.end, { "aria-label": "End the game" })),
    status,
    note(
      prose`Take turns to move the gold queen left, down, or along either diagonal to the left. Whoever cannot move
        loses. The losing squares are the greedy queens’, by ${lean("losing_iff_queen")}.`,
    ),
    log,
  );
  return {
    element,
    /** @param {Game} game @param {Square} chosen @param {boolean} hinted */
    show(game, chosen, hinted) {
      const lines = [`The gold queen starts on ${named(game.start)}.`, ...game.turns.map(told)];
      undo.disabled = game.turns.length === 0;
      hint.disabled = isCorner(game.piece);
      move.disabled = !allows(game.piece, chosen);
      refill(status, h("p", {}, lines.pop()), h("p", {}, h("b", {}, prompt(game, chosen, hinted))));
      refill(
        log,
        lines.map((line) => h("li", {}, line)),
      );
    },
  };
}
