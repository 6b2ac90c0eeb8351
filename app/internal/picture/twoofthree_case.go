package picture

import (
	"fmt"
	"slices"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/twoofthree"
)

// A labelling is the labels of one case, or nil for -1, with what follows.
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

// An array draws the elements of a case: a short one in its order, under arcs,
// and a long one with its equal values boxed together.
type array struct {
	values   []int32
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
	a.repeated, a.order = len(a.order), append(a.order, single...)
	return a
}

// tied reports whether the elements at i-1 and i of the order are equal.
func (a *array) tied(i int) bool {
	return 0 < i && i < a.repeated && a.values[a.order[i-1]] == a.values[a.order[i]]
}

// draw draws l, its triangle and a comment. The elements are buttons if there is
// a click for them. A long array comes last, because the elements that matter are
// at its top and should be near the triangle.
func (a *array) draw(l labelling, click func(element int), comment Node) Parts {
	const mostInARow, mostValue = 10, 999
	outcome, tag, list := El("div.pair", conditions(a.values, l), comment), "div", Parts{Role("group"), Label("Elements: value, label and position")}
	if click != nil {
		tag, list = "button", append(list, OnItemClick(click))
	}
	if len(a.values) <= mostInARow && slices.Max(a.values) <= mostValue {
		elements := El("div.elements", list, a.view.each(func(i int) Node { return a.element(tag, l, i) }))
		return Parts{El("div.stage", El("div.inline", a.arcs(l), elements)), outcome}
	}
	// Each element draws its share of a box. Real boxes would differ from case to
	// case, and have to be built anew.
	return Parts{outcome, El("div.ties", list, a.view.each(func(i int) Node {
		return El("div", ClassIf(i < a.repeated, "tie"), ClassIf(!a.tied(i), "first"), ClassIf(!a.tied(i+1), "last"),
			a.element(tag, l, int(a.order[i])))
	}))}
}

func (a *array) element(tag string, l labelling, i int) Node {
	label := Text("–")
	if l.labels != nil {
		label = number(l.labels[i])
	}
	return El(tag+".element", Item(i), ClassIf(l.isWitness(i), "witness"), ClassIf(slices.Contains(l.verdict.Culprits, i), "culprit"),
		El("span.value", number(a.values[i])), El("span.label", Class("label-"+string(label)), label), El("small", "#"+number(i+1)))
}

// arcs ties each element to the next equal one, and each witness pair boldly.
func (a *array) arcs(l labelling) Node {
	n := len(a.values)
	rise := func(from, to int) int { return 16 + 15*max(to-from, from-to) }
	height := 16
	for group := range twoofthree.Groups(a.values) {
		if len(group) > 1 {
			height = max(height, rise(int(group[0]), int(group[len(group)-1]))+20)
		}
	}
	arc := func(from, to int, name string) Node {
		middle := float64(from+to+1) / 2
		return SVG("g", ClassIf(name != "", "lit"),
			SVG("ellipse", percent("cx", middle, n), percent("rx", float64(max(to-from, from-to))/2, n), Int("cy", height), Int("ry", rise(from, to))),
			SVG("text", percent("x", middle, n), Int("y", height-rise(from, to)-6), Text(name)))
	}
	var arcs Parts
	for i := range a.repeated {
		if a.tied(i) {
			arcs = append(arcs, arc(int(a.order[i-1]), int(a.order[i]), ""))
		}
	}
	for _, c := range l.conditions {
		if c.Holds {
			arcs = append(arcs, arc(c.Witness[0], c.Witness[1], c.String()))
		}
	}
	return SVG("svg.arcs", Int("height", height), Bool("aria-hidden", true), arcs)
}

// conditions draws the triangle of the labels, and says the same in words.
func conditions(values []int32, l labelling) Node {
	type point struct{ x, y int }
	corners := []point{{70, 18}, {18, 108}, {122, 108}}
	return El("div.conditions",
		SVG("svg.triangle", Attr("viewBox", "0 0 140 126"), Bool("aria-hidden", true),
			Each(l.conditions[:], func(_ int, c twoofthree.Condition) Node {
				from, to := corners[c.Labels[0]-1], corners[c.Labels[1]-1]
				return SVG("line", ClassIf(c.Holds, "lit"), Int("x1", from.x), Int("y1", from.y), Int("x2", to.x), Int("y2", to.y))
			}),
			Each(corners, func(i int, at point) Node {
				return SVG("g", Class(fmt.Sprint("label-", i+1)),
					SVG("circle", Int("cx", at.x), Int("cy", at.y), Int("r", 16)), SVG("text", Int("x", at.x), Int("y", at.y+5), number(i+1)))
			}),
		),
		El("ul", Each(l.conditions[:], func(_ int, c twoofthree.Condition) Node {
			if !c.Holds {
				return El("li", El("strong", Textf("%v does not hold", c)), El("small", Text("no equal pair has these labels")))
			}
			return El("li.lit", El("strong", Textf("%v holds", c)),
				El("small", Textf("#%d and #%d are both %d", c.Witness[0]+1, c.Witness[1]+1, values[c.Witness[0]])))
		})),
	)
}
