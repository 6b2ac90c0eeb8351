// Package suite holds the tests that every problem must pass. A problem plugs
// in its spec and an oracle written from the statement.
package suite

import (
	"flag"
	"iter"
	"testing"

	"pgregory.net/rapid"

	"github.com/podium/podium/solver/problem"
)

// A Kit is what a problem brings to the suite.
type Kit[Input problem.Instance, Answer problem.Text] struct {
	Spec problem.Spec[Input, Answer]

	// Oracle returns a test for the right answers to an input. It shares no code
	// with the solver.
	Oracle func(Input) func(Answer) bool

	Small   iter.Seq[Input]      // every small input
	Random  func(*rapid.T) Input // inputs that are likely to be hard
	Largest iter.Seq[Input]      // inputs of the largest size

	Tiny    iter.Seq[Input]              // inputs with few possible outputs
	Outputs func(Input) iter.Seq[Answer] // all of those outputs
	Rulings []Ruling
	Beaten  problem.Sample // an output that is legal, but can be beaten

	Pinned map[string]string // the hash of each shape

	Wrong     map[string]func(Input) Answer // a solution for each mistake of the guide
	Unrelated map[string]func(Input) Answer // wrong solutions that are none of those
	Handful   func(Input) bool              // whether a failure is shrunk enough
}

// Run runs the suite.
func (k Kit[Input, Answer]) Run(t *testing.T) {
	t.Run("samples", k.testSamples)
	t.Run("every small input", func(t *testing.T) { k.solveAll(t, k.Small) })
	t.Run("random inputs", func(t *testing.T) {
		Property(t, func(t *rapid.T) { k.solve(t, k.Random(t)) })
	})
	t.Run("largest inputs", func(t *testing.T) { k.solveAll(t, k.Largest) })
	t.Run("every output", k.testChecker)
	t.Run("rulings", k.testRulings)
	t.Run("our failure", k.testOurFailure)
	t.Run("shapes", k.testShapes)
	t.Run("shrinking steps", k.testSteps)
	t.Run("stress", k.testStress)
	t.Run("score", k.testScore)
	t.Run("naming", k.testNaming)
	t.Run("guide", k.testGuide)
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
		solution, _ := k.Spec.Problem().Solve(sample.Input)
		if verdict := solution.Check(sample.Output, problem.Strict); verdict.Status != problem.Accepted {
			t.Errorf("the output of %s gets %v", sample.Name, verdict)
		}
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

// solve takes in through text, the solver, the oracle and the checker.
func (k Kit[Input, Answer]) solve(t rapid.TB, in Input) {
	text := in.String()
	parsed, _, err := k.Spec.Parse(text)
	if err != nil || parsed.String() != text {
		t.Fatalf("the input does not read back (%v):\n%.2000s", err, text)
	}
	answer := k.Spec.Solve(parsed)
	if !k.Oracle(in)(answer) {
		t.Fatalf("the oracle refuses\n%.2000s\nfor\n%.2000s", answer, text)
	}
	if verdict := k.Spec.Check(in, answer, answer); verdict.Status != problem.Accepted {
		t.Fatalf("the checker says %v for\n%.2000s", verdict, text)
	}
}

// Tuples yields every list of n picks from choices, each in a slice of its own.
func Tuples(n int, choices ...int32) iter.Seq[[]int32] { return Answers[[]int32](n, choices...) }

// Answers is [Tuples] for a named type.
func Answers[List ~[]int32](n int, choices ...int32) iter.Seq[List] {
	return func(yield func(List) bool) {
		total := 1
		for range n {
			total *= len(choices)
		}
		for code := range total {
			tuple := make(List, n)
			for i := range tuple {
				tuple[i] = choices[code%len(choices)]
				code /= len(choices)
			}
			if !yield(tuple) {
				return
			}
		}
	}
}
