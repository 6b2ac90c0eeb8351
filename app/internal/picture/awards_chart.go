package picture

import (
	"strings"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/words"
)

const (
	mostBars     = 20  // students whose labels fit side by side on a phone
	overviewBars = 100 // bars that stand for all in a larger view

	// The least widths of a chart in pixels, below and above the style sheet's 38rem.
	narrowChart, wideChart = 260, 580

	digitWidth = 8
	nameRoom   = 72 // the height of a name below its bar
)

// A chart draws scores as bars. From the top it has a lane for cuts and marks, the
// scores, the bars, the students and the results. Each has a height of its own, so
// none can cover another.
type chart struct {
	scores   awards.Ranking
	highest  int32
	students []int32
	names    *roster
	view     window
	result   func(place int) int32 // nil while there are no results
	split    *awards.Split         // nil if the results need not be a split
	marked   []int                 // places
	mark     string

	// These are set by layOut.
	top, base int // the heights between which the bars stand
	foot      int // where the results start
	turned    Parts
}

func (c *chart) count() int     { return c.view.to() - c.view.from }
func (c *chart) detailed() bool { return c.count() <= mostBars }

// layOut sets the heights, given those of the lane and of the tallest bar.
func (c *chart) layOut(lane, bars int) {
	scores, students := 18, 6
	c.turned = nil
	if c.detailed() {
		digits := 0
		for _, score := range c.scores[c.view.from:c.view.to()] {
			digits = max(digits, len(c.names.Score(score)))
		}
		scores = c.makeRoom("scores", digits)
		students = nameRoom + 8
		if !c.names.Named() {
			students = c.makeRoom("students", len("#"+number(len(c.scores))))
		}
	}
	c.top = lane + scores
	c.base = c.top + bars
	c.foot = c.base + students
}

// makeRoom returns the height of a row of numbers, one for each bar. It lets the
// style sheet turn them upright where they do not fit side by side.
func (c *chart) makeRoom(row string, digits int) int {
	width := c.count() * (digits*digitWidth + 4)
	switch {
	case width <= narrowChart:
		return 22
	case width <= wideChart:
		c.turned = append(c.turned, Class(row+"-tight"))
	default:
		c.turned = append(c.turned, Class(row+"-tighter"))
	}
	return max(22, digits*(digitWidth-1)+12)
}

// student is what a sentence starts with to speak of the student at a place.
func (c *chart) student(place int) Text {
	if c.names.Named() {
		return Text(c.names.name(int(c.students[place])))
	}
	return Say("Student %d", c.students[place]+1)
}

// x places the left edge of a place, plus a part of its width.
func (c *chart) x(name string, place int, part float64) Part {
	return percent(name, float64(place-c.view.from)+part, c.count())
}

// y returns the height of the bar at a place. A close-up starts just below its
// lowest score, or its differences would not show.
func (c *chart) y(place int) int {
	if place >= len(c.scores) {
		return c.base
	}
	high, low := float64(c.highest), 0.0
	if !c.view.whole() {
		high = float64(c.scores[c.view.from])
		last := float64(c.scores[c.view.to()-1])
		low = max(0, last-(high-last)/3-1)
	}
	const shortest = 2 // pixels, so that every bar shows
	room := float64(c.base - shortest - c.top)
	rise := room * (float64(c.scores[place]) - low) / max(high-low, 1)
	return c.base - shortest - int(rise)
}

// line draws a line between two bars.
func (c *chart) line(selector string, at, from, to int) Node {
	return SVG(selector, c.x("x1", at, 0), c.x("x2", at, 0), Int("y1", from), Int("y2", to))
}

// drop draws the gap at a cut, from the top of one bar down to the top of the next.
func (c *chart) drop(at int) Node {
	if at <= c.view.from || at == c.view.to() && at < len(c.scores) {
		return Node{}
	}
	return c.line("line.drop", at, c.y(at-1), c.y(at))
}

// hasGap reports whether a cut, counted from 0, has the groups that its gap is between.
func hasGap(split awards.Split, cut int) bool {
	sizes := split.Sizes()
	return sizes[cut] > 0 && (cut == 2 || sizes[cut+1] > 0)
}

// withHandles draws the main chart, in which handle makes each cut movable.
func (c *chart) withHandles(handle func(cut int) Part, bars int) Node {
	const row = 25
	c.layOut(3*row, bars)
	var handles Parts
	for cut, at := range c.split {
		label := Say("cut %d", cut+1)
		var drop Node
		if hasGap(*c.split, cut) {
			label = Say("gap %d = %s", cut+1, c.names.Score(c.scores.Gaps(*c.split)[cut]))
			drop = c.drop(at)
		}
		// A label slides along its cut, so that it stays inside the chart at both ends.
		width := textWidth(label) + 20
		left := -10 - (width-20)*at/c.count()
		y := row * cut
		pill := SVG("svg", c.x("x", at, 0),
			SVG("rect.reach", Int("x", -10), Int("width", 20), Int("y", y), Int("height", c.base-y)),
			SVG("rect.pill", Int("x", left), Int("width", width), Int("y", y), Int("height", 24), Int("rx", 12)),
			SVG("text", Int("x", left+width/2), Int("y", y+16), label),
		)
		handles = append(handles, SVG("g.handle", handle(cut), c.line("line.cut", at, y+12, c.base), drop, pill))
	}
	return c.frame("group", "The scores, with three cuts", 40, handles)
}

