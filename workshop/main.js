// Puts the workshop together.

import { byId, find, guardDoubleClicks, offerFile, onClick, onValue, revealSoon } from "../web/dom.js";
import { browserLanguage, languageOf, say } from "../web/words.js";
import { codeIn, openDesk, report } from "./desk.js";
import { warmUp } from "./runs.js";
import { fileNameOf, starter } from "./starters.js";
import { GAMES, drawWith, state, update } from "./state.js";
import * as student from "./student.js";
import { entrants, gradeClass, holdTournament, openClass, stopClass } from "./teacher.js";
import { checkedResults, draw } from "./views.js";

/** @import {Exercise, State} from "./types.js" */

const REPLAY_MILLISECONDS = 900;
/** In bytes. The editor is for a beginner's program. */
const LARGEST_PROGRAM = 1_000_000;
/** @type {Record<string, string>} */
const REPORTS = { csv: "grades.csv", html: "grades.html", feedback: "feedback.zip" };

/** @type {(name: string | null) => Exercise} */
const exerciseOf = (name) => (name === "tictactoe" || name === "row" ? name : "treblecross");

/** A choice that the address keeps. @param {Partial<State>} changes */
function choose(changes) {
  update(changes);
  const { exercise: game, language: lang, dialect: code } = state;
  history.replaceState(null, "", `?${new URLSearchParams({ game, lang, code })}`);
}

/** @param {Partial<State>} changes */
function chooseProgram(changes) {
  student.stop();
  choose(changes);
  update({ result: undefined, error: undefined, printed: "", table: { game: GAMES[state.exercise], moves: [] } });
  return student.showCode();
}

/** @param {File} file */
async function openProgram(file) {
  if (!/\.(py|js)$/i.test(file.name) || file.size > LARGEST_PROGRAM)
    return update({ notice: () => say("workshop-not-a-program") });
  const code = await codeIn(file);
  await chooseProgram({ dialect: /js$/i.test(file.name) ? "javascript" : "python", notice: undefined });
  student.editor.replace(code);
}

/** @type {(id: string, open: (files: File[]) => void) => void} */
function onFiles(id, open) {
  const chooser = find(id, HTMLInputElement);
  onClick(`[data-opens=${id}]`, () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) open([...chooser.files]);
    chooser.value = "";
  });
}

function connectStudent() {
  student.followOtherTabs();
  onValue("dialect", "change", (name) => chooseProgram({ dialect: name === "javascript" ? name : "python" }));
  onClick("[data-seat]", ({ seat }) => {
    student.play(seat === "first" ? seat : "second");
    revealSoon("sheet", "headline");
  });
  onClick("#check", () => {
    student.check();
    revealSoon("sheet", "headline");
  });
  onClick("#stop", student.stop);
  onClick("#again", student.runAgain);
  onClick("[data-example]", ({ example }) => student.showExample(Number(example)));
  onFiles("program-file", ([file]) => file && openProgram(file));
  onClick("#download", () => offerFile(new Blob([student.editor.code]), fileNameOf(state.exercise, state.dialect)));
  onClick("#start-over", () => student.editor.replace(starter(state.exercise, state.dialect)));
}

/** @param {number} by */
function stepReplay(by) {
  const { match = 0, moves = 0, isRunning = false } = state.replay ?? {};
  const length = state.matches[match]?.moves.length ?? 0;
  const reached = Math.max(0, Math.min(length, moves + by));
  update({ replay: { match, moves: reached, isRunning: isRunning && reached < length } });
}

function connectTeacher() {
  onClick("#stop-class", stopClass);
  onClick("[data-pupil]", ({ pupil }) => {
    update({ pupil: Number(pupil) });
    student.showExample(0);
    revealSoon("result", "headline");
  });
  onClick("[data-report]", ({ report: output }) => {
    if (output === "csv" || output === "html" || output === "feedback")
      offerFile(report(output, checkedResults()), REPORTS[output] ?? "");
  });
  onClick("#tournament", () => entrants().length > 1 && holdTournament());
  onValue("matches", "change", (match) => update({ replay: { match: Number(match), moves: 0, isRunning: true } }));
  onClick("[data-step]", ({ step }) => stepReplay(Number(step)));
  onClick("#run-replay", () => {
    const { match = 0, moves = 0, isRunning } = state.replay ?? {};
    update({
      replay: { match, moves: moves === state.matches[match]?.moves.length ? 0 : moves, isRunning: !isRunning },
    });
  });
  onClick("#project", () =>
    document.fullscreenElement ? document.exitFullscreen() : byId("play").requestFullscreen(),
  );
  setInterval(() => state.replay?.isRunning && stepReplay(1), REPLAY_MILLISECONDS);
}

function connectFrame() {
  guardDoubleClicks();
  onValue("language", "change", (language) => {
    choose({ language });
    // A starter that nobody has changed is shown in the new language.
    queueMicrotask(() => state.isStale || student.showCode());
  });
  onValue("exercise", "change", (name) => {
    chooseProgram({ exercise: exerciseOf(name) });
    if (state.pupils.length > 0) gradeClass();
  });
  onClick("[data-mode]", ({ mode }) => {
    student.stop();
    update({ screen: mode === "teacher" ? mode : "student" });
    student.showExample(0);
  });
  onClick("#dismiss", () => update({ notice: undefined }));
  document.addEventListener("dragover", (event) => event.preventDefault());
  /** @param {DragEvent} event */
  const drop = (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    const [file] = files;
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    if (state.screen === "student" && files.length === 1 && /\.(py|js)$/i.test(file.name)) openProgram(file);
    else openClass(files);
  };
  document.addEventListener("drop", drop, { capture: true });
}

async function begin() {
  const desk = openDesk();
  connectFrame();
  connectStudent();
  // Files may be chosen before the desk is open.
  onFiles("class-files", (files) => desk.then(() => openClass(files)));
  connectTeacher();
  await desk;
  warmUp();
  drawWith(draw);
  const address = new URLSearchParams(location.search.toLowerCase());
  const language = languageOf(address.get("lang") ?? "") ?? browserLanguage();
  const dialect = address.get("code") === "javascript" ? "javascript" : "python";
  await chooseProgram({ language, dialect, exercise: exerciseOf(address.get("game")) });
}

if (!document.body.classList.contains("too-old")) begin();
