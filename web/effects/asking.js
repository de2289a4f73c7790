// Asks the service what the state wants to know, and drops what it no longer does.

import { Offline, Refusal } from "../service/engine.js";
import { answered, failed, openQuestions, progressed } from "../state/questions.js";
import { current, dispatch } from "../state/store.js";

/** @import {Question, State} from "../types.js" */

/** By the question's key. @type {Map<string, AbortController>} */
const running = new Map();

/** @param {Question} question */
async function ask(question) {
  const work = new AbortController();
  running.set(question.key, work);
  /** @type {(deliver: () => void) => void} */
  const finish = (deliver) => {
    if (work.signal.aborted) return;
    running.delete(question.key);
    if (openQuestions(current()).some(({ key }) => key === question.key)) deliver();
  };
  try {
    const reply = await question.ask(
      work.signal,
      (line) => work.signal.aborted || dispatch(progressed, question, line),
    );
    finish(() => dispatch(answered, question, reply));
  } catch (error) {
    if (work.signal.aborted) return;
    if (!(error instanceof Offline || error instanceof Refusal)) throw error;
    finish(() => dispatch(failed, question, error instanceof Refusal ? error.message : undefined));
  }
}

/** @param {State} state */
export function askService(state) {
  const questions = openQuestions(state);
  for (const [key, work] of running) {
    if (questions.some((question) => question.key === key)) continue;
    work.abort();
    running.delete(key);
  }
  for (const question of questions) {
    if (!running.has(question.key) && !state.failures[question.key]) ask(question);
  }
}
