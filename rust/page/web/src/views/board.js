// The Board view: the endless board, one chosen square of it, and the game.

import { allows, begin, play, winningMove } from "#model/game";
import { parseNatural } from "#model/number";
import { nextOnLine, queenOf, sideOf } from "#model/queens";
import { choosing, decimalIn, parsePair, parseSquare, playing, replay, spell } from "#model/scene";
import { Query, go, oneOf } from "#parts/address";
import { Camera, LEAST_SCALE, MOST_SCALE, steer } from "#parts/camera";
import { button, h, refill } from "#parts/dom";
import { Field, form } from "#parts/field";
import { gameCard } from "#parts/game";
import { paint } from "#parts/paint";
import { digitsCard, distanceCard } from "#parts/queen";
import { summary, threats } from "#parts/square";

/**
 * @import { Game } from "#model/game"
 * @import { Side, Square } from "#model/queens"
 * @import { Move, Params } from "#parts/address"
 */

const FIRST_SHOWN = 17n;
const SIDES = /** @type {const} */ (["upper", "lower"]);
/** In pixels: the squares of a new game, and the smallest on which a tap is a move. */
const [GAME_SCALE, TAP_SCALE] = [36, 24];

/** @returns {import("#main").View} */
export function board() {
  let query = new Query("board", {});
  let chosen = queenOf(0n);
  /** @type {Game | undefined} */
  let game;
  /** What the address says of the camera. @type {{ zoom?: number, follow?: Side, centre?: Square, shift?: { x: number, y: number } }} */
  let aim = {};
  /** The queens from whom a line is drawn to the chosen square. @type {Square[]} */
  let attacks = [];
  /** The address, less the camera, for which the cards were made. */
  let told = "";
  let frame = 0;

  const camera = new Camera();
  const columnField = new Field("Column", parseNatural, "47 or 10^100");
  const rowField = new Field("Row", parseNatural, "her own");
  const followButtons = SIDES.map((side) => button(`${side} line`, () => follow(side), { class: side }));
  const canvas = h("canvas", {
    tabindex: 0,
    role: "application",
    "aria-label": "The board",
    "aria-describedby": "keys",
  });
  const square = h("section", { class: "card", "aria-label": "The chosen square", "aria-live": "polite" });
  const table = gameCard({ undo, hint, move: () => move(chosen), end });
  const cards = h("div", { class: "stack cards" });
  const element = h(
    "div",
    { class: "board" },
    h(
      "div",
      { class: "toolbar" },
      form(jump, columnField.element, rowField.element, h("button", { class: "primary" }, "Go")),
      h(
        "div",
        { class: "group" },
        h("div", { class: "group", role: "group", "aria-label": "Follow a line" }, followButtons),
        button("‹", () => stepQueen(-1), { "aria-label": "Previous queen" }),
        button("›", () => stepQueen(1), { "aria-label": "Next queen" }),
        button("−", () => zoom(1 / 1.5), { "aria-label": "Zoom out" }),
        button("+", () => zoom(1.5), { "aria-label": "Zoom in" }),
      ),
    ),
    h("div", { class: "stage" }, canvas),
    cards,
    h(
      "p",
      { class: "note", id: "keys" },
      "Tap a square; drag, pinch or scroll. Keys: arrows choose, Shift and arrows pan, + and − zoom, [ and ] change queen, Enter moves in the game.",
    ),
  );

  /** Puts the camera, as it now is, and these changes into the address. @param {Params} changes @param {Move} how */
  function change(changes = {}, how = "adjust") {
    const { scale, follows, centre, offset } = camera;
    const shift = [offset.x, offset.y].map((part) => Number(part.toFixed(3))).join(",");
    go(
      query.with({
        zoom: Number(scale.toPrecision(4)),
        follow: follows,
        centre: spell(centre),
        shift,
        ...changes,
      }),
      how,
    );
  }

  /** Chooses a square and brings it into sight. @param {Square | undefined} to @param {Move} how @param {Params} changes */
  function choose(to, how = "adjust", changes = {}) {
    if (!to || to.x < 0n || to.y < 0n) return;
    if (camera.follows === sideOf(to) && to.y === queenOf(to.x).y) camera.lookAt(to);
    if (!camera.sees(to)) {
      camera.follows = undefined;
      camera.lookAt(to);
    }
    change({ ...choosing(to), ...changes }, how);
  }

  /** Goes to the square in the fields. An empty row means the queen's own. */
  function jump() {
    const x = columnField.read();
    const y = rowField.text ? rowField.read() : queenOf(x ?? 0n).y;
    if (x !== undefined && y !== undefined)
      choose({ x, y }, "step", { column: columnField.text, row: rowField.text });
  }

  /** @param {1 | -1} way */
  function stepQueen(way) {
    const from = columnField.typed ? columnField.read() : chosen.x;
    if (from === undefined) return;
    const x = from + BigInt(way);
    choose(camera.follows ? nextOnLine(from, way, camera.follows) : queenOf(x < 0n ? 0n : x));
  }

  /** @param {Side} side */
  function follow(side) {
    const from = camera.sees(chosen) ? chosen.x : camera.centre.x;
    camera.follows = camera.follows === side ? undefined : side;
    choose(camera.follows ? nextOnLine(from - 1n, 1, side) : chosen, "step");
  }

  /** @param {number} factor */
  function zoom(factor) {
    const { x, y } = camera.toScreen(camera.sees(chosen) ? chosen : camera.centre);
    camera.zoom(factor, x, y);
    change();
  }

  function start() {
    const zoom = Math.max(GAME_SCALE, Math.round(camera.scale));
    change(
      { ...playing(begin(chosen)), zoom, follow: undefined, centre: undefined, shift: undefined },
      "step",
    );
    canvas.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function end() {
    change({ play: undefined, moves: undefined, hint: undefined }, "step");
  }

  /** @param {Game} next */
  function resume(next) {
    choose(next.piece, "step", playing(next));
    // The button that was pressed may have nothing more to do.
    canvas.focus({ preventScroll: true });
  }

  /** Moves there if the rules allow it, and else only chooses the square. @param {Square} to */
  function move(to) {
    if (game && to.x >= 0n && to.y >= 0n && allows(game.piece, to)) resume(play(game, to));
    else choose(to);
  }

  function undo() {
    if (game)
      resume(game.turns.slice(0, -1).reduce((sofar, turn) => play(sofar, turn.move), begin(game.start)));
  }

  function hint() {
    if (game) choose(winningMove(game.piece) ?? game.piece, "adjust", { hint: "on" });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    /** @param {number} right @param {number} up */
    const arrow = (right, up) => () => {
      if (event.shiftKey) {
        camera.pan(80 * right, 80 * up);
        return change();
      }
      if (camera.follows && right) return stepQueen(right > 0 ? 1 : -1);
      const next = { x: chosen.x + BigInt(right), y: chosen.y + BigInt(up) };
      if (next.x < 0n || next.y < 0n) return;
      if (!camera.sees(next)) camera.pan(right * camera.scale, up * camera.scale);
      choose(next);
    };
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      ArrowLeft: arrow(-1, 0),
      ArrowRight: arrow(1, 0),
      ArrowUp: arrow(0, 1),
      ArrowDown: arrow(0, -1),
      "+": () => zoom(1.5),
      "=": () => zoom(1.5),
      "-": () => zoom(1 / 1.5),
      "[": () => stepQueen(-1),
      "]": () => stepQueen(1),
      Enter: () => move(chosen),
    };
    const action = keys[event.key];
    if (!action || event.ctrlKey || event.metaKey || (event.altKey && event.key.startsWith("Arrow"))) return;
    event.preventDefault();
    action();
  }

  /** Aims the camera as the address says, and paints. What it leaves out is fitted to the screen. */
  function draw() {
    if (!element.isConnected) return;
    [camera.width, camera.height] = [canvas.clientWidth, canvas.clientHeight];
    camera.scale = aim.zoom ?? (game ? GAME_SCALE : Math.min(camera.width / 26, camera.height / 34));
    camera.follows = aim.follow;
    // A square near the corner is shown with the corner.
    camera.lookAt(aim.centre ?? (aim.follow ? chosen : { x: 0n, y: 0n }), aim.shift);
    if (!aim.centre && !camera.sees(chosen)) camera.lookAt(chosen);
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      if (element.isConnected) paint(canvas, camera, { chosen, attacks, piece: game?.piece });
    });
  }

  /** @param {boolean} hinted @param {boolean} allDigits */
  function tell(hinted, allDigits) {
    const isQueen = chosen.y === queenOf(chosen.x).y;
    columnField.show(query.accepted.column ?? chosen.x);
    rowField.show(query.accepted.row ?? (isQueen ? "" : chosen.y));
    element.classList.toggle("playing", game !== undefined);
    attacks = game ? [] : threats(chosen);
    if (game) {
      table.show(game, chosen, hinted);
      if (!table.element.isConnected) refill(cards, table.element);
      return;
    }
    refill(square, summary(chosen, { visit: (queen) => choose(queen, "step"), play: start }));
    const showAll = allDigits ? undefined : () => change({ digits: "all" });
    refill(cards, square, isQueen && [digitsCard(chosen, showAll), chosen.x > 0n && distanceCard(chosen)]);
  }

  canvas.addEventListener("keydown", onKey);
  steer(canvas, camera, {
    moved: change,
    tapped: (to) => (camera.scale < TAP_SCALE ? choose(to) : move(to)),
  });
  new ResizeObserver(draw).observe(canvas);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);

  return {
    element,
    show(given) {
      query = given;
      const first = query.get("play", parseSquare);
      game = first && (query.get("moves", (moves) => replay(first, moves)) ?? begin(first));
      const x = query.get("column", parseNatural);
      const home = x === undefined && game ? game.piece : queenOf(x ?? FIRST_SHOWN);
      chosen = { x: home.x, y: query.get("row", parseNatural) ?? home.y };
      const [hinted, allDigits] = [query.get("hint", oneOf(["on"])), query.get("digits", oneOf(["all"]))];
      // A drag changes only the camera, and must not wait for the cards.
      const story = query.with({});
      if (story !== told) tell(hinted !== undefined, allDigits !== undefined);
      told = story;
      aim = {
        zoom: query.get("zoom", decimalIn(LEAST_SCALE, MOST_SCALE)),
        follow: query.get("follow", oneOf(SIDES)),
        centre: query.get("centre", parseSquare),
        shift: query.get("shift", (text) => parsePair(text, decimalIn(-3, 3))),
      };
      followButtons.forEach((element, i) => (element.ariaPressed = `${aim.follow === SIDES[i]}`));
      draw();
    },
  };
}
