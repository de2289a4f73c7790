// The analysis board's moves: the main line, with each variation under the move that it replaces.

import {
  button,
  byId,
  element,
  find,
  onClick,
  onValue,
  replaceIfChanged,
  setText,
  setUsable,
  setValue,
} from "../dom.js";
import { canPromote, canPrune, copyToStudy, nameStudy, promote, prune, writeComment } from "../state/analysis.js";
import { reviewedMoves } from "../state/entry.js";
import { goTo } from "../state/navigation.js";
import { givenSteps, isSameLine, isStone, stonesIn } from "../state/steps.js";
import { current, dispatch } from "../state/store.js";
import { childrenOf, nodeAt, nodesAlong, pathTo, remarkAt, stepOf, stepsAfter } from "../state/tree.js";
import { boardPosition, place } from "../state/view.js";
import { say } from "../words.js";
import { stepName } from "./turn.js";
import { SIGNS } from "./review.js";
import { gameTitle, playersOf } from "./titles.js";

/** @import {Notes} from "../board/notes.js" */
/** @import {Cursor, Entry, Position, State} from "../types.js" */

/** In a larger tree, only the variations beside the line on the board are shown, and only their first moves. */
const MOST_NODES = 600;

/** What the tree was last drawn from. @type {unknown[]} */
let drawnFrom = [];

/** Where each key leads. @type {(state: State, isInTree: boolean) => Record<string, string[]>} */
function keyTargets(state, isInTree) {
  const here = place(state);
  if (!here || !state.board) return {};
  const { entry, path, line } = here;
  const given = Math.min(givenSteps(state.board), path.length);
  const parent = path.slice(0, Math.max(given, path.length - 1));
  const siblings = path.length > given ? stepsAfter(entry.tree, parent) : [];
  const beside = (/** @type {number} */ by) => {
    const step = siblings[siblings.indexOf(path.at(-1) ?? "") + by];
    return step ? [...parent, step] : path;
  };
  const along = { ArrowLeft: parent, ArrowRight: line.slice(0, path.length + 1) };
  // Elsewhere the other keys scroll the page.
  if (!isInTree && siblings.length < 2) return along;
  return { ...along, ArrowUp: beside(-1), ArrowDown: beside(1), Home: path.slice(0, given), End: line };
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  const hasOwnKeys = target.closest("#board, #lines-note, input, select, textarea");
  if (document.body.dataset.screen !== "analysis" || hasOwnKeys || event.altKey || event.metaKey) return;
  const path = keyTargets(current(), byId("tree").contains(target))[event.key];
  if (!path) return;
  event.preventDefault();
  dispatch(goTo, path);
}

export function connectTree() {
  document.addEventListener("keydown", onKey);
  onClick("[data-node]", ({ node }) => {
    const tree = place(current())?.entry.tree;
    if (tree) dispatch(goTo, pathTo(tree, Number(node)));
  });
  onValue("own-comment", "input", (comment) => dispatch(writeComment, comment));
  onValue("study-name", "input", (name) => dispatch(nameStudy, name));
  onClick("#promote", () => dispatch(promote));
  onClick("#prune", () => dispatch(prune));
  onClick("#to-study", () => {
    const game = place(current())?.entry;
    if (game?.kind === "game") dispatch(copyToStudy, `${gameTitle(game.game)}, ${playersOf(game)}`);
  });
}

