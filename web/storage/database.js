// The browser's IndexedDB, as values by key.

/** @import {Edit, State} from "../types.js" */

const STORE = "kept";
/** Versions 1 and 2 were in `localStorage`. */
const VERSION = 3;

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @returns {Promise<IDBDatabase>} */
function open() {
  opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("piskvorky", VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = () => (opened = undefined);
      // A later release must be able to upgrade it while this tab is open.
      database.onversionchange = () => database.close();
      resolve(database);
    };
  });
  return opened;
}

/** Gives the values that a job has collected, once its transaction is through. @type {(mode: IDBTransactionMode, job: (store: IDBObjectStore, values: State["kept"]) => void) => Promise<State["kept"]>} */
async function transact(mode, job) {
  const transaction = (await open()).transaction(STORE, mode);
  /** @type {State["kept"]} */
  const values = {};
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(values);
    transaction.onabort = () => reject(transaction.error);
    job(transaction.objectStore(STORE), values);
  });
}

export const readAll = () =>
  transact("readonly", (store, values) => {
    const keys = store.getAllKeys();
    const all = store.getAll();
    all.onsuccess = () => keys.result.forEach((key, index) => (values[String(key)] = all.result[index]));
  });

/** @param {string[]} keys */
export const read = (keys) =>
  transact("readonly", (store, values) => {
    for (const key of keys) {
      const request = store.get(key);
      request.onsuccess = () => (values[key] = request.result);
    }
  });

const otherTabs = new BroadcastChannel("piskvorky");

/** @param {(values: State["kept"]) => void} listener Gets what another tab has written. */
export const watch = (listener) =>
  otherTabs.addEventListener("message", ({ data: keys }) => read(keys).then(listener, () => {}));

/** Makes the edits to the stored values, all or none, and gives the new values. @param {Edit[]} edits */
export async function write(edits) {
  const values = await transact("readwrite", (store, values) => {
    for (const key of new Set(edits.map((edit) => edit.key))) {
      const request = store.get(key);
      request.onsuccess = () => {
        const own = edits.filter((edit) => edit.key === key);
        values[key] = own.reduce((value, { change }) => change(value), request.result);
        store.put(values[key], key);
      };
    }
  });
  otherTabs.postMessage(Object.keys(values));
  return values;
}
