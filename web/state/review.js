// The review of the game in play, and a look back at any of its moves.

import * as engine from "../service/engine.js";
import { reviewOf, withReview } from "./entry.js";
import { changeEntry, findEntry } from "./kept.js";
import { goTo, open } from "./navigation.js";
import { gameFrom } from "./play.js";
import { givenSteps, startsWith, stepsBefore, stonesIn } from "./steps.js";
import { afresh, boardPosition, keyOf, phaseOf, playing, positionOf, withTab } from "./view.js";

/** @import {Game, Look, Question, Review, State} from "../types.js" */

/** That of the moves in play. @type {(state: State) => Review | undefined} */
export function currentReview(state) {
  const play = playing(state);
  return play && reviewOf(play.game, play.path);
}

/** @type {(state: State) => boolean} */
export function canReview(state) {
  const play = playing(state);
  return play !== undefined && stonesIn(play.line) > 0 && !["waiting", "thinking"].includes(phaseOf(state));
}

/** After Undo, it is still the whole game that is reviewed. @type {(state: State) => State} */
export function showReview(state) {
  const play = playing(state);
  if (!play || !canReview(state)) return state;
  return withTab(goTo(state, play.line), { awaitsReview: true });
}

/** @type {(state: State) => Question<Review> | undefined} */
export function reviewQuestion(state) {
  const play = playing(state);
  const { awaitsReview, look, aids } = state.tab;
  const isWanted = awaitsReview || look || (aids.includes("why") && phaseOf(state) === "over");
  if (!play || !isWanted || currentReview(state)) return undefined;
  const { game, path } = play;
  const subject = { game: game.game, moves: path };
  const first = game.opponent === "computer" ? game.first : undefined;
  return {
    key: keyOf(state, "review", subject, game.id),
    ask: (signal, onLine) => engine.review(subject, first, signal, onLine),
    onAnswer: (now, found) => changeEntry(now, game, (old) => withReview(old, path, found)),
  };
}

/** Once the review is there, turns to the move that there is most to learn from. @type {(state: State) => State} */
export function turnToReview(state) {
  const review = state.tab.awaitsReview && currentReview(state);
  if (!review) return state;
  const remarked = review.comments.flatMap((comment, index) => (comment ? [index + 1] : []));
  const decisive = [review.turning_point, review.losing_move].filter((number) => number !== undefined);
  const number = decisive.find((one) => remarked.includes(one)) ?? review.losing_move ?? remarked[0] ?? decisive[0];
  return withTab(state, { awaitsReview: false, look: state.tab.look ?? (number ? { index: number - 1 } : undefined) });
}

/** @type {(state: State, look: Look | undefined) => State} */
export const lookAt = (state, look) => withTab(afresh(state), { look, awaitsReview: false });

/** The forced win that a move allowed or missed, from the position before it. @type {(state: State, index: number) => string[]} */
export function forcedWin(state, index) {
  const review = currentReview(state);
  const move = review?.moves[index];
  if (move && review.refutation && index + 1 === review.losing_move) return [move.cell, ...review.refutation];
  return move?.missed_win ?? [];
}

/** Where the forced win begins that followed the move looked at, then or later. @type {(state: State) => Look | undefined} */
export function forcedWinLook(state) {
  const { look } = state.tab;
  const review = currentReview(state);
  if (!look || !review) return undefined;
  const losing = (review.losing_move ?? 0) - 1;
  const hasOwn = forcedWin(state, look.index).length > 1;
  const leadsToLoss = look.index + 1 === review.turning_point && forcedWin(state, losing).length > 1;
  if (!hasOwn && !leadsToLoss) return undefined;
  const index = hasOwn ? look.index : losing;
  return { index, ahead: index === losing ? forcedWin(state, index).slice(0, 1) : [] };
}

/** @type {(state: State) => State} */
export function toggleForcedWin(state) {
  const { look } = state.tab;
  return lookAt(state, look?.ahead ? { index: look.index } : (forcedWinLook(state) ?? look));
}

/** So many moves along the game, or along the forced win while that is shown. @type {(state: State, by: number) => Look | undefined} */
export function lookAfter(state, by) {
  if (!state.tab.look) return undefined;
  const { index, ahead } = state.tab.look;
  if (!ahead) {
    const isThere = index + by >= 0 && index + by < stonesIn(playing(state)?.path ?? []);
    return isThere ? { index: index + by } : undefined;
  }
  const win = forcedWin(state, index);
  const line = startsWith(win, ahead) ? win : ahead;
  const length = ahead.length + by;
  return length >= 0 && length <= line.length ? { index, ahead: line.slice(0, length) } : undefined;
}

/** @type {(state: State, by: number) => State} */
export const stepLook = (state, by) => lookAt(state, lookAfter(state, by) ?? state.tab.look);

/** A game of the person's own from before the move that is looked at. @type {(state: State) => State} */
export function tryAgain(state) {
  const play = playing(state);
  const { look } = state.tab;
  if (!play?.position || !look || !boardPosition(state)) return state;
  const length = Math.max(givenSteps(play.position), stepsBefore(play.path, look.index).length);
  const moves = play.path.slice(0, length);
  const seat = play.position.steps_by[length] ?? positionOf(state, { game: play.game.game, moves })?.turn?.seat;
  const game = gameFrom(state, play.position, {
    played: moves,
    first: seat === "second" ? "computer" : "human",
    isUnjudged: false,
    retryOf: { id: play.id, index: look.index },
  });
  return open(afresh(state), game, "play");
}

/** The reviewed game that the one in play tries anew. @type {(state: State) => Game | undefined} */
export function original(state) {
  const entry = findEntry(state, playing(state)?.game.retryOf?.id);
  return entry?.kind === "game" && entry.reviews.length > 0 ? entry : undefined;
}

/** @type {(state: State) => State} */
export function backToReview(state) {
  const game = original(state);
  const index = playing(state)?.game.retryOf?.index ?? 0;
  return game ? lookAt(open(state, game, "play", game.reviews.at(-1)?.moves), { index }) : state;
}
