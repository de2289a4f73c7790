// Whose turn it is, who started, the result, and each move for a screen reader.

import { isRowGame } from "./board.js";
import { byId, setText } from "./dom.js";
import { say } from "./words.js";

/** @import {Position} from "./types.js" */
/** @import {Session} from "./session.js" */

/** @type {(session: Session, position: Position) => string} */
function turnOrResult(session, { winner, turn, names }) {
  if (winner && (session.setup.twoPeople || session.recordNote !== undefined))
    return say("page-winner", { player: names[winner] });
  if (winner) return say(session.playerIn(winner) === "human" ? "page-won" : "page-lost");
  if (!turn) return say("page-drawn");
  if (session.setup.twoPeople) return say("page-turn-of", { player: names[turn.seat] });
  return say(session.playerIn(turn.seat) === "human" ? "page-your-turn" : "page-thinking");
}

/** @type {(session: Session, position: Position) => string} */
function opening({ setup, byCoin, recordNote }, position) {
  if (setup.twoPeople || (recordNote !== undefined && position.status !== "playing")) return "";
  const how = position.played.length > 1 ? "started" : byCoin ? "coin" : "starts";
  const start = say(`page-${how}-${setup.first}`);
  if (isRowGame(position)) return start;
  return `${start} ${say("page-your-mark", { mark: position.names[setup.first === "human" ? "first" : "second"] })}`;
}

/**
 * @param {Session} session
 * @param {Position} position
 * @param {string | undefined} caption Of the position that a review shows.
 * @param {string} aside Takes the place of who started.
 */
export function drawStatus(session, position, caption, aside) {
  byId("status").dataset.phase = caption ? "looking" : session.phase;
  if (session.phase === "waiting") return;
  setText(byId("status"), caption ?? turnOrResult(session, position));
  setText(byId("opening"), aside || (caption ? "" : opening(session, position)));
  setText(byId("record-note"), caption ? "" : (session.recordNote ?? ""));
  const cell = position.played.at(-1);
  const byComputer = session.playerIn(position.played_by.at(-1)) === "computer";
  setText(
    byId("announcer"),
    cell && session.recordNote === undefined
      ? say(byComputer ? "page-computer-played" : "page-move-made", { cell })
      : opening(session, position),
  );
}
