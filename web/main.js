// Puts the page together. State changes first; then everything is drawn from it.

import { readAddress, writeAddress } from "./address.js";
import { Board, isLarge } from "./board.js";
import { byId, find, setUsable } from "./dom.js";
import { Learning } from "./learn.js";
import { Notes } from "./notes.js";
import { clearNotice, drawNotice, showNotice } from "./notice.js";
import { connectRecords, drawDownloads } from "./records.js";
import { Reviewer } from "./review.js";
import { Session } from "./session.js";
import { Settings } from "./settings.js";
import { drawStatus } from "./status.js";
import { loadWords, say, setLanguage } from "./words.js";

const session = new Session(draw);
const settings = new Settings(session);
const learning = new Learning(draw);
const reviewer = new Reviewer(session, draw);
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
  const { position, phase, setup } = session;
  if (!position) return;
  document.body.classList.remove("loading");
  writeAddress(setup, [...learning.aids]);
  if (phase !== "turn") pending = "";
  reviewer.follow();
  const { looking } = reviewer;
  const shown = looking?.position ?? position;
  const notes = new Notes();
  notes.shade([pending], "pending");
  settings.draw(position);
  learning.draw(shown, shown.status === "playing" && (phase === "turn" || Boolean(looking)), setup.time, notes);
  reviewer.draw(notes, learning.aids.has("why"));
  // On a phone the aids' text is out of sight, so the tapped cell's rating goes above the board.
  const tapped = pending && `${learning.ratingSum} ${say("page-tap-again", { cell: pending })}`.trim();
  drawStatus(session, position, reviewer.caption, tapped);
  board.draw(shown, phase === "turn" && !looking, notes);
  drawDownloads(session, position.formats);
  setUsable(byId("undo"), session.undoable > 0);
  setUsable(byId("redo"), session.undone.length > 0);
}

byId("new-game").addEventListener("click", () => {
  clearNotice();
  session.start();
});
byId("undo").addEventListener("click", () => session.undo());
byId("redo").addEventListener("click", () => session.redo());
languages.addEventListener("change", () => {
  setLanguage(languages.value);
  drawNotice();
  session.adjust();
});
connectRecords(session);

await loadWords();
const { language, setup, aids, bad } = readAddress();
learning.aids = new Set(aids);
setLanguage((languages.value = language));
if (bad.length > 0)
  showNotice(() => say("page-problem", { cause: bad.map((part) => say("page-bad-parameter", part)).join("; ") }));
session.open(setup);
