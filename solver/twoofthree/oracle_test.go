package twoofthree

import (
	"iter"
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"github.com/podium/podium/solver/internal/suite"
)

// works applies the statement to a labelling.
func works(values, labels []int32) bool {
	if len(labels) != len(values) || slices.Min(labels) < 1 || slices.Max(labels) > 3 {
		return false
	}
	type labelled struct{ value, label int32 }
	present := map[labelled]bool{}
	for i, value := range values {
		present[labelled{value, labels[i]}] = true
	}
	held := 0
	for _, pair := range [][2]int32{{1, 2}, {1, 3}, {2, 3}} {
		if slices.ContainsFunc(values, func(v int32) bool { return present[labelled{v, pair[0]}] && present[labelled{v, pair[1]}] }) {
			held++
		}
	}
	return held == 2
}

// solvable tries every labelling of a short case. For a long one it counts the
// repeated values, the rule that the short ones confirm.
func solvable(values []int32) bool {
	if len(values) <= 5 {
		return slices.ContainsFunc(slices.Collect(suite.Tuples(len(values), 1, 2, 3)),
			func(labels []int32) bool { return works(values, labels) })
	}
	seen, repeated := map[int32]int{}, 0
	for _, value := range values {
		if seen[value]++; seen[value] == 2 {
			repeated++
		}
	}
	return repeated >= 2
}

func oracle(in Input) func(Answer) bool {
	possible := make([]bool, len(in.Cases))
	for i, values := range in.Cases {
		possible[i] = solvable(values)
	}
	return func(answer Answer) bool {
		for i, values := range in.Cases {
			if answer[i] == nil && possible[i] || answer[i] != nil && !works(values, answer[i]) {
				return false
			}
		}
		return len(answer) == len(in.Cases)
	}
}

func inputsUpTo(most int, values ...int32) iter.Seq[Input] {
	return func(yield func(Input) bool) {
		for n := 1; n <= most; n++ {
			for tuple := range suite.Tuples(n, values...) {
				if !yield(Input{[][]int32{tuple}}) {
					return
				}
			}
		}
	}
}

func fewRepeats(t *rapid.T) Input {
	top := rapid.SampledFrom([]int32{3, 12, maxValue, 1_000_000_000}).Draw(t, "top")
	return Input{rapid.SliceOfN(rapid.SliceOfN(rapid.Int32Range(0, top), 1, 30), 1, 5).Draw(t, "cases")}
}

func largest(yield func(Input) bool) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range []struct{ t, n, top int }{{maxCases, maxLength, 3000}, {1, 1_000_000, 1_000_000_000}} {
		in := Input{make([][]int32, size.t)}
		for i := range in.Cases {
			for range size.n {
				in.Cases[i] = append(in.Cases[i], random.Int32N(int32(size.top)))
			}
		}
		if !yield(in) {
			return
		}
	}
}
