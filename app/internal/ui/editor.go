package ui

import (
	"github.com/podium/podium/app/internal/box"
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// editor is a field, below the preview of a text that is too large for it.
func editor(d *state.Desk, f state.Field, placeholder words.Phrase, more ...Part) Node {
	text := d.Box(f).Text()
	if text.Held {
		placeholder = "Paste here to replace it"
	}
	return El("div.editor", ClassIf(text.Held, "holding"),
		held(d, f, text),
		El("textarea#"+string(f), AttrSay("placeholder", placeholder), Parts(more),
			Attr("spellcheck", "false"), Attr("autocomplete", "off"), Attr("autocapitalize", "off"),
			On("input", func(e Event) { d.Type(f, e.Value()) }),
		),
		El("input#"+string(f)+"-file", Attr("type", "file"), Bool("hidden", true)),
	)
}

// history is the Undo and Redo buttons of a box, once it has changed. Their IDs
// end in suffix.
func history(d *state.Desk, f state.Field, suffix string, undoLabel, redoLabel words.Phrase) Parts {
	b := d.Box(f)
	changed := b.CanUndo() || b.CanRedo()
	return Parts{
		If(changed, Action(UndoIcon, "Undo", b.CanUndo(), func() { d.Undo(f) }, Attr("id", "undo"+suffix), LabelSay(undoLabel))),
		If(changed, Action(RedoIcon, "", b.CanRedo(), func() { d.Redo(f) }, Attr("id", "redo"+suffix), LabelSay(redoLabel), AttrSay("title", "Redo"))),
	}
}

// place is a message about a place in a box. A click selects that place, unless
// the text is held and so has nothing to select.
func place(d *state.Desk, f state.Field, at *problem.Error, sentence Text) Node {
	if d.Box(f).Text().Held {
		return El("p", sentence)
	}
	return El("button.place", Attr("type", "button"), OnClick(func() { d.Point(f, at) }), sentence)
}

func held(d *state.Desk, f state.Field, text box.Text) Node {
	if !text.Held {
		return Node{}
	}
	name := Text(text.Name)
	if name == "" {
		name = Say("Large text")
	}
	return El("div.held",
		El("div.row",
			El("p", El("strong", name), Text(" · "), Said(byteSize(text.Size))),
			Button(CrossIcon, "Remove", func() { d.Clear(f) }),
		),
		If(text.Value != "", El("pre", Text(text.Preview()))),
	)
}

func byteSize(n int) words.Message {
	switch {
	case n >= 1e6:
		return words.Say("%.1f MB", float64(n)/1e6)
	case n >= 1e3:
		return words.Say("%d kB", n/1e3)
	}
	return words.Plural(n, "%s byte", "%s bytes")
}

// excerpt shows a place in a held text, where there is nothing to select.
func excerpt(text box.Text, at *problem.Error) Node {
	if !text.Held || text.Value == "" {
		return Node{}
	}
	before, culprit, after := text.Excerpt(at.Start, at.End)
	return El("pre.excerpt", Text(before), El("mark", Text(culprit)), Text(after))
}

func notes(list []words.Message) Node {
	return If(len(list) > 0, El("ul.notes", Each(list, func(_ int, note words.Message) Node { return El("li", Sentence(note)) })))
}
