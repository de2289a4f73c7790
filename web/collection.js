// The games of a file that holds many, to search and to pick from.

import { byId, find, setText } from "./dom.js";
import * as engine from "./engine.js";
import { report } from "./notice.js";
import { say } from "./words.js";

/** A search reads the whole file again, so it waits for a pause in the typing. */
const PAUSE_MILLISECONDS = 300;

export class Collection {
  #search = find("collection-search", HTMLInputElement);
  #games = find("collection-games", HTMLSelectElement);
  /** @type {Blob | undefined} */
  #record;
  #work = new AbortController();

  /** @param {(record: Blob, number: number) => void} onPick */
  constructor(onPick) {
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let pause;
    this.#search.addEventListener("input", () => {
      clearTimeout(pause);
      pause = setTimeout(() => this.#list(), PAUSE_MILLISECONDS);
    });
    this.#games.addEventListener("change", () => this.#record && onPick(this.#record, Number(this.#games.value)));
  }

  /** Lists a file's games or, without one, goes away. @param {Blob | undefined} record */
  show(record) {
    [this.#record, this.#search.value] = [record, ""];
    byId("collection").hidden = !record;
    this.#games.replaceChildren();
    this.#list();
  }

  async #list() {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    if (!this.#record) return;
    try {
      const { count, games } = await engine.list(this.#record, this.#search.value, signal);
      const options = games.map(({ number, names, result }) => {
        const players = names.map((name) => name || "?").join(" – ");
        return new Option(`${number}. ${players} ${result}`.trim(), String(number));
      });
      this.#games.replaceChildren(...options);
      setText(byId("collection-count"), say("page-collection-count", { found: count, shown: games.length }));
    } catch (error) {
      if (!signal.aborted) report(error, "collection", () => this.#list());
    }
  }
}
