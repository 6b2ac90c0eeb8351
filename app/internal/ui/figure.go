package ui

import (
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/picture"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// figure is the card around the picture.
func figure(d *state.Desk) Node {
	title := words.Phrase("Why it is right")
	switch {
	case d.Refusal != nil:
		title = "What an input looks like"
	case d.Lesson.Hidden:
		title = "Build your answer"
	case d.Stepping():
		title = "How the answer is found"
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
		body = El("p.blank", Say("Paste an input or pick a sample, and its picture appears here."))
	case d.Solution == nil || d.Fresh:
		body = El("p.blank", Say("Drawing…"))
	default:
		body = Component(&picture.Picture{Problem: d.Problem.ID, Revision: d.Revision.Count(), Source: source{d}})
	}
	return El("section#picture.card", Attr("aria-labelledby", "picture-title"),
		El("div.row", El("h2#picture-title", Say(title)), steps(d)), body)
}

// steps opens and closes the steps of the algorithm.
func steps(d *state.Desk) Node {
	label, icon := words.Phrase("Step through it"), RightIcon
	if d.Stepping() {
		label, icon = "Close the steps", CrossIcon
	}
	return If(d.Solution != nil && !d.Lesson.Hidden,
		Button(icon, label, d.ToggleSteps, Attr("id", "steps"), Class("chip"), Bool("aria-expanded", d.Stepping())))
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
		El("p", Prose(p.InputFormat)),
		El("pre#example", Text(shortest)),
		El("p.aside", Say("The picture comes back as soon as your input can be read.")),
	)
}

// source lets a picture draw a desk.
type source struct{ *state.Desk }

func (s source) Scene() picture.Scene {
	scene := picture.Scene{Solution: s.Solution, Output: s.Output.Text().Value, Verdict: s.Verdict, Hidden: s.Lesson.Hidden}
	for _, r := range s.Problem.Guide.References {
		if s.Stepping() && r.Language == "python" {
			scene.Taught = r.Source
		}
	}
	if t := s.Table; t != nil && t.Diplomas != nil && t.Diplomas.Kept && !scene.Hidden {
		scene.Split = &t.Diplomas.Split
	}
	return scene
}
