// What the browser keeps, by key.
//
// No tab ever writes its own copy of a value. It queues an edit, which is made at once here, and
// again to the stored value inside a transaction. So nothing that another tab did is undone.

import { isTwin } from "./entry.js";

/** @import {Edit, Entry, Game, PuzzleResults, Score, Scored, State, Tombstone} from "../types.js" */

export const SETTINGS_KEY = "preferences";
export const ENTRY_PREFIX = "entry ";
/** @type {(id: string) => string} */
export const entryKey = (id) => ENTRY_PREFIX + id;
/** @type {(game: string) => string} */
export const puzzlesKey = (game) => `puzzles ${game}`;

/** @type {(state: State, edits: Edit[]) => State} */
export function editAll(state, edits) {
  const kept = { ...state.kept };
  const queue = [...state.edits];
  for (const { key, change } of edits) {
    queue.push({ key, change, before: kept[key] });
    kept[key] = change(kept[key]);
  }
  return { ...state, kept, edits: queue };
}

/** @type {(state: State, key: string, change: Edit["change"]) => State} */
export const edit = (state, key, change) => editAll(state, [{ key, change }]);

/** Takes values as they are stored, after so many of the edits. @type {(state: State, values: State["kept"], saved: number) => State} */
export function stored(state, values, saved) {
  const edits = state.edits.slice(saved);
  const kept = { ...state.kept, ...values };
  for (const { key, change } of edits) if (key in values) kept[key] = change(kept[key]);
  return { ...state, kept, edits, failedEdits: saved > 0 ? 0 : state.failedEdits };
}

/** @type {(state: State, count: number) => State} */
export const notStored = (state, count) => ({ ...state, failedEdits: count });

/** @type {(value: Entry | Tombstone | undefined) => value is Entry} */
const isAlive = (value) => value !== undefined && value.kind !== "deleted";

/** @type {WeakMap<State["kept"], (Entry | Tombstone)[]>} */
const lists = new WeakMap();

/** The latest first. @type {(state: State) => (Entry | Tombstone)[]} */
function everyEntry({ kept }) {
  let list = lists.get(kept);
  if (!list) {
    list = Object.keys(kept).flatMap((key) => (key.startsWith(ENTRY_PREFIX) && kept[key]) || []);
    list.sort((one, other) => other.date - one.date);
    lists.set(kept, list);
  }
  return list;
}

/** @type {(state: State) => Entry[]} */
export const keptEntries = (state) => everyEntry(state).filter(isAlive);

/** @type {(state: State) => Game[]} */
export const keptGames = (state) => everyEntry(state).filter((entry) => entry.kind === "game");

/** @type {(state: State, id: string) => boolean} */
export const isDraft = (state, id) => state.kept[entryKey(id)] === undefined;

/** @type {(state: State, id: string | undefined) => Entry | undefined} */
export function findEntry(state, id = "") {
  const entry = state.kept[entryKey(id)] ?? state.tab.drafts.find((draft) => draft.id === id);
  return isAlive(entry) ? entry : undefined;
}

/** Changes an entry, which is kept from now on. @type {<Kind extends Entry>(state: State, entry: Kind, change: (old: Kind) => Kind) => State} */
export function changeEntry(state, entry, change) {
  const first = isDraft(state, entry.id) ? { ...entry, date: Date.now() } : entry;
  return edit(state, entryKey(entry.id), (old = first) => (old.kind === "deleted" ? old : change(old)));
}

/** The same for a change that is no reason to keep a draft. @type {typeof changeEntry} */
export function adjustEntry(state, entry, change) {
  if (!isDraft(state, entry.id)) return changeEntry(state, entry, change);
  const drafts = state.tab.drafts.map((draft) => (draft.id === entry.id ? change(entry) : draft));
  return { ...state, tab: { ...state.tab, drafts } };
}

/** @type {(state: State, fresh: Entry) => Entry | undefined} */
export const twinOf = (state, fresh) => keptEntries(state).find((kept) => isTwin(kept, fresh));

/** The outcomes against a rival, the latest first. @type {(state: State, game: string, rival: string) => Scored["outcome"][]} */
export const outcomesAgainst = (state, game, rival) =>
  everyEntry(state).flatMap((entry) => {
    const scored = entry.kind === "study" ? undefined : entry.result?.scored;
    return entry.game === game && scored?.rival === rival ? [scored.outcome] : [];
  });

/** It follows from the games themselves, so none can count twice. @type {(state: State, game: string, rival: string) => Score} */
export function scoreOf(state, game, rival) {
  // Storage version 2 had only the totals.
  const score = { wins: 0, draws: 0, losses: 0, ...state.kept[`score ${game} ${rival}`] };
  for (const outcome of outcomesAgainst(state, game, rival)) score[outcome] += 1;
  return score;
}

/** @type {(stored: Partial<PuzzleResults> | undefined) => PuzzleResults} */
export const puzzleResults = (stored) => ({
  difficulty: 2.5,
  solved: 0,
  tried: 0,
  recent: [],
  seen: [],
  judged: [],
  made_up: [],
  ...stored,
});
