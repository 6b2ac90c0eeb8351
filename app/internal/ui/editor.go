package ui

import (
	"fmt"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/words"
)

// editor is a field, below the preview of a text that is too large for it.
func editor(s *state.State, f state.Field, text state.Text, placeholder string, more ...Part) Node {
	if text.Held {
		placeholder = "Type or paste here to replace it"
	}
	return El("div.editor", ClassIf(text.Held, "holding"),
		held(s, f, text),
		El("textarea#"+string(f), Attr("placeholder", placeholder), Parts(more),
			Attr("spellcheck", "false"), Attr("autocomplete", "off"), Attr("autocapitalize", "off"),
			On("input", func(e Event) { s.Type(f, e.Value()) }),
			On("keydown", func(e Event) {
				if e.Key() == "Control+z" && s.UndoKey() {
					e.PreventDefault()
				}
			}),
		),
		El("input#"+string(f)+"-file", Attr("type", "file"), Bool("hidden", true)),
	)
}

func held(s *state.State, f state.Field, text state.Text) Node {
	if !text.Held {
		return Node{}
	}
	name := text.Name
	if name == "" {
		name = "Large text"
	}
	return El("div.held",
		El("div.row",
			El("p", El("strong", Text(name)), Text(" · "+byteSize(text.Size))),
			Button(CrossIcon, "Remove", func() { s.Clear(f) }),
		),
		If(text.Value != "", El("pre", Text(text.Preview()))),
	)
}

func byteSize(n int) string {
	switch {
	case n >= 1e6:
		return fmt.Sprintf("%.1f MB", float64(n)/1e6)
	case n >= 1e3:
		return fmt.Sprintf("%d kB", n/1e3)
	}
	return words.Count(n, "byte")
}

// excerpt shows a place in a held text, where there is nothing to select.
func excerpt(text state.Text, start, end int) Node {
	if !text.Held || text.Value == "" {
		return Node{}
	}
	before, culprit, after := text.Excerpt(start, end)
	return El("pre.excerpt", Text(before), El("mark", Text(culprit)), Text(after))
}

func notes(list []string) Node {
	return If(len(list) > 0, El("ul.notes", Each(list, func(_ int, note string) Node {
		return El("li", Text(words.Sentence(note)))
	})))
}
