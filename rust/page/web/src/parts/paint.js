// Paints the part of the board that the camera sees.

import { SLOPE, distance, queensFrom, sideOf } from "#model/queens";
import { GUTTER } from "#parts/camera";
import { QUEEN } from "#parts/dom";

/**
 * @import { Square } from "#model/queens"
 * @import { Camera } from "#parts/camera"
 * @typedef {{ chosen: Square, attacks: Square[], piece?: Square }} Marks
 */

const crown = new Path2D(QUEEN);

/** A canvas's pen at the screen's own resolution, and the colours of the theme. @param {HTMLCanvasElement} canvas */
export function prepare(canvas) {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  const style = getComputedStyle(canvas);
  pen.font = `12px ${style.fontFamily}`;
  return { pen, colour: (/** @type {string} */ name) => style.getPropertyValue(`--${name}`) };
}

/** @param {HTMLCanvasElement} canvas @param {Camera} camera @param {Marks} marks */
export function paint(canvas, camera, { chosen, attacks, piece }) {
  const { pen, colour } = prepare(canvas);
  const { width, height, scale } = camera;
  const [low, high] = [camera.toSquare(0, height), camera.toSquare(width, 0)];
  const first = { x: low.x < 0n ? 0n : low.x, y: low.y < 0n ? 0n : low.y };
  const [columns, rows] = [Number(high.x - first.x) + 1, Number(high.y - first.y) + 1];
  const corner = camera.toScreen(first);

  /** @param {string} name @param {number} alpha */
  function ink(name, alpha = 1, thickness = 1) {
    pen.fillStyle = pen.strokeStyle = colour(name);
    [pen.globalAlpha, pen.lineWidth] = [alpha, thickness];
  }

  /** @param {{ x: number, y: number }} a @param {{ x: number, y: number }} b */
  function segment(a, b) {
    pen.beginPath();
    pen.moveTo(a.x, a.y);
    pen.lineTo(b.x, b.y);
    pen.stroke();
  }

  /** Part of a row, column or diagonal, whose ends may be far out of sight. @param {Square} from @param {Square} to */
  function ray(from, to) {
    const [dx, dy] = [to.x - from.x, to.y - from.y].map((d) => (d > 0n ? 1n : d < 0n ? -1n : 0n));
    const length = dx ? (to.x - from.x) * dx : (to.y - from.y) * dy;
    const middle = dx ? (camera.centre.x - from.x) * dx : (camera.centre.y - from.y) * dy;
    const reach = BigInt(Math.ceil((width + height) / scale));
    const [a, b] = [middle - reach, middle + reach]
      .map((t) => (t < 0n ? 0n : t > length ? length : t))
      .map((t) => camera.toScreen({ x: from.x + t * dx, y: from.y + t * dy }));
    segment(a, b);
  }

  /** @param {Square} square @param {number} size */
  function queen(square, size = scale) {
    const { x, y } = camera.toScreen(square);
    if (y < -size || y > height + size) return;
    pen.save();
    pen.translate(x, y);
    if (size < 10) {
      pen.beginPath();
      pen.arc(0, 0, Math.max(1.1, size * 0.38), 0, 2 * Math.PI);
      pen.fill();
    } else {
      pen.scale(size / 20, size / 20);
      pen.fill(crown);
    }
    pen.restore();
  }

  if (scale > 5) {
    ink("square", Math.min(1, (scale - 5) / 9));
    const parity = Number((first.x + first.y) % 2n);
    for (let i = 0; i < columns; i++) {
      for (let j = (i + parity) % 2; j < rows; j += 2) {
        pen.fillRect(corner.x + (i - 0.5) * scale, corner.y - (j + 0.5) * scale, scale, scale);
      }
    }
  }

  const lines = /** @type {const} */ ([
    ["faint", 1, Number(first.y - first.x), "y = x"],
    ["upper", SLOPE.upper, distance(first, "upper"), "y = xφ"],
    ["lower", SLOPE.lower, distance(first, "lower"), "y = x/φ"],
  ]);
  for (const [name, slope, below, label] of lines) {
    if (Math.abs(below) > 2 * (columns + rows)) continue;
    const at = (/** @type {number} */ x) => ({ x, y: corner.y + below * scale - (x - corner.x) * slope });
    ink(name, 0.7, 1.25);
    pen.setLineDash(name === "faint" ? [4, 5] : []);
    segment(at(first.x ? 0 : corner.x), at(width));
    // Each label stands clear of its line's queens, near where the line leaves the picture.
    const [right, down] = {
      faint: [4, 14],
      upper: [4 + Math.min(scale, 30), 14],
      lower: [4, 14 + Math.min(2.5 * scale, 60)],
    }[name];
    const room = width - pen.measureText(label).width - right - 8;
    const end = at(Math.min(room, corner.x + (at(corner.x).y - 24) / slope));
    ink(name === "faint" ? "muted" : `${name}-text`);
    if (end.x + right > GUTTER.left && end.y + down < height - GUTTER.bottom - 4)
      pen.fillText(label, end.x + right, end.y + down);
  }
  pen.setLineDash([]);

  pen.lineCap = "round";
  if (piece) {
    const { x, y } = piece;
    const least = x < y ? x : y;
    ink("gold", 0.28, Math.max(2, scale * 0.5));
    for (const to of [
      { x: 0n, y },
      { x, y: 0n },
      { x: x - least, y: y - least },
      { x: 0n, y: x + y },
    ])
      ray(piece, to);
  }
  for (const from of attacks) {
    ink(sideOf(from), 0.3, Math.max(2, scale * 0.3));
    ray(chosen, from);
  }
  for (const square of queensFrom(first.x, columns)) {
    ink(square.x ? sideOf(square) : "ink");
    queen(square);
  }
  if (piece) {
    const [{ x, y }, size] = [camera.toScreen(piece), Math.max(scale, 14)];
    ink("gold");
    pen.fillRect(x - size / 2, y - size / 2, size, size);
    pen.fillStyle = "#1f2528";
    queen(piece, size);
  }
  const [mark, side] = [camera.toScreen(chosen), Math.max(scale, 8) + 3];
  ink("ink", 1, 1.75);
  pen.beginPath();
  pen.roundRect(mark.x - side / 2, mark.y - side / 2, side, side, 4);
  pen.stroke();

  ink("card");
  pen.fillRect(0, 0, GUTTER.left, height - GUTTER.bottom);
  pen.fillRect(0, height - GUTTER.bottom, width, GUTTER.bottom);
  ink("muted");
  pen.textBaseline = "middle";
  const gap = BigInt([1, 2, 5, 10, 20, 50, 100].find((gap) => gap * scale >= 56) ?? 200);
  const label = (/** @type {bigint} */ value) => (value < 100_000n ? `${value}` : `…${`${value}`.slice(-3)}`);
  pen.textAlign = "center";
  for (let x = first.x - (first.x % gap); x <= high.x; x += gap) {
    const at = camera.toScreen({ x, y: first.y }).x;
    if (at >= GUTTER.left && at <= width - 16) pen.fillText(label(x), at, height - GUTTER.bottom / 2);
  }
  pen.textAlign = "right";
  for (let y = first.y - (first.y % gap); y <= high.y; y += gap) {
    const at = camera.toScreen({ x: first.x, y }).y;
    if (at >= 10 && at <= height - GUTTER.bottom) pen.fillText(label(y), GUTTER.left - 8, at);
  }
}
