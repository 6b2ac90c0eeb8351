package picture

import (
	"fmt"
	"slices"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/twoofthree"
	"github.com/podium/podium/solver/words"
)

const stripCases = 30

type twoOfThreePicture struct {
	controls Controls
	in       twoofthree.Input
	ours     twoofthree.Answer
	built    map[int][]int32 // the labels of the cases that the user has changed
	strip    window

	theirs twoofthree.Answer
	failed []int

	// These describe the case that is shown.
	shown       int
	array       *array
	obstacle    string
	mine, yours labelling
}

func newTwoOfThree(in twoofthree.Input, ours twoofthree.Answer, c Controls) *twoOfThreePicture {
	return &twoOfThreePicture{
		controls: c, in: in, ours: ours, built: map[int][]int32{},
		strip: window{size: stripCases, total: len(in.Cases)}, shown: -1,
	}
}

func (p *twoOfThreePicture) Compare(output string, verdict *problem.Verdict) {
	p.theirs, _ = read(twoofthree.ParseAnswer, p.in, output, verdict)
	if p.failed, p.shown = nil, -1; p.theirs != nil {
		p.failed = verdict.FailedCases
		if len(p.in.Cases) == 1 && verdict.Status == problem.WrongAnswer {
			p.failed = []int{0}
		}
	}
}

func (p *twoOfThreePicture) show(index int) {
	values := p.in.Cases[index]
	p.shown, p.array, p.obstacle = index, newArray(values), twoofthree.Obstacle(values)
	p.strip.reveal(index)
	p.relabel(p.built[index])
	if p.theirs != nil {
		p.yours = judge(values, p.ours[index], p.theirs[index])
	}
}

// relabel sets the user's labels for the case that is shown, or with nil ours.
// Where there are none, it starts from all ones, to have something to try.
func (p *twoOfThreePicture) relabel(labels []int32) {
	values, ours := p.in.Cases[p.shown], p.ours[p.shown]
	switch p.built[p.shown] = labels; {
	case labels != nil:
	case ours != nil:
		labels = ours
	default:
		labels = slices.Repeat([]int32{1}, len(values))
	}
	p.mine = judge(values, ours, labels)
	p.mine.verdict.Culprits = nil
}

func (p *twoOfThreePicture) cycle(element int) {
	labels := slices.Clone(p.mine.labels)
	labels[element] = labels[element]%3 + 1
	p.relabel(labels)
}

// send puts the built cases, and the one that is shown, into the user's output.
func (p *twoOfThreePicture) send() {
	answer := slices.Clone(p.ours)
	copy(answer, p.theirs)
	answer[p.shown] = p.ours[p.shown]
	for index, labels := range p.built {
		if labels != nil {
			answer[index] = labels
		}
	}
	p.controls.Choose(p.shown)
	p.controls.Send(answer.String())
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
	compared, yours := p.failed != nil, p.drawYours()
	title := rightTitle(p.built[p.shown] != nil)
	if p.obstacle != "" {
		title = "The right answer is -1"
	}
	help := El("div.row",
		El("div", If(!compared, El("h3", Textf("Case %s", words.Number(p.shown+1)))),
			El("p.aside", Text("Equal values are tied together. The coloured number is the label: click an element to change it."))),
		p.array.view.pager("elements"))
	outcome := El("div.stack", p.status(), El("div.chips",
		Action(UndoIcon, "Back to the answer", p.built[p.shown] != nil, func() { p.relabel(nil) }, Class("chip")),
		Button(SendIcon, "Send to Your output", p.send, Class("chip")),
	))
	return El("div.two-of-three",
		p.drawStrip(),
		versus(compared, yours, rightSide(compared, title,
			If(!compared, help), p.array.draw(p.mine, p.cycle, outcome), If(compared, help))),
		If(!compared, yours),
	)
}

func (p *twoOfThreePicture) status() Node {
	switch held := p.mine.held(); {
	case p.obstacle != "":
		return status(short(), "No labelling works: the answer is -1", words.Sentence(p.obstacle))
	case held == 2:
		return status(good(), "Exactly two conditions hold", "This labelling is a right answer.")
	default:
		return status(bad(), [...]string{"No condition holds", "Only one condition holds", 3: "All three conditions hold"}[held], "Exactly two must.")
	}
}

func (p *twoOfThreePicture) drawYours() Node {
	if p.theirs == nil {
		return Node{}
	}
	wrong := p.yours.verdict.Status != problem.Accepted
	t, headline := good(), "Right"
	if wrong {
		t, headline = bad(), "Wrong"
	}
	return yourSide(fmt.Sprintf("Your output for case %s", words.Number(p.shown+1)), wrong,
		p.array.draw(p.yours, nil, status(t, headline, words.Sentence(p.yours.verdict.Message))),
	)
}

func (p *twoOfThreePicture) drawStrip() Node {
	if len(p.in.Cases) == 1 {
		return Node{}
	}
	legend := "Dashed cases have no labelling."
	if p.theirs != nil {
		legend += " ✓ and ✗ judge your output."
	}
	return El("div.stack",
		El("div.row", El("p.aside", Text(legend)),
			If(!p.strip.whole(), finder("Case", 1, len(p.in.Cases), p.controls.Choose)), p.strip.pager("cases")),
		El("div.strip", Role("group"), Label("Cases"), OnItemClick(p.controls.Choose), p.strip.each(func(i int) Node {
			name, judged := fmt.Sprintf("Case %d, solvable", i+1), Node{}
			if p.ours[i] == nil {
				name = fmt.Sprintf("Case %d, unsolvable", i+1)
			}
			if _, failed := slices.BinarySearch(p.failed, i); failed {
				name, judged = name+", yours is wrong", El("span.badge.wrong", CrossIcon)
			} else if p.theirs != nil {
				name, judged = name+", yours is right", El("span.badge", TickIcon)
			}
			return El("button.case", Attr("type", "button"), Label(name), ClassIf(p.ours[i] == nil, "unsolvable"),
				Bool("aria-pressed", i == p.shown), Item(i), number(i+1), judged)
		})),
	)
}
