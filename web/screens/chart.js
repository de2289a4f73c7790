// A review's chart: the first player's score after each move.

import { drawing, find, replaceIfChanged } from "../dom.js";
import { scoreOf } from "./values.js";

/** @import {Review} from "../types.js" */

/**
 * @param {Review} review
 * @param {number | undefined} current The index of the move to mark.
 */
export function drawChart({ moves, sides, played_by: seats }, current) {
  const step = 300 / moves.length;
  const points = moves.map(({ after, estimate_after: estimate, mistake }, index) => {
    const score = scoreOf(after, estimate);
    return { x: (index + 0.5) * step, y: 85 - 70 * (seats[index] === "first" ? score : 1 - score), mistake };
  });
  const cursor = points[current ?? -1];
  replaceIfChanged(find("chart", SVGSVGElement), [
    ...(cursor ? [drawing("path", { class: "cursor", d: `M${cursor.x} 0v100` })] : []),
    drawing("path", { class: "even", d: "M0 50h300" }),
    drawing("text", { x: 3, y: 10 }, `▲ ${sides[0]}`),
    drawing("text", { x: 3, y: 97 }, `▼ ${sides[1]}`),
    drawing("polyline", { class: "curve", points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
    ...points.flatMap(({ x, y, mistake }) =>
      mistake ? [drawing("circle", { class: mistake, cx: x, cy: y, r: 3 })] : [],
    ),
    ...points.map((_, index) => drawing("rect", { x: index * step, width: step, height: 100, "data-look": index })),
  ]);
}
