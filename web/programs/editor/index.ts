// The code editor: CodeMirror behind the contract's EditorModule.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, indentLess, indentMore } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Annotation, type ChangeSpec, Compartment, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import type { Editor, EditorModule, Language } from "../contract.ts";
import { marks, replaceMarks } from "./marks.ts";
import { theme, useConstructedSheet } from "./theme.ts";

const grammars: Record<Language, Extension> = { c: cppLanguage, cpp: cppLanguage, python: pythonLanguage };
const indent = "    ";

/** Tags a change that the page made, and need not be told of. */
const fromPage = Annotation.define<boolean>();

/** Indents the selected lines, or else types an indent. After Escape, CodeMirror lets Tab move the focus. */
function tab(view: EditorView): boolean {
  if (!view.state.selection.main.empty) {
    return indentMore(view);
  }
  view.dispatch(view.state.replaceSelection(indent), { scrollIntoView: true, userEvent: "input" });
  return true;
}

/** Returns the one change that leaves the common start and end alone, so that the view stays where it is. */
function difference(old: string, text: string): ChangeSpec {
  const shorter = Math.min(old.length, text.length);
  let start = 0;
  while (start < shorter && old[start] === text[start]) {
    start++;
  }
  let end = 0;
  while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) {
    end++;
  }
  return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}

/** Returns what the editable element takes over from the text area. */
function attributesOf(area: HTMLTextAreaElement): Record<string, string> {
  const label = area.getAttribute("aria-label") ?? area.labels[0]?.textContent ?? "";
  const attributes: Record<string, string> = { id: area.id, "aria-label": label, tabindex: "0" };
  for (const name of ["aria-labelledby", "aria-describedby"]) {
    const value = area.getAttribute(name);
    if (value) {
      attributes[name] = value;
    }
  }
  return attributes;
}

function mount(area: HTMLTextAreaElement, parent: HTMLElement, changed: (text: string) => void): Editor {
  const hadFocus = document.activeElement === area;
  const grammar = new Compartment();
  const view = new EditorView({
    parent,
    doc: area.value,
    selection: { anchor: area.selectionStart, head: area.selectionEnd },
    extensions: [
      grammar.of(grammars.cpp),
      theme,
      marks,
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      area.placeholder ? placeholder(area.placeholder) : [],
      indentUnit.of(indent),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      keymap.of([{ key: "Tab", run: tab, shift: indentLess }, ...closeBracketsKeymap, ...defaultKeymap]),
      EditorView.contentAttributes.of(attributesOf(area)),
      EditorView.updateListener.of(({ state, transactions }) => {
        if (transactions.some((transaction) => transaction.docChanged && !transaction.annotation(fromPage))) {
          changed(state.doc.toString());
        }
      }),
    ],
  });

  // A label focuses only a form's own controls.
  for (const label of area.labels) {
    label.addEventListener("click", () => view.focus());
  }
  if (hadFocus) {
    view.focus();
    view.dispatch({ scrollIntoView: true });
  }
  area.removeAttribute("id");
  area.hidden = true;

  return {
    setText(text) {
      const old = view.state.doc.toString();
      const plain = view.state.toText(text).toString(); // with the editor's line ends
      if (plain !== old) {
        view.dispatch({ changes: difference(old, plain), annotations: fromPage.of(true) });
      }
    },
    setLanguage(language) {
      if (grammar.get(view.state) !== grammars[language]) {
        view.dispatch({ effects: grammar.reconfigure(grammars[language]) });
      }
    },
    setMarks(list) {
      view.dispatch({ effects: replaceMarks.of(list) });
    },
    select(start, end) {
      const { length } = view.state.doc;
      const selection = { anchor: Math.min(start, length), head: Math.min(end, length) };
      view.focus();
      view.dispatch({ selection, effects: EditorView.scrollIntoView(selection.head, { yMargin: 48 }) });
    },
  };
}

useConstructedSheet();

export default { mount } satisfies EditorModule;
