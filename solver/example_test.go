package solver_test

import (
	"fmt"
	"log"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
)

func Example() {
	p, err := solver.Find("soccer")
	if err != nil {
		log.Fatal(err)
	}
	solution, err := solver.Solve(p, "2\n47 45 50 48\n0 2\n3 1\n")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(solution.Output())
	fmt.Println(solution.Check("1 2 1 1", problem.Strict))
	// Output:
	// 1 2 1 1
	// ok: all 4 places are right
}
