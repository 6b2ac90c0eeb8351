package picture

import (
	"fmt"
	"slices"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

const closeUpBars = 16

// mostBars is how many students get a bar each. More get an overview and a close-up.
func mostBars(names *roster) int {
	if names.Named() {
		return 20 // a name needs a wider bar than a number
	}
	return 32
}

type awardsPicture struct {
	controls Controls
	in       awards.Input
	ranking  awards.Ranking
	students []int32 // by place
	names    *roster

	best      awards.Split
	keepsTies bool // whether best is only the best that keeps equal scores together

	split    awards.Split
	dragFrom *awards.Split // the split when the drag began, during one
	closeUp  window
	found    int // the place of the student who was looked up, or -1

	theirs        awards.Answer
	wrong         bool
	theirStudents []int32
	culprits      []int // as places among theirStudents
}

func newAwards(in awards.Input, names *roster, kept *awards.Split, c Controls) *awardsPicture {
	p := &awardsPicture{
		controls: c, in: in, ranking: awards.Rank(in), students: awards.Students(in, nil),
		names: names, keepsTies: kept != nil,
		found: -1, closeUp: window{size: closeUpBars, total: len(in.Scores)},
	}
	if p.keepsTies {
		p.best = *kept
	} else {
		p.best = p.ranking.Best()
	}
	p.reset()
	return p
}

func (p *awardsPicture) reset() {
	p.split = p.best
	p.closeUp.centre(p.best[0])
}

func (p *awardsPicture) Compare(output string, verdict *problem.Verdict) {
	theirs, students := read(awards.ParseAnswer, p.in, output, verdict)
	p.theirs, p.culprits = theirs, nil
	p.wrong = theirs != nil && verdict.Status == problem.WrongAnswer
	if theirs == nil {
		return
	}
	p.theirStudents = awards.Students(p.in, theirs)
	for _, student := range students {
		p.culprits = append(p.culprits, slices.Index(p.theirStudents, int32(student)))
	}
	if p.reset(); p.culprits != nil {
		p.closeUp.centre(p.culprits[0])
	}
}

// move puts a cut of from somewhere else, and pushes the others along.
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
	p.closeUp.centre(to)
}

func (p *awardsPicture) Draw() Node {
	n := len(p.in.Scores)
	all := window{size: n, total: n}
	ours := chart{
		scores: p.ranking, students: p.students, names: p.names, view: all,
		result: p.split.Degree, split: &p.split, marked: []int{p.found}, mark: "▼",
	}
	intro := "The scores from best to worst."
	if n > overviewBars {
		intro = fmt.Sprintf("The scores from best to worst, with a bar for each %d%% of the students.", 100/overviewBars)
	}
	help := El("p.aside", Text(intro+" Drag a cut, or use its arrows, and try to beat the best split."))
	yours := p.yours(all)
	outcome := El("div.pair",
		El("div.stack", p.status(), El("div.chips",
			Action(UndoIcon, "Back to the best", p.split != p.best, p.reset, Class("chip")),
			Button(SendIcon, "Send to Your output", func() { p.controls.Send(p.ranking.Answer(p.in, p.split).String()) }, Class("chip")),
		)),
		p.scoreboard(),
	)
	title := rightTitle(p.split != p.best)
	if p.keepsTies {
		title = "Your split"
		if p.split == p.best {
			title = "Equal scores kept together"
		}
	}
	return El("div.awards",
		versus(p.wrong, yours, rightSide(p.wrong, title,
			If(!p.wrong, help), ours.withHandles(p.handle, p.wrong), If(p.wrong, help), outcome)),
		p.zoom(ours),
		If(!p.wrong, yours),
	)
}

