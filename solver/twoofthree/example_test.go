package twoofthree_test

import (
	"fmt"

	"github.com/podium/podium/solver/twoofthree"
)

func Example() {
	in := twoofthree.Input{Cases: [][]int32{{4, 4, 7, 7}, {5, 5, 5}}}
	ours := twoofthree.Solve(in)
	fmt.Print(ours)

	// Other labels can be right too.
	theirs := twoofthree.Answer{{3, 2, 2, 1}, nil}
	fmt.Println(twoofthree.Check(in, ours, theirs))
	// Output:
	// 1 2 1 3
	// -1
	// ok: all 2 cases are right
}
