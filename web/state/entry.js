// Games and studies, and every way in which one can change.

import { isSameLine, startsWith } from "./steps.js";
import { EMPTY_TREE, continued, promoted, withLine } from "./tree.js";

/** @import {Entry, Game, Position, Review, Scored, Starter, Study} from "../types.js" */
/** @import {Seat} from "../wire.js" */

/** Stands among the levels for a second person. */
export const HUMAN = "human";

export const newId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** @type {(parts: Pick<Game, "game" | "origin" | "played"> & Partial<Game>) => Game} */
export const newGame = (parts) => ({
  kind: "game",
  id: newId(),
  date: Date.now(),
  tree: withLine(EMPTY_TREE, parts.played),
  opponent: "computer",
  first: "human",
  level: "",
  faced: [],
  counts: false,
  reviews: [],
  ...parts,
});

/** @type {(game: string, path: string[], parts?: Partial<Study>) => Study} */
export const newStudy = (game, path, parts) => ({
  kind: "study",
  id: newId(),
  game,
  date: Date.now(),
  name: "",
  tree: withLine(EMPTY_TREE, path),
  ...parts,
});

/** @type {(entry: Entry) => string[]} */
export const mainLine = (entry) => (entry.kind === "game" ? entry.played : continued(entry.tree, []));

/** The line that goes on from a node. @type {(entry: Entry, path: string[]) => string[]} */
export function lineThrough(entry, path) {
  const main = mainLine(entry);
  return startsWith(main, path) ? main : continued(entry.tree, path);
}

/** Where the person sits against the computer. @type {(game: Game) => Seat} */
export const ownSeat = (game) => (game.first === "human" ? "first" : "second");

/** @type {(game: Game, seat: Seat | null | undefined) => boolean} */
export const isComputers = (game, seat) => game.opponent === "computer" && Boolean(seat) && seat !== ownSeat(game);

/** Who must have started, for a person to be the one to move. @type {(position: Position) => Starter} */
export const starterFor = (position) => (position.turn?.seat === "second" ? "computer" : "human");

/** @type {<Kind extends Entry>(entry: Kind, path: string[]) => Kind} */
export const withVariation = (entry, path) => ({ ...entry, tree: withLine(entry.tree, path) });

/**
 * A move in play. In a game that is over, or may be, it is a variation.
 * @type {(game: Game, path: string[], level: string, rival?: string) => Game}
 */
export function withMove(game, path, level, rival) {
  const tried = withVariation(game, path);
  if (game.result || (game.isUnjudged && !startsWith(path, game.played))) return tried;
  const faced = rival ? [...new Set([...game.faced, rival])] : game.faced;
  return { ...tried, played: path, tree: promoted(tried.tree, path), level, faced, isUnjudged: true };
}

/**
 * Where the level changed on the way, a loss goes to the strongest that played, and anything else to
 * the weakest. A game of people and computer counts for nobody.
 * @type {(game: Game, end: Position) => Scored | undefined}
 */
function scoring(game, { winner, levels }) {
  const isOfPeople = game.faced.includes(HUMAN);
  const seat = isOfPeople ? "first" : ownSeat(game);
  /** @type {Scored["outcome"]} */
  let outcome = "draws";
  if (winner) outcome = winner === seat ? "wins" : "losses";
  if (isOfPeople) return game.faced.length === 1 ? { rival: HUMAN, outcome } : undefined;
  const rival = levels.filter((level) => game.faced.includes(level)).at(outcome === "losses" ? -1 : 0);
  return rival && { rival, outcome };
}

/** With what the service says of the position after its last move. @type {(game: Game, end: Position) => Game} */
export function judged(game, end) {
  if (!game.isUnjudged || !isSameLine(game.played, end.steps)) return game;
  const [guess, ...otherGuesses] = game.otherGuesses ?? [];
  if (end.turn && guess) return { ...game, played: guess, tree: promoted(game.tree, guess), otherGuesses };
  const known = { ...game, isUnjudged: false, otherGuesses: undefined };
  if (end.turn) return known;
  const scored = scoring(game, end);
  const level = scored && scored.rival !== HUMAN ? scored.rival : game.level;
  return { ...known, level, result: { winner: end.winner, scored: game.counts ? scored : undefined } };
}

/** @type {(game: Game, moves: string[]) => Review | undefined} */
export const reviewOf = (game, moves) => game.reviews.find((review) => isSameLine(review.moves, moves))?.found;

/** @type {(game: Game, moves: string[], found: Review) => Game} */
export function withReview(game, moves, found) {
  return reviewOf(game, moves) ? game : { ...game, reviews: [...game.reviews, { moves, found }] };
}

/** Every move that a review has seen, with the steps before it. @type {(game: Game, language: string) => (Omit<Review["moves"][number], "before"> & {index: number, seat?: Seat, before: string[], path: string[], remark: string})[]} */
export const reviewedMoves = (game, language) =>
  game.reviews.flatMap(({ moves, found }) =>
    found.moves.map((move, index) => {
      const before = moves.slice(0, moves.indexOf(move.cell));
      const remark = move.role === "set_up" ? "" : (found.languages[language]?.comments[index] ?? "");
      return { ...move, index, seat: found.played_by[index], before, path: [...before, move.cell], remark };
    }),
  );

/** Whether opening `fresh` would only repeat an entry that is kept. @type {(kept: Entry, fresh: Entry) => boolean} */
export function isTwin(kept, fresh) {
  /** @type {(entry: Entry) => string} */
  const identity = (entry) => {
    if (entry.kind === "study") return JSON.stringify([entry.name, entry.notes]);
    const computer = entry.opponent === "computer" && [entry.first, entry.level];
    return JSON.stringify([entry.played, entry.opponent, computer, entry.names, entry.result?.stated, entry.notes]);
  };
  if (kept.game !== fresh.game || identity(kept) !== identity(fresh)) return false;
  const { nodes, remarks } = fresh.tree;
  const isBare = fresh.kind === "game" && nodes.length === fresh.played.length && Object.keys(remarks).length === 0;
  return isBare || JSON.stringify(kept.tree) === JSON.stringify(fresh.tree);
}
