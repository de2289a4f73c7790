// The learning aids, in words and on the board.

import { isLarge } from "../board/looks.js";
import { all, byId, element, onClick, paragraph, replaceIfChanged, setText, setUsable } from "../dom.js";
import { aidQuestions, askForHint, hasRatings, isOn, studied, toggleAid } from "../state/aids.js";
import { currentReview } from "../state/review.js";
import { givenStones } from "../state/steps.js";
import { dispatch } from "../state/store.js";
import { answerTo } from "../state/view.js";
import { say } from "../words.js";
import { showRatings } from "./ratings.js";
import { fixedVerdict } from "./values.js";

/** @import {Notes} from "../board/notes.js" */
/** @import {Analysis, Position, State} from "../types.js" */
/** @import {Scene} from "./page.js" */
/** @typedef {{value: Analysis["value"], move: string, played: string}} Proven What a review knows of a position. */

export const SYMBOLS = { win: "▲", draw: "=", loss: "▼", unknown: "?" };
export const BEST_FEW = "ABCDEFGHIJ";

/** The aids that the panel's height was kept for. */
let drawnAids = "";

export function connectAids() {
  onClick("[data-aid]", ({ aid = "" }) => dispatch(toggleAid, aid));
  onClick("#hint", () => dispatch(askForHint));
}

/** @type {(state: State) => Proven | undefined} */
function provenByReview(state) {
  const { look } = state.tab;
  const move = look && !look.ahead ? currentReview(state)?.moves[look.index] : undefined;
  if (!move || (move.before === "unknown" && !move.better)) return undefined;
  return { value: move.before, played: move.cell, move: move.better ?? move.missed_win?.[0] ?? move.cell };
}

/** @type {(analysis: Analysis, position: Position, notes: Notes) => HTMLElement[]} */
function reasons(analysis, position, notes) {
  for (const reason of [analysis.reason, ...(analysis.notes ?? [])]) notes.explain(reason, position);
  notes.ring(analysis.move ? [analysis.move] : [], "good");
  notes.ring(isLarge(position) ? [] : analysis.as_good, "good");
  return analysis.text.map((text) => paragraph(text));
}

/** @type {(analysis: Analysis, notes: Notes) => HTMLElement} */
function everyValue({ moves, verdicts }, notes) {
  for (const [index, { cell, value, plies }] of moves.entries()) {
    const text = SYMBOLS[value] + (plies ? Math.ceil(plies / 2) : "");
    notes.label(cell, { text, look: value, spoken: verdicts[index] ?? "" });
  }
  const used = Object.entries(SYMBOLS).filter(([value]) => moves.some((move) => move.value === value));
  const legend = used.map(([value, symbol]) => `${symbol}\u00a0${say(`value-${value}`)}`).join(" · ");
  return paragraph(moves.some(({ plies }) => plies) ? `${legend}. ${say("page-legend")}` : legend, "aside");
}

/** @type {(state: State, analysis: Analysis, position: Position, notes: Notes) => HTMLElement} */
function bestFew(state, { moves, verdicts, best_few: cells }, position, notes) {
  const items = cells.map((cell, place) => {
    const index = moves.findIndex((move) => move.cell === cell);
    const move = moves[index];
    const verdict = move && state.tab.screen === "analysis" ? fixedVerdict(position, move) : verdicts[index];
    notes.label(cell, { text: BEST_FEW.charAt(place), look: "choice" });
    return element(
      "li",
      "",
      element("b", "", cell),
      `: ${verdict}`,
      element("div", "aside", move?.line?.join(" ") ?? ""),
    );
  });
  return Object.assign(element("ol", "", ...items), { type: "A" });
}

/** @type {(best: {move: string | null, value: string}, notes: Notes) => HTMLElement[]} */
function hint({ move, value }, notes) {
  if (!move) return [];
  notes.ring([move], "good");
  notes.shade([move], "hinted");
  const warning = value === "loss" ? [paragraph(say("page-hint-lost"), "aside")] : [];
  return [paragraph(say("page-hint-text", { cell: move })), ...warning];
}

