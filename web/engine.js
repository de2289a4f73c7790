// The page's only way to the service, wherever `transport.js` finds that.

import { preferences } from "./preferences.js";
import { send } from "./transport.js";

/** @import {Analysis, Game, Position, Ratings, Review, Subject} from "./types.js" */
/** @import {Acted, Collection, Exported, Imported, Judged, Pondered, Posed, Progress, Question, Tree} from "./wire.js" */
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
  /** @type {any} */
  let answer;
  signal.throwIfAborted();
  const options = { lang: document.documentElement.lang, ...parcel.options };
  await send({ ...parcel, options }, signal, (line) => {
    const reply = JSON.parse(line);
    if ("total" in reply || reply.is_done === false) onLine?.(reply);
    else answer = reply;
  }).catch(() => (answer = undefined));
  signal.throwIfAborted();
  if (!answer) throw new Offline();
  if ("error" in answer) throw new Refusal(answer.error);
  return answer;
}

/** @type {(name: string, subject: Subject, more?: Partial<Question>) => Parcel} */
function question(name, { game, moves }, more = {}) {
  /** @type {Question} */
  const body = { game, moves: moves.join(" "), ...more };
  return { name, body: new Blob([JSON.stringify(body)]), options: {} };
}

/** @type {(name: string, subject: Subject, more?: Partial<Question>) => Parcel} */
const search = (name, subject, more) => ({
  ...question(name, subject, { time: preferences.time, ...more }),
  isSearch: true,
});

/** @type {() => Promise<Record<string, Record<string, string>>>} */
export const messages = () => receive({ name: "messages", options: {} }, NEVER);

/** @type {(subject: Subject, signal: AbortSignal) => Promise<Position>} */
export const position = (subject, signal) => receive(question("position", subject), signal);

/** As `position`, with whatever is not valid left out and named. @type {(subject: Subject, signal: AbortSignal, picture?: string) => Promise<Position>} */
export const link = (subject, signal, picture) => receive(question("link", subject, { position: picture }), signal);

/** @type {(game: Subject & {level: string}, signal: AbortSignal) => Promise<Acted>} */
export const move = (game, signal) => receive(search("move", game, { level: game.level }), signal);

/** @type {(subject: Subject, signal: AbortSignal) => Promise<Analysis>} */
export const analyze = (subject, signal) => receive(search("analyze", subject), signal);

/** @type {(subject: Subject, signal: AbortSignal) => Promise<Ratings>} */
export const ratings = (subject, signal) => receive(question("ratings", subject), signal);

/** @type {(game: Game, signal: AbortSignal, onProgress: (line: Progress) => void) => Promise<Review>} */
export function review(game, signal, onProgress) {
  const first = game.opponent === "computer" ? game.first : undefined;
  return receive(search("review", game, { first, time: undefined }), signal, onProgress);
}

/** It ends only if all is proven. @type {(subject: Subject, signal: AbortSignal, onThought: (line: Pondered) => void) => Promise<Pondered>} */
export const ponder = (subject, signal, onThought) => receive(question("ponder", subject), signal, onThought);

/** @type {(game: string, seed: number, moves: number | undefined, signal: AbortSignal) => Promise<Posed>} */
export const findPuzzle = (game, seed, moves, signal) =>
  receive(question("puzzle", { game, moves: [] }, { seed, win_in: moves }), signal);

/** @type {(subject: Subject, mostMoves: number | undefined, signal: AbortSignal) => Promise<Posed>} */
export const pose = (subject, mostMoves, signal) => receive(search("pose", subject, { win_in: mostMoves }), signal);

/** @type {(subject: Subject, moves: number, cell: string, signal: AbortSignal) => Promise<Judged>} */
export const attempt = (subject, moves, cell, signal) =>
  receive(search("attempt", subject, { win_in: moves, cell }), signal);

/** @type {(game: string, picture: string, mover: Position["mover"]) => Promise<Position>} */
export const setUp = (game, picture, mover) =>
  receive(question("setup", { game, moves: [] }, { position: picture, mover }), NEVER);

/** @type {(game: Game, format: string, tree?: Tree) => Promise<Exported>} */
export function write(game, format, tree) {
  const { level, first, opponent, names } = game;
  return receive(question("export", game, { level, first, opponent, names, format, tree }), NEVER);
}

/**
 * @param {Blob} record
 * @param {string} game Empty to go by the record.
 * @param {number} [number] Of a game in a collection.
 * @returns {Promise<Imported>}
 */
export function read(record, game, number) {
  const options = { ...(game && { game }), ...(number && { number: String(number) }) };
  return receive({ name: "import", body: record, options, isSearch: record.size > LARGE_FILE }, NEVER);
}

/** @type {(record: Blob, search: string, signal: AbortSignal) => Promise<Collection>} */
export const list = (record, search, signal) =>
  receive({ name: "list", body: record, options: { search }, isSearch: record.size > LARGE_FILE }, signal);
