// How a busy worker learns that the page has ended its search.
//
// A busy worker hears no messages, and shared memory needs headers that a file does not have, so
// the page ends a search by terminating its worker. Chromium lets such a worker compute for two
// more seconds, unless it gets back to its event loop.

/** @import {Report} from "./transport.js" */

/** @type {(report: Report) => void} */
export const tell = (report) => postMessage(report);

/** Suspends WebAssembly for one turn of the event loop, which a terminated worker does not survive. */
function byPausing() {
  const { port1, port2 } = new MessageChannel();
  const pause = () =>
    new Promise((resolve) => {
      tell({});
      port1.onmessage = () => resolve(true);
      port2.postMessage(null);
    });
  return new WebAssembly.Suspending(pause);
}

/** Asks for an empty blob, which a terminated worker is refused. That takes milliseconds. */
function byRequesting() {
  const emptyBlob = URL.createObjectURL(new Blob());
  const canRequest = () => {
    const request = new XMLHttpRequest();
    try {
      request.open("GET", emptyBlob, false);
      request.send();
      return request.status === 200;
    } catch {
      return false;
    }
  };
  // If not, a refusal says nothing.
  const allowsRequests = canRequest();
  return () => {
    tell({});
    return !allowsRequests || canRequest();
  };
}

const canPause = typeof WebAssembly.Suspending === "function";

/** The engine's import. Each call also gives the page a sign of life. */
export const isWanted = canPause ? byPausing() : byRequesting();

/**
 * Makes an export of the engine fit to call `isWanted`.
 * @type {(work: () => void) => () => unknown}
 */
export const looking = (work) => (canPause ? WebAssembly.promising(work) : work);
