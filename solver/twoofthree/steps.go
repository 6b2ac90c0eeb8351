package twoofthree

import (
	"slices"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// mostShown is how many elements the steps follow one by one.
const mostShown = 12

// A Step is one move of the algorithm, on one case.
type Step struct {
	problem.Step

	Shown   []int32 // the indexes of the elements to draw, in rising order
	Grouped int     // how many of Shown are in their groups so far
	Sifted  bool    // whether the values that appear once are set aside
	Labels  []int32 // of Shown, with 0 for no label yet
	Focus   []int32 // the indexes of the elements that the sentence is about

	Answer Answer // for this case alone; only the last step has it
}

// Steps solves one case move by move. Of a long case, they show only a few
// elements, among them those that the answer depends on.
func Steps(values []int32) []Step {
	first, second := twoRepeats(values)
	w := walk{values: values}
	w.now.Shown = worthShowing(len(values), first, second)
	w.labelAll(0)

	w.group()
	if first != nil {
		w.tryOneValue(first)
	}
	if second == nil {
		w.labelAll(0)
		w.now.Answer = Answer{nil}
		w.say("print(-1)", nil, words.Say("we need two values that repeat and do not have them, so the answer is -1"))
		return w.steps
	}
	w.construct(first, second)
	return w.steps
}

// worthShowing picks some copies of the two values, and fills up from the start.
func worthShowing(n int, first, second []int32) []int32 {
	first, second = first[:min(len(first), 3)], second[:min(len(second), 2)]
	spare := mostShown - len(first) - len(second)
	var shown []int32
	for i := range int32(n) {
		switch {
		case slices.Contains(first, i) || slices.Contains(second, i):
			shown = append(shown, i)
		case spare > 0:
			shown = append(shown, i)
			spare--
		}
	}
	return shown
}

// A walk collects the steps of a case.
type walk struct {
	values []int32
	now    Step
	steps  []Step
}

// say records the present state as a step.
func (w *walk) say(code string, focus []int32, said words.Message) {
	w.now.Code = code
	w.now.Focus = focus
	w.now.Said = said
	w.steps = append(w.steps, w.now)
	w.now.Labels = slices.Clone(w.now.Labels)
}

func (w *walk) label(element, label int32) { w.now.Labels[slices.Index(w.now.Shown, element)] = label }

func (w *walk) labelAll(label int32) { w.now.Labels = slices.Repeat([]int32{label}, len(w.now.Shown)) }

// group puts equal values together, and counts those that repeat.
func (w *walk) group() {
	const read, add = "values = list(", "groups.setdefault("
	if n := len(w.values); n > mostShown {
		w.say(read, nil, words.Say("this case has %s elements, and the picture shows %d of them", words.Number(n), mostShown))
		w.now.Grouped = mostShown
		w.say(add, w.now.Shown, words.Say("only equal elements can meet a condition, so put equal values into groups"))
	} else {
		w.say(read, nil, words.Say("only equal elements can meet a condition, so we will put equal values into groups"))
		for i, value := range w.values {
			said := words.Say("element %d is the first with the value %d, so it starts a new group", i+1, value)
			if slices.Contains(w.values[:i], value) {
				said = words.Say("element %d has the value %d again, so it joins that group", i+1, value)
			}
			w.now.Grouped++
			w.say(add, w.now.Shown[i:i+1], said)
		}
	}

	repeated, _ := repeats(w.values)
	said := words.Plural(repeated,
		"%s value repeats, and only a value that repeats can help",
		"%s values repeat, and only a value that repeats can help")
	if repeated == 0 {
		said = obstacle(w.values)
	}
	w.now.Sifted = true
	w.say("repeats = [", nil, said)
}

// tryOneValue shows why the copies of one value are never enough.
func (w *walk) tryOneValue(group []int32) {
	const code = "if len(repeats) < 2"
	value := w.values[group[0]]
	copies := group[:min(len(group), 3)]
	for _, element := range copies {
		w.label(element, 1)
	}
	w.say(code, copies, words.Say("try the value %d alone: with the same label on its copies, no condition holds", value))
	w.label(group[1], 2)
	w.say(code, group[:2], words.Say("with two different labels on the value %d, only one condition holds", value))
	if len(group) == 2 {
		w.say(code, nil, words.Say("a third copy with the label 3 would make all three hold, so one value never gives exactly two"))
		return
	}
	w.label(group[2], 3)
	w.say(code, copies, words.Say("with three different labels all three conditions hold, so one value never gives exactly two"))
}

// construct takes one condition from each of two values.
func (w *walk) construct(first, second []int32) {
	a, b := w.values[first[0]], w.values[second[0]]
	w.labelAll(1)
	w.say("labels = [1] * n", nil, words.Say("to use two values, %d and %d, start again and give every element the label 1", a, b))
	w.label(first[1], 2)
	w.say("repeats[0][1]", first[1:2], words.Say("give one copy of the value %d the label 2, and {1,2} holds", a))
	w.label(second[1], 3)
	w.say("repeats[1][1]", second[1:2], words.Say("give one copy of the value %d the label 3, and {1,3} holds too", b))
	w.now.Answer = Answer{label(w.values)}
	w.say("print(*labels)", []int32{first[1], second[1]},
		words.Say("the only 2 and the only 3 are on different values, so {2,3} does not hold and we can print the labels"))
}
