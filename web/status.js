// Whose turn it is, who started, the result, and each move for a screen reader.

import { isRowGame } from "./board.js";
import { byId, setText } from "./dom.js";
import { say } from "./words.js";

/** @import {Position} from "./types.js" */
/** @import {Session} from "./session.js" */

/** @type {(position: Position, movesMade: number) => string} */
function nameOf(position, movesMade) {
  if (isRowGame(position)) return say("page-player-number", { number: (movesMade % 2) + 1 });
  return movesMade % 2 === 0 ? "X" : "O";
}

/** @type {(session: Session, position: Position) => string} */
function turnOrResult(session, position) {
  const made = position.played.length;
  if (position.status === "drawn") return say("page-drawn");
  const isWon = position.status === "won";
  if (session.setup.twoPeople || (isWon && session.recordNote !== undefined)) {
    return say(isWon ? "page-winner" : "page-turn-of", { player: nameOf(position, made - Number(isWon)) });
  }
  if (isWon) return say(session.playerAfter(made) === "human" ? "page-lost" : "page-won");
  return say(session.playerAfter(made) === "human" ? "page-your-turn" : "page-thinking");
}

/** @type {(session: Session, position: Position) => string} */
function opening({ setup, byCoin, recordNote }, position) {
  if (setup.twoPeople || (recordNote !== undefined && position.status !== "playing")) return "";
  const how = position.played.length > 1 ? "started" : byCoin ? "coin" : "starts";
  const start = say(`page-${how}-${setup.first}`);
  if (isRowGame(position)) return start;
  return `${start} ${say("page-your-mark", { mark: nameOf(position, Number(setup.first === "computer")) })}`;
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
  const byComputer = session.playerAfter(position.played.length + 1) === "computer";
  setText(
    byId("announcer"),
    cell && session.recordNote === undefined
      ? say(byComputer ? "page-computer-played" : "page-move-made", { cell })
      : opening(session, position),
  );
}
