// Draws the whole page: the frame, the screen that is chosen, and the board that it describes.

import { Board } from "../board/board.js";
import { hasStones } from "../board/looks.js";
import { Notes } from "../board/notes.js";
import { paint } from "../board/picture.js";
import { byId, guardDoubleClicks, offerFile, onClick, setText } from "../dom.js";
import { isOn, pointAt } from "../state/aids.js";
import { chooseCell } from "../state/choosing.js";
import { current, dispatch } from "../state/store.js";
import { say } from "../words.js";
import { connectAids } from "./aids.js";
import { connectAnalysis, drawAnalysis } from "./analysis.js";
import { connectCollection } from "./collection.js";
import { connectFiles } from "./files.js";
import { connectFrame, drawFrame } from "./frame.js";
import { connectLessons, drawLesson } from "./lessons.js";
import { connectLibrary, drawLibrary } from "./library.js";
import { connectProblem } from "./problem.js";
import { connectPlay, drawPlay } from "./play.js";
import { connectPuzzles, drawPuzzles } from "./puzzles.js";
import { connectReview } from "./review.js";
import { connectSetUp, drawSetUp } from "./set-up.js";
import { connectSettings, drawSettings } from "./settings.js";
import { connectSharing } from "./sharing.js";
import { gameTitle, safeName } from "./titles.js";
import { connectTree } from "./tree.js";

/** @import {Open} from "../board/board.js" */
/** @import {Position, State} from "../types.js" */

/**
 * What a screen wants on the board and above it.
 * @typedef {object} Scene
 * @property {Position} position
 * @property {Open} open
 * @property {string} status
 * @property {string} phase
 * @property {"won" | "lost"} [outcome]
 * @property {string} [aside]
 * @property {string} [warning] It takes the aside's place.
 * @property {string} [rating] How that of the cell pointed at adds up.
 */

/** @typedef {(state: State, board: Position, notes: Notes) => Scene} ScreenView */

/** @type {Record<string, ScreenView>} */
const VIEWS = { play: drawPlay, analysis: drawAnalysis, editing: drawSetUp, puzzles: drawPuzzles, lessons: drawLesson };

/** @type {Board} */
let board;
/** For a picture. @type {{position: Position, notes: Notes} | undefined} */
let drawn;

function savePicture() {
  if (!drawn) return;
  const { position, notes } = drawn;
  const name = `${safeName(gameTitle(position.game))}.png`;
  paint(position, notes, hasStones(position, current().tab.settings), (picture) => offerFile(picture, name));
}

export function connectPage() {
  guardDoubleClicks();
  board = new Board(
    (cell, byTouch) => dispatch(chooseCell, cell, byTouch),
    (cell) => isOn(current(), "ratings") && dispatch(pointAt, cell),
  );
  onClick(".picture", savePicture);
  connectFrame();
  connectSettings();
  connectPlay();
  connectAids();
  connectReview();
  connectAnalysis();
  connectProblem();
  connectCollection();
  connectTree();
  connectSetUp();
  connectPuzzles();
  connectLessons();
  connectFiles();
  connectLibrary();
  connectSharing();
}

/** @type {(state: State, scene: Scene) => void} */
function drawHeadline({ refused, tapped }, scene) {
  const { status, phase, outcome = "", position } = scene;
  Object.assign(byId("status").dataset, { phase, outcome });
  setText(byId("status"), status);
  // On a phone the aids' text is out of sight, so the tapped cell's rating goes here.
  const tapAgain = tapped && `${scene.rating ?? ""} ${say("page-tap-again", { cell: tapped })}`.trim();
  const refusal = refused && (position.forbidden[refused] ?? position.task?.replace(/\.$/, ""));
  const warning = refusal ? `${refusal.charAt(0).toUpperCase()}${refusal.slice(1)}.` : scene.warning;
  setText(byId("opening"), tapAgain || warning || scene.aside || "");
  byId("opening").classList.toggle("warning", !tapAgain && Boolean(warning));
  if (refusal) setText(byId("announcer"), refusal);
}

/** @param {State} state */
export function drawPage(state) {
  const { screen, setUp, settings, lesson } = state.tab;
  drawFrame(state);
  if (!state.board) return;
  const name = setUp ? "editing" : screen;
  document.body.classList.remove("loading");
  Object.assign(document.body.dataset, { screen: name, layout: state.board.layout, course: lesson?.course ?? "" });
  drawSettings(state, state.board);
  const view = VIEWS[name];
  if (!view) return drawLibrary(state);
  const notes = new Notes();
  if (state.tapped) notes.shade([state.tapped], "pending");
  const scene = view(state, state.board, notes);
  drawHeadline(state, scene);
  board.draw(scene.position, scene.open, notes, hasStones(scene.position, settings));
  drawn = { position: scene.position, notes };
}
