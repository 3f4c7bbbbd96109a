// Which part of the endless board is in sight. The centre is a square, exact at any size, and a
// small offset; everything on the screen is measured from there.

import { SLOPE, distance, rowOnLine } from "#model/queens";

/** @import { Side, Square } from "#model/queens" */

export const [LEAST_SCALE, MOST_SCALE] = [0.5, 96];
/** The room for the numbers of the rows and columns, in pixels. */
export const GUTTER = { left: 48, bottom: 28 };

export class Camera {
  centre = { x: 0n, y: 0n };
  offset = { x: 0, y: 0 };
  /** Pixels to a square. */
  scale = 20;
  width = 0;
  height = 0;
  /** The line that the centre stays on. @type {Side | undefined} */
  follows;

  /** Where a square's middle is, in pixels. @param {Square} square */
  toScreen({ x, y }) {
    return {
      x: this.width / 2 + (Number(x - this.centre.x) - this.offset.x) * this.scale,
      y: this.height / 2 - (Number(y - this.centre.y) - this.offset.y) * this.scale,
    };
  }

  /** @param {number} x @param {number} y @returns {Square} */
  toSquare(x, y) {
    return {
      x: this.centre.x + BigInt(Math.round(this.offset.x + (x - this.width / 2) / this.scale)),
      y: this.centre.y + BigInt(Math.round(this.offset.y - (y - this.height / 2) / this.scale)),
    };
  }

  /** Whether a square is in sight, and clear of the edges. @param {Square} square */
  sees(square) {
    const [{ x, y }, edge] = [this.toScreen(square), this.scale / 2];
    return x >= GUTTER.left && x <= this.width - edge && y >= edge && y <= this.height - GUTTER.bottom;
  }

  /** @param {Square} square */
  lookAt(square, offset = { x: 0, y: 0 }) {
    [this.centre, this.offset] = [{ ...square }, { ...offset }];
    this.pan(0, 0);
  }

  /** Moves the centre by so many pixels, right and up. @param {number} right @param {number} up */
  pan(right, up) {
    const { centre, offset, follows, scale } = this;
    if (follows) right = (right + SLOPE[follows] * up) / (1 + SLOPE[follows] ** 2);
    /** @param {"x" | "y"} axis @param {number} pixels @param {number} room */
    const move = (axis, pixels, room) => {
      // The corner of the board comes no further in than the gutters, unless the line leads there.
      const least = follows ? 0 : (room - 3) / scale - 0.5;
      offset[axis] = Math.max(offset[axis] + pixels / scale, least - Number(centre[axis]));
      centre[axis] += BigInt(Math.floor(offset[axis]));
      offset[axis] -= Math.floor(offset[axis]);
    };
    move("x", right, this.width / 2 - GUTTER.left);
    if (!follows) return move("y", up, this.height / 2 - GUTTER.bottom);
    centre.y = rowOnLine(centre.x, follows);
    offset.y = offset.x * SLOPE[follows] - distance(centre, follows);
  }

  /** Zooms around a point of the screen. @param {number} factor */
  zoom(factor, x = this.width / 2, y = this.height / 2) {
    const scale = Math.min(MOST_SCALE, Math.max(LEAST_SCALE, this.scale * factor));
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((x - this.width / 2) * growth, (this.height / 2 - y) * growth);
  }
}

/**
 * Lets a mouse or fingers drag, pinch and tap.
 * @param {HTMLElement} element @param {Camera} camera
 * @param {{ moved: () => void, tapped: (square: Square) => void }} listeners
 */
export function steer(element, camera, { moved, tapped }) {
  /** @type {Map<number, { x: number, y: number }>} */
  const pointers = new Map();
  let travel = 0;
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    travel = pointers.size > 1 ? Infinity : 0;
  });
  element.addEventListener("pointermove", ({ pointerId, offsetX: x, offsetY: y }) => {
    const from = pointers.get(pointerId);
    if (!from) return;
    const other = [...pointers.values()].find((pointer) => pointer !== from);
    pointers.set(pointerId, { x, y });
    travel += Math.hypot(x - from.x, y - from.y);
    camera.pan((from.x - x) / pointers.size, (y - from.y) / pointers.size);
    if (other) {
      const spread = Math.hypot(x - other.x, y - other.y) / Math.hypot(from.x - other.x, from.y - other.y);
      if (spread > 0 && spread < Infinity) camera.zoom(spread, (x + other.x) / 2, (y + other.y) / 2);
    }
    moved();
  });
  element.addEventListener("pointerup", ({ pointerId, offsetX: x, offsetY: y }) => {
    const onBoard = x >= GUTTER.left && y <= camera.height - GUTTER.bottom;
    if (pointers.delete(pointerId) && travel < 8 && onBoard) tapped(camera.toSquare(x, y));
  });
  element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 16 : 1);
      // A pinch on a touchpad arrives as small turns of the wheel, with Ctrl held.
      camera.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), event.offsetX, event.offsetY);
      moved();
    },
    { passive: false },
  );
}
