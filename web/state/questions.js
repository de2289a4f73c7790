// Which questions a state has for the service, and how their answers change it.

import { say } from "../words.js";
import { aidQuestions } from "./aids.js";
import { thoughtQuestion } from "./analysis.js";
import { coachQuestions } from "./coaching.js";
import { exploreQuestion } from "./explorer.js";
import { listQuestion } from "./files.js";
import { keptGames } from "./kept.js";
import { factsQuestion, refutationQuestion, verdictQuestion } from "./lessons.js";
import { computersMove } from "./play.js";
import { problemQuestion } from "./problem.js";
import { puzzleQuestion } from "./puzzles.js";
import { reviewQuestion } from "./review.js";
import { boardSubject, playing, positionQuestion, withTab } from "./view.js";

/** @import {Failure, Game, Question, State} from "../types.js" */

/** Enough to walk up and down a game without asking again. */
const MOST_ANSWERS = 200;
const JUDGED_AT_ONCE = 3;

/** Some of the games whose last move may have ended them, that in play first. @type {(state: State) => Game[]} */
export function unjudgedGames(state) {
  const inPlay = playing(state)?.game;
  const games = [...new Set([...(inPlay ? [inPlay] : []), ...keptGames(state)])];
  return games.filter((game) => game.isUnjudged).slice(0, JUDGED_AT_ONCE);
}

/** The line to look at may come from a link, which nobody has checked. @type {(state: State) => Question} */
function boardQuestion(state) {
  const question = positionQuestion(state, boardSubject(state));
  if (!state.tab.look?.ahead) return question;
  const text = () => say("page-bad-address", { cause: state.tab.look?.ahead?.join(",").slice(0, 40) ?? "" });
  return { ...question, onRefusal: (now) => notify(withTab(now, { look: undefined }), text) };
}

/** Those that have no answer yet. @type {(state: State) => Question[]} */
export function openQuestions(state) {
  if (state.isArriving) return state.request ? [state.request] : [];
  const play = playing(state);
  const subjects = unjudgedGames(state).map(({ game, played }) => ({ game, moves: played }));
  if (play) subjects.push({ game: play.game.game, moves: play.path });
  const questions = [
    state.request,
    boardQuestion(state),
    ...subjects.map((subject) => positionQuestion(state, subject)),
    ...computersMove(state),
    ...Object.values(aidQuestions(state)),
    reviewQuestion(state),
    state.tab.isResting ? undefined : thoughtQuestion(state),
    puzzleQuestion(state),
    factsQuestion(state),
    verdictQuestion(state),
    refutationQuestion(state),
    listQuestion(state, ""),
    listQuestion(state),
    problemQuestion(state),
    exploreQuestion(state),
    ...coachQuestions(state),
  ];
  return questions.filter((question) => question !== undefined).filter(({ key }) => !state.answers.get(key)?.isDone);
}

/** @type {(state: State, key: string, reply: unknown, isDone: boolean) => State} */
function withAnswer(state, key, reply, isDone) {
  const others = [...state.answers].filter(([other]) => other !== key).slice(-MOST_ANSWERS);
  return { ...state, answers: new Map([...others, [key, { reply, isDone }]]) };
}

/** A line of an answer that goes on. @type {(state: State, question: Question, line: unknown) => State} */
export const progressed = (state, { key }, line) => withAnswer(state, key, line, false);

/** The service is there, so whatever got no answer is asked again. @type {(state: State, question: Question, reply: unknown) => State} */
export function answered(state, { key, onAnswer }, reply) {
  const failures = Object.fromEntries(Object.entries(state.failures).filter(([, { refusal }]) => refusal));
  const reached = { ...state, failures };
  return onAnswer ? onAnswer(reached, reply) : withAnswer(reached, key, reply, true);
}

/** @type {(state: State, question: Question, refusal: string | undefined) => State} */
export function failed(state, { key, isFinal, onRefusal }, refusal) {
  const noted = { ...state, failures: { ...state.failures, [key]: { refusal, isFinal } } };
  return refusal && onRefusal ? onRefusal(noted) : noted;
}

/** @type {(failure: Failure) => boolean} */
export const isWorthRetrying = ({ refusal, isFinal }) => !refusal || !isFinal;

/** @type {(state: State) => State} */
export function retry(state) {
  const final = Object.entries(state.failures).filter(([, failure]) => !isWorthRetrying(failure));
  return { ...state, failures: Object.fromEntries(final) };
}

/** @type {(state: State) => State} */
export function dismiss(state) {
  const failures = Object.entries(state.failures).map(([key, failure]) => [key, { ...failure, isDismissed: true }]);
  return { ...state, notice: undefined, failures: Object.fromEntries(failures) };
}

/** @type {(state: State, text: () => string) => State} */
export const notify = (state, text) => ({ ...state, notice: { text } });
