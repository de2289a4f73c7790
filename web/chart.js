// A review's chart: the first player's score after each move.

import { drawing, find } from "./dom.js";

/** @import {Review} from "./types.js" */

const SCORES = { win: 1, draw: 0.5, loss: 0, unknown: 0.5 };

/** From 0 for a loss to 1 for a win. @type {(value: keyof typeof SCORES, estimate?: number) => number} */
const scoreOf = (value, estimate) => estimate ?? SCORES[value];

/**
 * @param {Review} review
 * @param {number | undefined} current The index of the move to mark.
 * @param {(index: number) => void} onChoose
 */
export function drawChart({ moves, sides, played_by: seats }, current, onChoose) {
  const step = 300 / moves.length;
  const points = moves.map(({ after, estimate_after: estimate, mistake }, index) => {
    const score = scoreOf(after, estimate);
    return { x: (index + 0.5) * step, y: 85 - 70 * (seats[index] === "first" ? score : 1 - score), mistake };
  });
  const cursor = points[current ?? -1];
  find("chart", SVGSVGElement).replaceChildren(
    ...(cursor ? [drawing("path", { class: "cursor", d: `M${cursor.x} 0v100` })] : []),
    drawing("path", { class: "even", d: "M0 50h300" }),
    drawing("text", { x: 3, y: 10 }, `▲ ${sides[0]}`),
    drawing("text", { x: 3, y: 97 }, `▼ ${sides[1]}`),
    drawing("polyline", { class: "curve", points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
    ...points.flatMap(({ x, y, mistake }) =>
      mistake ? [drawing("circle", { class: mistake, cx: x, cy: y, r: 3 })] : [],
    ),
    ...points.map((_, index) => {
      const column = drawing("rect", { x: index * step, width: step, height: 100 });
      column.addEventListener("click", () => onChoose(index));
      return column;
    }),
  );
}
