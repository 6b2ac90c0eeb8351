package picture

import (
	"slices"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/words"
)

const stripCases = 30

// drawStrip draws the buttons that choose a case.
func (p *twoOfThreePicture) drawStrip() Node {
	if len(p.in.Cases) == 1 {
		return Node{}
	}
	legend := Say("A dashed case has the answer -1.")
	if p.hidden {
		legend = Say("Answer each case. A dot marks a case that you changed but did not send.")
	}
	return El("div.stack",
		El("div.row", El("p.aside", legend),
			If(!p.strip.whole(), finder("Case", 1, len(p.in.Cases), p.controls.Choose)),
			p.strip.pager("Earlier cases", "Later cases")),
		El("div.strip", Role("group"), LabelSay("Cases"), OnItemClick(p.controls.Choose), p.strip.each(p.drawCase)),
		p.drawFailures(),
	)
}

func (p *twoOfThreePicture) drawCase(i int) Node {
	unsolvable := !p.hidden && p.ours[i] == nil
	name := words.Say("Case %d, solvable", i+1)
	switch {
	case p.hidden:
		name = words.Say("Case %d", i+1)
	case unsolvable:
		name = words.Say("Case %d, unsolvable", i+1)
	}

	var badge Node
	_, built := p.built[i]
	switch answered, wrong := p.standing(i); {
	case built:
		name = words.Say("%v, changed but not sent", name)
		badge = El("span.badge.unsent")
	case wrong:
		name = words.Say("%v, yours is wrong", name)
		badge = El("span.badge.wrong", CrossIcon)
	case answered:
		name = words.Say("%v, yours is right", name)
		badge = El("span.badge", TickIcon)
	}
	return El("button.case", Attr("type", "button"), Label(Said(name)), ClassIf(unsolvable, "unsolvable"),
		Bool("aria-pressed", i == p.shown), Item(i), number(i+1), badge)
}

// standing reports how the user's output does in a case. The verdict knows that
// unless the output is unfinished.
func (p *twoOfThreePicture) standing(i int) (answered, wrong bool) {
	if _, failed := slices.BinarySearch(p.failed, i); failed || p.sheet.whole != nil {
		return true, failed
	}
	labels, answered := p.sheet.labels(i, p.in.Cases[i])
	return answered, answered && judge(p.in.Cases[i], p.ours[i], labels).wrong()
}

// drawFailures draws the buttons that go from one failing case to another.
func (p *twoOfThreePicture) drawFailures() Node {
	before, here := slices.BinarySearch(p.failed, p.shown)
	after := before
	if here {
		after++
	}
	previous, next := before > 0, after < len(p.failed)
	return If(previous || next, El("div.chips",
		Action(LeftIcon, "Previous", previous, func() { p.controls.Choose(p.failed[before-1]) },
			LabelSay("Previous failing case"), Class("chip")),
		Action(RightIcon, "Next failing case", next, func() { p.controls.Choose(p.failed[after]) }, Class("chip")),
	))
}
