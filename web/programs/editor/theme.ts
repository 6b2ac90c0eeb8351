// How the editor looks. Its colours are the page's, so it follows light and dark.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { StyleModule } from "style-mod";

/**
 * CodeMirror puts its rules into a <style> element, which the page's policy forbids.
 * This sends them to a constructed style sheet instead.
 */
export function useConstructedSheet(): void {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  StyleModule.mount = (_root, modules) => {
    const rules = [modules].flat().map((module) => module.getRules());
    sheet.replaceSync(rules.join("\n"));
  };
}

const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction, tags.meta], color: "var(--accent)", fontWeight: "600" },
  { tag: tags.typeName, color: "var(--accent)" },
  { tag: [tags.string, tags.character, tags.escape], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--warn)" },
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "600" },
]);

const frame = EditorView.theme({
  "&": {
    height: "100%",
    overflow: "hidden",
    border: "1px solid var(--edge)",
    borderRadius: "8px",
    background: "var(--card)",
    color: "var(--ink)",
    fontSize: "0.8125rem",
  },
  // A phone zooms in on a field whose text is smaller.
  "@media (pointer: coarse), (max-width: 40rem)": { "&": { fontSize: "max(16px, 1rem)" } },
  "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "-1px" },
  ".cm-scroller": { overflow: "auto", fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content": { padding: "0.5rem 0", caretColor: "var(--ink)", outline: "none" },
  ".cm-line": { padding: "0 0.6rem" },
  ".cm-placeholder": { color: "var(--soft)" },
  ".cm-gutters": { border: "0", background: "var(--well)", color: "var(--soft)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.2em", padding: "0 0.45em" },
  ".cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLineGutter": { background: "var(--accent-wash)", color: "var(--ink)" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--accent-wash)", outline: "1px solid var(--edge)" },
  "&.cm-focused .cm-nonmatchingBracket": { background: "var(--bad-wash)" },
  ".cm-specialChar": { color: "var(--bad)" },

  ".mark-error": { "--mark": "var(--bad)", "--mark-wash": "var(--bad-wash)" },
  ".mark-warning": { "--mark": "var(--warn)", "--mark-wash": "var(--warn-wash)" },
  ".mark-line, .mark-text": { background: "var(--mark-wash)", boxShadow: "inset 3px 0 var(--mark)" },
  ".mark-word": { textDecoration: "underline wavy var(--mark)", textUnderlineOffset: "0.2em" },
  // The sentence wraps within what is in view, however long the lines of code are.
  ".mark-text": { padding: "0 0.6rem 0.3rem", contain: "inline-size" },
  ".mark-text span": {
    display: "block",
    maxWidth: "calc(100cqw - 4.5rem)",
    color: "var(--mark)",
    font: "0.8125rem / 1.4 Inter, system-ui, sans-serif",
    whiteSpace: "normal",
  },
  "&.cm-editor": { containerType: "inline-size" },
});

export const theme = [frame, syntaxHighlighting(highlighting)];
