package suite

import (
	"slices"
	"testing"

	"github.com/podium/podium/solver/problem"
)

// testChecker holds the checker to the oracle, on every output of tiny inputs.
func (k Kit[Input, Answer]) testChecker(t *testing.T) {
	seen := map[problem.Status]int{}
	for in := range k.Tiny {
		ours, right := k.Spec.Solve(in), k.Oracle(in)
		for theirs := range k.Outputs(in) {
			verdict := k.Spec.Check(in, ours, theirs)
			want := problem.WrongAnswer
			if right(theirs) {
				want = problem.Accepted
			}
			if verdict.Status != want || verdict.Message == "" {
				t.Fatalf("got %v, want %v, for the output\n%vof\n%v", verdict, want, theirs, in)
			}
			seen[want]++
		}
	}
	if len(seen) != 2 {
		t.Fatalf("the verdicts were %v", seen)
	}
}

// A Ruling is the verdict that an output must get, in full.
type Ruling struct {
	Input, Output, Verdict string
	Culprits               []int
}

func (k Kit[Input, Answer]) testRulings(t *testing.T) {
	for _, r := range k.Rulings {
		solution, err := k.Spec.Problem().Solve(r.Input)
		if err != nil {
			t.Fatal(err)
		}
		got := solution.Check(r.Output, problem.Strict)
		if got.String() != r.Verdict || !slices.Equal(got.Culprits, r.Culprits) {
			t.Errorf("%q for %q:\n got %v %v\nwant %s %v", r.Output, r.Input, got, got.Culprits, r.Verdict, r.Culprits)
		}
	}
}

// testOurFailure puts a poor answer in the place of ours. The right one must
// then come out as our failure, and not as the user's.
func (k Kit[Input, Answer]) testOurFailure(t *testing.T) {
	in, _, err := k.Spec.Parse(k.Beaten.Input)
	if err != nil {
		t.Fatal(err)
	}
	poor, err := k.Spec.ParseAnswer(in, k.Beaten.Output, problem.Strict)
	if err != nil {
		t.Fatal(err)
	}
	if verdict := k.Spec.Check(in, poor, k.Spec.Solve(in)); verdict.Status != problem.OurFailure {
		t.Errorf("got %v", verdict)
	}
}
