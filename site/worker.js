// Runs the service, one question at a time.
//
// A busy worker hears no messages, shared memory needs headers that a file does not have, and
// Chromium lets a terminated worker run on for seconds. So each question comes with the address
// of a blob, which the page revokes when it no longer wants the answer, and a search keeps looking.

import { Service, initSync } from "piskvorky-engine";

/** @import {Job, Report} from "./transport.js" */

const MILLISECONDS_PER_LOOK = 25;

/** @type {Service | undefined} */
let service;
let job = { ticket: "", nextLook: 0, isWanted: true, positions: 0 };

/** @type {(report: Report) => void} */
const tell = (report) => postMessage(report);

/** @type {(ticket: string) => boolean} */
function isValid(ticket) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", ticket, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** If not, the page ends the worker instead. */
const canReadBlobs = isValid(URL.createObjectURL(new Blob()));

/** What the Rust side calls. */
const host = {
  now() {
    if (job.isWanted && performance.now() >= job.nextLook) {
      job.isWanted = !canReadBlobs || isValid(job.ticket);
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
  const { module, name, body, options, ticket } = data;
  const { memory } = initSync({ module });
  service ??= new Service(Math.random() * 2 ** 32);
  job = { ticket, nextLook: performance.now() + MILLISECONDS_PER_LOOK, isWanted: true, positions: 0 };
  service.ask(name, new Uint8Array(body), JSON.stringify(options));
  tell({ end: { positions: job.positions, bytes: memory.buffer.byteLength } });
});