/** @type {(state: State, analysis: Analysis, position: Position, notes: Notes) => HTMLElement[]} */
function findings(state, analysis, position, notes) {
  const proven = provenByReview(state);
  const knowsLess =
    analysis.value === "unknown" && proven && (proven.value !== "unknown" || proven.played === analysis.move);
  const parts = state.wantsHint ? hint(knowsLess ? proven : analysis, notes) : [];
  if (knowsLess) {
    const prefers = say("page-review-prefers", { played: proven.played, cell: proven.move });
    const knows = say("page-review-knows", { value: say(`value-${proven.value}`) });
    return [...parts, paragraph(proven.value === "unknown" ? prefers : knows)];
  }
  if (isOn(state, "values") && position.turn) {
    parts.push(isLarge(position) ? bestFew(state, analysis, position, notes) : everyValue(analysis, notes));
    // "Why" says so itself of a position that is not proven.
    const isNamed = isOn(state, "why") && analysis.value === "unknown";
    const hasEstimates = analysis.moves.some(
      ({ cell, value }) => value === "unknown" && analysis.best_few.includes(cell),
    );
    if (isLarge(position) && hasEstimates && !isNamed) parts.push(paragraph(say("page-estimates"), "aside"));
  }
  return isOn(state, "why") ? [...parts, ...reasons(analysis, position, notes)] : parts;
}

/** @type {(state: State, position: Position, notes: Notes) => HTMLElement[]} */
function lesson(state, position, notes) {
  const questions = aidQuestions(state);
  const analysis = answerTo(state, questions.analysis);
  if (analysis) return findings(state, analysis, position, notes);
  const [step = "", advice] = answerTo(state, questions.opening)?.opening ?? [];
  if (position.cells.includes(step)) notes.ring([step], "good");
  if (advice) return [paragraph(advice)];
  const asked = questions.analysis ?? questions.opening;
  return asked && !state.failures[asked.key] ? [paragraph(say("page-working"), "aside")] : [];
}

/** @type {(state: State, position: Position) => void} */
function drawButtons(state, position) {
  setUsable(byId("hint"), Boolean(studied(state)?.turn));
  for (const button of all("[data-aid]")) {
    const aid = button.dataset.aid ?? "";
    button.ariaPressed = String(isOn(state, aid));
    button.hidden = aid === "ratings" && !hasRatings(position);
    if (aid === "values") setText(button, say(isLarge(position) ? "page-best-moves" : "page-values"));
  }
}

/** These keep their height from move to move, so that what is below them stays put. @param {State} state */
function keepHeight({ tab }) {
  const aids = [tab.game, tab.screen, ...tab.aids].join();
  const keeps = aids === drawnAids && tab.aids.length > 0;
  for (const panel of [byId("aids"), byId("nim-sum")]) {
    panel.style.minHeight = keeps ? `${panel.getBoundingClientRect().height}px` : "";
  }
  drawnAids = aids;
}

/** @type {(state: State, position: Position, notes: Notes) => Pick<Scene, "warning" | "rating">} */
export function drawAids(state, position, notes) {
  drawButtons(state, position);
  keepHeight(state);
  replaceIfChanged(byId("lesson"), lesson(state, position, notes));
  const questions = aidQuestions(state);
  const analysis = answerTo(state, questions.analysis);
  const theory = isOn(state, "why") ? [...(analysis?.theory ?? [])] : [];
  if (notes.segments.length > 0) theory.unshift(say("page-row-legend"));
  byId("theory").hidden = theory.length === 0;
  replaceIfChanged(
    byId("theory-text"),
    theory.map((text) => paragraph(text, "aside")),
  );
  const ratings = answerTo(state, questions.ratings);
  const sums = ratings ? showRatings(ratings, state.pointed ?? "", position, notes) : [];
  replaceIfChanged(byId("sums"), sums);
  if (isOn(state, "numbers")) {
    const numbered = [...position.played.entries()].slice(givenStones(position));
    for (const [index, cell] of numbered) notes.label(cell, { text: String(index + 1), look: "number" });
  }
  const warning = (isOn(state, "ratings") && analysis?.misleading_rating) || undefined;
  return { warning, rating: sums[0]?.textContent };
}
