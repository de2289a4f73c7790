// The choice of game, size, opponent, starter and thinking time.

import { all, byId, find, setText } from "./dom.js";
import { newGame } from "./games.js";
import { isSwap2, openingSteps } from "./lines.js";
import { chooseStones, hasStones } from "./looks.js";
import { clearNotice } from "./notice.js";
import { starterForHumanIn } from "./players.js";
import { prefer, preferences } from "./preferences.js";
import { rivalIn, scoreOf } from "./score.js";
import { say } from "./words.js";

/** @import {Position} from "./types.js" */
/** @import {Session} from "./session.js" */

const FIRST_CUSTOM_GAME = "mnk:6,5,4";
/** Where the classroom rating goes wrong. */
const TRAP = "level=rating&moves=a3,b2,c1&aids=ratings,values";
/** @type {Record<string, string>} */
const GAMES_BY_RULE = { freestyle: "gomoku", exact: "gomoku-exact", caro: "caro" };
const RENJU_SIDE = 15;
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

/** What each field shows for a position. @type {(position: Position) => Record<string, number>} */
const sizesOf = ({ width, height, run }) => ({ cells: width, side: width, width, height, run });

export class Settings {
  #level = find("level", HTMLSelectElement);
  #starter = find("starter", HTMLSelectElement);
  #time = find("time", HTMLSelectElement);
  #size = find("size", HTMLFormElement);
  #stones = find("stones", HTMLInputElement);
  /** The tab that was chosen. A custom board keeps its tab even at a size that has a name. */
  #family = "";
  /** The position whose size the fields show. @type {Position | undefined} */
  #shown;
  #session;

  #onChange;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
    for (const tab of all("[data-game]"))
      tab.addEventListener("click", () => this.#chooseFamily(tab.dataset.game ?? ""));
    this.#size.addEventListener("submit", (event) => event.preventDefault());
    this.#size.addEventListener("change", ({ target }) =>
      target === this.#stones ? this.#chooseLook() : this.#chooseSize(),
    );
    this.#level.addEventListener("change", () => this.#chooseRival(this.#level.value));
    this.#starter.addEventListener("change", () => this.#chooseStarter(this.#starter.value));
    this.#time.addEventListener("change", () => {
      prefer({ time: Number(this.#time.value) });
      session.adjust();
    });
  }

  /** @param {string} family */
  #chooseFamily(family) {
    if (family === this.#family && this.#session.latest.game === this.#session.game.game) return;
    clearNotice();
    this.#session.start({ game: family === "mnk" ? FIRST_CUSTOM_GAME : family, level: "" });
  }

  #chooseLook() {
    if (this.#session.position) chooseStones(this.#session.position, this.#stones.checked);
    this.#onChange();
  }

