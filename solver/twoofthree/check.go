package twoofthree

import (
	"fmt"
	"slices"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// A Condition asks for two equal elements with certain labels.
type Condition struct {
	Labels  [2]int32
	Holds   bool
	Witness [2]int // if it holds, the indexes of the elements with those labels
}

func (c Condition) String() string { return fmt.Sprintf("{%d,%d}", c.Labels[0], c.Labels[1]) }

func isLabel(label int32) bool { return 1 <= label && label <= 3 }

// Conditions returns {1,2}, {1,3} and {2,3} for a labelling of values. Numbers
// that are no labels meet no condition.
func Conditions(values, labels []int32) [3]Condition {
	conditions := [3]Condition{{Labels: [2]int32{1, 2}}, {Labels: [2]int32{1, 3}}, {Labels: [2]int32{2, 3}}}
	for group := range Groups(values) {
		bearer := [4]int{-1, -1, -1, -1} // the first element of the group with each label
		for _, i := range slices.Backward(group) {
			if isLabel(labels[i]) {
				bearer[labels[i]] = int(i)
			}
		}
		for i, c := range conditions {
			a, b := bearer[c.Labels[0]], bearer[c.Labels[1]]
			if !c.Holds && a >= 0 && b >= 0 {
				conditions[i] = Condition{Labels: c.Labels, Holds: true, Witness: [2]int{a, b}}
			}
		}
	}
	return conditions
}

// Check judges theirs by the rules. From ours it learns only which cases can be labelled.
// Cases with the wrong number of labels are reported before any others.
// It is linear. Messages count cases and elements from 1.
func Check(in Input, ours, theirs Answer) problem.Verdict {
	if len(theirs) != len(in.Cases) {
		return problem.Malformed.Say(words.Plural(len(in.Cases),
			"the input has %s case, but the output answers %d", "the input has %s cases, but the output answers %d", len(theirs)))
	}
	var failed, miscounted []int
	for i, values := range in.Cases {
		switch status(values, ours[i], theirs[i]) {
		case problem.Accepted:
		case problem.OurFailure:
			return problem.OurFailure.Say(words.Say("your labels for case %d work where Podium printed -1, so Podium is wrong", i+1))
		case problem.Malformed:
			miscounted = append(miscounted, i)
		default:
			failed = append(failed, i)
		}
	}
	if miscounted != nil {
		failed = miscounted
	}
	switch {
	case len(in.Cases) == 1:
		return CheckCase(in.Cases[0], ours[0], theirs[0])
	case failed == nil:
		return problem.Accepted.Say(words.Say("all %s cases are right", words.Number(len(in.Cases))))
	}
	first := failed[0]
	alone := CheckCase(in.Cases[first], ours[first], theirs[first])
	verdict := alone.Status.Say(inCase(failed, alone.Said)).Blame(alone.Culprits...)
	if !alone.Hint.Empty() {
		verdict.Hint = inCase(failed, alone.Hint)
	}
	verdict.FailedCases = failed
	return verdict
}

// inCase says that a fault is that of the first failed case.
func inCase(failed []int, fault words.Message) words.Message {
	if len(failed) == 1 {
		return words.Say("case %d is wrong: %v", failed[0]+1, fault)
	}
	return words.Say("case %d is the first of %s wrong cases: %v", failed[0]+1, words.Number(len(failed)), fault)
}

// status returns the status that [CheckCase] would, without making a message.
func status(values, ours, theirs []int32) problem.Status {
	switch {
	case theirs == nil && ours == nil:
		return problem.Accepted
	case theirs == nil:
		return problem.WrongAnswer
	case len(theirs) != len(values):
		return problem.Malformed
	case firstStray(theirs) >= 0 || len(holding(Conditions(values, theirs))) != 2:
		return problem.WrongAnswer
	case ours == nil:
		return problem.OurFailure
	}
	return problem.Accepted
}

// CheckCase is [Check] for one case.
func CheckCase(values, ours, theirs []int32) problem.Verdict {
	s := status(values, ours, theirs)
	if theirs == nil {
		return checkImpossible(s, values)
	}
	if s == problem.Malformed {
		return s.Say(words.Plural(len(values),
			"the case needs %s label, but the output has %d", "the case needs %s labels, but the output has %d", len(theirs)))
	}
	if i := firstStray(theirs); i >= 0 {
		return s.Say(words.Say("element %d has label %d, but a label must be 1, 2 or 3", i+1, theirs[i])).Blame(i)
	}

	held := holding(Conditions(values, theirs))
	said := describe(values, held)
	verdict := s.Say(said)
	if s == problem.WrongAnswer && ours == nil {
		verdict = s.Say(words.Say("%v; the answer is -1, because %v", said, obstacle(values)))
		verdict.Hint = said
	}
	if s != problem.Accepted {
		for _, c := range held {
			verdict.Culprits = append(verdict.Culprits, c.Witness[:]...)
		}
	}
	return verdict
}

// checkImpossible words the verdict on an output of -1.
func checkImpossible(s problem.Status, values []int32) problem.Verdict {
	if s == problem.Accepted {
		verdict := s.Say(words.Say("-1 is right, because %v", obstacle(values)))
		verdict.Hint = words.Say("-1 is right")
		return verdict
	}
	a, b := twoRepeats(values)
	verdict := s.Say(words.Say("the output is -1, but there are labels that work, because the values %d and %d both repeat",
		values[a[0]], values[b[0]]))
	verdict.Hint = words.Say("the output is -1, but there are labels that work")
	return verdict.Blame(int(a[0]), int(a[1]), int(b[0]), int(b[1]))
}

// describe says which conditions hold, and through which elements.
func describe(values []int32, held []Condition) words.Message {
	var pairs [3]words.Message
	for i, c := range held {
		a, b := c.Witness[0], c.Witness[1]
		pairs[i] = words.Say("%s by elements %d and %d (value %d)", c.String(), a+1, b+1, values[a])
	}
	switch len(held) {
	case 0:
		return words.Say("no condition holds, but exactly two must")
	case 1:
		return words.Say("only one condition holds, but exactly two must: %v", pairs[0])
	case 2:
		return words.Say("exactly two conditions hold: %v, %v", pairs[0], pairs[1])
	}
	return words.Say("all three conditions hold, but exactly two must: %v, %v, %v", pairs[0], pairs[1], pairs[2])
}

func firstStray(labels []int32) int {
	return slices.IndexFunc(labels, func(label int32) bool { return !isLabel(label) })
}

func holding(conditions [3]Condition) []Condition {
	return slices.DeleteFunc(conditions[:], func(c Condition) bool { return !c.Holds })
}

// Obstacle says why values cannot be labelled, or is empty if they can.
func Obstacle(values []int32) string { return obstacle(values).String() }

func obstacle(values []int32) words.Message {
	switch first, second := twoRepeats(values); {
	case first == nil:
		return words.Say("no value repeats, so no condition can hold")
	case second == nil:
		return words.Say("only the value %d repeats, and one value meets 0, 1 or 3 conditions, never 2", values[first[0]])
	}
	return words.Message{}
}

// isolate returns one case with its answer. Where either is missing, both are empty.
func isolate(in Input, a Answer, index int) (Input, Answer) {
	if index < 0 || index >= min(len(in.Cases), len(a)) {
		return Input{}, nil
	}
	return Input{in.Cases[index : index+1]}, a[index : index+1]
}
