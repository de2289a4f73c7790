// Runs the service, one question at a time.
//
// A busy worker hears no messages, and shared memory needs headers that a file does not have, so
// the page ends a search by terminating its worker. Chromium lets such a worker compute for two
// more seconds, but refuses its requests at once. So a search keeps asking for an empty blob.

import { Service, initSync } from "piskvorky-engine";

/** @import {Job, Report} from "./transport.js" */

/** A look is slow: one every 25 ms cost a quarter of the search. */
const MILLISECONDS_PER_LOOK = 55;

/** @type {Service | undefined} */
let service;
let job = { nextLook: 0, isWanted: true, positions: 0 };

/** @type {(report: Report) => void} */
const tell = (report) => postMessage(report);

const EMPTY_BLOB = URL.createObjectURL(new Blob());

/** @type {() => boolean} */
function canRequest() {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", EMPTY_BLOB, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** If not, a refusal says nothing. */
const allowsRequests = canRequest();

/** What the Rust side calls. */
const host = {
  now() {
    if (job.isWanted && performance.now() >= job.nextLook) {
      job.isWanted = !allowsRequests || canRequest();
      job.nextLook = performance.now() + MILLISECONDS_PER_LOOK;
      tell({});
    }
    return job.isWanted ? performance.now() : Infinity;
  },
  reply: (/** @type {string} */ line) => tell({ line }),
  searched: (/** @type {number} */ positions) => (job.positions += positions),
};
Object.assign(globalThis, { host });

addEventListener("message", (/** @type {MessageEvent<Job>} */ { data }) => {
  const { module, name, body, options } = data;
  const { memory } = initSync({ module });
  service ??= new Service(Math.random() * 2 ** 32);
  job = { nextLook: performance.now() + MILLISECONDS_PER_LOOK, isWanted: true, positions: 0 };
  service.ask(name, new Uint8Array(body), JSON.stringify(options));
  tell({ end: { positions: job.positions, bytes: memory.buffer.byteLength } });
});
