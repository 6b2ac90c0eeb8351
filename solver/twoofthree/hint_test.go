package twoofthree

import (
	"cmp"
	"strings"
	"testing"
)

// told returns what a student reads while the answer is hidden.
func told(in Input, ours, theirs Answer) string {
	v := Check(in, ours, theirs)
	return cmp.Or(v.Hint.String(), v.Message)
}

func TestAHintDoesNotGiveTheAnswerAway(t *testing.T) {
	for one := range inputsUpTo(4, 7, 8, 9) {
		two := Input{[][]int32{one.Cases[0], one.Cases[0]}}
		for theirs := range outputs(one) {
			for _, hint := range []string{told(one, Solve(one), theirs), told(two, Solve(two), Answer{theirs[0], theirs[0]})} {
				namesValues := theirs[0] == nil && strings.ContainsAny(hint, "789")
				namesMinusOne := theirs[0] != nil && strings.Contains(hint, "-1")
				if namesValues || namesMinusOne || strings.Contains(hint, "repeat") {
					t.Fatalf("%v with %v: %s", one.Cases, theirs, hint)
				}
			}
		}
	}
}

func TestOnlyTheSampleHasAJuryOutput(t *testing.T) {
	for i, sample := range info().Samples {
		in, _, err := Parse(sample.Input)
		if got := JuryOutput(in); err != nil || (got == sample.Output) != (i == 0) {
			t.Errorf("%s: got %q, %v", sample.Name, got, err)
		}
	}
}
