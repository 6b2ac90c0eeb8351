package problem_test

import (
	"fmt"

	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
)

// A refusal says where the text goes wrong.
func Example() {
	p := awards.Spec().Problem()
	_, err := p.Solve("3\n1 2.5 4\n")
	refusal := problem.AsError(err)
	fmt.Printf("%d:%d: %s\n", refusal.Line, refusal.Column, refusal.Message)
	// Output:
	// 2:3: expected score 2 of 3, found "2.5", which is not a whole number
}
