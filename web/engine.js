// The page's only way to the service, wherever `transport.js` finds that.

import { preferences } from "./preferences.js";
import { send } from "./transport.js";

/** @import {Analysis, Game, Position, Ratings, Review, Subject} from "./types.js" */
/** @import {MoveReply, ListReply, ExportReply, ImportReply, AttemptReply, ThoughtReply, PuzzleReply, ProgressReply, Question, Reply, Tree} from "./wire.js" */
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
  let answer = /** @type {Reply | undefined} */ (undefined);
  signal.throwIfAborted();
  const options = { lang: document.documentElement.lang, ...parcel.options };
  await send({ ...parcel, options }, signal, (line) => {
    /** @type {Reply} */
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

/** @type {(question: Question) => Parcel} */
const parcel = ({ kind, ...body }) => ({ name: kind, body: new Blob([JSON.stringify(body)]), options: {} });

/** @type {(question: Question) => Parcel} */
const search = (question) => ({ ...parcel(question), isSearch: true });

/** @type {() => Promise<Record<string, Record<string, string>>>} */
export const messages = () => receive({ name: "messages", options: {} }, NEVER);

/** @type {(subject: Subject, signal: AbortSignal) => Promise<Position>} */
export const position = (subject, signal) => receive(parcel({ kind: "position", ...about(subject) }), signal);

/** As `position`, with whatever is not valid left out and named. @type {(subject: Subject, signal: AbortSignal, picture?: string) => Promise<Position>} */
export const link = (subject, signal, picture) => receive(parcel({ kind: "link", ...about(subject), position: picture }), signal);

/** @type {(game: Subject & {level: string}, signal: AbortSignal) => Promise<MoveReply>} */
export const move = (game, signal) => receive(search({ kind: "move", ...about(game), level: game.level, time: preferences.time }), signal);

/** @type {(subject: Subject, signal: AbortSignal) => Promise<Analysis>} */
export const analyze = (subject, signal) => receive(search({ kind: "analyze", ...about(subject), time: preferences.time }), signal);

/** @type {(subject: Subject, signal: AbortSignal) => Promise<Ratings>} */
export const ratings = (subject, signal) => receive(parcel({ kind: "ratings", ...about(subject) }), signal);

/** @type {(game: Game, signal: AbortSignal, onProgress: (line: ProgressReply) => void) => Promise<Review>} */
export function review(game, signal, onProgress) {
  const first = game.opponent === "computer" ? game.first : undefined;
  return receive(search({ kind: "review", ...about(game), first }), signal, onProgress);
}

/** It ends only if all is proven. @type {(subject: Subject, signal: AbortSignal, onThought: (line: ThoughtReply) => void) => Promise<ThoughtReply>} */
export const ponder = (subject, signal, onThought) => receive(parcel({ kind: "ponder", ...about(subject) }), signal, onThought);

/** @type {(game: string, seed: number, moves: number | undefined, signal: AbortSignal) => Promise<PuzzleReply>} */
export const findPuzzle = (game, seed, moves, signal) => receive(parcel({ kind: "puzzle", game, seed, win_in: moves }), signal);

/** @type {(subject: Subject, mostMoves: number | undefined, signal: AbortSignal) => Promise<PuzzleReply>} */
export const pose = (subject, mostMoves, signal) => receive(search({ kind: "pose", ...about(subject), win_in: mostMoves }), signal);

/** @type {(subject: Subject, moves: number, cell: string, signal: AbortSignal) => Promise<AttemptReply>} */
export const attempt = (subject, moves, cell, signal) => receive(search({ kind: "attempt", ...about(subject), win_in: moves, cell }), signal);

/** @type {(game: string, picture: string, mover: Position["mover"]) => Promise<Position>} */
export const setUp = (game, picture, mover) => receive(parcel({ kind: "setup", game, position: picture, mover }), NEVER);

/** @type {(game: Game, format: string, tree?: Tree) => Promise<ExportReply>} */
export function write(game, format, tree) {
  const { level, first, opponent, names } = game;
  return receive(parcel({ kind: "export", ...about(game), level, first, opponent, names, format, tree }), NEVER);
}

/**
 * @param {Blob} record
 * @param {string} game Empty to go by the record.
 * @param {number} [number] Of a game in a collection.
 * @returns {Promise<ImportReply>}
 */
export function read(record, game, number) {
  const options = { ...(game && { game }), ...(number && { number: String(number) }) };
  return receive({ name: "import", body: record, options, isSearch: record.size > LARGE_FILE }, NEVER);
}

/** @type {(record: Blob, search: string, signal: AbortSignal) => Promise<ListReply>} */
export const list = (record, search, signal) =>
  receive({ name: "list", body: record, options: { search }, isSearch: record.size > LARGE_FILE }, signal);
