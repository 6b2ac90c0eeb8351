// Package suite holds the tests that every problem must pass. A problem plugs
// in its spec and an oracle written from the statement.
package suite

import (
	"flag"
	"fmt"
	"iter"
	"testing"

	"pgregory.net/rapid"

	"github.com/podium/podium/solver/problem"
)

// A Kit is what a problem brings to the suite.
type Kit[Input, Answer fmt.Stringer] struct {
	Spec problem.Spec[Input, Answer]

	// Oracle returns a test for the right answers to an input. It shares no code
	// with the solver.
	Oracle func(Input) func(Answer) bool

	Small   iter.Seq[Input]      // every small input
	Random  func(*rapid.T) Input // inputs that are likely to be hard
	Largest iter.Seq[Input]      // inputs of the largest size
}

// Run runs the suite.
func (k Kit[Input, Answer]) Run(t *testing.T) {
	t.Run("samples", k.testSamples)
	t.Run("every small input", func(t *testing.T) { k.solveAll(t, k.Small) })
	t.Run("random inputs", func(t *testing.T) {
		Property(t, func(t *rapid.T) { k.solve(t, k.Random(t)) })
	})
	t.Run("largest inputs", func(t *testing.T) { k.solveAll(t, k.Largest) })
}

// Property checks a property from a fixed seed, unless -rapid.seed gives one.
func Property(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "1000"} {
			if err := flag.Set(name, value); err != nil {
				t.Fatal(err)
			}
		}
	}
	rapid.Check(t, property)
}

func (k Kit[Input, Answer]) testSamples(t *testing.T) {
	for _, sample := range k.Spec.Samples {
		in, remarks, err := k.Spec.Parse(sample.Input)
		if err != nil || len(remarks.Notes) > 0 || in.String() != sample.Input {
			t.Fatalf("%s was read as %q with notes %q and error %v", sample.Name, in, remarks.Notes, err)
		}
		k.solve(t, in)
	}
}

func (k Kit[Input, Answer]) solveAll(t *testing.T, inputs iter.Seq[Input]) {
	count := 0
	for in := range inputs {
		k.solve(t, in)
		count++
	}
	if count == 0 {
		t.Fatal("no input was tried")
	}
}

// solve takes in through text, the solver and the oracle.
func (k Kit[Input, Answer]) solve(t rapid.TB, in Input) {
	text := in.String()
	parsed, _, err := k.Spec.Parse(text)
	if err != nil || parsed.String() != text {
		t.Fatalf("the input does not read back (%v):\n%.2000s", err, text)
	}
	if answer := k.Spec.Solve(parsed); !k.Oracle(in)(answer) {
		t.Fatalf("the oracle refuses\n%.2000s\nfor\n%.2000s", answer, text)
	}
}

// Tuples yields every list of n picks from choices, each in a slice of its own.
func Tuples(n int, choices ...int32) iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		total := 1
		for range n {
			total *= len(choices)
		}
		for code := range total {
			tuple := make([]int32, n)
			for i := range tuple {
				tuple[i], code = choices[code%len(choices)], code/len(choices)
			}
			if !yield(tuple) {
				return
			}
		}
	}
}
