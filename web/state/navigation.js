// Actions that change what is looked at, and nothing else.

import { lineThrough, mainLine, newGame, newStudy, withVariation } from "./entry.js";
import { changeEntry, findEntry, isDraft } from "./kept.js";
import { isSameLine, openingOf, startsWith } from "./steps.js";
import { nodeAt } from "./tree.js";
import { afresh, boardSubject, cursorName, place, playing, withTab } from "./view.js";

/** @import {Entry, Game, Screen, State} from "../types.js" */

/** Puts an entry on the board. One that is not kept becomes a draft. @type {(state: State, entry: Entry, screen: "play" | "analysis", path?: string[]) => State} */
export function open(state, entry, screen, path = mainLine(entry)) {
  const { drafts, game, isCustom, setUp } = state.tab;
  return withTab(state, {
    screen,
    game: entry.game,
    opening: openingOf(path),
    isCustom: isCustom && entry.game === game,
    [screen]: { id: entry.id, path, line: lineThrough(entry, path) },
    drafts: findEntry(state, entry.id) ? drafts : [...drafts, entry],
    setUp: screen === "analysis" && state.tab.screen === "analysis" ? setUp : undefined,
    look: undefined,
    awaitsReview: false,
    hasSetAside: false,
  });
}

/** As the person asks for it: a game in play, and a study at its start. @type {(state: State, entry: Entry) => State} */
export function openEntry(state, entry) {
  const left = withTab(afresh(state), { setUp: undefined });
  if (entry.kind === "game") return open(left, entry, state.tab.screen === "analysis" ? "analysis" : "play");
  const main = mainLine(entry);
  const given = main.findLastIndex((step) => ["start", "pass", openingOf(main)].includes(step)) + 1;
  return open(left, entry, "analysis", main.slice(0, given));
}

/** A game on the empty board, by the settings. @type {(state: State, parts?: Partial<Game>) => Game} */
export function freshGame({ tab }, parts) {
  const { starter = "random", twoPeople } = tab.settings;
  const toss = Math.random() < 0.5 ? "human" : "computer";
  return newGame({
    game: tab.game,
    origin: "played",
    played: tab.opening ? [tab.opening] : [],
    opponent: twoPeople ? "human" : "computer",
    first: starter === "random" ? toss : starter,
    byCoin: starter === "random",
    counts: true,
    ...parts,
  });
}

/** A new game or a new study, whichever the screen is for. @type {(state: State) => State} */
export function begin(state) {
  const { game, opening, play } = state.tab;
  if (cursorName(state) === "analysis") return open(state, newStudy(game, opening ? [opening] : []), "analysis");
  const left = findEntry(state, play?.id);
  const hasSetAside = left?.kind === "game" && !left.result && !isDraft(state, left.id);
  return withTab(open(state, freshGame(state), "play"), { hasSetAside });
}

/** @type {(state: State) => State} */
export const beginAnother = (state) => begin(afresh(state));

/** Goes to a node of the entry on the board. @type {(state: State, path: string[]) => State} */
export function goTo(state, path) {
  const here = place(state);
  if (!here) return state;
  const line = startsWith(here.line, path) ? here.line : lineThrough(here.entry, path);
  const cursor = { id: here.id, path, line };
  return withTab(afresh(state), { [cursorName(state)]: cursor, look: undefined, awaitsReview: false });
}

/** The same, after adding the moves as a variation if they are new. @type {(state: State, path: string[]) => State} */
export function tryLine(state, path) {
  const entry = place(state)?.entry;
  if (!entry || nodeAt(entry.tree, path) !== undefined) return goTo(state, path);
  return goTo(
    changeEntry(state, entry, (old) => withVariation(old, path)),
    path,
  );
}

/** Analysis takes up the position in play, unless nobody has touched that game. @type {(state: State) => State} */
function enterAnalysis(state) {
  const play = playing(state);
  if (!play) return withTab(state, { screen: "analysis" });
  const { moves } = boardSubject(state);
  if (!isDraft(state, play.id)) return tryLine(open(state, play.game, "analysis", play.path), moves);
  const study = findEntry(state, state.tab.analysis?.id);
  const isEmpty = isSameLine(moves, state.tab.opening ? [state.tab.opening] : []);
  const goesOn = study?.kind === "study" && study.game === play.game.game && (isEmpty || play.game.counts);
  return goesOn ? withTab(state, { screen: "analysis" }) : open(state, newStudy(play.game.game, moves), "analysis");
}

/** @type {(state: State, screen: Screen) => State} */
export function chooseScreen(state, screen) {
  if (screen === state.tab.screen) return state;
  const left = { ...afresh(state), list: { ...state.list, deleted: [] } };
  const entered = screen === "analysis" ? enterAnalysis(left) : withTab(left, { screen });
  return withTab(entered, { look: undefined, awaitsReview: false, setUp: undefined, nextPuzzle: undefined });
}
