package ui

import (
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/program"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/problem"
)

// guideCard is "How it works".
func guideCard(s *state.State) Node {
	d := s.Desk
	guide := &d.Problem.Guide
	aside, rest := Say("Hints come first. To try it without the answer and its picture, press Hide."), solutionGuide(d)
	if d.Lesson.Hidden {
		aside, rest = Say("While the answer is hidden, there are only hints."), nil
	}
	return El("details#guide.card",
		El("summary", El("h2", Say("How it works")), El("span.aside", aside)),
		hints(guide.Hints, 1),
		rest,
	)
}

func solutionGuide(d *state.Desk) Parts {
	guide := &d.Problem.Guide
	section := func(title Text, text string) Node { return El("div", El("h3", title), El("p", Prose(text))) }
	return Parts{
		El("details", El("summary", Say("The solution")), El("div.columns",
			section(Say("The idea"), guide.Idea), section(Say("Why it is right"), guide.Proof), section(Say("The cost"), guide.Cost))),
		El("details#references", El("summary", Say("The code")), El("ul.columns", Each(guide.References, func(_ int, r problem.Reference) Node {
			return reference(d, r)
		}))),
		El("details", El("summary", Say("The usual mistakes")),
			El("ul.columns", Each(guide.Mistakes, func(_ int, m problem.Mistake) Node {
				return El("li.box", section(Prose(m.Name), m.Why),
					Button(NoIcon, "See it fail", func() { d.ShowMistake(m) }, Class("chip"), LabelSay("See it fail: %s", Prose(m.Name))))
			}))),
	}
}

func reference(d *state.Desk, r problem.Reference) Node {
	title := Say("%s, in %s: %d points", Prose(r.Name), program.Language(r.Language).Title(), r.Points)
	return El("li.reference",
		El("div.row", El("h3", title),
			Button(SendIcon, "Open in the editor", func() { d.OpenReference(r) }, Class("chip"))),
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
