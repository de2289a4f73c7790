// A game tree of small boards, with the values that have been backed up so far.

import { button, byId, element, replaceIfChanged } from "../dom.js";
import { backUpOrder } from "../state/game-tree.js";
import { say } from "../words.js";

/** @import {Step} from "../state/courses.js" */
/** @import {Lesson} from "../types.js" */
/** @import {TreeNode} from "../wire.js" */

/** @type {Record<number, string[]>} Each value's sign and its class. */
const VALUES = { 1: ["+1", "win"], 0: ["0", "draw"], [-1]: ["−1", "loss"] };

/** @type {(node: TreeNode) => HTMLElement} */
function smallBoard({ position }) {
  const rows = position
    .split("/")
    .map((row) =>
      element("span", "", ...[...row].map((mark) => element("i", mark === "." ? "" : mark, mark === "." ? "" : mark))),
    );
  return Object.assign(element("span", "small-board", ...rows), { ariaHidden: "true" });
}

/** @type {(nodes: TreeNode[], lesson: Lesson, step: Step, current: number) => void} */
export function drawGameTree(nodes, lesson, { task }, current) {
  const order = backUpOrder(nodes);
  const isSolved = lesson.verdict === "right" || lesson.verdict === "shown";
  const shown = new Set(task === "unfold" || task === "explore" ? lesson.shown : nodes.keys());
  const showsCuts = task === "cut" ? isSolved : lesson.showsCuts;
  const valued = new Set(task === "back-up" ? order.slice(0, lesson.valued) : lesson.known);
  // Alpha-beta has yet to finish the node at which it cuts, and all that comes later.
  const isOpen = (/** @type {number} */ number) =>
    task === "cut" && !isSolved && (number === 0 || number === current || !nodes[number]?.is_visited);

  /** @type {(number: number) => HTMLElement[]} */
  const branch = (number) => {
    const node = nodes[number];
    if (!node || !shown.has(number)) return [];
    const isLeaf = node.children.length === 0;
    const hasValue = (isLeaf || task === "cut" || valued.has(number)) && !isOpen(number);
    const [sign = "?", look = ""] = (hasValue && VALUES[node.value]) || [];
    const isCut = showsCuts && !node.is_visited;
    const role = isLeaf ? "" : node.is_max ? "max " : "min ";
    const made = button("", { branch: number }, isCut ? "cut" : "");
    made.append(smallBoard(node), element("b", look, element("small", "", role), sign));
    made.ariaLabel = [
      node.cell ?? say("page-tree-start"),
      `${role}${sign}`,
      ...(isCut ? [say("lesson-left-out")] : []),
    ].join(", ");
    if (number === current) made.ariaCurrent = "step";
    const children = node.children.flatMap(branch);
    return [element("li", "", made, ...(children.length > 0 ? [element("ul", "", ...children)] : []))];
  };
  const root = byId("game-tree");
  const hadFocus = root.contains(document.activeElement);
  if (!replaceIfChanged(root, nodes.length > 0 ? [element("ul", "", ...branch(0))] : [])) return;
  const chosen = root.querySelector("[aria-current]");
  if (!(chosen instanceof HTMLElement)) return;
  root.scrollLeft +=
    chosen.getBoundingClientRect().x - root.getBoundingClientRect().x - (root.clientWidth - chosen.offsetWidth) / 2;
  if (hadFocus) chosen.focus({ preventScroll: true });
}
