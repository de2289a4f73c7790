// The board as buttons. It draws what it is told, and reports which cell was chosen.

import { byId, drawing, element, reveal, setUsable } from "../dom.js";
import { givenStones } from "../state/steps.js";
import { say } from "../words.js";
import { PEN, isStar } from "./looks.js";
import { drawNimSum } from "./nim-sum.js";
import { Strokes } from "./strokes.js";

/** @import {Position} from "../types.js" */
/** @import {Notes} from "./notes.js" */
/** @typedef {"none" | "free" | "all"} Open Which cells may be chosen. */

/** In pixels. A row whose cells would be narrower wraps, in whole tens. */
const NARROWEST_CELL = 24;
const WRAPPED_CELL = 27;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(position: Position) => boolean} */
const isRowGame = (position) => position.layout === "row";

export const focusBoard = () =>
  byId("board").querySelector("button[tabindex='0']")?.closest("button")?.focus({ preventScroll: true });

/** The edges of the board that a cell lies on. @type {(position: Position, index: number) => string} */
function edgesAt({ width, cells }, index) {
  const edges = {
    left: index % width === 0,
    right: (index + 1) % width === 0,
    top: index < width,
    bottom: index >= cells.length - width,
  };
  return Object.entries(edges)
    .flatMap(([edge, isOnIt]) => (isOnIt ? [edge] : []))
    .join(" ");
}

export class Board {
  #root = byId("board");
  /** In the picture's order. @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #strokes = new Strokes((cell) => this.#buttons.get(cell));
  #game = "";
  #columns = 1;
  #perLine = 1;
  /** @type {string | undefined} */
  #news;

