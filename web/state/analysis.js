// The analysis board: the engine's lines, the tree's upkeep, and setting a position up.

import * as engine from "../service/engine.js";
import { say } from "../words.js";
import { mainLine, newStudy } from "./entry.js";
import { changeEntry, findEntry } from "./kept.js";
import { goTo, open, tryLine } from "./navigation.js";
import { gameFrom } from "./play.js";
import { givenSteps, startsWith } from "./steps.js";
import { promoted, pruned, withBranch, withRemark } from "./tree.js";
import { afresh, answerTo, boardPosition, keyOf, place, subjectOf, withTab } from "./view.js";

/** @import {Entry, Position, Question, SetUp, State} from "../types.js" */
/** @import {ThoughtReply, Tree} from "../wire.js" */

const USUAL_LINES = 4;

/** @type {(state: State) => Question<ThoughtReply> | undefined} */
export function thoughtQuestion(state) {
  const position = state.tab.screen === "analysis" && !state.tab.setUp ? boardPosition(state) : undefined;
  if (!position?.turn || position.allowed) return undefined;
  const subject = subjectOf(position);
  return {
    key: keyOf(state, "ponder", subject, lineCount(state)),
    ask(signal, onLine) {
      // After a pause, the search has to catch up with what is shown.
      const shown = answerTo(state, thoughtQuestion(state))?.depth ?? 0;
      return engine.ponder(subject, lineCount(state), signal, (thought) => thought.depth >= shown && onLine(thought));
    },
  };
}

/** @type {(state: State) => number} */
export const lineCount = (state) => state.tab.lineCount ?? USUAL_LINES;

/** @type {(state: State, lineCount: number) => State} */
export const chooseLineCount = (state, lineCount) => withTab(state, { lineCount });

/** @type {(state: State, row: number) => string[]} */
export function engineLine(state, row) {
  const found = answerTo(state, thoughtQuestion(state))?.lines[row];
  return found ? (found.line ?? [found.cell]) : [];
}

/** @type {(state: State) => State} */
export const toggleThinking = (state) => withTab(state, { isResting: !state.tab.isResting });

/** @type {(state: State, pointedLine: State["pointedLine"]) => State} */
export const pointAtLine = (state, pointedLine) => ({ ...state, pointedLine });

/** @type {(state: State, row: number, length: number) => State} */
export const playLine = (state, row, length) =>
  tryLine(state, [...(place(state)?.path ?? []), ...engineLine(state, row).slice(0, length)]);

/** @type {(state: State, entry: Entry, change: (tree: Tree) => Tree) => State} */
const changeTree = (state, entry, change) => changeEntry(state, entry, (old) => ({ ...old, tree: change(old.tree) }));

/** @type {(state: State, comment: string) => State} */
export function writeComment(state, comment) {
  const here = place(state);
  return here ? changeTree(state, here.entry, (tree) => withRemark(tree, here.path, () => ({ comment }))) : state;
}

/** @type {(state: State, name: string) => State} */
export function nameStudy(state, name) {
  const entry = place(state)?.entry;
  return entry?.kind === "study" ? changeEntry(state, entry, (old) => ({ ...old, name })) : state;
}

/** A game's main line is the one that was played. @type {(state: State) => boolean} */
export function canPromote(state) {
  const here = place(state);
  return here?.entry.kind === "study" && !startsWith(mainLine(here.entry), here.path);
}

/** @type {(state: State) => State} */
export function promote(state) {
  const here = place(state);
  return here && canPromote(state) ? changeTree(state, here.entry, (tree) => promoted(tree, here.path)) : state;
}

/** @type {(entry: Entry, path: string[]) => boolean} */
const wasPlayed = (entry, path) => entry.kind === "game" && startsWith(entry.played, path);

/** @type {(state: State) => boolean} */
export function canPrune(state) {
  const here = place(state);
  const position = boardPosition(state);
  return Boolean(here && position && here.path.length > givenSteps(position) && !wasPlayed(here.entry, here.path));
}

