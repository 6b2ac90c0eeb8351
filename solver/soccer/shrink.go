package soccer

import (
	"iter"
	"slices"

	"github.com/podium/podium/solver/internal/order"
	"github.com/podium/podium/solver/internal/shrink"
)

// Shrink yields the steps that make in smaller, each as text.
func (in Input) Shrink() iter.Seq[func() string] { return shrink.Map(in.smaller(), Input.String) }

// smaller drops games, then lowers points, then numbers the teams in the order
// in which they play.
func (in Input) smaller() shrink.Steps[Input] {
	games := slices.Collect(slices.Chunk(in.Pairs, 2))
	return shrink.Chain(
		shrink.Map(shrink.Remove(games, 1), func(kept [][]int32) Input {
			pairs := slices.Concat(kept...)
			teams := order.Sorted(pairs)
			slices.Reverse(teams)
			return in.renumber(pairs, teams)
		}),
		shrink.Map(shrink.Lower(in.Points, 0), func(points []int32) Input {
			return Input{Points: points, Pairs: in.Pairs}
		}),
		func(yield func(func() Input) bool) {
			if !slices.IsSorted(in.Pairs) {
				yield(func() Input { return in.renumber(in.Pairs, in.Pairs) })
			}
		},
	)
}

// renumber returns the league of the games in pairs, in which teams[i] has
// become team i.
func (in Input) renumber(pairs, teams []int32) (out Input) {
	number := make([]int32, len(in.Points))
	for i, team := range teams {
		number[team] = int32(i)
		out.Points = append(out.Points, in.Points[team])
	}
	for _, team := range pairs {
		out.Pairs = append(out.Pairs, number[team])
	}
	return out
}