  /**
   * @param {(cell: string, byTouch: boolean) => void} onChoose
   * @param {(cell: string) => void} onPoint
   */
  constructor(onChoose, onPoint) {
    const cellOf = (/** @type {Event} */ event) =>
      event.target instanceof Element ? event.target.closest("button")?.dataset.cell : undefined;
    new ResizeObserver(() => requestAnimationFrame(() => this.#wrap())).observe(byId("sheet"));
    let byTouch = false;
    // A press that began while the board was closed must not count when it ends.
    let beganClosed = false;
    this.#root.addEventListener("pointerdown", (event) => {
      byTouch = event.pointerType === "touch";
      beganClosed = !this.#isOpen(cellOf(event));
    });
    this.#root.addEventListener("keydown", (event) => {
      byTouch = false;
      beganClosed = !this.#isOpen(cellOf(event));
      if (event.repeat && event.key === "Enter") event.preventDefault();
      this.#moveFocus(event, cellOf(event));
    });
    this.#root.addEventListener("click", (event) => {
      const cell = cellOf(event);
      if (cell && !beganClosed && this.#isOpen(cell)) onChoose(cell, byTouch);
      byTouch = beganClosed = false;
    });
    for (const type of ["pointerover", "focusin"]) {
      this.#root.addEventListener(type, (event) => {
        const cell = cellOf(event);
        if (cell && type === "focusin") this.#makeTabStop(cell);
        if (cell) onPoint(cell);
      });
    }
  }

  /** @param {string | undefined} cell */
  #isOpen(cell) {
    return this.#buttons.get(cell ?? "")?.getAttribute("aria-disabled") === "false";
  }

  /** @param {string} cell */
  #makeTabStop(cell) {
    for (const [name, button] of this.#buttons) button.tabIndex = name === cell ? 0 : -1;
  }

  /** @type {(event: KeyboardEvent, cell: string | undefined) => void} */
  #moveFocus(event, cell) {
    const arrow = ARROWS[event.key];
    if (!arrow || !cell || event.altKey || event.metaKey) return;
    event.preventDefault();
    const buttons = [...this.#buttons.values()];
    const index = [...this.#buttons.keys()].indexOf(cell);
    const isRow = this.#root.classList.contains("row-game");
    const perRow = this.#perLine;
    const column = (index % perRow) + arrow[0];
    if (isRow || (column >= 0 && column < perRow)) buttons[index + arrow[0] + arrow[1] * perRow]?.focus();
  }

  #wrap() {
    const room = byId("sheet").clientWidth;
    const wraps = this.#root.classList.contains("row-game") && this.#columns > Math.max(10, room / NARROWEST_CELL);
    this.#perLine = wraps ? 10 * Math.max(1, Math.floor(room / WRAPPED_CELL / 10)) : this.#columns;
    this.#root.classList.toggle("wrapped", wraps);
    this.#root.style.setProperty("--columns", String(this.#perLine));
  }

  /** @param {Position} position */
  #build(position) {
    const { game, cells, width, height } = position;
    this.#game = game;
    this.#columns = width;
    this.#buttons = new Map(cells.map((cell) => [cell, element("button", "")]));
    for (const [index, [cell, button]] of [...this.#buttons].entries()) {
      Object.assign(button.dataset, { cell, edges: edgesAt(position, index) });
      button.toggleAttribute("data-star", isStar(position, index));
    }
    const coordinate = (/** @type {string} */ text) =>
      Object.assign(element("span", "coordinate", text), { ariaHidden: "true" });
    const entries = [...this.#buttons];
    const parts = [];
    if (isRowGame(position)) {
      parts.push(...entries.map(([cell, button]) => element("div", "slot", button, coordinate(cell))));
    } else {
      for (const [index, [cell, button]] of entries.entries()) {
        if (index % width === 0) parts.push(coordinate(cell.slice(1)));
        parts.push(button);
      }
      parts.push(coordinate(""), ...cells.slice(0, width).map((cell) => coordinate(cell.charAt(0))));
    }
    const isSmall = Math.max(width, height) <= 5;
    this.#root.className = isRowGame(position) ? "row-game" : `grid${isSmall ? " small" : ""}`;
    this.#wrap();
    this.#root.style.setProperty("--rows", String(height));
    this.#root.replaceChildren(...parts);
    this.#makeTabStop(cells[isRowGame(position) ? 0 : Math.floor(height / 2) * width + Math.floor(width / 2)] ?? "");
  }

  /**
   * @param {Position} position
   * @param {Open} open
   * @param {Notes} notes
   * @param {boolean} withStones
   */
  draw(position, open, notes, withStones) {
    if (position.game !== this.#game) this.#build(position);
    this.#root.classList.toggle("stones", withStones);
    const last = position.played.slice(givenStones(position)).at(-1);
    const marks = position.position.replaceAll("/", "");
    for (const [index, [cell, button]] of [...this.#buttons].entries()) {
      const mark = marks.charAt(index).replace(".", "");
      // A mark that stays is left alone, so only new ones are drawn by the pen.
      if (button.dataset.mark !== mark) {
        button.dataset.mark = mark;
        const paths = (PEN[mark] ?? []).map((d) => drawing("path", { d, pathLength: 1 }));
        button.replaceChildren(
          ...(mark ? [drawing("svg", { class: "mark", viewBox: "0 0 100 100", "aria-hidden": "true" }, ...paths)] : []),
        );
      }
      const labels = notes.labels.get(cell) ?? [];
      button.querySelectorAll(".label").forEach((label) => label.remove());
      button.append(...labels.map((label) => element("span", `label ${label.look}`, label.text)));
      button.className = (notes.looks.get(cell) ?? []).join(" ");
      button.classList.toggle("last", cell === last);
      button.classList.toggle("forbidden", cell in position.forbidden);
      button.title = position.forbidden[cell] ?? "";
      button.ariaLabel = [
        cell,
        mark || say(cell in position.forbidden ? "page-forbidden" : "page-free-cell"),
        ...labels.map((label) => label.spoken ?? label.text),
      ].join(", ");
      setUsable(button, open === "all" || (open === "free" && !mark));
    }
    // A long row goes on past the window, where a reply or a hint would not be seen.
    const news = [...notes.looks].find(([, looks]) => looks.includes("hinted"))?.[0] ?? last;
    const isLong = this.#root.classList.contains("wrapped") && this.#root.offsetHeight > innerHeight / 2;
    if (isLong && news !== this.#news) reveal(this.#buttons.get(news ?? ""));
    this.#news = news;
    drawNimSum(notes.segments);
    this.#strokes.draw(position, this.#root.matches(".small:not(.stones)"), notes.strokes);
  }
}