/** @type {(state: State) => State} */
export function prune(state) {
  const here = place(state);
  if (!here || !canPrune(state)) return state;
  const { entry, path } = here;
  const cut = changeEntry(state, entry, (old) =>
    wasPlayed(old, path) ? old : { ...old, tree: pruned(old.tree, path) },
  );
  const wasMain = startsWith(mainLine(entry), path);
  /** @type {(now: State) => State} */
  const undo = (now) => {
    const grown = changeTree(now, entry, (tree) => {
      const whole = withBranch(tree, entry.tree, path);
      return wasMain ? promoted(whole, path) : whole;
    });
    return open(afresh(grown), findEntry(grown, entry.id) ?? entry, "analysis", path);
  };
  return { ...goTo(cut, path.slice(0, -1)), notice: { text: () => say("page-line-deleted"), undo } };
}

/** @type {(state: State, entry: Entry, screen: "play" | "analysis", path?: string[]) => State} */
function keepAndOpen(state, entry, screen, path) {
  const kept = changeEntry(afresh(state), entry, (old) => old);
  return open(withTab(kept, { setUp: undefined }), entry, screen, path);
}

/** @type {(state: State, name: string) => State} */
export function copyToStudy(state, name) {
  const here = place(state);
  if (!here) return state;
  return keepAndOpen(state, newStudy(here.entry.game, [], { name, tree: here.entry.tree }), "analysis", here.path);
}

/** @type {(state: State) => State} */
export function playFromHere(state) {
  const position = boardPosition(state);
  return position ? open(afresh(state), gameFrom(state, position), "play") : state;
}

/** @type {(state: State) => State} */
export function beginSetUp(state) {
  if (!state.board) return state;
  const { cells, position, mover } = state.board;
  /** @type {SetUp["marks"]} */
  const marks = {};
  for (const [index, mark] of [...position.replaceAll("/", "")].entries()) {
    if (mark === "X" || mark === "O") marks[cells[index] ?? ""] = mark;
  }
  return withTab(afresh(state), { setUp: { marks, mover, tool: "turns" } });
}

/** @type {(state: State, changes: Partial<SetUp> | undefined) => State} */
export const changeSetUp = (state, changes) =>
  withTab(afresh(state), { setUp: state.tab.setUp && changes && { ...state.tab.setUp, ...changes } });

/** Choosing a cell again empties it. @type {(state: State, cell: string) => State} */
export function placeMark(state, cell) {
  if (!state.tab.setUp) return state;
  const { tool, mover } = state.tab.setUp;
  const { [cell]: present, ...marks } = state.tab.setUp.marks;
  if (tool === "eraser" || present === tool || (present && tool === "turns")) return changeSetUp(state, { marks });
  if (tool !== "turns") return changeSetUp(state, { marks: { ...marks, [cell]: tool } });
  return changeSetUp(state, { marks: { ...marks, [cell]: mover }, mover: mover === "X" ? "O" : "X" });
}

/** The marks on an empty board. They go by their cells' names, and so outlast a change of rule or size. @type {(setUp: SetUp, empty: Position) => Position} */
export function setUpPosition({ marks, mover }, empty) {
  const hasOneMark = empty.family === "treblecross";
  const symbols = empty.cells.map((cell) => (hasOneMark && marks[cell] ? "X" : (marks[cell] ?? ".")));
  const rows = [];
  for (let start = 0; start < symbols.length; start += empty.width) {
    rows.push(symbols.slice(start, start + empty.width).join(""));
  }
  return { ...empty, position: rows.join("/"), mover: hasOneMark ? "X" : mover };
}

/** @type {(state: State, screen: "play" | "analysis") => State} */
export function finishSetUp(state, screen) {
  const empty = boardPosition(state);
  if (!state.tab.setUp || !empty) return state;
  const { game, position: picture, mover } = setUpPosition(state.tab.setUp, empty);
  /** @type {Question<Position>} */
  const request = {
    key: `set up ${game} ${picture} ${mover} ${screen}`,
    ask: (signal) => engine.setUp(game, picture, mover, signal),
    onAnswer(now, position) {
      if (screen === "analysis") return keepAndOpen(now, newStudy(game, position.steps), screen);
      const opponent = now.tab.settings.twoPeople ? "human" : "computer";
      return keepAndOpen(now, gameFrom(now, position, { origin: "set-up", opponent }), screen);
    },
    isFinal: true,
  };
  return { ...afresh(state), request };
}
