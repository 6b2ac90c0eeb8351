package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/problem"
)

// guide is "How it works". Each problem gets a new one, so that it starts closed.
// It never changes, so it takes no [Props].
type guide struct {
	app.Compo
	Problem string

	state *state.State
}

// CompoID implements [app.DismountEnforcer].
func (g *guide) CompoID() string { return g.Problem }

func (g *guide) Render() app.UI {
	guide := g.state.Desk.Problem.Guide
	section := func(title, text string) Node { return El("div", El("h3", Text(title)), El("p", Text(text))) }
	return El("details#guide.card",
		El("summary", El("h2", Text("How it works")), El("span.aside", Text("hints first; nothing is spoiled until you open it"))),
		hints(guide.Hints, 1),
		El("details", El("summary", Text("The solution")),
			El("div.columns", section("The idea", guide.Idea), section("Why it is right", guide.Proof), section("The cost", guide.Cost))),
		El("details", El("summary", Text("The usual mistakes")),
			El("ul.columns", Each(guide.Mistakes, func(_ int, m problem.Mistake) Node {
				return El("li.box", section(m.Name, m.Why),
					Button(NoIcon, "See it fail", func() { g.state.Desk.ShowMistake(m) }, Class("chip"), Label("See it fail: "+m.Name)))
			}))),
	).UI()
}

// hints puts each hint inside the one before, so that they open in order.
func hints(texts []string, number int) Node {
	if len(texts) == 0 {
		return Node{}
	}
	return El("details", El("summary", Textf("Hint %d", number)), El("p", Text(texts[0])), hints(texts[1:], number+1))
}
