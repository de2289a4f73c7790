// What the pen draws across cells: a small board's lines, the winning stroke, rings and links.

import { byId, drawing, find } from "./dom.js";

/** @import {Position} from "./types.js" */
/** @typedef {{shape: "line" | "ring" | "brace", cells: string[], look: string, text?: string}} Stroke */
/** @typedef {{x: number, y: number, size: number}} Spot A cell's centre and side, in pixels. */

export class Strokes {
  #canvas = find("strokes", SVGSVGElement);
  #notes = drawing("g", {});
  #strike = drawing("g", {});
  #buttonOf;
  #redraw = () => {};

  /** @param {(cell: string) => Element | undefined} buttonOf */
  constructor(buttonOf) {
    this.#buttonOf = buttonOf;
    this.#canvas.append(this.#notes, this.#strike);
    new ResizeObserver(() => this.#redraw()).observe(byId("board"));
  }

  /** @type {(cells: string[]) => Spot[]} */
  #spots(cells) {
    const origin = this.#canvas.getBoundingClientRect();
    return cells.flatMap((cell) => {
      const box = this.#buttonOf(cell)?.getBoundingClientRect();
      return box
        ? [{ x: box.x - origin.x + box.width / 2, y: box.y - origin.y + box.height / 2, size: box.width }]
        : [];
    });
  }

  /**
   * The two ends of a run of cells; of each piece, where a single row wraps.
   * @type {(cells: string[], wraps: boolean) => [Spot, Spot][]}
   */
  #pieces(cells, wraps) {
    /** @type {[Spot, Spot][]} */
    const pieces = [];
    for (const spot of this.#spots(cells)) {
      const last = pieces.at(-1);
      if (last && (!wraps || Math.abs(last[1].y - spot.y) < 1)) last[1] = spot;
      else pieces.push([spot, spot]);
    }
    return pieces;
  }

  /** @type {(position: Position) => Element[]} */
  #fences({ cells, width, height }) {
    const [corner] = this.#spots(cells.slice(0, 1));
    if (!corner) return [];
    const { size } = corner;
    const [left, top] = [corner.x - size / 2, corner.y - size / 2];
    const wobble = (/** @type {number} */ index) => (index % 2 ? 3 : -3);
    const inner = (/** @type {number} */ count) => Array.from({ length: count - 1 }, (_, index) => index + 1);
    const down = inner(width).map(
      (n) => `M${left + n * size} ${top + 2}q${wobble(n)} ${(height * size) / 2} 0 ${height * size - 4}`,
    );
    const across = inner(height).map(
      (n) => `M${left + 2} ${top + n * size}q${(width * size) / 2} ${wobble(n)} ${width * size - 4} 0`,
    );
    return [drawing("path", { class: "fence", d: [...down, ...across].join("") })];
  }

  /** @type {(stroke: Stroke, wraps: boolean) => Element[]} */
  #shape({ shape, cells, look, text = "" }, wraps) {
    if (shape === "ring") {
      // Square, so that it cannot be taken for an O.
      return this.#spots(cells).map(({ x, y, size }) =>
        drawing("rect", {
          class: look,
          x: x - size * 0.45,
          y: y - size * 0.45,
          width: size * 0.9,
          height: size * 0.9,
          rx: size / 7,
        }),
      );
    }
    return this.#pieces(cells, wraps).flatMap(([from, to], index) => {
      if (shape === "line")
        return [drawing("path", { class: look, d: line(from, to, look === "strike" ? 0.4 : 0.15), pathLength: 1 })];
      const [half, y] = [from.size / 2 - 3, from.y - from.size / 2 - 5];
      const brace = drawing("path", { class: look, d: `M${from.x - half} ${y}H${to.x + half}` });
      return [brace, drawing("text", { x: (from.x + to.x) / 2, y: y - 4 }, index > 0 ? "…" : text)];
    });
  }

  /**
   * @param {Position} position
   * @param {boolean} withFences
   * @param {Stroke[]} strokes
   */
  draw(position, withFences, strokes) {
    const wraps = position.height === 1;
    this.#redraw = () => {
      this.#notes.replaceChildren(
        ...(withFences ? this.#fences(position) : []),
        ...strokes.flatMap((stroke) => this.#shape(stroke, wraps)),
      );
      const strike = this.#shape({ shape: "line", cells: position.winning_cells ?? [], look: "strike" }, wraps);
      // Reshaping the old stroke, where there is one, keeps it from being drawn anew.
      if (strike.length !== this.#strike.children.length) this.#strike.replaceChildren(...strike);
      strike.forEach((piece, index) => this.#strike.children[index]?.setAttribute("d", piece.getAttribute("d") ?? ""));
    };
    this.#redraw();
  }
}

/**
 * A slightly bent line that overshoots its ends by a share of a cell.
 * @type {(from: Spot, to: Spot, overshoot: number) => string}
 */
function line(from, to, overshoot) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const [x, y] = [Math.cos(angle) * from.size * overshoot, Math.sin(angle) * from.size * overshoot];
  const bend = `${(from.x + to.x) / 2 + y / 5} ${(from.y + to.y) / 2 - x / 5}`;
  return `M${from.x - x} ${from.y - y}Q${bend} ${to.x + x} ${to.y + y}`;
}
