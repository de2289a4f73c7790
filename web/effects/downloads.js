// Games and studies as files.

import { offerFile } from "../dom.js";
import { fileName } from "../screens/titles.js";
import * as engine from "../service/engine.js";
import { NO_ANSWER } from "../service/transport.js";
import { mainLine, reviewOf, reviewedMoves } from "../state/entry.js";
import { NAME_PROPERTY, STUDY_PROPERTY } from "../state/files.js";
import { notify } from "../state/questions.js";
import { startsWith } from "../state/steps.js";
import { dispatch } from "../state/store.js";
import { nodeAt, withLine, withRemark } from "../state/tree.js";
import { say } from "../words.js";

/** @import {Entry, Game, Study} from "../types.js" */
/** @import {Tree} from "../wire.js" */

/** @type {(format: string) => string} */
export const extensionOf = (format) => (format === "save" ? ".txt" : `.${format}`);

/** @type {(tree: Tree, path: string[], text: string) => Tree} */
const withComment = (tree, path, text) =>
  withRemark(tree, path, ({ comment }) => ({
    comment: comment.includes(text) ? comment : `${comment}\n${text}`.trim(),
  }));

/** With the reviews' remarks and lines. @type {(game: Game) => Tree} */
function annotated(game) {
  const language = document.documentElement.lang;
  let { tree } = game;
  for (const { before, path, remark, better_line: better, missed_win: missed } of reviewedMoves(game, language)) {
    if (nodeAt(tree, path) === undefined) continue;
    tree = withComment(tree, path, remark);
    for (const line of [missed, better]) if (line) tree = withLine(tree, [...before, ...line]);
  }
  const review = reviewOf(game, game.played);
  if (!review) return tree;
  const losing = review.moves[(review.losing_move ?? 0) - 1];
  if (losing && review.refutation) {
    const refutation = [...game.played.slice(0, game.played.indexOf(losing.cell) + 1), ...review.refutation];
    if (!startsWith(refutation, game.played)) tree = withLine(tree, refutation);
  }
  return withComment(tree, game.played, review.languages[language]?.text.join(" ") ?? "");
}

/** @type {(study: Study) => Tree} */
const named = ({ tree, name }) =>
  withRemark(tree, [], ({ properties }) => ({
    properties: [
      ...properties.filter(([key]) => key !== NAME_PROPERTY && key !== STUDY_PROPERTY),
      [NAME_PROPERTY, name],
      [STUDY_PROPERTY, "1"],
    ],
  }));

/** @type {(entry: Entry, format: string) => Parameters<typeof engine.write>[1]} */
function contents(entry, format) {
  if (entry.kind === "study") return { format, opponent: "none", tree: named(entry) };
  const { opponent, first, names, result } = entry;
  const tree = format === "sgf" ? annotated(entry) : entry.tree;
  return { format, opponent, first, level: entry.level || undefined, names, result: result?.stated, tree };
}

/** @type {(entry: Entry, format: string) => Promise<void>} */
export async function download(entry, format) {
  try {
    const { text } = await engine.write({ game: entry.game, moves: mainLine(entry) }, contents(entry, format));
    offerFile(new Blob([text], { type: "application/octet-stream" }), fileName(entry) + extensionOf(format));
  } catch (error) {
    reportFailure(error);
  }
}

/** For a question that a button has asked, and not the state. @param {unknown} error */
export function reportFailure(error) {
  const cause = error instanceof engine.Refusal ? error.message : undefined;
  dispatch(notify, () => (cause ? say("page-problem", { cause }) : say(NO_ANSWER)));
}
