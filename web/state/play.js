// Playing a game: the moves of both sides, Undo and Redo.

import * as engine from "../service/engine.js";
import { HUMAN, isComputers, newGame, starterFor, withMove } from "./entry.js";
import { adjustEntry, changeEntry } from "./kept.js";
import { goTo, open, tryLine } from "./navigation.js";
import { startsWith } from "./steps.js";
import { afresh, keyOf, levelNow, phaseOf, place, playing, subjectOf, withTab } from "./view.js";

/** @import {Game, Position, Question, State} from "../types.js" */

const THINKING_MILLISECONDS = 600;

/** A game of the person's own from this position on. @type {(state: State, position: Position, parts?: Partial<Game>) => Game} */
export const gameFrom = (state, position, parts) =>
  newGame({
    game: position.game,
    origin: "retried",
    played: position.steps,
    first: starterFor(position),
    level: levelNow(state, position),
    isUnjudged: !position.turn,
    ...parts,
  });

/** @type {(state: State, id: string, path: string[]) => State} */
const atEndOf = (state, id, path) => withTab(state, { play: { id, path, line: path }, awaitsReview: false });

/** A cell, or a choice of the opening. @type {(state: State, step: string) => State} */
export function takeStep(state, step) {
  const here = place(state);
  const play = playing(state);
  if (!here || phaseOf(state) !== "turn") return state;
  const path = [...here.path, step];
  if (!play?.position) return tryLine(state, path);
  // Other people's game stays as they played it.
  if (play.game.opponent === "none") return takeStep(open(state, gameFrom(state, play.position), "play"), step);
  const level = levelNow(state, play.position);
  const rival = play.game.opponent === "human" ? HUMAN : undefined;
  const moved = changeEntry(afresh(state), play.game, (old) => withMove(old, path, level, rival));
  if (play.game.result) return atEndOf(moved, play.id, path);
  // The next game has this one's players, even if it came from "My games".
  const { settings } = state.tab;
  const levels = { ...settings.levels, [play.position.family]: level };
  return atEndOf(withTab(moved, { settings: { ...settings, levels, twoPeople: Boolean(rival) } }), play.id, path);
}

/** @type {(state: State) => Question[]} */
export function computersMove(state) {
  const play = playing(state);
  if (!play?.position || phaseOf(state) !== "thinking") return [];
  const subject = subjectOf(play.position);
  const level = levelNow(state, play.position);
  /** @type {Question<string | null>} */
  const question = {
    key: keyOf(state, "move", subject, play.id, level, state.tab.settings.time),
    async ask(signal) {
      const pause = new Promise((resolve) => setTimeout(resolve, THINKING_MILLISECONDS));
      const [reply] = await Promise.all([engine.move(subject, level, state.tab.settings.time, signal), pause]);
      return reply.opening?.[0] ?? reply.move;
    },
    onAnswer(now, step) {
      const game = playing(now)?.game;
      if (!game || !step) return now;
      const path = [...play.path, step];
      const moved = adjustEntry(now, game, (old) => withMove(old, path, level, level));
      return atEndOf(moved, game.id, path);
    },
  };
  return [question];
}

/** After Redo the computer repeats its reply. @type {(state: State) => State} */
export function replayComputersMove(state) {
  const play = playing(state);
  if (!play || play.line.length === play.path.length || phaseOf(state) !== "thinking") return state;
  const path = play.line.slice(0, play.path.length + 1);
  return replayComputersMove(withTab(state, { play: { id: play.id, path, line: play.line } }));
}

/** The steps before a person's previous turn, if there was one. @type {(state: State) => string[] | undefined} */
export function undone(state) {
  const here = place(state);
  const game = playing(state)?.game;
  const { board } = state;
  if (!here || board?.game !== here.entry.game) return undefined;
  // The board may be a move behind, and then knows whose turn that was.
  const seats = [...board.steps_by, board.turn?.seat];
  const known = startsWith(board.steps, here.path) || startsWith(here.path, board.steps) ? seats : [];
  const isPersons = (/** @type {typeof seats[number]} */ seat) => Boolean(seat) && !(game && isComputers(game, seat));
  const length = known.slice(0, here.path.length).findLastIndex(isPersons);
  return length < 0 ? undefined : here.path.slice(0, length);
}

/** @type {(state: State) => string[] | undefined} */
export function redone(state) {
  const here = place(state);
  return here && here.line.length > here.path.length ? here.line.slice(0, here.path.length + 1) : undefined;
}

/** @type {(state: State) => State} */
export function undo(state) {
  const path = undone(state);
  return path ? goTo(state, path) : state;
}

/** @type {(state: State) => State} */
export function redo(state) {
  const path = redone(state);
  return path ? goTo(state, path) : state;
}
