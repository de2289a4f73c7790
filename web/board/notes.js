// What is written on the board beside the marks, and how the engine's reasons look there.

import { isLarge } from "./looks.js";

/** @import {Position} from "../types.js" */
/** @import {Reason, Segment} from "../wire.js" */
/** @import {Stroke} from "./strokes.js" */
/** @typedef {{text: string, look: string, spoken?: string}} Label */

export class Notes {
  /** @type {Map<string, Label[]>} */
  labels = new Map();
  /** Class names by cell. @type {Map<string, string[]>} */
  looks = new Map();
  /** @type {Stroke[]} */
  strokes = [];
  /** Those of Treblecross, whose nim-sum is drawn under the board. @type {Segment[]} */
  segments = [];

  /** @type {(cell: string, label: Label) => void} */
  label(cell, label) {
    this.labels.set(cell, [...(this.labels.get(cell) ?? []), label]);
  }

  /** @type {(cells: string[], look: string) => void} */
  shade(cells, look) {
    for (const cell of cells) this.looks.set(cell, [...(this.looks.get(cell) ?? []), look]);
  }

  /** @type {(cells: string[], look: string) => void} */
  ring(cells, look) {
    this.strokes.push({ shape: "ring", cells, look });
  }

  /** @type {(cells: string[], look: string) => void} */
  line(cells, look) {
    this.strokes.push({ shape: "line", cells, look: `link ${look}` });
  }

  /**
   * A line of play as numbered stones, in place of any other line. Other labels stay.
   * @type {(cells: string[], position: Position, firstNumber?: number) => void}
   */
  stones(cells, { mover }, firstNumber = 1) {
    const marks = mover === "X" ? ["X", "O"] : ["O", "X"];
    if (cells.length > 0)
      for (const [cell, labels] of this.labels)
        this.labels.set(
          cell,
          labels.filter(({ look }) => !look.startsWith("stone")),
        );
    cells.forEach((cell, index) =>
      this.label(cell, { text: String(firstNumber + index), look: `stone ${marks[index % 2]}` }),
    );
  }

  /** @type {(reason: Reason, position: Position) => void} */
  explain(reason, position) {
    switch (reason.kind) {
      case "wins_now":
        return this.line(reason.cells, "good");
      case "must_block":
        return this.line(reason.cells, "danger");
      case "must_parry":
        return this.ring(reason.cells, "danger dashed");
      case "forbidden":
      case "forbidden_block":
        reason.lines.forEach((stones) => this.line(stones, "danger"));
        return this.ring([reason.cell], "danger dashed");
      case "fork":
        reason.cells.forEach((threat) => this.line([reason.cell, threat], "good"));
        return this.ring(reason.cells, "good dashed");
      case "allows_fork":
        return this.ring([reason.at], "danger dashed");
      case "cannot_block":
      case "looms":
        return this.ring(reason.cells, "danger dashed");
      case "faces":
        return this.ring(reason.cells, "danger");
      case "threatens":
        return this.ring(reason.cells, "good dashed");
      case "forced_win":
      case "forced_loss":
        return this.stones(isLarge(position) ? reason.cells : reason.cells.slice(0, 7), position);
      case "pairing":
        return reason.pairs.forEach((pair, index) => {
          this.line(pair, "");
          pair.forEach((paired) => this.label(paired, { text: String(index + 1), look: "rating" }));
        });
      case "no_safe_cell":
        return this.shade(reason.poisoned, "poisoned");
      case "nim_sum":
        this.shade(reason.poisoned, "poisoned");
        return this.divide(reason.segments, position);
    }
  }

  /** @type {(segments: Segment[], position: Position) => void} */
  divide(segments, { cells }) {
    this.segments = segments;
    for (const [index, { first, last, grundy }] of segments.entries()) {
      const safe = cells.slice(cells.indexOf(first), cells.indexOf(last) + 1);
      this.shade(safe, `safe ${toneOf(index)}`);
      this.strokes.push({ shape: "brace", cells: safe, look: toneOf(index), text: String(grundy) });
      this.strokes.push({ shape: "thread", cells: safe, look: `thread ${toneOf(index)}`, text: first });
    }
  }
}

/** The class of a segment's colour. @type {(index: number) => string} */
export const toneOf = (index) => `tone-${index % 3}`;
