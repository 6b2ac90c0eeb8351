package awards_test

import (
	"fmt"

	"github.com/podium/podium/solver/awards"
)

func Example() {
	in := awards.Input{Scores: []int32{1, 4, 3, 1, 1, 2}}
	fmt.Print(awards.Solve(in))

	ranking := awards.Rank(in)
	fmt.Println("gaps:", ranking.Gaps(ranking.Best()))
	// Output:
	// -1 1 2 -1 -1 3
	// gaps: 1, 1, 1
}
