package picture

import (
	"slices"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/twoofthree"
	"github.com/podium/podium/solver/words"
)

type twoOfThreePicture struct {
	controls Controls
	in       twoofthree.Input
	ours     twoofthree.Answer
	jury     string // another right output, if the input is the contest's sample
	hidden   bool
	strip    window

	built  map[int][]int32 // what the user has made and not sent, by case; nil is -1
	sheet  sheet           // the user's output
	failed []int

	// These describe the case that is shown.
	shown       int
	array       *array
	mine, yours labelling
	answered    bool // whether the user's output answers the case, so that yours is set
	steps       []twoofthree.Step
}

func newTwoOfThree(in twoofthree.Input, ours twoofthree.Answer, c Controls) *twoOfThreePicture {
	return &twoOfThreePicture{
		controls: c,
		in:       in,
		ours:     ours,
		jury:     twoofthree.JuryOutput(in),
		built:    map[int][]int32{},
		strip:    window{size: stripCases, total: len(in.Cases)},
		shown:    -1,
	}
}

// Hide leaves only the user's own labels in the picture.
func (p *twoOfThreePicture) Hide() { p.hidden = true }

func (p *twoOfThreePicture) Compare(output string, verdict *problem.Verdict) {
	p.sheet = readSheet(p.in, output, verdict)
	p.failed = nil
	p.shown = -1
	if verdict == nil {
		return
	}
	p.failed = verdict.FailedCases
	if len(p.in.Cases) == 1 && verdict.Status == problem.WrongAnswer {
		p.failed = []int{0}
	}
}

// show turns to a case. The labels that the user can change start as Podium's, or
// as the user's output while Podium's are hidden. Without either, they are all 1.
func (p *twoOfThreePicture) show(index int) {
	values, ours := p.in.Cases[index], p.ours[index]
	if index != p.shown {
		p.shown = index
		p.array = newArray(values)
		p.strip.reveal(index)
	}
	theirs, answered := p.sheet.labels(index, values)
	p.answered = answered
	if answered {
		p.yours = judge(values, ours, theirs)
	}

	labels, built := p.built[index]
	switch {
	case built:
	case p.hidden && answered:
		labels = theirs
	case !p.hidden && ours != nil:
		labels = ours
	default:
		labels = slices.Repeat([]int32{1}, len(values))
	}
	p.mine = judge(values, ours, labels)
	p.mine.verdict.Culprits = nil
}

func (p *twoOfThreePicture) changed() bool {
	_, built := p.built[p.shown]
	return built
}

func (p *twoOfThreePicture) build(labels []int32) {
	p.built[p.shown] = labels
	p.show(p.shown)
}

func (p *twoOfThreePicture) takeBack() {
	delete(p.built, p.shown)
	p.show(p.shown)
}

func (p *twoOfThreePicture) cycle(element int) {
	labels := slices.Repeat([]int32{1}, len(p.array.values))
	copy(labels, p.mine.labels)
	if label := labels[element]; label == 1 || label == 2 {
		labels[element]++
	} else {
		labels[element] = 1
	}
	p.build(labels)
}

// send puts the built cases into the user's output, and nothing of Podium's.
func (p *twoOfThreePicture) send() {
	shown := p.shown
	p.controls.Send(p.sheet.with(p.in, p.built))
	p.controls.Choose(shown)
	clear(p.built)
	p.shown = -1
}

func (p *twoOfThreePicture) Draw() Node {
	fallback := 0
	if p.failed != nil {
		fallback = p.failed[0]
	}
	if index := picked(p.controls, len(p.in.Cases), fallback); index != p.shown {
		p.show(index)
	}
	compared := !p.hidden && p.answered && (p.failed != nil || p.yours.wrong())
	yours := p.drawYours()
	title := rightTitle(p.changed())
	if p.ours[p.shown] == nil {
		title = Say("The right answer is -1")
	}
	help := El("div.row",
		El("div", If(!compared, El("h3", Say("Case %s", words.Number(p.shown+1)))),
			El("p.aside", Say("Equal values are joined. The coloured number is the label: click an element to change it."))),
		p.array.view.pager("Earlier elements", "Later elements"))
	return El("div.two-of-three",
		p.drawStrip(),
		versus(compared, yours, rightSide(compared, title,
			If(!compared, help), p.array.draw(p.mine, p.cycle, El("div.stack", p.status(), p.actions())), If(compared, help))),
		If(!compared, yours),
		If(p.jury != "" && !p.hidden, El("details.jury",
			El("summary", Say("Another right answer: the jury's output for this sample")), El("pre", Text(p.jury)))),
	)
}

func (p *twoOfThreePicture) actions() Node {
	back := words.Phrase("Back to the answer")
	if p.hidden {
		back = "Undo my changes"
	}
	return El("div.stack",
		El("div.chips",
			Action(UndoIcon, back, p.changed(), p.takeBack, Class("chip")),
			Action(NoIcon, "Answer -1", p.mine.labels != nil, func() { p.build(nil) }, Class("chip")),
			Action(SendIcon, "Send to Your output", len(p.built) > 0, p.send, Class("chip"))),
		If(len(p.built) > 0 && len(p.in.Cases) > 1,
			El("p.aside", Say("Only the cases that you changed are sent. A case that you skipped gets a line of zeros."))),
	)
}

// status describes the labels that the user can change.
func (p *twoOfThreePicture) status() Node {
	values := p.array.values
	held := p.mine.held()
	switch {
	case p.hidden && !p.changed() && p.answered:
		return p.yours.status(true)
	case p.hidden && !p.changed():
		return status(short(), Say("Your turn"), Say("Change the labels until exactly two conditions hold, or answer -1."))
	case p.hidden && p.mine.labels == nil:
		return status(short(), Say("You say that no labels work"), Say("Send it to find out if you are right."))
	case !p.hidden && p.ours[p.shown] == nil:
		return status(short(), Say("No labels work: the answer is -1"), Sentence(twoofthree.CheckCase(values, nil, nil).Said))
	case p.mine.labels == nil:
		return p.mine.status(false)
	case held == 2 && p.mine.wrong():
		return p.mine.status(p.hidden) // a label from the user's output is not 1, 2 or 3
	case held == 2:
		return status(good(), Say("Exactly two conditions hold"), Say("These labels are a right answer."))
	}
	headlines := [...]words.Phrase{0: "No condition holds", 1: "Only one condition holds", 3: "All three conditions hold"}
	return status(bad(), Say(headlines[held]), Say("Exactly two must hold."))
}

func (p *twoOfThreePicture) drawYours() Node {
	if !p.answered || p.hidden {
		return Node{}
	}
	title := Say("Your output for case %s", words.Number(p.shown+1))
	return yourSide(title, p.yours.wrong(), p.array.draw(p.yours, nil, p.yours.status(false)))
}
