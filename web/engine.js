// The page's only way to the engine. To run the engine inside the page, replace this module.

/** @import {Analysis, Position, Ratings, Review} from "./types.js" */
/** @import {Imported} from "./wire.js" */
/** @typedef {{game: string, moves: string[], level?: string, time?: number | undefined, first?: string, format?: string}} Question */

/** The engine could not be reached. */
export class Offline extends Error {}

/** The engine turned a question down; the message says why. */
export class Refusal extends Error {}

/**
 * Reads an answer, which is lines of JSON, and returns the last.
 * @param {string} address
 * @param {RequestInit} request
 * @param {(line: {done: number, total: number}) => void} [onProgress]
 * @returns {Promise<any>}
 */
async function receive(address, request, onProgress) {
  let answer;
  try {
    const response = await fetch(address, request);
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      const lines = (text + chunk.value).split("\n");
      text = lines.pop() ?? "";
      for (const line of lines) {
        answer = JSON.parse(line);
        if ("total" in answer) onProgress?.(answer);
      }
    }
    if (text) answer = JSON.parse(text);
  } catch {
    answer = undefined;
  }
  request.signal?.throwIfAborted();
  if (!answer || "total" in answer) throw new Offline();
  if ("error" in answer) throw new Refusal(answer.error);
  return answer;
}

/**
 * @param {string} kind
 * @param {Question} question
 * @param {AbortSignal | null} signal
 * @param {(line: {done: number, total: number}) => void} [onProgress]
 */
function ask(kind, question, signal, onProgress) {
  const body = JSON.stringify({ ...question, moves: question.moves.join(" ") });
  const address = `api/${kind}?lang=${document.documentElement.lang}`;
  return receive(address, { method: "POST", body, signal }, onProgress);
}

/** @type {() => Promise<Record<string, Record<string, string>>>} */
export const messages = () => receive("api/messages", {});

/** @type {(question: Question, signal: AbortSignal) => Promise<Position>} */
export const position = (question, signal) => ask("position", question, signal);

/** @type {(question: Question, signal: AbortSignal) => Promise<{move: string}>} */
export const move = (question, signal) => ask("move", question, signal);

/** @type {(question: Question, signal: AbortSignal) => Promise<{move: string, value: string}>} */
export const solve = (question, signal) => ask("solve", question, signal);

/** @type {(question: Question, signal: AbortSignal) => Promise<Analysis>} */
export const analyze = (question, signal) => ask("analyze", question, signal);

/** @type {(question: Question, signal: AbortSignal) => Promise<Ratings>} */
export const ratings = (question, signal) => ask("ratings", question, signal);

/** @type {(question: Question, signal: AbortSignal, onProgress: (line: {done: number, total: number}) => void) => Promise<Review>} */
export const review = (question, signal, onProgress) => ask("review", question, signal, onProgress);

/** @type {(question: Question) => Promise<{text: string}>} */
export const write = (question) => ask("export", question, null);

/**
 * @param {Blob} record
 * @param {string} game Empty to go by the record.
 * @returns {Promise<Imported>}
 */
export function read(record, game) {
  const options = new URLSearchParams({ lang: document.documentElement.lang, ...(game && { game }) });
  // Enough for the server to see that a file is too large, and say so, without an upload.
  return receive(`api/import?${options}`, { method: "POST", body: record.slice(0, 66_000) });
}
