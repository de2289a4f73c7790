// Opening records, and picking from a collection.

import * as engine from "../service/engine.js";
import { newGame, newId, newStudy } from "./entry.js";
import { changeEntry, twinOf } from "./kept.js";
import { openEntry } from "./navigation.js";
import { ROOT } from "./tree.js";
import { afresh, answerTo, place } from "./view.js";

/** @import {Entry, OpenFile, Question, State} from "../types.js" */
/** @import {ImportReply, ListReply} from "../wire.js" */

/** The properties of a record's first node that hold a study's name, and say that it is one. */
export const NAME_PROPERTY = "GN";
export const STUDY_PROPERTY = "XSTUDY";

const TYPING_MILLISECONDS = 250;

/** @type {(read: ImportReply, file: OpenFile) => Entry} */
function entryFrom(read, file) {
  const { game, steps, tree, notes, result, opponent } = read;
  const names = read.names.some(Boolean) ? read.names : undefined;
  const properties = new Map(tree.remarks[ROOT]?.properties);
  const isLibrary = opponent === "none" && !names && !result && tree.nodes.length > steps.length;
  if (isLibrary || properties.has(STUDY_PROPERTY)) {
    const name = properties.get(NAME_PROPERTY) ?? file.name.replace(/\.\w+$/, "");
    return newStudy(game, [], { name, tree, notes });
  }
  const stated = read.status === "playing" && result ? result : undefined;
  return newGame({
    game,
    origin: "imported",
    played: steps,
    tree,
    notes,
    names,
    opponent,
    first: read.first ?? "human",
    level: read.level ?? "",
    result: result ? { winner: read.winner, stated } : undefined,
  });
}

/** @type {(state: State, file: OpenFile) => State} */
function read(state, file) {
  const game = file.readAs === "current" ? state.tab.game : file.readAs;
  /** @type {Question<ImportReply>} */
  const request = {
    key: `import ${newId()}`,
    ask: (signal) => engine.read(file.content, { game, usual: state.tab.game, number: file.number }, signal),
    onAnswer(now, reply) {
      const fresh = entryFrom(reply, file);
      const twin = twinOf(now, fresh);
      const opened = openEntry(twin ? now : changeEntry(now, fresh, (old) => old), twin ?? fresh);
      const mayHoldMore = file.mayHoldMore || reply.has_more;
      return { ...opened, file: { ...(now.file ?? file), entry: (twin ?? fresh).id, mayHoldMore } };
    },
    // Its other games may be whole.
    onRefusal: (now) => withFile(now, { mayHoldMore: true }),
    isFinal: true,
  };
  return { ...afresh(state), file: { ...file, entry: undefined }, request };
}

/** @type {(state: State, content: Blob, name: string) => State} */
export const openFile = (state, content, name) => read(state, { id: newId(), content, name, readAs: "", search: "" });

/** The file whose game is on the board, or that could not be read. @type {(state: State) => OpenFile | undefined} */
export function fileInHand(state) {
  const { file, request } = state;
  const isInHand = file?.entry ? file.entry === place(state)?.id : request?.key.startsWith("import");
  return isInHand ? file : undefined;
}

/** @type {(state: State, readAs: string) => State} */
export function readAgainAs(state, readAs) {
  const file = fileInHand(state);
  return file ? read(state, { ...file, readAs }) : state;
}

/** @type {(state: State, number: number) => State} */
export const pickGame = (state, number) => (state.file ? read(state, { ...state.file, number }) : state);

/** @type {(state: State, search: string) => State} */
export const searchFile = (state, search) => withFile(state, { search });

/** @type {(state: State, search?: string) => Question<ListReply> | undefined} */
export function listQuestion({ file, tab }, search = file?.search ?? "") {
  if (!file?.mayHoldMore) return undefined;
  return {
    key: `list ${file.id} ${tab.settings.language} ${search}`,
    async ask(signal) {
      if (search) await new Promise((resolve) => setTimeout(resolve, TYPING_MILLISECONDS));
      try {
        return await engine.list(file.content, search, signal);
      } catch (error) {
        // Opening it has said why.
        if (error instanceof engine.Refusal) return { count: 0, games: [] };
        throw error;
      }
    },
  };
}

/** @type {(state: State) => number} */
export const gamesInFile = (state) => answerTo(state, listQuestion(state, ""))?.count ?? 0;

/** @type {(state: State, changes: Partial<OpenFile>) => State} */
export const withFile = (state, changes) => ({ ...state, file: state.file && { ...state.file, ...changes } });
