// Whose turn it is, who started, the result, and each move for a screen reader.

import { focusBoard } from "./board.js";
import { button, byId, replaceIfChanged, setText } from "./dom.js";
import { isComputers, ownSeat } from "./players.js";
import { say } from "./words.js";

/** @import {Game, Position} from "./types.js" */
/** @import {Outcome} from "./wire.js" */
/** @import {Session} from "./session.js" */

/** From the person's side. @type {(game: Game, position: Position) => "won" | "lost" | ""} */
function outcome(game, { winner }) {
  if (!winner || game.opponent !== "computer") return "";
  return winner === ownSeat(game) ? "won" : "lost";
}

/** @type {(game: Game, position: Position) => string} */
function turnOrResult(game, position) {
  const { winner, turn, names } = position;
  if (outcome(game, position)) return say(`page-${outcome(game, position)}`);
  if (winner) return say("page-winner", { player: names[winner] });
  if (!turn) return say("page-drawn");
  if (game.opponent === "human") return say("page-turn-of", { player: names[turn.seat] });
  return say(isComputers(game, turn.seat) ? "page-thinking" : "page-your-turn");
}

/** @type {(game: Game, position: Position) => string} */
function opening(game, { played, family, names, turn, task }) {
  if (task && !isComputers(game, turn?.seat)) return task;
  const seat = { computer: ownSeat(game), none: turn?.seat, human: undefined }[game.opponent];
  const mark = seat && !task && family !== "treblecross" ? say("page-your-mark", { mark: names[seat] }) : "";
  if (game.opponent !== "computer") return mark;
  const how = played.length > 1 ? "started" : game.byCoin ? "coin" : "starts";
  return `${say(`page-${how}-${game.first}`)} ${mark}`.trim();
}

/** @type {(session: Session) => string} */
function footnote({ game, hasSetAside }) {
  const notes = game.notes?.[document.documentElement.lang] ?? [];
  if (notes.length > 0) return say("page-opened", { notes: notes.join("; ") });
  return hasSetAside && game.isUntouched ? say("page-set-aside") : "";
}

/** @type {(game: Game, position: Position) => string} */
function players({ names }, { names: { first, second } }) {
  return names ? [`${first}: ${names[0] || "?"}`, `${second}: ${names[1] || "?"}`].join(" · ") : "";
}

/** The last move, or else what there is to know before the next. @type {(game: Game, position: Position) => string} */
function announcement(game, position) {
  const cell = position.played.at(-1);
  if (game.opponent === "none" || !cell || cell !== position.steps.at(-1)) return opening(game, position);
  const made = isComputers(game, position.steps_by.at(-1) ?? undefined) ? "page-computer-played" : "page-move-made";
  return `${say(made, { cell })} ${position.task ? opening(game, position) : ""}`.trim();
}

/**
 * @param {Session} session
 * @param {Position} position
 * @param {string | undefined} caption Of a position other than the game's.
 * @param {string} aside Takes the place of who started.
 */
export function drawStatus(session, position, caption, aside) {
  const [game, { phase }] = [session.asPlayed(session.game), session];
  Object.assign(byId("status").dataset, { phase: caption ? "looking" : phase, outcome: outcome(game, position) });
  setText(byId("status"), caption ?? turnOrResult(game, position));
  setText(byId("opening"), aside || (caption ? "" : opening(game, position)));
  setText(byId("record-note"), caption ? "" : footnote(session));
  setText(byId("players"), players(game, position));
  setText(byId("announcer"), announcement(game, position));
  const choices = phase === "turn" && !caption ? position.choices : [];
  const choose = (/** @type {string} */ choice) => {
    session.play(choice);
    focusBoard();
  };
  replaceIfChanged(
    byId("choices"),
    choices.map((choice) => button(say(`page-choose-${choice}`), () => choose(choice), "primary")),
  );
}

/**
 * For a board that shows no game: a puzzle, or a set-up.
 * @type {(caption: string, aside: string, outcome?: Outcome) => void}
 */
export function drawCaption(caption, aside, outcome) {
  const result = outcome === "solved" ? "won" : outcome === "wrong" ? "lost" : "";
  Object.assign(byId("status").dataset, { phase: result ? "over" : "looking", outcome: result });
  setText(byId("status"), caption);
  setText(byId("opening"), aside);
  byId("choices").replaceChildren();
}
