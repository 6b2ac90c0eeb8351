package ui

import (
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/picture"
	"github.com/podium/podium/app/internal/state"
)

// figure is the card around the picture.
func figure(d *state.Desk) Node {
	var body Node
	switch {
	case d.Refusal != nil:
		body = El("p.blank", Text("The picture appears when the input can be read."))
	case d.Input.Text().Blank():
		body = El("p.blank", Text("Paste an input or pick a sample, and its picture appears here."))
	case d.Solution == nil || d.Fresh:
		body = El("p.blank", Text("Drawing…"))
	default:
		body = Component(&picture.Picture{Problem: d.Problem.ID, Revision: d.Revision.Count(), Source: source{d}})
	}
	return El("section#picture.card", Attr("aria-labelledby", "picture-title"),
		El("div.row", El("h2#picture-title", Text("Why it is right"))), body)
}

// source lets a picture draw a desk.
type source struct{ *state.Desk }

func (s source) Scene() picture.Scene {
	return picture.Scene{Solution: s.Solution, Output: s.Output.Text().Value, Verdict: s.Verdict}
}
