// A review: its findings, its chart, its moves with the mistakes marked, and the move looked at.

import { focusBoard } from "../board/board.js";
import { button, byId, element, find, onClick, replaceIfChanged, revealSoon, setText, setUsable } from "../dom.js";
import { isOn } from "../state/aids.js";
import * as reviews from "../state/review.js";
import { startsWith } from "../state/steps.js";
import { dispatch } from "../state/store.js";
import { boardPosition, phaseOf } from "../state/view.js";
import { say } from "../words.js";
import { drawChart } from "./chart.js";

/** @import {Notes} from "../board/notes.js" */
/** @import {Look, Position, Review, State} from "../types.js" */

export const SIGNS = { proven: "??", likely: "?" };
/** More numbered stones than this at once are too many to follow. */
const STONES_AHEAD = 9;

export function connectReview() {
  onClick("#start-review", () => {
    dispatch(reviews.showReview);
    revealSoon("review", "sheet", "headline");
  });
  onClick("#earlier", () => dispatch(reviews.stepLook, -1));
  onClick("#later", () => dispatch(reviews.stepLook, 1));
  onClick("[data-look]", ({ look }) => {
    dispatch(reviews.lookAt, { index: Number(look) });
    revealSoon("sheet");
  });
  for (const area of [byId("looking"), byId("moves")]) {
    area.addEventListener("keydown", ({ key }) => {
      if (key === "ArrowLeft" || key === "ArrowRight") dispatch(reviews.stepLook, key === "ArrowLeft" ? -1 : 1);
    });
  }
  onClick("#forced-win", () => dispatch(reviews.toggleForcedWin));
  onClick("#back-to-end", () => {
    dispatch(reviews.lookAt, undefined);
    byId("start-review").focus({ preventScroll: true });
  });
  onClick("#try-again", () => {
    dispatch(reviews.tryAgain);
    focusBoard();
  });
  onClick("#back-to-review", () => dispatch(reviews.backToReview));
}

/** @type {(review: Review, index: number) => string} */
function nameOf({ sides, played_by: seats, moves }, index) {
  const who = seats[index] === "first" ? sides[0] : sides[1];
  return say("page-move-label", { number: index + 1, who, cell: moves[index]?.cell ?? "" });
}

/** The move that decided the game is not always a mistake. @type {(review: Review, index: number) => string} */
function reasonFor({ comments, losing_move: losing, turning_point: turning, refutation = [] }, index) {
  if (comments[index]) return comments[index];
  if (index + 1 === losing) return say("page-lost-here", { line: refutation.join(" ") });
  return index + 1 === turning ? say("page-turned-here") : "";
}

/** @type {(review: Review, look: Look | undefined) => void} */
function drawMoves(review, look) {
  const items = review.moves.map(({ cell, mistake: certainty, missed_win: missed }, index) => {
    const mistake = certainty ?? (missed && "likely");
    const item = button("", { look: index }, mistake);
    item.append(element("span", "aside", `${index + 1}. `), `${cell}${mistake ? SIGNS[mistake] : ""}`);
    item.ariaLabel = `${nameOf(review, index)} ${review.comments[index] ?? ""}`.trim();
    item.ariaPressed = String(index === look?.index);
    return element("li", "", item);
  });
  const list = byId("moves");
  const hadFocus = list.contains(document.activeElement);
  if (!replaceIfChanged(list, items)) return;
  const chosen = list.querySelector("[aria-pressed=true]");
  if (!(chosen instanceof HTMLElement)) return;
  list.scrollTop = chosen.offsetTop - list.clientHeight / 2;
  if (hadFocus) chosen.focus({ preventScroll: true });
}

/** @type {(state: State, look: Look, review: Review | undefined, position: Position, notes: Notes) => void} */
function drawLook(state, { index, ahead }, review, position, notes) {
  const move = review?.moves[index];
  setText(byId("comment"), review ? `${nameOf(review, index)}. ${reasonFor(review, index)}` : "");
  setText(byId("frames"), move && !ahead ? say(move.better ? "page-frames-better" : "page-frames") : "");
  setUsable(byId("earlier"), Boolean(reviews.lookAfter(state, -1)));
  setUsable(byId("later"), Boolean(reviews.lookAfter(state, 1)));
  byId("forced-win").hidden = !ahead && !reviews.forcedWinLook(state);
  byId("forced-win").ariaPressed = String(Boolean(ahead));
  if (!boardPosition(state)) return;
  const win = reviews.forcedWin(state, index);
  if (move && !ahead) {
    notes.shade([move.cell], move.mistake ? "played wrongly" : "played");
    notes.ring(move.better ? [move.better] : [], "good");
  } else if (ahead && !isOn(state, "why") && startsWith(win, ahead)) {
    notes.stones(win.slice(ahead.length, ahead.length + STONES_AHEAD), position, ahead.length + 1);
  }
}

/** What the board shows, where that is not the game's last position. @type {(state: State, look: Look) => string} */
export function lookCaption(state, { index, ahead }) {
  if (!ahead) return say("page-looking-back", { number: index + 1 });
  const win = reviews.forcedWin(state, index);
  if (win.length === 0 || !startsWith(win, ahead)) return say("page-looking-aside", { number: index + 1 });
  return say("page-looking-ahead", { number: ahead.length, count: win.length });
}

/** @type {(state: State, position: Position, notes: Notes) => void} */
export function drawReview(state, position, notes) {
  const { look, settings } = state.tab;
  const found = reviews.currentReview(state);
  const review = found && { ...found, ...found.languages[settings.language] };
  const question = reviews.reviewQuestion(state);
  const { done = 0, total = 1 } = state.answers.get(question?.key ?? "")?.reply ?? {};
  setUsable(byId("start-review"), reviews.canReview(state));
  byId("start-review").classList.toggle("primary", phaseOf(state) === "over" && !review && !question);
  byId("back-to-review").hidden = !reviews.original(state);
  byId("review").hidden = !review && !question;
  byId("progress").hidden = Boolean(review);
  byId("progress").setAttribute("value", String(done / total));
  byId("moves").hidden = !review;
  byId("looking").hidden = !look;
  find("chart", SVGSVGElement).toggleAttribute("hidden", !review);
  const advice = review?.lost_from_the_start ? [say("page-change-starter")] : [];
  setText(byId("findings"), review ? [...review.text, ...advice].join(" ") : say("page-review-progress"));
  if (look) drawLook(state, look, review, position, notes);
  if (!review) return;
  drawChart(review, look?.index);
  drawMoves(review, look);
}
