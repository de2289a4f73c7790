// The state that the page starts in: the tab's own after a reload, else what the address asks for.

import * as engine from "../service/engine.js";
import { browserLanguage, languageOf, say } from "../words.js";
import { readAddress } from "./address.js";
import { newGame, newId, newStudy, starterFor } from "./entry.js";
import { SETTINGS_KEY, changeEntry, editAll, twinOf } from "./kept.js";
import { openStep } from "./lessons.js";
import { PAGE } from "./library.js";
import { freshGame, open } from "./navigation.js";
import { answered } from "./questions.js";
import { openingOf } from "./steps.js";
import { afresh, levelNow, positionQuestion, subjectOf, withTab } from "./view.js";

/** @import {Link} from "./address.js" */
/** @import {Edit, Position, State, Tab} from "../types.js" */

/** Unless the link says who started, the person takes the side to move. @type {(state: State, link: Link, position: Position) => State} */
function openGame(state, link, position) {
  const { game, steps: played, turn } = position;
  const { first, look } = link;
  if (position.played.length === 0) {
    const start = first && { first, byCoin: false };
    return open(state, freshGame(state, { played, ...start }), "play");
  }
  const fresh = newGame({
    game,
    origin: "linked",
    played,
    opponent: link.opponent ?? (turn || first ? "computer" : "none"),
    first: first ?? starterFor(position),
    level: levelNow(withTab(state, { play: undefined }), position),
    isUnjudged: true,
  });
  const twin = twinOf(state, fresh);
  const opened = open(twin ? state : changeEntry(state, fresh, (old) => old), twin ?? fresh, "play");
  return look && look.index < position.played.length ? withTab(opened, { look }) : opened;
}

/** @type {(state: State, link: Link, position: Position) => State} */
function arrive(state, link, position) {
  const { game, steps, family, levels, problems } = position;
  const { screen, level, first, opponent } = link;
  const settings = { ...state.tab.settings };
  const isLevel = levels.some((known) => known === level);
  if (isLevel) settings.levels = { ...settings.levels, [family]: level };
  if (opponent || level || first) settings.twoPeople = opponent === "human";
  settings.starter = link.starter ?? settings.starter;
  settings.time = link.time ?? settings.time;
  const known = answered(afresh(state), positionQuestion(state, subjectOf(position)), position);
  let arrived = withTab(known, {
    screen,
    game,
    opening: openingOf(steps),
    settings,
    aids: link.aids,
    setUp: undefined,
  });
  if (screen === "play") arrived = openGame(arrived, link, position);
  if (screen === "analysis") arrived = open(arrived, newStudy(game, steps), screen);
  if (screen === "lessons" && link.course) arrived = openStep(arrived, link.course, link.step && link.step - 1);
  if (screen === "puzzles") {
    const nextPuzzle = { link: link.puzzle, isOwnDue: true, id: newId() };
    arrived = withTab(arrived, { sitting: undefined, nextPuzzle, look: undefined });
  }
  const bad = level && !isLevel ? [...link.bad, { name: "level", text: level.slice(0, 40) }] : link.bad;
  const causes = () => [...problems, ...bad.map((part) => say("page-bad-parameter", part))];
  const text = () => say("page-bad-address", { cause: causes().join("; ") });
  return { ...arrived, isArriving: false, notice: problems.length + bad.length > 0 ? { text } : undefined };
}

/** @type {(state: State, search: string) => State} */
export function followLink(state, search) {
  const link = readAddress(search);
  const request = {
    key: `link ${search}`,
    ask: (/** @type {AbortSignal} */ signal) => engine.link(link, link.picture, signal),
    onAnswer: (/** @type {State} */ now, /** @type {Position} */ position) => arrive(now, link, position),
  };
  return { ...afresh(state), request };
}

/** @type {(kept: State["kept"], edits: Edit[], search: string, reloaded: Tab | undefined) => State} */
export function firstState(kept, edits, search, reloaded) {
  const tab = { game: "", opening: "", settings: { language: "" }, drafts: [], aids: [], puzzleLength: 0 };
  const list = { search: "", shown: PAGE, deleted: [] };
  const state = editAll(
    {
      kept,
      edits: [],
      failedEdits: 0,
      tab: reloaded ?? { ...tab, screen: "play" },
      answers: new Map(),
      failures: {},
      list,
    },
    edits,
  );
  if (reloaded) return state;
  const chosen = state.kept[SETTINGS_KEY] ?? {};
  const language = readAddress(search).language ?? languageOf(chosen.language ?? "") ?? browserLanguage();
  return { ...followLink(withTab(state, { settings: { ...chosen, language } }), search), isArriving: true };
}
