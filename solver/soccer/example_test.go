package soccer_test

import (
	"fmt"

	"github.com/podium/podium/solver/soccer"
)

func Example() {
	// Team 0 plays team 2, and team 3 plays team 1.
	in := soccer.Input{Points: []int32{47, 45, 50, 48}, Pairs: []int32{0, 2, 3, 1}}
	fmt.Print("best: ", soccer.Solve(in))
	fmt.Print("worst: ", soccer.Answer(soccer.Worst(in)))
	// Output:
	// best: 1 2 1 1
	// worst: 4 4 2 3
}
