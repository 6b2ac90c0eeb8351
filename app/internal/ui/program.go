package ui

import (
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/program"
	"github.com/podium/podium/app/internal/state"
)

// programCard collects the user's program, and tries it.
func programCard(s *state.State) Node {
	d := s.Desk
	trials, text := &d.Trials, d.Code.Text()
	busy := trials.Report.Stage.UnderWay()
	return El("section#program.card", Attr("data-field", "code"), ClassIf(text.Blank(), "empty"),
		El("div.row",
			El("h2", El("label", Attr("for", "code"), Say("Your program"))),
			El("div.actions",
				Action(NoIcon, "Run", !busy, trials.Run, Attr("id", "run"), Class("chip"), AttrSay("title", "Run it on the input (Ctrl+Enter)")),
				Action(NoIcon, "Find my bug", !busy, trials.Find, Attr("id", "find"), Class("chip"), ClassIf(!text.Blank(), "solid")),
				Button(CrossIcon, "Stop", trials.Stop, Attr("id", "stop"), Class("chip"), Bool("hidden", !busy)),
			),
		),
		report(d),
		El("div.code", ClassIf(text.Held, "holding"),
			editor(d, state.CodeField, "Paste C++, C or Python"),
			El("div#code-editor"),
		),
		programTools(s),
	)
}

func programTools(s *state.State) Node {
	d := s.Desk
	blank := d.Code.Text().Blank()
	var note Text
	switch s.Editor {
	case state.EditorLoading:
		note = Say("Loading the editor (0.2 MB)…")
	case state.EditorFailed:
		note = Say("The editor did not arrive. This box works too.")
	}
	return El("div.row.tools",
		El("div#code-language.chips", Role("group"), LabelSay("Language"), Each(program.Languages(), func(_ int, l program.Language) Node {
			return Button(NoIcon, "", func() { d.ChooseLanguage(l) }, Text(l.Title()), Bool("aria-pressed", l == d.Language()))
		})),
		El("span.aside", Role("status"), note),
		If(s.Editor == state.EditorLoading, El("progress", Label(note))),
		If(blank, Button(NoIcon, "Use a starter", d.UseStarter, Attr("id", "starter"))),
		history(d, state.CodeField, "-code", "Undo in your program", "Redo in your program"),
		Button(OpenIcon, "Open", func() { d.ChooseFile(state.CodeField) }, LabelSay("Open a program file")),
		If(!blank, Button(CrossIcon, "Clear", func() { d.Clear(state.CodeField) }, Attr("id", "clear-code"), LabelSay("Clear your program"))),
	)
}

// codeOffer is for a program that was pasted into the input.
func codeOffer(d *state.Desk) Node {
	return If(d.InputIsCode(), El("div.box.offer", Role("status"),
		El("p", Say("This looks like a program, not an input.")),
		Button(SendIcon, "Move it to Your program", d.MoveCode, Attr("id", "move-code"), Class("solid")),
	))
}
