// Reviews all of one player's games in a collection. Each game's digest is kept, so none is reviewed twice.

import * as engine from "../service/engine.js";
import { say } from "../words.js";
import { withFile } from "./files.js";
import { edit } from "./kept.js";
import { afresh } from "./view.js";

/** @import {Coaching, MissedWin, Question, State} from "../types.js" */
/** @import {Digest, NumberedDigest} from "../wire.js" */

const DIGEST_PREFIX = "digest ";

/** @type {(state: State, changes: Partial<Coaching>) => State} */
const withCoaching = (state, changes) =>
  withFile(state, { coaching: state.file?.coaching && { ...state.file.coaching, ...changes } });

/** @type {(state: State) => NumberedDigest[]} */
export const digestsSoFar = ({ file, kept }) =>
  (file?.coaching?.player?.games ?? []).flatMap(({ number, key }) => {
    const digest = kept[DIGEST_PREFIX + key];
    return digest ? [{ number, digest }] : [];
  });

/** @type {(state: State) => boolean} */
export function isCoaching(state) {
  const { isStopped = true, player } = state.file?.coaching ?? {};
  return !isStopped && (!player || digestsSoFar(state).length < player.games.length);
}

/** @type {(state: State) => State} */
export function toggleCoaching(state) {
  const search = state.file?.search.trim();
  if (isCoaching(state)) return withCoaching(state, { isStopped: true });
  if (!search) return { ...state, notice: { text: () => say("page-review-all-help") } };
  const coaching = { search, isStopped: false };
  return withFile({ ...afresh(state), failures: {} }, { coaching });
}

/** @type {(state: State) => Question[]} */
export function coachQuestions(state) {
  const { file, kept, tab } = state;
  if (!file?.coaching) return [];
  const { search, player, isStopped, summed } = file.coaching;
  /** @type {Question[]} */
  const questions = [];
  if (!player && !isStopped) {
    questions.push({
      key: `player ${file.id} ${search}`,
      ask: (signal) => engine.player(file.content, search, signal),
      onAnswer: (now, found) => withCoaching(now, { player: found }),
      onRefusal: (now) => {
        const { refusal = "" } = now.failures[`player ${file.id} ${search}`] ?? {};
        return {
          ...withFile(now, { coaching: undefined }),
          notice: { text: () => say("page-problem", { cause: refusal }) },
        };
      },
    });
  }
  if (!player) return questions;
  const due = player.games.find(({ key }) => !kept[DIGEST_PREFIX + key]);
  if (due && !isStopped) {
    questions.push({
      key: `digest ${file.id} ${due.key}`,
      ask: (signal) => engine.digest(file.content, player.name, due.number, signal),
      onAnswer: (now, digest) => edit(now, DIGEST_PREFIX + due.key, () => digest),
    });
  }
  const digests = digestsSoFar(state);
  const key = `summary ${file.id} ${player.name} ${tab.settings.language} ${digests.length}`;
  if (digests.length > 0 && key !== summed) {
    questions.push({
      key,
      ask: (signal) => engine.summary(digests, signal),
      onAnswer: (now, summary) => withCoaching(now, { summary, summed: key }),
    });
  }
  return questions;
}

/** Those of the game that is chosen, in every collection that was reviewed. @type {(state: State) => MissedWin[]} */
export const missedInCollections = ({ kept, tab }) =>
  Object.keys(kept).flatMap((key) => {
    /** @type {Partial<Digest>} */
    const { game, slips } = key.startsWith(DIGEST_PREFIX) ? kept[key] : {};
    const missed = game === tab.game && Array.isArray(slips) ? slips.filter(({ kind }) => /^missed/.test(kind)) : [];
    return missed.map(({ steps }) => ({ key: steps.join(" "), steps }));
  });
