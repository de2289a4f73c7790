// Whose turn it is, who has which mark, and the result, in words.

import { isComputers, ownSeat } from "../state/entry.js";
import { FIFTHS, OFFER, stonesIn } from "../state/steps.js";
import { say } from "../words.js";

/** @import {Game, Position} from "../types.js" */
/** @import {Seat} from "../wire.js" */

const CHOICES = ["black", "white", "two", "ten"];

/** A step that is no stone, in a few words. @param {string} step */
export function stepName(step) {
  if (step.startsWith(OFFER)) return say("page-step-offer", { cell: step.slice(OFFER.length) });
  if (step.startsWith(FIFTHS)) return say("page-step-fifths", { number: step.slice(FIFTHS.length) });
  return say(`page-step-${step}`);
}

/** Without a game, both sides are the person's. @type {(game: Game | undefined, position: Position, winner: Seat | null) => {status: string, outcome?: "won" | "lost"}} */
export function resultIn(game, { names }, winner) {
  if (!winner) return { status: say("page-drawn") };
  if (game?.opponent !== "computer") return { status: say("page-winner", { player: names[winner] }) };
  const outcome = winner === ownSeat(game) ? "won" : "lost";
  return { status: say(`page-${outcome}`), outcome };
}

/** @type {(game: Game | undefined, position: Position) => ReturnType<typeof resultIn>} */
export function turnIn(game, position) {
  const { winner, turn, names } = position;
  if (!turn) return resultIn(game, position, winner);
  if (!game || game.opponent === "human") return { status: say("page-turn-of", { player: names[turn.seat] }) };
  return { status: say(isComputers(game, turn.seat) ? "page-thinking" : "page-your-turn") };
}

/** @type {(seat: Seat | null | undefined) => number} */
const numberOf = (seat) => (seat === "second" ? 2 : 1);

/** The last choice of the opening, and the colours once they are settled. @type {(game: Game | undefined, position: Position) => string} */
function choiceIn(game, { steps, steps_by: seats, names, crosses: owner }) {
  const index = steps.findLastIndex((step) => CHOICES.includes(step));
  if (index < 0) return "";
  const seat = seats[index];
  const choice = say(`page-chosen-${steps[index]}`);
  const isSettled = Boolean(owner);
  if (game?.opponent === "computer") {
    const chosen = say(isComputers(game, seat) ? "page-choice-computer" : "page-choice-human", { choice });
    return isSettled ? `${chosen} ${say("page-your-mark", { mark: names[ownSeat(game)] })}` : chosen;
  }
  const chosen = say("page-choice-player", { number: numberOf(seat), choice });
  const crosses = numberOf(owner);
  return isSettled ? `${chosen} ${say("page-colours", { crosses, noughts: 3 - crosses })}` : chosen;
}

/** What there is to know before a move. @type {(game: Game | undefined, position: Position) => string} */
export function briefing(game, position) {
  const { played, family, names, turn, task } = position;
  const choice = choiceIn(game, position);
  if (task && !(game && isComputers(game, turn?.seat))) return `${choice} ${task}`.trim();
  if (choice || !game) return choice;
  const seat = { computer: ownSeat(game), none: turn?.seat, human: undefined }[game.opponent];
  const mark = seat && !task && family !== "treblecross" ? say("page-your-mark", { mark: names[seat] }) : "";
  if (game.opponent !== "computer") return mark;
  const fresh = game.byCoin ? "coin" : "starts";
  return `${say(`page-${played.length > 1 ? "started" : fresh}-${game.first}`)} ${mark}`.trim();
}

/** For a screen reader: the last move, or else the briefing. @type {(game: Game | undefined, position: Position) => string} */
export function announcement(game, position) {
  const cell = position.steps.at(-1) ?? "";
  if (game?.opponent === "none" || stonesIn([cell]) === 0) return briefing(game, position);
  const made = game && isComputers(game, position.steps_by.at(-1)) ? "page-computer-played" : "page-move-made";
  return `${say(made, { cell })} ${position.task ? briefing(game, position) : ""}`.trim();
}
