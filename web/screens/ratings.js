// The classroom rating: a figure in every cell, and how one cell's figure adds up.

import { element } from "../dom.js";
import { say } from "../words.js";

/** @import {Position} from "../types.js" */
/** @import {RatingsReply} from "../wire.js" */
/** @import {Notes} from "../board/notes.js" */

/**
 * Labels the cells, and explains the one pointed at, or else the highest.
 * @type {(ratings: RatingsReply, pointed: string, position: Position, notes: Notes) => HTMLElement[]}
 */
export function showRatings({ ratings, lines }, pointed, { run }, notes) {
  const highest = ratings.reduce((best, next) => (next[1] > best[1] ? next : best));
  for (const [cell, rating] of ratings) {
    const text = rating < 10_000 ? String(rating) : `${Math.round(rating / 1000)}k`;
    const look = rating === highest[1] ? "rating highest" : "rating";
    notes.label(cell, { text, look, spoken: say("page-rating-cell", { cell, rating }) });
  }
  const [cell, total] = ratings.find(([cell]) => cell === pointed) ?? highest;
  const through = lines.filter(({ cells }) => cells.includes(cell));
  const items = through.map(({ cells, sum, rating }) => {
    notes.line(cells, "");
    return element("li", "", say("page-rating-line", { line: `${cells[0]}–${cells.at(-1)}`, sum, rating }));
  });
  const isShort = through.length > 1 && through.length <= 4;
  const rating = isShort ? `${through.map((line) => line.rating).join(" + ")} = ${total}` : total;
  const help = [say("page-rating-help"), ...(run === 3 ? [say("page-rating-table")] : [])].join(" ");
  return [
    element("p", "", element("b", "", `${say("page-rating-cell", { cell, rating })}.`)),
    element("ul", "", ...items),
    element("p", "aside", help),
  ];
}
