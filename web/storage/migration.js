// Reads storage versions 1 and 2, which were in `localStorage`. They stay there, untouched.

import { newGame, newStudy } from "../state/entry.js";
import { SETTINGS_KEY, entryKey } from "../state/kept.js";
import { NO_REMARK, ROOT, nodeAt, promoted } from "../state/tree.js";

/** @import {Entry, Game, State} from "../types.js" */
/** @import {Remark, Seat, Tree} from "../wire.js" */

/**
 * @typedef {Pick<Game, "id" | "origin" | "game" | "opponent" | "level" | "first" | "byCoin" | "retryOf" | "notes" | "names"> & {
 *   moves: string[], lines: string[][], line: number, remarks?: Record<string, Omit<Remark, "labels">>,
 *   isArranged?: boolean, isUntouched?: boolean, counts?: boolean, faced?: string[], review?: Game["reviews"][number],
 *   summary?: {changed: number, isOver: boolean, winner: Seat | null}}} OldGame
 */

/** Labels were among the properties, with SGF's points, whose rows count from the top. @type {(game: string, remark: Omit<Remark, "labels">) => Remark} */
function withLabels(game, { comment, properties }) {
  const [width = 15, height = width] = game.match(/\d+/g)?.map(Number) ?? [];
  /** @type {Remark} */
  const remark = { ...NO_REMARK, comment, labels: [], properties: [] };
  for (const [name, value] of properties) {
    const [, column, row, text = ""] = (name === "LB" && /^([a-z])([a-z]):(.*)$/s.exec(value)) || [];
    if (column && row) remark.labels.push([`${column}${height - (row.charCodeAt(0) - "a".charCodeAt(0))}`, text]);
    else remark.properties.push([name, value]);
  }
  return remark;
}

/** @type {(old: OldGame) => Tree} */
function treeOf({ game, lines, moves, remarks = {} }) {
  /** @type {Tree} */
  const tree = { nodes: [], remarks: {} };
  /** By the parent and the step. @type {Map<string, number>} */
  const numbers = new Map();
  for (const line of [...lines, moves]) {
    let node = ROOT;
    for (const step of line) {
      const key = `${node} ${step}`;
      node = numbers.get(key) ?? tree.nodes.push([node, step]);
      numbers.set(key, node);
    }
  }
  for (const [path, remark] of Object.entries(remarks)) {
    const node = nodeAt(tree, path.split(" ").filter(Boolean));
    if (node !== undefined) tree.remarks[node] = withLabels(game, remark);
  }
  return tree;
}

/** @type {(old: OldGame) => Entry} */
function entryOf(old) {
  const { id, game, origin, opponent, level, first, byCoin, retryOf, notes, names, faced = [], summary } = old;
  const date = summary?.changed ?? 0;
  const tree = treeOf(old);
  const isStudy = old.isArranged && faced.length === 0 && !old.review && !names && origin !== "imported";
  if (isStudy) return newStudy(game, [], { id, date, tree, notes });
  const isFirstLine = origin === "imported" || old.isArranged;
  const latest = old.lines[isFirstLine ? 0 : old.line] ?? old.moves;
  // It did not note which line had ended the game. The earliest that did is the game.
  const mayHaveEnded = origin !== "imported" && (!old.isArranged || summary?.isOver) && old.lines.length > 1;
  const [played = latest, ...otherGuesses] = mayHaveEnded ? [...old.lines, latest] : [];
  // Its summary spoke of whichever position was on the board, so the result is worked out anew.
  return newGame({
    ...{ id, game, origin, date, played, opponent, level, first, byCoin, retryOf, notes, names, faced },
    tree: promoted(tree, played),
    counts: Boolean(old.counts),
    reviews: old.review ? [old.review] : [],
    isUnjudged: true,
    otherGuesses,
  });
}

/** @type {(key: string, text: string) => unknown} */
function converted(key, text) {
  if (key.startsWith("score ")) {
    const [wins = 0, draws = 0, losses = 0] = text.split(" ").map((count) => Number(count) || 0);
    return { wins, draws, losses };
  }
  if (key === SETTINGS_KEY || key.startsWith("puzzles ")) return { ...JSON.parse(text) };
  if (!key.startsWith("game ")) return undefined;
  const old = JSON.parse(text);
  return old.isUntouched ? undefined : entryOf(old);
}

/** The old values that have no successor among those that are kept. @type {(kept: State["kept"]) => State["kept"]} */
export function oldValues(kept) {
  /** @type {State["kept"]} */
  const values = {};
  for (const key of oldKeys()) {
    const successor = key.startsWith("game ") ? entryKey(key.slice("game ".length)) : key;
    if (successor in kept) continue;
    try {
      const value = converted(key, localStorage.getItem(key) ?? "");
      if (value) values[successor] = value;
    } catch {
      // One that is damaged, or another site's on the same host, must not cost the rest.
    }
  }
  return values;
}

/** @returns {string[]} */
function oldKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
