package table

import (
	"slices"

	"github.com/podium/podium/solver/problem"
)

// WithSample returns the samples of a problem, followed by a made-up table if the
// problem takes one. A table has no Output.
func WithSample(p problem.Problem) []problem.Sample {
	samples := slices.Clip(p.Samples)
	switch p.ID {
	case "awards":
		return append(samples, problem.Sample{Name: "With names", Input: scoreboard})
	case "soccer":
		return append(samples, problem.Sample{Name: "With names", Input: league})
	}
	return samples
}

const scoreboard = `Team,Score
Null Pointers,94.5
Off By One,71
Greedy Geese,88
Bit Flippers,52.5
Merge Conflict,90
Lazy Segments,68.5
Heap Heap Hooray,DNS
Two Pointers,49
Dead Code,25
Endless Loopers,66
`

const league = `Club,Pts
Harbour Town,34
Millbrook,32
Oakfield Rovers,31
Saltmarsh,29
Northgate,27
Red Quarry,22

Harbour Town v Saltmarsh
Millbrook v Red Quarry
Northgate v Oakfield Rovers
`
