package picture

import (
	"fmt"
	"strings"
	"unicode/utf8"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/words"
)

// A chart draws a part of a ranking as bars.
type chart struct {
	scores   awards.Ranking
	students []int32
	names    *roster
	view     window
	result   func(place int) int32
	split    *awards.Split // nil if the results need not be a split
	marked   []int         // places
	mark     string

	top, base int // the heights between which the bars stand
}

// overviewBars is how many students stand for all in a view too large for bars.
const overviewBars = 100

// An overview has these heights, and so have two charts that are paired side by side.
const middleTop, middleBase = 44, 190

func (c chart) count() int     { return c.view.to() - c.view.from }
func (c chart) detailed() bool { return c.count() <= mostBars(c.names) }

// student is what a sentence starts with to speak of the student at a place.
func (c chart) student(place int) string {
	if c.names.Named() {
		return c.names.name(int(c.students[place]))
	}
	return fmt.Sprintf("Student %d", c.students[place]+1)
}

// x places the left edge of a place, plus a part of its width.
func (c chart) x(name string, place int, part float64) Part {
	return percent(name, float64(place-c.view.from)+part, c.count())
}

// y returns the height of the bar at a place. A close-up starts just below its
// lowest score, or its differences would not show.
func (c chart) y(place int) int {
	if place >= len(c.scores) {
		return c.base
	}
	scores := c.scores
	high, low := float64(scores[c.view.from]), 0.0
	if !c.view.whole() {
		last := float64(scores[c.view.to()-1])
		low = max(0, last-(high-last)/3-1)
	}
	return c.base - 2 - int(float64(c.base-2-c.top)*(float64(scores[place])-low)/max(high-low, 1))
}

// withHandles draws the main chart, in which handle makes each cut movable.
func (c chart) withHandles(handle func(cut int) Part, paired bool) Node {
	c.top, c.base = 64, 270
	if paired || !c.detailed() {
		c.top, c.base = middleTop, middleBase
	}
	return c.frame(Parts{Role("group"), c.label("The scores, with three cuts")}, Each(c.split[:], func(i, at int) Node {
		label := fmt.Sprintf("gap %d = %s", i+1, c.names.Score(c.scores.Gaps(*c.split)[i]))
		width, y := 15*len(label)/2+10, 2+27*i
		left := -width / 2
		if 8*at < c.count() {
			left = -12
		} else if 8*at > 7*c.count() {
			left = 12 - width
		}
		return SVG("g.handle", handle(i), SVG("svg", c.x("x", at, 0),
			SVG("line.cut", Int("y1", y+12), Int("y2", c.base)),
			SVG("rect.reach", Int("x", -12), Int("width", 24), Int("y", y), Int("height", c.base-y)),
			SVG("rect.pill", Int("x", left), Int("width", width), Int("y", y), Int("height", 24), Int("rx", 12)),
			SVG("text", Int("x", left+width/2), Int("y", y+16), Text(label)),
		))
	}))
}

// draw draws a chart that is only looked at.
func (c chart) draw(name string, paired bool) Node {
	c.top, c.base = 44, 140
	if paired {
		c.top, c.base = middleTop, middleBase
	}
	var cuts Parts
	if c.split != nil {
		for _, at := range c.split {
			cuts = append(cuts, If(c.view.from <= at && at <= c.view.to(),
				SVG("line.cut", c.x("x1", at, 0), c.x("x2", at, 0), Int("y1", 8), Int("y2", c.base))))
		}
	}
	return c.frame(Parts{Role("img"), c.label(name)}, cuts)
}

// label names the chart for a screen reader, and reads out its bars if they are few.
func (c chart) label(name string) Part {
	if !c.detailed() {
		return Label(name)
	}
	var students []string
	for place := c.view.from; place < c.view.to(); place++ {
		students = append(students, fmt.Sprintf("%s, score %s, %s",
			c.student(place), c.names.Score(c.scores[place]), resultName(c.result(place))))
	}
	return Label(name + ": " + strings.Join(students, "; "))
}

// widestScore returns the longest of the scores that are written above the bars.
func (c chart) widestScore() (widest string) {
	for _, scaled := range c.scores[c.view.from:min(c.view.to(), c.view.from+mostBars(c.names))] {
		if score := c.names.Score(scaled); len(score) > len(widest) {
			widest = score
		}
	}
	return widest
}

func (c chart) frame(meaning, over Parts) Node {
	// The style sheet turns or hides labels that the width of the page cannot hold.
	crowding := func(class, widest string) Part {
		room := c.count() * (7*len(widest) + 2)
		return Parts{ClassIf(room > 290, class+"-tight"), ClassIf(room > 600, class+"-tighter")}
	}
	return SVG("svg.chart", meaning, Int("height", c.base+c.bandTop()+40),
		crowding("scores", c.widestScore()), crowding("students", fmt.Sprint("#", len(c.scores))),
		SVG("g", Bool("aria-hidden", true), SVG("g", c.drops()), SVG("g", c.bars()), SVG("g", c.bands()), SVG("g", c.marks())), over)
}

