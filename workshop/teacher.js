// What a teacher does: grade a class, and hold its tournament.

import { say } from "../web/words.js";
import { positionOf, submissionsIn, ungraded } from "./desk.js";
import { Run } from "./runs.js";
import { GAMES, ask, interruptibly, state, update } from "./state.js";

/** @import {Match, Pupil} from "./types.js" */

const MOST_AT_ONCE = 4;
/** Two such groups have their workers at a time, since each takes some 60 MB. */
const GROUP = 5;
const MOVE_MILLISECONDS = 10_000;

/** @type {Set<Run>} */
const runs = new Set();

export function stopClass() {
  for (const run of runs) run.end();
  runs.clear();
  if (state.busy === "grading" || state.busy === "competing") update({ busy: undefined });
}

/** @type {(pupil: Pupil) => Run} */
function runOf({ submission }) {
  const run = new Run(submission);
  runs.add(run);
  return run;
}

/** @param {Run} run */
function finish(run) {
  run.end();
  runs.delete(run);
}

export function gradeClass() {
  stopClass();
  const pupils = state.pupils.map(({ name, submission }) => /** @type {Pupil} */ ({ name, submission }));
  const table = { game: GAMES[state.exercise], moves: [] };
  update({ busy: "grading", pupils, pupil: undefined, matches: [], replay: undefined, table });
  const due = [...pupils];
  const work = async () => {
    for (let pupil = due.shift(); pupil; pupil = due.shift()) {
      const run = runOf(pupil);
      const reply = await ask(run, { kind: "check", game: state.exercise });
      finish(run);
      if (reply.kind === "checked") pupil.result = reply;
      if (reply.kind === "failed") pupil.result = ungraded(pupil.submission, GAMES[state.exercise], reply);
      update({});
    }
  };
  interruptibly(async () => {
    await Promise.all(Array.from({ length: Math.min(MOST_AT_ONCE, navigator.hardwareConcurrency || 1) }, work));
    update({ busy: undefined });
  });
}

/** @param {File[]} files */
export async function openClass(files) {
  try {
    const submissions = await submissionsIn(files);
    const pupils = submissions.map((submission) => ({ name: JSON.parse(submission).student.name, submission }));
    if (pupils.length === 0) return update({ notice: () => say("workshop-no-programs") });
    update({ screen: "teacher", pupils, notice: undefined });
    gradeClass();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    update({ notice: () => say("page-problem", { cause }) });
  }
}

/** The indexes of those whose programs keep the rules. */
export const entrants = () =>
  state.pupils.flatMap(({ result }, index) =>
    result?.kind === "checked" && !["broken", "ungraded"].includes(result.grade) ? [index] : [],
  );

/** @typedef {{index: number, run: Run, seats: boolean[]}} Entrant */

/** @type {(index: number) => Promise<Entrant>} */
async function enter(index) {
  const pupil = /** @type {Pupil} */ (state.pupils[index]);
  const run = runOf(pupil);
  const candidate = pupil.result?.kind === "checked" ? pupil.result.candidate : 0;
  const seed = Math.floor(Math.random() * 2 ** 28);
  const reply = await ask(run, {
    kind: "enter",
    game: GAMES[state.exercise],
    candidate,
    milliseconds: MOVE_MILLISECONDS,
    seed,
  });
  // One that fails now loses each game by its first move.
  return { index, run, seats: reply.kind === "entered" ? reply.seats : [true, true] };
}

/** A fault loses the game. @type {(first: Entrant, second: Entrant) => Promise<Match>} */
async function playMatch(first, second) {
  const game = GAMES[state.exercise];
  const players = [first.index, second.index];
  /** @type {string[]} */
  const moves = [];
  for (;;) {
    const { turn, winner } = positionOf(game, moves);
    if (!turn) return { players, moves, winner: winner && (winner === "first" ? first : second).index };
    const mover = turn.seat === "first" ? first : second;
    const reply = await ask(mover.run, {
      kind: "move",
      game,
      moves: moves.join(" "),
      seat: moves.length < 2 ? turn.seat : undefined,
    });
    const cell = reply.kind === "moved" ? reply.cell : null;
    if (!cell || !positionOf(game, [...moves, cell]).steps) {
      return {
        players,
        moves,
        winner: (mover === first ? second : first).index,
        why: reply.kind === "failed" ? reply.why : undefined,
      };
    }
    moves.push(cell);
  }
}

/** Each of one group starts against each of the other. @type {(starters: Entrant[], others: Entrant[]) => Promise<void>} */
async function playGroups(starters, others) {
  for (const first of starters) {
    for (const second of others.filter((other) => other !== first)) {
      if (!first.seats[0] || !second.seats[1]) update({ plannedMatches: (state.plannedMatches ?? 1) - 1 });
      else state.matches.push(await playMatch(first, second));
      update({});
    }
  }
}

/** All pairs play twice, with each starting once. */
export const holdTournament = () =>
  interruptibly(async () => {
    stopClass();
    const all = entrants();
    update({ busy: "competing", matches: [], replay: undefined, plannedMatches: all.length * (all.length - 1) });
    for (let start = 0; start < all.length; start += GROUP) {
      const hosts = await Promise.all(all.slice(start, start + GROUP).map(enter));
      await playGroups(hosts, hosts);
      for (let other = start + GROUP; other < all.length; other += GROUP) {
        const guests = await Promise.all(all.slice(other, other + GROUP).map(enter));
        await playGroups(hosts, guests);
        await playGroups(guests, hosts);
        guests.forEach(({ run }) => finish(run));
      }
      hosts.forEach(({ run }) => finish(run));
    }
    update({ busy: undefined });
  });
