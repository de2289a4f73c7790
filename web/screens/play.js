// The screen for playing, and the controls under the board that the analysis board shares with it.

import { focusBoard } from "../board/board.js";
import { button, byId, onClick, replaceIfChanged, setText, setUsable } from "../dom.js";
import { isDraft, outcomesAgainst } from "../state/kept.js";
import { beginAnother } from "../state/navigation.js";
import { redo, redone, takeStep, undo, undone } from "../state/play.js";
import { chooseRival } from "../state/settings.js";
import { FIFTHS, isSameLine, startsWith } from "../state/steps.js";
import { dispatch } from "../state/store.js";
import { levelNow, phaseOf, place, playing } from "../state/view.js";
import { say } from "../words.js";
import { drawAids } from "./aids.js";
import { drawCollection } from "./collection.js";
import { drawFiles } from "./files.js";
import { drawReview, lookCaption } from "./review.js";
import { announcement, briefing, resultIn, turnIn } from "./turn.js";

/** @import {Notes} from "../board/notes.js" */
/** @import {Entry, Game, Position, State} from "../types.js" */
/** @import {Scene, ScreenView} from "./page.js" */

/** An easier opponent is offered after so many losses to the best, among so many games without a win. */
const LOSSES = 3;
const LATEST_GAMES = 5;

/** @type {(position: Position | undefined) => string} */
const easierLevel = (position) => (position?.family === "gomoku" ? "casual" : "sensible");

export function connectPlay() {
  onClick("#new-game", () => dispatch(beginAnother));
  onClick("#undo", () => dispatch(undo));
  onClick("#redo", () => dispatch(redo));
  onClick("[data-choice]", ({ choice = "" }) => {
    dispatch(takeStep, choice);
    focusBoard();
  });
  onClick("#play-easier", () => dispatch((state) => beginAnother(chooseRival(state, easierLevel(state.board)))));
}

/** @type {(state: State, entry: Entry) => string} */
function footnote(state, entry) {
  const notes = entry.notes?.[state.tab.settings.language] ?? [];
  const parts = notes.length > 0 ? [say("page-opened", { notes: notes.join("; ") })] : [];
  if (state.tab.screen === "play" && entry.kind === "game") {
    const hasVariations = entry.origin === "imported" && entry.tree.nodes.length > entry.played.length;
    if (hasVariations) parts.push(say("page-has-variations"));
    if (state.tab.hasSetAside && isDraft(state, entry.id)) parts.push(say("page-set-aside"));
  }
  return parts.join(" ");
}

/** The scene of a game or a study, with its buttons and aids. @type {(state: State, position: Position, notes: Notes) => Scene} */
export function drawEntry(state, position, notes) {
  const entry = place(state)?.entry;
  const game = playing(state)?.game;
  const phase = phaseOf(state);
  const choices = phase === "turn" ? position.choices : [];
  const label = (/** @type {string} */ choice) =>
    choice.startsWith(FIFTHS) ? choice.slice(FIFTHS.length) : say(`page-choose-${choice}`);
  const buttons = choices.map((choice) => button(label(choice), { choice }, "primary"));
  if (phase === "turn" && position.turn?.action !== "offer") notes.shade(position.allowed ?? [], "safe");
  for (const cell of position.offered) notes.label(cell, { text: "5", look: "stone X", spoken: say("page-offered") });
  replaceIfChanged(byId("choices"), buttons);
  setText(byId("new-game"), say(game ? "page-new-game" : "page-new-study"));
  setUsable(byId("undo"), Boolean(undone(state)));
  setUsable(byId("redo"), Boolean(redone(state)));
  const names = entry?.kind === "game" ? entry.names : undefined;
  const { first, second } = position.names;
  setText(byId("players"), names ? `${first}: ${names[0] || "?"} · ${second}: ${names[1] || "?"}` : "");
  setText(byId("record-note"), `${position.opening_name ?? ""} ${entry ? footnote(state, entry) : ""}`.trim());
  if (phase !== "waiting") setText(byId("announcer"), announcement(game, position));
  drawFiles(state, position);
  drawCollection(state);
  return {
    position,
    open: phase === "turn" && choices.length === 0 ? "free" : "none",
    phase,
    ...turnIn(game, position),
    aside: briefing(game, position),
    ...drawAids(state, position, notes),
  };
}

/** @type {(state: State, game: Game, position: Position) => boolean} */
function keepsLosing(state, game, position) {
  const latest = outcomesAgainst(state, game.game, "best").slice(0, LATEST_GAMES);
  const isLosing = !latest.includes("wins") && latest.filter((outcome) => outcome === "losses").length >= LOSSES;
  return isLosing && game.result?.scored?.rival === "best" && levelNow(state, position) === "best";
}

/** @type {ScreenView} */
export function drawPlay(state, position, notes) {
  const scene = drawEntry(state, position, notes);
  const play = playing(state);
  drawReview(state, position, notes);
  if (!play) return scene;
  const { game, path } = play;
  byId("easier").hidden = !keepsLosing(state, game, position);
  setText(byId("play-easier"), say("page-play-easier", { level: say(`level-${easierLevel(position)}`) }));
  if (state.tab.look) return { ...scene, status: lookCaption(state, state.tab.look), outcome: undefined, aside: "" };
  if (!game.result) return scene;
  if (!startsWith(game.played, path)) return { ...scene, aside: say("page-in-variation") };
  const { winner, stated } = game.result;
  if (!stated || !isSameLine(game.played, position.steps)) return scene;
  return {
    ...scene,
    ...resultIn(game, position, winner),
    aside: say(`page-ending-${stated.ending.replace("_", "-")}`),
  };
}
