// The analysis board: the engine's lines, the evaluation bar, and the best moves on the board.

import { focusBoard } from "../board/board.js";
import { byId, element, find, onClick, onValue, replaceIfChanged, setText } from "../dom.js";
import {
  chooseLineCount,
  engineLine,
  lineCount,
  playFromHere,
  playLine,
  pointAtLine,
  thoughtQuestion,
  toggleThinking,
} from "../state/analysis.js";
import { MOST_FREE_CELLS } from "../state/lessons.js";
import { current, dispatch } from "../state/store.js";
import { answerTo } from "../state/view.js";
import { say } from "../words.js";
import { BEST_FEW } from "./aids.js";
import { drawExplorer } from "./collection.js";
import { drawProblem } from "./problem.js";
import { drawEntry } from "./play.js";
import { drawTree } from "./tree.js";
import { fixedScore, fixedVerdict } from "./values.js";

/** @import {Notes} from "../board/notes.js" */
/** @import {Position, State} from "../types.js" */
/** @import {MoveValueJson} from "../wire.js" */
/** @import {ScreenView} from "./page.js" */

/** They stay, so that they keep the pointer and the focus while their text changes. */
const rows = [...BEST_FEW].map(() => element("button", ""));

/** How far into its line an event's target is; `undefined` beside the moves. @type {(event: Event) => number | undefined} */
const lengthAt = ({ target }) => (target instanceof HTMLElement && Number(target.dataset.length)) || undefined;

/** @param {State["pointedLine"]} line */
function point(line) {
  if (JSON.stringify(line) !== JSON.stringify(current().pointedLine)) dispatch(pointAtLine, line);
}

export function connectAnalysis() {
  byId("lines").append(...rows.map((row) => element("li", "", row)));
  for (const [row, button] of rows.entries()) {
    button.addEventListener("pointerover", (event) => point({ row, length: lengthAt(event) }));
    // A tap gives the focus too, but plays the line rather than pointing at it.
    button.addEventListener("focus", () => button.matches(":focus-visible") && point({ row }));
    for (const type of ["pointerleave", "blur"]) button.addEventListener(type, () => point(undefined));
    button.addEventListener("click", (event) => dispatch(playLine, row, lengthAt(event) ?? 1));
  }
  onValue("line-count", "change", (count) => dispatch(chooseLineCount, Number(count)));
  onClick("#think", () => dispatch(toggleThinking));
  onClick("#play-on", () => {
    dispatch(playFromHere);
    focusBoard();
  });
}

/** It stays where it was until there is a value. @type {(position: Position, best: MoveValueJson | undefined) => void} */
function drawBar(position, best) {
  /** Once the game is over, it is for the side that would move. @type {MoveValueJson} */
  const final = { cell: "", value: position.winner ? "loss" : "draw" };
  const move = position.turn ? best : final;
  const bar = byId("bar");
  bar.classList.toggle("stale", !move);
  bar.title = move ? fixedVerdict(position, move) : say("page-working");
  bar.ariaLabel = bar.title;
  if (move) byId("bar-share").style.width = `${100 * fixedScore(position, move)}%`;
}

/** @type {(state: State, position: Position, lines: MoveValueJson[]) => void} */
function drawLines(state, position, lines) {
  for (const [row, button] of rows.entries()) {
    const line = lines[row];
    const moves = engineLine(state, row).map((cell, index) => {
      const move = element("span", "", ` ${cell}`);
      move.dataset.length = String(index + 1);
      return move;
    });
    const letter = element("i", `best best-${row}`, BEST_FEW.charAt(row));
    replaceIfChanged(button, [letter, element("b", "", line ? fixedVerdict(position, line) : "\u00a0"), ...moves]);
    button.closest("li")?.toggleAttribute("hidden", row >= lineCount(state));
    button.classList.toggle("absent", !line && button !== document.activeElement);
  }
}

/** @type {(state: State, position: Position, lines: MoveValueJson[], notes: Notes) => void} */
function markLines(state, position, lines, notes) {
  const { pointedLine, tab } = state;
  if (pointedLine) return notes.stones(engineLine(state, pointedLine.row).slice(0, pointedLine.length), position);
  if (tab.aids.includes("values") || tab.aids.includes("why")) return;
  for (const [row, line] of lines.entries()) {
    notes.label(line.cell, {
      text: BEST_FEW.charAt(row),
      look: `best best-${row}`,
      spoken: fixedVerdict(position, line),
    });
  }
}

/** @type {ScreenView} */
export function drawAnalysis(state, position, notes) {
  const scene = drawEntry(state, position, notes);
  const { lines = [], depth = 0, text = [] } = answerTo(state, thoughtQuestion(state)) ?? {};
  const hasEstimates = lines.some(({ value }) => value === "unknown");
  const progress = hasEstimates ? say("page-depth", { depth }) : say("page-proven");
  setText(byId("think"), say(state.tab.isResting ? "page-think" : "page-stop"));
  setText(byId("depth"), lines.length > 0 && (depth > 0 || !hasEstimates) ? progress : "");
  setText(byId("lines-note"), [...text, ...(hasEstimates ? [say("page-estimates")] : [])].join(" "));
  byId("open-tree").hidden = !position.turn || position.cells.length - position.played.length > MOST_FREE_CELLS;
  find("line-count", HTMLSelectElement).value = String(lineCount(state));
  drawBar(position, lines[0]);
  drawLines(state, position, lines);
  const comment = drawTree(state, position, notes);
  drawExplorer(state, position);
  if (!drawProblem(state, position, notes)) markLines(state, position, lines, notes);
  return { ...scene, aside: position.task ? scene.aside : comment || scene.aside };
}
