package table_test

import (
	"fmt"
	"log"

	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/table"
)

func Example() {
	const scoreboard = "Team,Score\nOwls,94.5\nFoxes,71\nHares,88\nMoles,DNS\n"
	t, err := table.Solve(awards.Spec().Problem(), scoreboard, table.Choice{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(t.CSV())
	// Output:
	// Team,Score,degree
	// Owls,94.5,1
	// Foxes,71,3
	// Hares,88,2
	// Moles,DNS,
}
