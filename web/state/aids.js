// The learning aids: hint, values, ratings, why and move numbers. All are off until asked for.

import * as engine from "../service/engine.js";
import { showReview } from "./review.js";
import { boardPosition, keyOf, phaseOf, place, subjectOf, withTab } from "./view.js";

/** @import {Analysis, Position, Question, State} from "../types.js" */
/** @import {MoveReply, RatingsReply} from "../wire.js" */

export const AIDS = ["values", "ratings", "why", "numbers"];

/** @type {(state: State, aid: string) => boolean} */
export const isOn = (state, aid) => state.tab.aids.includes(aid);

/** @type {(position: Position) => boolean} */
export const hasRatings = (position) => position.levels.includes("rating");

/** "Why" in a finished game turns to the move that decided it. @type {(state: State, aid: string) => State} */
export function toggleAid(state, aid) {
  const others = state.tab.aids.filter((other) => other !== aid);
  if (isOn(state, aid)) return withTab(state, { aids: others });
  const switched = withTab(state, { aids: [...others, aid] });
  return aid === "why" && phaseOf(state) === "over" ? showReview(switched) : switched;
}

/** The position that the aids speak of. There is none while the computer thinks. @type {(state: State) => Position | undefined} */
export function studied(state) {
  if (!place(state) || state.tab.setUp || phaseOf(state) === "thinking") return undefined;
  return boardPosition(state);
}

/** @type {(state: State) => State} */
export const askForHint = (state) => ({ ...state, wantsHint: Boolean(studied(state)?.turn) });

/** @type {(state: State, pointed: string) => State} */
export const pointAt = (state, pointed) => ({ ...state, pointed });

/**
 * Hint, values and why all come from one analysis, so they cannot contradict each other.
 * @type {(state: State) => {analysis?: Question<Analysis>, opening?: Question<MoveReply>, ratings?: Question<RatingsReply>}}
 */
export function aidQuestions(state) {
  const position = studied(state);
  if (!position) return {};
  const subject = subjectOf(position);
  const { time } = state.tab.settings;
  /** @type {ReturnType<typeof aidQuestions>} */
  const questions = {};
  if (isOn(state, "ratings") && position.turn && hasRatings(position)) {
    questions.ratings = { key: keyOf(state, "ratings", subject), ask: (signal) => engine.ratings(subject, signal) };
  }
  if (state.wantsHint && position.task) {
    // The best move would be a bad stone for an opening that must be even.
    const key = keyOf(state, "opening", subject, time);
    questions.opening = { key, ask: (signal) => engine.move(subject, "best", time, signal) };
  } else if (state.wantsHint || isOn(state, "why") || (isOn(state, "values") && position.turn)) {
    const key = keyOf(state, "analysis", subject, time);
    questions.analysis = { key, ask: (signal) => engine.analyze(subject, time, signal) };
  }
  return questions;
}
