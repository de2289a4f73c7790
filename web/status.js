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
  if (session.setup.twoPeople) {
    const isWon = position.status === "won";
    return say(isWon ? "page-winner" : "page-turn-of", { player: nameOf(position, made - Number(isWon)) });
  }
  if (position.status === "won") return say(session.playerAfter(made) === "human" ? "page-lost" : "page-won");
  return say(session.playerAfter(made) === "human" ? "page-your-turn" : "page-thinking");
}

/** @type {(session: Session, position: Position) => string} */
function opening({ setup, byCoin }, position) {
  if (setup.twoPeople) return "";
  const start = say(`page-${byCoin ? "coin" : "starts"}-${setup.first}`);
  if (isRowGame(position)) return start;
  return `${start} ${say("page-your-mark", { mark: nameOf(position, Number(setup.first === "computer")) })}`;
}

/**
 * @param {Session} session
 * @param {Position} position
 * @param {number | undefined} lookingAt The index of the move that a review shows.
 * @param {string} pending A cell that awaits a second tap.
 */
export function drawStatus(session, position, lookingAt, pending) {
  byId("status").dataset.phase = lookingAt === undefined ? session.phase : "looking";
  if (session.phase === "waiting") return;
  setText(
    byId("status"),
    lookingAt === undefined ? turnOrResult(session, position) : say("page-looking-back", { number: lookingAt + 1 }),
  );
  setText(byId("opening"), pending ? say("page-tap-again", { cell: pending }) : opening(session, position));
  const cell = position.played.at(-1);
  const byComputer = session.playerAfter(position.played.length + 1) === "computer";
  setText(
    byId("announcer"),
    cell ? say(byComputer ? "page-computer-played" : "page-move-made", { cell }) : opening(session, position),
  );
}
