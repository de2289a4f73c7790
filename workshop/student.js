// What a student does: write a program, play against it, check it, and run it on an example again.

import { byId } from "../web/dom.js";
import * as database from "../web/storage/database.js";
import { say } from "../web/words.js";
import { positionOf, submissionsIn } from "./desk.js";
import { Editor } from "./editor.js";
import { Run, warmUp } from "./runs.js";
import { fileNameOf, starter } from "./starters.js";
import { GAMES, ask, interruptibly, state, update } from "./state.js";

/** @import {Seat} from "../web/wire.js" */
/** @import {News} from "./sandbox/worker.js" */
/** @import {Reply, Table} from "./types.js" */

/** For a move in play, where someone is waiting. A game's first may take six times that. */
const PLAY_MILLISECONDS = 2000;
const MOST_PRINTED = 8000;

/** @type {Run | undefined} */
let run;
/** Counts what has been started, so that a job that was overtaken before it had a run stops too. */
let jobs = 0;

const keyNow = () => `program ${state.exercise} ${state.dialect}`;
/** For a browser that keeps nothing. @type {Map<string, string>} */
const written = new Map();

/** @param {string} code */
function keep(code) {
  if (written.get(keyNow()) === code) return;
  written.set(keyNow(), code);
  update({ isStale: true, error: undefined });
  database
    .write([{ key: keyNow(), change: () => ({ code }) }])
    .catch(() => update({ notice: () => say("workshop-unkept") }));
}

export const editor = new Editor(byId("code"), keep);

/** Another tab's edits come into this editor, where Undo can take them back. */
export const followOtherTabs = () =>
  database.watch((values) => {
    for (const [key, value] of Object.entries(values)) {
      if (!key.startsWith("program ") || typeof value?.code !== "string") continue;
      written.set(key, value.code);
      if (key !== keyNow() || value.code === editor.code) continue;
      editor.replace(value.code);
      update({ isStale: true, error: undefined });
    }
  });

export function stop() {
  jobs += 1;
  run?.end();
  run = undefined;
  if (state.busy === "playing" || state.busy === "checking")
    update({ busy: undefined, table: { ...state.table, isHalted: true } });
}

export async function showCode() {
  const key = keyNow();
  const kept = await database.read([key]).catch(() => undefined);
  if (key === keyNow())
    editor.show(written.get(key) ?? kept?.[key]?.code ?? starter(state.exercise, state.dialect), state.dialect);
}

/** The code as it is now, in a new worker. @type {(busy: "playing" | "checking", table: Table) => Promise<Run>} */
async function startRun(busy, table) {
  stop();
  const job = jobs;
  update({ busy, table, printed: "", error: undefined });
  const [submission = ""] = await submissionsIn([new File([editor.code], fileNameOf(state.exercise, state.dialect))]);
  if (job !== jobs) throw new DOMException("", "AbortError");
  run = new Run(submission);
  return run;
}

/** Shows what the program has printed, and its error if it has failed. @type {(reply: Reply & News) => void} */
function show(reply) {
  update({ printed: (state.printed + reply.printed).slice(-MOST_PRINTED) });
  if (reply.kind !== "failed") return;
  const { error, place } = reply;
  const own = error && Object.fromEntries(Object.keys(reply.why).map((language) => [language, error.text]));
  update({
    busy: undefined,
    error: { why: own ?? reply.why, line: place?.line ?? error?.line },
    table: { ...state.table, isHalted: true },
  });
}

/** @type {(started: Run, game: string) => Promise<boolean[] | undefined>} The seats that it can take. */
async function enter(started, game) {
  const seed = Math.floor(Math.random() * 2 ** 28);
  const reply = await ask(started, { kind: "enter", game, candidate: 0, milliseconds: PLAY_MILLISECONDS, seed });
  warmUp();
  if (reply.kind === "entered") return reply.seats;
  show({ ...reply, printed: "" });
}

async function letProgramMove() {
  const { game, moves, programSeat } = state.table;
  if (!run || positionOf(game, moves).turn?.seat !== programSeat) return update({ busy: undefined });
  update({ busy: "playing" });
  const seat = moves.length < 2 ? programSeat : undefined;
  const reply = await ask(run, { kind: "move", game, moves: moves.join(" "), seat });
  show(reply);
  if (reply.kind === "moved" && reply.cell)
    update({ busy: undefined, table: { ...state.table, moves: [...moves, reply.cell] } });
}

/** @param {Seat} wanted The program's, if it can take that. */
export const play = (wanted) =>
  interruptibly(async () => {
    const game = GAMES[state.exercise];
    const seats = await enter(await startRun("playing", { game, moves: [] }), game);
    if (!seats) return;
    const other = wanted === "first" ? "second" : "first";
    update({ table: { game, moves: [], programSeat: seats[wanted === "first" ? 0 : 1] ? wanted : other } });
    await letProgramMove();
  });

/** @param {string} cell */
export function choose(cell) {
  update({ table: { ...state.table, moves: [...state.table.moves, cell] } });
  interruptibly(letProgramMove);
}

/** @param {number} example */
export function showExample(example) {
  const result = state.screen === "student" ? state.result : state.pupils[state.pupil ?? -1]?.result;
  const shown = result?.kind === "checked" ? result.words[state.language]?.examples[example] : undefined;
  update({
    replay: undefined,
    table: shown ? { game: shown.game, moves: shown.moves, example } : { game: GAMES[state.exercise], moves: [] },
  });
}

export const check = () =>
  interruptibly(async () => {
    update({ result: undefined, isStale: false });
    const started = await startRun("checking", { game: GAMES[state.exercise], moves: [] });
    const result = await ask(started, { kind: "check", game: state.exercise });
    started.end();
    warmUp();
    if (result.kind !== "checked") return show({ ...result, printed: "" });
    const why = Object.fromEntries(
      Object.entries(result.words).map(([language, { examples, sentences }]) => [
        language,
        examples[0]?.reason ?? sentences[0] ?? "",
      ]),
    );
    const line = result.place?.line ?? (["broken", "ungraded"].includes(result.grade) ? result.error?.line : undefined);
    update({ busy: undefined, result, error: line ? { why, line } : undefined });
    if (state.screen === "student") showExample(0);
  });

/** With the code as it is now. */
export const runAgain = () =>
  interruptibly(async () => {
    const { example } = state.table;
    const shown =
      state.result?.kind === "checked" ? state.result.words[state.language]?.examples[example ?? -1] : undefined;
    if (!shown) return;
    const { game, moves, start } = shown;
    const started = await startRun("playing", { game, moves, example });
    if (!(await enter(started, game))) return;
    const reply = await ask(started, { kind: "again", game, moves: moves.join(" "), start });
    show(reply);
    if (reply.kind !== "moved") return;
    const hasLeft = reply.moves.length < moves.length;
    update({ busy: undefined, table: { game, moves: reply.moves, example, again: reply.cell, hasLeft } });
  });
