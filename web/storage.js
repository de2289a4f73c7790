// What the browser keeps. Where it refuses, things last as long as the page.

/** `null` stands for a removal. @type {Map<string, string | null>} */
const unsaved = new Map();

/** @type {(key: string) => string | null} */
export function load(key) {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** `undefined` for what is absent or damaged. @type {(key: string) => any} */
export function loadJson(key) {
  try {
    return JSON.parse(load(key) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Removes the key if there is no text. @type {(key: string, text: string | null) => void} */
export function store(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** @type {(prefix: string) => string[]} */
export function keysFrom(prefix) {
  const keys = new Set(unsaved.keys());
  try {
    Object.keys(localStorage).forEach((key) => keys.add(key));
  } catch {
    // Only the unsaved ones are left.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** Whether closing the page would lose something. */
export const hasUnsaved = () => [...unsaved.values()].some((text) => text !== null);
