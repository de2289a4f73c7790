// Ways through a game tree, whose nodes are numbered as minimax meets them.

/** @import {TreeNode} from "../wire.js" */

/** @type {(nodes: TreeNode[], node: number) => number[]} */
export const childrenIn = (nodes, node) => nodes[node]?.children ?? [];

/** @type {(nodes: TreeNode[], node: number) => string[]} */
export function movesTo(nodes, node) {
  if (node <= 0) return [];
  const parent = nodes.findIndex(({ children }) => children.includes(node));
  return [...movesTo(nodes, parent), nodes[node]?.cell ?? ""];
}

/** The nodes with moves, each after all that are below it. @type {(nodes: TreeNode[], node?: number) => number[]} */
export function backUpOrder(nodes, node = 0) {
  const children = childrenIn(nodes, node);
  return children.length > 0 ? [...children.flatMap((child) => backUpOrder(nodes, child)), node] : [];
}

/** The first that is shown, but not with all its moves; -1 if there is none. @type {(nodes: TreeNode[], shown: number[]) => number} */
export const firstFolded = (nodes, shown) =>
  nodes.findIndex(({ children }, node) => shown.includes(node) && children.some((child) => !shown.includes(child)));

/** The first at which alpha-beta leaves a move out. @type {(nodes: TreeNode[]) => number} */
export const firstCut = (nodes) =>
  nodes.findIndex(
    ({ children, is_visited: isVisited }) => isVisited && children.some((child) => !nodes[child]?.is_visited),
  );
