package twoofthree

import "slices"

// flawed returns a solution that counts the copies of each value, and lets
// choose pick the label of the copy with a count. It prints -1 unless solvable
// holds for the number of values that repeat and the highest count.
func flawed(forget bool, choose func(count, repeated int) int32, solvable func(repeated, highest int) bool) func(Input) Answer {
	return func(in Input) (answer Answer) {
		counts := map[int32]int{}
		for _, values := range in.Cases {
			if forget {
				clear(counts)
			}
			labels, repeated, highest := slices.Clone(values), 0, 0
			for i, value := range values {
				if counts[value]++; counts[value] == 2 {
					repeated++
				}
				labels[i], highest = choose(counts[value], repeated), max(highest, counts[value])
			}
			if !solvable(repeated, highest) {
				labels = nil
			}
			answer = append(answer, labels)
		}
		return answer
	}
}

func rightLabel(count, repeated int) int32 {
	if count == 2 && repeated <= 2 {
		return int32(1 + repeated)
	}
	return 1
}

func twoRepeat(repeated, _ int) bool { return repeated >= 2 }

var wrong = map[string]func(Input) Answer{
	atLeastTwo: flawed(true, func(count, repeated int) int32 {
		if count == 2 {
			return int32(2 + (repeated+1)%2)
		}
		return int32(min(count, 3))
	}, twoRepeat),
	thriceIsEnough: flawed(true, rightLabel, func(repeated, highest int) bool { return repeated >= 2 || highest >= 3 }),
	sameCondition:  flawed(true, func(count, _ int) int32 { return int32(min(count, 2)) }, twoRepeat),
	staleCounters:  flawed(false, rightLabel, twoRepeat),
}

var unrelated = map[string]func(Input) Answer{
	"always -1":            flawed(true, rightLabel, func(int, int) bool { return false }),
	"never -1":             flawed(true, rightLabel, func(int, int) bool { return true }),
	"three must repeat":    flawed(true, rightLabel, func(repeated, _ int) bool { return repeated >= 3 }),
	"every label is 1":     flawed(true, func(int, int) int32 { return 1 }, twoRepeat),
	"labels count from 0":  flawed(true, func(count, repeated int) int32 { return rightLabel(count, repeated) - 1 }, twoRepeat),
	"one repeat is enough": flawed(true, rightLabel, func(repeated, _ int) bool { return repeated >= 1 }),
}
