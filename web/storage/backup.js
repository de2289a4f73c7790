// One file with all that the browser keeps.

import { ENTRY_PREFIX, entryKey } from "../state/kept.js";

/** @import {State} from "../types.js" */

const HEADER = "piskvorky-backup";
const VERSION = 3;

/** The message that says why a backup cannot be read. */
export class BadBackup extends Error {}

/** @type {(kept: State["kept"]) => Blob} */
export const backupOf = (kept) => new Blob([JSON.stringify({ [HEADER]: VERSION, kept })], { type: "application/json" });

/** @type {(file: Blob) => Promise<string>} */
async function textOf(file) {
  // Unlike `Blob.text`, this goes by a byte-order mark.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return String(reader.result);
}

/** @type {(file: Blob) => Promise<boolean>} */
export const isBackup = async (file) => new RegExp(`^\\s*{\\s*"${HEADER}"`).test(await textOf(file.slice(0, 200)));

/** @type {(value: any) => boolean} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(value: any, isItem: (item: any, index: number) => boolean) => boolean} */
const isListOf = (value, isItem) => Array.isArray(value) && value.every(isItem);
/** @type {(value: any) => boolean} */
const isText = (value) => typeof value === "string";
/** @type {(value: any) => boolean} */
const isTexts = (value) => isListOf(value, isText);

/** @type {(tree: any) => boolean} */
const isTree = (tree) =>
  isListOf(tree?.nodes, (node, index) => node?.[0] >= 0 && node[0] <= index && isText(node[1])) &&
  isObject(tree.remarks) &&
  Object.values(tree.remarks).every(
    (remark) => isText(remark?.comment) && isListOf(remark.labels, isTexts) && isListOf(remark.properties, isTexts),
  );

/** @type {(review: any) => boolean} */
const isReview = (review) =>
  isTexts(review?.moves) && isListOf(review.found?.moves, isObject) && isObject(review.found.languages);

/** @type {(key: string, value: any) => boolean} */
function isValid(key, value) {
  if (!isObject(value) || key in Object.prototype) return false;
  if (!key.startsWith(ENTRY_PREFIX)) return true;
  if (key !== entryKey(value.id) || !isText(value.game) || !Number.isFinite(new Date(value.date).getTime()))
    return false;
  if (value.kind === "deleted") return true;
  if (value.kind === "study") return isText(value.name) && isTree(value.tree);
  const guesses = Array.isArray(value.otherGuesses) ? value.otherGuesses : [value.otherGuesses ?? []];
  const isWhole = isTexts(value.played) && isTexts(value.faced) && isListOf(value.reviews, isReview);
  return value.kind === "game" && isWhole && isTree(value.tree) && isListOf([value.names ?? [], ...guesses], isTexts);
}

/** @type {(file: Blob) => Promise<State["kept"]>} */
export async function readBackup(file) {
  const backup = await textOf(file)
    .then(JSON.parse)
    .catch(() => undefined);
  if (backup?.[HEADER] > VERSION) throw new BadBackup("page-backup-newer");
  const isWhole = isObject(backup?.kept) && Object.entries(backup.kept).every(([key, value]) => isValid(key, value));
  if (!isWhole) throw new BadBackup("page-backup-damaged");
  return backup.kept;
}
