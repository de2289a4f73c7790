// What follows from any action, whichever tab it came from.

import { judged, lineThrough, mainLine } from "./entry.js";
import { adjustEntry, findEntry } from "./kept.js";
import { withLesson } from "./lessons.js";
import { begin } from "./navigation.js";
import { replayComputersMove } from "./play.js";
import { openQuestions, unjudgedGames } from "./questions.js";
import { turnToReview } from "./review.js";
import { isSameLine } from "./steps.js";
import { nodesAlong } from "./tree.js";
import { boardPosition, cursorName, place, positionOf, withTab } from "./view.js";

/** @import {Action, State} from "../types.js" */

/** The screen has an entry of the chosen game, and a place that is still in it. @type {Action} */
function withPlace(state) {
  const { screen, game, sitting } = state.tab;
  if (screen === "puzzles" && sitting && sitting.puzzle.game !== game) return withTab(state, { sitting: undefined });
  if (screen !== "play" && screen !== "analysis") return state;
  const here = place(state);
  if (here?.entry.game !== game) return begin(state);
  const known = nodesAlong(here.entry.tree, here.line).length;
  if (known === here.line.length) return state;
  let path = here.path.slice(0, known);
  // From where a variation was cut, the computer would play it again.
  if (screen === "play" && known < here.path.length) path = mainLine(here.entry);
  const cursor = { id: here.id, path, line: lineThrough(here.entry, path) };
  return withTab(state, { [cursorName(state)]: cursor, look: undefined });
}

/** @type {Action} */
function withResults(state) {
  for (const game of unjudgedGames(state)) {
    const end = positionOf(state, { game: game.game, moves: game.played });
    if (end && isSameLine(end.steps, game.played)) {
      return withResults(adjustEntry(state, game, (old) => judged(old, end)));
    }
  }
  return state;
}

/** What was said of one position does not pass to the next. @type {Action} */
function withBoard(state) {
  const board = boardPosition(state);
  if (board === state.board) return state;
  const isSame = board && board.game === state.board?.game && isSameLine(board.steps, state.board.steps);
  const passing = isSame ? {} : { tapped: undefined, refused: undefined, wantsHint: false };
  return { ...state, ...passing, board: board ?? state.board };
}

/** @type {Action} */
function withoutLeftovers(state) {
  const { drafts, play, analysis } = state.tab;
  const wanted = drafts.filter(({ id }) => (id === play?.id || id === analysis?.id) && findEntry(state, id));
  const tidy = wanted.length < drafts.length ? withTab(state, { drafts: wanted }) : state;
  if (Object.keys(state.failures).length === 0) return tidy;
  const keys = openQuestions(state).map(({ key }) => key);
  const failures = Object.entries(state.failures).filter(([key]) => keys.includes(key));
  return { ...tidy, failures: Object.fromEntries(failures) };
}

/** @type {(state: State) => State} */
export function settled(state) {
  if (state.isArriving) return state;
  const steps = [withPlace, withLesson, withResults, replayComputersMove, turnToReview, withBoard, withoutLeftovers];
  return steps.reduce((before, step) => step(before), state);
}
