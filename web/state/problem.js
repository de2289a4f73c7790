// A club player's question about the position at the analysis board.

import * as engine from "../service/engine.js";
import { boardPosition, keyOf, subjectOf, withTab } from "./view.js";

/** @import {Problem, Question, State} from "../types.js" */
/** @import {AnalysisReply, SolutionReply} from "../wire.js" */

const MILLISECONDS = 4000;

/** Choosing it again puts the question away. @type {(state: State, by: Problem["by"]) => State} */
export function chooseMeans(state, by) {
  const { problem } = state.tab;
  return withTab(state, { problem: problem?.by === by ? undefined : { isShortest: false, ...problem, by } });
}

/** @type {(state: State) => State} */
export function toggleShortest(state) {
  const { by = "any", isShortest = false } = state.tab.problem ?? {};
  return withTab(state, { problem: { by, isShortest: !isShortest } });
}

/** @type {(state: State) => Question<AnalysisReply | SolutionReply> | undefined} */
export function problemQuestion(state) {
  const { screen, setUp, problem } = state.tab;
  const position = screen === "analysis" && !setUp ? boardPosition(state) : undefined;
  if (!problem || position?.turn?.action !== "move" || position.family !== "gomoku") return undefined;
  const subject = subjectOf(position);
  const by = problem.by === "any" ? undefined : problem.by;
  return {
    key: keyOf(state, "problem", subject, by, problem.isShortest),
    ask: (signal) =>
      by && !problem.isShortest
        ? engine.analyzeBy(subject, by, MILLISECONDS, signal)
        : engine.solve(subject, { by, shortest: problem.isShortest, time: MILLISECONDS }, signal),
  };
}
