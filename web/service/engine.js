// The page's only way to the service, wherever `transport.js` finds that.

import { send } from "./transport.js";

/** @import {Analysis, Position, Review, Subject} from "../types.js" */
/** @import * as Wire from "../wire.js" */
/** @import {Parcel} from "./transport.js" */

/** The service could not be reached. */
export class Offline extends Error {}

/** The service turned a question down; the message says why. */
export class Refusal extends Error {}

/** Reading more bytes than this must not hold up the board. */
const LARGE_FILE = 2 ** 20;
const NEVER = new AbortController().signal;

/** @type {(parcel: Parcel, signal: AbortSignal, onLine?: (reply: any) => void) => Promise<any>} */
async function receive(parcel, signal, onLine) {
  let answer = /** @type {Wire.Reply | undefined} */ (undefined);
  signal.throwIfAborted();
  const options = { lang: document.documentElement.lang, ...parcel.options };
  await send({ ...parcel, options }, signal, (line) => {
    /** @type {Wire.Reply} */
    const reply = JSON.parse(line);
    if (reply.kind === "progress" || (reply.kind === "thought" && !reply.is_done)) onLine?.(reply);
    else answer = reply;
  }).catch(() => (answer = undefined));
  signal.throwIfAborted();
  if (!answer) throw new Offline();
  if (answer.kind === "error") throw new Refusal(answer.error);
  return answer;
}

/** @type {(subject: Subject) => {game: string, moves: string}} */
const about = ({ game, moves }) => ({ game, moves: moves.join(" ") });

/** @type {(question: Wire.Question) => Parcel} */
const parcel = ({ kind, ...body }) => ({ name: kind, body: new Blob([JSON.stringify(body)]), options: {} });

/** @type {(question: Wire.Question) => Parcel} */
const search = (question) => ({ ...parcel(question), isSearch: true });

/** @type {() => Promise<Record<string, Record<string, string>>>} */
export const messages = () => receive({ name: "messages", options: {} }, NEVER);

/** @type {(subject: Subject, signal: AbortSignal) => Promise<Position>} */
export const position = (subject, signal) => receive(parcel({ kind: "position", ...about(subject) }), signal);

/** As `position`, with whatever is not valid left out and named. @type {(subject: Subject, picture: string | undefined, signal: AbortSignal) => Promise<Position>} */
export const link = (subject, picture, signal) =>
  receive(parcel({ kind: "link", ...about(subject), position: picture }), signal);

/** @type {(subject: Subject, level: string, time: number | undefined, signal: AbortSignal) => Promise<Wire.MoveReply>} */
export const move = (subject, level, time, signal) =>
  receive(search({ kind: "move", ...about(subject), level, time }), signal);

/** @type {(subject: Subject, time: number | undefined, signal: AbortSignal) => Promise<Analysis>} */
export const analyze = (subject, time, signal) => receive(search({ kind: "analyze", ...about(subject), time }), signal);

/** @type {(subject: Subject, by: Wire.WinBy, time: number, signal: AbortSignal) => Promise<Analysis>} */
export const analyzeBy = (subject, by, time, signal) =>
  receive(search({ kind: "analyze", ...about(subject), by, time }), signal);

/** @type {(subject: Subject, problem: {by?: Wire.WinBy, shortest: boolean, time: number}, signal: AbortSignal) => Promise<Wire.SolutionReply>} */
export const solve = (subject, problem, signal) =>
  receive(search({ kind: "solve", ...about(subject), ...problem }), signal);

/** @type {(subject: Subject, signal: AbortSignal) => Promise<Wire.RatingsReply>} */
export const ratings = (subject, signal) => receive(parcel({ kind: "ratings", ...about(subject) }), signal);

/** @type {(subject: Subject, first: string | undefined, signal: AbortSignal, onProgress: (line: Wire.ProgressReply) => void) => Promise<Review>} */
export const review = (subject, first, signal, onProgress) =>
  receive(search({ kind: "review", ...about(subject), first }), signal, onProgress);

