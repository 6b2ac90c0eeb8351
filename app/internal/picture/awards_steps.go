package picture

import (
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
)

// trackHeight is the height of the row that shows where one cut may go.
const trackHeight = 18

// Steps implements [teacher].
func (p *awardsPicture) Steps() []problem.Step {
	p.steps = p.ranking.Steps(p.names.Labels)
	told := make([]problem.Step, len(p.steps))
	for i := range p.steps {
		told[i] = p.steps[i].Step
	}
	return told
}

// DrawStep implements [teacher].
func (p *awardsPicture) DrawStep(index int) Node {
	step := &p.steps[index]
	c := p.chart()
	switch step.Stage {
	case awards.Read:
		c.scores = p.in.Scores
		c.students = make([]int32, len(p.in.Scores))
		for i := range c.students {
			c.students[i] = int32(i)
		}
	case awards.HandedOut:
		c.result = step.Split.Degree
		c.split = &step.Split
	case awards.Sorted, awards.Measured:
	}
	c.layOut(3*trackHeight, 80)

	var over Parts
	if step.Stage >= awards.Measured {
		for cut := range step.Kept {
			over = append(over, c.track(cut, step.Legal[cut], step.Kept[cut]))
		}
	}
	below := 40
	if step.Stage == awards.Measured && c.detailed() {
		gaps, height := c.gaps()
		over = append(over, gaps)
		below = max(below, height)
	}
	return El("div.awards", ClassIf(step.Stage == awards.Read, "unsorted"),
		c.frame("img", "The scores at this step", below, over),
		If(step.Stage == awards.Measured, El("p.aside",
			Say("Each cut has a row at the top. A pale band shows where it may go, and a dot is a place that we keep."),
			If(c.detailed(), El("span.gaps-note", Say("The bottom row shows the gaps."))))),
	)
}

// track draws where a cut, counted from 0, may go, and its places that are kept.
func (c *chart) track(cut int, legal []awards.Span, kept []int32) Node {
	y := cut*trackHeight + trackHeight/2
	parts := Parts{SVG("line.rail", Attr("x2", "100%"), Int("y1", y), Int("y2", y))}
	for _, span := range legal {
		parts = append(parts, SVG("line.legal", c.x("x1", span.From, 0), c.x("x2", span.To, 0), Int("y1", y), Int("y2", y)))
	}
	free := 0 // places before this one would be drawn over the last dot
	for _, place := range kept {
		if at := int(place); at >= free {
			free = at + (c.count()+mostBars-1)/mostBars
			parts = append(parts, c.line("line.cut", at, y, c.base),
				SVG("circle", c.x("cx", at, 0), Int("cy", y), Int("r", 7)),
				SVG("text", c.x("x", at, 0), Int("y", y+4), number(cut+1)))
		}
	}
	return SVG("g.track", parts)
}

// gaps draws the gap at every cut, and returns the height of their row.
func (c *chart) gaps() (row Node, height int) {
	var parts Parts
	digits := 0
	for at := 1; at <= len(c.scores); at++ {
		gap := c.names.Score(c.scores.Gaps(awards.Split{at})[0])
		digits = max(digits, len(gap))
		parts = append(parts, c.drop(at),
			SVG("text.gap", ClassIf(len(gap) > 3, "long"), c.x("x", at, 0), Int("y", c.foot+12), Text(gap)))
	}
	// A long last gap ends at the edge of the chart, so it needs half as much room again.
	return SVG("g", parts), c.makeRoom("gaps", digits+digits/2)
}
