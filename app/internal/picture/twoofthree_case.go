package picture

import (
	"slices"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/twoofthree"
)

// A labelling is the labels of one case, or nil for -1, with their conditions and verdict.
type labelling struct {
	labels     []int32
	conditions [3]twoofthree.Condition
	verdict    problem.Verdict
}

func judge(values, ours, labels []int32) labelling {
	l := labelling{labels: labels, verdict: twoofthree.CheckCase(values, ours, labels)}
	if labels == nil {
		values = nil
	}
	l.conditions = twoofthree.Conditions(values, labels)
	return l
}

func (l labelling) wrong() bool { return l.verdict.Status != problem.Accepted }

// status gives the verdict, or only its hint while the answer is hidden.
func (l labelling) status(hidden bool) Node {
	said := l.verdict.Said
	if hidden && !l.verdict.Hint.Empty() {
		said = l.verdict.Hint
	}
	if l.wrong() {
		return status(bad(), Say("Wrong"), Sentence(said))
	}
	return status(good(), Say("Right"), Sentence(said))
}

func (l labelling) held() (count int) {
	for _, c := range l.conditions {
		if c.Holds {
			count++
		}
	}
	return count
}

func (l labelling) isWitness(element int) bool {
	return slices.ContainsFunc(l.conditions[:], func(c twoofthree.Condition) bool {
		return c.Holds && slices.Contains(c.Witness[:], element)
	})
}

func (l labelling) isWitnessPair(a, b int) bool {
	for _, c := range l.conditions {
		if c.Holds && (c.Witness == [2]int{a, b} || c.Witness == [2]int{b, a}) {
			return true
		}
	}
	return false
}

// An array draws the elements of a case: a short one in its order, under arcs,
// and a long one with its equal values boxed together.
type array struct {
	values   []int32
	indexes  []int32 // of the values in their case, if they are only a part of it
	order    []int32 // the elements that repeat, value by value, then the others
	repeated int     // how many of them repeat
	view     window
}

func newArray(values []int32) *array {
	a := &array{values: values, view: window{size: 100, total: len(values)}}
	var single []int32
	for group := range twoofthree.Groups(values) {
		if len(group) > 1 {
			a.order = append(a.order, group...)
		} else {
			single = append(single, group...)
		}
	}
	a.repeated = len(a.order)
	a.order = append(a.order, single...)
	return a
}

// position is the number by which the user knows the element at i.
func (a *array) position(i int) int {
	if a.indexes != nil {
		return int(a.indexes[i]) + 1
	}
	return i + 1
}

func (a *array) repeats(element int32) bool { return slices.Contains(a.order[:a.repeated], element) }

// fitsInARow reports whether the elements and their labels are few and narrow
// enough for one row on a phone.
func (a *array) fitsInARow(labels []int32) bool {
	const mostInARow, mostValue, mostLabel = 10, 999, 9
	if len(a.values) > mostInARow || slices.Max(a.values) > mostValue {
		return false
	}
	return labels == nil || slices.Min(labels) >= 0 && slices.Max(labels) <= mostLabel
}

// tied reports whether the elements at i-1 and i of the order are equal.
func (a *array) tied(i int) bool {
	return 0 < i && i < a.repeated && a.values[a.order[i-1]] == a.values[a.order[i]]
}

// draw draws l, its triangle and a comment. The elements are buttons if there is
// a click for them. A long array comes last, because the elements that matter are
// at its top and should be near the triangle.
func (a *array) draw(l labelling, click func(element int), comment Node) Parts {
	outcome := El("div.pair", a.conditions(l), comment)
	tag := "div"
	list := Parts{Role("group"), LabelSay("Elements: value, label and position")}
	if click != nil {
		tag = "button"
		list = append(list, OnItemClick(click))
	}
	cell := func(i int) Node { return a.element(tag, l, i) }
	if a.fitsInARow(l.labels) {
		return Parts{El("div.stage", El("div.inline", a.arcs(l), El("div.elements", list, a.view.each(cell)))), outcome}
	}
	return Parts{outcome, El("div.ties", list, a.boxes(cell))}
}