func (p *awardsPicture) zoom(c chart) Node {
	n := len(p.in.Scores)
	if n <= mostBars(p.names) {
		return Node{}
	}
	found := ""
	if p.found >= 0 {
		found = fmt.Sprintf("%s has score %s and stands at position %s: %s.", c.student(p.found),
			p.names.Score(p.ranking[p.found]), words.Number(p.found+1), resultName(p.split.Degree(p.found)))
	}
	c.view = p.closeUp
	return El("div.stack.zoom",
		El("div.row", El("h3", Text("Close-up")),
			p.finder(), p.closeUp.pager("students")),
		c.draw("A close-up of the scores", false),
		El("p.aside", Role("status"), Text(found)),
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

func (p *awardsPicture) yours(all window) Node {
	if p.theirs == nil {
		return Node{}
	}
	c := chart{scores: p.ranking, names: p.names, students: p.theirStudents, view: all, marked: p.culprits, mark: "✗", result: func(place int) int32 {
		return p.theirs[p.theirStudents[place]]
	}}
	closeUp := c
	closeUp.view = p.closeUp
	t := good()
	if p.wrong {
		t = bad()
	} else if _, parted := p.parted(splitOf(p.theirs)); parted {
		t = short()
	}
	return tonedSide(t, "Your output",
		c.draw("Your output", p.wrong),
		If(p.culprits != nil, El("p.aside", Text("✗ marks the students in the verdict."))),
		If(all.total > mostBars(p.names), closeUp.draw("The same close-up of your output", false)),
	)
}

// splitOf returns the cuts that a legal answer makes.
func splitOf(answer awards.Answer) (split awards.Split) {
	for _, result := range answer {
		for cut := range split {
			if result != awards.None && int(result) <= cut+1 {
				split[cut]++
			}
		}
	}
	return split
}

// parted returns the highest score of a table that a split treats in two ways. The
// contest allows that, so an input without names has none.
func (p *awardsPicture) parted(split awards.Split) (score string, found bool) {
	for _, cut := range split {
		if p.names.Named() && 0 < cut && cut < len(p.ranking) && p.ranking[cut-1] == p.ranking[cut] {
			return p.names.Score(p.ranking[cut]), true
		}
	}
	return "", false
}

func (p *awardsPicture) status() Node {
	if fault := p.split.Sizes().Fault(); fault != "" {
		return status(bad(), "Not legal", words.Sentence(fault))
	}
	gaps, best := p.ranking.Gaps(p.split), p.ranking.Gaps(p.best)
	score := p.names.Score
	tie, parted := p.parted(p.split)
	switch i, sign := gaps.Compare(best); {
	case parted && p.keepsTies:
		return status(short(), "Legal, but equal scores get different results",
			fmt.Sprintf("A cut goes between people who have the same score, %s.", tie))
	case sign < 0:
		return status(short(), "Legal, but not the best",
			fmt.Sprintf("Gap %d is %s, and %s is possible. No later gap makes up for that.", i+1, score(gaps[i]), score(best[i])))
	case sign > 0:
		return status(short(), "You have beaten Podium", "This split is better than ours, which is a bug in Podium.")
	case parted:
		return status(short(), "The best gaps, but equal scores get different results",
			fmt.Sprintf("A cut goes between people who have the same score, %s. The contest's rule allows that.", tie))
	case p.keepsTies:
		return status(good(), "The best split that keeps equal scores together",
			fmt.Sprintf("Its gaps are %s, %s and %s. People with the same score get the same result.", score(best[0]), score(best[1]), score(best[2])))
	}
	return status(good(), "A best split",
		fmt.Sprintf("No legal split has a gap 1 above %s. With that, none has a gap 2 above %s, nor then a gap 3 above %s.",
			score(best[0]), score(best[1]), score(best[2])))
}

// scoreboard is the chart in words.
func (p *awardsPicture) scoreboard() Node {
	gaps, best, sizes := p.ranking.Gaps(p.split), p.ranking.Gaps(p.best), p.split.Sizes()
	deciding, sign := gaps.Compare(best)
	return El("table.scoreboard", columns("Group", "Gap", "Best", "Move cut"), El("tbody", Each(p.split[:], func(i, cut int) Node {
		members := words.Count(sizes[i], "student")
		if sizes[i] > 0 {
			members += fmt.Sprint(" on ", p.names.Score(p.ranking[cut-sizes[i]]))
		}
		if sizes[i] > 1 && p.ranking[cut-1] != p.ranking[cut-sizes[i]] {
			members += fmt.Sprint("–", p.names.Score(p.ranking[cut-1]))
		}
		return El("tr",
			El("th", Attr("scope", "row"), El("span.medal", Class(resultClass(int32(i+1)))), Textf("Degree %d", i+1), El("small", Text(members))),
			El("td", ClassIf(sign < 0 && i == deciding, "culprit"), El("strong", Text(p.names.Score(gaps[i])))),
			El("td", Text(p.names.Score(best[i]))),
			El("td",
				step(LeftIcon, fmt.Sprintf("Move cut %d left", i+1), cut > 0, func() { p.move(p.split, i, cut-1) }),
				step(RightIcon, fmt.Sprintf("Move cut %d right", i+1), cut < len(p.in.Scores), func() { p.move(p.split, i, cut+1) }),
			),
		)
	})))
}

// handle makes a slider of a cut.
func (p *awardsPicture) handle(cut int) Part {
	n, at := len(p.in.Scores), p.split[cut]
	return Parts{
		Role("slider"), Int("tabindex", 0), Label(fmt.Sprint("Cut ", cut+1)),
		Int("aria-valuemin", 0), Int("aria-valuemax", n), Int("aria-valuenow", at),
		Attr("aria-valuetext", fmt.Sprintf("after %s, gap %s", words.Count(at, "student"), p.names.Score(p.ranking.Gaps(p.split)[cut]))),
		On("keydown", func(e Event) {
			leap := max(2, n/20)
			by, known := map[string]int{
				"ArrowLeft": -1, "ArrowDown": -1, "ArrowRight": 1, "ArrowUp": 1, "PageDown": -leap, "PageUp": leap, "Home": -n, "End": n,
			}[e.Key()]
			if known {
				e.PreventDefault()
				p.move(p.split, cut, p.split[cut]+by)
			}
		}),
		On("pointerdown", func(e Event) {
			e.CapturePointer()
			from := p.split
			p.dragFrom = &from
			p.closeUp.centre(from[cut])
		}),
		On("pointermove", func(e Event) {
			if p.dragFrom != nil {
				p.move(*p.dragFrom, cut, int(e.Across()*float64(n)+0.5))
			}
		}),
		On("lostpointercapture", func(Event) { p.dragFrom = nil }),
	}
}
