// The student's code, in CodeMirror.

import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";

/** @import {Dialect} from "./types.js" */

/** In the page's own colours, which suit its light and its dark paper. */
const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--blue)", fontWeight: "bold" },
  { tag: tags.string, color: "var(--green)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--amber)" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
]);

export class Editor {
  #view;
  #onChange;

  /**
   * @param {HTMLElement} parent
   * @param {(code: string) => void} onChange
   */
  constructor(parent, onChange) {
    this.#view = new EditorView({ parent });
    this.#onChange = onChange;
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /** Another program, with an undo history of its own. @type {(code: string, dialect: Dialect) => void} */
  show(code, dialect) {
    const extensions = [
      basicSetup,
      dialect === "python" ? [python(), indentUnit.of("    ")] : javascript(),
      syntaxHighlighting(COLOURS),
      keymap.of([indentWithTab]),
      lintGutter(),
      EditorView.contentAttributes.of({ "aria-labelledby": "code-heading", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.#onChange(this.code)),
    ];
    this.#view.setState(EditorState.create({ doc: code, extensions }));
  }

  /** Undo brings the old code back. @param {string} code */
  replace(code) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: code } });
  }

  /** Marks a line, or none. @type {(number: number | undefined, message: string) => void} */
  mark(number, message) {
    const { state } = this.#view;
    const line = number && number <= state.doc.lines ? state.doc.line(number) : undefined;
    const marks = line ? [{ from: line.from, to: line.to, severity: /** @type {const} */ ("error"), message }] : [];
    this.#view.dispatch(setDiagnostics(state, marks));
  }
}
