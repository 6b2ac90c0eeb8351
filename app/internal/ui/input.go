package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// inputCard collects the input, and says what is wrong with it.
type inputCard struct {
	app.Compo
	Props
}

func (c *inputCard) Render() app.UI {
	s, d := c.State, c.State.Desk
	undo, redo := d.CanUndo()
	return El("section.card",
		El("div.row",
			El("h2", El("label", Attr("for", "input"), Text("Input"))),
			If(undo || redo, Action(UndoIcon, "Undo", undo, s.Undo, Attr("id", "undo"))),
			If(undo || redo, Action(RedoIcon, "", redo, s.Redo, Label("Redo"), Attr("title", "Redo"))),
			Button(OpenIcon, "Open", func() { s.ChooseFile(state.InputField) }, Label("Open an input file")),
			Button(CrossIcon, "Clear", func() { s.Clear(state.InputField) }, Attr("id", "clear")),
		),
		editor(s, state.InputField, d.Input, "Paste or type an input, or drop a file",
			Bool("aria-invalid", d.Refusal != nil), Attr("aria-describedby", "error")),
		c.refusal(),
		notes(c.notes()),
		unsaved(d.Unsaved),
		El("div.chips", Role("group"), Label("Samples"), Each(d.Problem.Samples, func(i int, sample problem.Sample) Node {
			return Button(NoIcon, sample.Name, func() { s.Load(sample.Input) }, Class("chip"), Bool("aria-pressed", i == d.Sample()))
		})),
		Component(&generator{Props: c.Props, Problem: d.Problem.ID}),
	).UI()
}

func (c *inputCard) refusal() Node {
	s, d := c.State, c.State.Desk
	var message, more Parts
	switch at := problem.AsError(d.Refusal); {
	case at != nil:
		message = Parts{
			OnClick(func() { s.Point(state.InputField, at) }),
			El("button.place", Attr("type", "button"), Text(words.Sentence(at.Error()))),
		}
		more = Parts{excerpt(d.Input, at.Start, at.End)}
		if other, err := solver.Find(at.Fits); err == nil {
			more = append(more, Button(NoIcon, "Solve it as "+other.ShortTitle, func() { s.MoveTo(other.ID) },
				Attr("id", "switch"), Class("solid")))
		}
	case d.Refusal != nil:
		message = Parts{Text(words.Sentence(d.Refusal.Error()))}
	}
	return El("div", ClassIf(d.Refusal != nil, "box bad"), El("div#error", Attr("aria-live", "polite"), message), more)
}

func (c *inputCard) notes() (list []string) {
	d := c.State.Desk
	if r := d.Input.Recipe; r.Shape != "" {
		list = []string{fmt.Sprintf("generated: %s, size %s, seed %d", r.Shape, words.Number(r.Size), r.Seed)}
	}
	switch refusal := problem.AsError(d.Refusal); {
	case d.Solution != nil:
		return append(list, d.Solution.Remarks().Notes...)
	case refusal != nil:
		return refusal.Notes
	}
	return list
}

func unsaved(why error) Node {
	if why == nil {
		return Node{}
	}
	return El("p#unsaved.aside", WarnIcon, Text(words.Sentence(why.Error())))
}
