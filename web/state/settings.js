// The choice of game, opponent, starter and the rest. None of it reaches a game that is over.

import * as engine from "../service/engine.js";
import { HUMAN, starterFor } from "./entry.js";
import { SETTINGS_KEY, adjustEntry, edit, isDraft } from "./kept.js";
import { begin, freshGame, open } from "./navigation.js";
import { afresh, isUnderWay, place, playing, withTab } from "./view.js";

/** @import {Position, Settings, State} from "../types.js" */

/** For this tab, and for those that are opened later. @type {(state: State, change: (old: Settings) => Settings) => State} */
export function prefer(state, change) {
  const { settings } = state.tab;
  const chosen = withTab(state, { settings: { ...settings, ...change(settings) } });
  return edit(chosen, SETTINGS_KEY, (old = {}) => ({ ...old, ...change(old) }));
}

/** Another game, rule or size is a new game. @type {(state: State, name: string, opening: string, isCustom: boolean) => State} */
export function chooseGame(state, name, opening, isCustom) {
  /** @type {(now: State, position: Position) => State} */
  const onAnswer = (now, { game }) => {
    const isSame = game === now.tab.game && opening === now.tab.opening;
    const screen = ["games", "lessons"].includes(now.tab.screen) ? "play" : now.tab.screen;
    const chosen = withTab(afresh(now), { game, opening, isCustom, screen, nextPuzzle: undefined });
    return isSame || !place(chosen) ? chosen : begin(chosen);
  };
  const ask = (/** @type {AbortSignal} */ signal) =>
    engine.position({ game: name, moves: opening ? [opening] : [] }, signal);
  return { ...afresh(state), request: { key: `choose ${name} ${opening}`, ask, onAnswer, isFinal: true } };
}

/** A level, or `HUMAN`. @type {(state: State, rival: string) => State} */
export function chooseRival(state, rival) {
  const twoPeople = rival === HUMAN;
  const family = state.board?.family ?? "";
  const chosen = prefer(state, (old) =>
    twoPeople ? { twoPeople } : { twoPeople, levels: { ...old.levels, [family]: rival } },
  );
  const play = playing(chosen);
  if (!play || !isUnderWay(play.game)) return chosen;
  const { first, byCoin, counts } = play.game;
  // The opening move of a level that was not wanted goes with it.
  if (counts && isDraft(state, play.id)) return open(chosen, freshGame(chosen, { first, byCoin }), "play");
  const starter = play.position ? starterFor(play.position) : first;
  return adjustEntry(chosen, play.game, (old) => {
    if (old.result) return old;
    if (twoPeople) return { ...old, opponent: "human" };
    return { ...old, opponent: "computer", level: rival, first: old.opponent === "human" ? starter : old.first };
  });
}

/** A game under way goes on; the choice is then for the next. @type {(state: State, starter: Settings["starter"]) => State} */
export function chooseStarter(state, starter) {
  const chosen = prefer(state, () => ({ starter }));
  const game = playing(chosen)?.game;
  return game?.counts && isDraft(state, game.id) ? begin(chosen) : chosen;
}
