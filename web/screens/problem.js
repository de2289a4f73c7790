// A win by fours or by threats, the shortest win, and the defences, on the analysis board.

import { all, byId, onClick, paragraph, replaceIfChanged } from "../dom.js";
import { chooseMeans, problemQuestion, toggleShortest } from "../state/problem.js";
import { dispatch } from "../state/store.js";
import { answerTo } from "../state/view.js";
import { say } from "../words.js";

/** @import {Notes} from "../board/notes.js" */
/** @import {Position, State} from "../types.js" */

export function connectProblem() {
  onClick("[data-by]", ({ by }) => dispatch(chooseMeans, by === "fours" || by === "threats" ? by : "any"));
  onClick("#shortest", () => dispatch(toggleShortest));
}

/** Says whether it has marked the board. @type {(state: State, position: Position, notes: Notes) => boolean} */
export function drawProblem(state, position, notes) {
  const { problem } = state.tab;
  byId("problem").hidden = position.family !== "gomoku";
  for (const choice of all("[data-by]")) choice.ariaPressed = String(choice.dataset.by === problem?.by);
  byId("shortest").ariaPressed = String(Boolean(problem?.isShortest));
  const question = problemQuestion(state);
  const answer = answerTo(state, question);
  const texts = answer?.text ?? (question ? [say("page-working")] : []);
  replaceIfChanged(
    byId("problem-text"),
    texts.map((text) => paragraph(text)),
  );
  if (!answer || state.pointedLine) return false;
  if (answer.value === "win") {
    notes.stones(answer.line, position);
    return true;
  }
  const defences = answer.notes?.find((note) => note.kind === "defences");
  if (!defences?.is_threatened) return false;
  for (const cell of defences.cells) notes.label(cell, { text: "!", look: "best best-0", spoken: say("page-defence") });
  for (const cell of defences.undecided) notes.label(cell, { text: "?", look: "best", spoken: say("page-undecided") });
  return true;
}