// draw draws a chart that is only looked at.
func (c *chart) draw(name words.Phrase) Node {
	c.layOut(18, 100)
	if c.split == nil {
		return c.frame("img", name, 22, nil)
	}
	var cuts Parts
	for cut, at := range c.split {
		if c.view.from <= at && at <= c.view.to() {
			cuts = append(cuts, c.line("line.cut", at, 8, c.base), If(hasGap(*c.split, cut), c.drop(at)))
		}
	}
	return c.frame("img", name, 22, cuts)
}

// label names the chart for a screen reader, and reads out its bars if they are few.
func (c *chart) label(name words.Phrase) Part {
	if !c.detailed() || c.result == nil {
		return LabelSay(name)
	}
	var students []string
	for place := c.view.from; place < c.view.to(); place++ {
		text := Say("%s, score %s, %s", c.student(place), c.names.Score(c.scores[place]), resultName(c.result(place)))
		students = append(students, string(text))
	}
	return LabelSay("%s: %s", name, strings.Join(students, "; "))
}

// frame draws a chart that is laid out, with some height below its foot.
func (c *chart) frame(role string, name words.Phrase, below int, over Parts) Node {
	return SVG("svg.chart", Role(role), c.label(name), Int("height", c.foot+below), c.turned,
		SVG("g", Bool("aria-hidden", true), SVG("g", c.bars()), SVG("g", c.bands()), SVG("g", c.marks())), over)
}

func (c *chart) bar(place int, x, width Part) Node {
	class := ""
	if c.result != nil {
		class = resultClass(c.result(place))
	}
	return SVG("rect.bar", Class(class), x, width, Int("y", c.y(place)), Int("height", c.base-c.y(place)), Int("rx", 3))
}

func (c *chart) bars() (parts Parts) {
	if !c.detailed() {
		bars := min(c.count(), overviewBars)
		for i := range bars {
			middle := (2*i + 1) * c.count() / (2 * bars) // of the places that the bar stands for
			parts = append(parts, c.bar(middle, percent("x", float64(i)+0.1, bars), percent("width", 0.8, bars)))
		}
		return parts
	}
	for place := c.view.from; place < c.view.to(); place++ {
		parts = append(parts, SVG("g",
			c.bar(place, c.x("x", place, 0.1), percent("width", 0.8, c.count())),
			SVG("text.score", c.x("x", place, 0.5), Int("y", c.y(place)-5), Text(c.names.Score(c.scores[place]))),
			c.caption(place),
		))
	}
	return parts
}

// caption says whose bar it is. A name is HTML, which the browser can wrap or cut.
func (c *chart) caption(place int) Node {
	student := int(c.students[place])
	if !c.names.Named() {
		return SVG("text.student", c.x("x", place, 0.5), Int("y", c.base+15), "#"+number(student+1))
	}
	return SVG("foreignObject", c.x("x", place, 0), percent("width", 1, c.count()), Int("y", c.base+4), Int("height", nameRoom),
		El("div.caption", c.names.tag(student)))
}

// bands names the result of each run of equal results. It adds the run's size only
// when the chart shows all of a split, since only then is each run a whole group.
func (c *chart) bands() (parts Parts) {
	if c.result == nil {
		return nil
	}
	for start, end := c.view.from, c.view.from; start < c.view.to(); start = end {
		result := c.result(start)
		for end < c.view.to() && c.result(end) == result {
			end++
		}
		size := end - start
		if size*overviewBars < c.count() {
			continue
		}
		sized := c.view.whole() && c.split != nil
		height := 20
		if sized {
			height = 40
		}
		fits := size*narrowChart >= c.count()*digitWidth*(len(number(size))+1)
		parts = append(parts, SVG("foreignObject",
			c.x("x", start, 0), percent("width", float64(size), c.count()), Int("y", c.foot), Int("height", height),
			El("div.band", Class(resultClass(result)),
				El("div.result", El("span.short", number(result)), El("span.wordy", Said(resultName(result)))),
				If(sized, El("div.size",
					If(fits, El("span.short", "×"+number(size))),
					El("span.wordy", Said(words.Plural(size, "%s student", "%s students"))))),
			)))
	}
	return parts
}

func (c *chart) marks() (parts Parts) {
	for _, place := range c.marked {
		if place < c.view.from || place >= c.view.to() {
			continue
		}
		y := c.y(place) - 4
		if c.detailed() {
			y = 14
		}
		parts = append(parts, SVG("g.mark",
			If(c.detailed(), SVG("rect", c.x("x", place, 0.02), percent("width", 0.96, c.count()), Int("height", c.foot-3), Int("rx", 5))),
			SVG("text", c.x("x", place, 0.5), Int("y", y), Text(c.mark))))
	}
	return parts
}

func resultClass(result int32) string {
	if result < 1 || result > 3 {
		return ""
	}
	return [...]string{"gold", "silver", "bronze"}[result-1]
}

func resultName(result int32) words.Message {
	if result == awards.None {
		return words.Say("no diploma")
	}
	return awards.DegreeName(int(result))
}
