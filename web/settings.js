// The choice of game, size, opponent, starter and thinking time.

import { isRowGame } from "./board.js";
import { all, byId, find, setText } from "./dom.js";
import { clearNotice } from "./notice.js";
import { scoreOf } from "./score.js";
import { say } from "./words.js";

/** @import {Position} from "./types.js" */
/** @import {Session} from "./session.js" */

const FIRST_CUSTOM_GAME = "mnk:6,5,4";
/** Where the classroom rating goes wrong. */
const TRAP = "level=rating&moves=a3,b2,c1&aids=ratings,values";
const TIMES = [300, 1000, 3000, 10_000];
/** Steps on the way to a strong gomoku opponent, which would only crowd a small board's list. */
const LEVELS_FOR_LARGE_BOARDS = ["casual", "club", "expert"];

/** @type {(select: HTMLSelectElement, options: [value: string, text: string][], chosen: string) => void} */
function fill(select, options, chosen) {
  const present = [...select.options].map((option) => [option.value, option.text]);
  if (String(present) !== String(options))
    select.replaceChildren(...options.map(([value, text]) => new Option(text, value)));
  select.value = chosen;
}

export class Settings {
  #level = find("level", HTMLSelectElement);
  #starter = find("starter", HTMLSelectElement);
  #time = find("time", HTMLSelectElement);
  #size = find("size", HTMLFormElement);
  /** The tab that was chosen. A custom board keeps its tab even at a size that has a name. */
  #family = "";
  /** The position whose size the fields show. @type {Position | undefined} */
  #shown;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    for (const tab of all("[data-game]")) {
      tab.addEventListener("click", () => {
        this.#family = tab.dataset.game ?? "";
        const game = this.#family === "mnk" ? FIRST_CUSTOM_GAME : this.#family;
        clearNotice();
        session.start({ game, level: "" });
      });
    }
    this.#size.addEventListener("submit", (event) => event.preventDefault());
    this.#size.addEventListener("change", () => {
      clearNotice();
      session.start({ game: this.#sizedGame() });
    });
    this.#level.addEventListener("change", () => {
      const level = this.#level.value;
      session.adjust(level === "human" ? { twoPeople: true } : { twoPeople: false, level });
    });
    this.#starter.addEventListener("change", () => {
      const { value } = this.#starter;
      session.start({ starter: value === "human" || value === "computer" ? value : "random" });
    });
    this.#time.addEventListener("change", () => session.adjust({ time: Number(this.#time.value) }));
  }

  /** @type {(name: string) => HTMLInputElement} */
  #field(name) {
    return /** @type {HTMLInputElement} */ (this.#size.elements.namedItem(name));
  }

  #sizedGame() {
    const sizes = (/** @type {string[]} */ ...names) =>
      names.map((name) => Math.max(0, Math.round(Number(this.#field(name).value)))).join(",");
    if (this.#family === "treblecross") return `treblecross:${sizes("cells")}`;
    if (this.#family === "mnk") return `mnk:${sizes("width", "height", "run")}`;
    return `${this.#field("exact").checked ? "gomoku-exact" : "gomoku"}:${sizes("side")}`;
  }

  /** @param {Position} position */
  #drawGame(position) {
    const { game, width, height, run } = position;
    const staysCustom = this.#family === "mnk" && !isRowGame(position) && this.#size.contains(document.activeElement);
    if (game !== this.#shown?.game && !staysCustom) this.#family = position.family;
    const isTyping = game === this.#shown?.game && this.#size.contains(document.activeElement);
    if (!isTyping) {
      for (const [name, value] of Object.entries({ cells: width, side: width, width, height, run }))
        this.#field(name).value = String(value);
      this.#field("exact").checked = position.variant === "exact";
    }
    this.#shown = position;
    for (const tab of all("[data-game]")) tab.ariaPressed = String(tab.dataset.game === this.#family);
    for (const label of all("[data-for]")) label.hidden = label.dataset.for !== this.#family;
    setText(byId("rule"), position.rule);
  }

  /** @param {Position} position */
  draw(position) {
    const { setup } = this.#session;
    const { twoPeople, time = 1000 } = setup;
    const level = setup.level || position.usual_level;
    this.#drawGame(position);
    const isSmall = position.cells.length <= 20;
    const levels = position.levels.filter(
      (name) => name === level || !isSmall || !LEVELS_FOR_LARGE_BOARDS.includes(name),
    );
    const named = levels.map((name) => /** @type {[string, string]} */ ([name, say(`level-${name}`)]));
    fill(this.#level, [...named, ["human", say("page-second-human")]], twoPeople ? "human" : level);
    const about = level === "best" && isRowGame(position) ? "level-best-about-row" : `level-${level}-about`;
    setText(byId("expectation"), say(twoPeople ? "page-second-human-about" : about));
    const trap = find("trap", HTMLAnchorElement);
    trap.hidden = twoPeople || level !== "rating" || position.family !== "tictactoe";
    trap.search = `${TRAP}&lang=${document.documentElement.lang}`;
    this.#starter.value = setup.starter;
    byId("starter-row").hidden = twoPeople;
    const seconds = (/** @type {number} */ time) => (time / 1000).toLocaleString(document.documentElement.lang);
    const times = [...new Set([...TIMES, time])].sort((a, b) => a - b);
    fill(
      this.#time,
      times.map((time) => [String(time), say("page-seconds", { seconds: seconds(time) })]),
      String(time),
    );
    byId("time-row").hidden = isSmall || isRowGame(position);
    setText(byId("score"), say(twoPeople ? "page-score-two" : "page-score-line", scoreOf(setup)));
  }
}
