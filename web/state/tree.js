// Trees of moves, in the service's form. A change gives a new tree. It names its node by the steps
// that lead there, since the numbers may differ in the tree that another tab has saved.

/** @import {Remark, Tree} from "../wire.js" */

export const ROOT = 0;
/** @type {Tree} */
export const EMPTY_TREE = { nodes: [], remarks: {} };
/** @type {Remark} */
export const NO_REMARK = { comment: "", labels: [], properties: [] };

/** @type {WeakMap<Tree["nodes"], number[][]>} */
const indexes = new WeakMap();

/** The main one first. @type {(tree: Tree, node: number) => number[]} */
export function childrenOf({ nodes }, node) {
  let index = indexes.get(nodes);
  if (!index) {
    index = [];
    for (const [before, [parent]] of nodes.entries()) (index[parent] ??= []).push(before + 1);
    indexes.set(nodes, index);
  }
  return index[node] ?? [];
}

/** @type {(tree: Tree, node: number) => string} */
export const stepOf = (tree, node) => tree.nodes[node - 1]?.[1] ?? "";

/** @type {(tree: Tree, node: number, step: string) => number | undefined} */
const childBy = (tree, node, step) => childrenOf(tree, node).find((child) => stepOf(tree, child) === step);

/** The nodes after the root, for as much of a path as the tree has. @type {(tree: Tree, path: string[]) => number[]} */
export function nodesAlong(tree, path) {
  /** @type {number[]} */
  const nodes = [];
  for (const step of path) {
    const child = childBy(tree, nodes.at(-1) ?? ROOT, step);
    if (!child) break;
    nodes.push(child);
  }
  return nodes;
}

/** @type {(tree: Tree, path: string[]) => number | undefined} */
export function nodeAt(tree, path) {
  const nodes = nodesAlong(tree, path);
  if (nodes.length < path.length) return undefined;
  return nodes.at(-1) ?? ROOT;
}

/** @type {(tree: Tree, path: string[]) => Remark} */
export const remarkAt = (tree, path) => tree.remarks[nodeAt(tree, path) ?? -1] ?? NO_REMARK;

/** The steps that go on from a node, the main one first. @type {(tree: Tree, path: string[]) => string[]} */
export const stepsAfter = (tree, path) => childrenOf(tree, nodeAt(tree, path) ?? -1).map((node) => stepOf(tree, node));

/** @type {(tree: Tree, node: number) => string[]} */
export function pathTo(tree, node) {
  const path = [];
  for (let at = node; at !== ROOT; at = tree.nodes[at - 1]?.[0] ?? ROOT) path.push(stepOf(tree, at));
  return path.reverse();
}

/** A path with the main line after it. @type {(tree: Tree, path: string[]) => string[]} */
export function continued(tree, path) {
  const line = [...path];
  let [next] = childrenOf(tree, nodeAt(tree, path) ?? -1);
  while (next) {
    line.push(stepOf(tree, next));
    [next] = childrenOf(tree, next);
  }
  return line;
}

/** @type {(tree: Tree, path: string[]) => Tree} */
export function withLine(tree, path) {
  const known = nodesAlong(tree, path);
  if (known.length === path.length) return tree;
  const nodes = [...tree.nodes];
  let parent = known.at(-1) ?? ROOT;
  for (const step of path.slice(known.length)) parent = nodes.push([parent, step]);
  return { ...tree, nodes };
}

/** It adds no node. @type {(tree: Tree, path: string[], change: (old: Remark) => Partial<Remark>) => Tree} */
export function withRemark(tree, path, change) {
  const node = nodeAt(tree, path);
  if (node === undefined) return tree;
  const old = remarkAt(tree, path);
  return { ...tree, remarks: { ...tree.remarks, [node]: { ...old, ...change(old) } } };
}

/** A copy that has these children of each node, in this order. @type {(tree: Tree, chosen: (node: number) => number[]) => Tree} */
function rebuilt(tree, chosen) {
  /** @type {Tree} */
  const copy = { nodes: [], remarks: {} };
  const due = [{ node: ROOT, parent: ROOT }];
  for (let next = due.pop(); next; next = due.pop()) {
    const number = next.node === ROOT ? ROOT : copy.nodes.push([next.parent, stepOf(tree, next.node)]);
    const remark = tree.remarks[next.node];
    if (remark) copy.remarks[number] = remark;
    for (const node of chosen(next.node).toReversed()) due.push({ node, parent: number });
  }
  return copy;
}

/** The tree with this path on its main line. @type {(tree: Tree, path: string[]) => Tree} */
export function promoted(tree, path) {
  const along = new Set(nodesAlong(tree, path));
  return rebuilt(tree, (node) =>
    childrenOf(tree, node).toSorted((one, other) => Number(along.has(other)) - Number(along.has(one))),
  );
}

/** The tree without a node and all that follows it. @type {(tree: Tree, path: string[]) => Tree} */
export function pruned(tree, path) {
  const doomed = nodeAt(tree, path);
  return rebuilt(tree, (node) => childrenOf(tree, node).filter((child) => child !== doomed));
}

/** @type {(own: Remark, other: Remark) => Remark} */
function bothRemarks(own, other) {
  let comment = `${own.comment}\n${other.comment}`;
  if (other.comment.includes(own.comment)) comment = other.comment;
  if (own.comment.includes(other.comment)) comment = own.comment;
  const labels = own.labels.length > 0 ? own.labels : other.labels;
  return { ...own, comment, labels, properties: own.properties.length > 0 ? own.properties : other.properties };
}

/** The tree with whatever it lacks of a node of `source` and all that follows. @type {(tree: Tree, source: Tree, path: string[]) => Tree} */
export function withBranch(tree, source, path) {
  const start = withLine(tree, path);
  const grown = { nodes: [...start.nodes], remarks: { ...start.remarks } };
  const due = [{ from: nodeAt(source, path) ?? -1, to: nodeAt(start, path) ?? ROOT }];
  for (const { from, to } of due) {
    const remark = source.remarks[from];
    if (remark) grown.remarks[to] = bothRemarks(grown.remarks[to] ?? remark, remark);
    for (const child of childrenOf(source, from)) {
      const step = stepOf(source, child);
      due.push({ from: child, to: childBy(start, to, step) ?? grown.nodes.push([to, step]) });
    }
  }
  return grown;
}
