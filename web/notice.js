// The one place where the page reports trouble.

import { byId, setText } from "./dom.js";
import { Offline, Refusal } from "./engine.js";
import { say } from "./words.js";

/** @type {{text: () => string, retry: (() => void) | undefined} | undefined} */
let current;

export function drawNotice() {
  byId("notice").hidden = !current;
  byId("retry").hidden = !current?.retry;
  byId("dismiss").hidden = Boolean(current?.retry);
  setText(byId("notice-text"), current?.text() ?? "");
}

/**
 * @param {() => string} text Called again when the language changes.
 * @param {() => void} [retry]
 */
export function showNotice(text, retry) {
  current = { text, retry };
  drawNotice();
}

export function clearNotice() {
  current = undefined;
  drawNotice();
}

/** The server has answered, so a notice that it is gone is out of date. */
export function clearOfflineNotice() {
  if (current?.retry) clearNotice();
}

/**
 * Reports a failed question to the engine, unless it was cancelled.
 * @param {unknown} error
 * @param {() => void} retry
 */
export function report(error, retry) {
  if (error instanceof Offline) showNotice(() => say("page-offline"), retry);
  else if (error instanceof Refusal) showNotice(() => say("page-problem", { cause: error.message }));
  else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}

byId("dismiss").addEventListener("click", clearNotice);
byId("retry").addEventListener("click", () => {
  const retry = current?.retry;
  clearNotice();
  retry?.();
});
