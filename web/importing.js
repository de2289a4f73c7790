// Opening records, by button, drag and drop, or paste.

import { Collection } from "./collection.js";
import { byId, find, reveal } from "./dom.js";
import * as engine from "./engine.js";
import { newGame, twinOf } from "./games.js";
import { clearNotice, report } from "./notice.js";

/** @import {Session} from "./session.js" */

/** @param {Session} session */
export function connectImporting(session) {
  const [file, pasted] = [find("file", HTMLInputElement), find("pasted", HTMLTextAreaElement)];
  const choice = find("record-game", HTMLSelectElement);
  /**
   * The last record, and the game that was on the board after it. While that game stays,
   * another choice of game reads the record again.
   * @type {{record: Blob, number?: number, id: string} | undefined}
   */
  let latest;

  const collection = new Collection((record, number) => open(record, number));

  /** @type {(record: Blob, number?: number) => Promise<void>} */
  const open = async (record, number) => {
    const attempt = (latest = { record, number, id: session.game.id });
    try {
      // Only a single row has bare numbers for moves.
      const isForRow = session.position?.layout === "row" && /^[\d\s,;]+$/.test(await record.slice(0, 200).text());
      const isCurrent = choice.value === "current" || (!choice.value && isForRow);
      const read = await engine.read(record, isCurrent ? session.game.game : choice.value, number);
      if (attempt !== latest) return;
      clearNotice();
      if (!number) collection.show(read.has_more ? record : undefined);
      const { game, steps: moves, opponent, notes, tree } = read;
      const names = read.names.some(Boolean) ? read.names : undefined;
      const players = { opponent, names, first: read.first ?? "human", level: read.level ?? "" };
      const imported = newGame({ origin: "imported", game, moves, notes, ...tree, ...players });
      if (session.mode === "puzzles") session.mode = "play";
      await session.open(twinOf(imported) ?? imported);
      attempt.id = session.game.id;
      if (!number) reveal(byId("sheet"), byId("rule"));
    } catch (error) {
      choice.closest("details")?.setAttribute("open", "");
      report(error, "import", () => open(record, number));
    }
  };
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const openTransfer = (event, data) => {
    const text = data?.getData("text/plain") ?? "";
    const record = data?.files[0] ?? (text.trim() ? new Blob([text]) : undefined);
    const isForField = event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLInputElement;
    if (!record || (isForField && !data?.files[0])) return;
    event.preventDefault();
    open(record);
  };

  byId("open-file").addEventListener("click", () => file.click());
  byId("open-text").addEventListener("click", () => open(new Blob([pasted.value])));
  choice.addEventListener("change", () => latest?.id === session.game.id && open(latest.record, latest.number));
  file.addEventListener("change", () => {
    if (file.files?.[0]) open(file.files[0]);
    file.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => openTransfer(event, event.dataTransfer));
  document.addEventListener("paste", (event) => openTransfer(event, event.clipboardData));
}
