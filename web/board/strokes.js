// What the pen draws across cells: a small board's lines, the winning stroke, rings and links.

import { byId, drawing, find } from "../dom.js";

/** @import {Position} from "../types.js" */
/** @typedef {{shape: "line" | "ring" | "brace" | "thread", cells: string[], look: string, text?: string}} Stroke */
/** @typedef {{x: number, y: number, size: number, height: number}} Spot A cell's centre, width and height, in pixels. */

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
    new ResizeObserver(() => this.#redraw()).observe(byId("sheet"));
  }

  /** @type {(cells: string[]) => Spot[]} */
  #spots(cells) {
    const origin = this.#canvas.getBoundingClientRect();
    return cells.flatMap((cell) => {
      const box = this.#buttonOf(cell)?.getBoundingClientRect();
      return box
        ? [
            {
              x: box.x - origin.x + box.width / 2,
              y: box.y - origin.y + box.height / 2,
              size: box.width,
              height: box.height,
            },
          ]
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
    const left = corner.x - size / 2;
    const top = corner.y - size / 2;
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

  /** Joins a segment to its column in the nim-sum, unless the row wraps. @type {(cells: string[], look: string, name: string) => Element[]} */
  #thread(cells, look, name) {
    const [ends] = this.#pieces(cells, false);
    const column = document.querySelector(`[data-segment="${name}"]`)?.getBoundingClientRect();
    if (!ends || !column || byId("board").classList.contains("wrapped")) return [];
    const origin = this.#canvas.getBoundingClientRect();
    const top = byId("board").getBoundingClientRect().bottom - origin.y;
    const from = (ends[0].x + ends[1].x) / 2;
    const to = column.x + column.width / 2 - origin.x;
    const bottom = column.y - origin.y;
    const middle = (top + bottom) / 2;
    return [drawing("path", { class: look, d: `M${from} ${top}C${from} ${middle} ${to} ${middle} ${to} ${bottom}` })];
  }

  /** @type {(stroke: Stroke, wraps: boolean) => Element[]} */
  #shape({ shape, cells, look, text = "" }, wraps) {
    if (shape === "ring") {
      // Square, so that it cannot be taken for an O.
      return this.#spots(cells).map(({ x, y, size, height }) =>
        drawing("rect", {
          class: look,
          x: x - size * 0.45,
          y: y - height / 2 + size * 0.05,
          width: size * 0.9,
          height: height - size * 0.1,
          rx: size / 7,
        }),
      );
    }
    if (shape === "thread") return this.#thread(cells, look, text);
    return this.#pieces(cells, wraps).flatMap(([from, to], index) => {
      if (shape === "line")
        return [drawing("path", { class: look, d: line(from, to, look === "strike" ? 0.4 : 0.15), pathLength: 1 })];
      const half = from.size / 2 - 3;
      const y = from.y - from.height / 2 - 5;
      const brace = drawing("path", { class: look, d: `M${from.x - half} ${y}H${to.x + half}` });
      return [brace, drawing("text", { class: look, x: (from.x + to.x) / 2, y: y - 4 }, index > 0 ? "…" : text)];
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
  const x = Math.cos(angle) * from.size * overshoot;
  const y = Math.sin(angle) * from.size * overshoot;
  const bend = `${(from.x + to.x) / 2 + y / 5} ${(from.y + to.y) / 2 - x / 5}`;
  return `M${from.x - x} ${from.y - y}Q${bend} ${to.x + x} ${to.y + y}`;
}
