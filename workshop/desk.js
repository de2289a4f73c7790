// The grader's side that runs in the page itself: the rules, a class's files, and its reports.

import * as grader from "piskvorky-grader";
import { unpacked } from "../site/packed.js";
import { setCatalogues } from "../web/words.js";

/** @import {Position} from "../web/types.js" */
/** @import {Checked, Failed} from "./types.js" */

const language = () => document.documentElement.lang;

export async function openDesk() {
  await grader.default({ module_or_path: await unpacked("grader-code") });
  setCatalogues(JSON.parse(grader.messages()));
}

/** @type {(game: string, moves: string[]) => Position} */
export const positionOf = (game, moves) =>
  JSON.parse(grader.position(JSON.stringify({ game, moves: moves.join(" ") }), language()));

/** @type {(file: File) => Promise<string>} */
export const codeIn = async (file) => grader.code(file.name, new Uint8Array(await file.arrayBuffer()));

/** Each as JSON. It throws a sentence if the files cannot be read. @type {(files: File[]) => Promise<string[]>} */
export async function submissionsIn(files) {
  const desk = new grader.Desk();
  for (const file of files) desk.add(file.name, new Uint8Array(await file.arrayBuffer()));
  return desk.submissions(language());
}

/** @type {(submission: string, game: string, failure: Failed) => Checked} */
export const ungraded = (submission, game, { why }) =>
  JSON.parse(grader.ungraded(submission, game, why[language()] ?? ""));

/** @type {(output: "table" | "csv" | "html" | "feedback", results: Checked[]) => Blob} */
export function report(output, results) {
  const parts = results.map(({ words }) => words[language()]?.parts);
  return new Blob([grader.report(output, JSON.stringify(parts), language())], { type: "application/octet-stream" });
}

/** @type {(results: Checked[]) => string[]} */
export function headingsFor(results) {
  const parts = results.map(({ words }) => words[language()]?.parts);
  return JSON.parse(new TextDecoder().decode(grader.report("table", JSON.stringify(parts), language()))).headings;
}
