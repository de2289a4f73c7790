// The analysis board's moves: the main line, with each variation under the move that it replaces.

import { byId, element, find, setText, setUsable } from "./dom.js";
import { givenSteps, stonesIn } from "./lines.js";
import { SIGNS } from "./review-view.js";
import { isMain, keyOf, promoted, pruned, reviewedMoves, stepsAfter, withComment } from "./tree.js";
import { say } from "./words.js";

/** @import {Game, Position} from "./types.js" */
/** @import {Session} from "./session.js" */

export class TreeView {
  #root = byId("tree");
  #comment = find("own-comment", HTMLTextAreaElement);
  /** By each node's key. @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** What the buttons were made from. @type {unknown[]} */
  #drawn = [];
  /** @type {HTMLButtonElement | undefined} */
  #current;
  /** The node whose Delete awaits a second press. @type {string | undefined} */
  #doomed;
  #given = 0;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    document.addEventListener("keydown", (event) => this.#onKey(event));
    this.#comment.addEventListener("input", () => {
      const { remarks, moves } = session.game;
      session.annotate({ remarks: withComment(remarks, moves, this.#comment.value), isUntouched: false });
    });
    byId("promote").addEventListener("click", () => session.open(promoted(session.latest)));
    byId("prune").addEventListener("click", () => this.#prune());
  }

  #prune() {
    const game = this.#session.latest;
    if (game.moves.length <= this.#given) return;
    const isConfirmed = this.#doomed === keyOf(game.moves);
    this.#doomed = isConfirmed ? undefined : keyOf(game.moves);
    if (isConfirmed) this.#session.rewrite(pruned(game));
    else this.#drawButtons(game);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const hasOwnKeys = event.target instanceof Element && event.target.closest("#board, input, select, textarea");
    if (document.body.dataset.screen !== "analysis" || hasOwnKeys || event.altKey || event.metaKey) return;
    const { moves, lines, line } = this.#session.latest;
    const [ahead, parent] = [lines[line] ?? [], moves.slice(0, Math.max(this.#given, moves.length - 1))];
    const siblings = stepsAfter(lines, parent);
    const beside = (/** @type {number} */ by) => {
      const step = moves.length > this.#given && siblings[siblings.indexOf(moves.at(-1) ?? "") + by];
      return step ? [...parent, step] : moves;
    };
    /** Elsewhere these scroll the page. @type {Record<string, string[]>} */
    const inTree = { ArrowUp: beside(-1), ArrowDown: beside(1), Home: moves.slice(0, this.#given), End: ahead };
    const isInTree = event.target instanceof Node && this.#root.contains(event.target);
    /** @type {Record<string, string[]>} */
    const targets = {
      ArrowLeft: parent,
      ArrowRight: ahead.slice(0, moves.length + 1),
      ...((isInTree || siblings.length > 1) && inTree),
    };
    const target = targets[event.key];
    if (!target) return;
    event.preventDefault();
    if (keyOf(target) !== keyOf(moves)) this.#session.goTo(target);
  }

  /** @type {(path: string[], text: string) => HTMLButtonElement} */
  #node(path, text) {
    const node = Object.assign(element("button", "", text), { tabIndex: -1 });
    node.addEventListener("click", () => this.#session.goTo(path));
    this.#buttons.set(keyOf(path), node);
    return node;
  }

  /** A line to its end, for the `lines` that go through a node. @type {(lines: string[][], path: string[]) => HTMLElement[]} */
  #line(lines, path) {
    const parts = [];
    for (let [rest, here] = [lines, path]; ;) {
      const [main, ...others] = stepsAfter(rest, here).map((step) => {
        const next = [...here, step];
        const name = stonesIn([step]) > 0 ? `${stonesIn(next)}.\u00a0${step}` : say(`page-choose-${step}`);
        return { next, node: this.#node(next, name), through: rest.filter((line) => line[here.length] === step) };
      });
      if (!main) return parts;
      parts.push(
        main.node,
        ...others.map(({ next, node, through }) => element("div", "variation", node, ...this.#line(through, next))),
      );
      [rest, here] = [main.through, main.next];
    }
  }

  /** @param {Game} game */
  #build(game) {
    const start = game.moves.slice(0, this.#given);
    this.#buttons.clear();
    this.#root.replaceChildren(this.#node(start, say("page-tree-start")), ...this.#line(game.lines, start));
    for (const { path, mistake } of reviewedMoves(game)) {
      if (mistake) this.#buttons.get(keyOf(path))?.append(element("span", mistake, SIGNS[mistake]));
    }
  }

  /** @param {Game} game */
  #drawButtons(game) {
    if (this.#doomed !== keyOf(game.moves)) this.#doomed = undefined;
    setUsable(byId("promote"), !isMain(game, game.moves));
    setUsable(byId("prune"), game.moves.length > this.#given);
    setText(byId("prune"), say(this.#doomed ? "page-really-delete" : "page-delete-line"));
  }

  /** @param {Position} position */
  draw(position) {
    const { game } = this.#session;
    const [key, hadFocus] = [keyOf(game.moves), this.#root.contains(document.activeElement)];
    const sources = [game.id, game.lines, game.review, document.documentElement.lang];
    this.#given = givenSteps(position);
    if (sources.some((source, index) => source !== this.#drawn[index])) this.#build(game);
    this.#drawn = sources;
    for (const [key, { comment }] of Object.entries(game.remarks ?? {}))
      this.#buttons.get(key)?.classList.toggle("commented", comment !== "");
    const node = this.#buttons.get(key);
    if (node && node !== this.#current) {
      if (this.#current) Object.assign(this.#current, { ariaCurrent: null, tabIndex: -1 });
      this.#current = Object.assign(node, { ariaCurrent: "step", tabIndex: 0 });
      this.#root.scrollTop = node.offsetTop - this.#root.clientHeight / 2;
      if (hadFocus) node.focus({ preventScroll: true });
    }
    const comment = game.remarks?.[key]?.comment ?? "";
    if (this.#comment.value !== comment) this.#comment.value = comment;
    setText(byId("tree-remark"), reviewedMoves(game).find(({ path }) => keyOf(path) === key)?.remark ?? "");
    this.#drawButtons(game);
  }
}
