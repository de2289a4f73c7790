// A lesson: its steps, the task, the pupil's answer and what the engine says of it.

import { focusBoard } from "../board/board.js";
import {
  button,
  byId,
  element,
  fill,
  find,
  onClick,
  onValue,
  paragraph,
  replaceIfChanged,
  revealSoon,
  setText,
} from "../dom.js";
import { COURSES, EXERCISES } from "../state/courses.js";
import * as lessons from "../state/lessons.js";
import { current, dispatch } from "../state/store.js";
import { answerTo, boardPosition } from "../state/view.js";
import { say } from "../words.js";
import { drawGameTree } from "./game-tree.js";

/** @import {Facts, Step} from "../state/courses.js" */
/** @import {Lesson, State} from "../types.js" */
/** @import {ScreenView} from "./page.js" */

/** @type {Record<string, "won" | "lost">} */
const OUTCOMES = { right: "won", wrong: "lost", lost: "lost" };

/** @type {(course: string, step?: number) => void} */
function open(course, step) {
  find("lesson-number", HTMLInputElement).value = "";
  dispatch(lessons.openStep, course, step);
  revealSoon("headline");
}

export function connectLessons() {
  const lesson = () => current().tab.lesson ?? { course: "", step: 0 };
  onValue("course", "change", (course) => open(course));
  onClick("[data-step]", ({ step }) => open(lesson().course, Number(step)));
  onClick("#lesson-next", () => {
    open(lesson().course, lesson().step + 1);
    focusBoard();
  });
  byId("lesson-answer").addEventListener("submit", (event) => {
    event.preventDefault();
    dispatch(lessons.checkAnswer, find("lesson-number", HTMLInputElement).value);
  });
  onClick("#lesson-show", () => dispatch(lessons.showAnswer));
  onClick("#lesson-back", () => {
    dispatch(lessons.takeBackInLesson);
    focusBoard();
  });
  onClick("[data-branch]", ({ branch }) => dispatch(lessons.goToNode, Number(branch)));
  onClick("#back-up-one", () => dispatch(lessons.backUpOne));
  onClick("#show-cuts", () => dispatch(lessons.toggleCuts));
  onClick("#open-tree", () => {
    dispatch(lessons.openOwnTree);
    revealSoon("headline");
  });
}

/** @type {(state: State, lesson: Lesson) => void} */
function drawCourse(state, { course, step }) {
  const names = [...Object.keys(COURSES), ...(course === lessons.OWN_TREE ? [course] : [])];
  fill(
    find("course", HTMLSelectElement),
    names.map((name) => [name, say(`lesson-course-${name}`)]),
    course,
  );
  const steps = COURSES[course] ?? [];
  const buttons = steps.map((one, index) => {
    const isDone = lessons.isDone(state, one);
    const made = button(String(index + 1), { step: index }, isDone ? "done" : "");
    made.ariaLabel = say(isDone ? "lesson-step-done" : "lesson-step", { number: index + 1 });
    if (index === step) made.ariaCurrent = "step";
    return made;
  });
  replaceIfChanged(byId("steps"), buttons);
  const exercise = EXERCISES[course];
  // Only the single file has the workshop beside it.
  const isBeside = Boolean(document.getElementById("engine-code"));
  const link = find("to-workshop", HTMLAnchorElement);
  link.hidden = !exercise || !isBeside;
  link.search = `game=${exercise}&lang=${state.tab.settings.language}`;
  link.classList.toggle("primary", step === steps.length - 1 && state.tab.lesson?.verdict === "right");
  byId("no-workshop").hidden = !exercise || isBeside;
}

/** @type {(lesson: Lesson, step: Step) => void} */
function drawControls({ course, step: index, verdict, showsCuts }, { task }) {
  const isSolved = verdict === "right" || verdict === "shown";
  const isAnswered = ["cells", "number", "cut"].includes(task);
  byId("lesson-answer").hidden = !isAnswered || isSolved;
  byId("lesson-number").hidden = task !== "number";
  byId("lesson-show").hidden = !isAnswered || verdict !== "wrong";
  byId("lesson-back").hidden = isAnswered || task === "back-up" || (verdict !== "wrong" && verdict !== "lost");
  byId("lesson-next").hidden = !isSolved || !COURSES[course]?.[index + 1];
  for (const id of ["back-up-one", "show-cuts"]) byId(id).hidden = task !== "explore";
  byId("show-cuts").ariaPressed = String(Boolean(showsCuts));
}

/** @type {(state: State, lesson: Lesson, step: Step, facts: Facts) => string[]} */
function remarks(state, { verdict, showsCuts }, { name, task }, { values }) {
  if (task === "explore") return values && showsCuts ? [say("lesson-cut-done", values)] : [];
  if (verdict === "right" || verdict === "shown") return [say(`lesson-${name}-done`, values)];
  if (verdict === "lost") return [say("lesson-not-won")];
  if (verdict !== "wrong") return [];
  const refutation = answerTo(state, lessons.refutationQuestion(state));
  return [say(`lesson-wrong-${task}`), ...(refutation?.value === "win" ? refutation.text : [])];
}

/** @type {ScreenView} */
export function drawLesson(state, position, notes) {
  const now = lessons.lessonNow(state);
  if (!now) return { position, open: "none", phase: "waiting", status: "" };
  const { lesson, step } = now;
  const { verdict } = lesson;
  const facts = lessons.factsNow(state);
  const isSolved = verdict === "right" || verdict === "shown";
  drawCourse(state, lesson);
  drawControls(lesson, step);
  const isReady = !lessons.factsQuestion(state) || Boolean(answerTo(state, lessons.factsQuestion(state)));
  // Its words may need the facts, and stay while those of a later position are on their way.
  if (isReady || lesson.moves.length === 0)
    setText(byId("lesson-text"), isReady ? say(`lesson-${step.name}`, facts.values) : "");
  const lines = (facts.lines ?? []).map(({ cells, sum, rating }) =>
    element("li", "", say("page-rating-line", { line: `${cells[0]}–${cells.at(-1)}`, sum, rating })),
  );
  replaceIfChanged(byId("lesson-lines"), lines);
  replaceIfChanged(
    byId("lesson-remarks"),
    remarks(state, lesson, step, facts).map((text) => paragraph(text)),
  );
  drawGameTree(facts.nodes ?? [], lesson, step, lessons.nodeNow(state));
  if (boardPosition(state)) {
    facts.paint?.(notes, position, isSolved);
    notes.ring(lesson.chosen, isSolved ? "good" : "");
  }
  const isOpen = lessons.awaitsCell(state);
  const isWaiting = !isReady || !boardPosition(state) || Boolean(lessons.verdictQuestion(state));
  const phase = isSolved || verdict === "lost" ? "over" : "turn";
  return {
    position,
    open: isOpen ? "free" : "none",
    phase: isWaiting ? "waiting" : phase,
    status: say(verdict ? `lesson-verdict-${verdict}` : `lesson-${step.name}-title`),
    outcome: OUTCOMES[verdict ?? ""],
    aside: isSolved ? "" : say(`lesson-task-${step.task}`, { mark: position.mover }),
  };
}
