// The puzzle on the board, with its hints and the results so far.

import { focusBoard } from "../board/board.js";
import { byId, element, find, onClick, onValue, paragraph, replaceIfChanged, setText, setUsable } from "../dom.js";
import { printWorksheet } from "../effects/worksheet.js";
import { gamesInFile } from "../state/files.js";
import * as puzzles from "../state/puzzles.js";
import { current, dispatch } from "../state/store.js";
import { say } from "../words.js";

/** @import {Notes} from "../board/notes.js" */
/** @import {Position, Sitting, State} from "../types.js" */
/** @import {ScreenView} from "./page.js" */

/** @type {Record<string, "won" | "lost">} */
const RESULTS = { solved: "won", wrong: "lost" };

export function connectPuzzles() {
  onClick("#practice-next", () => dispatch(puzzles.anotherPuzzle));
  onValue("practice-length", "change", (length) => dispatch(puzzles.anotherPuzzle, Number(length)));
  onClick("#practice-hint", () => dispatch(puzzles.askForHelp, "hint"));
  onClick("#practice-show", () => dispatch(puzzles.askForHelp, "solution"));
  onClick("#practice-again", () => {
    dispatch(puzzles.takeBack);
    focusBoard();
  });
  onClick("#print-worksheet", () => {
    const { game, puzzleLength } = current().tab;
    printWorksheet(game, puzzleLength || Math.floor(puzzles.resultsNow(current()).difficulty));
  });
  onClick("#practice-analyse", () => {
    dispatch(puzzles.analysePuzzle);
    focusBoard();
  });
}

/** @type {(sitting: Sitting, position: Position, notes: Notes) => string[]} */
function paragraphs({ puzzle, due, text, hints, showsSolution, outcome }, position, notes) {
  const shownHints = due.hints.slice(0, hints);
  notes.shade(shownHints.at(-1)?.cells ?? [], "safe");
  notes.ring(hints === due.hints.length ? due.line.slice(0, 1) : [], "good");
  notes.stones(showsSolution ? due.line : [], position);
  const parts = [...(puzzle.missed ? [say("page-puzzle-own")] : []), ...text, ...shownHints.map((hint) => hint.text)];
  if (showsSolution) parts.push(say("page-puzzle-solution", { line: due.line.join(" ") }));
  if (showsSolution || outcome === "solved") {
    parts.push(say("page-puzzle-theme", { theme: say(`page-theme-${puzzle.theme.replaceAll("_", "-")}`) }));
  }
  return parts;
}

/** @param {State} state */
function drawResults(state) {
  const { solved, tried, difficulty, recent } = puzzles.resultsNow(state);
  setText(byId("practice-level"), say("page-puzzle-level", { level: Math.floor(difficulty), most: puzzles.HARDEST }));
  setText(byId("practice-score"), say("page-puzzle-score", { solved, tried }));
  const marks = recent.map((isSolved) => element("li", isSolved ? "solved" : "failed", isSolved ? "✓" : "✗"));
  replaceIfChanged(byId("practice-recent"), marks);
  find("practice-length", HTMLSelectElement).value = String(state.tab.puzzleLength);
}

/** @type {(sitting: Sitting, position: Position) => string} */
function task({ due, tried }, { family, mover, steps }) {
  const other = mover === "X" ? "O" : "X";
  const mark = tried[0] && steps.at(-1) === tried[0] ? other : mover;
  if (due.by) return say(`page-puzzle-task-${due.by}`, { mark });
  return say(family === "treblecross" ? "page-puzzle-task-row" : "page-puzzle-task", { count: due.win_in, mark });
}

/** @type {ScreenView} */
export function drawPuzzles(state, position, notes) {
  const { sitting } = state.tab;
  const outcome = sitting?.outcome;
  const texts = sitting ? paragraphs(sitting, position, notes) : [];
  const { numberInFile: number } = sitting?.puzzle ?? state.tab.nextPuzzle ?? {};
  if (number && state.file) texts.unshift(say("page-puzzle-of-file", { number, total: gamesInFile(state) }));
  replaceIfChanged(
    byId("practice-text"),
    texts.map((text) => paragraph(text)),
  );
  byId("practice-again").hidden = outcome !== "wrong" && outcome !== "slower";
  for (const id of ["practice-hint", "practice-show"]) setUsable(byId(id), Boolean(sitting) && outcome !== "solved");
  byId("practice-next").classList.toggle("primary", outcome === "solved");
  setUsable(byId("practice-analyse"), Boolean(sitting));
  drawResults(state);
  if (!sitting) {
    const hasFailed = state.failures[puzzles.puzzleQuestion(state)?.key ?? ""];
    return {
      position,
      open: "none",
      phase: "waiting",
      status: say(hasFailed ? "page-puzzle-none" : "page-puzzle-finding"),
    };
  }
  if (outcome) {
    return { position, open: "none", phase: "over", status: say(`page-puzzle-${outcome}`), outcome: RESULTS[outcome] };
  }
  const isOpen = puzzles.awaitsMove(state);
  const isStale = position.steps.length < sitting.puzzle.steps.length;
  return {
    position,
    open: isOpen ? "free" : "none",
    phase: isOpen ? "turn" : "waiting",
    status: isStale ? say("page-puzzle-finding") : task(sitting, position),
    aside: Object.keys(position.forbidden).length > 0 ? say("page-forbidden-points") : "",
  };
}
