// Opening records (by button, drag and drop, or paste) and downloading them.

import { isRowGame } from "./board.js";
import { byId, element, find } from "./dom.js";
import * as engine from "./engine.js";
import { clearNotice, report } from "./notice.js";
import { starterForHumanIn } from "./session.js";
import { say } from "./words.js";

/** @import {Session} from "./session.js" */

/** @param {Session} session */
export function connectRecords(session) {
  const [file, pasted] = [find("file", HTMLInputElement), find("pasted", HTMLTextAreaElement)];
  const choice = find("record-game", HTMLSelectElement);
  /** The last record, to read again when another game is chosen for it. @type {Blob | undefined} */
  let latest;

  const open = async (/** @type {Blob} */ record) => {
    latest = record;
    try {
      // Only Treblecross has bare numbers for moves.
      const isForRow =
        session.position && isRowGame(session.position) && /^[\d\s,;]+$/.test(await record.slice(0, 200).text());
      const isCurrent = choice.value === "current" || (!choice.value && isForRow);
      const { game, played, next, first, level, text } = await engine.read(
        record,
        isCurrent ? session.setup.game : choice.value,
      );
      if (record !== latest) return;
      clearNotice();
      const note = text.length > 0 ? say("page-opened", { notes: text.join("; ") }) : "";
      session.start(
        { game, moves: played, first: first ?? starterForHumanIn(next), level: level ?? "" },
        first ? undefined : note,
      );
      byId("status").scrollIntoView({ block: "nearest" });
    } catch (error) {
      choice.closest("details")?.setAttribute("open", "");
      report(error, () => open(record));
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
  choice.addEventListener("change", () => latest && open(latest));
  file.addEventListener("change", () => {
    if (file.files?.[0]) open(file.files[0]);
    file.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => openTransfer(event, event.dataTransfer));
  document.addEventListener("paste", (event) => openTransfer(event, event.clipboardData));
}

/** @type {(format: string) => string} */
const extensionOf = (format) => (format === "save" ? ".txt" : `.${format}`);

/** @type {(session: Session, format: string) => Promise<void>} */
async function download(session, format) {
  const { game, moves, level, first } = session.setup;
  try {
    const { text } = await engine.write({ game, moves, level, first, format });
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(element("a", ""), { href, download: `piskvorky${extensionOf(format)}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    report(error, () => download(session, format));
  }
}

/** @type {(session: Session, formats: string[]) => void} */
export function drawDownloads(session, formats) {
  const buttons = formats.map((format) => {
    const button = element("button", "", say("page-download", { format: extensionOf(format) }));
    button.addEventListener("click", () => download(session, format));
    return button;
  });
  if (byId("downloads").textContent !== buttons.map((button) => button.textContent).join(""))
    byId("downloads").replaceChildren(...buttons);
}
