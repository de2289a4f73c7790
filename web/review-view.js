// Draws a review: its findings, its chart, its moves with the mistakes marked, and the move looked at.

import { drawChart } from "./chart.js";
import { button, byId, element, find, setText, setUsable } from "./dom.js";
import { startsWith } from "./lines.js";
import { say } from "./words.js";

/** @import {Review} from "./types.js" */
/** @import {Notes} from "./notes.js" */
/** @import {Reviewer} from "./review.js" */
/** @import {Session} from "./session.js" */

export const SIGNS = { proven: "??", likely: "?" };
/** More numbered stones than this at once are too many to follow. */
const STONES_AHEAD = 9;

/** What the list of moves was made from. @type {{review?: Review, language?: string}} */
let listed = {};

/** @type {(review: Review, index: number) => string} */
function nameOf({ sides, played_by: seats, moves }, index) {
  const who = seats[index] === "first" ? sides[0] : sides[1];
  return say("page-move-label", { number: index + 1, who, cell: moves[index]?.cell ?? "" });
}

/** @type {(review: Review, reviewer: Reviewer) => HTMLElement[]} */
const moveItems = (review, reviewer) =>
  review.moves.map(({ cell, mistake: certainty, missed_win: missed }, index) => {
    const mistake = certainty ?? (missed && "likely");
    const item = button(element("span", "aside", `${index + 1}. `), () => reviewer.lookAt({ index }), mistake);
    item.append(`${cell}${mistake ? SIGNS[mistake] : ""}`);
    item.ariaLabel = `${nameOf(review, index)} ${review.comments[index] ?? ""}`.trim();
    return element("li", "", item);
  });

/** @type {(reviewer: Reviewer, review: Review | undefined, notes: Notes, isExplained: boolean) => void} */
function drawLook(reviewer, review, notes, isExplained) {
  const { looking } = reviewer;
  byId("looking").hidden = !looking;
  if (!looking) return;
  const { index, ahead, position } = looking;
  const [move, line] = [review?.moves[index], reviewer.forcedWin(index)];
  setText(byId("comment"), review ? `${nameOf(review, index)}. ${review.comments[index] ?? ""}` : "");
  setText(byId("frames"), move && !ahead ? say(move.better ? "page-frames-better" : "page-frames") : "");
  setUsable(byId("earlier"), Boolean(reviewer.lookAfter(-1)));
  setUsable(byId("later"), Boolean(reviewer.lookAfter(1)));
  byId("forced-win").hidden = line.length < 2 && !ahead;
  byId("forced-win").ariaPressed = String(Boolean(ahead));
  if (move && !ahead) {
    notes.shade([move.cell], move.mistake ? "played wrongly" : "played");
    notes.ring(move.better ? [move.better] : [], "good");
  } else if (ahead && !isExplained && startsWith(line, ahead)) {
    notes.stones(line.slice(ahead.length, ahead.length + STONES_AHEAD), position, ahead.length + 1);
  }
}

/**
 * @param {Reviewer} reviewer
 * @param {Session} session
 * @param {Notes} notes
 * @param {boolean} isExplained Whether "why" draws a line of its own.
 */
export function drawReview(reviewer, session, notes, isExplained) {
  const [language, { review: found, progress, looking }] = [document.documentElement.lang, reviewer];
  const review = found && { ...found, ...found.languages[language] };
  setUsable(byId("start-review"), reviewer.canStart);
  byId("start-review").classList.toggle("primary", session.phase === "over" && !review && progress === undefined);
  byId("back-to-review").hidden = !reviewer.original;
  byId("review").hidden = !review && progress === undefined;
  byId("progress").hidden = Boolean(review);
  byId("progress").setAttribute("value", String(progress ?? 0));
  byId("moves").hidden = !review;
  find("chart", SVGSVGElement).toggleAttribute("hidden", !review);
  const advice = review?.lost_from_the_start ? [say("page-change-starter")] : [];
  setText(byId("findings"), review ? [...review.text, ...advice].join(" ") : say("page-review-progress"));
  drawLook(reviewer, review, notes, isExplained);
  if (!review) return;
  drawChart(review, looking?.index, (index) => reviewer.lookAt({ index }));
  if (listed.review !== found || listed.language !== language)
    byId("moves").replaceChildren(...moveItems(review, reviewer));
  listed = { review: found, language };
  byId("moves")
    .querySelectorAll("button")
    .forEach((item, index) => {
      const isCurrent = index === looking?.index;
      if (isCurrent && item.ariaPressed !== "true")
        byId("moves").scrollTop = item.offsetTop - byId("moves").clientHeight / 2;
      item.ariaPressed = String(isCurrent);
    });
}
