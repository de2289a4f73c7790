// The page's one state. Only actions change it; views and effects follow.

import { settled } from "./settling.js";

/** @import {State} from "../types.js" */

/** @type {State} */
let state;
/** @type {((state: State) => void)[]} */
let followers = [];
let isDue = false;

/** For an event that starts something outside the state, such as a download. */
export const current = () => state;

/**
 * @template {unknown[]} Details
 * @param {(state: State, ...details: Details) => State} action
 * @param {Details} details
 */
export function dispatch(action, ...details) {
  state = settled(action(state, ...details));
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    for (const follow of followers) follow(state);
  });
}

/** @type {(first: State, viewsAndEffects: typeof followers) => void} */
export function start(first, viewsAndEffects) {
  followers = viewsAndEffects;
  dispatch(() => first);
}
