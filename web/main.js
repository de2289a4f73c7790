// Puts the page together. State changes first; then everything is drawn from it.

import { MODES, readAddress, writeAddress, writePuzzleAddress } from "./address.js";
import { arrive } from "./arrival.js";
import { Board, focusBoard, isLarge } from "./board.js";
import { all, byId, find, setUsable } from "./dom.js";
import { drawDownloads } from "./downloads.js";
import { Editor } from "./editor.js";
import { GameList } from "./game-list.js";
import { connectImporting } from "./importing.js";
import { Learning } from "./learn.js";
import { stonesIn } from "./lines.js";
import { Notes } from "./notes.js";
import { clearNotice, drawNotice } from "./notice.js";
import { savePicture } from "./picture.js";
import { prefer, preferences } from "./preferences.js";
import { Puzzles } from "./puzzles.js";
import { Reviewer } from "./review.js";
import { drawReview } from "./review-view.js";
import { Session } from "./session.js";
import { Settings } from "./settings.js";
import { drawCaption, drawStatus } from "./status.js";
import { Thinker } from "./thinker.js";
import { TreeView } from "./tree-view.js";
import { browserLanguage, languageOf, loadWords, say, setLanguage } from "./words.js";

/** @import {Mode, Position} from "./types.js" */

const session = new Session(draw);
const settings = new Settings(session, draw);
const reviewer = new Reviewer(session, draw);
const learning = new Learning(draw, () => reviewer.explainTheEnd());
const gameList = new GameList(session);
const board = new Board(choose, (cell) => learning.pointAt(cell));
const languages = find("language", HTMLSelectElement);
const editor = new Editor(session, draw);
const thinker = new Thinker(session, draw);
const treeView = new TreeView(session);
const puzzles = new Puzzles(session, draw);
/** The cell that awaits a second tap. */
let pending = "";
/** What the board shows. @type {{position: Position, notes: Notes} | undefined} */
let shown;

/** @type {(cell: string, byTouch: boolean) => void} */
function choose(cell, byTouch) {
  if (editor.position) return editor.toggle(cell);
  // A finger cannot hover, so its first tap also serves to show a cell's ratings.
  const needsSecondTap = byTouch && session.position && (isLarge(session.position) || learning.aids.has("ratings"));
  if (needsSecondTap && cell !== pending) {
    pending = cell;
    draw();
  } else if (session.mode === "puzzles") {
    pending = "";
    puzzles.play(cell);
  } else {
    session.play(cell);
  }
}

/** @type {(position: Position, open: Parameters<Board["draw"]>[1], notes: Notes) => void} */
function drawBoard(position, open, notes) {
  shown = { position, notes };
  board.draw(position, open, notes);
}

/** @type {(position: Position, notes: Notes, tapAgain: string) => void} */
function drawGame(position, notes, tapAgain) {
  const [{ phase, game, mode }, { looking }] = [session, reviewer];
  writeAddress(game, [...learning.aids], looking, mode);
  const isToStudy = Boolean(looking) || phase === "turn" || phase === "over";
  learning.draw(looking?.position ?? position, isToStudy, reviewer.proven, notes);
  drawReview(reviewer, session, notes, learning.aids.has("why"));
  if (mode === "analysis") {
    thinker.draw(position, notes);
    treeView.draw(position);
  }
  // On a phone the aids' text is out of sight, so the tapped cell's rating goes above the board.
  drawStatus(session, position, reviewer.caption, tapAgain && `${learning.ratingSum} ${tapAgain}`.trim());
  drawBoard(
    looking?.position ?? position,
    phase === "turn" && !looking && position.choices.length === 0 ? "free" : "none",
    notes,
  );
  learning.revealNews();
  drawDownloads(session, position.formats);
  gameList.draw();
  setUsable(byId("undo"), session.canUndo);
  setUsable(byId("redo"), session.canRedo);
}

/** @type {(position: Position, notes: Notes, tapAgain: string) => void} */
function drawPuzzle(position, notes, tapAgain) {
  if (session.phase !== "waiting") puzzles.follow(position.game);
  if (!puzzles.linked) writePuzzleAddress(session.game, puzzles.steps);
  puzzles.draw(notes);
  drawCaption(puzzles.caption, tapAgain, puzzles.outcome);
  const emptyBoard = {
    ...position,
    position: position.position.replace(/[XO]/g, "."),
    played: [],
    forbidden: {},
    winning_cells: undefined,
  };
  drawBoard(puzzles.position ?? emptyBoard, puzzles.isOpen ? "free" : "none", notes);
}

function draw() {
  const { position, phase, mode } = session;
  if (!position) return;
  const [draft, notes] = [editor.position, new Notes()];
  const screen = draft ? "editing" : mode;
  document.body.classList.remove("loading");
  document.body.dataset.screen = screen;
  for (const tab of all("[data-mode]")) tab.ariaPressed = String(tab.dataset.mode === mode);
  if (mode === "puzzles" ? !puzzles.isOpen : phase !== "turn") pending = "";
  if (screen !== "analysis") thinker.rest();
  if (screen !== "puzzles") puzzles.rest();
  reviewer.follow(learning.aids.has("why"));
  notes.shade([pending], "pending");
  settings.draw(position);
  const tapAgain = pending && say("page-tap-again", { cell: pending });
  if (draft) {
    drawCaption(say("page-set-up"), say("page-set-up-help"));
    drawBoard(draft, "all", notes);
  } else {
    (mode === "puzzles" ? drawPuzzle : drawGame)(position, notes, tapAgain);
  }
}

/** A review that is open hands its position on to the analysis. @param {Mode} mode */
function chooseMode(mode) {
  clearNotice();
  editor.close();
  const lookedAt = mode === "analysis" ? reviewer.looking?.position.steps : undefined;
  if (mode === session.mode) draw();
  else session.setMode(mode, lookedAt);
}

/** Asks until there is an answer. Meanwhile the page shows the notice that it has built in. */
async function waitForWords() {
  try {
    await loadWords();
  } catch {
    byId("starting").classList.add("stuck");
    await new Promise((resolve) => setTimeout(resolve, 2000));
    await waitForWords();
  }
}

async function begin() {
  await waitForWords();
  byId("starting").remove();
  const link = readAddress();
  Object.assign(preferences, { starter: link.starter ?? preferences.starter, time: link.time ?? preferences.time });
  learning.aids = new Set(link.aids);
  setLanguage((languages.value = link.language ?? languageOf(preferences.language ?? "") ?? browserLanguage()));
  connectImporting(session);
  session.mode = link.mode;
  if (link.mode === "play") reviewer.awaited = link.look;
  if (link.mode === "puzzles") puzzles.linked = link.puzzle;
  await arrive(session, link);
}

byId("new-game").addEventListener("click", () => {
  clearNotice();
  session.start();
});
for (const mode of MODES)
  document.querySelector(`[data-mode="${mode}"]`)?.addEventListener("click", () => chooseMode(mode));
for (const button of all(".picture"))
  button.addEventListener("click", () => shown && savePicture(shown.position, shown.notes));
byId("play-on").addEventListener("click", () => {
  session.mode = "play";
  session.open({ ...session.retryAt(stonesIn(session.game.moves)), retryOf: undefined }).then(focusBoard);
});
byId("undo").addEventListener("click", () => session.undo());
byId("redo").addEventListener("click", () => session.redo());
languages.addEventListener("change", () => {
  prefer({ language: languages.value });
  setLanguage(languages.value);
  drawNotice();
  session.adjust();
});
if (!document.body.classList.contains("too-old")) begin();
