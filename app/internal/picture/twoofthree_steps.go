package picture

import (
	"slices"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/twoofthree"
	"github.com/podium/podium/solver/words"
)

// Steps solves the case that is shown.
func (p *twoOfThreePicture) Steps() []problem.Step {
	p.steps = twoofthree.Steps(p.array.values)
	steps := make([]problem.Step, len(p.steps))
	for i := range steps {
		steps[i] = p.steps[i].Step
	}
	return steps
}

// DrawStep draws the groups so far, the elements that wait, and the conditions.
func (p *twoOfThreePicture) DrawStep(index int) Node {
	s := &p.steps[index]
	values := make([]int32, len(s.Shown))
	for i, element := range s.Shown {
		values[i] = p.array.values[element]
	}
	a := newArray(values[:s.Grouped])
	a.values = values
	a.indexes = s.Shown
	l := labelling{labels: s.Labels, conditions: twoofthree.Conditions(values, s.Labels)}

	cell := func(i int) Node {
		element := s.Shown[i]
		return a.element("div", l, i, ClassIf(slices.Contains(s.Focus, element), "focus"),
			ClassIf(s.Sifted && !p.array.repeats(element), "idle"))
	}
	var waiting Parts
	for i := s.Grouped; i < len(values); i++ {
		waiting = append(waiting, El("div", cell(i)))
	}
	return El("div.two-of-three.walk", El("div.pair",
		El("div.stack",
			El("h3", Say("Case %s", words.Number(p.shown+1))),
			If(waiting != nil, El("div.ties.waiting", waiting)),
			If(s.Grouped > 0, El("p.aside", Say("Groups of equal values"))),
			El("div.ties", a.boxes(cell)),
			drawPrinted(s.Answer)),
		a.conditions(l)))
}

// drawPrinted draws the start of an answer, if there is one.
func drawPrinted(answer twoofthree.Answer) Node {
	const longest = 59
	if answer == nil {
		return Node{}
	}
	line := answerLine(answer[0])
	if len(line) > longest {
		line = line[:longest] + " …"
	}
	return El("p.box.good", Say("Output: %s", line))
}
