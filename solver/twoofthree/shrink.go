package twoofthree

import (
	"iter"
	"slices"

	"github.com/podium/podium/solver/internal/shrink"
)

// Shrink yields the steps that make in smaller, each as text.
func (in Input) Shrink() iter.Seq[func() string] { return shrink.Map(in.smaller(), Input.String) }

// smaller drops cases, then elements, then lowers values. It lowers them across
// all cases at once, since a bug may depend on two cases sharing a value.
func (in Input) smaller() shrink.Steps[Input] {
	shorten := func(i int) shrink.Steps[Input] {
		return shrink.Map(shrink.Remove(in.Cases[i], 1), func(values []int32) Input {
			cases := slices.Clone(in.Cases)
			cases[i] = values
			return Input{cases}
		})
	}
	return shrink.Chain(
		shrink.Map(shrink.Remove(in.Cases, 1), func(cases [][]int32) Input { return Input{cases} }),
		shrink.Each(len(in.Cases), shorten),
		shrink.Map(shrink.Lower(slices.Concat(in.Cases...), minValue), func(all []int32) (lowered Input) {
			for _, values := range in.Cases {
				lowered.Cases = append(lowered.Cases, all[:len(values)])
				all = all[len(values):]
			}
			return lowered
		}),
	)
}
