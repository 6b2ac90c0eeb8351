package suite

import (
	"context"
	"testing"

	"github.com/podium/podium/solver/stress"
)

// program wraps a typed solution as a program that reads and prints text.
func (k Kit[Input, Answer]) program(solve func(Input) Answer) stress.Program {
	return func(_ context.Context, text string) (stress.Outcome, error) {
		in, _, err := k.Spec.Parse(text)
		return stress.Outcome{Output: solve(in).String()}, err
	}
}

// search stress-tests a solution.
func (k Kit[Input, Answer]) search(t *testing.T, solve func(Input) Answer, o stress.Options) *stress.Failure {
	failure, err := stress.Search(t.Context(), k.Spec.Problem(), k.program(solve), o)
	if err != nil {
		t.Fatal(err)
	}
	return failure
}

// testStress requires that each mistake is caught and shrunk, from any of
// several seeds, and that the solver passes.
func (k Kit[Input, Answer]) testStress(t *testing.T) {
	for name, wrong := range k.Wrong {
		for seed := range uint64(8) {
			failure := k.search(t, wrong, stress.Options{Seed: seed})
			if failure == nil {
				t.Fatalf("%s: seed %d does not catch it", name, seed)
			}
			in, _, _ := k.Spec.Parse(failure.Input)
			if failure.Kind != stress.WrongAnswer || !failure.Minimal || !k.Handful(in) {
				t.Errorf("%s: seed %d ends with %s on\n%s", name, seed, failure.Kind, failure.Input)
			}
			// A Failure must stay comparable: != panics if one of its messages holds a slice.
			if same := *failure; same != *failure || failure.Reason != failure.Said.String() {
				t.Errorf("%s: seed %d gives the reasons %q and %q", name, seed, failure.Reason, failure.Said)
			}
		}
	}
	if failure := k.search(t, k.Spec.Solve, stress.Options{Runs: 150}); failure != nil {
		t.Errorf("the solver fails: %s\n%s", failure.Reason, failure.Input)
	}
}

// testGuide holds each mistake of the guide to its wrong solution.
func (k Kit[Input, Answer]) testGuide(t *testing.T) {
	if len(k.Spec.Guide.Mistakes) != len(k.Wrong) {
		t.Errorf("%d mistakes, but %d wrong solutions", len(k.Spec.Guide.Mistakes), len(k.Wrong))
	}
	for _, m := range k.Spec.Guide.Mistakes {
		in, _, err := k.Spec.Parse(m.Input)
		if err != nil || k.Wrong[m.Name] == nil {
			t.Fatalf("%s has no wrong solution, or the error %v", m.Name, err)
		}
		if got := k.Wrong[m.Name](in); got.String() != m.Output || k.Oracle(in)(got) {
			t.Errorf("%s gives %q (right: %t), want %q", m.Name, got, k.Oracle(in)(got), m.Output)
		}
	}
}
