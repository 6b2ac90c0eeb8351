package ui

import (
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
)

// outputCard collects the user's output.
func outputCard(s *state.State) Node {
	d := s.Desk
	return El("section.card", Attr("data-field", "answer"),
		El("div.row",
			El("h2", El("label", Attr("for", "answer"), Say("Your output"))),
			history(d, state.OutputField, "-answer", "Undo in your output", "Redo in your output"),
			Button(OpenIcon, "Open", func() { d.ChooseFile(state.OutputField) }, LabelSay("Open an output file")),
			Button(CrossIcon, "Clear", func() { d.Clear(state.OutputField) }, Attr("id", "clear-answer"), LabelSay("Clear your output")),
		),
		editor(d, state.OutputField, "Paste what your program printed", Bool("aria-invalid", refused(d)), Attr("aria-describedby", "verdict")),
	)
}