func (c chart) bars() Parts {
	bar := func(place int, x, width Part) Node {
		return SVG("rect.bar", Class(resultClass(c.result(place))), x, width, Int("y", c.y(place)), Int("height", c.base-c.y(place)), Int("rx", 3))
	}
	if !c.detailed() {
		bars := min(c.count(), overviewBars)
		return window{size: bars, total: bars}.each(func(i int) Node {
			return bar((2*i+1)*c.count()/(2*bars), percent("x", float64(i)+0.1, bars), percent("width", 0.8, bars))
		})
	}
	return c.view.each(func(place int) Node {
		return SVG("g",
			bar(place, c.x("x", place, 0.1), percent("width", 0.8, c.count())),
			SVG("text.score", c.x("x", place, 0.5), Int("y", c.y(place)-5), Text(c.names.Score(c.scores[place]))),
			c.caption(place),
		)
	})
}

// nameRoom is the height of a name below its bar.
const nameRoom = 72

// caption says whose bar it is. A name is HTML, which the browser can wrap or cut.
func (c chart) caption(place int) Node {
	student := int(c.students[place])
	if !c.names.Named() {
		return SVG("text.student", c.x("x", place, 0.5), Int("y", c.base+15), "#"+number(student+1))
	}
	return SVG("foreignObject", c.x("x", place, 0), percent("width", 1, c.count()), Int("y", c.base+4), Int("height", nameRoom),
		El("div.caption", c.names.tag(student)))
}

// drops shades each gap, above the first bar after its cut.
func (c chart) drops() (parts Parts) {
	if c.split == nil || !c.detailed() {
		return nil
	}
	for _, at := range c.split {
		if c.view.from < at && at < c.view.to() {
			parts = append(parts, SVG("rect.drop", c.x("x", at, 0), percent("width", 0.9, c.count()),
				Int("y", c.y(at-1)), Int("height", c.y(at)-c.y(at-1))))
		}
	}
	return parts
}

func (c chart) bandTop() int {
	switch {
	case !c.detailed():
		return 6
	case c.names.Named():
		return nameRoom + 8
	}
	return 23
}

// bands names the result of each run of equal results, with its size.
func (c chart) bands() (parts Parts) {
	y := c.base + c.bandTop()
	for start, end := c.view.from, c.view.from; start < c.view.to(); start = end {
		result := c.result(start)
		for end < c.view.to() && c.result(end) == result {
			end++
		}
		if (end-start)*overviewBars < c.count() {
			continue
		}
		// A band has words where they fit, and otherwise only numbers.
		share := float64(end-start) / float64(c.count())
		label := func(selector string, y int, short Text, long string) Node {
			return If(share >= 0.018*float64(utf8.RuneCountInString(string(short))), SVG(selector, Class(resultClass(result)), c.x("x", start, float64(end-start)/2), Int("y", y),
				ClassIf(share >= 0.11, "roomy"), ClassIf(share >= 0.28, "roomier"), SVG("tspan.short", short), SVG("tspan.wordy", Text(long))))
		}
		parts = append(parts, SVG("g",
			SVG("rect.band", Class(resultClass(result)), c.x("x", start, 0.1), percent("width", float64(end-start)-0.2, c.count()),
				Int("y", y), Int("height", 20), Int("rx", 5)),
			label("text.result", y+14, number(result), resultName(result)),
			If(c.view.whole() && (c.split != nil || end-start > 1), label("text.size", y+35, "×"+number(end-start), words.Count(end-start, "student"))),
		))
	}
	return parts
}

func (c chart) marks() Parts {
	return Each(c.marked, func(_, place int) Node {
		if place < c.view.from || place >= c.view.to() {
			return Node{}
		}
		y := c.y(place) - 4
		if c.detailed() {
			y = 14
		}
		return SVG("g.mark",
			If(c.detailed(), SVG("rect", c.x("x", place, 0.02), percent("width", 0.96, c.count()), Int("height", c.base+c.bandTop()-3), Int("rx", 5))),
			SVG("text", c.x("x", place, 0.5), Int("y", y), Text(c.mark)))
	})
}

func resultClass(result int32) string {
	if result < 1 || result > 3 {
		return ""
	}
	return [...]string{"gold", "silver", "bronze"}[result-1]
}

func resultName(result int32) string {
	if result == awards.None {
		return "no diploma"
	}
	return fmt.Sprint("degree ", result)
}
