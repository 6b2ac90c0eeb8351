package ui

import (
	"cmp"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// inputCard collects the input, and says what is wrong with it.
func inputCard(s *state.State) Node {
	d := s.Desk
	refusal := cmp.Or(d.BrokenLink(), d.Refusal)
	return El("section.card", Attr("data-field", "input"),
		El("div.row",
			El("h2", El("label", Attr("for", "input"), Say("Input"))),
			history(d, state.InputField, "", "Undo in the input", "Redo in the input"),
			Button(CopyIcon, "Copy", d.CopyInput, Attr("id", "copy-input"), LabelSay("Copy the input"), Bool("disabled", d.Input.Text().Value == "")),
			Button(OpenIcon, "Open", func() { d.ChooseFile(state.InputField) }, LabelSay("Open an input file")),
			Button(CrossIcon, "Clear", func() { d.Clear(state.InputField) }, Attr("id", "clear")),
		),
		editor(d, state.InputField, "Paste an input or a table, or drop a file",
			Bool("aria-invalid", refusal != nil), Attr("aria-describedby", "error")),
		inputRefusal(s, refusal),
		linkOffer(d),
		codeOffer(d),
		Component(&tableTools{Props: propsOf(s)}),
		notes(inputNotes(d)),
		unsaved(d),
		El("div.chips", Role("group"), LabelSay("Samples"), Each(d.Samples(), func(i int, sample problem.Sample) Node {
			return Button(NoIcon, "", func() { d.ShowSample(sample) }, Prose(sample.Name), Class("chip"), Bool("aria-pressed", i == d.Sample()))
		})),
		Component(&generator{Props: propsOf(s)}),
	)
}

func inputRefusal(s *state.State, refusal error) Node {
	d := s.Desk
	var message Node
	var more Parts
	switch at := problem.AsError(refusal); {
	case at != nil:
		message = place(d, state.InputField, at, Explain(at))
		more = Parts{excerpt(d.Input.Text(), at)}
		if other, err := solver.Find(at.Fits); err == nil {
			more = append(more, Button(NoIcon, "", func() { s.MoveTo(other.ID) }, Say("Solve it as %s", Prose(other.ShortTitle)),
				Attr("id", "switch"), Class("solid")))
		}
	case refusal != nil:
		message = El("p", Explain(refusal))
	}
	return El("div", ClassIf(refusal != nil, "box bad"), El("div#error", Attr("aria-live", "polite"), message), more)
}

func linkOffer(d *state.Desk) Node {
	return If(d.OffersLink(), El("div#offer.box.offer", Role("status"),
		El("p", Say("You pasted a link to Podium, so the input is as it was.")),
		El("div.chips",
			Button(LinkIcon, "Open the link", func() { d.AnswerOffer(true) }, Class("solid")),
			Button(NoIcon, "No, thanks", func() { d.AnswerOffer(false) }),
		),
	))
}

func inputNotes(d *state.Desk) (list []words.Message) {
	if input := d.Input.Text(); input.Generated() {
		list = []words.Message{generatedFrom(input.Recipe)}
	}
	switch refusal := problem.AsError(d.Refusal); {
	case d.Table != nil:
		return d.Table.Notes
	case d.Solution != nil:
		return append(list, d.Solution.Remarks().NotesSaid...)
	case refusal != nil:
		return refusal.NotesSaid
	}
	return list
}

func generatedFrom(r problem.Recipe) words.Message {
	return words.Say("generated: %s, size %s, seed %d", r.Shape, words.Number(r.Size), r.Seed)
}
