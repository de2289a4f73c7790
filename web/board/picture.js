// The board as a picture for a worksheet: black on white, with its coordinates and labels.

import { element } from "../dom.js";
import { PEN, isStar } from "./looks.js";

/** @import {Notes} from "./notes.js" */
/** @import {Position} from "../types.js" */

/** A cell's side, in the units that all is drawn in. */
const CELL = 100;
const PIXELS_ACROSS = 1400;
/** A long row wraps, with room for its numbers. */
const ROW_LENGTH = 20;
const ROW_PITCH = 1.8;

/** @type {(pen: CanvasRenderingContext2D, text: string, x: number, y: number, size: number, colour?: string) => void} */
function write(pen, text, x, y, size, colour = "black") {
  Object.assign(pen, { font: `${size}px sans-serif`, fillStyle: colour });
  pen.fillText(text, x, y, CELL * 0.9);
}

/** @type {(pen: CanvasRenderingContext2D, radius: number, colour: string) => void} */
function disc(pen, radius, colour) {
  const circle = new Path2D();
  circle.arc(CELL / 2, CELL / 2, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill(circle);
  pen.stroke(circle);
}

/** @type {(pen: CanvasRenderingContext2D, position: Position, index: number) => void} */
function crossing(pen, position, index) {
  const { width, height } = position;
  const x = index % width;
  const y = Math.floor(index / width);
  const half = CELL / 2;
  const across = `M${x > 0 ? 0 : half} ${half}H${x < width - 1 ? CELL : half}`;
  pen.stroke(new Path2D(`${across}M${half} ${y > 0 ? 0 : half}V${y < height - 1 ? CELL : half}`));
  if (isStar(position, index)) disc(pen, 8, "black");
}

/** Draws at the origin. @type {(pen: CanvasRenderingContext2D, position: Position, index: number, mark: string, notes: Notes, withStones: boolean) => void} */
function drawCell(pen, position, index, mark, notes, withStones) {
  const labels = (notes.labels.get(position.cells[index] ?? "") ?? []).filter(({ look }) => !look.startsWith("best"));
  const label = labels.find(({ look }) => look.startsWith("stone")) ?? labels[0];
  const stone = label?.look.startsWith("stone") ? label.look.slice(-1) : withStones && mark in PEN && mark;
  pen.lineWidth = 3;
  if (withStones) crossing(pen, position, index);
  else pen.strokeRect(0, 0, CELL, CELL);
  if (stone) disc(pen, 45, stone === "X" ? "black" : "white");
  pen.lineWidth = 8;
  for (const path of stone ? [] : (PEN[mark] ?? [])) pen.stroke(new Path2D(path));
  if (label && !stone && mark in PEN) write(pen, label.text, 18, 16, 24);
  else if (label) write(pen, label.text, CELL / 2, CELL / 2, 44, stone === "X" ? "white" : "black");
}

/** @type {(position: Position, notes: Notes, withStones: boolean, onDone: (picture: Blob) => void) => void} */
export function paint(position, notes, withStones, onDone) {
  const { cells, width, layout } = position;
  const isRow = layout === "row";
  const columns = isRow ? Math.min(width, ROW_LENGTH) : width;
  const pitch = isRow ? ROW_PITCH : 1;
  const rows = Math.ceil(cells.length / columns);
  const size = { width: (columns + 1.2) * CELL, height: ((rows - 1) * pitch + 2.2) * CELL };
  const scale = Math.min(2, PIXELS_ACROSS / size.width);
  const canvas = Object.assign(element("canvas", ""), { width: size.width * scale, height: size.height * scale });
  const pen = canvas.getContext("2d");
  if (!pen) return;
  Object.assign(pen, { fillStyle: "white", textAlign: "center", textBaseline: "middle", lineCap: "round" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const marks = position.position.replaceAll("/", "");
  for (const [index, cell] of cells.entries()) {
    const x = index % columns;
    const y = Math.floor(index / columns);
    pen.setTransform(scale, 0, 0, scale, (x + 0.8) * CELL * scale, (y * pitch + 0.4) * CELL * scale);
    drawCell(pen, position, index, marks.charAt(index), notes, withStones);
    if (isRow || y === rows - 1) write(pen, isRow ? cell : cell.charAt(0), CELL / 2, CELL * 1.35, 40);
    if (!isRow && x === 0) write(pen, cell.slice(1), -CELL * 0.38, CELL / 2, 40);
  }
  canvas.toBlob((picture) => picture && onDone(picture));
}
