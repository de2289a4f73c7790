// A lesson's step as far as the pupil has come, and the checking of each answer.

import * as engine from "../service/engine.js";
import { COURSES, after, gameTree } from "./courses.js";
import { backUpOrder, childrenIn, firstCut, firstFolded, movesTo } from "./game-tree.js";
import { edit } from "./kept.js";
import { afresh, answerTo, boardPosition, keyOf, withTab } from "./view.js";

/** @import {Analysis, Lesson, Question, State, Subject} from "../types.js" */
/** @import {Facts, Step} from "./courses.js" */

const PROGRESS_KEY = "lessons";
/** The course of a position that comes from the analysis board. */
export const OWN_TREE = "tree";
/** The service draws no larger tree. */
export const MOST_FREE_CELLS = 6;
const REPLY_MILLISECONDS = 500;
const SEARCH_MILLISECONDS = 300;

/** @type {(state: State, step: Step) => boolean} */
export const isDone = (state, { name }) => Boolean(state.kept[PROGRESS_KEY]?.[name]);

/** @type {(lesson: Lesson) => Step | undefined} */
export function stepOf({ course, step, own }) {
  return own
    ? { name: "explore", game: own.game, moves: own.moves.join(" "), task: "explore", facts: gameTree }
    : COURSES[course]?.[step];
}

/** @type {(step: Step) => Subject} */
const startOf = ({ game, moves }) => ({ game, moves: moves.split(" ").filter(Boolean) });

/** By default, at the first step that is not done. @type {(state: State, course: string, step?: number, own?: Subject) => State} */
export function openStep(state, course, step, own) {
  const first = Math.max(0, COURSES[course]?.findIndex((one) => !isDone(state, one)) ?? 0);
  /** @type {Lesson} */
  const lesson = { course, step: step ?? first, own, moves: [], chosen: [], shown: [0], at: 0, valued: 0 };
  const start = stepOf(lesson);
  return withTab(afresh(state), { screen: "lessons", lesson: { ...lesson, board: start && startOf(start) } });
}

/** @type {(state: State) => State} */
export function openOwnTree(state) {
  const position = boardPosition(state);
  return position ? openStep(state, OWN_TREE, 0, { game: position.game, moves: position.steps }) : state;
}

/** @type {(state: State) => {lesson: Lesson, step: Step} | undefined} */
export function lessonNow({ tab: { screen, lesson } }) {
  const step = screen === "lessons" && lesson ? stepOf(lesson) : undefined;
  return lesson && step && { lesson, step };
}

/** The pupil's last move waits for its verdict, or has been refused. @type {(lesson: Lesson) => boolean} */
const isAfterOwnMove = ({ moves }) => moves.length % 2 === 1;

/** @type {(state: State) => Question<Facts> | undefined} */
export function factsQuestion(state) {
  const now = lessonNow(state);
  const facts = now?.step.facts;
  if (!now || !facts) return undefined;
  const { lesson, step } = now;
  const start = startOf(step);
  const subject = { ...start, moves: [...start.moves, ...lesson.moves] };
  if (isAfterOwnMove(lesson) && (!lesson.verdict || step.task === "game" || step.game === "tictactoe"))
    return undefined;
  return { key: keyOf(state, "facts", subject, step.name), ask: (signal) => facts(subject, signal), isFinal: true };
}

/** @type {(state: State) => Facts} */
export const factsNow = (state) => answerTo(state, factsQuestion(state)) ?? {};

/** Why a move was refused: what the opponent can do after it. @type {(state: State) => Question<Analysis> | undefined} */
export function refutationQuestion(state) {
  const lesson = lessonNow(state)?.lesson;
  const subject = lesson?.board;
  if (!subject || lesson.verdict !== "wrong" || !isAfterOwnMove(lesson)) return undefined;
  return { key: keyOf(state, "refutation", subject), ask: (signal) => engine.analyze(subject, undefined, signal) };
}

/** @type {(state: State, changes: Partial<Lesson>) => State} */
function change(state, changes) {
  const now = lessonNow(state);
  if (!now) return state;
  const changed = withTab(state, { lesson: { ...now.lesson, verdict: undefined, ...changes } });
  if (changes.verdict !== "right") return changed;
  return edit(changed, PROGRESS_KEY, (old) => ({ ...old, [now.step.name]: true }));
}

/** The node of the tree that is on the board. @type {(state: State) => number} */
export function nodeNow(state) {
  const { lesson, step } = lessonNow(state) ?? {};
  const { nodes } = factsNow(state);
  if (!lesson || !nodes) return 0;
  if (step?.task === "cut") return firstCut(nodes);
  return step?.task === "back-up" ? (backUpOrder(nodes)[lesson.valued] ?? 0) : lesson.at;
}

/** The lesson is open, and its board follows its moves or its tree. @type {(state: State) => State} */
export function withLesson(state) {
  if (state.tab.screen !== "lessons") return state;
  const now = lessonNow(state);
  if (!now) return { ...openStep(state, "treblecross"), notice: state.notice };
  const { game, moves } = startOf(now.step);
  const board = {
    game,
    moves: [...moves, ...now.lesson.moves, ...movesTo(factsNow(state).nodes ?? [], nodeNow(state))],
  };
  const isKnown = String(board.moves) === String(now.lesson.board?.moves);
  return isKnown ? state : withTab(state, { lesson: { ...now.lesson, board } });
}

