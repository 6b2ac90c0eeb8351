// Shows errors and warnings in the code. Each sentence stands under its line,
// because a tooltip is out of reach of a finger and of the keyboard.

import { type EditorState, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Mark } from "../contract.ts";

class Sentence extends WidgetType {
  constructor(readonly mark: Mark) {
    super();
  }

  override eq({ mark }: Sentence): boolean {
    return mark.text === this.mark.text && mark.severity === this.mark.severity;
  }

  override toDOM(): HTMLElement {
    const row = document.createElement("div");
    row.className = `mark-text mark-${this.mark.severity}`;
    const text = document.createElement("span");
    text.textContent = this.mark.text;
    row.append(text);
    return row;
  }
}

function decorate(mark: Mark, state: EditorState): Range<Decoration>[] {
  const line = state.doc.line(Math.min(mark.line, state.doc.lines));
  const ranges = [
    Decoration.line({ class: `mark-line mark-${mark.severity}` }).range(line.from),
    Decoration.widget({ widget: new Sentence(mark), block: true, side: 1 }).range(line.to),
  ];
  if (mark.column > 0 && line.length > 0) {
    const place = line.from + Math.min(mark.column, line.length) - 1;
    const word = state.wordAt(place);
    const end = Math.max(word?.to ?? 0, place + 1);
    ranges.push(Decoration.mark({ class: "mark-word" }).range(place, end));
  }
  return ranges;
}

export const replaceMarks = StateEffect.define<Mark[]>();

/** The marks move with the text as it is edited. */
export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, transaction) {
    const replacement = transaction.effects.find((effect) => effect.is(replaceMarks));
    if (!replacement) {
      return decorations.map(transaction.changes);
    }
    const placed: Mark[] = replacement.value.filter(({ line }: Mark) => line > 0);
    const ranges = placed.flatMap((mark) => decorate(mark, transaction.state));
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
