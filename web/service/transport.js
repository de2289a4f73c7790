// Carries questions to the server and its lines of JSON back.

/**
 * @typedef {object} Parcel
 * @property {string} name The question's.
 * @property {Blob} [body]
 * @property {Record<string, string>} options
 * @property {boolean} [isSearch] Whether the answer may take long.
 */

/** The message that says that no answer came. */
export const NO_ANSWER = "page-offline";

/** Enough bytes for the server to see that a file is too large, and say so, without all of it. */
const TOO_LARGE = 2 ** 27 + 1;
/** The slowest upload that is waited for. */
const BYTES_PER_MILLISECOND = 5000;

/** The server sends a line every second while it works, so this much silence is a hang. */
const LONGEST_SILENCE = 8000;

/**
 * Hands each line of the answer on. It fails if the answer does not come, or stops coming.
 * @type {(parcel: Parcel, signal: AbortSignal, onLine: (line: string) => void) => Promise<void>}
 */
export async function send({ name, body, options }, signal, onLine) {
  const request = new AbortController();
  const abort = () => request.abort();
  signal.addEventListener("abort", abort);
  let watchdog = setTimeout(abort, LONGEST_SILENCE + Math.min(body?.size ?? 0, TOO_LARGE) / BYTES_PER_MILLISECOND);
  try {
    const address = `api/${name}?${new URLSearchParams({ ...options, pulse: "" })}`;
    const response = await fetch(address, {
      ...(body && { method: "POST", body: body.slice(0, TOO_LARGE) }),
      signal: request.signal,
    });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(abort, LONGEST_SILENCE);
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop() ?? "";
      lines.filter(Boolean).forEach(onLine);
    }
    if (rest) onLine(rest);
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener("abort", abort);
  }
}
