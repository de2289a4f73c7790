// The one place where the page reports trouble, and what waits to be tried again.

import { byId, setText } from "./dom.js";
import { Offline, Refusal } from "./engine.js";
import { NO_ANSWER } from "./transport.js";
import { say } from "./words.js";

/** It is called again when the language changes. @type {(() => string) | undefined} */
let message;
/** What got no answer, by the part of the page that asked. @type {Map<string, () => void>} */
const unanswered = new Map();

export function drawNotice() {
  const isWaiting = unanswered.size > 0;
  byId("notice").hidden = !message && !isWaiting;
  byId("retry").hidden = !isWaiting;
  byId("dismiss").hidden = !message;
  setText(byId("notice-text"), message?.() ?? (isWaiting ? say(NO_ANSWER) : ""));
}

/** @param {(() => string) | undefined} text */
export function showNotice(text) {
  message = text;
  drawNotice();
}

export const clearNotice = () => showNotice(undefined);

/** Forgets a question that is no longer wanted. @param {string} asker */
export function withdraw(asker) {
  if (unanswered.delete(asker)) drawNotice();
}

/** @type {(asker: string, retry: () => void) => void} */
export function offerRetry(asker, retry) {
  unanswered.set(asker, retry);
  drawNotice();
}

export function retryAll() {
  const retries = [...unanswered.values()];
  unanswered.clear();
  drawNotice();
  retries.forEach((retry) => retry());
}

/**
 * Reports a question that failed, unless it was cancelled.
 * @type {(error: unknown, asker: string, retry: () => void) => void}
 */
export function report(error, asker, retry) {
  if (error instanceof Offline) offerRetry(asker, retry);
  else if (error instanceof Refusal) showNotice(() => say("page-problem", { cause: error.message }));
  else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}

byId("dismiss").addEventListener("click", clearNotice);
byId("retry").addEventListener("click", () => {
  clearNotice();
  retryAll();
});
