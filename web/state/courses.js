// The lessons' steps. Each names a position and a task; the service works out every answer.

import * as engine from "../service/engine.js";

/** @import {Notes} from "../board/notes.js" */
/** @import {Position, Subject} from "../types.js" */
/** @import {RatedLine, Segment, TreeNode} from "../wire.js" */

/**
 * What the service has said of a step's position.
 * @typedef {object} Facts
 * @property {Record<string, string | number>} [values] For the step's texts.
 * @property {string[]} [cells] Those that are to be chosen.
 * @property {number} [number] The one that is asked for.
 * @property {RatedLine[]} [lines] To list.
 * @property {TreeNode[]} [nodes]
 * @property {(notes: Notes, position: Position, isSolved: boolean) => void} [paint]
 */

/** @typedef {(before: Subject, cell: string, after: Position, signal: AbortSignal) => Promise<boolean>} Criterion */

/**
 * @typedef {object} Step
 * @property {string} name Its texts are `lesson-NAME` and `lesson-NAME-done`.
 * @property {string} game
 * @property {string} moves
 * @property {"move" | "game" | "cells" | "number" | "unfold" | "back-up" | "cut" | "explore"} task
 * @property {Criterion} [accepts] For each of the pupil's moves.
 * @property {string} [level] Of the opponent in a game.
 * @property {(subject: Subject, signal: AbortSignal) => Promise<Facts>} [facts]
 */

/** @type {(subject: Subject, cell: string) => Subject} */
export const after = ({ game, moves }, cell) => ({ game, moves: [...moves, cell] });

/** @type {(subject: Subject, signal: AbortSignal) => ReturnType<typeof engine.analyze>} */
const analyze = (subject, signal) => engine.analyze(subject, undefined, signal);

/** @type {Criterion} */
const winsNow = async (_, __, position) => Boolean(position.winner);

/** @type {Criterion} */
const keepsWin = async (before, cell, position, signal) =>
  Boolean(position.winner) || (await analyze(after(before, cell), signal)).value === "loss";

/** @type {Criterion} */
const isSafe = async (before, cell, _, signal) => (await analyze(after(before, cell), signal)).value !== "win";

/** A block is right even where the game is lost in the long run. @type {Criterion} */
async function stopsTheThreat(before, cell, _, signal) {
  const { value, plies } = await analyze(after(before, cell), signal);
  const pliesOfAnOpenFour = 3;
  return value !== "win" || (plies ?? Infinity) > pliesOfAnOpenFour;
}

/** @type {Criterion} */
async function winsInTime(before, cell, _, signal) {
  const due = await engine.pose(before, undefined, signal);
  const { outcome } = await engine.attempt(before, due, cell, signal);
  return outcome === "right" || outcome === "solved";
}

/** @type {Criterion} */
async function ratesHighest(before, cell, _, signal) {
  const ratings = new Map((await engine.ratings(before, signal)).ratings);
  return ratings.get(cell) === Math.max(...ratings.values());
}

/** @type {(subject: Subject, signal: AbortSignal) => Promise<{poisoned: string[], segments: Segment[], grundy: number}>} */
async function rowOf(subject, signal) {
  const { reason, grundy = 0 } = await analyze(subject, signal);
  const segments = reason.kind === "nim_sum" ? reason.segments : [];
  return { poisoned: "poisoned" in reason ? reason.poisoned : [], segments, grundy };
}

/** @type {NonNullable<Step["facts"]>} */
async function poisonedCells(subject, signal) {
  const { poisoned } = await rowOf(subject, signal);
  return { cells: poisoned, paint: (notes, _, isSolved) => isSolved && notes.shade(poisoned, "poisoned") };
}

/** @type {NonNullable<Step["facts"]>} */
async function safeCells(subject, signal) {
  const { poisoned, segments } = await rowOf(subject, signal);
  const cells = segments.flatMap(({ first, length }) =>
    Array.from({ length }, (_, index) => String(Number(first) + index)),
  );
  return {
    cells,
    values: { total: segments.length },
    paint: (notes, _, isSolved) => isSolved && notes.shade(poisoned, "poisoned"),
  };
}

/** Each safe cell shows the value that a move there leaves. @type {NonNullable<Step["facts"]>} */
async function grundyValue(subject, signal) {
  const { poisoned, grundy } = await rowOf(subject, signal);
  const { cells = [] } = await safeCells(subject, signal);
  const options = await Promise.all(cells.map((cell) => rowOf(after(subject, cell), signal)));
  return {
    number: grundy,
    values: { length: cells.length, value: grundy },
    paint(notes) {
      notes.shade(poisoned, "poisoned");
      cells.forEach((cell, index) => notes.label(cell, { text: String(options[index]?.grundy), look: "choice" }));
    },
  };
}

/** @type {(showsSum: boolean) => NonNullable<Step["facts"]>} */
const nimSum = (showsSum) => async (subject, signal) => {
  const { poisoned, segments, grundy } = await rowOf(subject, signal);
  return {
    number: grundy,
    values: { value: grundy },
    paint(notes, position, isSolved) {
      notes.shade(poisoned, "poisoned");
      notes.divide(segments, position);
      if (!showsSum && !isSolved) notes.segments = [];
    },
  };
};