/** @type {(step: Step, before: Subject, cell: string, signal: AbortSignal) => Promise<{verdict?: Lesson["verdict"], reply?: string}>} */
async function judge(step, before, cell, signal) {
  const pause = new Promise((resolve) => setTimeout(resolve, REPLY_MILLISECONDS));
  const subject = after(before, cell);
  const position = await engine.position(subject, signal);
  if (step.accepts && !(await step.accepts(before, cell, position, signal))) return { verdict: "wrong" };
  if (step.task === "move" || position.winner) return { verdict: "right" };
  const { move: reply } = await engine.move(subject, step.level ?? "best", SEARCH_MILLISECONDS, signal);
  if (!reply) return { verdict: "lost" };
  const { turn } = await engine.position(after(subject, reply), signal);
  await pause;
  return { reply, verdict: turn ? undefined : "lost" };
}

/** @type {(state: State) => Question | undefined} */
export function verdictQuestion(state) {
  const now = lessonNow(state);
  if (!now || !isAfterOwnMove(now.lesson) || now.lesson.verdict) return undefined;
  const { lesson, step } = now;
  const start = startOf(step);
  const before = { ...start, moves: [...start.moves, ...lesson.moves.slice(0, -1)] };
  const cell = lesson.moves.at(-1) ?? "";
  return {
    key: keyOf(state, "verdict", before, cell, step.name),
    ask: (signal) => judge(step, before, cell, signal),
    onAnswer: (later, { verdict, reply }) =>
      change(later, { verdict, moves: [...lesson.moves, ...(reply ? [reply] : [])] }),
  };
}

/** @type {(state: State) => boolean} */
export function awaitsCell(state) {
  const { lesson, step } = lessonNow(state) ?? {};
  if (!lesson || !step || !boardPosition(state) || step.task === "number") return false;
  if (step.task === "move" || step.task === "game") return !lesson.verdict && !isAfterOwnMove(lesson);
  return lesson.verdict !== "right" && lesson.verdict !== "shown" && Boolean(answerTo(state, factsQuestion(state)));
}

/** @type {(state: State, node: number) => State} */
export function goToNode(state, node) {
  const { lesson, step } = lessonNow(state) ?? {};
  if (!lesson || step?.task !== "explore") return state;
  const shown = [...new Set([...lesson.shown, node, ...childrenIn(factsNow(state).nodes ?? [], node)])];
  return change(state, { at: node, shown });
}

/** @type {(state: State, cell: string) => State} */
export function chooseInLesson(state, cell) {
  const now = lessonNow(state);
  if (!now || !awaitsCell(state)) return state;
  const { lesson, step } = now;
  if (step.task === "move" || step.task === "game") return change(state, { moves: [...lesson.moves, cell] });
  if (step.task === "cells" || step.task === "cut") {
    const others = lesson.chosen.filter((other) => other !== cell);
    return change(state, { chosen: lesson.chosen.includes(cell) ? others : [...others, cell] });
  }
  const { nodes = [] } = factsNow(state);
  const node = nodeNow(state);
  const child = childrenIn(nodes, node).find((one) => nodes[one]?.cell === cell);
  if (child === undefined) return state;
  if (step.task === "explore")
    return goToNode(change(state, { shown: [...lesson.shown, ...childrenIn(nodes, node)] }), child);
  if (step.task === "unfold") {
    const shown = [...lesson.shown, child];
    const at = firstFolded(nodes, shown);
    return change(state, at < 0 ? { shown, at: 0, verdict: "right" } : { shown, at });
  }
  if (nodes[child]?.value !== nodes[node]?.value) return change(state, { verdict: "wrong" });
  return change(state, { valued: lesson.valued + 1, verdict: node === 0 ? "right" : undefined });
}

/** @type {(state: State) => string[]} */
function cellsAskedFor(state) {
  const { cells, nodes = [] } = factsNow(state);
  return (
    cells ??
    childrenIn(nodes, nodeNow(state)).flatMap((child) => (!nodes[child]?.is_visited && nodes[child]?.cell) || [])
  );
}

/** Checks the chosen cells, or a number as it was typed. @type {(state: State, typed: string) => State} */
export function checkAnswer(state, typed) {
  const now = lessonNow(state);
  if (!now || !answerTo(state, factsQuestion(state))) return state;
  const isRight =
    now.step.task === "number"
      ? typed.trim() !== "" && Number(typed) === factsNow(state).number
      : String(now.lesson.chosen.toSorted()) === String(cellsAskedFor(state).toSorted());
  return change(state, { verdict: isRight ? "right" : "wrong" });
}

/** The step does not count as done. @type {(state: State) => State} */
export const showAnswer = (state) => change(state, { verdict: "shown", chosen: cellsAskedFor(state) });

/** A refused move, or else the whole game. @type {(state: State) => State} */
export function takeBackInLesson(state) {
  const lesson = lessonNow(state)?.lesson;
  return change(state, { moves: lesson?.verdict === "wrong" ? lesson.moves.slice(0, -1) : [] });
}

/** The nodes of one's own tree that get a value, in turn: those that are shown. @type {(state: State) => number[]} */
export function valuedInTurn(state) {
  const shown = lessonNow(state)?.lesson.shown ?? [];
  return backUpOrder(factsNow(state).nodes ?? []).filter((node) => shown.includes(node));
}

/** @type {(state: State) => State} */
export function backUpOne(state) {
  const lesson = lessonNow(state)?.lesson;
  const next = valuedInTurn(state).find((node) => !lesson?.known?.includes(node));
  return lesson && next !== undefined ? change(state, { known: [...(lesson.known ?? []), next], at: next }) : state;
}

/** @type {(state: State) => State} */
export const toggleCuts = (state) => change(state, { showsCuts: !lessonNow(state)?.lesson.showsCuts });
