package suite

import (
	"slices"
	"testing"
	"time"

	"github.com/podium/podium/solver/judge"
	"github.com/podium/podium/solver/stress"
)

// testScore requires that the solver scores 100, and each wrong solution 0. Each
// subtask must also catch each mistake with tests of its own. The last of several
// subtasks is left out, because the wrong solutions are too slow for it.
func (k Kit[Input, Answer]) testScore(t *testing.T) {
	p := k.Spec.Problem()
	points := func(solve func(Input) Answer) int {
		score, err := judge.Run(t.Context(), p, k.program(solve), judge.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return score.Points
	}
	if got := points(k.Spec.Solve); got != 100 {
		t.Errorf("the solver scores %d", got)
	}
	for name, wrong := range k.Wrong {
		if got := points(wrong); got != 0 {
			t.Errorf("%s scores %d", name, got)
		}
		for subtask := range max(1, len(p.Subtasks)-1) {
			caught := slices.ContainsFunc(judge.Tests(p), func(test judge.Test) bool {
				if test.Subtask != subtask || subtask > 0 && test.Recipe.Shape == "" {
					return false
				}
				input, _ := test.Input(p) // Try refuses an empty one
				_, failure, _ := stress.Try(t.Context(), p, k.program(wrong), input, time.Hour)
				return failure != nil
			})
			if !caught {
				t.Errorf("subtask %d does not catch %s", subtask+1, name)
			}
		}
	}
}

// testNaming requires that each mistake gets its name, and other bugs none.
func (k Kit[Input, Answer]) testNaming(t *testing.T) {
	nameOf := func(solve func(Input) Answer, seed uint64) string {
		failure := k.search(t, solve, stress.Options{Seed: seed})
		if failure == nil {
			t.Fatal("a wrong solution passes")
		}
		m, _ := judge.Recognise(t.Context(), k.Spec.Problem(), k.program(solve), failure)
		return m.Name
	}
	for seed := range uint64(3) {
		for name, wrong := range k.Wrong {
			if got := nameOf(wrong, seed); got != name {
				t.Errorf("%s is named %q, from seed %d", name, got, seed)
			}
		}
		for name, wrong := range k.Unrelated {
			if got := nameOf(wrong, seed); got != "" {
				t.Errorf("%s is named %q, from seed %d", name, got, seed)
			}
		}
	}
}
