package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/program"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/problem"
)

// guide is "How it works". Each problem gets a new one, so that it starts closed.
// It seldom changes, so it takes no [Props].
type guide struct {
	app.Compo
	Problem string
	Hidden  bool // whether the answer is, which leaves only the hints

	state *state.State
}

// CompoID implements [app.DismountEnforcer].
func (g *guide) CompoID() string { return g.Problem }

func (g *guide) Render() app.UI {
	guide := &g.state.Desk.Problem.Guide
	aside, rest := Say("Hints come first. To try it without the answer and its picture, press Hide."), g.solution(guide)
	if g.Hidden {
		aside, rest = Say("While the answer is hidden, there are only hints."), nil
	}
	return El("details#guide.card",
		El("summary", El("h2", Say("How it works")), El("span.aside", aside)),
		hints(guide.Hints, 1),
		rest,
	).UI()
}

func (g *guide) solution(guide *problem.Guide) Parts {
	d := g.state.Desk
	section := func(title Text, text string) Node { return El("div", El("h3", title), El("p", Prose(text))) }
	return Parts{
		El("details", El("summary", Say("The solution")), El("div.columns",
			section(Say("The idea"), guide.Idea), section(Say("Why it is right"), guide.Proof), section(Say("The cost"), guide.Cost))),
		El("details#references", El("summary", Say("The code")), El("ul.columns", Each(guide.References, g.reference))),
		El("details", El("summary", Say("The usual mistakes")),
			El("ul.columns", Each(guide.Mistakes, func(_ int, m problem.Mistake) Node {
				return El("li.box", section(Prose(m.Name), m.Why),
					Button(NoIcon, "See it fail", func() { d.ShowMistake(m) }, Class("chip"), LabelSay("See it fail: %s", Prose(m.Name))))
			}))),
	}
}

func (g *guide) reference(_ int, r problem.Reference) Node {
	title := Say("%s, in %s: %d points", Prose(r.Name), program.Language(r.Language).Title(), r.Points)
	return El("li.reference",
		El("div.row", El("h3", title),
			Button(SendIcon, "Open in the editor", func() { g.state.Desk.OpenReference(r) }, Class("chip"))),
		El("pre.listing", Int("tabindex", 0), El("code", Text(r.Source))),
	)
}

// hints puts each hint inside the one before, so that they open in order.
func hints(texts []string, number int) Node {
	if len(texts) == 0 {
		return Node{}
	}
	return El("details", El("summary", Say("Hint %d", number)), El("p", Prose(texts[0])), hints(texts[1:], number+1))
}
