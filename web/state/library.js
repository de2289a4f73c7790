// "My games": searching, deleting, and restoring from a backup.

import { say } from "../words.js";
import { withReview } from "./entry.js";
import { ENTRY_PREFIX, edit, editAll, entryKey } from "./kept.js";
import { withBranch } from "./tree.js";
import { afresh } from "./view.js";

/** @import {Edit, Entry, Game, State, Tombstone} from "../types.js" */

/** More than this at once would be slow to draw. */
export const PAGE = 20;

/** @type {(state: State, search: string) => State} */
export const searchList = (state, search) => ({ ...state, list: { ...state.list, search, shown: PAGE } });

/** @type {(state: State) => State} */
export const showMore = (state) => ({ ...state, list: { ...state.list, shown: state.list.shown + PAGE } });

/** It stays in the list, where it can be brought back, until the screen is left. @type {(state: State, entry: Entry) => State} */
export function deleteEntry(state, entry) {
  const { id, game, date } = entry;
  const deleted = edit(state, entryKey(id), (old) => ({ kind: "deleted", id, game, date, result: old?.result }));
  return { ...deleted, list: { ...state.list, deleted: [...state.list.deleted, entry] } };
}

/** Both of two copies of an entry. @type {(own: Entry | Tombstone | undefined, other: Entry | Tombstone) => Entry | Tombstone} */
function joined(own, other) {
  if (!own || own.kind === "deleted") return other;
  if (other.kind === "deleted") return own;
  if (own.kind === "study" && other.kind === "study" && !own.name && other.name)
    return joined({ ...own, name: other.name }, other);
  if (own.kind === "study" || other.kind === "study") return { ...own, tree: withBranch(own.tree, other.tree, []) };
  const isOtherAhead = !own.result && (other.result || other.played.length > own.played.length);
  const lead = isOtherAhead ? other : own;
  const rest = isOtherAhead ? own : other;
  /** @type {Game} */
  let game = { ...lead, tree: withBranch(lead.tree, rest.tree, []) };
  for (const { moves, found } of rest.reviews) game = withReview(game, moves, found);
  return game;
}

/** @type {(state: State, entry: Entry) => State} */
export function undelete(state, entry) {
  const back = edit(state, entryKey(entry.id), (old) => joined(old, entry));
  return { ...back, list: { ...state.list, deleted: state.list.deleted.filter(({ id }) => id !== entry.id) } };
}

/** Edits that add what this browser lacks, and take nothing away. @type {(values: State["kept"]) => Edit[]} */
export const additions = (values) =>
  Object.entries(values).map(([key, value]) => ({
    key,
    change: (old) => (key.startsWith(ENTRY_PREFIX) ? joined(old, value) : furthest(old, value)),
  }));

/** Of two tallies, the one with more tries; of anything else, this browser's parts over the other's. @type {(own: any, other: any) => any} */
const furthest = (own, other) => (other.tried > (own?.tried ?? 0) ? other : { ...other, ...own });

/** @type {(state: State, values: State["kept"]) => State} */
export function restore(state, values) {
  const total = Object.values(values).filter(({ kind }) => kind === "game" || kind === "study").length;
  const differs = Object.entries(values).some(([key, { code }]) => (state.kept[key]?.code ?? code) !== code);
  const text = () =>
    [say("page-restored", { total }), ...(differs ? [say("page-restored-but-programs")] : [])].join(" ");
  return { ...editAll(afresh(state), additions(values)), notice: { text } };
}
