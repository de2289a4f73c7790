// The board: a game against the program, an example of its mistake, or a tournament's game.

import { Board } from "../web/board/board.js";
import { Notes } from "../web/board/notes.js";
import { byId, setText } from "../web/dom.js";
import { say } from "../web/words.js";
import { positionOf } from "./desk.js";
import { GAMES, state } from "./state.js";
import { choose } from "./student.js";

/** @import {Position} from "../web/types.js" */
/** @import {Example} from "./types.js" */

const board = new Board(choose, () => {});

/** @type {(position: Position) => string} */
function statusInPlay({ turn, winner }) {
  const { programSeat, isHalted } = state.table;
  if (state.busy === "checking") return say("workshop-checking");
  if (state.busy === "playing") return say("workshop-running");
  if (state.error) return say("workshop-failed");
  if (!programSeat || isHalted) return state.screen === "student" ? say("workshop-idle") : "";
  if (turn) return say("page-your-turn");
  if (!winner) return say("page-drawn");
  return say(winner === programSeat ? "workshop-program-won" : "page-won");
}

/** @type {(example: Example, notes: Notes) => string} */
function markExample({ played, better }, notes) {
  const { again, hasLeft } = state.table;
  const move = again === undefined ? played : again;
  if (move) notes.shade([move], again === undefined || again === played ? "played wrongly" : "played");
  if (better && !hasLeft) notes.ring([better], "good");
  if (state.busy === "playing") return say("workshop-running");
  if (state.error && state.isStale) return say("workshop-failed");
  if (hasLeft) return say("workshop-left");
  return again
    ? say(again === played ? "workshop-same-move" : "workshop-new-move", { cell: again })
    : say("workshop-example");
}

/** @type {(position: Position) => string} */
function replayStatus({ names }) {
  const { players = [], moves = [], winner, why } = state.matches[state.replay?.match ?? -1] ?? {};
  const [first = "", second = ""] = players.map((index) => state.pupils[index]?.name);
  const result =
    winner === null ? say("page-drawn") : say("page-won-by", { player: state.pupils[winner ?? -1]?.name ?? "" });
  setText(
    byId("opening"),
    state.replay?.moves === moves.length ? [result, why?.[state.language]].filter(Boolean).join(": ") : "",
  );
  return `${first} (${names.first}) – ${second} (${names.second})`;
}

/** @param {Example | undefined} example The one that is on the board. */
export function drawTable(example) {
  const { table, replay, matches } = state;
  const replayed = replay && matches[replay.match]?.moves.slice(0, replay.moves);
  const position = replayed ? positionOf(GAMES[state.exercise], replayed) : positionOf(table.game, table.moves);
  const notes = new Notes();
  setText(byId("opening"), example?.better && !replayed ? say(example.played ? "grade-frames" : "grade-frame") : "");
  let status = statusInPlay(position);
  if (replayed) status = replayStatus(position);
  else if (example) status = markExample(example, notes);
  setText(byId("status"), status);
  const isOpen = !replayed && table.programSeat && !table.isHalted && !state.busy && position.turn;
  board.draw(position, isOpen ? "free" : "none", notes, false);
}