/** @type {(from: string, to: string) => NonNullable<Step["facts"]>} */
const lineSum = (from, to) => async (subject, signal) => {
  const { lines } = await engine.ratings(subject, signal);
  const {
    cells = [],
    sum = 0,
    rating = 0,
  } = lines.find(({ cells }) => cells.includes(from) && cells.includes(to)) ?? {};
  return { number: sum, values: { sum, rating }, paint: (notes) => notes.shade(cells, "safe") };
};

/** @type {(cell: string) => NonNullable<Step["facts"]>} */
const cellRating = (cell) => async (subject, signal) => {
  const reply = await engine.ratings(subject, signal);
  const lines = reply.lines.filter(({ cells }) => cells.includes(cell));
  const rating = new Map(reply.ratings).get(cell) ?? 0;
  return {
    number: rating,
    values: { cell, rating },
    lines,
    paint(notes) {
      notes.ring([cell], "good");
      lines.forEach(({ cells }) => notes.line(cells, ""));
    },
  };
};

/** @type {NonNullable<Step["facts"]>} */
async function allRatings(subject, signal) {
  const { ratings } = await engine.ratings(subject, signal);
  return {
    paint: (notes) => ratings.forEach(([cell, rating]) => notes.label(cell, { text: String(rating), look: "rating" })),
  };
}

/** @type {NonNullable<Step["facts"]>} */
async function allLines(subject, signal) {
  const { lines } = await engine.ratings(subject, signal);
  return { lines: lines.filter(({ cells }) => cells.some((cell) => !subject.moves.includes(cell))) };
}

/** @type {NonNullable<Step["facts"]>} */
export async function gameTree(subject, signal) {
  const { nodes } = await engine.minimax(subject, signal);
  const visited = nodes.filter(({ is_visited: isVisited }) => isVisited).length;
  return { nodes, values: { total: nodes.length, visited, value: nodes[0]?.value ?? 0 } };
}

const SMALL_TREE = { game: "tictactoe", moves: "a3 b3 b2 c1 b1 c3", facts: gameTree };

/** @type {Record<string, Step[]>} */
export const COURSES = {
  treblecross: [
    { name: "win", game: "treblecross:9", moves: "3 5", task: "move", accepts: winsNow },
    { name: "poison", game: "treblecross:11", moves: "5", task: "cells", facts: poisonedCells },
    { name: "mirror", game: "treblecross:15", moves: "", task: "game", accepts: keepsWin },
    { name: "segments", game: "treblecross:18", moves: "5 12", task: "cells", facts: safeCells },
    { name: "grundy", game: "treblecross:5", moves: "0", task: "number", facts: grundyValue },
    { name: "grundy-longer", game: "treblecross:7", moves: "0", task: "number", facts: grundyValue },
    { name: "nim-sum", game: "treblecross:15", moves: "3 12", task: "number", facts: nimSum(false) },
    { name: "grundy-split", game: "treblecross:10", moves: "0", task: "number", facts: grundyValue },
    { name: "zero", game: "treblecross:18", moves: "3 13", task: "move", accepts: keepsWin, facts: nimSum(true) },
    { name: "beat-best", game: "treblecross:26", moves: "", task: "game", accepts: keepsWin, facts: nimSum(true) },
  ],
  rating: [
    { name: "sum", game: "tictactoe", moves: "a3 b2", task: "number", facts: lineSum("a3", "c1") },
    { name: "danger", game: "tictactoe", moves: "a3 b2 c1 b3", task: "number", facts: lineSum("b3", "b1") },
    { name: "cell", game: "tictactoe", moves: "a3 b2", task: "number", facts: cellRating("c3") },
    { name: "choice", game: "tictactoe", moves: "b2 a3", task: "move", accepts: ratesHighest, facts: allLines },
    { name: "trap", game: "tictactoe", moves: "a3 b2 c1", task: "move", accepts: isSafe, facts: allRatings },
    { name: "beat-rating", game: "tictactoe", moves: "", task: "game", level: "rating" },
  ],
  minimax: [
    { name: "unfold", ...SMALL_TREE, task: "unfold" },
    { name: "back-up", ...SMALL_TREE, task: "back-up" },
    { name: "cut", ...SMALL_TREE, task: "cut" },
  ],
  five: [
    { name: "five", game: "gomoku", moves: "h8 g8 i8 h9 k8 i7 l8 j10", task: "move", accepts: winsNow },
    { name: "four", game: "gomoku", moves: "h8 g8 i8 h9 j8 i7 k8", task: "move", accepts: stopsTheThreat },
    { name: "open-four", game: "gomoku", moves: "h8 h9 i8 g7 j8 j10", task: "game", accepts: winsInTime },
    { name: "open-three", game: "gomoku", moves: "h8 h9 i8 g7 j8", task: "move", accepts: stopsTheThreat },
    { name: "fork", game: "gomoku", moves: "f8 e8 g8 g9 h8 f6 i9 h6 i10 k10", task: "game", accepts: winsInTime },
    {
      name: "chain",
      game: "gomoku",
      moves: "h10 g6 f8 g8 g9 i11 e9 h9 d10 g7 e10 e6 f10 g10",
      task: "game",
      accepts: winsInTime,
    },
  ],
};

/** The workshop's exercise that each course leads to. @type {Record<string, string>} */
export const EXERCISES = { treblecross: "treblecross", rating: "tictactoe", minimax: "tictactoe" };
