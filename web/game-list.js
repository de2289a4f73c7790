// The list of "My games", from which each can be reopened, downloaded or deleted.

import { button, byId, element, find, reveal, setText } from "./dom.js";
import { download } from "./downloads.js";
import { allGames, deleteGame, findGame } from "./games.js";
import { atMoves, isSameLine, stonesIn } from "./lines.js";
import { ownSeat } from "./players.js";
import { hasUnsaved } from "./storage.js";
import { say } from "./words.js";

/** @import {Game} from "./types.js" */
/** @import {Session} from "./session.js" */

/** More than this at once would make every move slow to draw. */
const PAGE = 20;
/** The analysis board has them all. */
const MOST_LINES = 6;

/** @type {(game: Game) => string} */
function rival({ opponent, level, names }) {
  if (names && opponent !== "computer") return names.map((name) => name || "?").join(" – ");
  if (opponent === "computer") return say("page-against", { level: say(`level-${level}`) });
  return say(opponent === "human" ? "page-two-people" : "page-other-people");
}

/** @type {(game: Game) => string} */
function result(game) {
  const { isOver, winner } = game.summary ?? {};
  if (!winner) return say(isOver ? "page-drawn" : "page-unfinished");
  if (game.opponent === "computer") return say(winner === ownSeat(game) ? "page-won" : "page-lost");
  return say(`page-${winner}-won`);
}

/** @type {(game: Game) => string} */
function details(game) {
  const when = new Date(game.summary?.changed ?? 0);
  const date = when.toLocaleString(document.documentElement.lang, { dateStyle: "short", timeStyle: "short" });
  const reviewed = game.review ? [say("page-reviewed")] : [];
  return [say(`page-origin-${game.origin}`), rival(game), ...reviewed, date].join(" · ");
}

export class GameList {
  #panel = find("my-games", HTMLDetailsElement);
  #shown = PAGE;
  /** What the list was drawn from. */
  #drawn = "";
  /** The game whose Delete awaits a second press. */
  #doomed = "";
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#panel.addEventListener("toggle", () => this.draw());
    addEventListener("storage", () => this.draw());
    byId("more-games").addEventListener("click", () => {
      this.#shown += PAGE;
      this.draw();
    });
  }

  /** @type {(game: Game, moves: string[]) => Promise<void>} */
  async #open(game, moves) {
    await this.#session.open(atMoves(findGame(game.id) ?? game, moves));
    reveal(byId("sheet"), byId("rule"));
  }

  /** @param {Game} game */
  async #delete({ id }) {
    const isConfirmed = this.#doomed === id;
    this.#doomed = isConfirmed ? "" : id;
    // A game that stayed on the board would be kept again.
    if (isConfirmed && id === this.#session.game.id) await this.#session.start();
    if (isConfirmed && id !== this.#session.game.id) deleteGame(id);
    this.draw();
    const next = this.#panel.querySelector(isConfirmed ? "summary" : ".doomed");
    if (next instanceof HTMLElement) next.focus();
  }

  /** @type {(game: Game) => HTMLElement} */
  #item(game) {
    const length = (/** @type {string[]} */ line) => say("page-move-count", { count: stonesIn(line) });
    const title = [game.game, length(game.moves), result(game)].join(" · ");
    const open = button(title, () => this.#open(game, game.moves), "open");
    open.ariaCurrent = String(game.id === this.#session.game.id);
    const otherLines = game.lines.filter((line) => !isSameLine(line, game.moves)).slice(0, MOST_LINES);
    const isDoomed = game.id === this.#doomed;
    const buttons = [
      ...otherLines.map((line) =>
        button(say("page-other-line", { length: length(line) }), () => this.#open(game, line), "line"),
      ),
      button(say("page-download-game"), () => download(game, "save")),
      button(say(isDoomed ? "page-really-delete" : "page-delete"), () => this.#delete(game), isDoomed ? "doomed" : ""),
    ];
    return element("li", "", open, element("p", "aside", details(game)), element("div", "buttons", ...buttons));
  }

  draw() {
    byId("unkept").hidden = !hasUnsaved();
    if (!this.#panel.open) return;
    const games = allGames().filter((game) => !game.isUntouched);
    const shown = games.slice(0, this.#shown);
    byId("more-games").hidden = shown.length === games.length;
    setText(byId("games-about"), say(games.length > 0 ? "page-games-about" : "page-no-games"));
    const state = shown.map((game) => [game.id, game.summary, Boolean(game.review)]);
    const key = JSON.stringify([state, this.#doomed, this.#session.game.id, document.documentElement.lang]);
    if (key !== this.#drawn) byId("games").replaceChildren(...shown.map((game) => this.#item(game)));
    this.#drawn = key;
  }
}
