// What a tab is looking at, worked out from the state.

import * as engine from "../service/engine.js";
import { isComputers } from "./entry.js";
import { findEntry, isDraft } from "./kept.js";
import { isSameLine, stepsBefore } from "./steps.js";

/** @import {Cursor, Entry, Game, Position, Question, State, Subject, Tab} from "../types.js" */

/** @type {(state: State, changes: Partial<Tab>) => State} */
export const withTab = (state, changes) => ({ ...state, tab: { ...state.tab, ...changes } });

/** Drops the messages and requests that an action of the person's makes stale. @type {(state: State) => State} */
export const afresh = (state) => ({ ...state, request: undefined, notice: undefined, refused: undefined });

/** Answers hold sentences, so the language is part of every key. @type {(state: State, kind: string, subject: Subject, ...details: unknown[]) => string} */
export const keyOf = (state, kind, { game, moves }, ...details) =>
  [kind, state.tab.settings.language, game, moves, ...details].join("|");

/** @type {<Reply>(state: State, question: Question<Reply> | undefined) => Reply | undefined} */
export const answerTo = (state, question) => state.answers.get(question?.key ?? "")?.reply;

/** @type {(state: State, subject: Subject) => Question<Position>} */
export const positionQuestion = (state, subject) => ({
  key: keyOf(state, "position", subject),
  ask: (signal) => engine.position(subject, signal),
});

/** @type {(state: State, subject: Subject) => Position | undefined} */
export const positionOf = (state, subject) => answerTo(state, positionQuestion(state, subject));

/** @type {(position: Position) => Subject} */
export const subjectOf = ({ game, steps }) => ({ game, moves: steps });

/** @type {(state: State) => "play" | "analysis"} */
export const cursorName = ({ tab }) => (tab.screen === "analysis" ? "analysis" : "play");

/** The entry on the board, and the place in it. @type {(state: State) => (Cursor & {entry: Entry}) | undefined} */
export function place(state) {
  const { screen } = state.tab;
  const cursor = screen === "play" || screen === "analysis" ? state.tab[screen] : undefined;
  const entry = findEntry(state, cursor?.id);
  return cursor && entry && { ...cursor, entry };
}

/** The same while a game is played. Its position is absent until the service has given it. @type {(state: State) => (Cursor & {game: Game, position?: Position}) | undefined} */
export function playing(state) {
  const here = place(state);
  if (state.tab.screen !== "play" || here?.entry.kind !== "game") return undefined;
  return { ...here, game: here.entry, position: positionOf(state, { game: here.entry.game, moves: here.path }) };
}

/** @type {(state: State) => Subject} */
export function boardSubject(state) {
  const { game, screen, look, sitting, setUp, lesson } = state.tab;
  if (screen === "lessons" && lesson?.board) return lesson.board;
  if (screen === "puzzles") return { game, moves: sitting ? [...sitting.steps, ...sitting.tried] : [] };
  const path = place(state)?.path ?? [];
  if (setUp) return { game, moves: [] };
  if (look) return { game, moves: [...stepsBefore(path, look.index), ...(look.ahead ?? [])] };
  return { game, moves: path };
}

/** Absent while the board still shows an earlier one. @type {(state: State) => Position | undefined} */
export const boardPosition = (state) => positionOf(state, boardSubject(state));

/** @type {(state: State) => "waiting" | "turn" | "thinking" | "over" | "looking"} */
export function phaseOf(state) {
  const position = boardPosition(state);
  const play = playing(state);
  if (!position) return "waiting";
  if (state.tab.look) return "looking";
  if (!position.turn || (play?.game.result && isSameLine(play.path, play.game.played))) return "over";
  return play && isComputers(play.game, position.turn.seat) ? "thinking" : "turn";
}

/** Whether its players can still change. @type {(game: Game) => boolean} */
export const isUnderWay = (game) => !game.result && game.opponent !== "none";

/** That of a game under way, else the one chosen for the next. @type {(state: State, position: Position) => string} */
export function levelNow(state, { levels, family, usual_level: usual }) {
  const game = playing(state)?.game;
  const own = game && isUnderWay(game) && !isDraft(state, game.id) ? game.level : undefined;
  const wishes = [own, state.tab.settings.levels?.[family]];
  return wishes.find((wish) => levels.some((known) => known === wish)) ?? usual;
}
