package judge_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/judge"
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/stress"
)

// upTo returns a right Soccer program that runs out of time past a size.
func upTo(games int) stress.Program {
	return func(_ context.Context, text string) (stress.Outcome, error) {
		in, _, err := soccer.Parse(text)
		if in.Games() > games {
			return stress.Outcome{Fault: stress.Timeout, Why: "too slow"}, nil
		}
		return stress.Outcome{Output: soccer.Solve(in).String()}, err
	}
}

func ExampleRun() {
	for _, games := range []int{1, 2, 12, 200, 2000} {
		score, err := judge.Run(context.Background(), soccer.Spec().Problem(), upTo(games), judge.Options{})
		fmt.Println(score.Points, err)
	}
	// Output:
	// 0 <nil>
	// 6 <nil>
	// 17 <nil>
	// 34 <nil>
	// 54 <nil>
}

// Scores are compared from year to year, so the set changes only on purpose.
func TestTheTestsAreFixedAndValid(t *testing.T) {
	counts := map[string]int{"awards": 121, "two-of-three": 191, "soccer": 197}
	for _, p := range solver.Problems() {
		tests := judge.Tests(p)
		if len(tests) != counts[p.ID] {
			t.Errorf("%s has %d tests, want %d", p.ID, len(tests), counts[p.ID])
		}
		for _, test := range tests {
			input, err := test.Input(p)
			if err != nil || p.Validate(input) != nil {
				t.Errorf("%s: %+v is not valid (error %v)", p.ID, test, err)
			}
		}
	}
}
