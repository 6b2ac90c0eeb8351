package ui

import (
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/picture"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/problem"
)

// figure is the card around the picture.
func figure(d *state.Desk) Node {
	title := "Why it is right"
	switch {
	case d.Refusal != nil:
		title = "What an input looks like"
	case refused(d) && d.Verdict.Status == problem.WrongAnswer:
		title = "Where your output goes wrong"
	case refused(d):
		title = "What a right answer looks like"
	}
	var body Node
	switch {
	case d.Refusal != nil:
		body = example(d.Problem.Info)
	case d.Input.Text().Blank():
		body = El("p.blank", Text("Paste an input or pick a sample, and its picture appears here."))
	case d.Solution == nil || d.Fresh:
		body = El("p.blank", Text("Drawing…"))
	default:
		body = Component(&picture.Picture{Problem: d.Problem.ID, Revision: d.Revision.Count(), Source: source{d}})
	}
	return El("section#picture.card", Attr("aria-labelledby", "picture-title"),
		El("div.row", El("h2#picture-title", Text(title))), body)
}

// example shows the format of the input, with the shortest sample.
func example(p problem.Info) Node {
	shortest := p.Samples[0].Input
	for _, sample := range p.Samples {
		if len(sample.Input) < len(shortest) {
			shortest = sample.Input
		}
	}
	return El("div.stack.example",
		El("p", Text(p.InputFormat)),
		El("pre#example", Text(shortest)),
		El("p.aside", Text("The picture comes back as soon as your input can be read.")),
	)
}

// source lets a picture draw a desk.
type source struct{ *state.Desk }

func (s source) Scene() picture.Scene {
	scene := picture.Scene{Solution: s.Solution, Output: s.Output.Text().Value, Verdict: s.Verdict}
	if t := s.Table; t != nil && t.Diplomas != nil && t.Diplomas.Kept {
		scene.Split = &t.Diplomas.Split
	}
	return scene
}
