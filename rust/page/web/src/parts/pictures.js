// The board as one step sees it, and where that is on the whole board.

import { PHI, grouped, short } from "#model/number";
import { sideOf } from "#model/queens";
import { column, holders } from "#model/rule";
import { isUpperColumn, isUpperRow } from "#model/step";
import { Plot, range } from "#parts/plot";

/**
 * @import { Branch, State } from "#model/history"
 * @import { Column } from "#model/rule"
 * @import { Child } from "#parts/dom"
 * @typedef {"row" | "diagonal" | "antidiagonal"} Line
 */

const SLOPES = { row: 0, diagonal: 1, antidiagonal: -1 };
const CELL = 25;
const MARGIN = { left: 58, right: 30, top: 30, bottom: 24 };

/** The squares near `(n, m)`. Its columns count from `n`, and its rows from `m`. */
class CloseUp {
  plot = Plot.board([-9, 1], [-4, 6], CELL);

  /** @param {State} state @param {Column} [real] The column, if the state is a true one. */
  constructor(state, real) {
    this.state = state;
    this.real = real;
    this.plot.margin = MARGIN;
  }

  /** From a square of column `n` back to the queen that attacks it. @param {string} kind @param {number} v @param {Line} line */
  ray(kind, v, line) {
    const { real } = this;
    const length = real ? real.n - holders(real.n, real.m + v)[line] : 12;
    return this.plot.line(kind, 0, v, -length, v - SLOPES[line] * length);
  }

  /** Each member of a set of the record, with the row in which its line meets column `n`. @param {"R" | "D" | "A"} set */
  members(set) {
    /** @type {Line} */
    const line = set === "R" ? "row" : set === "D" ? "diagonal" : "antidiagonal";
    return this.state[set].map((member) => ({
      member,
      line,
      v: set === "D" ? this.state.w - member : member,
    }));
  }

  candidates() {
    return range(0, this.state.w).map((r) => this.plot.square("candidate", 0, r));
  }

  /** @param {Child[]} marks @param {Child[]} labels */
  draw(marks, labels) {
    const { plot, real, state } = this;
    const earlier = real
      ? range(-9, -1).map((u) => plot.queen("lower earlier", u, column(real.n + u).row - real.m))
      : [];
    const row = (/** @type {number} */ v) => (real ? real.m + v : v > 0 ? `m+${v}` : `m${short(v)}`);
    // The label of diagonal d stands on that line, where it comes in.
    const u = Math.min(1, -3 - state.w);
    return plot.draw(
      "The squares near row m of column n",
      [
        plot.chequers(real ? real.n + real.m : 0),
        plot.through("limit", 0, 0, 0),
        plot.through("limit", 0, state.w, 1),
        ...marks,
        earlier,
      ],
      [
        plot
          .rows()
          .map((v) =>
            v
              ? plot.beside(row(v), v)
              : plot.beside(real && real.m < 1000 ? `m = ${real.m}` : "m", 0, "strong"),
          ),
        plot.below(real ? `n = ${real.n}` : "n", 0, "strong"),
        [-8, -4].map((u) => plot.below(real ? real.n + u : `n${short(u)}`, u)),
        plot.text("d", u - 0.5, state.w + u - 0.5, { kind: "strong" }),
        ...labels,
      ],
    );
  }
}

/** A measure beside a column, from one row to another. @param {Plot} plot @param {number} x @param {number} from @param {number} to */
const measure = (plot, x, from, to) => [
  plot.line("measure", x, from, x, to),
  ...[from, to].map((y) => plot.line("measure", x - 0.2, y, x + 0.2, y)),
];

