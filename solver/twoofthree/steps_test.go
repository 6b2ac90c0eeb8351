package twoofthree

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/podium/podium/solver/problem"
)

func TestStepsEndInAnAcceptedAnswer(t *testing.T) {
	var cases [][]int32
	for in := range inputsUpTo(5, 1, 2, 3) {
		cases = append(cases, in.Cases...)
	}
	for _, g := range generators() {
		for _, size := range []int{mostShown, mostShown + 1, maxLength} {
			cases = append(cases, g.Make(size, 1).Cases[:10]...)
		}
	}
	for _, values := range cases {
		steps := Steps(values)
		in, last := Input{[][]int32{values}}, steps[len(steps)-1]
		if v := Check(in, Solve(in), last.Answer); v.Status != problem.Accepted || len(steps) > 60 {
			t.Fatalf("%v: %d steps end in %v", values, len(steps), v)
		}
		for i, element := range last.Shown {
			if labels := last.Answer[0]; labels != nil && labels[element] != last.Labels[i] {
				t.Fatalf("%v: the last step shows %v, but answers %v", values, last.Labels, labels)
			}
		}
		before := ""
		for _, step := range steps {
			if strings.Count(groupsPython, step.Code) != 1 || strings.Contains(step.Said.String(), "%!") {
				t.Fatalf("%v: step %q has the code %q", values, step.Said, step.Code)
			}
			drawn := fmt.Sprint(step.Grouped, step.Sifted, step.Labels, step.Focus, step.Answer)
			if drawn == before {
				t.Fatalf("%v: step %q changes nothing", values, step.Said)
			}
			before = drawn
		}
	}
}

func TestStepsShowThatOneValueIsNeverEnough(t *testing.T) {
	values := []int32{5, 5, 5}
	var held []int
	for _, step := range Steps(values) {
		if step.Labels[0] != 0 {
			held = append(held, len(holding(Conditions(values, step.Labels))))
		}
	}
	if want := []int{0, 1, 3}; !slices.Equal(held, want) {
		t.Errorf("got %v conditions, want %v", held, want)
	}
}
