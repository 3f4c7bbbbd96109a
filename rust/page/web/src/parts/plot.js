// A picture in SVG, drawn in the coordinates of what it shows.

import { QUEEN, svg } from "#parts/dom";

/**
 * @import { Child } from "#parts/dom"
 * @typedef {[least: number, most: number]} Span
 */

/** @param {number} from @param {number} to */
export const range = (from, to) => Array.from({ length: Math.max(0, to - from + 1) }, (_, i) => from + i);

/** At most six round numbers from 0 to `most`. @param {number} most */
export function ticks(most) {
  const gap = [5, 10, 20, 50, 100, 200, 500].find((gap) => most < 6 * gap) ?? 1000;
  return range(0, Math.floor(most / gap)).map((i) => i * gap);
}

export class Plot {
  /** The room for labels around the frame. */
  margin = { left: 40, right: 12, top: 12, bottom: 24 };

  /** @param {Span} xs @param {Span} ys @param {number} width @param {number} height */
  constructor(xs, ys, width, height) {
    this.xs = xs;
    this.ys = ys;
    this.width = width;
    this.height = height;
    this.cell = width / (xs[1] - xs[0]);
  }

  /** A part of the board, by its outermost columns and rows. @param {Span} xs @param {Span} ys @param {number} cell */
  static board([left, right], [bottom, top], cell) {
    const [width, height] = [(right - left + 1) * cell, (top - bottom + 1) * cell];
    return new Plot([left - 0.5, right + 0.5], [bottom - 0.5, top + 0.5], width, height);
  }

  X = (/** @type {number} */ x) => (x - this.xs[0]) * this.cell;
  Y = (/** @type {number} */ y) => ((this.ys[1] - y) / (this.ys[1] - this.ys[0])) * this.height;

  columns = () => range(Math.ceil(this.xs[0]), Math.floor(this.xs[1]));
  rows = () => range(Math.ceil(this.ys[0]), Math.floor(this.ys[1]));

  /** @param {string} kind @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 */
  line(kind, x1, y1, x2, y2) {
    return svg("line", { class: kind, x1: this.X(x1), y1: this.Y(y1), x2: this.X(x2), y2: this.Y(y2) });
  }

  /** A line through a point, from side to side. @param {string} kind @param {number} x @param {number} y @param {number} slope */
  through(kind, x, y, slope) {
    const [left, right] = this.xs;
    return this.line(kind, left, y + slope * (left - x), right, y + slope * (right - x));
  }

  /** @param {string} kind @param {Span} xs @param {Span} ys */
  box(kind, [left, right], [bottom, top]) {
    const [x, y] = [this.X(left), this.Y(top)];
    return svg("rect", { class: kind, x, y, width: this.X(right) - x, height: this.Y(bottom) - y });
  }

  /** @param {string} kind @param {number} x @param {number} y */
  square(kind, x, y, half = 0.44) {
    return this.box(kind, [x - half, x + half], [y - half, y + half]);
  }

  /** The dark squares. */
  chequers(parity = 0) {
    const dark = (/** @type {number} */ x) => this.rows().filter((y) => (x + y + parity) % 2 === 0);
    return this.columns().flatMap((x) => dark(x).map((y) => this.square("square", x, y, 0.5)));
  }

  /** @param {string} kind @param {number} x @param {number} y */
  queen(kind, x, y) {
    const transform = `translate(${this.X(x)} ${this.Y(y)}) scale(${this.cell / 22})`;
    return svg("path", { class: kind, d: QUEEN, transform });
  }

  /** @param {string} kind @param {number} x @param {number} y */
  cross(kind, x, y) {
    const arm = this.cell / 5;
    const d = `M${this.X(x) - arm} ${this.Y(y) - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
    return svg("path", { class: `cross ${kind}`, d });
  }

  /** One path, however many the points. @param {string} kind @param {{ x: number, y: number }[]} points @param {number} size */
  dots(kind, points, size) {
    const d = points.map(({ x, y }) => `M${this.X(x).toFixed(1)} ${this.Y(y).toFixed(1)}h0`).join("");
    return svg("path", { class: `dots ${kind}`, d, "stroke-width": size });
  }

  /**
   * @param {string | number} words @param {number} x @param {number} y
   * @param {{ kind?: string, anchor?: string, right?: number, down?: number }} options The shifts are in pixels.
   */
  text(words, x, y, { kind, anchor = "middle", right = 0, down = 0 } = {}) {
    const at = { x: this.X(x) + right, y: this.Y(y) + down };
    return svg("text", { class: kind, ...at, dy: "0.35em", "text-anchor": anchor }, words);
  }

  /** @param {string | number} words @param {number} x @param {string} [kind] */
  below(words, x, kind) {
    return this.text(words, x, this.ys[0], { kind, down: 13 });
  }

  /** @param {string | number} words @param {number} y @param {string} [kind] */
  beside(words, y, kind) {
    return this.text(words, this.xs[0], y, { kind, anchor: "end", right: -7 });
  }

  /** @param {string} label @param {Child[]} inside It is cut off at the frame. @param {Child[]} labels */
  draw(label, inside, labels) {
    const { width, height, margin } = this;
    const size = [margin.left + width + margin.right, margin.top + height + margin.bottom];
    return svg(
      "svg",
      {
        class: "plot",
        viewBox: `${-margin.left} ${-margin.top} ${size.join(" ")}`,
        role: "img",
        "aria-label": label,
      },
      svg("svg", { width, height }, ...inside),
      svg("rect", { class: "frame", width, height }),
      ...labels,
    );
  }
}