  #chooseSize() {
    const { position, game: current } = this.#session;
    if (!position) return;
    clearNotice();
    const sizes = Object.entries(sizesOf(position));
    const isSameBoard = sizes.every(([name, size]) => Number(this.#field(name).value) === size);
    const isSameRule = position.family !== "gomoku" || this.#field("rule").value === position.variant;
    const bySwap2 = this.#family === "gomoku" && this.#field("swap2").checked;
    const game = this.#sizedGame();
    const twoMarks = this.#field("two-marks").checked;
    if (twoMarks !== (position.variant === "row"))
      return void this.#session.start({ game: twoMarks ? "row" : "treblecross", level: "" });
    // Renju has a board of its own.
    const keepsBoard = isSameBoard && (game !== "renju" || position.width === RENJU_SIDE);
    const isSameStart = keepsBoard && bySwap2 === isSwap2(current.moves);
    if (isSameStart && isSameRule) this.#session.open(current);
    else if (!isSameStart || current.isUntouched || this.#session.mode === "puzzles")
      this.#session.start({ game, moves: openingSteps(bySwap2) });
    else {
      // The same moves under another rule.
      const { origin, moves, opponent, level, first, names } = current;
      this.#session.open(newGame({ game, origin, moves, opponent, level, first, names }));
    }
  }

  /** @param {string} rival A level, or "human". */
  #chooseRival(rival) {
    const [session, twoPeople] = [this.#session, rival === "human"];
    const { opponent, first, isUntouched } = session.latest;
    const levels = { ...preferences.levels, [session.position?.family ?? ""]: rival };
    prefer(twoPeople ? { twoPeople } : { twoPeople, levels });
    // A game that is over, or other people's, keeps its players.
    const isSettled = opponent === "none" || (session.phase === "over" && twoPeople !== (opponent === "human"));
    const level = twoPeople ? session.latest.level : rival;
    if (opponent === "none" && !twoPeople) session.adjust({ level });
    else if (isSettled) session.start({ opponent: twoPeople ? "human" : "computer", level });
    else if (twoPeople) session.adjust({ opponent: "human" });
    else {
      const joins = opponent === "human" && !isUntouched;
      session.adjust({
        opponent: "computer",
        level,
        first: joins ? starterForHumanIn(session.position?.turn?.seat) : first,
      });
    }
  }

  /** A game under way goes on; the choice is then for the next. @param {string} choice */
  #chooseStarter(choice) {
    prefer({ starter: choice === "human" || choice === "computer" ? choice : "random" });
    const { latest, phase } = this.#session;
    if (latest.isUntouched || phase === "over") this.#session.start();
    else this.#onChange();
  }

  /** @type {(name: string) => HTMLInputElement} */
  #field(name) {
    return /** @type {HTMLInputElement} */ (this.#size.elements.namedItem(name));
  }

  #sizedGame() {
    const sizes = (/** @type {string[]} */ ...names) =>
      names.map((name) => Math.max(0, Math.round(Number(this.#field(name).value)))).join(",");
    if (this.#family === "treblecross")
      return `${this.#field("two-marks").checked ? "row" : "treblecross"}:${sizes("cells")}`;
    if (this.#family === "mnk") return `mnk:${sizes("width", "height", "run")}`;
    const rule = this.#field("rule").value;
    return rule === "renju" ? rule : `${GAMES_BY_RULE[rule]}:${sizes("side")}`;
  }

  /** @param {Position} position */
  #drawGame(position) {
    const { game } = position;
    const staysCustom =
      this.#family === "mnk" && position.layout === "grid" && this.#size.contains(document.activeElement);
    if (game !== this.#shown?.game && !staysCustom)
      this.#family = position.layout === "row" ? "treblecross" : position.family;
    const isTyping = game === this.#shown?.game && this.#size.contains(document.activeElement);
    if (!isTyping) {
      for (const [name, value] of Object.entries(sizesOf(position))) this.#field(name).value = String(value);
      this.#field("two-marks").checked = position.variant === "row";
      this.#field("rule").value = position.family === "gomoku" ? position.variant : "freestyle";
      this.#field("swap2").checked = isSwap2(position.steps);
    }
    this.#field("side").disabled = position.variant === "renju";
    this.#shown = position;
    for (const tab of all("[data-game]")) tab.ariaPressed = String(tab.dataset.game === this.#family);
    for (const label of all("[data-for]")) label.hidden = label.dataset.for !== this.#family;
    this.#stones.checked = hasStones(position);
    setText(byId("rule"), position.rule);
  }

  /** @param {Position} position */
  draw(position) {
    const { game, latest } = this.#session;
    const { time = 1000, starter = "random" } = preferences;
    const [twoPeople, level] = [latest.opponent === "human", latest.level || game.level];
    this.#drawGame(position);
    const isSmall = position.cells.length <= 20;
    const levels = position.levels.filter(
      (name) => name === level || !isSmall || !LEVELS_FOR_LARGE_BOARDS.includes(name),
    );
    const named = levels.map((name) => /** @type {[string, string]} */ ([name, say(`level-${name}`)]));
    fill(this.#level, [...named, ["human", say("page-second-human")]], twoPeople ? "human" : level);
    const about =
      level === "best" && position.family === "treblecross" ? "level-best-about-row" : `level-${level}-about`;
    setText(byId("expectation"), say(twoPeople ? "page-second-human-about" : about));
    const trap = find("trap", HTMLAnchorElement);
    trap.hidden = twoPeople || level !== "rating" || position.family !== "tictactoe";
    trap.search = `${TRAP}&lang=${document.documentElement.lang}`;
    this.#starter.value = starter;
    byId("starter-row").hidden = twoPeople;
    byId("starter-later").hidden = twoPeople || starter === "random" || starter === game.first;
    const seconds = (/** @type {number} */ time) => (time / 1000).toLocaleString(document.documentElement.lang);
    const times = [...new Set([...TIMES, time])].sort((a, b) => a - b);
    fill(
      this.#time,
      times.map((time) => [String(time), say("page-seconds", { seconds: seconds(time) })]),
      String(time),
    );
    byId("time-row").hidden = isSmall || position.layout === "row";
    setText(byId("score"), say(twoPeople ? "page-score-two" : "page-score-line", scoreOf(game.game, rivalIn(game))));
  }
}
