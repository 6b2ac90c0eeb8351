package twoofthree

// Only equal elements can meet a condition, so look at each repeated value on
// its own. With one label on its copies it meets no condition, with two labels
// exactly one, and with all three labels all three. One value can thus never
// give exactly two: a case needs two repeated values.
//
// Two are enough. Label everything 1, then give one copy of the first a 2 and
// one copy of the second a 3. Now {1,2} and {1,3} hold, and {2,3} does not,
// because the only 2 and the only 3 lie on different values.
//
// Equal values are found by a radix sort, so the cost is linear.

import (
	"iter"
	"slices"

	"github.com/podium/podium/solver/internal/order"
)

// Solve labels every case that can be labelled, in linear time.
func Solve(in Input) Answer {
	answer := make(Answer, len(in.Cases))
	for i, values := range in.Cases {
		answer[i] = label(values)
	}
	return answer
}

func label(values []int32) []int32 {
	first, second := twoRepeats(values)
	if second == nil {
		return nil
	}
	labels := slices.Repeat([]int32{1}, len(values))
	labels[first[1]], labels[second[1]] = 2, 3
	return labels
}

// twoRepeats returns the groups of up to two values that repeat.
func twoRepeats(values []int32) (first, second []int32) {
	for group := range Groups(values) {
		switch {
		case len(group) == 1:
		case first == nil:
			first = group
		default:
			return first, group
		}
	}
	return first, nil
}

// Groups yields, from the lowest value up, the indexes of the elements that
// have it, in rising order.
func Groups(values []int32) iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		sorted := order.Descending(values)
		for end := len(sorted); end > 0; {
			start := end - 1
			for start > 0 && values[sorted[start-1]] == values[sorted[start]] {
				start--
			}
			if !yield(sorted[start:end:end]) {
				return
			}
			end = start
		}
	}
}