/** One branch of the step. @param {State} state @param {Branch} branch @param {Column} [real] */
export function stepPicture(state, { queue, outcome: { refused, choice } }, real) {
  const view = new CloseUp(state, real);
  const { plot } = view;
  const symbol = (/** @type {number} */ v) => (v < 0 ? state.h_in.at(v) : queue[v]);
  /** @param {number} v */
  const isHeld = (v) => {
    if (!real) return isUpperRow(symbol(v) ?? "0");
    const x = holders(real.n, real.m + v).row;
    return 0 <= x && x < real.m + v;
  };
  const sets = /** @type {const} */ (["R", "D", "A"]);
  const letters = (/** @type {number} */ row) =>
    sets.filter((set) => view.members(set).some(({ v }) => v === row));
  return view.draw(
    [
      plot.rows().map((v) => isHeld(v) && plot.box("held upper", plot.xs, [v - 0.5, v + 0.5])),
      sets.map((set) => view.members(set).map(({ v, line }) => view.ray("trace lower", v, line))),
      view.candidates(),
      refused.map(({ r, side, line }) => [view.ray(`attack ${side}`, r, line), plot.cross(side, 0, r)]),
    ],
    [
      plot.rows().map((v) => {
        const known = symbol(v);
        return [
          letters(v).length > 0 && plot.text(letters(v).join(""), 1, v, { kind: "lower" }),
          known && plot.text(known, 2.1, v, { kind: isUpperColumn(known) ? "upper" : "lower" }),
        ];
      }),
      plot.text("σ", 2.1, 7.1),
      choice === "upper"
        ? [
            plot.queen("upper", 0, 7.1),
            plot.text(real ? `up in row ${grouped(real.row)}` : "far above", -0.7, 7.1, {
              kind: "upper",
              anchor: "end",
            }),
          ]
        : plot.queen("lower", 0, choice),
    ],
  );
}

/** The squares near `(m, n)`, where the lead `z` is measured. @param {State} state @param {Column} real */
function leadPicture({ z }, { n, m }) {
  const plot = Plot.board([-5, 5], [-5, 5], CELL);
  plot.margin = MARGIN;
  return plot.draw(
    "The squares near row n of column m",
    [
      plot.chequers(n + m),
      plot.box("cursor", plot.xs, [-0.5, 0.5]),
      plot.box("cursor", [-0.5, 0.5], plot.ys),
      plot.through("attack upper", 0, -z, 1),
      plot.columns().map((u) => plot.queen("upper earlier", u, column(m + u).row - n)),
      measure(plot, -0.6, -z, 0),
    ],
    [
      plot.rows().map((v) => plot.beside(v ? n + v : `n = ${n}`, v, v ? "" : "strong")),
      [-4, 0, 4].map((u) => plot.below(u ? m + u : `m = ${m}`, u, u ? "" : "strong")),
      plot.text("z", -0.6, -z / 2, { kind: "strong", right: -13 }),
    ],
  );
}

/** One field of the record, on the real board. @param {"w" | "z" | "R" | "D" | "A"} field @param {State} state @param {Column} real */
export function fieldPicture(field, state, real) {
  if (field === "z") return leadPicture(state, real);
  const view = new CloseUp(state, real);
  const { plot } = view;
  if (field === "w")
    return view.draw(
      [view.candidates(), measure(plot, 1, 0, state.w)],
      [plot.text("w", 2, state.w / 2, { kind: "strong" })],
    );
  const members = view.members(field);
  return view.draw(
    [
      view.candidates(),
      members.map(({ v, line }) => [view.ray("attack lower", v, line), plot.cross("lower", 0, v)]),
    ],
    [
      members.map(({ member, v }) =>
        plot.text(`${member} ∈ ${field}`, 0.7, v, { kind: "lower", anchor: "start" }),
      ),
    ],
  );
}

/** The queens up to column `n`. Those near column `m` reach row `n` and the antidiagonal of `(n, m)`. @param {Column} real */
export function overview({ n, m }) {
  const plot = new Plot([0, 1.06 * n], [0, 1.06 * PHI * n], 170, 170 * PHI);
  plot.margin = { left: 20, right: 6, top: 30, bottom: 24 };
  const stride = Math.ceil(n / 240);
  const queens = range(1, Math.floor(n / stride)).map((i) => ({ x: i * stride, y: column(i * stride).row }));
  const half = Math.max(5, n / 28);
  return plot.draw(
    `The queens up to column ${n}`,
    [
      plot.line("limit", m, 0, m, n),
      plot.line("limit", m, n, n, m),
      plot.line("limit", 0, n, n, n),
      plot.box("candidate", [n - 1.7 * half, n + 0.3 * half], [m - half, m + half]),
      ["upper", "lower"].map((side) =>
        plot.dots(
          side,
          queens.filter((queen) => sideOf(queen) === side),
          n < 100 ? 4.5 : 2.8,
        ),
      ),
    ],
    [
      plot.text("reads here", m, n, { anchor: "end", right: -6, down: -11 }),
      plot.beside("n", n, "strong"),
      plot.below("m", m, "strong"),
      plot.below("n", n, "strong"),
    ],
  );
}
