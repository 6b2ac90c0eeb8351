package picture

import (
	"math"
	"slices"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

const closeUpBars = 16

type awardsPicture struct {
	controls Controls
	in       awards.Input
	ranking  awards.Ranking
	students []int32 // by place
	names    *roster

	steps []awards.Step // once they are asked for

	best      awards.Split // zero while the answer is hidden
	hidden    bool
	keepsTies bool // whether best is only the best that keeps equal scores together

	split    awards.Split
	moved    bool          // whether split is the user's own work
	dragFrom *awards.Split // the split when the drag began, during one
	grip     float64       // how many places right of its cut the drag began
	closeUp  window
	found    int // the place of the student who was looked up, or -1

	theirs        awards.Answer
	wrong         bool
	theirStudents []int32
	culprits      []int // as places among theirStudents
}

func newAwards(in awards.Input, names *roster, kept *awards.Split, c Controls) *awardsPicture {
	p := &awardsPicture{
		controls:  c,
		in:        in,
		ranking:   awards.Rank(in),
		students:  awards.Students(in, nil),
		names:     names,
		keepsTies: kept != nil,
		found:     -1,
		closeUp:   window{size: closeUpBars, total: len(in.Scores)},
	}
	if p.keepsTies {
		p.best = *kept
	} else {
		p.best = p.ranking.Best()
	}
	p.reset()
	return p
}

// Hide forgets the best split, so that nothing can show it.
func (p *awardsPicture) Hide() {
	p.best = awards.Split{}
	p.hidden = true
	p.keepsTies = false
	p.reset()
}

func (p *awardsPicture) reset() {
	p.split = p.best
	p.moved = false
	p.closeUp.centre(p.best[0])
}

func (p *awardsPicture) Compare(output string, verdict *problem.Verdict) {
	theirs, students := read(awards.ParseAnswer, p.in, output, verdict)
	p.theirs = theirs
	p.culprits = nil
	p.wrong = theirs != nil && verdict.Status == problem.WrongAnswer
	if theirs == nil {
		return
	}
	p.theirStudents = awards.Students(p.in, theirs)
	if p.hidden && !verdict.Hint.Empty() {
		students = nil // they would show which cut to move
	}
	for _, student := range students {
		p.culprits = append(p.culprits, slices.Index(p.theirStudents, int32(student)))
	}
	if !p.hidden {
		p.reset() // so that the best split is the one shown beside theirs
	}
	if p.culprits != nil {
		p.closeUp.centre(p.culprits[0])
	}
}

// move sets the split to from with one cut moved. That cut pushes along any other
// that it passes.
func (p *awardsPicture) move(from awards.Split, cut, to int) {
	to = max(0, min(to, len(p.in.Scores)))
	for i, at := range from {
		switch {
		case i < cut:
			p.split[i] = min(at, to)
		case i > cut:
			p.split[i] = max(at, to)
		default:
			p.split[i] = to
		}
	}
	p.moved = p.moved || p.split != from
	p.closeUp.centre(to)
}

// chart returns a chart of all the scores, without results.
func (p *awardsPicture) chart() *chart {
	n := len(p.ranking)
	return &chart{
		scores:   p.ranking,
		highest:  p.ranking[0],
		students: p.students,
		names:    p.names,
		view:     window{size: n, total: n},
	}
}

func (p *awardsPicture) Draw() Node {
	ours := p.chart()
	ours.result = p.split.Degree
	ours.split = &p.split
	ours.marked = []int{p.found}
	ours.mark = "▼"
	bars := 150
	if p.wrong || !ours.detailed() {
		bars = 100
	}
	intro := Say("The scores from high to low. Drag a cut, or use its arrows. The solid part of a cut is its gap.")
	if len(p.ranking) > overviewBars {
		intro = Say("The scores from high to low. Each bar stands for one hundredth of the students. Drag a cut, or use its arrows.")
	}
	help := El("p.aside", intro)
	back := words.Phrase("Back to the best")
	if p.hidden {
		back = "Start again"
	}
	outcome := El("div.pair",
		El("div.stack", p.status(), El("div.chips",
			Action(UndoIcon, back, p.split != p.best, p.reset, Class("chip")),
			Action(SendIcon, "Send to Your output", p.moved, p.send, Class("chip")),
		)),
		p.scoreboard(),
	)
	yours := p.yours()
	mine := rightSide(p.wrong, p.title(), If(!p.wrong, help), ours.withHandles(p.handle, bars), If(p.wrong, help), outcome)
	return El("div.awards", versus(p.wrong, yours, mine), p.zoom(ours), If(!p.wrong, yours))
}

func (p *awardsPicture) send() { p.controls.Send(p.ranking.Answer(p.in, p.split).String()) }

// title names the chart with the cuts, when it stands beside the user's output.
func (p *awardsPicture) title() Text {
	switch {
	case p.hidden || p.keepsTies && p.split != p.best:
		return Say("Your cuts")
	case p.keepsTies:
		return Say("Equal scores kept together")
	}
	return rightTitle(p.split != p.best)
}

func (p *awardsPicture) zoom(c *chart) Node {
	if len(p.ranking) <= mostBars {
		return Node{}
	}
	var found Text
	if p.found >= 0 {
		found = Say("%s has score %s and stands at position %s: %s.", c.student(p.found),
			p.names.Score(p.ranking[p.found]), words.Number(p.found+1), resultName(p.split.Degree(p.found)))
	}
	c.view = p.closeUp
	return El("div.stack.zoom",
		El("div.row", El("h3", Say("Close-up")), p.finder(), p.closeUp.pager("Earlier students", "Later students")),
		c.draw("A close-up of the scores"),
		El("p.aside", Role("status"), found),
	)
}

func (p *awardsPicture) finder() Node {
	if p.names.Named() {
		return p.names.finder(p.find)
	}
	return finder("Student", 1, len(p.in.Scores), p.find)
}

func (p *awardsPicture) find(student int) {
	p.found = slices.Index(p.students, int32(student))
	p.closeUp.centre(p.found)
}

func (p *awardsPicture) yours() Node {
	if p.theirs == nil {
		return Node{}
	}
	c := p.chart()
	c.students = p.theirStudents
	c.marked = p.culprits
	c.mark = "✗"
	c.result = func(place int) int32 { return p.theirs[p.theirStudents[place]] }
	whole := c.draw("Your output")
	var closeUp Node
	if !c.detailed() {
		c.view = p.closeUp
		closeUp = c.draw("The same close-up of your output")
	}
	split := splitOf(p.theirs)
	var totals Parts
	for i, size := range split.Sizes() {
		totals = append(totals, El("span", El("span.medal", Class(resultClass(int32(i+1)))),
			Said(words.Plural(size, "%s student has %v", "%s students have %v", awards.DegreeName(i+1)))))
	}
	t := good()
	if p.wrong {
		t = bad()
	} else if _, parted := p.parted(split); parted {
		t = short()
	}
	return tonedSide(t, Say("Your output"),
		El("p.aside.totals", totals),
		whole,
		If(p.culprits != nil, El("p.aside", Say("✗ marks the students where your output goes wrong."))),
		closeUp,
	)
}

// splitOf returns the split whose groups are as large as those of an answer.
func splitOf(answer awards.Answer) (split awards.Split) {
	for _, result := range answer {
		for cut := range split {
			if 1 <= result && int(result) <= cut+1 {
				split[cut]++
			}
		}
	}
	return split
}

// handle makes a slider of a cut.
func (p *awardsPicture) handle(cut int) Part {
	n, at := len(p.in.Scores), p.split[cut]
	position := words.Plural(at, "after %s student", "after %s students")
	if hasGap(p.split, cut) {
		gap := p.names.Score(p.ranking.Gaps(p.split)[cut])
		position = words.Plural(at, "after %s student, gap %s", "after %s students, gap %s", gap)
	}
	return Parts{
		Role("slider"), Int("tabindex", 0), LabelSay("Cut %d", cut+1),
		Int("aria-valuemin", 0), Int("aria-valuemax", n), Int("aria-valuenow", at),
		AttrSay("aria-valuetext", "%s", position),
		On("keydown", func(e Event) {
			leap := max(2, n/20)
			moves := map[string]int{
				"ArrowLeft": -1, "ArrowRight": 1,
				"ArrowDown": -1, "ArrowUp": 1,
				"PageDown": -leap, "PageUp": leap,
				"Home": -n, "End": n,
			}
			if by, known := moves[e.Key()]; known {
				e.PreventDefault()
				p.move(p.split, cut, p.split[cut]+by)
			}
		}),
		On("pointerdown", func(e Event) {
			e.CapturePointer()
			from := p.split
			p.dragFrom = &from
			p.grip = e.Across()*float64(n) - float64(from[cut])
			p.closeUp.centre(from[cut])
		}),
		On("pointermove", func(e Event) {
			if p.dragFrom != nil {
				p.move(*p.dragFrom, cut, int(math.Round(e.Across()*float64(n)-p.grip)))
			}
		}),
		On("lostpointercapture", func(Event) { p.dragFrom = nil }),
	}
}
