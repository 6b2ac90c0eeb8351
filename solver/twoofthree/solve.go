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
// Equal values are found by counting or by a radix sort, so the cost is linear.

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
	two, three, possible := choose(values)
	if !possible {
		return nil
	}
	labels := make([]int32, len(values))
	for i := range labels {
		labels[i] = 1
	}
	labels[two] = 2
	labels[three] = 3
	return labels
}

// choose returns the indexes of the elements that get the labels 2 and 3.
func choose(values []int32) (two, three int, possible bool) {
	first, second := lowestRepeats(values)
	if second == noValue {
		return 0, 0, false
	}
	return secondCopy(values, first), secondCopy(values, second), true
}

// noValue is a value that no element has.
const noValue = -1

// lowestRepeats returns the two lowest values that repeat, or noValue for each
// that is missing.
func lowestRepeats(values []int32) (first, second int32) {
	// A table on the stack counts any case within the contest's limits.
	var copies [maxValue + 1]int32
	allCounted := true
	for _, value := range values {
		if value > maxValue {
			allCounted = false
			break
		}
		copies[value]++
	}

	first = noValue
	if allCounted {
		for value := range int32(len(copies)) {
			if copies[value] < 2 {
				continue
			}
			if first != noValue {
				return first, value
			}
			first = value
		}
		return first, noValue
	}

	sorted := order.Sorted(values)
	for i := len(sorted) - 1; i > 0; i-- {
		value := sorted[i]
		if value != sorted[i-1] || value == first {
			continue
		}
		if first != noValue {
			return first, value
		}
		first = value
	}
	return first, noValue
}

// secondCopy returns the index of the second element with a value that repeats.
func secondCopy(values []int32, value int32) int {
	after := slices.Index(values, value) + 1
	return after + slices.Index(values[after:], value)
}

// twoRepeats returns the indexes of the elements that have each of the two lowest
// repeated values. A list is nil if its value is missing.
func twoRepeats(values []int32) (first, second []int32) {
	a, b := lowestRepeats(values)
	for i, value := range values {
		switch value {
		case a:
			first = append(first, int32(i))
		case b:
			second = append(second, int32(i))
		}
	}
	return first, second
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
