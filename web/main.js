// Puts the page together. State changes first; then everything is drawn from it.

import { readAddress, writeAddress } from "./address.js";
import { arrive } from "./arrival.js";
import { Board, isLarge } from "./board.js";
import { byId, find, setUsable } from "./dom.js";
import { drawDownloads } from "./downloads.js";
import { GameList } from "./game-list.js";
import { connectImporting } from "./importing.js";
import { Learning } from "./learn.js";
import { Notes } from "./notes.js";
import { clearNotice, drawNotice } from "./notice.js";
import { prefer, preferences } from "./preferences.js";
import { Reviewer } from "./review.js";
import { drawReview } from "./review-view.js";
import { Session } from "./session.js";
import { Settings } from "./settings.js";
import { drawStatus } from "./status.js";
import { browserLanguage, languageOf, loadWords, say, setLanguage } from "./words.js";

const session = new Session(draw);
const settings = new Settings(session, draw);
const reviewer = new Reviewer(session, draw);
const learning = new Learning(draw, () => reviewer.explainTheEnd());
const gameList = new GameList(session);
const board = new Board(choose, (cell) => learning.pointAt(cell));
const languages = find("language", HTMLSelectElement);
/** The cell that awaits a second tap. */
let pending = "";

/** @type {(cell: string, byTouch: boolean) => void} */
function choose(cell, byTouch) {
  // A finger cannot hover, so its first tap also serves to show a cell's ratings.
  const needsSecondTap = byTouch && session.position && (isLarge(session.position) || learning.aids.has("ratings"));
  if (needsSecondTap && cell !== pending) {
    pending = cell;
    draw();
  } else {
    session.play(cell);
  }
}

function draw() {
  const { position, phase, game } = session;
  if (!position) return;
  document.body.classList.remove("loading");
  if (phase !== "turn") pending = "";
  reviewer.follow(learning.aids.has("why"));
  const { looking } = reviewer;
  writeAddress(game, [...learning.aids], looking);
  const shown = looking?.position ?? position;
  const notes = new Notes();
  notes.shade([pending], "pending");
  settings.draw(position);
  const isToStudy = Boolean(looking) || phase === "turn" || phase === "over";
  learning.draw(shown, isToStudy, reviewer.proven, notes);
  drawReview(reviewer, session, notes, learning.aids.has("why"));
  // On a phone the aids' text is out of sight, so the tapped cell's rating goes above the board.
  const tapped = pending && `${learning.ratingSum} ${say("page-tap-again", { cell: pending })}`.trim();
  drawStatus(session, position, reviewer.caption, tapped);
  board.draw(shown, phase === "turn" && !looking && position.choices.length === 0, notes);
  learning.revealNews();
  drawDownloads(session, position.formats);
  gameList.draw();
  setUsable(byId("undo"), session.canUndo);
  setUsable(byId("redo"), session.canRedo);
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
  reviewer.awaited = link.look;
  await arrive(session, link);
}

byId("new-game").addEventListener("click", () => {
  clearNotice();
  session.start();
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