/** @type {(here: Cursor & {entry: Entry}, start: string[], language: string) => HTMLElement[]} */
function treeParts({ entry, path, line }, start, language) {
  const { tree } = entry;
  const isWhole = tree.nodes.length <= MOST_NODES;
  const root = nodeAt(tree, start) ?? 0;
  const followed = new Set([root, ...nodesAlong(tree, line)]);
  const chosen = nodeAt(tree, path);
  // What was tried after a game's last move is no part of it.
  const end = entry.kind === "game" ? nodeAt(tree, entry.played) : undefined;
  const reviewed = entry.kind === "game" ? reviewedMoves(entry, language) : [];
  const mistakes = new Map(reviewed.map((move) => [nodeAt(tree, move.path), move.mistake]));

  /** @type {(node: number, text: string) => HTMLElement[]} */
  const nodeParts = (node, text) => {
    const made = button(text, { node });
    const mistake = mistakes.get(node);
    if (mistake) made.append(element("span", mistake, SIGNS[mistake]));
    made.tabIndex = node === chosen ? 0 : -1;
    if (node === chosen) made.ariaCurrent = "step";
    const comment = tree.remarks[node]?.comment;
    return comment ? [made, element("span", "remark", comment)] : [made];
  };
  /** @type {(node: number, stones: number) => HTMLElement[]} */
  const stepParts = (node, stones) => {
    const step = stepOf(tree, node);
    return nodeParts(node, isStone(step) ? `${stones + 1}.\u00a0${step}` : stepName(step));
  };
  /** All that follows a node with so many stones. @type {(from: number, stonesThere: number) => HTMLElement[]} */
  const lineParts = (from, stonesThere) => {
    const parts = [];
    let stones = stonesThere;
    for (let node = from; ;) {
      const children = childrenOf(tree, node);
      const main = node === end ? undefined : children[0];
      if (main) parts.push(...stepParts(main, stones));
      const others = isWhole || followed.has(node) ? children.filter((child) => child !== main) : [];
      for (const other of others) {
        const isOpen = isWhole || followed.has(other);
        const rest = isOpen ? lineParts(other, stones + stonesIn([stepOf(tree, other)])) : [];
        parts.push(element("div", isOpen ? "variation" : "variation folded", ...stepParts(other, stones), ...rest));
      }
      if (!main) return parts;
      stones += stonesIn([stepOf(tree, main)]);
      node = main;
    }
  };
  return [...nodeParts(root, say("page-tree-start")), ...lineParts(root, stonesIn(start))];
}

/** @type {(state: State, here: Cursor & {entry: Entry}, position: Position) => void} */
function drawMoves(state, here, position) {
  const { language } = state.tab.settings;
  const sources = [here.entry, here.path, language];
  if (!boardPosition(state) || sources.every((source, index) => source === drawnFrom[index])) return;
  drawnFrom = sources;
  const root = byId("tree");
  const hadFocus = root.contains(document.activeElement);
  if (!replaceIfChanged(root, treeParts(here, here.path.slice(0, givenSteps(position)), language))) return;
  const chosen = root.querySelector("[aria-current]");
  if (!(chosen instanceof HTMLElement)) return;
  root.scrollTop = chosen.offsetTop - root.clientHeight / 2;
  if (hadFocus) chosen.focus({ preventScroll: true });
}

/** Also puts a library's labels and the next moves on the board. Gives the comment. @type {(state: State, position: Position, notes: Notes) => string} */
export function drawTree(state, position, notes) {
  const here = place(state);
  if (!here) return "";
  const { entry, path } = here;
  drawMoves(state, here, position);
  const { comment } = remarkAt(entry.tree, path);
  setValue(find("own-comment", HTMLTextAreaElement), comment);
  const reviewed = entry.kind === "game" ? reviewedMoves(entry, state.tab.settings.language) : [];
  setText(byId("tree-remark"), reviewed.find((move) => isSameLine(move.path, path))?.remark ?? "");
  const name = find("study-name", HTMLInputElement);
  name.placeholder = gameTitle(entry.game);
  setValue(name, entry.kind === "study" ? entry.name : "");
  for (const id of ["study-row", "promote"]) byId(id).hidden = entry.kind !== "study";
  byId("to-study").hidden = entry.kind === "study";
  setUsable(byId("promote"), canPromote(state));
  setUsable(byId("prune"), canPrune(state));
  for (const [cell, text] of remarkAt(entry.tree, position.steps).labels) notes.label(cell, { text, look: "library" });
  notes.shade(stepsAfter(entry.tree, position.steps), "next");
  return comment;
}
