// Games as files to download.

import { button, byId, element, replaceIfChanged } from "./dom.js";
import * as engine from "./engine.js";
import { report } from "./notice.js";
import { treeOf } from "./tree.js";
import { say } from "./words.js";

/** @import {Game} from "./types.js" */
/** @import {Session} from "./session.js" */

/** @type {(format: string) => string} */
const extensionOf = (format) => (format === "save" ? ".txt" : `.${format}`);

/** @type {(content: Blob, name: string) => void} */
export function offerFile(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(element("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(game: Game, format: string) => Promise<void>} */
export async function download(game, format) {
  try {
    const { text } = await engine.write(game, format, format === "sgf" ? treeOf(game) : undefined);
    offerFile(new Blob([text], { type: "application/octet-stream" }), `piskvorky${extensionOf(format)}`);
  } catch (error) {
    report(error, "download", () => download(game, format));
  }
}

/** @type {(session: Session, formats: string[]) => void} */
export function drawDownloads(session, formats) {
  const buttons = formats.map((format) =>
    button(say("page-download", { format: extensionOf(format) }), () => download(session.game, format)),
  );
  replaceIfChanged(byId("downloads"), buttons);
}