/** It ends only if all is proven. @type {(subject: Subject, lines: number, signal: AbortSignal, onThought: (line: Wire.ThoughtReply) => void) => Promise<Wire.ThoughtReply>} */
export const ponder = (subject, lines, signal, onThought) =>
  receive(parcel({ kind: "ponder", ...about(subject), lines }), signal, onThought);

/** @type {(game: string, seed: number, moves: number | undefined, signal: AbortSignal) => Promise<Wire.PuzzleReply>} */
export const findPuzzle = (game, seed, moves, signal) =>
  receive(parcel({ kind: "puzzle", game, seed, win_in: moves }), signal);

/** @type {(subject: Subject, mostMoves: number | undefined, signal: AbortSignal) => Promise<Wire.PuzzleReply>} */
export const pose = (subject, mostMoves, signal) =>
  receive(search({ kind: "pose", ...about(subject), win_in: mostMoves }), signal);

/** @type {(subject: Subject, due: Wire.Due, cell: string, signal: AbortSignal) => Promise<Wire.AttemptReply>} */
export const attempt = (subject, { by, win_in }, cell, signal) =>
  receive(search({ kind: "attempt", ...about(subject), ...(by ? { by } : { win_in }), cell }), signal);

/** @type {(game: string, puzzles: string[][], signal: AbortSignal) => Promise<{html: string}>} */
export const worksheet = (game, puzzles, signal) =>
  receive(search({ kind: "worksheet", game, puzzles: puzzles.map((steps) => steps.join(" ")) }), signal);

/** @type {(subject: Subject, signal: AbortSignal) => Promise<{nodes: Wire.TreeNode[]}>} */
export const minimax = (subject, signal) => receive(parcel({ kind: "minimax", ...about(subject) }), signal);

/** @type {(game: string, picture: string, mover: Wire.Mark, signal: AbortSignal) => Promise<Position>} */
export const setUp = (game, picture, mover, signal) =>
  receive(parcel({ kind: "setup", game, position: picture, mover }), signal);

/** @type {(subject: Subject, rest: Omit<Extract<Wire.Question, {kind: "export"}>, "kind" | "game">) => Promise<Wire.ExportReply>} */
export const write = (subject, rest) => receive(parcel({ kind: "export", ...about(subject), ...rest }), NEVER);

/** @type {(name: string, record: Blob, options: Parcel["options"]) => Parcel} */
const withRecord = (name, record, options) => ({ name, body: record, options, isSearch: record.size > LARGE_FILE });

/**
 * @param {Blob} record
 * @param {{game: string, usual: string, number?: number}} how `game` is empty to go by the record.
 * @param {AbortSignal} signal
 * @returns {Promise<Wire.ImportReply>}
 */
export function read(record, { game, usual, number }, signal) {
  const options = { usual, ...(game && { game }), ...(number && { number: String(number) }) };
  return receive(withRecord("import", record, options), signal);
}

/** @type {(record: Blob, search: string, signal: AbortSignal) => Promise<Wire.ListReply>} */
export const list = (record, search, signal) => receive(withRecord("list", record, { search }), signal);

/** @type {(record: Blob, signal: AbortSignal) => Promise<Wire.ExploreReply>} */
export const explore = (record, signal) => receive(withRecord("explore", record, {}), signal);

/** @type {(record: Blob, search: string, signal: AbortSignal) => Promise<Wire.PlayerReply>} */
export const player = (record, search, signal) => receive(withRecord("player", record, { search }), signal);

/** @type {(record: Blob, name: string, number: number, signal: AbortSignal) => Promise<Wire.Digest>} */
export const digest = (record, name, number, signal) =>
  receive(withRecord("digest", record, { search: name, number: String(number) }), signal);

/** @type {(digests: Wire.NumberedDigest[], signal: AbortSignal) => Promise<Wire.Summary>} */
export const summary = (digests, signal) => receive(parcel({ kind: "summary", digests }), signal);
