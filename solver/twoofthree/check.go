package twoofthree

import (
	"fmt"
	"slices"
	"strings"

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
			if a, b := bearer[c.Labels[0]], bearer[c.Labels[1]]; !c.Holds && a >= 0 && b >= 0 {
				conditions[i] = Condition{c.Labels, true, [2]int{a, b}}
			}
		}
	}
	return conditions
}

// Check judges theirs by the rules; ours only tells where a labelling exists.
// Cases with the wrong number of labels are reported before any others.
// It is linear. Messages count cases and elements from 1.
func Check(in Input, ours, theirs Answer) problem.Verdict {
	if len(theirs) != len(in.Cases) {
		return problem.Malformed.Verdict("expected %s, found %d", words.Count(len(in.Cases), "case"), len(theirs))
	}
	var failed, miscounted []int
	for i, values := range in.Cases {
		switch status(values, ours[i], theirs[i]) {
		case problem.Accepted:
		case problem.OurFailure:
			return problem.OurFailure.Verdict("your labels for case %d work where Podium printed -1, so Podium is wrong", i+1)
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
		return problem.Accepted.Verdict("all %s are right", words.Count(len(in.Cases), "case"))
	}
	first := failed[0]
	verdict := CheckCase(in.Cases[first], ours[first], theirs[first])
	verdict.Message = fmt.Sprintf("case %d (failing: %s of %s): %s",
		first+1, words.Number(len(failed)), words.Count(len(in.Cases), "case"), verdict.Message)
	verdict.FailedCases = failed
	return verdict
}

// status is [CheckCase] without the cost of words.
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
		if ours == nil {
			return s.Verdict("-1 is right, because %s", Obstacle(values))
		}
		a, b := twoRepeats(values)
		return s.Verdict("the output is -1, but a labelling exists, because the values %d and %d both repeat", values[a[0]], values[b[0]]).
			Blame(int(a[0]), int(a[1]), int(b[0]), int(b[1]))
	}
	if s == problem.Malformed {
		return s.Verdict("expected %s, found %d", words.Count(len(values), "label"), len(theirs))
	}
	if i := firstStray(theirs); i >= 0 {
		return s.Verdict("element %d has label %d, but a label is 1, 2 or 3", i+1, theirs[i]).Blame(i)
	}

	held := holding(Conditions(values, theirs))
	verdict := s.Verdict("%s", [...]string{
		"no condition holds, but exactly two must",
		"only one condition holds, but exactly two must: ",
		"exactly two conditions hold: ",
		"all three conditions hold, but exactly two must: ",
	}[len(held)])
	var witnesses []string
	for _, c := range held {
		a, b := c.Witness[0], c.Witness[1]
		witnesses = append(witnesses, fmt.Sprintf("%v by elements %d and %d (value %d)", c, a+1, b+1, values[a]))
		if s != problem.Accepted {
			verdict.Culprits = append(verdict.Culprits, a, b)
		}
	}
	verdict.Message += strings.Join(witnesses, ", ")
	if s == problem.WrongAnswer && ours == nil {
		verdict.Message += "; the answer is -1, because " + Obstacle(values)
	}
	return verdict
}

func firstStray(labels []int32) int {
	return slices.IndexFunc(labels, func(label int32) bool { return !isLabel(label) })
}

func holding(conditions [3]Condition) []Condition {
	return slices.DeleteFunc(conditions[:], func(c Condition) bool { return !c.Holds })
}

// Obstacle says why values cannot be labelled, or is empty if they can.
func Obstacle(values []int32) string {
	switch first, second := twoRepeats(values); {
	case first == nil:
		return "no value repeats, so no condition can hold"
	case second == nil:
		return fmt.Sprintf("only the value %d repeats, and one value meets 0, 1 or 3 conditions, never 2", values[first[0]])
	}
	return ""
}

// isolate returns one case with its answer. Where either is missing, both are empty.
func isolate(in Input, a Answer, index int) (Input, Answer) {
	if index < 0 || index >= min(len(in.Cases), len(a)) {
		return Input{}, nil
	}
	return Input{in.Cases[index : index+1]}, a[index : index+1]
}