// boxes draws the elements with equal ones boxed together. Each element draws its own
// part of the border. With a div for each box, every change of case would rebuild them.
func (a *array) boxes(cell func(i int) Node) Parts {
	return a.view.each(func(i int) Node {
		return El("div", ClassIf(i < a.repeated, "tie"), ClassIf(!a.tied(i), "first"), ClassIf(!a.tied(i+1), "last"),
			cell(int(a.order[i])))
	})
}

func (a *array) element(tag string, l labelling, i int, more ...Part) Node {
	// In a step, which has no verdict, 0 stands for no label.
	label := Text("–")
	if l.labels != nil && (l.labels[i] != 0 || !l.verdict.Said.Empty()) {
		label = number(l.labels[i])
	}
	return El(tag+".element", Item(i), Parts(more),
		ClassIf(l.isWitness(i), "witness"), ClassIf(slices.Contains(l.verdict.Culprits, i), "culprit"),
		El("span.value", number(a.values[i])), El("span.label", Class("label-"+string(label)), label),
		El("small", "#"+number(a.position(i))))
}

// arcs ties each element to the next equal one, and each witness pair boldly.
// Each bold arc has a height of its own, so that their names never meet.
func (a *array) arcs(l labelling) Node {
	const lowest, level = 32, 22
	n := len(a.values)
	height := 16
	if a.repeated > 0 {
		height = lowest + 3*level
	}
	middle := func(name string, from, to int) Part { return percent(name, float64(from+to+1)/2, n) }
	arc := func(selector string, from, to, rise int) Node {
		return SVG(selector, middle("cx", from, to), percent("rx", float64(distance(from, to))/2, n),
			Int("cy", height), Int("ry", rise))
	}

	var arcs, names Parts
	for i := 1; i < a.repeated; i++ {
		from, to := int(a.order[i-1]), int(a.order[i])
		if a.tied(i) && !l.isWitnessPair(from, to) {
			arcs = append(arcs, arc("ellipse", from, to, min(10+6*(to-from), lowest-4)))
		}
	}
	// Narrow arcs come first and lowest, so that they fit under wide ones.
	rise := lowest
	for width := range n {
		for _, c := range l.conditions {
			from, to := c.Witness[0], c.Witness[1]
			if c.Holds && distance(from, to) == width {
				arcs = append(arcs, arc("ellipse.lit", from, to, rise))
				names = append(names, SVG("text", middle("x", from, to), Int("y", height-rise-6), Text(c.String())))
				rise += level
			}
		}
	}
	return SVG("svg.arcs", Int("height", height), Bool("aria-hidden", true), arcs, names)
}

func distance(a, b int) int { return max(a-b, b-a) }

// conditions draws the triangle of the labels, and says the same in words.
func (a *array) conditions(l labelling) Node {
	type point struct{ x, y int }
	corners := []point{{70, 18}, {18, 108}, {122, 108}}
	return El("div.conditions",
		SVG("svg.triangle", Attr("viewBox", "0 0 140 126"), Bool("aria-hidden", true),
			Each(l.conditions[:], func(_ int, c twoofthree.Condition) Node {
				from, to := corners[c.Labels[0]-1], corners[c.Labels[1]-1]
				return SVG("line", ClassIf(c.Holds, "lit"), Int("x1", from.x), Int("y1", from.y), Int("x2", to.x), Int("y2", to.y))
			}),
			Each(corners, func(i int, at point) Node {
				return SVG("g", Class("label-"+string(number(i+1))),
					SVG("circle", Int("cx", at.x), Int("cy", at.y), Int("r", 16)),
					SVG("text", Int("x", at.x), Int("y", at.y+5), number(i+1)))
			}),
		),
		El("ul", Each(l.conditions[:], func(_ int, c twoofthree.Condition) Node {
			if !c.Holds {
				return El("li", El("strong", Say("%s does not hold", c.String())), El("small", Say("no equal pair has these labels")))
			}
			return El("li.lit", El("strong", Say("%s holds", c.String())),
				El("small", Say("#%d and #%d are both %d", a.position(c.Witness[0]), a.position(c.Witness[1]), a.values[c.Witness[0]])))
		})),
	)
}
