package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/picture"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// figure holds the picture of the current solution.
type figure struct {
	app.Compo
	Props
	Problem string

	// The picture, and what it was made from.
	picture  picture.Picture
	solution problem.Solution
	verdict  *problem.Verdict
}

// CompoID implements [app.DismountEnforcer].
func (f *figure) CompoID() string { return f.Problem }

func (f *figure) Render() app.UI {
	var body Node
	if err := state.Guard(func() { body = f.body() }); err != nil {
		body = El("p.box.bad", Text(words.Sentence(err.Error())))
	}
	return El("section#picture.card", Attr("aria-labelledby", "picture-title"),
		El("div.row", El("h2#picture-title", Text("Why it is right"))), body).UI()
}

func (f *figure) body() Node {
	d := f.State.Desk
	if d.Solution != f.solution {
		f.picture, f.solution, f.verdict = nil, d.Solution, nil
	}
	switch {
	case d.Refusal != nil:
		return El("p.blank", Text("The picture appears when the input can be read."))
	case d.Solution == nil && !f.State.Busy():
		return El("p.blank", Text("Paste an input or pick a sample, and its picture appears here."))
	case d.Solution == nil || d.Fresh:
		return El("p.blank", Text("Drawing…"))
	case f.picture == nil:
		f.picture = picture.New(d.Solution, f.State)
	}
	if d.Verdict != f.verdict {
		f.verdict = d.Verdict
		f.picture.Compare(d.Answer.Value, d.Verdict)
	}
	return f.picture.Draw()
}
